"""The facts of a game of Scythe that its review tells. Each chance is that of the cards as they lay
at the time, so none says anything about those still to come."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import NamedTuple

from gameai.app.happenings import Happening, course, sheets_now
from gameai.events import Answered, Asked, Event, GameEnded, Sheet, TurnRequested
from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Place, Position
from gameai.events.step import Step
from gameai.games.scythe.rules import odds, pace
from gameai.games.scythe.rules.control import controlled
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.match import Match


class TurnStanding(NamedTuple):
    stars: int
    territories: int | None  # with no map, known only from the score
    score: int | None  # a human's is known only from the score


class PastStar(NamedTuple):
    turn: int
    seq: int
    event: ev.StarPlaced


class PastCombat(NamedTuple):
    turn: int
    seq: int
    attacker: Faction
    defender: Faction
    result: ev.CombatWon
    # Only for a human against an Automa:
    human: Faction | None = None
    chance: Fraction | None = None  # that their total had
    least: int | None = None  # total that would have won


class Raid(NamedTuple):
    """An Automa has driven off a human's workers."""

    turn: int
    seq: int
    automa: Faction
    event: ev.UnitsRetreated
    chance: Fraction | None  # None with no map, or if the rules did not pick the move
    as_richest: bool  # the player said that the hex had the most resources


class Pace(NamedTuple):
    automa: Faction
    turns: int
    space: int
    spread: dict[int, Fraction]


class Facts:
    def __init__(self, match: Match[State]) -> None:
        self.turns: list[dict[Faction, TurnStanding]] = []
        self.ends: list[int] = []  # the seq of each turn's last event
        self.stars: list[PastStar] = []
        self.combats = list(combats(match))
        self.raids: list[Raid] = []
        self._match = match
        self._opening = match.state_after(match.history.head.path()[0]).position
        self._draws: dict[Faction, list[pace.ComingDraw]] = {f: [] for f in self._opening.automas}
        self._advances = Counter[Faction]()
        self._before = self._opening  # the turn of an Automa that goes on to raid
        for happening in course(match):
            self._note(happening)

    def _note(self, happening: Happening) -> None:
        step, seq, event, state, ends_turn = happening
        position: Position = state.position
        match event:
            case ev.StarPlaced():
                self.stars.append(PastStar(step.turn, seq, event))
            case ev.TurnBegan() if any(_is_raid(position, step, each) for each in step.events):
                self._before = deepcopy(position)
            case ev.CardRevealed(seat, purpose="turn" | "combat") if seat in self._draws:
                for_a_turn = event.purpose == "turn"
                waits = position.players[seat].at_peace or (seat == state.last and not for_a_turn)
                if not _is_cut_short(step):
                    self._draws[seat].append(pace.ComingDraw(for_a_turn, waits))
            case ev.TrackerAdvanced(seat) if step.base:  # not by a Mod, at the set-up
                self._advances[seat] += 1
            case ev.UnitsRetreated() if _is_raid(position, step, event):
                self.raids.append(_raid(self._before, state.last, step, seq, event))
        if ends_turn:
            sheets = sheets_now(self._match, state)
            self.turns.append({sheet.seat: _standing(state, sheet) for sheet in sheets})
            self.ends.append(seq)

    def paces(self) -> Iterator[Pace]:
        """For each Automa whose tracker has been moved by its cards alone."""
        now = self._match.state.position
        for faction, draws in self._draws.items():
            automa, last = self._opening.players[faction], now.players[faction]
            as_drawn = automa.level, automa.tracker + self._advances[faction]
            turns = sum(draw.for_a_turn for draw in draws)
            if turns and as_drawn == (last.level, last.tracker):
                yield Pace(faction, turns, last.tracker, pace.spread(self._opening, automa, draws))


def combats(match: Match[State]) -> Iterator[PastCombat]:
    """Those that have been fought to their end."""
    committed: tuple[Faction, Fraction] | None = None
    for step, seq, event, state, _ in course(match):
        if not (began := state.combat):
            continue
        players, sides = state.position.players, (began.seat, began.defender)
        if isinstance(event, ev.TotalRevealed) and event.seat in state.position.humans:
            automa = players.get(sides[event.seat == began.seat], players[event.seat])
            attacking = event.seat == began.seat
            chance = odds.win_chance(odds.totals(automa), event.total, attacking=attacking)
            committed = event.seat, chance
        elif isinstance(event, ev.CombatWon):
            combat = PastCombat(step.turn, seq, *sides, event)
            if committed and event.totals:
                human, chance = committed
                least = event.totals[event.seat == human] + (human != began.seat)
                combat = combat._replace(human=human, chance=chance, least=least)
            yield combat
            committed = None


def chances(match: Match[State]) -> list[tuple[Fraction, bool]]:
    """For `stats`: each combat of a human's against an Automa, with whether it was won."""
    return [(c.chance, c.result.seat == c.human) for c in combats(match) if c.chance is not None]


def held_by_traps(position: Position, faction: Faction) -> int:
    """Its territories that have nothing of its own on them but a trap."""
    player = position.players[faction]
    return len(controlled(position, faction) - {*player.units, *player.structures})


def _standing(state: State, sheet: Sheet) -> TurnStanding:
    counts = {item.name: item.count for item in sheet.items}
    score = sheet.total if state.result or not sheet.human else None
    return TurnStanding(counts.get("stars") or 0, counts.get("territories"), score)


def _is_cut_short(step: Step) -> bool:
    """Whether an Automa's turn has stopped before the tracker's step."""
    kinds = {type(event) for event in step.events}
    return bool(step.question) or (GameEnded in kinds and ev.TrackerAdvanced not in kinds)


def _is_raid(position: Position, step: Step, event: Event) -> bool:
    if not (step.is_turn and isinstance(event, ev.UnitsRetreated)):
        return False
    earlier = takewhile(lambda other: other is not event, step.events)
    last = [each for each in earlier if isinstance(each, ev.UnitMoved | ev.CombatBegan)][-1:]
    return event.seat in position.humans and bool(last) and isinstance(last[0], ev.UnitMoved)


def _raid(
    before: Position, automa: Faction, step: Step, seq: int, event: ev.UnitsRetreated
) -> Raid:
    hex = event.origin
    if not before.mapped or not isinstance(step.input, TurnRequested):
        return Raid(step.turn, seq, automa, event, None, as_richest=False)
    as_richest = _was_richest(step, hex)
    chance = odds.attack_chance(odds.targets(before, automa, {hex: 1} if as_richest else {}), hex)
    return Raid(step.turn, seq, automa, event, chance or None, as_richest)


def _was_richest(step: Step, hex: Place) -> bool:
    """Whether the player named it, when asked which hex has the most resources."""
    return any(
        isinstance(asked, Asked)
        and asked.id == "resources"
        and isinstance(answer, Answered)
        and hex.lower() in words.split(answer.text)
        for asked, answer in pairwise(step.events)
    )
