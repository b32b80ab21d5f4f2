"""`play` where text can only scroll by: in a pipe, or at a dumb terminal."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from gameai.app.saved_game import SavedGame
from gameai.cli.shell import telling
from gameai.cli.shell.telling import TerminalNews
from gameai.cli.terminal import layout, prompts, screen
from gameai.events.refusal import NextStep
from gameai.wording import prompt as words
from gameai.wording import say
from gameai.wording.commands import command
from gameai.wording.keys import ENTER

_SHORTEST_PAGE = 5


class PlainView:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self.news: Sequence[TerminalNews] = ()
        self.offer: NextStep | None = None  # an amendment that `a` takes up
        # Only on coming back to a scored game. Straight after its score, an Enter is just habit.
        self.enter_starts_another = False

    def show(self, saved: SavedGame, news: Sequence[TerminalNews]) -> None:
        self.saved, self.news, self.enter_starts_another = saved, news, False
        self.show_in_full()

    def come_back(self, saved: SavedGame, last: TerminalNews) -> None:
        self.saved, self.news = saved, [last]
        self.enter_starts_another = bool(last.result) and screen.at_terminal()
        self.show_in_full()
        if not last.result:
            hint = say("Type your moves and answers right here. `h` shows how, and `q` leaves.")
            prompts.tell(hint)

    def show_in_full(self) -> None:
        """The board comes first, so that the things to do stay in view."""
        text = [*(line for each in self.news for line in each.text()), *self.what_is_due()]
        screen.say(*telling.board(self.saved, len(text) + 2), "")
        room = max(screen.size(2).lines, _SHORTEST_PAGE)
        while len(text) > room + 1 and screen.at_terminal():
            screen.say(*text[:room])
            prompts.read_plainly(f"{words.READ_ON()} ")
            text = text[room:]
        screen.say(*text)

    def show_map(self) -> None:
        screen.say(*telling.whole_board(self.saved))

    def read_line(self) -> str:
        try:
            return prompts.read_plainly("> ")
        except OSError as error:  # the terminal has gone
            raise EOFError from error

    def hand_back(self, line: str) -> None:
        """Offer a line for another try, where lines can be edited."""

    def set_aside(self) -> AbstractContextManager[None]:
        """Leave the terminal to a command for a while."""
        return nullcontext()

    def repeat_what_is_due(self) -> None:
        screen.say("", *self.what_is_due())

    def what_is_due(self) -> list[str]:
        saved, match = self.saved, self.saved.match
        if match.question:
            return telling.question(saved, match.state, match.question, at_prompt=True)
        if match.state.result:
            after = say(
                "{review} shows how the game was decided. {rematch} or {new} starts another.",
                review=command("review"),
                rematch=ENTER() if self.enter_starts_another else command("rematch"),
                new=command("new"),
            )
            return layout.paragraph(after)
        return telling.due(saved)
