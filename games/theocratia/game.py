"""Theocratia, as the use cases see it. What an ordinary turn doesn't need is imported later."""

from pathlib import Path

from msgspec.structs import asdict

from gameai.app.game import Game
from gameai.events import Amended, Asked, Events, Input, Redone, Undone
from gameai.events import theocratia as ev
from gameai.events.refusal import Caution
from gameai.events.step import Step
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.rules.rulebook import RULES
from gameai.projections.theocratia import State
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match

_KINDS = {
    "card": (
        ev.CardRevealed,
        ev.CardReplaced,
        ev.CardSetAside,
        ev.CardPlayed,
        ev.DeckShuffled,
        ev.ActionRuledOut,
    ),
    "die": (ev.DiceRolled, ev.DieTaken, ev.TurnPassed),
    "round": (ev.RoundBegan, ev.DevelopmentHeld, ev.EndCardClaimed),
    "build": (
        ev.FirstHousePlaced,
        ev.HexTransformed,
        ev.BuildingPlaced,
        ev.BuildingOrdered,
        ev.BuildingDemolished,
    ),
    "war": (ev.WarWaged, ev.WarOrdered),
    "festival": (ev.FestivalHeld, ev.FestivalOrdered),
    "worship": (ev.PriestMoved, ev.PriestGivenUp),
    "map": (ev.HexChanged,),
    "learnt": (ev.FaceLearnt, ev.ColourLearnt, ev.FactLearnt, ev.PlayersNamed),
    "correction": (ev.PositionCorrected,),
}


class Theocratia(Game[State]):
    rules = RULES
    kinds = _KINDS

    def view(self, state: State) -> dict[str, object]:
        options, position = state.options, state.position
        slots = {slot: position.slots.get(slot) for slot in ev.SLOTS}
        return {
            "style": options.style,
            "level": options.level,
            "seats": state.seats,
            "colour": state.colour,
            "players": state.players,
            "questions": options.questions,
            "own_deck": options.own_deck,
            "unofficial": state.unofficial,
            "rounds": seats.rounds(state),
            "to_move": seats.to_move(state),
            "position": asdict(position)
            | {"slots": slots, "transformations": state.transformations},
            "cards": [state.faces[number] for number in sorted(state.deck & state.faces.keys())],
            "cards_left": state.cards_left,
            "facts": {fact: state.facts.get(fact) for fact in ("track", "tokens", "deck_size")},
            "map": {name: asdict(hex) for name, hex in state.hexes.items()} or None,
            "readings": {id: state.reading(id) for id in ev.READINGS},
        }

    def holdings(self, state: State, *, everyone: bool) -> dict[str, dict[str, list[str]]]:
        """Nothing on this table is the humans' alone, so it is always all of it."""
        from gameai.games.theocratia.app.holdings import holdings

        return holdings(state)

    def stand_in(self, state: State, step: Events, choices: SeededChoices) -> Input:
        from gameai.games.theocratia.rules import stand_in

        return stand_in.next_input(state, step, choices)

    def hands_over(self, state: State, entry: Events) -> bool:
        enough = (ev.DieTaken, ev.DiceRolled) if state.asks_little else ev.DieTaken
        return seats.to_move(state) == ev.AI and any(isinstance(e, enough) for e in entry)

    def recall(self, state: State, question: Asked) -> str | None:
        if question.id not in ("face", "colour", "track", "tokens", "deck_size"):
            return None
        from gameai.games.theocratia.app import learning

        return learning.recall(state, question)

    def remember(self, match: Match[State], before: Step, path: Path) -> list[Caution]:
        head = match.history.head
        changed = (*head.events_since(before), *before.events_since(head))
        if any(isinstance(event, ev.Learnt) for event in changed) or _may_pass_an_amendment(match):
            from gameai.games.theocratia.app import learning

            return learning.remember(match, before, path)
        return []


def _may_pass_an_amendment(match: Match[State]) -> bool:
    """A long undo or redo can pass through one, and so through lines that are in neither branch."""
    commands = match.history.commands
    return isinstance(commands[-1].input, Undone | Redone) and any(
        isinstance(command.input, Amended) for command in commands
    )


GAME = Theocratia()
