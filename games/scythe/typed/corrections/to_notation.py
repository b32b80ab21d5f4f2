"""From corrections as they are told to their notation."""

from gameai.events import scythe as ev
from gameai.events.refusal import Unreadable
from gameai.events.scythe import MAT, Position
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed.corrections import units
from gameai.games.scythe.typed.corrections.correction import (
    COUNTED,
    FIGURES,
    SWITCHES,
    THINGS,
    VERDICTS,
    Correction,
    denies_its_part,
    has_a_value,
    parts_of,
)
from gameai.games.scythe.typed.line import phrases
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import nothing_fits
from gameai.games.scythe.typed.roles import BUILDINGS, STOCKS, UNITS
from gameai.games.scythe.typed.senses import factions_known
from gameai.rules.table import BETWEEN_CORRECTIONS
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.roles import BREAKS, having, lacking, named, words_of
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance

_STATES = ("armed", "disarmed")
_NOUNS = (
    *VERDICTS, *FIGURES, *SWITCHES, *_STATES, "unknown", "locked", MAT, "board", "slot", "yes",
)  # fmt: skip


def notation(said: Utterance, position: Position) -> str:
    if listed := _of_words(said, position):
        return listed
    told = phrases(said, position, _NOUNS)
    if told.heads - {"it", "is"} == {"faction", "my_turn"}:
        return f"to_move {next(phrase.owner for phrase in told if phrase.owner)}"
    lines: list[str] = []
    owner, touched = "", dict[tuple[str, str], bool]()  # by thing, whether it was only moved
    for part in _one_for_each_thing(told):
        fix = Correction(said, position, part, owner)
        lines.append(_line(fix))
        owner, head = fix.owner, "structure" if fix.thing.head in BUILDINGS else fix.thing.head
        is_a_move = head in UNITS and f"{head}s" not in lines[-1]
        if (owner, head) in touched and not (is_a_move and touched[owner, head]):
            fix.said.refuse([fix.thing])  # one would undo the other
        touched[owner, head] = is_a_move
    return BETWEEN_CORRECTIONS.join(lines)


def _one_for_each_thing(told: list[Phrase]) -> list[Phrases]:
    """ "Togawa has 7 power and 3 coins" is two corrections."""
    first, *parts = parts_of(told)
    found = [first]
    for part in parts:
        pair = found[-1], part
        its, next_ones = (each.things(*THINGS).heads for each in pair)
        are_whole = all(has_a_value(each) and not each.has("app") for each in pair)
        are_two = its.isdisjoint(next_ones) or all(each.places[1:] for each in pair)
        if its and next_ones and are_whole and are_two:
            found.append(Phrases(part[1:]))
        else:
            found[-1] += part
    return found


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
    if not (topic := next(iter(having(words, *values)), None)):
        return ""
    thing, rest = topic.among(values), [word for word in words if word is not topic]
    wanted = (*values[thing], "none")
    found = having(rest, *wanted)
    if not found and thing in ("tile", "marker"):  # these are also a hex, and a token
        return ""
    owning = ("me", "my") if thing == "recruits" else ("enemy",)
    answers.check_all_read(said, rest, *wanted, *factions, *owning, "to", "card", "cards", "bonus")
    owners = named(lacking(rest, *wanted), factions)
    if thing == "level" and found[1:]:  # "the Automa's level is Autometta"
        found = lacking(found, "enemy")
    spelt = [str(word.number) if word.has("number") else word.among(wanted) for word in found]
    return " ".join([*owners, thing, *(RECRUITS.get(word, word) for word in spelt)])


def _line(fix: Correction) -> str:
    head = fix.thing.head
    if fix.thing.has("last"):
        fix.said.refuse([fix.thing])
    if head in UNITS[1:] and (moves := units.by_counts(fix)):
        return BETWEEN_CORRECTIONS.join(f"{fix.owner} {head} {move}".strip() for move in moves)
    if head in (*COUNTED, *UNITS):  # "it isn't on D1" doesn't say what is so
        fix.said.refuse(phrase for phrase in fix.now if denies_its_part(phrase))
    if head in COUNTED or (head == "influence" and not fix.told.having("hex_name")):
        line = _count(fix)
    elif head in SWITCHES:
        fix.allow("yes", "ability_name", "locked")
        line = f"{head.removesuffix('_name')} {fix.yes_or_no()}"
    elif head in UNITS:
        line = units.placed(fix)
    elif head in BUILDINGS:
        line = _structures(fix)
    else:
        return _trap(fix) if head == "trap" else _tokens(fix)
    return f"{fix.owner} {line}".strip()


def _count(fix: Correction) -> str:
    thing = fix.thing.head
    its_words = {"tracker": ("star", "cube"), "star": ("combat",)}.get(thing, ())
    fix.allow("missing", "surplus", *its_words)
    fix.said.refuse(p for p in fix.now if p.has("times", "both") or p.head == "take")
    if thing == "star":
        thing = "combat_stars" if fix.told.having("combat") else "stars"
    now = Phrases(p for p in fix.now if not p.is_denied and p.link != "from")
    counted = [p for p in now if p.nth or p.count is not None]
    if len(counted) == 2 and counted[1].link == "to" and not counted[0].link:  # "6 -> 4"
        fix.said.hear(counted.pop(0).words)
    counts = {p.nth or p.count or 0 for p in counted}
    counts = counts or ({0} if now.has("none") else {1} if now.has("a") else set())
    signs = _signs(fix, now) if counts != {0} else set()  # "keine Karten mehr"
    links = {phrase.link for phrase in now.owned_by("")}
    fix.said.hear(counted)
    # "На 2" is by so many, and "auf 2" up to so many. "На 2 больше" is clear.
    is_unclear = ("on" in links and now[-1].head != "adverb") or "at" in links or now.has("further")
    if len(counts) != 1 or len(signs) > 1 or (signs and is_unclear):
        raise things.misshapen(thing)
    if not signs or "to" in links or thing == "popularity":  # the rules refuse what is not tracked
        return f"{thing} {counts.pop()}"
    owner = things.owner(fix.position, thing, fix.owner or None)
    before = getattr(fix.position.players[owner], things.FIELDS.get(thing, thing)) or 0
    return f"{thing} {before + signs.pop() * counts.pop()}"


def _signs(fix: Correction, now: Phrases) -> set[int]:
    """1 if the number is said to be added, and -1 if it is taken away."""
    dashes = having(words_of(now), "dash")
    has_a_minus = any(fix.said.text[dash.end :][:1].isdigit() for dash in dashes)
    is_more = now.has("more", "further", "new") or bool(now.having("plus", "missing"))
    may_be_more = now.having("gain") or now.has("other")  # "it got 4 stars" may be all that it has
    if may_be_more and not is_more and not now.having("surplus"):
        is_more = fix.said.either((True, False))
    is_less = now.has("less", "gone") or now.having("pay", "back", "surplus") or has_a_minus
    return {sign for sign, is_said in ((1, is_more), (-1, is_less)) if is_said}


def _structures(fix: Correction) -> str:
    fix.allow("yes", "build", "missing", *BUILDINGS, places=True)
    told, (old, new) = fix.told, fix.old_and_new()
    is_there = fix.yes_or_no() == "yes"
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
        is_known = kinds[0] in fix.position.players[fix.places.faction].structures.values()
        old, kinds = (new, kinds[1:]) if is_known and not old else (old, kinds)
    is_unnamed = not kinds and told.having(*ev.STRUCTURES) and not old
    if len(new) != 1 or kinds[1:] or old[1:] or is_unnamed:
        raise things.misshapen("structure")
    hex = fix.place(new[0])
    if not old and not (kinds and is_there):
        return f"structure {hex} {fix.yes_or_no()}"
    built = dict(fix.position.players[fix.places.faction].structures)
    moved = [built.pop(fix.place(each), "") for each in old]
    if not all(moved):
        raise nothing_fits(fix.said, told)
    built = {site: kind for site, kind in built.items() if kind not in kinds}
    built[hex] = (kinds + moved)[0]
    listed = [f"{kind} {site}".removeprefix("structure ") for site, kind in built.items()]
    return " ".join(["structures", *listed])


def _hexes(fix: Correction) -> list[str]:
    lying, (old, new) = fix.places.fitting([Phrase(fix.thing.head)]), fix.old_and_new()
    return [fix.place(each, lying) for each in old + new]


def _tokens(fix: Correction) -> str:
    fix.allow("yes", places=True)
    head, hexes = fix.thing.head, _hexes(fix)
    is_plural, is_gone = fix.thing.has("plural") or head == "influence", fix.yes_or_no() == "no"
    if is_plural and is_gone and not hexes:
        return f"{head}s none"
    is_a_list = fix.told[0] is fix.thing and fix.told.has_only(head, "hex_name", *BREAKS)
    if is_plural and is_a_list and not is_gone and not fix.is_a_sentence():
        return " ".join([head if head == "influence" else f"{head}s", *hexes])
    if len(hexes) != 1:
        raise things.misshapen(head)
    return f"{head} {hexes[0]} {fix.yes_or_no()}"


def _trap(fix: Correction) -> str:
    fix.allow("yes", *_STATES, "unknown", *STOCKS, places=True)
    hexes, is_there = _hexes(fix), fix.yes_or_no() == "yes"
    states = [phrase.head for phrase in fix.now.having(*_STATES) if not phrase.is_denied]
    has_a_contrast = fix.told.having(*_STATES).has("not")
    is_unclear = not states if has_a_contrast else bool(states) and not is_there
    if len(hexes) != 1 or states[1:] or is_unclear:
        raise things.misshapen("trap")
    if not states and not is_there:
        return f"trap {hexes[0]} none"
    known = fix.position.traps.get(hexes[0])
    states = states or ["disarmed" if known and not known.armed else "armed"]
    penalty = [p.head for p in fix.now.having(*STOCKS, "unknown") if not p.is_denied]
    return " ".join(["trap", *hexes, *states, *penalty])
