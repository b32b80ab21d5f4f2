"""Reading the words that set a game up, from options and position files alike."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible
from gameai.games.scythe.rules import player_mats
from gameai.games.scythe.rules.complaints import NotOnATable
from gameai.games.scythe.rules.readings import READINGS
from gameai.rules import words

TILES_DRAWN = 10
COMBAT_TILES = 4
ALL_TRIUMPH_TILES = ("combat",) * (COMBAT_TILES - 1) + ev.TRIUMPH_TILES
TRIUMPH_WORDS = ("standard", *ev.TRIUMPH_TRACKS, *ev.TRIUMPH_TILES)
LEVELS_BY_LABEL = dict(zip(("easy", "normal", "hard", "very-hard"), ev.LEVELS, strict=True))

_MATS_BY_NUMBER = {mat.number: name for name, mat in player_mats.PLAYER_MATS.items()}
_TILE_NAMES = {"combat-cards": "cards", "factory-card": "factory", "objectives": "objective"}


def read_faction(word: str) -> ev.Faction:
    """The secret ones are understood, but never suggested."""
    typed = word.strip().casefold()
    secret = [name for name in ev.SECRET_FACTIONS if len(typed) >= 3 and name.startswith(typed)]
    return secret[0] if secret else words.one_of(word, ev.FACTIONS)


def read_level(word: str) -> ev.Level:
    return LEVELS_BY_LABEL.get(word.lower()) or words.one_of(word, ev.LEVELS)


def read_mat(word: str) -> ev.PlayerMat:
    return _MATS_BY_NUMBER.get(word.strip().lower()) or words.one_of(word, ev.PLAYER_MATS)


def mats_for(faction: ev.Faction) -> list[ev.PlayerMat]:
    """Two pairings are not allowed (S72)."""
    return [name for name, mat in player_mats.PLAYER_MATS.items() if mat.not_for != faction]


def read_triumph(typed: Sequence[str]) -> tuple[ev.Triumph, ...]:
    """A track, or tiles (V20). Those that gameai has no use for may be left out."""
    found = [
        _TILE_NAMES.get(word.lower().replace("_", "-")) or words.one_of(word, TRIUMPH_WORDS)
        for word in typed
    ]
    if found in ([], ["standard"]):
        return ()
    if found in (["war"], ["peace"]):
        return tuple(found)
    if not set(found) <= set(ev.TRIUMPH_TILES):
        raise Impossible(
            "scythe.track_or_tiles",
            "A game has one triumph track.",
            "Name a track alone, or only tiles.",
        )
    if len(found) > TILES_DRAWN:
        raise NotOnATable(
            "scythe.too_many_tiles", "The track holds at most {most} tiles.", most=TILES_DRAWN
        )
    for tile in Counter(found) - Counter(ALL_TRIUMPH_TILES):
        raise Impossible(
            "scythe.tile_too_often",
            "The tile {typed} is named too often.",
            "There are four for combat, and one of each other kind.",
            typed=tile,
        )
    return tuple(sorted(found, key=ev.TRIUMPH_TILES.index))


def read_readings(typed: Mapping[str, str]) -> dict[str, str]:
    """Those that a position stores: not the defaults, and not the extras."""
    ids = {words.one_of(id, ("O2", "S61")): choice for id, choice in typed.items()}
    chosen = {id: words.one_of(choice, READINGS[id]) for id, choice in ids.items()}
    return {id: choice for id, choice in chosen.items() if choice != READINGS[id][0]}
