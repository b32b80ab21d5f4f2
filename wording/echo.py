"""Saying back what a line was taken to mean. A game may say more, in its own `wording/echo.py`."""

from typing import TYPE_CHECKING, Any, Generic

from gameai.app.game import part
from gameai.app.playing import Typed
from gameai.app.requests import Answer, Move, Overrule
from gameai.events import Asked, Input
from gameai.projections import S
from gameai.wording import story
from gameai.wording.narrator import narrator_of

if TYPE_CHECKING:
    from gameai.app.playing import Outcome

_LINES_TO_TELL = 2


class Echo(Generic[S]):
    """Of lines in the log's notation that the rules accept in this state."""

    def __init__(self, game: str, state: S, question: Asked | None) -> None:
        self.narrator, self.state, self.question = narrator_of(game), state, question

    def line(self, request: Typed, outcome: "Outcome") -> str:
        if isinstance(request, Move):
            return self.move(request.text)
        if isinstance(request, Answer) and self.question:
            return self.answer(request.text, self.question)
        # A correction or a ruling is best told by what it does.
        events = [] if outcome.amendment else outcome.match.history.commands[-1].consequences
        if isinstance(request, Overrule):  # the rest of the turn is as it was
            events = outcome.change.gained
        happened = [event for event in events if not isinstance(event, Input)]
        told = [*story.lines(self.narrator, outcome.state, happened, "report")][:_LINES_TO_TELL]
        return " ".join(line.text for line in told) or self.narrator.echo(request.text)

    def move(self, text: str) -> str:
        return self.narrator.echo(text)

    def answer(self, text: str, asked: Asked) -> str:
        typed = text.casefold()
        begun = [choice for choice in asked.choices if choice.casefold().startswith(typed)]
        meant = [choice for choice in begun if choice.casefold() == typed] or begun
        if len(meant) == 1:
            return self.narrator.choice(self.state, asked, meant[0])
        return self.narrator.echo(text)

    def word(self, english: str, before: Typed) -> str:
        """What a word that is offered would mean after that beginning of a line."""
        asked = self.question
        if asked and isinstance(before, Answer) and english in asked.choices:
            return self.narrator.choice(self.state, asked, english)
        return ""


def echo_of(game: str, state: object, question: Asked | None) -> Echo[Any]:
    found: Echo[Any] = part(game, "wording.echo", "ECHO", Echo)(game, state, question)
    return found
