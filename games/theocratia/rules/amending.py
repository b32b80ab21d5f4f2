"""What amending needs to know of Theocratia."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from msgspec.structs import replace

from gameai.events import Asked, Event, Input
from gameai.events import theocratia as ev
from gameai.events.refusal import Refusal
from gameai.events.theocratia import AI, MAX_COUNT
from gameai.games.theocratia.rules import dice, notation, seats
from gameai.projections.theocratia import State
from gameai.rules.amending.hooks import NOBODY, AmendingHooks, Events

_OF_A_ROUND = ("dice", "blank", "expansion", "end_card")


class TheocratiaAmending(AmendingHooks[State]):
    timeless = frozenset({"face", "colour", "players", "track", "tokens", "deck_size"})

    def humans(self, state: State) -> Sequence[str]:
        return state.humans

    def by_human(self, state: State, line: str) -> dict[str, str]:
        """A line's dice go to the humans who are due, in their order."""
        due = list(takewhile(lambda seat: seat != AI, seats.to_come(state)))
        turns = notation.split_turns(line) if notation.split_die(line)[0] else []
        return dict(zip(due, turns, strict=False)) if 0 < len(turns) <= len(due) else {NOBODY: line}

    def question_for(self, line: str) -> str:
        with suppress(Refusal):
            blank, roll = notation.split_blank(line)
            if blank and not roll:
                return "blank"
            if len(dice.read_all(line)) > len(ev.SEVERAL):
                return "dice"
        return "take"

    def things(self, state: State, question: Asked, so_far: Events) -> Hashable:
        if question.id == "which_die":
            return tuple(state.position.dice)
        return state.position.round if question.id in _OF_A_ROUND else None

    def spelled_out(self, state: State, entry: Events) -> str:
        rolled = next((event for event in entry if isinstance(event, ev.DiceRolled)), None)
        asked = [event.id for event in entry if isinstance(event, Asked)]
        held = next((event for event in entry if isinstance(event, ev.DevelopmentHeld)), None)
        said = [notation.BLANK, held.blank or "none"] if held and "blank" not in asked else []
        said += rolled.dice if rolled and "dice" not in asked else ()
        if said:
            return " ".join(said)
        return " ".join(clause for event in entry for clause in _clauses(event))

    def is_made(self, state: State, correction: Events) -> bool:
        made = next((event for event in correction if not isinstance(event, Input)), None)
        return isinstance(made, ev.FaceLearnt) and state.faces.get(made.face.number) == made.face

    def doings(self, turn: Events) -> list[Event]:
        return [done for event in turn if (done := _doing(event))]

    def overwritten(self, then: Events, now: Events) -> list[str]:
        before, after = _found_on_hexes(then), _found_on_hexes(now)
        return [name for name, found in after.items() if before.get(name, found) != found]

    def as_played(self, state: State, event: Event) -> Event | None:
        position = state.position
        match event:
            case ev.DieTaken(by=seat) | ev.TurnPassed(seat) if seat != seats.to_move(state):
                return None
            case ev.DieTaken(place=place):
                alike = [at for at, die in enumerate(position.dice, 1) if die == event.die]
                nearest = min(alike, key=lambda at: abs(at - place), default=None)
                return replace(event, place=nearest) if nearest else None
            case ev.PriestMoved(civilization, worship=worship):
                was, last = position.priests[civilization], state.facts.get("track", MAX_COUNT)
                return replace(event, was=was, now=min(was + worship, last))
            case ev.EndCardClaimed(seat) if position.end_card not in (None, seat):
                return None
            case ev.MapAction(hex=str(name)) if not _finds_it_so(state.hexes[name], event):
                return None
        return event


def _found_on_hexes(events: Events) -> dict[str, tuple[str | None, str | None]]:
    changes = [event for event in reversed(events) if isinstance(event, ev.HexChanged)]
    return {change.hex: (change.was.piece, change.was.civilization) for change in changes}


def _finds_it_so(hex: ev.Hex, action: ev.MapAction) -> bool:
    match action:
        case ev.BuildingPlaced(replaces=old):
            return hex.piece == old
        case ev.WarWaged(was=was) | ev.BuildingDemolished(was=was):
            return hex == was
    return hex.piece is None


def _clauses(event: Event) -> Iterator[str]:
    match event:
        case ev.DieTaken():
            yield f"{event.die}>{event.acting}"
        case ev.EndCardClaimed():
            yield "first"
        case ev.PowerCardDiscarded(civilization):
            yield f"power {civilization}"
        case ev.PriestMoved(civilization, "entered", worship):
            yield f"worship {civilization} {worship}"
        case ev.HexChanged(_, name, was, now):
            words = [now.ground] if now.ground != was.ground else []
            if (now.piece, now.civilization) != (was.piece, was.civilization):
                words += filter(None, (now.civilization, now.piece or "clear"))
            yield " ".join([*(words or [now.ground]), name])


def _doing(event: Event) -> Event | None:
    match event:
        case ev.DieTaken(by=by) if by == AI:
            return replace(event, place=1, side=None)
        case ev.PriestMoved(cause=cause) if cause not in ("development", "entered"):
            return replace(event, was=0, now=0)
        case ev.CardChosen() | ev.MapAction() | ev.PyramidTokenDiscarded():
            return event
        case ev.FestivalHeld() | ev.FestivalOrdered():
            return event
        case ev.EndCardClaimed(seat) | ev.TurnPassed(seat) if seat == AI:
            return event
    return None
