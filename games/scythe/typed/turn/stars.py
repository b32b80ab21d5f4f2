"""Clauses that place a star or end the game. A star that gameai places itself is passed over."""

from gameai.events.refusal import Impossible
from gameai.events.scythe import STRUCTURES
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.human import placings
from gameai.games.scythe.rules.human.orders import Recruit
from gameai.games.scythe.typed.phrases import Phrase
from gameai.games.scythe.typed.roles import BUILDINGS, ONE, VERBS
from gameai.games.scythe.typed.turn.clause import Clause
from gameai.games.scythe.typed.turn.entry import TurnEntry

# What a star may be said to be for: the reasons that the notation keeps, and those that it needn't.
_KEPT = {name: name for name in ("objective", "popularity", "power", "cards", "resources")}
_KEPT |= {"upgrade": "upgrades"}
_SEEN = {"mech": "mech", "deploy": "mech", "worker": "worker", "combat": "combat", "win": "combat"}
_SEEN |= {"structure": "structure", "build": "structure", "recruit": "recruit", "enlist": "recruit"}
_FULL = {"power": 16, "popularity": 18, "upgrade": 6}


def star(entry: TurnEntry, clause: Clause) -> None:
    entry.allow(clause, "star", ONE, "game", "it", *_KEPT, *_SEEN, *STRUCTURES)
    entry.allow_one(clause.things("star"))
    told = clause.having(*_KEPT, *_SEEN) or _achievements(entry)
    if not told and clause.having("it").linked("for"):
        told = entry.before.having(*_KEPT)  # "2 popularity, and a star for it"
    reason, *others = {(_KEPT | _SEEN)[phrase.head] for phrase in told} or {""}
    if others or clause.has("not", "none", "instead_of"):
        entry.said.refuse(told or clause)
    entry.said.track(told)
    entry.said.hear(told)
    is_given = reason or clause.having("put", "gain", "take", "achieve")
    if not is_given and not clause.things("star")[0].nth:  # "I already have a star"
        entry.said.refuse(clause.having("is", "was", "go"))
    if _is_earned_by_this_line(entry, reason):
        entry.said.pass_over(clause)
    elif reason not in _SEEN.values():
        entry.add_action(clause, "star", _nth(entry, clause), reason)
    elif reason == "recruit" or (reason != "combat" and not entry.position.mapped):
        entry.add("star", _nth(entry, clause))  # gameai may not have been told of those
    else:
        raise Impossible(
            "scythe.star_is_automatic",
            "gameai places that star itself, once it has seen it earned.",
            "Enter what earned it. {step} corrects the count.",
            step="fix_stars",
        )


def _nth(entry: TurnEntry, clause: Clause) -> int | None:
    star, numbers = clause.things("star")[0], [p for p in clause.having(ONE) if p.count or p.nth]
    entry.said.refuse(numbers[1:])
    if nth := star.nth or next((number.count or number.nth for number in numbers), None):
        return nth
    is_last = star.has("last") or (clause.having("game") and clause.having("end", "achieve"))
    return cards.MAX_STARS if is_last else None


def _achievements(entry: TurnEntry) -> list[Phrase]:
    """What the rest of the line says was completed."""
    found = []
    for clause in (each for each in entry.clauses if not each.things("star")):
        found += clause.having("combat") if clause.having("win", "gain") else []
        for phrase in clause.having(*_KEPT):
            figures = [each.count or each.nth for each in (phrase, *clause.having(ONE))]
            is_full = _FULL.get(phrase.head, -1) in figures or phrase.has("last", "all")
            if is_full or phrase.head == "objective" or clause.having("achieve"):
                found.append(phrase)
    return found


def offer(entry: TurnEntry) -> None:
    """ "I reach 16 power" earns a star, unless that was placed before."""
    if entry.line.things("star"):
        return
    for phrase in _achievements(entry):
        is_full = phrase.count in (None, _FULL.get(phrase.head))
        if phrase.head == "upgrade":  # any is "done"
            is_full = bool(phrase.count or phrase.nth or phrase.has("last", "all"))
        if phrase.head in _FULL and is_full and entry.said.either((True, False)):
            entry.said.track([phrase])
            entry.said.hear([phrase])
            entry.add("star", _KEPT[phrase.head])


def _is_earned_by_this_line(entry: TurnEntry, reason: str) -> bool:
    human, placed = entry.so_far.human, entry.placed
    enlists = any(isinstance(order, Recruit) for order in entry.so_far.orders)
    earned = {
        "mech": "mech" in placed and len(human.mechs) == cards.PIECES["mech"],
        "worker": "worker" in placed and len(human.workers) == cards.PIECES["worker"],
        "structure": bool(placed & {*BUILDINGS}) and len(human.structures) == cards.MAX_STRUCTURES,
        "recruit": enlists and not placings.recruits_left(human),
        "combat": entry.attacks and "raid" not in entry.parts,
    }
    if reason or not entry.is_in_sentences or not any(earned.values()):
        return earned.get(reason, False)
    return not entry.clauses[2:] or entry.said.either((True, False))


def objective(entry: TurnEntry, clause: Clause) -> None:
    """To complete one is to place its star, but not to draw one."""
    entry.allow(clause, "objective", "it")
    entry.allow_one(clause.having("objective"))
    if not clause.having("achieve", "done", "gain") or clause.has("new"):
        entry.said.refuse(clause)
    if not entry.line.things("star"):
        entry.add("star objective")


def end(entry: TurnEntry, clause: Clause) -> None:
    """The notation's word ends the game. Another, after a sentence, may end only the turn."""
    entry.allow(clause, "end", "game", "it")
    is_due = entry.so_far.human.stars == cards.MAX_STARS - 1
    stars = [part for part in entry.parts if part.startswith("star")]
    if any(is_due or part.startswith(f"star {cards.MAX_STARS}") for part in stars):
        return
    typed = entry.said.quote(clause).lower()
    others = [phrase for phrase in entry.line if phrase not in clause]
    is_terse = not any(phrase.link or phrase.head in VERBS for phrase in others)
    is_bare = clause.has_only("end") and (typed in ("end", "game over") or is_terse)
    is_whole = entry.said.text.lower().rstrip(".!").rpartition(",")[2].strip() == typed
    is_plain = is_bare and (is_whole or (is_terse and others))
    if clause.having("game") or is_plain or is_due or entry.said.either((True, False)):
        entry.add("end")
    else:
        entry.said.pass_over(clause)
