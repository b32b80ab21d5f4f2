"""A game on a map in words: all that `no_map.py` tells differently.

Imports inside methods stay off an ordinary turn's path.
"""

from collections.abc import Iterable, Mapping, Sequence

from gameai.app.game import Events
from gameai.events import scythe as ev
from gameai.events.common import Asked, Event, GameStarted
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording.commands import command
from gameai.wording.narrator import Voice
from gameai.wording.text import Line, Message, Question, Text, all_of, say

_OF_FENRIS = (
    ev.InfluencePlaced,
    ev.InfluenceTaken,
    ev.InfluenceGiven,
    ev.ModTaken,
    ev.CardRemoved,
    ev.PeaceBroken,
)


def _is_of_fenris(event: Event) -> bool:
    for_a_mod = isinstance(event, ev.CardRevealed) and event.purpose == "mod"
    return for_a_mod or isinstance(event, _OF_FENRIS)


class OnAMap:
    def __init__(self, state: State) -> None:
        self.state = state

    def tell(self, event: Event, voice: Voice) -> Iterable[Line]:
        state = self.state
        if isinstance(event, GameStarted):
            from gameai.games.scythe.wording.laying_out import lay_out

            return lay_out(state, voice, self.starting_hexes)
        if isinstance(event, ev.PositionCorrected):
            from gameai.games.scythe.wording.checking import correction

            return [correction(state, event, voice)]
        if isinstance(event, ev.SeatEvent) and _is_of_fenris(event):
            from gameai.games.scythe.wording import fenris

            return fenris.tell(state, event, voice)
        from gameai.games.scythe.wording import orders, reports

        return orders.tell(state, event) if voice == "order" else reports.tell(state, event)

    def starting_hexes(self, side: Side) -> Text:
        hexes = side.board.bases[side.spot(ev.BASE)].start
        return all_of(map(side.landing, [*hexes, ev.BASE][:2]))

    def what_to_enter(self) -> Text:
        return say("Type what changed, as in {example}.", example=self.move("mech ne"))

    def move(self, english: str) -> str:
        """A line as the player would enter it."""
        from gameai.wording.typed import lines

        return command("move", *lines.to_type("scythe", english).split())

    def examples(self) -> Sequence[tuple[Sequence[str], Message]]:
        """Lines in English that mean the same, and what they mean."""
        from gameai.games.scythe.wording.notation import examples

        return examples(self.state.position)

    def question(self, asked: Asked) -> Question:
        from gameai.games.scythe.wording.questions import question

        return question(self.state, asked, self.may_have_a_mech)

    def may_have_a_mech(self, side: Side) -> bool:
        return bool(side.player.mechs)

    def how_to_answer(self, asked: Asked) -> Text | None:
        from gameai.games.scythe.wording.questions import how_to_answer

        return how_to_answer(asked)

    def choice(self, asked: Asked, id: str) -> str:
        from gameai.games.scythe.wording.questions import choice

        return choice(self.state, asked, id)

    def rearrange(self, then: State, dropped: Events, gained: Events) -> list[Line]:
        from gameai.games.scythe.wording.rearranging import rearrange

        return list(rearrange(self.state, then, dropped, gained, self.other_places()))

    def other_places(self) -> Mapping[ev.Place, Text]:
        """What to call the places that are no hex, base or mat."""
        return {}
