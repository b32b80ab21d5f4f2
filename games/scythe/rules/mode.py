"""Playing on a map: all that `variants/no_map.py` replaces. `rulebook.mode_of` picks between them.

Each rule is imported when needed, since most commands need one.
"""

from typing import TYPE_CHECKING

from gameai.events.refusal import Caution
from gameai.events.scythe import Action, Faction, Hex, Position
from gameai.projections.scythe import State
from gameai.rules.table import Table

if TYPE_CHECKING:
    from gameai.games.scythe.rules.holdings import Holdings
    from gameai.games.scythe.rules.moves import AutomaMove
    from gameai.games.scythe.rules.odds import Threat
    from gameai.games.scythe.rules.stand_in import StandIn
    from gameai.rules.chance import SeededChoices
    from gameai.rules.choice import Reason
    from gameai.rules.match import Match


class WithMap:
    def __init__(self, position: Position) -> None:
        self.position = position

    def automas_turn(self, table: Table[State]) -> None:
        from gameai.games.scythe.rules.automa import AutomaTurn

        AutomaTurn(table).play()

    def humans_turn(self, table: Table[State], text: str) -> None:
        from gameai.games.scythe.rules.human.turn import take_turn

        take_turn(table, text)

    def correct(self, table: Table[State], text: str) -> None:
        from gameai.games.scythe.rules.corrections.correcting import correct

        correct(table, text)

    def score(self, table: Table[State]) -> None:
        from gameai.games.scythe.rules.scoring import Scorer

        Scorer(table).score()

    def solve(self, action: Action) -> "tuple[AutomaMove | None, list[Reason]]":
        from gameai.games.scythe.rules import moves

        position = self.position
        return moves.decide(position, position.to_move, action, moves.by_count(position.resources))

    def threats(self, faction: Faction, resources: dict[Hex, int]) -> "dict[Hex, Threat] | None":
        from gameai.games.scythe.rules.odds import threats

        return threats(self.position, faction, resources)

    def holdings(self, *, everyone: bool) -> "Holdings":
        from gameai.games.scythe.rules.holdings import holdings

        return holdings(self.position, everyone=everyone)

    def contradictions(self, match: "Match[State]") -> list[Caution]:
        from gameai.games.scythe.rules.corrections.doubts import contradictions

        return contradictions(match)

    def stand_in(self, seeded: "SeededChoices") -> "StandIn":
        from gameai.games.scythe.rules.stand_in import StandIn

        return StandIn(self.position, seeded)
