"""Corrections, as they are said: "Togawa has 7 power, not 5"."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile, zip_longest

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
from gameai.rules.table import BETWEEN_CORRECTIONS
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import BREAKS, Utterance

_FIGURES = ("tracker", "combat_stars", "encounters_taken", "last_card")
_COUNTED = (*_FIGURES, "star", *STOCKS)
_SWITCHES = ("factory_card", "power_star", "ability", "ability_name", "peace")
# Where a line has several of these, the first is what it corrects.
_THINGS = (*_FIGURES, *_SWITCHES, *TOKENS, "encounter", *UNITS, *BUILDINGS, "star", *STOCKS)
_STATES = ("armed", "disarmed")
_VERDICTS = ("should", "wrong", "missing", "surplus")  # on what gameai has
_NOUNS = (
    *_VERDICTS,
    *_FIGURES,
    *_SWITCHES,
    *_STATES,
    "unknown",
    "locked",
    MAT,
    "board",
    "slot",
    "yes",
)
_TALK = (
    *VERBS,
    *BREAKS,
    ONE,
    "me",
    "adverb",
    "faction",
    "back",
    "it",
    "slot",
    "hex",
    "there",
    "should",
    "wrong",
)


def correction(said: Utterance, position: Position) -> str:
    if listed := _of_words(said, position):
        return listed
    told = phrases(said, position, _NOUNS)
    if {phrase.head for phrase in told} - {"it", "is"} == {"faction", "my_turn"}:
        return f"to_move {next(phrase.owner for phrase in told if phrase.owner)}"
    first, *others = _one_for_each_thing(told)
    corrections = [_Correction(said, position, first)]
    for other in others:
        corrections.append(_Correction(said, position, other, corrections[-1].owner))
    lines = [each.notation() for each in corrections]
    things = [(each.owner, each.thing.head) for each in corrections]
    for each, line in zip(corrections, lines, strict=True):  # a list would undo the other
        is_a_move = each.thing.head in UNITS[1:] and f"{each.thing.head}s" not in line
        if things.count((each.owner, each.thing.head)) > 1 and not is_a_move:
            raise said.left_over(*each.thing.words)
    return BETWEEN_CORRECTIONS.join(lines)


def _one_for_each_thing(told: list[Phrase]) -> list[list[Phrase]]:
    """ "Togawa has 7 power and 3 coins" is two corrections."""
    found: list[Clause] = []
    for part in _parts(told):
        things = [{p.head for p in each.things(*_THINGS)} for each in (*found[-1:], part)]
        is_whole = all(things) and all(_has_a_value(each.phrases) for each in (*found[-1:], part))
        are_moves = all(each.places[1:] for each in (*found[-1:], part))
        if not found or (
            is_whole
            and (things[0].isdisjoint(things[1]) or are_moves)
            and not part.has("app")
            and not found[-1].has("app")
        ):
            found.append(part)
        else:
            found[-1].phrases += [Phrase(part.after), *part.phrases]
    return [each.phrases for each in found]


def _parts(told: Iterable[Phrase]) -> list[Clause]:
    parts = [Clause()]
    for phrase in told:
        if phrase.head in BREAKS and phrase.head != "colon":
            parts.append(Clause(phrase.head))
        else:
            parts[-1].phrases.append(phrase)
    return parts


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
        words = words_in(said, [*values, *(value for each in values.values() for value in each)])
    except Unreadable:
        return ""
    words = without_contrast(said, words)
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
        is_turning = phrase.has("table", "app") or phrase.head in ("is", "was", "should")
        is_between = is_turning and _has_a_value(parts[-1].phrases) and _has_a_value(later)
        if is_between or (phrase.head in BREAKS and phrase.head != "colon"):
            parts.append(Clause())
        parts[-1].phrases.append(phrase)
    valued = [part for part in parts if _has_a_value(part.phrases)]
    for part in parts:
        are_now = (not each.having("was") and not each.has("app", "not") for each in valued)
        is_past = (
            part.having("was")
            and valued
            and (any(are_now) or (part not in valued[-1:] and not valued[-1].has("not")))
        )
        is_unlike = not part.having("should") and any(
            each.having("should") and not each.has("not") for each in valued
        )
        is_old = valued[1:] and (is_past or is_unlike or any(map(_denies_its_part, part.phrases)))
        if is_old or part.has("app") or part.having("wrong"):
            for phrase in part.phrases:
                phrase.marks.add("instead_of")


class _Correction:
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
        for phrase in told.having(*UNITS)[:1] if not told.things(*_THINGS) else ():
            phrase.link = ""  # "von meinen Arbeitern stehen sieben auf D6"
        self.thing = next((each for head in _THINGS for each in told.things(head)), Phrase())
        if not self.thing.head:
            options = tuple(things.things(position))
            raise Unreadable(*things.NAME_THE_THING, example="fix workers D1 E2", options=options)
        self.owner = self._owner()
        if before in position.automas and not self.owner and self.thing.head in (*UNITS, *_COUNTED):
            self.owner = said.either((before, "")) if self.thing.head in UNITS else before
        self.places = Places(position, self.owner or position.humans[0])

    def _owner(self) -> Faction:
        """Nobody, if the line doesn't say."""
        position, told = self.position, self.told
        owning = [
            p for p in told.phrases if p.head == "faction" or not (p.is_place or p.head == "base")
        ]
        named = {phrase.owner for phrase in owning}
        own = next(part for part in _parts(told.phrases) if self.thing in part.phrases)
        if (own if any(named) else told).having("me") and not self.thing.owner:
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
        if head in UNITS[1:] and (moves := self._by_counts()):
            return BETWEEN_CORRECTIONS.join(f"{self.owner} {head} {move}".strip() for move in moves)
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
        self._allow(
            "missing", "surplus", *{"tracker": ("star", "cube"), "star": ("combat",)}.get(thing, ())
        )
        self._refuse(p for p in self.now.phrases if p.has("times") or p.head == "take")
        if thing == "star":
            thing = "combat_stars" if self.told.having("combat") else "stars"
        now = Clause("", [p for p in self.now.phrases if not p.is_denied and p.link != "from"])
        counted = [p for p in now.phrases if p.nth or p.count is not None]
        if len(counted) == 2 and counted[1].link == "to" and not counted[0].link:  # "6 -> 4"
            self.said.hear(counted.pop(0).words)
        counts = {p.nth or p.count or 0 for p in counted}
        counts = counts or ({0} if now.has("none") else {1} if now.has("a") else set())
        signs = self._signs(now) if counts != {0} else set()  # "keine Karten mehr"
        links = {phrase.link for phrase in now.phrases}
        self.said.hear(words_of(counted))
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
        is_more = now.has("more", "further", "new") or bool(now.having("plus", "missing"))
        if (
            (now.having("gain") or now.has("other")) and not is_more and not now.having("surplus")
        ):  # "it got 4 stars" may be all that it has
            is_more = self.said.either((True, False))
        is_less = now.has("less", "gone") or now.having("pay", "back", "surplus") or has_a_minus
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

    def _by_counts(self) -> list[str]:
        """The moves that make it so, if it says how many stand where: "none on D1, 3 on E2"."""
        unit, changes = self.thing.head, Counter[Place]()
        stands = self.places.stands(unit)
        parts = _parts(phrase for phrase in self.told.phrases if phrase.head != "there")
        sited = [part for part in parts if any(place.head != "hex" for place in part.places)]
        counted = [
            p
            for part in sited
            for p in part.phrases
            if p.amount is not None or p.has("none", "not") or p.head in _VERDICTS[2:]
        ]
        if (
            not counted
            or self.told.having("go", "was", "should", "wrong", "put", MAT)
            or self.told.has("app", "gone")
        ):
            return []
        is_sure = False  # that the rest are on the mat
        for part in sited:
            places = self.places.descriptions(part.phrases)
            if places[1:] or places[0][0].link not in ("", "at", "on") or places[0][0].is_denied:
                return []
            hex = self._place(places[0], stands)
            amounts = [p.amount for p in part.phrases if p.amount is not None]
            more = part.has("more") or bool(part.having("missing"))
            less = part.has("less") or bool(part.having("surplus"))
            if part.has("none", "not"):
                changes[hex] = -stands.count(hex)
            elif part.has("all"):
                changes.update([hex] * len(stands))
                changes.subtract(stands)
            elif more or less or part.has("other") or not amounts:
                changes[hex] += (amounts or [1])[0] * (-1 if less else 1)
            else:
                changes[hex] = amounts[0] - stands.count(hex)
            is_sure = not sited[1:] and (more or less or part.has("none", "not"))
            if amounts[1:] or (more and less):
                raise things.misshapen(unit)
        gone, come = [*(-changes).elements()], [*changes.elements()]
        if not (gone or come) or (len(gone) != len(come) and not is_sure):
            return []
        self._allow(*_VERDICTS, "yes", places=True)
        self._refuse(p for part in parts if part not in sited for p in part.phrases if p.count)
        self.said.hear(words_of(counted))
        return [f"{origin} {to}" for origin, to in zip_longest(gone, come, fillvalue=MAT)]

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
        if not old and self.thing.has("new", "other") and not told.having("go"):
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
            is_whole = new[1:] or thing.has("all") or not self._is_a_sentence()
            return counted == len(stands) and not thing.has("a") and bool(is_whole)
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
        self.said.hear(words_of(counts))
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
        self._allow("yes", "build", "missing", *BUILDINGS, places=True)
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
        if kinds[1:] and told.having("is"):  # "the mine on E1 is really a mill"
            is_known = kinds[0] in self.position.players[self.places.faction].structures.values()
            old, kinds = (new, kinds[1:]) if is_known and not old else (old, kinds)
        is_unnamed = not kinds and told.having(*ev.STRUCTURES) and not old
        if len(new) != 1 or kinds[1:] or old[1:] or is_unnamed:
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
