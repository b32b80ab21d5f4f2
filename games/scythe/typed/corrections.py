"""Corrections, as they are said: "Togawa has 7 power, not 5"."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from gameai.events import scythe as ev
from gameai.events.refusal import Ambiguous, Unreadable
from gameai.events.scythe import MAT, Faction, Place, Position
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed.chunking import factions_known, phrases
from gameai.games.scythe.typed.phrases import (
    BUILDINGS,
    ONE,
    STOCKS,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
    Phrase,
    words_of,
)
from gameai.games.scythe.typed.places import Description, Places, at, nothing_fits
from gameai.games.scythe.typed.turn.clause import Clause
from gameai.wording.typed import answers
from gameai.wording.typed.utterance import BREAKS, Utterance

_FIGURES = ("tracker", "combat_stars", "encounters_taken", "last_card")
_COUNTED = (*_FIGURES, "star", *STOCKS)
_SWITCHES = ("factory_card", "power_star", "ability", "ability_name", "peace")
# Where a line has several of these, the first is what it corrects.
_THINGS = (*_FIGURES, *_SWITCHES, *TOKENS, "encounter", *UNITS, *BUILDINGS, "star", *STOCKS)
_STATES = ("armed", "disarmed")
_NOUNS = (*_FIGURES, *_SWITCHES, *_STATES, "unknown", "locked", MAT, "board", "slot", "yes")
_TALK = (*VERBS, *BREAKS, ONE, "me", "adverb", "faction", "back", "it", "slot", "hex", "there")


def correction(said: Utterance, position: Position) -> str:
    if listed := _of_words(said, position):
        return listed
    told = phrases(said, position, _NOUNS)
    if {phrase.head for phrase in told} - {"it", "is"} == {"faction", "my_turn"}:
        return f"to_move {next(phrase.owner for phrase in told if phrase.owner)}"
    _mark_what_was(told)
    return _Correction(said, position, Clause("", told)).notation()


def _of_words(said: Utterance, position: Position) -> str:
    """The correction, if it is of a thing whose value is a word or several."""
    factions = factions_known(position)
    values = {
        "discards": ("number",),
        "recruits": (*STOCKS, "card", *RECRUITS),
        "level": ev.LEVELS,
        "to_move": factions,
        "tile": (*ev.BONUS_TILES, *ev.MODULAR_TILES),
        "marker": factions,
    }
    try:
        words = said.words([*values, *(value for each in values.values() for value in each)])
    except Unreadable:
        return ""
    words = answers.without_contrast(words)
    if not (named := next((word for word in words if word.has(*values)), None)):
        return ""
    thing, rest = named.among(values), [word for word in words if word is not named]
    wanted = (*values[thing], "none")
    found = [word for word in rest if word.has(*wanted)]
    if not found and thing in ("tile", "marker"):  # these are also a hex, and a token
        return ""
    owning = ("me", "my") if thing == "recruits" else ("enemy",)
    answers.check_all_read(said, rest, *wanted, *factions, *owning, "to", "card", "cards", "bonus")
    owners = [word.among(factions) for word in rest if word.has(*factions) and word not in found]
    if thing == "level" and found[1:]:  # "the Automa's level is Autometta"
        found = [word for word in found if not word.has("enemy")]
    spelt = [str(word.number) if word.has("number") else word.among(wanted) for word in found]
    return " ".join([*owners, thing, *(RECRUITS.get(word, word) for word in spelt)])


def _has_a_value(told: Iterable[Phrase]) -> bool:
    return any(phrase.is_place or phrase.count is not None for phrase in told)


def _denies_its_part(phrase: Phrase) -> bool:
    return phrase.has("not") and phrase.head in (*VERBS, ONE) and phrase.count is None


def _mark_what_was(told: list[Phrase]) -> None:
    """In "the app has D1, but it is on E2" the first value is the old one."""
    parts = [Clause()]
    for index, phrase in enumerate(told):
        later = takewhile(lambda each: each.head not in BREAKS, told[index:])
        is_turning = phrase.has("table", "app") or phrase.head in ("is", "was")
        is_between = is_turning and _has_a_value(parts[-1].phrases) and _has_a_value(later)
        if is_between or (phrase.head in BREAKS and phrase.head != "colon"):
            parts.append(Clause())
        parts[-1].phrases.append(phrase)
    valued = [part for part in parts if _has_a_value(part.phrases)]
    for part in parts:
        is_past = part.having("was") and part not in valued[-1:]
        is_old = valued[1:] and (is_past or any(map(_denies_its_part, part.phrases)))
        if is_old or part.has("app"):
            for phrase in part.phrases:
                phrase.marks.add("instead_of")


class _Correction:
    def __init__(self, said: Utterance, position: Position, told: Clause) -> None:
        self.said, self.position, self.told = said, position, told
        self.now = Clause("", [phrase for phrase in told.phrases if not phrase.has("instead_of")])
        self.thing = next((each for head in _THINGS for each in told.things(head)), Phrase())
        if not self.thing.head:
            options = tuple(things.things(position))
            raise Unreadable(*things.NAME_THE_THING, example="fix workers D1 E2", options=options)
        self.owner = self._owner()
        self.places = Places(position, self.owner or position.humans[0])

    def _owner(self) -> Faction:
        """Nobody, if the line doesn't say."""
        position, told = self.position, self.told
        owning = [
            p for p in told.phrases if p.head == "faction" or not (p.is_place or p.head == "base")
        ]
        named = {phrase.owner for phrase in owning}
        if told.having("me") and not self.thing.owner:
            named.add("me")
        factions = sorted(named - {"", "its", "me", "enemy"})
        if factions[1:] or ("me" in named and named & {*position.automas, "enemy"}):
            self._refuse([phrase for phrase in told.phrases if phrase.owner])
        if not factions and named & {"enemy", "its", "me"}:
            factions = position.automas if named & {"enemy", "its"} else position.humans
        if factions[1:]:
            thing = things.FIELDS.get(self.thing.head, self.thing.head)
            raise Ambiguous(*things.WHOSE, thing=thing, options=tuple(factions))
        return next(iter(factions), "")

    def _refuse(self, told: Iterable[Phrase]) -> None:
        """If there are any."""
        if words := words_of(told):
            raise self.said.left_over(*words)

    def _allow(self, *heads: str, places: bool = False) -> None:
        others = (p for p in self.told.phrases if p.head not in (self.thing.head, *heads, *_TALK))
        self._refuse([phrase for phrase in others if not (places and phrase.is_place)][:1])

    def notation(self) -> str:
        head = self.thing.head
        self._refuse([self.thing] if self.thing.has("last") else [])
        if head in (*_COUNTED, *UNITS):  # "it isn't on D1" doesn't say what is so
            self._refuse(filter(_denies_its_part, self.now.phrases))
        if head in _COUNTED or (head == "influence" and not self.told.having("hex_name")):
            line = self._count()
        elif head in _SWITCHES:
            self._allow("yes", "ability_name", "locked")
            line = f"{head.removesuffix('_name')} {self._yes_or_no()}"
        elif head in UNITS:
            line = self._units()
        elif head in BUILDINGS:
            line = self._structures()
        else:
            return self._trap() if head == "trap" else self._tokens()
        return f"{self.owner} {line}".strip()

    def _yes_or_no(self) -> str:
        now = self.now
        denials = [
            phrase for phrase in now.phrases if phrase.has("not", "none") or phrase.count == 0
        ]
        is_gone = any(word.has("gone", "locked") for word in words_of(now.phrases))
        is_taken = self.thing.head == "encounter" and now.having("take", "load", "use", "begin")
        if not now.phrases or ((is_gone or is_taken) and now.has("not")):
            self._refuse(self.told.phrases)
        return "no" if denials or is_gone or is_taken else "yes"

    def _count(self) -> str:
        thing = self.thing.head
        self._allow(*{"tracker": ("star", "cube"), "star": ("combat",)}.get(thing, ()))
        if thing == "star":
            thing = "combat_stars" if self.told.having("combat") else "stars"
        now = Clause("", [p for p in self.now.phrases if not p.is_denied and p.link != "from"])
        counts = {p.nth or p.count or 0 for p in now.phrases if p.nth or p.count is not None}
        counts = counts or ({0} if now.has("none") else {1} if now.has("a") else set())
        signs, links = self._signs(now), {phrase.link for phrase in now.phrases}
        # "На 2" is by so many, and "auf 2" up to so many. "На 2 больше" is clear.
        is_unclear = signs and "on" in links and now.phrases[-1].head != "adverb"
        if len(counts) != 1 or len(signs) > 1 or is_unclear:
            raise things.misshapen(thing)
        if not signs or "to" in links:
            return f"{thing} {counts.pop()}"
        owner = things.owner(self.position, thing, self.owner or None, things.ANYONES)
        before = getattr(self.position.players[owner], things.FIELDS.get(thing, thing)) or 0
        return f"{thing} {before + signs.pop() * counts.pop()}"

    def _signs(self, now: Clause) -> set[int]:
        """1 if the number is said to be added, and -1 if it is taken away."""
        dashes = (word for word in words_of(now.phrases) if word.has("dash"))
        has_a_minus = any(self.said.text[dash.start + 1 :][:1].isdigit() for dash in dashes)
        is_more = now.has("more", "other", "further", "new") or bool(now.having("plus"))
        if now.having("gain") and not is_more:  # "it got 4 stars" may be all that it has
            is_more = self.said.either((True, False))
        is_less = now.has("less", "gone") or now.having("pay", "back") or has_a_minus
        return {sign for sign, is_said in ((1, is_more), (-1, is_less)) if is_said}

    def _old_and_new(self) -> tuple[list[Description], list[Description]]:
        for phrase in self.told.having(MAT, "board"):
            phrase.head, phrase.hex = "hex_name", phrase.head
        told = [phrase for phrase in self.told.phrases if phrase.head not in ("faction", "there")]
        named = [
            each for each in self.places.descriptions(told) if each[1:] or each[0].head != "hex"
        ]
        old = [each for each in named if each[0].link == "from" or each[0].is_denied]
        return old, [each for each in named if each not in old]

    def _place(self, description: Description, likely: Iterable[Place] = ()) -> str:
        is_an_automas = self.owner in self.position.automas
        self._refuse(p for p in description if p.link in ("via", "for") or p.head in WAYS)
        self._refuse(p for p in description if p.owner == "me" and is_an_automas)
        return self.places.one_of(self.said, description, likely)

    def _units(self) -> str:
        self._allow("worker", MAT, "board", places=True)
        told, thing, unit = self.told, self.thing, self.thing.head
        self._refuse(p for p in told.things("worker") if unit != "worker" and p.link != "with")
        old, new = self._old_and_new()
        stands = self.places.stands(unit)
        if thing.has("none") or (told.has("none") and not old + new):
            self._refuse([thing] if old + new or unit == "character" else [])
            return f"{unit}s none"
        if (
            unit != "character"
            and not old
            and not told.linked("to")
            and self._is_a_list(new, stands)
        ):
            return " ".join([f"{unit}s", *self._listing(new, stands)])
        old, new = self._from_and_to(old, new, stands)
        origin = self._place(old[0], stands) if old else next(iter(stands), MAT)
        to = self._place(new[0], self.places.one_step_from(origin))
        if unit == "character":
            return f"character {to}"
        count = thing.amount or (stands.count(origin) if thing.has("plural") else 1)
        riders = [p for p in told.things("worker") if p.link == "with"]
        aboard = [f"+{p.amount or ('' if p.has('plural', 'all') else 1)}" for p in riders]
        return " ".join([*([str(count)] if count > 1 else []), unit, origin, to, *aboard])

    def _from_and_to(
        self, old: list[Description], new: list[Description], stands: Sequence[Place]
    ) -> tuple[list[Description], list[Description]]:
        """One that is gone goes to the mat, and one that was forgotten comes from there."""
        told, unit = self.told, self.thing.head
        if not old and new[1:]:
            old, new = new[:1], new[1:]
        if told.has("gone") and len(old + new) == 1:
            old, new = old + new, [at(MAT)]
        if not old and self.thing.has("a", "new", "other") and not told.having("go"):
            old = [] if unit == "character" else [at(MAT)]
        is_the_only = unit == "character" or (len(stands) == 1 and self._is_a_sentence())
        if len(new) != 1 or old[1:] or not (old or is_the_only):
            raise things.misshapen(unit)
        return old, new

    def _is_a_sentence(self) -> bool:
        return bool(self.told.having(*VERBS)) or any(phrase.link for phrase in self.told.phrases)

    def _is_a_list(self, new: list[Description], stands: Sequence[Place]) -> bool:
        """Where they all are, as against where one goes. A language may have one word for both."""
        thing = self.thing
        if thing.amount is not None and not thing.has("both"):
            counted = sum(phrase.amount or 0 for phrase in self.told.phrases)
            return counted == len(stands) and not thing.has("a")
        if thing.has("plural", "all", "both"):
            return True
        if not thing.has("singular or plural") or self._is_a_sentence():
            return False
        if len(new) == 2 and self.places.fitting(new[0]) & {*stands}:
            return self.said.either((False, True))
        return len(new) != 2 or len(stands) <= 2

    def _listing(self, new: list[Description], stands: Sequence[Place]) -> list[str]:
        """A number before a place counts those on it, unless it is the only one and counts all."""
        counts = [p for p in self.told.phrases if p.amount is not None or p.has("none")]
        is_a_total = counts == [self.thing] and bool(new[1:])
        found, count = [], 1
        for phrase in self.told.phrases:
            if phrase in counts and not is_a_total:
                count = 0 if phrase.has("none") else phrase.amount or 0
            for place in (each for each in new if each[0] is phrase):
                found += [self._place(place)] * min(count, len(stands) + 9)
                count = 1
        drops_some = (
            len(found) < len(stands) and self._is_a_sentence() and not self.thing.has("all")
        )
        if count != 1 or not found or drops_some:
            raise things.misshapen(f"{self.thing.head}s")
        return found

    def _structures(self) -> str:
        self._allow("yes", "build", *BUILDINGS, places=True)
        told, (old, new) = self.told, self._old_and_new()
        is_there = self._yes_or_no() == "yes"
        are_all = told.has("plural") or (told.has("singular or plural") and new[1:] and is_there)
        if are_all and not old and not told.having("yes"):
            listed = [p.hex or p.head for p in told.having("hex_name", *ev.STRUCTURES)]
            if is_there and not new:
                raise things.misshapen("structures")
            return " ".join(["structures", *(listed if new else ["none"])])
        if not old and len(new) == 2 and new[1][0].link in ("to", "on"):
            old, new = new[:1], new[1:]
        kinds = [phrase.head for phrase in told.having(*ev.STRUCTURES) if not phrase.is_denied]
        if len(new) != 1 or kinds[1:] or old[1:]:
            raise things.misshapen("structure")
        hex = self._place(new[0])
        if not old and not (kinds and is_there):
            return f"structure {hex} {self._yes_or_no()}"
        built = dict(self.position.players[self.places.faction].structures)
        moved = [built.pop(self._place(each), "") for each in old]
        if not all(moved):
            raise nothing_fits(self.said, told.phrases)
        built = {site: kind for site, kind in built.items() if kind not in kinds}
        built[hex] = (kinds + moved)[0]
        listed = [f"{kind} {site}".removeprefix("structure ") for site, kind in built.items()]
        return " ".join(["structures", *listed])

    def _hexes(self) -> list[str]:
        lying, (old, new) = self.places.fitting([Phrase(self.thing.head)]), self._old_and_new()
        return [self._place(each, lying) for each in old + new]

    def _tokens(self) -> str:
        self._allow("yes", places=True)
        head, hexes = self.thing.head, self._hexes()
        are_all = self.thing.has("plural") or head == "influence"
        if are_all and not hexes and self._yes_or_no() == "no":
            return f"{head}s none"
        if are_all and self.told.has_only(head, "hex_name", *BREAKS) and not self._is_a_sentence():
            return " ".join([head if head == "influence" else f"{head}s", *hexes])
        if len(hexes) != 1:
            raise things.misshapen(head)
        return f"{head} {hexes[0]} {self._yes_or_no()}"

    def _trap(self) -> str:
        self._allow("yes", *_STATES, "unknown", *STOCKS, places=True)
        hexes, is_there = self._hexes(), self._yes_or_no() == "yes"
        states = [phrase.head for phrase in self.now.having(*_STATES) if not phrase.is_denied]
        has_a_contrast = any(phrase.has("not") for phrase in self.told.having(*_STATES))
        is_unclear = not states if has_a_contrast else bool(states) and not is_there
        if len(hexes) != 1 or states[1:] or is_unclear:
            raise things.misshapen("trap")
        if not states and not is_there:
            return f"trap {hexes[0]} none"
        known = self.position.traps.get(hexes[0])
        states = states or ["disarmed" if known and not known.armed else "armed"]
        penalty = [p.head for p in self.now.having(*STOCKS, "unknown") if not p.is_denied]
        return " ".join(["trap", *hexes, *states, *penalty])
