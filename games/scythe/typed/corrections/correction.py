"""What any correction tells: the thing, whose it is, and what was and is so."""

from collections.abc import Iterable
from itertools import takewhile

from gameai.events.refusal import Ambiguous, Unreadable
from gameai.events.scythe import MAT, Faction, Place, Position
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Description, Places
from gameai.games.scythe.typed.roles import BUILDINGS, ONE, STOCKS, TOKENS, UNITS, VERBS, WAYS
from gameai.wording.typed.roles import BREAKS, has, words_of
from gameai.wording.typed.utterance import Utterance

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


def parts_of(told: Iterable[Phrase]) -> list[Phrases]:
    """Each but the first begins with its break."""
    parts = [Phrases()]
    for phrase in told:
        if phrase.head in BREAKS and phrase.head != "colon":
            parts.append(Phrases([Phrase(phrase.head)]))
        else:
            parts[-1].append(phrase)
    return parts


def has_a_value(told: Iterable[Phrase]) -> bool:
    return any((p.is_place and p.head != "faction") or p.count is not None for p in told)


def denies_its_part(phrase: Phrase) -> bool:
    return phrase.has("not") and phrase.head in (*VERBS, ONE) and phrase.count is None


def _mark_what_was(told: list[Phrase]) -> None:
    """In "the app has D1, but it is on E2" the first value is the old one."""
    parts = [Phrases()]
    for index, phrase in enumerate(told):
        later = takewhile(lambda each: each.head not in BREAKS, told[index:])
        is_turning = phrase.has("table", "app") or phrase.head in ("is", "was", "should")
        is_between = is_turning and has_a_value(parts[-1]) and has_a_value(later)
        if is_between or (phrase.head in BREAKS and phrase.head != "colon"):
            parts.append(Phrases())
        parts[-1].append(phrase)
    valued = [part for part in parts if has_a_value(part)]
    for part in parts:
        if part.has("app") or part.having("wrong") or (valued[1:] and _gives_way(part, valued)):
            for phrase in part:
                phrase.marks.add("instead_of")


def _gives_way(part: Phrases, valued: list[Phrases]) -> bool:
    """What is denied does, what was to what is, and what is to what should be."""
    affirmed = [each for each in valued if not each.has("app", "not")]
    if part.having("was") and affirmed[-1:] != [part]:
        return True
    is_set_off = part.having(*BREAKS)  # unlike "the one on E2 was on D1"
    if part.having("was") and is_set_off and not all(each.having("was") for each in affirmed):
        return True
    if not part.having("should") and any(each.having("should") for each in affirmed):
        return True
    return any(map(denies_its_part, part))


class Correction:
    def __init__(self, said: Utterance, position: Position, told: Phrases, before: Faction) -> None:
        """`before` is the owner in the correction before it."""
        _mark_what_was(told)
        said.hear(phrase for phrase in told if phrase.is_denied or phrase.link == "from")
        self.said, self.position, self.told = said, position, told
        self.now = Phrases(phrase for phrase in told if not phrase.has("instead_of"))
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
        named = {p.owner for p in told if p.head == "faction" or not p.is_place}
        own = next(part for part in parts_of(told) if self.thing in part)
        if (own if any(named) else told).having("me") and not self.thing.owner:
            named.add("me")
        factions = sorted(named - {"", "its", "me", "enemy"})
        is_both = "me" in named and named & {*position.automas, "enemy"}
        if factions[1:] or is_both or not {*factions} <= {*position.players}:
            self.said.refuse(phrase for phrase in told if phrase.owner)
        if not factions and named & {"enemy", "its", "me"}:
            factions = position.automas if named & {"enemy", "its"} else position.humans
        if factions[1:]:
            thing = things.FIELDS.get(self.thing.head, self.thing.head)
            raise Ambiguous(*things.WHOSE, thing=thing, options=tuple(factions))
        return next(iter(factions), "")

    def allow(self, *heads: str, places: bool = False) -> None:
        others = self.told.lacking(self.thing.head, *heads, *_TALK)
        self.said.refuse([phrase for phrase in others if not (places and phrase.is_place)][:1])

    def yes_or_no(self) -> str:
        now = self.now
        is_denied = any(phrase.is_negated or phrase.count == 0 for phrase in now)
        is_gone = now.has("less") or has(words_of(now), "gone", "locked")
        is_taken = self.thing.head == "encounter" and now.having("take", "load", "use", "begin")
        if not now or ((is_gone or is_taken) and now.has("not")):
            self.said.refuse(self.told)
        return "no" if is_denied or is_gone or is_taken else "yes"

    def old_and_new(self) -> tuple[list[Description], list[Description]]:
        for phrase in self.told.having(MAT, "board"):
            phrase.head, phrase.hex = "hex_name", phrase.head
        named = self.places.named_in(self.told.lacking("faction", "there"))
        old = [each for each in named if each[0].link == "from" or each[0].is_denied]
        return old, [each for each in named if each not in old]

    def place(self, description: Description, likely: Iterable[Place] = ()) -> str:
        is_an_automas = self.owner in self.position.automas
        self.said.refuse(p for p in description if p.link in ("via", "for") or p.head in WAYS)
        self.said.refuse(p for p in description if p.owner == "me" and is_an_automas)
        return self.places.one_of(self.said, description, likely)

    def is_a_sentence(self) -> bool:
        return bool(self.told.having(*VERBS)) or any(phrase.link for phrase in self.told)
