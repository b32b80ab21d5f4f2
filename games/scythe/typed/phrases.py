"""A phrase: a noun with all that leads up to it, as in "with my 2 workers", or a verb."""

from collections.abc import Iterable

from msgspec import Struct, field

from gameai.games.scythe.typed.roles import ONE, PLACES, STANDING
from gameai.wording.typed.roles import Word


class Phrase(Struct, eq=False):
    head: str = ONE  # a noun's or a verb's role, or a break's
    words: list[Word] = field(default_factory=list)
    link: str = ""  # its preposition's role
    count: int | None = None
    nth: int | None = None
    owner: str = ""  # a faction, "me", "its" or "enemy"
    marks: set[str] = field(default_factory=set)  # the roles of its other words, such as "new"
    hex: str = ""
    after: str | None = None  # the break before it, where it was joined to a clause across one

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def amount(self) -> int | None:
        """How many, if it says."""
        if self.count is not None:
            return self.count
        return 2 if self.has("both") else 1 if self.has("a") else None

    @property
    def is_denied(self) -> bool:
        return self.has("not", "instead_of")

    @property
    def is_negated(self) -> bool:
        return self.has("not", "none")

    @property
    def may_be_plural(self) -> bool:
        return self.has("plural", "singular or plural")

    @property
    def is_place(self) -> bool:
        if self.head in STANDING or self.head == "it":
            return self.link in ("to", "from", "at", "on", "via", "near", "where")
        return self.head in PLACES


class Phrases(list[Phrase]):
    """A line or a part of one. What is picked from it can be picked from again."""

    def having(self, *heads: str) -> "Phrases":
        return Phrases([phrase for phrase in self if phrase.head in heads])

    def lacking(self, *heads: str) -> "Phrases":
        return Phrases([phrase for phrase in self if phrase.head not in heads])

    def things(self, *heads: str) -> "Phrases":
        """Those that it tells of, and not those that only name a place."""
        return Phrases([phrase for phrase in self if phrase.head in heads and not phrase.is_place])

    def linked(self, *links: str) -> "Phrases":
        return Phrases([phrase for phrase in self if phrase.link in links])

    def marked(self, *marks: str) -> "Phrases":
        return Phrases([phrase for phrase in self if phrase.has(*marks)])

    def owned_by(self, *owners: str) -> "Phrases":
        return Phrases([phrase for phrase in self if phrase.owner in owners])

    @property
    def places(self) -> "Phrases":
        return Phrases([phrase for phrase in self if phrase.is_place])

    @property
    def amounts(self) -> list[int]:
        return [phrase.amount for phrase in self if phrase.amount is not None]

    @property
    def heads(self) -> set[str]:
        return {phrase.head for phrase in self}

    def has(self, *marks: str) -> bool:
        return any(phrase.has(*marks) for phrase in self)

    def has_only(self, *heads: str) -> bool:
        return not self.lacking(*heads)

    def drop(self, phrases: Iterable[Phrase]) -> None:
        dropped = list(phrases)
        self[:] = [phrase for phrase in self if phrase not in dropped]
