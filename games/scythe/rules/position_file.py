"""Reading and writing a position as JSON or TOML, in the shape of docs/scripting.md."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Unreadable, within
from gameai.events.scythe import MAT, CardNumber, Count, Faction, Player, Position
from gameai.events.textfile import read_text
from gameai.games.scythe.rules import cards, datafile, options, position, seats
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.bonus_tiles import read_tile
from gameai.games.scythe.rules.datafile import KEY_TWICE
from gameai.games.scythe.rules.layouts import data as board_file
from gameai.games.scythe.rules.position import TWO_STRUCTURES
from gameai.games.scythe.rules.variants import no_map
from gameai.rules.words import one_of

T = TypeVar("T")

_STOCKS: tuple[ev.Stock, ...] = ("power", "coins", "popularity", "combat_cards")


class _Faction(Struct):
    """None is "as at set-up"."""

    level: str | None = None
    base: str | None = None
    character: str | None = None
    mechs: list[str] = []
    workers: list[str] | None = None
    stars: Count = 0
    combat_stars: Count = 0
    factory_card: bool = False
    influence: Count | None = None
    encounters: Count = 0
    structures: list[str] = []
    structure_kinds: dict[str, str] = {}
    abilities: list[str] = []
    mat: str | None = None
    recruits: list[str] = []
    tracker: Count = 0
    power: Count | None = None
    coins: Count | None = None
    combat_cards: Count | None = None
    popularity: Count | None = None  # accepted and not tracked, like a human's power and coins
    power_star: bool | None = None
    discards: list[CardNumber] = []
    last_card: CardNumber | None = None
    removed_cards: list[CardNumber] = []
    borrows: list[str] = []
    at_peace: bool = True  # if it is an Automa on the Peace track


class _File(Struct):
    factions: dict[str, Any]
    to_move: str | None = None
    encounters: list[str] | None = None
    resources: dict[str, Count] = {}
    flags: list[str] = []
    traps: dict[str, str] = {}
    trap_penalties: dict[str, str] = {}
    influence: list[str] = []
    cooperative: bool = False
    extras: bool = False
    map: bool = True
    board: dict[str, Any] | None = None
    bonus_tile: str | None = None
    triumph: str | list[str] = []
    mods: str | None = None
    skips: bool = False
    readings: dict[str, str] = {}
    marker: str | None = None


def load(
    path: Path,
    board: Board | None = None,
    bases: Mapping[Faction, str] = {},
    triumph: tuple[ev.Triumph, ...] = (),
) -> Position:
    """Whatever is given here takes the place of what the file says."""
    text = read_text(path)
    with within("file", path.name):
        return from_data(datafile.parse(text, path.suffix.lower()), board, bases, triumph)


def from_data(
    data: object,
    board: Board | None = None,
    bases: Mapping[Faction, str] = {},
    triumph: tuple[ev.Triumph, ...] = (),
) -> Position:
    file = datafile.to_struct(data, _File)
    with within("field", "board"):
        board = board or (Board(board_file.from_data(file.board)) if file.board else standard())
    if isinstance(file.triumph, str):
        file.triumph = file.triumph.replace(",", " ").split()
    triumph = triumph or options.read_triumph(file.triumph)
    given: dict[Faction, _Faction] = {}
    players: dict[Faction, Player] = {}
    for name, fields in file.factions.items():
        faction = options.read_faction(name)
        if faction in players:
            raise Unreadable(*KEY_TWICE, typed=name)
        with within("field", name):
            given[faction] = datafile.to_struct(fields, _Faction)
            players[faction] = _player(faction, given[faction], board, bases.get(faction))
    found = position.seat(players, board.own_layout, triumph)
    for faction, player in players.items():
        player.at_peace &= given[faction].at_peace
    if not file.map:
        no_map.forget_hexes(found, but=[f for f in given if given[f].workers is not None])
    _read_game(found, file, board)
    _read_tokens(found, file, board)
    if "fenris" in players and given["fenris"].influence is None:
        held = sum(player.influence for f, player in players.items() if f != "fenris")
        players["fenris"].influence = max(0, cards.INFLUENCE - held - len(found.influence))
    position.check(found)
    return found


def _or(given: T | None, usual: T) -> T:
    return usual if given is None else given


def _read_game(found: Position, file: _File, board: Board) -> None:
    if file.to_move is not None:
        mover = one_of(file.to_move, found.players)
        found.to_move = mover if found.players[mover].level else seats.next_automa(found, mover)
    found.cooperative, found.extras, found.skips = file.cooperative, file.extras, file.skips
    found.bonus_tile = read_tile(file.bonus_tile) if file.bonus_tile else None
    found.mods = one_of(file.mods, ev.MODS) if file.mods else None
    found.readings = options.read_readings(file.readings)
    found.marker = board.read_base(file.marker) if file.marker else None


def _read_tokens(found: Position, file: _File, board: Board) -> None:
    if file.encounters is not None:
        found.encounters = board.in_order({board.read_hex(hex) for hex in file.encounters})
    found.resources = _by_hex(file.resources, board)
    found.flags = [board.read_hex(hex) for hex in file.flags]
    found.influence = [board.read_hex(hex) for hex in file.influence]
    penalties = _by_hex(file.trap_penalties, board)
    for hex, word in _by_hex(file.traps, board).items():
        penalty = one_of(penalties[hex], ev.PENALTIES) if hex in penalties else None
        found.traps[hex] = ev.Trap(one_of(word, ("armed", "disarmed")) == "armed", penalty)


def _by_hex(table: Mapping[str, T], board: Board) -> dict[ev.Hex, T]:
    return datafile.once_each((board.read_hex(name), value) for name, value in table.items())


def _player(faction: Faction, given: _Faction, board: Board, base: str | None) -> Player:
    level = None if given.level is None else options.read_level(given.level)
    base = base or (board.read_base(given.base) if given.base else None)
    player = position.new_player(faction, level, board, base)
    if given.character is not None:
        player.character = board.read_place(given.character)
    player.mechs = _places(given.mechs, board)
    if given.workers is not None:
        player.workers = _places(given.workers, board)
    player.stars, player.combat_stars = given.stars, given.combat_stars
    player.factory_card, player.encounters = given.factory_card, given.encounters
    player.influence = _or(given.influence, player.influence)
    player.borrows = tuple(options.read_faction(name) for name in given.borrows)
    kinds = _by_hex(given.structure_kinds, board)
    for hex in map(board.read_hex, given.structures):
        if hex in player.structures:
            raise Impossible(*TWO_STRUCTURES, hex=hex)
        player.structures[hex] = one_of(kinds[hex], ev.STRUCTURES) if hex in kinds else "structure"
    player.unlocked = cards.ABILITIES.get(faction) in [name.lower() for name in given.abilities]
    if level:
        _read_automa(player, given)
    elif given.tracker or given.discards or given.last_card:
        raise Impossible(
            "scythe.automa_without_level",
            "This faction has a tracker or cards, but no level.",
            'For an Automa, add "level": "automa".',
        )
    else:
        player.mat = options.read_mat(given.mat) if given.mat else None
        player.recruits = list(dict.fromkeys(map(_recruit, given.recruits)))
    return player


def _recruit(word: str) -> ev.Stock:
    """By its bonus, which a typed line calls `cards`."""
    return "combat_cards" if word.strip().lower() == "cards" else one_of(word, _STOCKS)


def _places(typed: list[str], board: Board) -> list[ev.Place]:
    return sorted(place for place in map(board.read_place, typed) if place != MAT)


def _read_automa(automa: Player, given: _Faction) -> None:
    automa.tracker = given.tracker
    automa.power = _or(given.power, automa.power)
    automa.coins = _or(given.coins, automa.coins)
    automa.combat_cards = _or(given.combat_cards, automa.combat_cards)
    automa.power_star = _or(given.power_star, automa.power == cards.MAX_POWER)
    automa.discards, automa.last_card = given.discards, given.last_card
    automa.removed = sorted(set(given.removed_cards))
