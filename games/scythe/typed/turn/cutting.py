"""Cutting a line wherever a clause may end, with a sign or without one."""

from collections.abc import Iterator
from itertools import pairwise

from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed.phrases import Phrase
from gameai.games.scythe.typed.roles import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    ONE,
    PLACES,
    STOCKS,
    UNITS,
    VERBS,
)
from gameai.games.scythe.typed.turn.clause import ATTACKS, CARRYING, PLACED, Clause
from gameai.wording.typed.roles import BREAKS

_ENLISTING = ("enlist", "recruit")


def cut(phrases: list[Phrase]) -> Iterator[Clause]:
    _mark_names(phrases)
    part = Clause()
    for phrase, following in pairwise([*phrases, Phrase("stop")]):
        if _lists_goods(part, phrase, following):
            following.marks.add("listed")
        elif phrase.head in BREAKS and not part:
            part.after = "then" if part.after == "then" else phrase.head
        elif phrase.head in BREAKS:
            yield _with_roles_from_verbs(part)
            part = Clause(phrase.head)
        elif _begins_another(part, phrase, following):
            last = part[-1]
            may_be_a_reason = last.head in (*STOCKS, "combat") and last.amount is None
            is_spare = part.having(*GOODS)[1:] or not part.action or last.head == "combat"
            moved = [part.pop()] if phrase.head == "star" and may_be_a_reason and is_spare else []
            if part:
                yield _with_roles_from_verbs(part)
            part = Clause("", [*moved, phrase])
        else:
            part.append(phrase)
    if part:
        yield _with_roles_from_verbs(part)


def _mark_names(phrases: list[Phrase]) -> None:
    """In "the deploy recruit" and "upgrade from move to build" an action is only named."""
    told: set[str] = set()  # since the last break
    padded = [Phrase(), *phrases, Phrase("stop")]
    for before, phrase, after in zip(padded, phrases, padded[2:], strict=False):
        if phrase.head in BREAKS and phrase.head != "colon":
            told.clear()
        elif phrase.head in (*ACTIONS, "go") and _is_a_name(told, before, phrase, after):
            phrase.marks.add("name")
        else:
            told.add(phrase.head)


def _is_a_name(told: set[str], before: Phrase, verb: Phrase, after: Phrase) -> bool:
    if verb.link == "for" and ("star" in told or verb.has("plural")):
        return True
    if verb.head == "upgrade" and after.head == "star" and not after.has("a"):
        return True
    if verb.head == "upgrade" and "star" in told and before.head in ("star", ONE, "colon"):
        return True
    is_a_bonus = after.head == "adverb" and after.has("bonus", "ongoing")
    if verb.head in RECRUITS and (after.head == "recruit" or is_a_bonus):
        return verb.head != "enlist" or "enlist" in told
    if verb.head in RECRUITS and not told.isdisjoint(_ENLISTING):
        is_beside = before.head in (*_ENLISTING, "colon") and after.head in (*BREAKS, *_ENLISTING)
        return is_beside and (verb.head != "enlist" or "enlist" in told or bool(verb.link))
    has_an_object = after.head in (*UNITS, *BUILDINGS, *PLACES)
    return "upgrade" in told and verb.head != "upgrade" and not has_an_object


def _lists_goods(part: Clause, phrase: Phrase, following: Phrase) -> bool:
    """The "and" of "2 wood and 1 oil" parts no clauses."""
    if phrase.head not in ("and", "plus") or following.has("once", "ongoing", "not", "none"):
        return False
    last = part[-1] if part else Phrase()
    is_cargo = last.head == "worker" and (last.link == "with" or part.having(*CARRYING, "take"))
    return bool(last.head in GOODS or is_cargo) and following.head in GOODS


def _begins_another(part: Clause, phrase: Phrase, following: Phrase) -> bool:
    if phrase.head in ACTIONS and not phrase.has("name"):
        return _is_another_action(part, phrase, following)
    if phrase.is_place:
        return _is_another_origin(part, phrase, following)
    if phrase.head in ("flag", "trap") and phrase.link == "with" and part.is_whole_move:
        phrase.link = ""
    if phrase.link:
        return False
    if phrase.head in PLACED:
        return not part.having("leave") and _is_another_piece(part, phrase)
    if phrase.head == "go":
        is_drawing = bool(part) and part[-1].head == "cards"  # "Karte gezogen"
        return part.action not in ("", *ATTACKS) and not phrase.has("name") and not is_drawing
    is_one = phrase.head == ONE and (phrase.count or phrase.nth or phrase.has("other"))
    if is_one and following.link in ("to", "on", "from"):
        return part.is_whole_move  # "one to E6 one to D6"
    return phrase.head in UNITS and _is_another_unit(part, phrase, following)


def _is_another_action(part: Clause, verb: Phrase, following: Phrase) -> bool:
    head = verb.head
    if verb.has("instead_of"):
        return bool(part)
    if verb.link in ("with", "via") and part.things(*UNITS, *BUILDINGS) and not part.sets_out:
        return part.action not in ("", head)  # "a worker on E2 with Produce"
    if part.action == "enlist" and head in _ENLISTING:
        return False
    if part.action:
        return head != part.action or (bool(part.places) and not verb.link)
    if part.things(*BUILDINGS) and head == "produce" and not part.having(*VERBS):
        return verb.words[-1].has("short")  # "my mill produces"
    if part.things(*PLACED):
        if head == "deploy" and following.head in BREAKS and not verb.words[-1].has("short"):
            return bool(part.things("star"))  # "Flagge aufgestellt"
        return head != "rearm" and not (head == "build" and part.things(*BUILDINGS))
    if not part.is_whole_move:
        return False
    if head in ATTACKS:
        return part.places[-1].link == "to"
    # A verb may stand last, as in "Mech auf E2 einsetzen".
    its_object = {"deploy": "mech", "build": "mech", "produce": "worker"}.get(head)
    is_its = its_object and part.subjects.has_only(its_object, ONE)
    return not is_its or part.sets_out or following.head in (*PLACES, *BUILDINGS)


def _is_another_origin(part: Clause, place: Phrase, following: Phrase) -> bool:
    """As in "D1 to E2 E1 to F1"."""
    if len(part.places) < 2 or not all(each.hex for each in (*part.places[-2:], place, following)):
        return False
    return place.link in ("", "from") and {part.places[-1].link, following.link} <= {"to", "on", ""}


def _lacks_its_object(part: Clause) -> bool:
    return part.has_only(part.action, "me") and not part[-1].words[-1].has("short")


def _is_another_piece(part: Clause, piece: Phrase) -> bool:
    if piece.head == "star" and not part.action and not part.places:
        return bool(part.having("star"))
    if part.things(*PLACED):
        return True
    if part.action == "produce" and piece.head in BUILDINGS and _lacks_its_object(part):
        return False
    if part.action == "deploy" and not part.things("mech"):  # "stellt dort die Flagge auf"
        is_sited = bool(part.having("hex_name")) and not piece.has("a")
        return is_sited or part[0].words[-1].has("short")
    its_verb = "build" if piece.head in BUILDINGS else "rearm" if piece.head == "trap" else ""
    return part.action != its_verb if part.action else part.is_whole_move


def _is_another_unit(part: Clause, unit: Phrase, following: Phrase) -> bool:
    match part.action, unit.head:
        case ("attack" | "raid", _) | ("produce", "worker"):
            return False
        case "deploy", "mech":
            return bool(part.things("mech"))
        case "deploy" | "produce", _:  # but "выставляю героя" has it for its object
            return not _lacks_its_object(part)
        case "build", "mech" if not part.things(*BUILDINGS) and not part.places:
            return False
    if part.action or part.things(*PLACED):
        return following.head in PLACES and following.link in ("", "to", "from")
    if not part.is_whole_move or part.having(*CARRYING, "leave"):
        return False
    return bool(part.subjects) and part[-1].head != "take"  # "the mech takes a worker"


def _with_roles_from_verbs(part: Clause) -> Clause:
    """Some verbs do the work of a preposition."""
    verb = ""
    for phrase in part:
        verb = phrase.head if phrase.head in VERBS else verb
        carrying = ("carry", "bring") if phrase.link == "from" else ("carry", "load")
        is_a_carrier = phrase.head == "mech" and phrase.link and part.having(*carrying)
        is_used = phrase.link == "with" or (verb in ("take", "use") and not phrase.link)
        if is_a_carrier and not part.things("character"):
            phrase.link = "with"  # "load 2 workers onto the mech", "vom Mech getragen"
        elif phrase.head == "tunnel" and is_used:
            phrase.link = "via"
        elif phrase.link:
            continue
        elif verb == "leave" and phrase.head in (*PLACES, *BUILDINGS):
            phrase.link = "from"
        elif verb == "leave" and phrase.head in ("worker", ONE):
            phrase.link = "without"
        elif verb == "follow" and phrase.head in UNITS:
            phrase.link = "to"
        elif verb == "follow" and phrase.head == "it":  # "and joins them"
            phrase.head = "adverb"
    return part
