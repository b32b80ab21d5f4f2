"""What looks like a slip in a human's turn. Nothing that could be legal is pointed out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from gameai.events.refusal import Caution
from gameai.events.scythe import Unit
from gameai.games.scythe.rules.complaints import Slip
from gameai.games.scythe.rules.human.movement import Movement
from gameai.games.scythe.rules.human.orders import TOKENS, Walk
from gameai.games.scythe.rules.human.reach import MoveCheck, StackKey

MOST_MOVED = 3  # by a Move action that is upgraded


def slips_in(check: MoveCheck) -> list[Caution]:
    """Those of a line, after what the turn's earlier lines did."""
    # A move that is wrong already would only be miscounted.
    over_limits = TurnLimits(check).slips() if check.so_far.walks and not check.slips else []
    return [*check.slips, *over_limits, *_misplaced(check)]


class TurnLimits:
    """What holds for a turn's moves together: how many units go, and Toka's one river."""

    def __init__(self, check: MoveCheck) -> None:
        self.check = check
        self.in_force = check.is_certain and not check.so_far.before.mods  # a Mod may lift any
        steps = [(walk, self._fewest_steps(walk)) for walk in check.walks]
        self.moves = [walk for walk, count in steps if count]
        self.by_card = [walk for walk, n in steps if self._needs_factory_card(walk.unit, n)]
        # By where they stand. A combat unit that goes on counts once.
        self.moved = Counter[StackKey]()
        for walk in self.moves:
            self.moved[walk.unit, walk.origin] -= self._goes_on(walk)
            self.moved[walk.unit, walk.to] += 1

    def slips(self) -> Iterator[Caution]:
        if not self.in_force:
            return
        if self.moved.total() > MOST_MOVED:
            yield Slip(
                "too_many_units",
                "That is unit number {moved} to move in this turn, and the most is {most}.",
                moved=self.moved.total(),
                most=MOST_MOVED,
            )
        elif self.by_card and len(self.moves) > 1:
            walk = self.by_card[0]
            yield Slip(
                "too_many_for_factory_card",
                "Your {unit} gets from {origin} to {to} only with a Factory card, "
                "which moves no other unit.",
                unit=walk.unit,
                origin=walk.origin,
                to=walk.to,
            )
        if self._rivers(self.check.walks) > 1:
            yield Slip(
                "toka_twice", "That is the second river crossed in this turn, and Toka allows one."
            )

    def allow(self, walk: Walk, steps: int) -> bool:
        """Whether one more move, of so many steps, would keep within them."""
        if not self.in_force:
            return True
        if self.by_card or (self.moves and self._needs_factory_card(walk.unit, steps)):
            return False
        if self.moved.total() >= MOST_MOVED and not self._goes_on(walk):
            return False
        return walk.unit == "worker" or self._rivers([*self.check.walks, walk]) <= 1

    def _goes_on(self, walk: Walk) -> bool:
        return walk.unit != "worker" and self.moved[walk.unit, walk.origin] > 0

    def _needs_factory_card(self, unit: Unit, steps: int) -> bool:
        return steps >= self._at_best.allowance(unit)

    @cached_property
    def _at_best(self) -> Movement:
        return Movement(self.check.so_far, at_best=True)

    def _fewest_steps(self, walk: Walk) -> int:
        """Of its own, so none for a worker that may have ridden."""
        check = self.check
        if (on_foot := check.steps_with_a_ride(walk)) is not None:
            return on_foot
        if walk.unit != "worker" and walk not in check.so_far.walks:
            return 1  # the token that an ability led to may be gone by now
        movement = check.at_best(walk)
        origin, goal = check.so_far.spot(walk.origin), check.so_far.spot(walk.to)
        ways = movement.ways(walk.unit, origin, movement.allowance(walk.unit), {}, goal)
        return len(ways.get(goal, (walk.to,)))

    def _rivers(self, walks: Sequence[Walk]) -> int:
        """The fewest that Togawa's combat units can have crossed."""
        check = self.check
        walks = [walk for walk in walks if walk.unit != "worker"]
        if check.so_far.faction != "togawa":
            return 0
        steps = 1 if len(walks) > 1 else 2  # a Factory card gives two, but to one unit
        crossed = 0
        for walk in walks:
            wet, dry = self._at_best, Movement(check.so_far, at_best=True, without="toka")
            dry.traps -= check.traps_laid
            origin, to = check.so_far.spot(walk.origin), check.so_far.spot(walk.to)
            crossed += min(_crossings(wet, dry, walk.unit, origin, to, steps), default=0)
        return crossed


def _crossings(
    wet: Movement, dry: Movement, unit: Unit, here: str, to: str, steps: int
) -> Iterator[int]:
    """The rivers crossed on each way there."""
    if here == to:
        yield 0
    elif steps:
        without_a_river = set(dry.next_to(unit, here))
        for name in wet.next_to(unit, here):
            for later in _crossings(wet, dry, unit, name, to, steps - 1):
                yield later + (name not in without_a_river)


def _misplaced(check: MoveCheck) -> Iterator[Caution]:
    so_far = check.so_far
    human, before = so_far.human, so_far.before.players[so_far.faction]
    walks = [walk for walk in check.walks if walk.unit != "worker"]
    left = [walk.origin for walk in check.walks if walk.unit == "worker" or walk.riders]
    for order in so_far.placings:
        hex = order.hex
        if order.what in TOKENS:
            is_rearming = order.what == "rearm"
            if not any(w.to == hex if is_rearming else w.unit == "character" for w in walks):
                yield Slip(
                    "token_without_move",
                    "The token on {hex} needs a move before it, and none is entered in this turn.",
                    hex=hex,
                )
        elif hex == human.character and hex in so_far.board.encounters:
            continue  # an encounter may give anything
        elif order.what == "worker":
            most = human.workers.count(hex) - order.count + (hex in so_far.sites_of("mill"))
            if order.count > most + left.count(hex) and not so_far.before.mods:
                yield Slip(
                    "too_many_produced",
                    "On {hex} each worker produces one, and so does a mill. That makes {most}.",
                    hex=hex,
                    most=most,
                )
        elif hex not in (*before.workers, *human.workers, *left):
            yield Slip(
                "no_worker_there", "You have no worker on {hex} to deploy or build with.", hex=hex
            )
