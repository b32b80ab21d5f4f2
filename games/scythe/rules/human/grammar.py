"""The grammar of a human's line. Commas between its clauses are optional.

    move       [COUNT] [UNIT] [RIDERS] [FROM] (PLACE | WAY...) [RIDERS]
    deploy     deploy [mech] [SITE]
    produce    produce [COUNT] [worker] [SITE] [COUNT]
    build      (build [KIND] | KIND) [SITE] [KIND]
    token      (trap | flag) [HEX]  |  rearm [SITE]  |  influence [HEX]
    star       (star [COUNT] | end) [[for] REASON]
    enlist     enlist [BONUS | ACTION]
    nothing    (pass | trade | bolster | upgrade) [GAIN...]  |  produce [COUNT] RESOURCE [GAIN...]

With no commas, a place may belong to one clause or begin the next. The pieces decide that, so a
clause is read only once those before it have been played.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec import Struct

from gameai.events.refusal import Problem, Unreadable
from gameai.events.scythe import Unit
from gameai.games.scythe.rules import cards, stars
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import IDLE_ACTIONS, RECRUITS, Token, TokenKind
from gameai.rules import words

NO_PLACE = Problem(
    "scythe.move_without_place",
    "Say where the unit goes.",
    "Type a hex, a direction or a terrain, as in {lines}.",
)
WAYS_TO_SAY = frozenset({"mech E2", "mech ne", "mech farm"})


class MoveClause(Struct, frozen=True):
    count: int
    unit: Unit | None
    origin: Token | None
    path: tuple[Token, ...]  # one place, or a run of directions
    riders: str | None  # a digit, or "all"


class ActionClause(Struct, frozen=True):
    verb: str
    site: Token | None = None
    number: str | None = None
    kind: str | None = None  # of structure, recruit or star


def clauses(tokens: Iterable[Token], so_far: TurnSoFar) -> Iterator[MoveClause | ActionClause]:
    parser = _Parser(tokens, so_far)
    while parser.line:
        if parser.take("break"):
            continue
        if parser.line[0].kind in ("verb", "structure"):
            yield parser.action()
        else:
            yield parser.move()


class _Parser:
    def __init__(self, tokens: Iterable[Token], so_far: TurnSoFar) -> None:
        self.line = deque(tokens)
        self.so_far = so_far

    def take(self, *kinds: TokenKind) -> Token | None:
        return self.line.popleft() if self.line and self.line[0].kind in kinds else None

    def value(self, kind: TokenKind) -> str | None:
        token = self.take(kind)
        return token.value if token else None

    def skip_noun(self, unit: Unit) -> None:
        if self.line and self.line[0] == Token("unit", unit):
            self.line.popleft()

    def places_ahead(self) -> int:
        return len(list(takewhile(lambda token: token.is_place, self.line)))

    def worker_is_next(self) -> bool:
        """A `w` is a worker if a place follows it."""
        return self.places_ahead() > 1 and self.line[0].kind == "w"

    def move(self) -> MoveClause:
        count = words.number(self.value("number") or "1", 1, cards.PIECES["worker"])
        unit, riders = self.unit(), self.value("riders")
        if not self.places_ahead():
            raise Unreadable(*NO_PLACE, lines=WAYS_TO_SAY)
        first = self.line.popleft()
        origin = first if self.is_origin(first, unit) else None
        path = [self.line.popleft() if origin else first]
        while path[0].is_way and self.line and self.line[0].is_way and not self.worker_is_next():
            path.append(self.line.popleft())
        return MoveClause(count, unit, origin, tuple(path), riders or self.value("riders"))

    def unit(self) -> Unit | None:
        if self.worker_is_next():
            self.line.popleft()
            return "worker"
        name = self.value("unit")
        return next((unit for unit in cards.PIECES if unit == name), None)

    def is_origin(self, place: Token, unit: Unit | None) -> bool:
        ahead = self.places_ahead()
        if place.is_way or not ahead or (unit and self.worker_is_next()):
            return False
        # In `m E2 D1 E1` the mech goes to E2, unless it stands there.
        return not unit or ahead == 1 or self.so_far.stands_on(unit, place)

    def action(self) -> ActionClause:
        match verb := self.value("verb") or "build":
            case "deploy":
                self.skip_noun("mech")
                return ActionClause(verb, self.site())
            case "produce":
                number = self.value("number")
                if self.take("resource"):
                    return self.nothing()
                self.skip_noun("worker")
                return ActionClause(verb, self.site(), number or self.value("number"))
            case "build":
                kind = self.value("structure")
                return ActionClause(verb, self.site(), kind=kind or self.value("structure"))
            case "token" if self.so_far.trap_to_rearm():
                return ActionClause(verb)
            case "token":
                return ActionClause(verb, self.token_site())
            case "rearm":
                return ActionClause(verb, self.site())
            case "influence":
                return ActionClause(verb, self.take("place") if self.places_ahead() == 1 else None)
            case "star":
                return ActionClause(verb, number=self.value("number"), kind=self.reason())
            case "end":
                return ActionClause("star", number=str(cards.MAX_STARS), kind=self.reason())
            case "enlist":
                return ActionClause(verb, kind=self.value("bonus") or self.recruit())
        assert verb in IDLE_ACTIONS
        return self.nothing()

    def reason(self) -> str | None:
        is_one = self.line and self.line[0].kind != "place" and self.line[0].value in stars.REASONS
        return self.line.popleft().value if is_one else None

    def recruit(self) -> str | None:
        """In `enlist build D1` the second verb is an action of its own."""
        is_last = len(self.line) == 1 or (len(self.line) > 1 and self.line[1].kind == "break")
        if is_last and self.line[0].kind == "verb" and self.line[0].value in RECRUITS:
            return RECRUITS[self.line.popleft().value]
        return None

    def nothing(self) -> ActionClause:
        """What it gained is skipped. A count before a unit begins the next move."""
        gains = ("bonus", "resource")
        while self.line:
            after = self.line[1].kind if len(self.line) > 1 else "break"
            is_amount = self.line[0].kind == "number" and after in (*gains, "break")
            if not is_amount and self.line[0].kind not in gains:
                break
            self.line.popleft()
        return ActionClause("pass")

    def site(self) -> Token | None:
        return self.take("place", "terrain")

    def token_site(self) -> Token | None:
        """A flag or trap goes under the character, so any other hex begins a move if it can."""
        if self.places_ahead() != 1:
            return None
        is_meant = len(self.line) == 1 or self.so_far.stands_on("character", self.line[0])
        return self.take("place") if is_meant else None
