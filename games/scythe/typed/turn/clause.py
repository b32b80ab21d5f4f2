"""A part of a line that tells one thing."""

from collections.abc import Iterable

from msgspec import Struct, field

from gameai.games.scythe.typed.phrases import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    ONE,
    STOCKS,
    TOKENS,
    UNITS,
    WAYS,
    Phrase,
)

ATTACKS = ("attack", "raid")
CARRYING = ("carry", "bring", "load", "drop")
PLACED = (*BUILDINGS, *TOKENS, "star")
WHO = (*UNITS, "unit", "it", ONE)


class Clause(Struct, eq=False):
    after: str = ""  # the break before it
    phrases: list[Phrase] = field(default_factory=list)

    def having(self, *heads: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.head in heads]

    def things(self, *heads: str) -> list[Phrase]:
        """Those that it tells of, and not those that only name a place."""
        return [phrase for phrase in self.having(*heads) if not phrase.is_place]

    def linked(self, *links: str) -> list[Phrase]:
        return [place for place in self.places if place.link in links]

    def has(self, *marks: str) -> bool:
        return any(phrase.has(*marks) for phrase in self.phrases)

    def has_only(self, *heads: str) -> bool:
        return self.having(*heads) == self.phrases

    def drop(self, phrases: Iterable[Phrase]) -> None:
        dropped = list(phrases)
        self.phrases = [phrase for phrase in self.phrases if phrase not in dropped]

    @property
    def parts(self) -> list["Clause"]:
        """Those that were joined to make it."""
        found = [Clause()]
        for phrase in self.phrases:
            if phrase.after is not None:
                found.append(Clause(phrase.after))
            found[-1].phrases.append(phrase)
        return found

    @property
    def names(self) -> list[Phrase]:
        """Actions that are only named, as in "the deploy recruit"."""
        return [phrase for phrase in self.phrases if phrase.has("name")]

    @property
    def action(self) -> str:
        verb = next((each.head for each in self.having(*ACTIONS) if not each.has("name")), "")
        is_a_mech = self.things("mech") and not self.things(*BUILDINGS)
        is_bought = verb == "trade" and any(
            p.head == "mech" and p.has("a", "new", "other") for p in self.subjects
        )
        if is_a_mech and (verb == "build" or is_bought):
            return "deploy"
        if verb == "deploy" and self.things(*BUILDINGS, *TOKENS) and not self.things("mech"):
            return ""  # "eine Flagge aufstellen"
        if not verb and self.having("combat") and not self.having("star"):
            return "attack"
        return "enlist" if verb == "recruit" else verb

    @property
    def places(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.is_place]

    @property
    def subjects(self) -> list[Phrase]:
        unlinked = [phrase for phrase in self.having(*WHO) if phrase.link in ("", "of")]
        return [each for each in unlinked if each.head != ONE or not each.has("not", "none")]

    @property
    def goes_somewhere(self) -> bool:
        return any(place.head != "hex" for place in self.linked("", "to", "for", "at", "on"))

    @property
    def sets_out(self) -> bool:
        """Whether its words can only be of a unit that moves, and not of one that is placed."""
        return bool(self.having("go", *WAYS) or self.linked("from"))

    @property
    def leaves_standing(self) -> bool:
        """As "I leave the workers on D1" does."""
        is_only_where = bool(self.places) and self.linked("at", "on") == self.places
        return bool(self.having("leave")) and is_only_where and not self.having("go", *CARRYING)

    @property
    def is_move(self) -> bool:
        """Or the beginning of one."""
        if self.action not in ("", *ATTACKS) or self.things(*PLACED, "objective"):
            return False
        is_carrying = self.having("go", *CARRYING) and (self.places or not self.having(*STOCKS))
        if self.having(*GOODS) and not self.having(*UNITS) and not is_carrying:
            return False
        return bool(self.places or self.having(*WHO, "go", "back", *CARRYING))

    @property
    def is_whole_move(self) -> bool:
        return self.is_move and self.goes_somewhere and bool(self.subjects or self.having("go"))
