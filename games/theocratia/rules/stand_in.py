"""An unofficial stand-in for the humans of a demo, and for the base rules. It makes figures up."""

from collections.abc import Sequence

from gameai.events import Answered, Asked, Event, Input, MoveEntered, ScoreRequested, TurnRequested
from gameai.events.theocratia import AI, DICE, Civilization, Seat
from gameai.games.theocratia.rules import dice, land, scoring, seats
from gameai.projections.theocratia import State
from gameai.rules.chance import SeededChoices


def next_input(state: State, step: Sequence[Event], seeded: SeededChoices) -> Input:
    if step and isinstance(step[-1], Asked):
        return Answered(_answer(state, step[-1], seeded))
    if state.over:
        return ScoreRequested()
    seat = seats.to_move(state)
    if seat in (None, AI) or not state.position.dice:
        return TurnRequested()
    return MoveEntered(_turn(state, str(seat), seeded))


def _answer(state: State, question: Asked, seeded: SeededChoices) -> str:
    priests = state.position.priests
    match question.id:
        case "dice":
            roll = [seeded.pick(DICE) for _ in range(seats.turns_in_round(state) + 3)]
            return " ".join(sorted(roll, key=dice.value))
        case "take":
            return _turn(state, question.seat or "", seeded)
        case "garrison":
            return str(seeded.pick(range(5)))
        case "festival":
            size = seeded.pick(range(2, 4 + state.position.round))
            return f"{size} {size // 2 + 1}"
        case "size":
            return str(seeded.pick(range(2, 4 + state.position.round)))
        case "store":
            return "".join(seeded.pick("aggppuk") for _ in range(seeded.pick(range(6)))) or "none"
        case "priests":
            return " ".join(str(seeded.pick(range(8, 20))) for _ in scoring.leading_priests(state))
        case "points":
            return str(2 * sum(priests.values()) + seeded.pick(range(15)))
        case "site" | "upgrade" | "target" | "first_target" | "transform":
            return seeded.pick([*question.choices[:-1] * 4, question.choices[-1]])
    return seeded.pick(question.choices) if question.choices else question.example


def _turn(state: State, seat: Seat, seeded: SeededChoices) -> str:
    die = seeded.pick(state.position.dice)
    if not state.position.end_card and seeded.one_in(8):
        return f"{die} first"
    changes = _changes(state, seat, dice.civilization(die)) if state.players else []
    return f"{die} {seeded.pick(changes)}" if changes else die


def _changes(state: State, seat: Seat, civilization: Civilization) -> list[str]:
    """Houses next to the civilization, on the human's colour or on plains, and factories."""
    hexes, colour = state.hexes, state.players[state.humans.index(seat)]
    search = land.Search(state, civilization, "right")
    houses = land.built(hexes, civilization, "house")
    changes = []
    if len(land.built(hexes, civilization, "factory")) < land.SUPPLY["factory"]:
        changes += [f"f{name}" for name in houses if hexes[name].ground == colour]
    if len(houses) < land.SUPPLY["house"]:
        for name, hex in hexes.items():
            if not hex.piece and hex.ground in (colour, "plains") and search.touches_building(name):
                changes.append(f"h{name}" if hex.ground == colour else f"+h{name}")
    return [change.lower() for change in changes]
