"""The short words on the terminal's board, on its picture of a card, and in its key."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from gameai.events.scythe import Faction, Position
from gameai.games.scythe.rules.cards import Scheme
from gameai.games.scythe.wording import names
from gameai.wording import Term, Text, say, say_as
from gameai.wording.commands import command

# Translators: at most six letters.
TERRAINS = {
    "farm": Term("terrain on the board", "farm"),
    "forest": Term("terrain on the board", "forest"),
    "lake": Term("terrain on the board", "lake"),
    "mountain": Term("terrain on the board", "mount."),
    "tundra": Term("terrain on the board", "tundra"),
    "village": Term("terrain on the board", "vill."),
    "factory": Term("terrain on the board", "FACT."),
}
# Translators: where a hex has no room for the word. Three or four letters.
_SHORT = {
    "character": Term("short, on the board: character", "char"),
    "mech": Term("short, on the board: mech", "mech"),
    "worker": Term("short, on the board: worker", "wkr"),
    "structure": Term("short, on the board: structure", "bldg"),
    "mill": Term("short, on the board: mill", "mill"),
    "mine": Term("short, on the board: mine", "mine"),
    "monument": Term("short, on the board: monument", "monu"),
    "armory": Term("short, on the board: armory", "armo"),
    "flag": Term("short, on the board: flag", "flag"),
    "trap": Term("short, on the board: trap", "trap"),
    "disarmed": Term("short, on the board: disarmed trap", "disar"),
    "encounter": Term("short, on the board: encounter token", "enc"),
    "influence": Term("short, on the board: Influence token", "infl"),
}
_LETTERS = {
    "character": Term("one small letter: character", "c"),
    "mech": Term("one small letter: mech", "m"),
    "worker": Term("one small letter: worker", "w"),
}
FACTIONS = {
    "albion": Term("one letter of its own: Albion", "A"),
    "nordic": Term("one letter of its own: Nordic", "N"),
    "rusviet": Term("one letter of its own: Rusviet", "R"),
    "togawa": Term("one letter of its own: Togawa", "T"),
    "crimea": Term("one letter of its own: Crimea", "C"),
    "saxony": Term("one letter of its own: Saxony", "S"),
    "polania": Term("one letter of its own: Polania", "P"),
    "vesna": Term("one letter of its own: Vesna", "V"),
    "fenris": Term("one letter of its own: Fenris", "F"),
}
LAID_BY = {"flag": "albion", "trap": "togawa", "disarmed": "togawa"}
YOUR_BASE = Term("on the board, in nine letters at most", "YOUR BASE")
KEY = {
    "to": Term("the board's key: where a move ended", "arrived"),
    "from": Term("the board's key: where a move began", "came from"),
    "river": Term("the board's key", "river"),
    "tunnel": Term("the board's key", "tunnel"),
    "encounter": Term("the board's key", "encounter"),
    "disarmed": Term("the board's key", "disarmed"),
    "influence": Term("the board's key", "Influence"),
}
_STOCKS = {"coin": "coins", "combat_card": "combat_cards"}
_MOVES = {
    "worker": Term("a move on a card", "worker"),
    "mech": Term("a move on a card", "mech"),
    "character": Term("a move on a card", "character"),
    "encounter_factory": Term("a move on a card", "encounter"),
    "attack_combat_unit": Term("a move on a card", "attack"),
    "attack_worker": Term("a move on a card: attack workers", "raid"),
}


def in_full(kind: str, count: int = 1) -> Text:
    if count > 1:
        return names.amount(kind, count)
    return names.piece("disarmed trap" if kind == "disarmed" else kind)


def spelling(kind: str, count: int, brevity: int) -> str:
    """Of some pieces on a hex: whole at 0, short at 1, and at 2 a letter, if they have one."""
    if not brevity or kind not in _SHORT:
        return KEY[kind]() if kind in KEY else in_full(kind, count)
    word = (_LETTERS if brevity > 1 and kind in _LETTERS else _SHORT)[kind]()
    return f"{count}{word}" if count > 1 else word


def key(spelt: Iterable[tuple[str, str]]) -> list[str]:
    """What short words stand for, unless that is plain. An empty one asks whose token it is."""
    forms, owned = defaultdict(list), []
    for kind, word in sorted(spelt):
        full = in_full(kind).lower()
        if not word:
            token = names.piece("flag" if kind == "flag" else "trap")
            whose = say("{name}'s {thing}", name=names.faction(LAID_BY[kind]), thing=token)
            owned.append(f"{token}={whose}")
        elif word.lower() != full and (
            len(word) < 4 or " " in full or not full.startswith(word.lower())
        ):
            forms[kind].append(word)
    explained = [f"{'/'.join(words)}={in_full(kind)}" for kind, words in forms.items()]
    return [*explained, *dict.fromkeys(owned)]


def card_rows(half: Scheme, brackets: Collection[Faction]) -> tuple[str, str]:
    """Its moves, like "attack 5 › worker", and its gains. Other factions' entries are left out."""
    moves = [
        f"{_MOVES[move.action]()} {move.min_power or ''}".rstrip()
        for move in half.moves
        if not move.faction or move.faction in brackets
    ]
    totals: dict[str, int] = {}
    for gain in half.gains:
        if not gain.faction or gain.faction in brackets:
            totals[gain.what] = totals.get(gain.what, 0) + gain.count
    gains = [names.amount(_STOCKS.get(what, what), count) for what, count in totals.items()]
    return " › ".join(moves), ", ".join(gains) or say_as("on a card", "no gain")


def owner(position: Position, faction: Faction) -> Text:
    return say_as("whose pieces", "You") if position.humans == [faction] else names.faction(faction)


def only_a_part() -> Text:
    return say("{map} shows all", map=command("map"))


def pieces(position: Position, faction: Faction) -> list[str]:
    """A faction's pieces by their hexes."""
    player = position.players[faction]
    parts = [
        f"{names.thing(kind)} {_each(places)}"
        for kind, places in (
            ("character", [player.character]),
            ("mechs", player.mechs),
            ("workers", player.workers),
            ("structures", sorted(player.structures)),
        )
        if places
    ]
    if player.stars:
        parts.append(f"{names.thing('stars')} {player.stars}")
    return [f"{owner(position, faction)}: {parts[0]}", *parts[1:]]


def _each(places: Iterable[str]) -> str:
    counts = Counter(map(names.home, places))
    return " ".join(place if count == 1 else f"{place}({count})" for place, count in counts.items())
