"""What a correction or a refused line says about earlier play, and the amendment that mends it."""

from collections import Counter
from collections.abc import Iterator

from gameai.events import Amended
from gameai.events import scythe as ev
from gameai.events.refusal import Caution, NextStep, Problem, Refusal
from gameai.events.scythe import Faction, Place, Position, Unit
from gameai.events.step import Step
from gameai.games.scythe.rules import cards, effects
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human.orders import Placing, Walk, written
from gameai.games.scythe.rules.human.reach import MoveCheck
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.projections.scythe import State
from gameai.rules.amending.replay import amend
from gameai.rules.match import Match

_MISSING_UNIT = ("scythe.no_such_unit", "scythe.nothing_there", "scythe.too_few_riders")

_STAR_MISSED = Problem(
    "scythe.star_missed",
    "The piece on {hex} is the last of its kind, and would have earned a star.",
)
_CARD_MISSED = Problem(
    "scythe.factory_card_missed", "Your character would have taken a Factory card."
)
_TOKEN_MISSED = Problem(
    "scythe.token_missed", "Your {unit} would have met the {obstacle} on {hex}."
)


def contradictions(match: Match[State]) -> Iterator[Caution]:
    """A correction has no consequences, though the move that it stands for would have had some."""
    command = match.history.head.commands[-1]
    for seq, event in enumerate(command.events, command.seq):
        if isinstance(event, ev.PositionCorrected) and (caution := _skipped(match, seq, event)):
            yield caution


def _skipped(match: Match[State], seq: int, correction: ev.PositionCorrected) -> Caution | None:
    head, faction, after = match.history.head, correction.seat, correction.position
    if not faction or faction not in after.humans or not after.mapped:
        return None
    before = match.state_at(head, seq).position
    for order in _orders_between(before.players[faction], after.players[faction]):
        for (code, cause, _), facts in _missed(before, after, faction, order):
            step = _tried(match, _amendment(head, after, faction, order))
            return Caution(
                code,
                cause,
                "A correction has no consequences. {step} enters it as it was played.",
                step=step,
                **facts,
            )
    return None


def _tried(match: Match[State], offer: NextStep) -> NextStep:
    """Where the amendment would be refused, the player picks the line to change."""
    turn, line = offer.arguments
    try:
        amend(match, Amended(int(turn), "add", (line,)))
    except Refusal:
        return NextStep("amend")
    return offer


def _orders_between(was: ev.Player, now: ev.Player) -> Iterator[Walk | Placing]:
    for unit in cards.PIECES:
        left = list((Counter(was.places(unit)) - Counter(now.places(unit))).elements())
        for to in (Counter(now.places(unit)) - Counter(was.places(unit))).elements():
            yield _with_riders(Walk(unit, left.pop(0), to), was, now) if left else Placing(unit, to)
    for hex, kind in now.structures.items():
        if hex not in was.structures:
            yield Placing(kind, hex)


def _with_riders(walk: Walk, was: ev.Player, now: ev.Player) -> Walk:
    gone = was.workers.count(walk.origin) - now.workers.count(walk.origin)
    come = now.workers.count(walk.to) - was.workers.count(walk.to)
    riders = max(0, min(gone, come)) if walk.unit == "mech" else 0
    return Walk(walk.unit, walk.origin, walk.to, riders)


def _missed(
    before: Position, after: Position, faction: Faction, order: Walk | Placing
) -> Iterator[tuple[Problem, dict[str, object]]]:
    human, board = after.players[faction], board_of(after)
    if isinstance(order, Placing):
        if _was_the_last(human, order.what) and order.hex in board.terrain and not after.triumph:
            yield _STAR_MISSED, {"hex": order.hex}
        return
    facts: dict[str, object] = {"unit": order.unit, "hex": order.to}
    is_first_there = order.to not in before.players[faction].units
    if is_first_there and (token := effects.stops(after, faction, order.to)):
        yield _TOKEN_MISSED, facts | {"obstacle": token}
    if order.unit == "character" and order.to in after.encounters:
        yield _TOKEN_MISSED, facts | {"obstacle": "encounter"}
    if order.unit == "character" and order.to == board.factory and not human.factory_card:
        yield _CARD_MISSED, facts


def _was_the_last(human: ev.Player, what: str) -> bool:
    for unit, count in cards.PIECES.items():
        if unit == what:
            return len(human.places(unit)) == count
    return len(human.structures) == cards.MAX_STRUCTURES


def _amendment(head: Step, position: Position, faction: Faction, order: Walk | Placing) -> NextStep:
    """In the last turn that the opponent has played, unless the unit came only later."""
    arrival = _last_arrival(head, faction, order) if isinstance(order, Walk) else 0
    turn = max(head.turns, arrival, 1)
    line = written(board_of(position), order)
    return NextStep("amend_add", (str(turn), f"{faction} {line}" if position.humans[1:] else line))


def _last_arrival(head: Step, faction: Faction, walk: Walk) -> int:
    """The turn in which such a unit last came to where the walk begins, or else 0."""
    for step in head.backwards():
        for event in step.events:
            match event:
                case ev.UnitMoved(seat, unit, _, to) | ev.UnitsPlaced(seat, unit, _, to):
                    if (seat, unit, to) == (faction, walk.unit, walk.origin):
                        return step.turn
    return 0


def earlier_slip(match: Match[State], refusal: Refusal) -> Caution | None:
    """The player took a unit to be somewhere: it was driven off, or its move was not entered."""
    if refusal.code not in _MISSING_UNIT:
        return None
    head, position = match.history.head, match.state.position
    faction, place = str(refusal.facts["faction"]), str(refusal.facts["place"])
    named = refusal.facts.get("unit", "worker")
    units = [unit for unit in cards.PIECES if named in (unit, "unit")]
    if faction not in position.humans or place not in board_of(position).terrain:
        return None
    if retreat := _last_retreat(head, faction, units, place):
        return Caution(
            "scythe.had_retreated",
            "You had to retreat from {hex} in turn {turn}.",
            "If that went differently on the table, {step} mends it.",
            step="amend",
            hex=place,
            turn=retreat.turn,
        )
    if order := _forgotten(position, faction, units, place):
        step = _amendment(head, position, faction, order)
        turn, line = step.arguments
        return Caution(
            "scythe.entry_forgotten",
            "Was an entry forgotten?",
            "{step} adds {example} to turn {turn}.",
            step=step,
            turn=turn,
            example=line,
        )
    return None


def _last_retreat(head: Step, faction: Faction, units: list[Unit], place: Place) -> Step | None:
    """The step in which such a unit retreated from there, if none has left it since."""
    for step in head.backwards():
        for event in reversed(step.events):
            if getattr(event, "seat", None) != faction or getattr(event, "origin", None) != place:
                continue
            if isinstance(event, ev.UnitsRetreated) and set(event.units) & set(units):
                return step
            if isinstance(event, ev.UnitMoved) and event.unit in units:
                return None
    return None


def _forgotten(
    position: Position, faction: Faction, units: list[Unit], place: Place
) -> Walk | Placing | None:
    """The shortest move that brings such a unit there, or else a mech deployed there."""
    human, check = position.players[faction], MoveCheck(TurnSoFar(position, faction))
    steps = {
        Walk(unit, origin, place): len(way)
        for unit in units
        for origin in human.places(unit)
        if (way := check.likely_ways(unit, origin).get(place))
    }
    if steps:
        return min(steps, key=steps.__getitem__)
    can_deploy = place in human.workers and len(human.mechs) < cards.PIECES["mech"]
    return Placing("mech", place) if units == ["mech"] and can_deploy else None
