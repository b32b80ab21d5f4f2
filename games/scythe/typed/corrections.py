"""Corrections and rulings, as they are said: "Togawa has 7 power, not 5"."""

from collections.abc import Sequence
from itertools import takewhile

from gameai.events import scythe as ev
from gameai.events.refusal import Ambiguous, Unreadable
from gameai.events.scythe import MAT, Faction, Place, Position
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed import walks
from gameai.games.scythe.typed.clauses import is_place
from gameai.games.scythe.typed.phrases import (
    ACTIONS,
    BUILDINGS,
    STOCKS,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
    Phrase,
    factions_known,
    phrases,
    words_of,
)
from gameai.games.scythe.typed.places import Description, Places
from gameai.wording.typed import answers
from gameai.wording.typed.utterance import BREAKS, Utterance

_COUNTED = ("tracker", "combat_stars", "encounters_taken", "last_card", "star", *STOCKS)
_SWITCHES = ("factory_card", "power_star", "ability", "peace")
_LISTED = ("discards", "recruits", "level", "to_move", "tile", "marker")  # their value is words
_STATES = ("armed", "disarmed", "unknown")
_NOUNS = (
    *_COUNTED[:4],
    *_SWITCHES,
    "ability_name",
    "locked",
    *_STATES,
    "mat",
    "board",
    "slot",
    "yes",
)
_TALK = (*VERBS, *BREAKS, "me", "adverb", "faction", "back", "it", "slot", "hex", "there")


def correction(said: Utterance, position: Position) -> str:
    if listed := _listed(said, position):
        return listed
    told = phrases(said, position, _NOUNS)
    if {phrase.head for phrase in told} - {"it", "is"} == {"faction", "my_turn"}:
        return f"to_move {next(phrase.owner for phrase in told if phrase.owner)}"
    return _Correction(said, position, told).notation()


def _listed(said: Utterance, position: Position) -> str:
    """The things whose value is a word, or several."""
    factions, tiles = factions_known(position), (*ev.BONUS_TILES, *ev.MODULAR_TILES)
    values = (*ev.LEVELS, *STOCKS, *RECRUITS, *tiles, *factions)
    try:
        words = answers.without_contrast(said.words((*_LISTED, *values)))
    except Unreadable:
        return ""
    first = next((word for word in words if word.has(*_LISTED)), None)
    if not first:
        return ""
    thing, rest = first.among(_LISTED), [word for word in words if word is not first]
    wanted = {"recruits": (*STOCKS, "card", *RECRUITS), "level": ev.LEVELS, "tile": tiles}
    wanted |= {"to_move": factions, "marker": factions, "discards": ("number",)}
    found = [word for word in rest if word.has(*wanted[thing], "none")]
    if not found and thing in ("tile", "marker"):  # these also name a hex, and a token
        return ""
    owners = [word.among(factions) for word in rest if word.has(*factions) and word not in found]
    answers.check_all_read(
        said,
        rest,
        *wanted[thing],
        *factions,
        "none",
        "me",
        "my",
        "enemy",
        "to",
        "card",
        "cards",
        "bonus",
    )
    if thing == "level" and found[1:]:
        found = [word for word in found if not word.has("enemy")]
    spelt = [str(w.number) if w.has("number") else w.among((*wanted[thing], "none")) for w in found]
    spelt = [RECRUITS.get(word, "cards" if word == "card" else word) for word in spelt]
    return " ".join([*owners, thing, *spelt])


class _Correction:
    def __init__(self, said: Utterance, position: Position, told: list[Phrase]) -> None:
        self.said, self.position, self.told = said, position, told
        self._mark_what_was()
        subjects = [
            phrase
            for phrase in told
            if not is_place(phrase) or (phrase.link in ("at", "on") and phrase.head in _COUNTED)
        ]
        heads = (
            *_COUNTED[:4],
            *_SWITCHES,
            "ability_name",
            *TOKENS,
            "encounter",
            *UNITS,
            *BUILDINGS,
            "star",
            *STOCKS,
        )
        named = [phrase for head in heads for phrase in subjects if phrase.head == head]
        if not named:
            raise Unreadable(
                "scythe.name_the_thing",
                "Name the thing, then what it really is, as in {example}.",
                "The thing is one of these: {options}.",
                example="fix workers D1 E2",
                options=tuple(things.things(position)),
            )
        self.thing = named[0]
        if self.thing.has("last", "new"):
            raise said.left_over(*self.thing.words)
        self.owner = self._owner()
        self.places = Places(position, self.owner or position.humans[0])

    def _mark_what_was(self) -> None:
        """In "the app has D1, but it is on E2" the first value is the old one."""
        parts: list[list[Phrase]] = [[]]
        for index, phrase in enumerate(self.told):
            is_turning = phrase.has("table", "app") or phrase.head in ("is", "was")
            has_value = any(is_place(p) or p.count is not None for p in parts[-1])
            later = takewhile(lambda each: each.head not in BREAKS, self.told[index:])
            ends_in_it = not any(is_place(p) or p.count is not None for p in later)
            if (phrase.head in BREAKS and phrase.head != "colon") or (
                is_turning and has_value and not ends_in_it
            ):
                parts.append([])
            parts[-1].append(phrase)
        valued = [part for part in parts if any(is_place(p) or p.count is not None for p in part)]
        for part in parts:
            is_denied = any(
                phrase.has("not") and phrase.head in (*VERBS, "") and phrase.count is None
                for phrase in part
            )
            is_apps = any(phrase.has("app") for phrase in part)
            is_past = any(phrase.head == "was" for phrase in part)
            if is_apps or (
                (is_past or is_denied) and valued[1:] and not (is_past and part is valued[-1])
            ):
                for phrase in part:
                    phrase.marks.add("instead_of")

    def _owner(self) -> Faction:
        position = self.position
        named = [
            phrase.owner
            for phrase in self.told
            if phrase.head != "base" and not (is_place(phrase) and phrase.head != "faction")
        ]
        named += ["me" for phrase in self.told if phrase.head == "me" and not self.thing.owner]
        factions = [
            owner for owner in dict.fromkeys(named) if owner not in ("", "its", "me", "enemy")
        ]
        if factions[1:] or ("me" in named and {*factions, *named} & {*position.automas, "enemy"}):
            raise self.said.left_over(*words_of(p for p in self.told if p.owner))
        sides = (
            position.automas
            if {"enemy", "its"} & {*named}
            else position.humans
            if "me" in named
            else []
        )
        if not factions and sides[1:]:
            raise Ambiguous(
                "scythe.whose",
                "Whose {thing}?",
                "Put {options} before it.",
                thing=things.FIELDS.get(self.thing.head, self.thing.head),
                options=tuple(sides),
            )
        return next(iter([*factions, *sides]), "")

    def only(self, *heads: str, places: bool = False) -> None:
        for phrase in self.told:
            if phrase.head not in (self.thing.head, *heads, *_TALK) and not (
                places and is_place(phrase)
            ):
                raise self.said.left_over(*phrase.words)

    def notation(self) -> str:
        head = self.thing.head
        is_denied = [
            p
            for p in self.told
            if p.has("not")
            and not p.has("instead_of")
            and (p.head in (*VERBS, "") and p.count is None)
        ]
        if is_denied and head in (*_COUNTED, *UNITS):  # that doesn't say what is so
            raise self.said.left_over(*words_of(is_denied))
        has_hex = any(phrase.hex for phrase in self.told)
        if head in _COUNTED or (head == "influence" and not has_hex):
            line = self._count()
        elif head in (*_SWITCHES, "ability_name"):
            self.only("", "yes", "ability_name", "locked")
            line = f"{'ability' if head == 'ability_name' else head} {self._is_so()}"
        elif head in UNITS:
            line = self._units()
        elif head in BUILDINGS:
            line = self._structures()
        else:
            return self._tokens()
        return f"{self.owner} {line}".strip()

    def _is_so(self) -> str:
        now = [phrase for phrase in self.told if not phrase.has("instead_of")]
        if not now:
            raise self.said.left_over(*words_of(self.told))
        denials = [p for p in now if p.has("not", "none") or p.count == 0]
        gone = [
            p
            for p in now
            if p.has("gone") or p.head == "locked" or any(w.has("gone") for w in p.words)
        ]
        taken = self.thing.head == "encounter" and any(
            p.head in ("take", "load", "use", "begin") for p in now
        )
        is_missing = any(word.has("missing") for word in words_of(now))
        if is_missing or ((gone or taken) and any(p.has("not") for p in denials)):
            raise self.said.left_over(*words_of(gone or denials or now))
        return "no" if denials or gone or taken else "yes"

    def _count(self) -> str:
        head = self.thing.head
        self.only("", *{"tracker": ("star", "cube"), "star": ("combat",)}.get(head, ()))
        thing = {
            "star": "combat_stars" if any(p.head == "combat" for p in self.told) else "stars"
        }.get(head, head)
        now = [p for p in self.told if not p.has("not", "instead_of") and p.link != "from"]
        counted = [
            p.count if p.count is not None else p.nth for p in now if p.count is not None or p.nth
        ]
        counted = counted or [0 for p in now if p.has("none")] or [1 for p in now if p.has("a")]
        if len({*counted}) != 1:
            raise things.misshapen(thing)
        value = counted[0] or 0
        signs = {1 for p in now if p.has("more", "other") or p.head in ("plus", "gain")}
        signs |= {
            -1
            for p in now
            if p.has("less")
            or p.head == "pay"
            or (
                p.words[0].has("dash")
                and p.words[0].typed == "-"
                and self.said.text[p.words[0].start + 1 :][:1].isdigit()
            )
        }
        signs |= {
            1 if p.has("further") else -1 for p in now if p.has("further") or p.head == "back"
        }
        if signs and any(p.link == "on" for p in now) and now[-1].head != "adverb":
            raise things.misshapen(thing)  # by so many in Russian, and up to so many in German
        if signs and not any(p.link == "to" for p in now):
            owner = things.owner(self.position, thing, self.owner or None, things.ANYONES)
            before = getattr(self.position.players[owner], things.FIELDS.get(thing, thing), None)
            if len(signs) > 1 or not isinstance(before, int):
                raise things.misshapen(thing)
            value = before + signs.pop() * value
        return f"{thing} {value}"

    def _described(self) -> list[Description]:
        told = [
            Phrase("hex_name", p.words, p.link, marks=p.marks, hex=p.head)
            if p.head in ("mat", "board")
            else p
            for p in self.told
        ]
        found = walks.descriptions(
            [p for p in told if p.head not in ("faction", "there")], self.places
        )
        return [each for each in found if each[1:] or each[0].head != "hex"]

    def _place(self, description: Description, likely: Sequence[Place] = ()) -> Place:
        for phrase in description:
            is_anothers = phrase.owner == "me" and self.owner in self.position.automas
            if phrase.link in ("via", "for") or phrase.head in WAYS or is_anothers:
                raise self.said.left_over(*phrase.words)
        fitting = self.places.fitting(description)
        if not fitting:
            raise walks.nothing_fits(self.said, description)
        found = self.places.board.in_order(sorted(fitting & {*likely} or fitting))
        return self.places.written(self.said.either(found))

    def _units(self) -> str:
        self.only("", "worker", "mat", "board", places=True)
        thing, unit = self.thing, self.thing.head
        player = self.position.players.get(self.places.faction)
        stands = (
            [
                *player.places(
                    "character" if unit == "character" else "mech" if unit == "mech" else "worker"
                )
            ]
            if player
            else []
        )
        riders = [p for p in self.told if p.head == "worker" and p.link == "with"]
        if unit != "worker" and any(
            p.head == "worker" and not is_place(p) and p not in riders for p in self.told
        ):
            raise self.said.left_over(*words_of(p for p in self.told if p.head == "worker"))
        named = self._described()
        old = [each for each in named if each[0].link == "from" or each[0].has("not", "instead_of")]
        new = [each for each in named if each not in old]
        is_directed = bool(old) or any(each[0].link == "to" for each in new)
        if thing.has("none") or (not named and any(p.has("none") for p in self.told)):
            if named or unit == "character":
                raise self.said.left_over(*thing.words)
            return f"{unit}s none"
        if unit != "character" and not is_directed and self._is_a_list(new, stands):
            listed = self._listing(new)
            is_told = any(phrase.head in VERBS or phrase.link for phrase in self.told)
            if is_told and len(listed) < len(stands) and not thing.has("all"):
                raise things.misshapen(unit)  # the others would leave the board
            return " ".join([f"{unit}s", *listed])
        if not old and new[1:]:
            old, new = new[:1], new[1:]
        if any(p.has("gone") for p in self.told) and not new[1:] and not (old and new):
            old, new = old or new, [[Phrase("hex_name", hex=MAT)]]
        is_added = thing.has("a", "new", "other") and not any(p.head == "go" for p in self.told)
        if not old and unit != "character" and is_added:
            old = [[Phrase("hex_name", hex=MAT)]]
        is_the_one = len(stands) == 1 and any(p.head in VERBS or p.link for p in self.told)
        if len(new) != 1 or old[1:] or not (unit == "character" or old or is_the_one):
            raise things.misshapen(unit)
        origin = self._place(old[0], stands) if old else next(iter(stands), MAT)
        to = self._place(new[0], sorted(self.places.one_step_from(origin)))
        if unit == "character":
            return f"character {to}"
        count = thing.amount or (stands.count(origin) if thing.has("plural") else 1)
        aboard = [f"+{p.amount or ('' if p.has('plural', 'all') else 1)}" for p in riders]
        return " ".join([*([str(count)] if count > 1 else []), unit, origin, to, *aboard])

    def _is_a_list(self, new: list[Description], stands: list[Place]) -> bool:
        """Where they all are, as against where one goes. A language may have one word for both."""
        thing = self.thing
        is_plain = not any(each[0].link for each in new) and not any(
            p.head in VERBS for p in self.told
        )
        if thing.amount is not None and not thing.has("both"):
            return sum(p.amount or 0 for p in self.told) == len(stands) and not thing.has("a")
        if thing.has("plural", "all", "both"):
            return True
        if not thing.has("singular or plural") or not is_plain:
            return False
        if len(new) != 2:
            return True
        may_move = bool(self.places.fitting(new[0]) & {*stands})
        return self.said.either((False, True)) if may_move else len(stands) <= 2

    def _listing(self, new: list[Description]) -> list[Place]:
        found, count = [], 1
        for phrase in self.told:
            count = 0 if phrase.has("none") or phrase.count == 0 else phrase.amount or count
            for each in new:
                if each[0].words == phrase.words:
                    found += [self._place(each)] * (
                        count
                        if not new[1:]
                        or self.thing.amount is None
                        or any(p.has("none") for p in self.told)
                        or not self._is_total()
                        else min(count, 1)
                    )
                    count = 1
        if count != 1 or not found:
            raise things.misshapen(f"{self.thing.head}s")
        return found

    def _is_total(self) -> bool:
        """Whether its number counts them all, as in "both mechs are on D1 and E2"."""
        return not any(phrase.amount for phrase in self.told if phrase is not self.thing)

    def _structures(self) -> str:
        self.only("", "yes", "build", *BUILDINGS, places=True)
        named = self._described()
        old = [
            self._place(e) for e in named if e[0].link == "from" or e[0].has("not", "instead_of")
        ]
        new = [e for e in named if e[0].link != "from" and not e[0].has("not", "instead_of")]
        kinds = [p for p in self.told if p.head in ev.STRUCTURES and not p.has("not", "instead_of")]
        whole = [
            p for p in self.told if p.head == "structure" and p.has("plural", "singular or plural")
        ]
        is_switched = self._is_so() == "no" or any(p.head == "yes" for p in self.told)
        if whole and not old and (whole[0].has("plural") or (not is_switched and new[1:])):
            told = [p.head if p.head in ev.STRUCTURES else p.hex for p in self.told]
            return " ".join(["structures", *filter(None, told)] if new else ["structures none"])
        if not old and len(new) == 2 and new[1][0].link in ("to", "on"):
            old, new = [self._place(new[0])], new[1:]
        if len(new) != 1 or kinds[1:] or old[1:]:
            raise things.misshapen("structure")
        hex = self._place(new[0])
        if not old and (not kinds or self._is_so() == "no"):
            return f"structure {hex} {self._is_so()}"
        built = dict(self.position.players[self.places.faction].structures)
        kind = kinds[0].head if kinds else built.get(old[0], "structure")
        if old and old[0] not in built:
            raise walks.nothing_fits(self.said, self.told)
        built = {at: k for at, k in built.items() if at not in old and (k != kind or not kinds)} | {
            hex: kind
        }
        return " ".join(
            ["structures", *(f"{k} {at}".removeprefix("structure ") for at, k in built.items())]
        )

    def _tokens(self) -> str:
        head = self.thing.head
        self.only("", "yes", *((*_STATES, *STOCKS) if head == "trap" else ()), places=True)
        lying = sorted(self.places.fitting([Phrase(head)]))
        named = self._described()
        hexes = [self._place(each, lying) for each in named]
        if head == "trap":
            states = [p.head for p in self.told if p.head in _STATES and not p.has("instead_of")]
            denied = [p for p in self.told if p.head in _STATES and p.has("not")]
            state = [s for s in states if s != "unknown" and s not in (p.head for p in denied)]
            if (
                len(hexes) != 1
                or state[1:]
                or (denied and not state)
                or (state and not denied and self._is_so() == "no")
            ):
                raise things.misshapen(head)
            if not state and self._is_so() == "no":
                return f"trap {hexes[0]} none"
            penalty = [p.head for p in self.told if p.head in (*STOCKS, "unknown")]
            known = self.position.traps.get(hexes[0])
            usual = "disarmed" if known and not known.armed else "armed"
            return " ".join(["trap", *hexes, *(state or [usual]), *penalty])
        is_plain = not any(p.head in (*VERBS, "yes", "adverb", "") or p.link for p in self.told)
        if (
            is_plain
            and (self.thing.has("plural") or head == "influence")
            and not self.thing.has("none")
        ):
            return " ".join([head if head == "influence" else f"{head}s", *hexes])
        if not hexes and self.thing.has("plural") and self._is_so() == "no":
            return f"{head}s none"
        if len(hexes) != 1:
            raise things.misshapen(head)
        return f"{head} {hexes[0]} {self._is_so()}"


def ruling(said: Utterance, position: Position, faction: Faction) -> str:
    """`position` is the one before the Automa's turn."""
    told = phrases(said, position)
    for phrase in told:
        phrase.owner = "" if phrase.owner in ("enemy", "its", faction) else phrase.owner
    told = [phrase for phrase in told if phrase.head not in ("faction", "me")]
    places = Places(position, faction)
    units = [
        p for p in told if p.head in UNITS and not is_place(p) and not p.has("not", "instead_of")
    ]
    for phrase in told:
        is_known = phrase.head in (*UNITS, *_TALK, "", "attack", "my_turn") or is_place(phrase)
        if not is_known or phrase.head in (*WAYS, *ACTIONS[:-2]) or (phrase.amount or 1) > 1:
            raise said.left_over(*phrase.words)
    parts: list[list[Phrase]] = [[]]
    for phrase in told:
        parts += (
            [[]]
            if phrase.head in BREAKS or (phrase.has("instead_of") and not is_place(phrase))
            else []
        )
        parts[-1].append(phrase)
    is_denied = [
        any(
            (p.has("not", "none", "instead_of") and not is_place(p)) or p.head == "stay"
            for p in part
        )
        for part in parts
    ]
    meant = [
        phrase
        for part, denied in zip(parts, is_denied, strict=True)
        if not denied
        for phrase in part
    ]
    named = [
        e
        for e in walks.descriptions(meant, places)
        if not e[0].has("not", "instead_of") and (e[1:] or e[0].head != "hex")
    ]
    if not named and any(is_denied) and not any(map(is_place, told)):
        return "none"
    units = [unit for unit in units if any(unit is phrase for phrase in meant)]
    origins = [each for each in named if each[0].link == "from"]
    goals = [each for each in named if each not in origins]
    if len(goals) == 2 and not origins:
        origins = [goals.pop(1 if goals[0][0].link == "to" and goals[1][0].link != "to" else 0)]
    if len(goals) != 1 or origins[1:] or len({unit.head for unit in units}) > 1:
        raise walks.no_place() if not goals else said.left_over(*words_of([*units[1:], *goals[-1]]))
    unit = units[0].head if units else ""
    stands = places.of_unit(unit)
    starts = places.fitting(origins[0]) if origins else set()
    starts = starts & stands or starts
    ends = places.fitting(goals[0])
    ends = {end for start in starts or stands for end in ends & places.touching(start)} or ends
    if not ends or (origins and not starts):
        raise walks.nothing_fits(said, goals[0] if not ends else origins[0])
    route = [said.either(places.board.in_order(each)) for each in (starts, ends) if each]
    return " ".join(filter(None, [unit, *route]))
