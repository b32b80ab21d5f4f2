"""What amending needs to know of Scythe."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from gameai.events import Asked, Event, GameEnded, Input
from gameai.events import scythe as ev
from gameai.games.scythe.rules import cards, effects, position
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.rules.corrections.correcting import holds
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.rules.human.orders import Walk, written
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.rules.stars import REASONS
from gameai.projections.scythe import State
from gameai.rules.amending.hooks import AmendingHooks, Events

_OF_A_COMBAT = ("commit", "combat_cards", "retreat", "winner", "mine")
_NO_DOINGS = (Input, Asked, ev.PositionCorrected)


class ScytheAmending(AmendingHooks[State]):
    def humans(self, state: State) -> Sequence[str]:
        return state.position.humans

    def by_human(self, state: State, line: str) -> dict[str, str]:
        faction, rest = parsing.whose(state, line)
        return {faction: f"{faction} {rest.strip()}"}

    def things(self, state: State, question: Asked, so_far: Events) -> Hashable:
        if question.id in _OF_A_COMBAT:
            return next((e for e in reversed(so_far) if isinstance(e, ev.CombatBegan)), None)
        return question.choices if question.id == "resources" else None

    def spelled_out(self, state: State, entry: Events) -> str:
        whose = next((event.seat for event in entry if isinstance(event, ev.TurnBegan)), "")
        board = board_of(state.position)
        clauses = [clause for event in entry for clause in _clauses(board, whose, event)]
        line = ", ".join(clauses) or "pass"
        return f"{whose} {line}" if len(state.position.humans) > 1 else line

    def is_made(self, state: State, correction: Events) -> bool:
        made = next((e for e in correction if isinstance(e, ev.PositionCorrected)), None)
        return made is not None and holds(state.position, made)

    def doings(self, turn: Events) -> list[Event]:
        return [_without_totals(event) for event in turn if not isinstance(event, _NO_DOINGS)]

    def upshots(self, events: Events) -> list[Event]:
        return [e for e in events if isinstance(e, ev.CombatBegan | ev.CombatWon | GameEnded)]

    def as_played(self, state: State, event: Event) -> Event | None:
        found = state.position
        match event:
            case ev.TurnBegan(seat) if seat != found.to_move:
                return None
            case ev.CardRevealed(seat, card) if card in found.players[seat].discards:
                return None
            case ev.StockChanged(seat, stock, change, now=int()):
                now = max(0, getattr(found.players[seat], stock) + change)
                return replace(event, now=min(now, cards.MAX_POWER) if stock == "power" else now)
            case ev.TrackerAdvanced(seat, space) if space != found.players[seat].tracker + 1:
                return None
            case ev.StarPlaced(seat):
                return replace(event, stars=found.players[seat].stars + 1)
            case ev.TrapPlaced(hex=hex) if hex in found.traps:
                return None
        return event

    def is_borrowed(self, event: Event, branch: Events, version: int) -> bool:
        """A new combat takes the next card, which would else unseat every later turn."""
        is_a_turns = isinstance(event, ev.CardRevealed) and event.purpose == "turn"
        return version >= 3 and is_a_turns and replace(event, purpose="combat") in branch

    def can_stand(self, state: State) -> bool:
        ends_rightly = state.over or not effects.sixth_star(state.position)
        # No line can build on a lake, so one that an old game has there is not held against it.
        return ends_rightly and not any(position.faults(state.position, version=2))


def _clauses(board: Board, human: str, event: Event) -> Iterator[str]:
    match event:
        case ev.UnitMoved(faction, unit, origin, to, riders, riding=False) if faction == human:
            yield written(board, Walk(unit, origin, to, riders))
        case ev.UnitsPlaced(seat, "mech", _, to) if seat == human:
            yield f"deploy {to}"
        case ev.UnitsPlaced(seat, "worker", count, to) if seat == human:
            yield f"produce {count} {to}"
        case ev.StructureBuilt(_, hex, structure):
            yield f"build {structure} {hex}" if structure in ev.STRUCTURES else f"build {hex}"
        case ev.FlagPlaced(seat) if seat == human:
            yield "flag"
        case ev.TrapPlaced(seat) if seat == human:
            yield "trap"
        case ev.TrapRearmed(seat, hex) if seat == human:
            yield f"rearm {hex}"
        case ev.InfluencePlaced(seat, hex) if seat == human:
            yield f"influence {hex}"
        case ev.RecruitEnlisted(_, bonus):
            yield next(f"enlist {word}" for word, stock in BONUSES.items() if stock == bonus)
        case ev.StarPlaced(seat, cause, stars) if seat == human and cause in ("entered", *REASONS):
            word = "end" if stars == cards.MAX_STARS else "star"
            yield f"{word} {cause}" if cause in REASONS else word
        case ev.CombatBegan(hex=ev.BOARD):
            yield "attack"
        case ev.UnitsRetreated(seat, (), ev.BOARD) if seat != human:
            yield "raid"


def _without_totals(event: Event) -> Event:
    match event:
        case ev.StockChanged():
            return replace(event, now=None)
        case ev.StarPlaced():
            return replace(event, stars=0)
    return event
