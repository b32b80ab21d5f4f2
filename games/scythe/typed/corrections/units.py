"""Corrections of where units stand: a move, a whole list, or how many are where."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from gameai.events.scythe import MAT, Place
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.typed.corrections.correction import (
    VERDICTS,
    Correction,
    has_a_value,
    parts_of,
)
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Description, at
from gameai.games.scythe.typed.roles import ONE
from gameai.wording.typed.roles import has


def placed(fix: Correction) -> str:
    fix.allow("worker", MAT, "board", places=True)
    told, thing, unit = fix.told, fix.thing, fix.thing.head
    fix.said.refuse(p for p in told.things("worker") if unit != "worker" and p.link != "with")
    old, new = fix.old_and_new()
    stands = fix.places.stands(unit)
    if thing.has("none") or (told.has("none") and not old + new):
        if old + new or unit == "character":
            fix.said.refuse([thing])
        return f"{unit}s none"
    is_a_move = unit == "character" or old or told.places.linked("to")
    if not is_a_move and _is_a_list(fix, new, stands):
        return " ".join([f"{unit}s", *_listing(fix, new, stands)])
    old, new = _from_and_to(fix, old, new, stands)
    origin = fix.place(old[0], stands) if old else next(iter(stands), MAT)
    to = fix.place(new[0], fix.places.one_step_from(origin))
    if unit == "character":
        return f"character {to}"
    its_own = (p for part in parts_of(told) if part.places or thing in part for p in part)
    amounts = Phrases(p for p in its_own if p.link != "with" and not p.is_place).amounts
    if amounts[1:]:
        fix.said.refuse(told.having(ONE))
    count = amounts[0] if amounts else stands.count(origin) if thing.has("plural") else 1
    riders = told.things("worker").linked("with")
    aboard = [f"+{p.amount or ('' if p.has('plural', 'all') else 1)}" for p in riders]
    return " ".join([*([str(count)] if count > 1 else []), unit, origin, to, *aboard])


def _from_and_to(
    fix: Correction, old: list[Description], new: list[Description], stands: Sequence[Place]
) -> tuple[list[Description], list[Description]]:
    """One that is gone goes to the mat, and one that was forgotten comes from there."""
    told, unit = fix.told, fix.thing.head
    if not old and new[1:]:
        old, new = new[:1], new[1:]
    if told.has("gone") and len(old + new) == 1:
        old, new = old + new, [at(MAT)]
    if not old and fix.thing.has("new", "other") and not told.having("go"):
        old = [] if unit == "character" else [at(MAT)]
    is_the_only = unit == "character" or (len(stands) == 1 and fix.is_a_sentence())
    if len(new) != 1 or old[1:] or not (old or is_the_only):
        raise things.misshapen(unit)
    return old, new


def _is_a_list(fix: Correction, new: list[Description], stands: Sequence[Place]) -> bool:
    """Where they all are, as against where one goes. A language may have one word for both."""
    thing = fix.thing
    if fix.told.has("gone", "less"):
        return False
    if thing.amount is not None and not thing.has("both"):
        is_whole = new[1:] or thing.has("all") or not fix.is_a_sentence()
        return sum(fix.told.amounts) == len(stands) and not thing.has("a") and bool(is_whole)
    if thing.has("plural", "all", "both"):
        return True
    if not thing.has("singular or plural") or fix.is_a_sentence():
        return False
    if len(new) == 2 and fix.places.fitting(new[0]) & {*stands}:
        return fix.said.either((False, True))
    return len(new) != 2 or len(stands) <= 2


def _listing(fix: Correction, new: list[Description], stands: Sequence[Place]) -> list[str]:
    """A number before a place counts those on it, unless it is the only one and counts all."""
    counts = [p for p in fix.told if p.amount is not None or p.has("none")]
    is_a_total = counts == [fix.thing] and bool(new[1:])
    fix.said.hear(counts)
    found, count = [], 1
    for phrase in fix.told:
        if phrase in counts and not is_a_total:
            count = 0 if phrase.has("none") else phrase.amount or 0
        for place in (each for each in new if each[0] is phrase):
            found += [fix.place(place)] * min(count, len(stands) + 9)
            count = 1
    drops_some = len(found) < len(stands) and fix.is_a_sentence() and not fix.thing.has("all")
    if count != 1 or not found or drops_some:
        raise things.misshapen(f"{fix.thing.head}s")
    return found


def by_counts(fix: Correction) -> list[str]:
    """The moves that make it so, if it says how many stand where: "none on D1, 3 on E2"."""
    told, stands = fix.told, fix.places.stands(fix.thing.head)
    parts = parts_of(_without_a_heading(told))
    sited = [part for part in parts if part.places.lacking("hex")]
    if told.having("go", "should", "wrong", "put", MAT) or told.has("app", "gone"):
        return []
    if not any(map(_counts, sited)) or (told.having("was") and not sited[0].having("was")):
        return []
    changes = Counter[Place]()
    for part in sited:
        place, *others = fix.places.descriptions(part)
        if others or place[0].link not in ("", "at", "on") or place[0].is_denied:
            return []
        hex = fix.place(place, stands)
        changes[hex] += _change(fix, part, stands.count(hex), len(stands))
        if part.has("all"):
            changes.subtract(stand for stand in stands if stand != hex)
    gone, come = [*(-changes).elements()], [*changes.elements()]
    is_a_change = _sign(sited[0]) or sited[0].has("none", "not")
    is_one_fewer = len(gone) == 1 and not come and not sited[1:]
    is_of_the_mat = is_one_fewer or (is_a_change and len({*gone, *come}) == 1)
    if len(come) == 1 and not gone and not is_of_the_mat and _counts(sited[0]):
        gone = [fix.said.either([MAT, *dict.fromkeys(at for at in stands if at not in come)])]
    if not (gone or come) or (len(gone) != len(come) and not is_of_the_mat):
        return []
    fix.allow(*VERDICTS, "yes", places=True)
    fix.said.refuse(p for part in parts if part not in sited for p in part if p.count)
    fix.said.hear(p for part in sited for p in part)
    return [f"{origin} {to}" for origin, to in zip_longest(gone, come, fillvalue=MAT)]


def _without_a_heading(told: list[Phrase]) -> list[Phrase]:
    """As in "my workers: there are two on D6"."""
    start = next((n + 1 for n, phrase in enumerate(told) if phrase.head == "colon"), 0)
    rest = told if has_a_value(told[:start]) else told[start:]
    return [phrase for phrase in rest if phrase.head != "there"]


def _counts(part: Phrases) -> bool:
    return bool(part.amounts or part.has("none", "not", "all") or _sign(part))


def _sign(part: Phrases) -> int:
    is_more = part.has("more") or bool(part.having("missing", "gain"))
    return is_more - (part.has("less") or bool(part.having("surplus")))


def _change(fix: Correction, part: Phrases, there: int, in_all: int) -> int:
    """In the number of those on its hex."""
    amount, is_none = next(iter(part.amounts), None), part.has("none", "not")
    if part.amounts[1:] or (is_none and (part.has("all", "new", "other") or (amount or 0) > 1)):
        raise things.misshapen(fix.thing.head)
    if is_none or part.has("all"):
        return -there if is_none else in_all - there
    is_only = has(fix.said.beside(part.places[0].words[-1]), "only")
    if amount is None and there and is_only:
        return 0  # "only the one on the base"
    if _sign(part) or part.has("other") or amount is None:
        return (amount or 1) * (_sign(part) or 1)
    return amount - there
