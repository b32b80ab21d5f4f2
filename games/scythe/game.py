"""Scythe, as the use cases see it. Imports inside methods stay off an ordinary turn's path."""

from gameai.app.game import Game
from gameai.events import Events, Input
from gameai.events import scythe as ev
from gameai.games.scythe.rules.rulebook import RULES
from gameai.projections.scythe import State
from gameai.rules.chance import SeededChoices


class Scythe(Game[State]):
    rules = RULES
    kinds = {
        "move": (ev.UnitMoved, ev.NothingMoved, ev.UnitsRetreated),
        "card": (ev.CardRevealed, ev.DeckShuffled, ev.TurnSkipped, ev.CardRemoved),
        "gain": (
            ev.StockChanged,
            ev.UnitsPlaced,
            ev.RecruitOffered,
            ev.RecruitEnlisted,
            ev.SpoilsPlaced,
            ev.ModTaken,
        ),
        "build": (ev.StructureBuilt,),
        "combat": (ev.CombatBegan, ev.TotalRevealed, ev.CombatWon),
        "encounter": (ev.EncounterTaken, ev.FactoryCardTaken),
        "flag": (ev.FlagPlaced,),
        "trap": (ev.TrapPlaced, ev.TrapRearmed, ev.TrapSprung),
        "influence": (ev.InfluencePlaced, ev.InfluenceTaken, ev.InfluenceGiven),
        "star": (ev.StarPlaced,),
        "correction": (ev.PositionCorrected,),
    }

    def view(self, state: State) -> dict[str, object]:
        from gameai.games.scythe.rules.position_data import to_data

        return {"position": to_data(state.position), "own_deck": state.own_deck}

    def holdings(self, state: State, *, everyone: bool) -> dict[str, dict[str, list[str]]]:
        from gameai.games.scythe.app.holdings import holdings

        return holdings(state.position, everyone=everyone)

    def stand_in(self, state: State, step: Events, choices: SeededChoices) -> Input:
        from gameai.games.scythe.rules.stand_in import StandIn
        from gameai.games.scythe.rules.variants.no_map import StandInWithoutMap

        player = StandIn if state.position.mapped else StandInWithoutMap
        return player(state.position, choices).next_input(state, step)


GAME = Scythe()
