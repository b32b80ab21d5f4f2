"""A typed word with the roles that it may have, and how to pick words by their roles."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, Protocol

LINKS = ("to", "from", "at", "on", "via", "near", "with", "without", "for", "of")
# These stand between a line's parts.
BREAKS = ("stop", "comma", "colon", "then", "after", "before", "but", "and", "plus")
# A grammar may skip these as it does fillers. `check_heard` then finds those that mattered.
HEDGES = (
    "modal", "should", "wish", "some", "wrong", "again", "retraction", "apology", "afterthought",
    "hesitation", "by_now",
)  # fmt: skip
UNSURE = ("modal", "should", "wish", "some")  # with these, a turn may not be what happened
NUMBERS = ("number", "nth")


class Word(NamedTuple):
    typed: str
    start: int  # in the line
    roles: frozenset[str] = frozenset()
    number: int = 0  # with the role "number" or "nth"
    hex: str = ""  # with the role "hex_name"

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def words(self) -> Sequence["Word"]:
        return [self]

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    def among(self, roles: Iterable[str]) -> str:
        """The first of these that it has, if any."""
        return next((role for role in roles if role in self.roles), "")

    @property
    def is_slight(self) -> bool:
        return self.has("filler", "me", "my", "a", "comma", "colon", "and", "plus", *LINKS)

    def taken_as(self, *roles: str, number: int = 0, hex: str = "") -> "Word":
        return Word(self.typed, self.start, frozenset(roles), number, hex)

    def also(self, role: str) -> "Word":
        return self._replace(roles=self.roles | {role})


NO_WORD = Word("", 0)


class Stretch(Protocol):
    """A word, or what a grammar has made of several."""

    @property
    def words(self) -> Sequence[Word]: ...


def words_of(told: Iterable[Stretch]) -> list[Word]:
    return [word for stretch in told for word in stretch.words]


def has(words: Iterable[Word], *roles: str) -> bool:
    return any(not word.roles.isdisjoint(roles) for word in words)


def having(words: Iterable[Word], *roles: str) -> list[Word]:
    return [word for word in words if not word.roles.isdisjoint(roles)]


def lacking(words: Iterable[Word], *roles: str) -> list[Word]:
    return [word for word in words if word.roles.isdisjoint(roles)]


def named(words: Iterable[Word], names: Collection[str]) -> list[str]:
    """The one of these that each word stands for, if any."""
    return [word.among(names) for word in having(words, *names)]


def with_neighbours(words: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
    """Each, between the one before it and the one after."""
    return zip([NO_WORD, *words], words, [*words[1:], NO_WORD], strict=False)


def up_to_a_break(words: Iterable[Word]) -> list[Word]:
    return [*takewhile(lambda word: not word.has(*BREAKS), words)]
