"""What any correction tells: the thing, whose it is, and what was and is so."""

from collections.abc import Iterable
from itertools import takewhile

from gameai.events.refusal import Ambiguous, Unreadable
from gameai.events.scythe import MAT, Faction, Place, Position
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.typed.phrases import (
    BUILDINGS,
    ONE,
    STOCKS,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
    Phrase,
    refuse,
    words_of,
)
from gameai.games.scythe.typed.places import Description, Places
from gameai.games.scythe.typed.turn.clause import Clause
from gameai.wording.typed.utterance import BREAKS, Utterance

FIGURES = ("tracker", "combat_stars", "encounters_taken", "last_card")
COUNTED = (*FIGURES, "star", *STOCKS)
SWITCHES = ("factory_card", "power_star", "ability", "ability_name", "peace")
# Where a line has several of these, the first is what it corrects.
THINGS = (*FIGURES, *SWITCHES, *TOKENS, "encounter", *UNITS, *BUILDINGS, "star", *STOCKS)
VERDICTS = ("should", "wrong", "missing", "surplus")  # on what gameai has
_TALK = (
    *VERBS, *BREAKS, ONE, "me", "adverb", "faction", "back", "it", "slot", "hex", "there", "should",
    "wrong",
)  # fmt: skip


def parts_of(told: Iterable[Phrase]) -> list[Clause]:
    parts = [Clause()]
    for phrase in told:
        if phrase.head in BREAKS and phrase.head != "colon":
            parts.append(Clause(phrase.head))
        else:
            parts[-1].phrases.append(phrase)
    return parts


def has_a_value(told: Iterable[Phrase]) -> bool:
    return any((p.is_place and p.head != "faction") or p.count is not None for p in told)


def denies_its_part(phrase: Phrase) -> bool:
    return phrase.has("not") and phrase.head in (*VERBS, ONE) and phrase.count is None


def _mark_what_was(told: list[Phrase]) -> None:
    """In "the app has D1, but it is on E2" the first value is the old one."""
    parts = [Clause()]
    for index, phrase in enumerate(told):
        later = takewhile(lambda each: each.head not in BREAKS, told[index:])
        is_turning = phrase.has("table", "app") or phrase.head in ("is", "was", "should")
        is_between = is_turning and has_a_value(parts[-1].phrases) and has_a_value(later)
        if is_between or (phrase.head in BREAKS and phrase.head != "colon"):
            parts.append(Clause())
        parts[-1].phrases.append(phrase)
    valued = [part for part in parts if has_a_value(part.phrases)]
    for part in parts:
        if part.has("app") or part.having("wrong") or (valued[1:] and _gives_way(part, valued)):
            for phrase in part.phrases:
                phrase.marks.add("instead_of")


def _gives_way(part: Clause, valued: list[Clause]) -> bool:
    """What is denied does, what was to what is, and what is to what should be."""
    affirmed = [each for each in valued if not each.has("app", "not")]
    if part.having("was") and affirmed[-1:] != [part]:
        return True
    is_set_off = part.having(*BREAKS)  # unlike "the one on E2 was on D1"
    if part.having("was") and is_set_off and not all(each.having("was") for each in affirmed):
        return True
    if not part.having("should") and any(each.having("should") for each in affirmed):
        return True
    return any(map(denies_its_part, part.phrases))


class Correction:
    def __init__(
        self, said: Utterance, position: Position, phrases: list[Phrase], before: Faction = ""
    ) -> None:
        """`before` is the owner in the correction before it."""
        _mark_what_was(phrases)
        told = Clause("", phrases)
        said.hear(words_of(p for p in phrases if p.is_denied or p.link == "from"))
        self.said, self.position, self.told = said, position, told
        self.now = Clause("", [phrase for phrase in told.phrases if not phrase.has("instead_of")])
        for phrase in told.having("star") if told.having("cube") else ():
            phrase.head = "tracker"
        for phrase in told.having(*UNITS)[:1] if not told.things(*THINGS) else ():
            phrase.link = ""  # "von meinen Arbeitern stehen sieben auf D6"
        self.thing = next((each for head in THINGS for each in told.things(head)), Phrase())
        if not self.thing.head:
            options = tuple(things.things(position))
            raise Unreadable(*things.NAME_THE_THING, example="fix workers D1 E2", options=options)
        self.owner = self._owner()
        if before and not self.owner and self.thing.head in (*UNITS, *COUNTED):
            is_open = self.thing.head in UNITS and before in position.automas
            self.owner = said.either((before, "")) if is_open else before
        self.places = Places(position, self.owner or position.humans[0])

    def _owner(self) -> Faction:
        """Nobody, if the line doesn't say."""
        position, told = self.position, self.told
        owning = [
            p for p in told.phrases if p.head == "faction" or not (p.is_place or p.head == "base")
        ]
        named = {phrase.owner for phrase in owning}
        own = next(part for part in parts_of(told.phrases) if self.thing in part.phrases)
        if (own if any(named) else told).having("me") and not self.thing.owner:
            named.add("me")
        factions = sorted(named - {"", "its", "me", "enemy"})
        if (
            factions[1:]
            or not {*factions} <= {*position.players}
            or ("me" in named and named & {*position.automas, "enemy"})
        ):
            self.refuse([phrase for phrase in told.phrases if phrase.owner])
        if not factions and named & {"enemy", "its", "me"}:
            factions = position.automas if named & {"enemy", "its"} else position.humans
        if factions[1:]:
            thing = things.FIELDS.get(self.thing.head, self.thing.head)
            raise Ambiguous(*things.WHOSE, thing=thing, options=tuple(factions))
        return next(iter(factions), "")

    def refuse(self, told: Iterable[Phrase]) -> None:
        refuse(self.said, told)

    def allow(self, *heads: str, places: bool = False) -> None:
        others = (p for p in self.told.phrases if p.head not in (self.thing.head, *heads, *_TALK))
        self.refuse([phrase for phrase in others if not (places and phrase.is_place)][:1])

    def yes_or_no(self) -> str:
        now = self.now
        denials = [
            phrase for phrase in now.phrases if phrase.has("not", "none") or phrase.count == 0
        ]
        is_gone = now.has("less") or any(
            word.has("gone", "locked") for word in words_of(now.phrases)
        )
        is_taken = self.thing.head == "encounter" and now.having("take", "load", "use", "begin")
        if not now.phrases or ((is_gone or is_taken) and now.has("not")):
            self.refuse(self.told.phrases)
        return "no" if denials or is_gone or is_taken else "yes"

    def old_and_new(self) -> tuple[list[Description], list[Description]]:
        for phrase in self.told.having(MAT, "board"):
            phrase.head, phrase.hex = "hex_name", phrase.head
        told = [phrase for phrase in self.told.phrases if phrase.head not in ("faction", "there")]
        named = [
            each for each in self.places.descriptions(told) if each[1:] or each[0].head != "hex"
        ]
        old = [each for each in named if each[0].link == "from" or each[0].is_denied]
        return old, [each for each in named if each not in old]

    def place(self, description: Description, likely: Iterable[Place] = ()) -> str:
        is_an_automas = self.owner in self.position.automas
        self.refuse(p for p in description if p.link in ("via", "for") or p.head in WAYS)
        self.refuse(p for p in description if p.owner == "me" and is_an_automas)
        return self.places.one_of(self.said, description, likely)

    def is_a_sentence(self) -> bool:
        return bool(self.told.having(*VERBS)) or any(phrase.link for phrase in self.told.phrases)
