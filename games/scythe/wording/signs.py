"""The short words on the terminal's board, on its picture of a card, and in its key."""

from collections import Counter
from collections.abc import Iterable

from gameai.events.scythe import Faction, Position
from gameai.games.scythe.wording import names
from gameai.wording.text import Term, Text, say, say_as

# Translators: at most six letters. A small board shows only the first four.
TERRAINS = {
    "farm": Term("terrain on the board", "farm"),
    "forest": Term("terrain on the board", "forest"),
    "lake": Term("terrain on the board", "lake"),
    "mountain": Term("terrain on the board", "mount."),
    "tundra": Term("terrain on the board", "tundra"),
    "village": Term("terrain on the board", "vill."),
    "factory": Term("terrain on the board", "FACT."),
}
UNITS = {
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
KEY = {
    "to": Term("the board's key: where a move ended", "to"),
    "from": Term("the board's key: where a move began", "from"),
    "river": Term("the board's key", "river"),
    "tunnel": Term("the board's key", "tunnel"),
    "encounter": Term("the board's key", "encounter"),
    "structure": Term("the board's key", "structure"),
    "flag": Term("the board's key", "flag"),
    "trap": Term("the board's key", "trap"),
    "disarmed": Term("the board's key", "disarmed"),
    "influence": Term("the board's key", "Influence"),
}
MOVES = {
    "worker": Term("a move on a card", "worker"),
    "mech": Term("a move on a card", "mech"),
    "character": Term("a move on a card", "character"),
    "encounter_factory": Term("a move on a card", "encounter"),
    "attack_combat_unit": Term("a move on a card", "attack"),
    "attack_worker": Term("a move on a card: attack workers", "raid"),
}


def letters_key() -> str:
    return " ".join(f"{letter()} {names.piece(unit)}" for unit, letter in UNITS.items())


def units_key(faction: Faction) -> Text:
    letters = "".join(letter() for letter in UNITS.values())
    return say(
        "{sign} is {name}'s character, mech and 2 workers; a human's are in capitals.",
        sign=f"{FACTIONS[faction]()}:{letters}2",
        name=names.faction(faction),
    )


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
    you = position.humans == [faction]
    owner = say_as("whose pieces", "You") if you else names.faction(faction)
    return [f"{owner}: {parts[0]}", *parts[1:]]


def _each(places: Iterable[str]) -> str:
    counts = Counter(map(names.home, places))
    return " ".join(place if count == 1 else f"{place}({count})" for place, count in counts.items())


def too_narrow(columns: int) -> Text:
    return say("The map needs a window at least {columns} wide.", columns=columns)
