"""Changing a board at a prompt. However that ends, the last one fit to play on is kept."""

from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.events.scythe import Layout
from gameai.games.scythe.rules.layouts import checks
from gameai.games.scythe.set_up import board_edits, boards
from gameai.games.scythe.set_up.board_edits import EXAMPLES
from gameai.games.scythe.terminal import drawing
from gameai.games.scythe.wording import boards as words
from gameai.wording import Text, say
from gameai.wording.commands import line_to_type
from gameai.wording.refusals import phrase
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
                is_faulty = bool(checks.first_fault(self.drafts[-1]))
                return is_faulty and not prompts.confirm(question, default=False)
            case "":
                return True
            case "undo":
                self.drafts = self.drafts[:-1] or self.drafts
            case _:
                self.drafts.append(board_edits.edited(self.drafts[-1], line, vocabulary.to_english))
        if not checks.first_fault(self.drafts[-1]):
            self.playable = self.drafts[-1]
        return True

    def draw(self) -> None:
        below = tables.glossary(_edits())
        if fault := checks.first_fault(self.drafts[-1]):
            text = say("Not kept until this is mended: {fault}", fault=phrase(fault))
            below += layout.title(text)
        board = drawing.bare(self.drafts[-1], screen.size(len(below) + 1))
        screen.say_on_a_clear_screen(*board, *below)


def _edits() -> list[tuple[str, Text]]:
    """A verb stands for its example."""
    meanings = {
        ("C2 forest lake farm@*",): say("paint C2 and on eastwards; @ tunnel, * encounter"),
        ("C2 none", "C1.w farm"): say("make a hole, or a new hex west of C1"),
        ("tunnel", "encounter"): say("add or take away"),
        ("river",): say("a river between them; again takes it away"),
        ("tile C2 lake farm ...",): say("paint seven: the middle, then clockwise from north-east"),
        ("swap", "move"): say("two tiles of seven or two bases; a tile into a hole"),
        ("turn", "remove"): say("turn a tile clockwise by sixths, or take it out"),
        ("B1.w base saxony",): say("a base; one that is named after a faction seats it"),
        ("start",): say("where that base's workers begin"),
        ("undo", "done"): say("take back the last line, or leave"),
    }
    return [
        (", ".join(line_to_type("scythe", EXAMPLES.get(line, line)) for line in typed), meaning)
        for typed, meaning in meanings.items()
    ]
