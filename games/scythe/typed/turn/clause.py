"""A part of a line that tells one thing."""

from collections.abc import Iterable

from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.roles import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    ONE,
    STOCKS,
    TOKENS,
    UNITS,
    WAYS,
)

ATTACKS = ("attack", "raid")
CARRYING = ("carry", "bring", "load", "drop")
PLACED = (*BUILDINGS, *TOKENS, "star")
WHO = (*UNITS, "unit", "it", ONE)


class Clause(Phrases):
    def __init__(self, after: str = "", phrases: Iterable[Phrase] = ()) -> None:
        super().__init__(phrases)
        self.after = after  # the break before it

    @property
    def parts(self) -> list["Clause"]:
        """Those that were joined to make it."""
        found = [Clause()]
        for phrase in self:
            if phrase.after is not None:
                found.append(Clause(phrase.after))
            found[-1].append(phrase)
        return found

    def part_with(self, phrase: Phrase) -> "Clause":
        return next(part for part in self.parts if phrase in part)

    @property
    def names(self) -> Phrases:
        """Actions that are only named, as in "the deploy recruit"."""
        return self.marked("name")

    @property
    def action(self) -> str:
        verb = next((p.head for p in self if p.head in ACTIONS and not p.has("name")), "")
        if not verb:
            return "attack" if self.having("combat") and not self.having("star") else ""
        is_bought = verb == "trade" and self.subjects.having("mech").has("a", "new", "other")
        if (verb == "build" or is_bought) and self.things("mech") and not self.things(*BUILDINGS):
            return "deploy"
        if verb == "deploy" and self.things(*BUILDINGS, *TOKENS) and not self.things("mech"):
            return ""  # "eine Flagge aufstellen"
        return "enlist" if verb == "recruit" else verb

    @property
    def subjects(self) -> Phrases:
        unlinked = self.having(*WHO).linked("", "of")
        return Phrases(each for each in unlinked if each.head != ONE or not each.is_negated)

    @property
    def goes_somewhere(self) -> bool:
        return not self.places.linked("", "to", "for", "at", "on").has_only("hex")

    @property
    def sets_out(self) -> bool:
        """Whether its words can only be of a unit that moves, and not of one that is placed."""
        return bool(self.having("go", *WAYS) or self.places.linked("from"))

    def has_only_places(self, *links: str) -> bool:
        """Whether it names places, and all of them with these links."""
        return bool(self.places) and self.places.linked(*links) == self.places

    @property
    def leaves_standing(self) -> bool:
        """As "I leave the workers on D1" does."""
        is_left = self.having("leave") and not self.having("go", *CARRYING)
        return bool(is_left) and self.has_only_places("at", "on")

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
