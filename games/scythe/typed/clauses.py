"""A turn's phrases in clauses, each of which tells one thing.

A line is first cut wherever a clause may end. Parts that need each other are then joined again, as
in "my mech picks up two workers and goes east".
"""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct, field

from gameai.games.scythe.typed.phrases import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    PLACES,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
    Phrase,
)
from gameai.games.scythe.typed.places import STANDING, Places
from gameai.wording.typed.utterance import BREAKS, Utterance

PLACE_LINKS = ("to", "from", "at", "on", "via", "near", "where")
CARRYING = ("carry", "bring", "load", "drop")
RECRUITS = ("upgrade", "deploy", "build", "enlist")  # the actions that they are named after

ATTACKS = ("attack", "raid")
PLACED = (*BUILDINGS, *TOKENS, "star")
_WHO = (*UNITS, "unit", "it", "")  # "" is "one", or "the other"


def is_place(phrase: Phrase) -> bool:
    if phrase.head in (*STANDING, "it"):
        return phrase.link in PLACE_LINKS
    return phrase.head in PLACES


def is_subject(phrase: Phrase) -> bool:
    is_nobody = not phrase.head and phrase.has("not", "none")
    return phrase.head in _WHO and phrase.link in ("", "of") and not is_nobody


class Clause(Struct):
    after: str = ""  # the break before it
    phrases: list[Phrase] = field(default_factory=list)

    def having(self, *heads: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.head in heads]

    def things(self, *heads: str) -> list[Phrase]:
        """Those that it tells of, and not those that only name a place."""
        return [phrase for phrase in self.having(*heads) if not is_place(phrase)]

    def has(self, *marks: str) -> bool:
        return any(phrase.has(*marks) for phrase in self.phrases)

    @property
    def action(self) -> str:
        verbs = [phrase.head for phrase in self.having(*ACTIONS) if not phrase.has("name")]
        if verbs[:1] == ["build"] and self.things("mech") and not self.things(*BUILDINGS):
            return "deploy"
        if not verbs and self.having("combat") and not self.having("star"):
            return "attack"
        return {"recruit": "enlist"}.get(verbs[0], verbs[0]) if verbs else ""

    @property
    def parts(self) -> list["Clause"]:
        """Those that were joined to make it."""
        found = [Clause()]
        for phrase in self.phrases:
            found += [Clause()] if any(mark.startswith("after ") for mark in phrase.marks) else []
            found[-1].phrases.append(phrase)
        return found

    @property
    def places(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if is_place(phrase)]

    @property
    def subjects(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if is_subject(phrase)]

    @property
    def goes_somewhere(self) -> bool:
        loose = ("", "to", "for", "at", "on")
        return any(phrase.link in loose and phrase.head != "hex" for phrase in self.places)

    @property
    def is_move(self) -> bool:
        """Or the beginning of one."""
        if self.action not in ("", "attack", "raid") or self.things(*PLACED, "objective"):
            return False
        is_carried = self.having("go", *CARRYING) and (
            self.places or not self.having("cards", "coins", "power", "popularity")
        )
        about_goods = self.having(*GOODS) and not is_carried and not self.having(*UNITS)
        return not about_goods and bool(self.places or self.having(*_WHO, "go", *CARRYING))

    @property
    def is_whole_move(self) -> bool:
        return self.is_move and self.goes_somewhere and bool(self.subjects or self.having("go"))

    @property
    def sets_out(self) -> bool:
        """Whether its words can only be of a unit that moves, and not of one that is placed."""
        return bool(self.having("go", *WAYS)) or any(place.link == "from" for place in self.places)


def clauses(said: Utterance, phrases: list[Phrase], places: Places) -> list[Clause]:
    _mark_names(phrases)
    parts = list(_cut(phrases))
    found: list[Clause] = []
    for index, part in enumerate(parts):
        _turn_roles(part)
        following = parts[index + 1] if parts[index + 1 :] else Clause()
        if found and _belong_together(said, places, found[-1], part, following):
            part.phrases[0].marks.add(f"after {part.after}")
            found[-1].phrases += part.phrases
        else:
            found.append(part)
    for first, second in pairwise(found):
        _share_a_heading(first, second)
    return found


def _share_a_heading(first: Clause, second: Clause) -> None:
    """In "workers: C4 to D3, B3 to B2" each pair of places is one worker's."""
    units = first.subjects
    if len(units) != 1 or not first.is_move or not second.is_move or second.subjects:
        return
    unit, has_colon = units[0], first.has("after colon")
    is_heading = unit.has("plural", "heading") and unit.amount is None
    if (
        second.places[1:]
        and first.places[1:]
        and (is_heading or (has_colon and unit.head in UNITS))
    ):
        unit.count, unit.marks = None, unit.marks - {"both"} | {"heading"}
        unit.marks -= {"plural"} if has_colon else set()
        second.phrases.insert(0, Phrase(unit.head, unit.words, marks=set(unit.marks)))


def _mark_names(phrases: list[Phrase]) -> None:
    """In "the deploy recruit" and "upgrade from move to build" an action is only named."""
    padded = [Phrase(), *phrases, Phrase("stop")]
    named: set[str] = set()
    for before, phrase, after in zip(padded, phrases, padded[2:], strict=False):
        if phrase.head in BREAKS and phrase.head != "colon":
            named.clear()
        named |= {"star"} & {phrase.head}
        if phrase.head not in (*ACTIONS, "go"):
            continue
        enlisting = named & {"enlist", "recruit"}
        if phrase.head in RECRUITS and (after.head == "recruit" or after.has("bonus", "ongoing")):
            is_name = phrase.head != "enlist" or bool(enlisting)
        elif phrase.head in RECRUITS and enlisting:
            is_beside = before.head in ("enlist", "recruit", "colon") and after.head in (
                *BREAKS,
                "enlist",
                "recruit",
            )
            is_name = is_beside and (
                phrase.head != "enlist" or "enlist" in named or phrase.link != ""
            )
        else:
            has_object = after.head in (*UNITS, *BUILDINGS, *PLACES)
            is_name = "upgrade" in named and phrase.head != "upgrade" and not has_object
        is_name = is_name or (
            after.head == "star" and phrase.head == "upgrade" and not after.has("a")
        )
        is_name = is_name or (
            "star" in named
            and (
                phrase.link == "for"
                or (phrase.head == "upgrade" and before.head in ("star", "", "colon"))
            )
        )
        if is_name or (phrase.link == "for" and phrase.has("plural")):
            phrase.marks.add("name")
        else:
            named.add(phrase.head)


def _cut(phrases: list[Phrase]) -> Iterator[Clause]:
    part = Clause()
    for index, phrase in enumerate(phrases):
        following = phrases[index + 1] if phrases[index + 1 :] else Phrase("stop")
        lists_goods = part.phrases and part.phrases[-1].head in GOODS and following.head in GOODS
        if (
            phrase.head in ("and", "plus")
            and lists_goods
            and not following.has("once", "ongoing", "not", "none")
        ):
            following.marks.add("listed")
        elif phrase.head in BREAKS and not part.phrases:
            part.after = "then" if "then" in (part.after, phrase.head) else phrase.head
        elif phrase.head in BREAKS:
            yield part
            part = Clause(phrase.head)
        elif _begins_another(part, phrase, following):
            yield part
            part = Clause("", [phrase])
        else:
            part.phrases.append(phrase)
    if part.phrases:
        yield part


def _begins_another(part: Clause, phrase: Phrase, following: Phrase) -> bool:
    """Where no sign or word parts two clauses."""
    if phrase.head in ACTIONS and not phrase.has("name"):
        return _is_another_action(part, phrase, following)
    if is_place(phrase):
        return _is_another_origin(part, phrase, following)
    if phrase.link:
        return False
    if phrase.head in PLACED:
        return _is_another_piece(part, phrase)
    if phrase.head == "go":
        return part.action not in ("", *ATTACKS) and not phrase.has("name")
    return phrase.head in UNITS and _is_another_unit(part, phrase, following)


def _is_another_action(part: Clause, verb: Phrase, following: Phrase) -> bool:
    head = verb.head
    if verb.has("instead_of"):
        return bool(part.phrases)
    if verb.link in ("with", "via") and part.things(*UNITS, *BUILDINGS) and not part.sets_out:
        return bool(part.action) and head != part.action  # "a mill on D1 with Build"
    if part.action == "enlist" and head in ("enlist", "recruit"):
        return False
    if part.action:
        return head != part.action or (bool(part.places) and not verb.link)
    if part.things(*PLACED):
        return head != "rearm" and not (head == "build" and part.things(*BUILDINGS))
    if not part.is_whole_move:
        return False
    if head in ATTACKS:
        return part.places[-1].link == "to"
    # A verb may stand last, as in "Mech auf E2 einsetzen".
    its_object = {"deploy": "mech", "build": "mech", "produce": "worker"}.get(head)
    is_its = its_object and {each.head for each in part.subjects} <= {its_object, ""}
    return not is_its or part.sets_out or following.head in (*PLACES, *BUILDINGS)


def _is_another_origin(part: Clause, place: Phrase, following: Phrase) -> bool:
    """As in "D1 to E2 E1 to F1"."""
    if len(part.places) < 2 or not all(each.hex for each in (*part.places[-2:], place, following)):
        return False
    return place.link in ("", "from") and {part.places[-1].link, following.link} <= {"to", "on", ""}


def _is_another_piece(part: Clause, piece: Phrase) -> bool:
    if piece.head == "star" and not part.action and not part.places:
        return bool(part.having("star"))
    if part.things(*PLACED):
        return True
    its_verb = "build" if piece.head in BUILDINGS else "rearm" if piece.head == "trap" else ""
    return part.action != its_verb if part.action else part.is_whole_move


def _is_another_unit(part: Clause, unit: Phrase, following: Phrase) -> bool:
    match part.action, unit.head:
        case ("attack" | "raid", _) | ("produce", "worker"):
            return False
        case "deploy", "mech":
            return bool(part.things("mech"))
        case "deploy" | "produce", _:
            return True
        case "build", "mech" if not part.things(*BUILDINGS) and not part.places:
            return False
    if part.action or part.things(*PLACED):
        return following.head in PLACES and following.link in ("", "to", "from")
    is_object = part.phrases and part.phrases[-1].head == "take"  # "the mech on D1 takes a worker"
    return (
        part.is_whole_move
        and bool(part.subjects)
        and not (is_object or part.having(*CARRYING, "leave"))
    )


def _turn_roles(part: Clause) -> None:
    """Some verbs decide the role of what follows them."""
    verb = ""
    for phrase in part.phrases:
        verb = phrase.head if phrase.head in VERBS else verb
        if verb == "leave" and not phrase.link and phrase.head in PLACES:
            phrase.link = "from"
        elif verb == "leave" and not phrase.link and phrase.head in ("worker", ""):
            phrase.link = "without"
        elif verb == "follow" and not phrase.link and phrase.head in UNITS:
            phrase.link = "to"
        elif verb == "follow" and phrase.head == "it" and not phrase.link:
            phrase.head = "adverb"  # "and joins them"
        elif part.having("load", "carry") and phrase.head == "mech" and phrase.link != "from":
            phrase.link = "with" if phrase.link else ""  # "load 2 workers onto the mech"


def _belong_together(
    said: Utterance, places: Places, first: Clause, second: Clause, third: Clause
) -> bool:
    is_only_goods = not second.action and not second.is_move and not second.things(*PLACED)
    is_only_places = bool(second.places) and all(
        is_place(phrase) or phrase.head in ("is", "was", "adverb") for phrase in second.phrases
    )
    if (
        first.action
        and first.action == second.action
        and not first.places
        and not first.having(*UNITS, *BUILDINGS, *GOODS)
        and second.phrases[1:]
    ):
        return True  # "Produce: I produced 2 wood"
    if first.action in ("enlist", "produce") and is_only_goods:
        is_bare = not first.having(*GOODS, *UNITS)
        return (second.after != "stop" or is_bare) and not second.having(
            "objective", "done", "end", "achieve"
        )
    if first.action == "produce" and not second.action and second.things("worker"):
        return _is_produced(said, places, first, second)
    if first.is_move and not first.action and second.action == "produce":
        return second.after in ("and", "plus", "comma") and _ends_in_its_verb(first, second)
    if (first.action and first.action not in ("attack", "raid")) or first.things(*PLACED):
        return _completes(first, second, is_only_places=is_only_places)
    if not first.is_move and not first.action:  # "ich stelle dann einen Mech auf E2"
        return second.after == "then" and all(
            p.head in ("me", *VERBS) and p.head != "end" for p in first.phrases
        )
    if _lacks_a_place(said, places, first, second):
        return second.is_move or (second.action in ("attack", "raid"))
    if second.action or not second.is_move:
        return False
    if _lists_another_unit(first, second):
        for phrase in second.subjects:
            phrase.link = first.things(*UNITS)[-1].link
        return True
    if is_only_places:
        return _adds_to_the_place(places, first, second)
    return _adds_passengers(first, second, third)


def _is_produced(said: Utterance, places: Places, first: Clause, second: Clause) -> bool:
    """As in "produce 2 wood and a worker on E2", where the worker does not move."""
    goes = second.having("go", *CARRYING, *WAYS) or any(p.link == "from" for p in second.places)
    if goes or second.subjects[1:] or second.things("worker")[0].has("short"):
        return False
    sites = places.fitting(second.places)
    if "village" not in map(places.board.terrain.get, sites):
        return second.after == "and" and second.having("gain") != []
    is_counted = second.things("worker")[0].amount is not None
    is_announced = (
        is_counted and not first.phrases[1:] and first.after != "and"
    )  # "produce. 2 workers on E2"
    if (
        not second.places
        or second.having("gain")
        or second.has("new")
        or (is_announced and second.places[0].link in ("at", "on"))
    ):
        return True
    is_listed = second.after in ("and", "plus", "colon") or (
        is_counted and bool(first.having(*GOODS))
    )
    return (is_listed and second.places[0].link != "to") or said.either((True, False))


def _ends_in_its_verb(first: Clause, second: Clause) -> bool:
    """As in "2 Arbeiter auf E2 und 1 Holz produziert"."""
    workers = first.things("worker")
    stays = not first.having("go", *WAYS) and all(
        p.link not in ("to", "from") for p in first.places
    )
    if (
        all(is_place(phrase) and not phrase.link for phrase in first.phrases)
        and not first.places[1:]
    ):
        return second.after == "and" and is_place(second.phrases[0])  # "farm and forest produce"
    is_last = second.phrases[-1].head == "produce" and bool(second.having(*GOODS))
    return is_last and stays and bool(workers) and workers[0].amount is not None


def _completes(first: Clause, second: Clause, *, is_only_places: bool) -> bool:
    """As in "build: mill, on D1" and "star: objective"."""
    is_cut_short = (
        not first.things(*BUILDINGS, *UNITS)
        and not first.places
        and bool(second.things(*BUILDINGS) or second.has("a"))
    )
    if second.action or second.after == "stop" or (second.after == "then" and not is_cut_short):
        return False
    if is_only_places:
        is_site = second.places[0].link in ("", "at", "on", "where") and not second.having(*WAYS)
        hexes = len(first.having("hex_name")), len(second.having("hex_name"))
        is_listed = first.action in ("produce", "trade") and second.after == "and"
        return is_site and (
            sum(hexes) < 2 or is_listed or first.has("not") or second.has("not", "instead_of")
        )
    if first.things("star"):
        return second.after in ("colon", "comma") and all(
            phrase.head in (*GOODS, "objective", "achieve") for phrase in second.phrases
        )
    if first.action == "upgrade":
        return all(phrase.has("name") or phrase.head == "cube" for phrase in second.phrases)
    if first.action == "enlist":
        return all(phrase.has("name") for phrase in second.phrases)
    wanted = {"build": BUILDINGS, "deploy": ("mech",)}.get(first.action, ())
    is_bare = not first.things(*wanted) and not first.places
    goes = second.having("go") or any(p.link in ("to", "from") for p in second.places)
    return (
        is_bare
        and bool(second.things(*wanted))
        and not goes
        and second.after != "and"
        and (second.after == "colon" or first.action == "build" or second.has("new", "a"))
    )


def _lacks_a_place(said: Utterance, places: Places, first: Clause, second: Clause) -> bool:
    """Whether it only begins a move. "The worker on D1" may say where one is, or where it goes."""
    if first.having("stay", "follow", "back", "gain") or first.has("too", "new"):
        return False
    if any(map(places.is_enemys, first.phrases)) or (second.after == "stop" and first.action):
        return False
    if not first.goes_somewhere:
        return not first.action or (second.after == "colon" and not second.action)
    where = first.places
    if first.action or not first.subjects or first.having("put", *WAYS) or second.has("further"):
        return False
    if any(phrase.link in ("to", "for") for phrase in where) or (where[0].link == "" and where[1:]):
        return False
    stands = places.of_unit(first.subjects[0].head)
    if not all(places.fitting([phrase]) & stands for phrase in where):
        return False
    if not [phrase for phrase in second.subjects if phrase.head in UNITS]:
        return second.after != "then" or where[0].link == "at"
    if second.after == "plus" and first.things("mech") and second.things("worker"):
        return True
    shares_a_verb = second.having("go") and second.places[1:] and not first.having("go")
    is_open = second.after == "and" and (where[0].link == "at" or shares_a_verb)
    return bool(is_open) and said.either((True, False))


def _lists_another_unit(first: Clause, second: Clause) -> bool:
    """As in "attack E5 with my character and a mech", where the units come last."""
    last = [phrase for phrase in first.phrases if phrase.link != "from"][-1:]
    comes_last = any(
        phrase.head in ("character", "mech") and not is_place(phrase) for phrase in last
    )
    is_listed = (
        second.after in ("and", "plus") and not second.having(*VERBS) and not second.has("too")
    )
    return (
        comes_last
        and is_listed
        and bool(second.subjects)
        and all(p.link in ("from", "at") for p in second.places)
    )


def _adds_to_the_place(places: Places, first: Clause, second: Clause) -> bool:
    """As in "to E2, the village", "to E2, not E1" and "two workers to E2 and E1"."""
    more = second.places
    if second.has("not", "instead_of") or first.has("not"):
        return True
    if all(phrase.link in ("from", "via", "near", "where") for phrase in more):
        return True
    if second.after in ("stop", "then") or not first.places:
        return False
    is_several = any(p.has("plural", "each", "both") or (p.count or 0) > 1 for p in first.phrases)
    if second.after == "and":
        return is_several and not more[1:] and not second.having(*WAYS)
    if first.having(*WAYS) and not first.having("hex_name") and more[0].link == "to":
        return not second.having(*WAYS)
    return not second.having(*WAYS) and bool(places.fitting([first.places[-1], *more]))


def _adds_passengers(first: Clause, second: Clause, third: Clause) -> bool:
    """As in "mech to E2, taking two workers along". What is picked up there rides on from there."""
    if second.having("follow"):
        return False
    is_going_on = third.is_move and not third.things(*UNITS)
    if first.things("mech") and second.having("carry") and not second.places and not is_going_on:
        second.phrases[:] = [p for p in second.phrases if p.head != "mech" or p.has("other")]
    only_workers = bool(first.things("mech", "it") or not first.subjects) and all(
        phrase.head in ("worker", "it", "") for phrase in second.things(*_WHO)
    )
    goes_elsewhere = any(place.head != "there" and place.link != "from" for place in second.places)
    if goes_elsewhere or not only_workers:
        return False
    if second.having("load", "drop", "stay"):
        return bool(second.having("load")) and not is_going_on and not second.having("there")
    is_cargo = (
        second.after == "and" and first.phrases[-1].head in GOODS and bool(first.things("mech"))
    )
    if second.after == "plus" or is_cargo or second.having("carry", "bring"):
        for phrase in second.things("worker", ""):
            phrase.link = phrase.link or "with"
        second.phrases[:] = [p for p in second.phrases if p.head not in ("it", "there")]
    return bool(second.phrases) and not second.subjects and not second.having("go")
