"""One card, tried for one civilization. Nothing happens until it is known to be playable (T16)."""

from collections.abc import Callable

from msgspec import Struct

from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, Card, Civilization, Obstacle
from gameai.games.theocratia.rules.box_facts import Table
from gameai.games.theocratia.rules.land import Search
from gameai.rules.choice import Reason

ActionPlan = Callable[[], None] | Obstacle  # what carries the action out, or why nothing can


class Outdated(Exception):
    """A correction came in while a question was open, so the card or the die may be another."""


class Attempt(Struct, frozen=True):
    table: Table
    card: Card
    civilization: Civilization
    known: dict[tuple[str, ...], str]  # this turn's answers, which hold for its next card too
    began: int  # how many events the step had by then

    @property
    def search(self) -> Search:
        return Search(self.table.state, self.civilization, self.card.arrow)

    @property
    def about(self) -> dict[str, str]:
        card = self.card
        return {"card": str(card.number), "action": card.action, "civilization": self.civilization}

    def check_current(self) -> None:
        corrections = ev.PositionCorrected | ev.HexChanged | ev.FaceLearnt | ev.PlayersNamed
        if any(isinstance(event, corrections) for event in self.table.events[self.began :]):
            raise Outdated

    def once(self, *topic: str, ask: Callable[[], str]) -> str:
        self.check_current()
        key = (self.civilization, *topic)
        if key not in self.known:
            self.known[key] = ask()
        return self.known[key]

    def ask_yes(self, id: str, **about: str) -> bool:
        def ask() -> str:
            return self.table.ask_choice(id, ("yes", "no"), AI, **self.about, **about)

        return self.once(id, *about.values(), ask=ask) == "yes"

    def ruling(self, choice: str) -> str | None:
        return ruled(self.table, choice)


def ruled(table: Table, choice: str) -> str | None:
    """The player's ruling on this choice, if any, which `why` then names."""
    if ruling := table.ruling(choice):
        table.explain(Reason("overruled", about={"choice": choice, "ruling": ruling}))
    return ruling
