"""Changing a board at a prompt. However that ends, the last one fit to play on is kept."""

from gameai.cli.terminal import layout, prompts, screen
from gameai.events.scythe import Layout
from gameai.games.scythe.rules.layouts import checks
from gameai.games.scythe.set_up import board_edits, boards
from gameai.games.scythe.terminal import drawing
from gameai.games.scythe.wording import boards as words
from gameai.wording.refusals import phrase
from gameai.wording.text import say
from gameai.wording.typed import vocabulary

_OWN_WORDS = ("undo", "done", "quit")
_KEYS = {"u": "undo", "q": "done", "quit": "done"}


class Editor:
    def __init__(self, name: str, board: Layout) -> None:
        self.name = name
        self.drafts = [board]
        self.playable: Layout | None = None

    def run(self) -> None:
        self.draw()
        try:
            while prompts.ask_until(self.obey):
                self.draw()
        finally:
            if self.playable:
                boards.keep(self.name, self.playable)
            prompts.tell(words.kept(self.name) if self.playable else say("Nothing has changed."))

    def obey(self, line: str) -> bool:
        """Tell whether to go on."""
        word = vocabulary.spelt(line, _OWN_WORDS) or line.lower()
        match _KEYS.get(word, word):
            case "done":
                question = say("Leave, and lose the changes since it could last be played on?")
                return bool(self.fault()) and not prompts.confirm(question, default=False)
            case "":
                return True
            case "undo":
                self.drafts = self.drafts[:-1] or self.drafts
            case _:
                self.drafts.append(board_edits.edited(self.drafts[-1], line, vocabulary.to_english))
        if not self.fault():
            self.playable = self.drafts[-1]
        return True

    def fault(self) -> str:
        return next((str(phrase(fault)) for fault in checks.faults(self.drafts[-1])), "")

    def draw(self) -> None:
        below = layout.glossary(words.edits())
        if fault := self.fault():
            below += layout.title(say("Not kept until this is mended: {fault}", fault=fault))
        screen.say_on_a_clear_screen(
            *drawing.bare(self.drafts[-1], screen.size(len(below) + 1)), *below
        )
