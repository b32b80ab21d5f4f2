"""Choosing by named tests. The code that chooses also yields the reasons, so they can't differ."""

from collections.abc import Callable, Iterable

from msgspec import Struct


class Narrowing(Struct, frozen=True):
    test: str
    kept: tuple[str, ...]
    value: int | None = None  # the best measure, if the test measures


class Reason(Struct, frozen=True):
    subject: str  # what was chosen
    candidates: tuple[str, ...] = ()
    tests: tuple[Narrowing, ...] = ()
    about: dict[str, str] = {}  # the facts that the subject's wording needs

    @property
    def kept(self) -> tuple[str, ...]:
        return self.tests[-1].kept if self.tests else self.candidates

    @property
    def chosen(self) -> str | None:
        return self.kept[0] if self.kept else None


# A test returns None when it has nothing to say, as a tie-break does without a tie.
Test = Callable[[tuple[str, ...]], Narrowing | None]


def require(name: str, holds: Callable[[str], bool]) -> Test:
    """A filter. It may leave nothing."""
    return lambda left: Narrowing(name, tuple(filter(holds, left)))


def prefer(name: str, holds: Callable[[str], bool]) -> Test:
    """A tie-break for the candidates of which something holds, if there are any."""
    return lambda left: Narrowing(name, tuple(filter(holds, left)) or left) if left[1:] else None


def least(name: str, measure: Callable[[str], int]) -> Test:
    return _best(name, measure, min)


def most(name: str, measure: Callable[[str], int]) -> Test:
    return _best(name, measure, max)


def first(name: str) -> Test:
    """The last tie-break: the order in which the candidates were given."""
    return lambda left: Narrowing(name, left[:1]) if left[1:] else None


def _best(name: str, measure: Callable[[str], int], best: Callable[[list[int]], int]) -> Test:
    def test(left: tuple[str, ...]) -> Narrowing | None:
        if len(left) < 2:
            return None
        values = [measure(candidate) for candidate in left]
        top = best(values)
        return Narrowing(name, tuple(c for c, v in zip(left, values, strict=True) if v == top), top)

    return test


def choose(subject: str, candidates: Iterable[str], *tests: Test, **about: str) -> Reason:
    left = everything = tuple(candidates)
    narrowings = []
    for test in tests:
        if left and (narrowing := test(left)):
            narrowings.append(narrowing)
            left = narrowing.kept
    return Reason(subject, everything, tuple(narrowings), about)
