"""The position that a game opens with. Whatever is left to chance is drawn from the game's seed."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Misuse, Problem
from gameai.events.scythe import FACTIONS, Faction, Position
from gameai.games.scythe.rules import options, player_mats, position, position_file
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.rules.position import ONLY_VESNA_BORROWS
from gameai.games.scythe.rules.variants import mods, no_map
from gameai.games.scythe.set_up import boards, positions
from gameai.games.scythe.set_up.choices import RANDOM, RANDOM_ALL, Choices, Seat
from gameai.rules.chance import SeededChoices
from gameai.rules.words import ToEnglish, as_typed

_TOO_MANY_PLAYERS = Problem(
    "scythe.too_many_players",
    ("This board has room for {count} faction.", "This board has room for {count} factions."),
    "Name fewer seats.",
)


def opening(
    choices: Choices, readings: Mapping[str, str] = {}, seed: int = 0, english: ToEnglish = as_typed
) -> Position:
    if choices.board and choices.no_map:
        raise Misuse(
            "scythe.board_without_map",
            "A game with no map has no use for a board.",
            "Leave one of the two out.",
        )
    board, draws = boards.chosen(choices.board, english), SeededChoices(seed)
    triumph = choices.triumph
    if triumph == (RANDOM,):
        tiles = draws.several(options.TILES_DRAWN, options.ALL_TRIUMPH_TILES, "set-up triumph")
        triumph = options.read_triumph(tiles)
    if choices.position:
        found = _picked_up(choices.position, choices, board, triumph)
        humans = found.humans
    else:
        seats = _with_factions(choices, board, draws)
        found = _fresh(seats, _deal_bases(seats, choices.bases, board, draws), board, triumph)
        humans = [seat.faction for seat in seats if not seat.level]
        if choices.no_map:
            no_map.forget_hexes(found)
    for faction in choices.bases.keys() - found.players.keys():
        raise Impossible(
            "scythe.base_for_nobody",
            "{Faction} is given a base, but is not playing.",
            "Leave that base out.",
            faction=faction,
        )
    _lend_to_vesna(found, choices.borrows, draws)
    if _deal_mats(found, humans, choices.mats, draws) and not choices.position:
        _lowest_mat_starts(found)
    found.bonus_tile = _bonus_tile(found, choices.tile, draws)
    found.cooperative |= choices.cooperative
    found.skips |= choices.skips
    found.mods = choices.mods or found.mods
    found.readings |= {id: choice for id, choice in readings.items() if id != "O1"}
    very_hard = any(player.level == "ultimaszyna" for player in found.players.values())
    if choices.extras and not very_hard:
        raise Impossible(
            "scythe.extras_need_ultimaszyna",
            "The extra rules are only for Ultimaszyna.",
            "Add --level ultimaszyna.",
        )
    extras = readings.get("O1") == "extras" if choices.extras is None else choices.extras
    found.extras |= very_hard and extras
    position.check(found)
    return found


def _picked_up(
    name_or_path: str, choices: Choices, board: Board, triumph: tuple[ev.Triumph, ...]
) -> Position:
    bases = {faction: base for faction, base in choices.bases.items() if base != RANDOM}
    path = positions.find(name_or_path)
    found = position_file.load(path, board if choices.board else None, bases, triumph)
    if not found.humans:
        raise Impossible(
            "scythe.no_human", "This position has no human.", 'Add a faction with no "level".'
        )
    found.resources = {}
    if taken := choices.mods or found.mods:
        mods.pick_up(found, taken)
    return found


def _with_factions(choices: Choices, board: Board, draws: SeededChoices) -> list[Seat]:
    """The seats, once each has its faction."""
    named = [seat.faction for seat in choices.seats if seat.faction != RANDOM]
    for faction in (faction for faction in named if named.count(faction) > 1):
        raise Impossible(
            "scythe.plays_twice",
            "{Faction} can't play twice.",
            "Give each seat a faction of its own.",
            faction=faction,
        )
    if not (choices.humans and choices.automas):
        raise Misuse(
            "scythe.name_both_sides", "Name both sides, as in --me polania --automa togawa."
        )
    if len(choices.seats) > len(board.seats):
        raise Impossible(*_TOO_MANY_PLAYERS, count=len(board.seats))
    pool = ev.ALL_FACTIONS if choices.secret_factions else FACTIONS
    taken, seats = {*named, *choices.bases.values()}, []
    for seat, mat in zip_longest(choices.seats, choices.mats[: len(choices.seats)]):
        barred = player_mats.PLAYER_MATS[mat].not_for if mat in player_mats.PLAYER_MATS else None
        free = [faction for faction in pool if faction not in taken and faction != barred]
        if seat.faction == RANDOM and not free:
            raise Impossible(
                "scythe.no_faction_left", "No faction is left to draw.", "Name fewer seats."
            )
        faction = draws.pick(free, "set-up faction") if seat.faction == RANDOM else seat.faction
        taken.add(faction)
        seats.append(Seat(faction, seat.level))
    return seats


def _fresh(
    seats: list[Seat], bases: Mapping[Faction, str], board: Board, triumph: tuple[ev.Triumph, ...]
) -> Position:
    players = {
        seat.faction: position.new_player(seat.faction, seat.level, board, bases[seat.faction])
        for seat in seats
    }
    return position.seat(players, board.own_layout, triumph)


def _deal_bases(
    seats: list[Seat], named: Mapping[Faction, str], board: Board, draws: SeededChoices
) -> dict[Faction, str]:
    """As named, or the base of a faction's own name, or else one that nobody uses (V2, V6)."""
    bases = {seat.faction: named.get(seat.faction, seat.faction) for seat in seats}
    for faction, base in bases.items():
        if base not in board.bases:
            used = [board.bases[other] for other in bases.values() if other in board.bases]
            started = {hex for other in used for hex in other.start}
            free = [b.id for b in board.bases.values() if b.start and started.isdisjoint(b.start)]
            if not free:
                raise Impossible(*_TOO_MANY_PLAYERS, count=len(used))
            bases[faction] = draws.pick(free, "set-up base")
    return bases


def _lend_to_vesna(found: Position, borrows: tuple[Faction, ...], draws: SeededChoices) -> None:
    """V8."""
    if "vesna" in found.automas:
        vesna = found.players["vesna"]
        named = borrows or vesna.borrows
        vesna.borrows = named or tuple(draws.several(2, FACTIONS, "set-up borrows"))
    elif borrows:
        raise Impossible(*ONLY_VESNA_BORROWS)


def _deal_mats(
    found: Position, humans: list[Faction], chosen: Sequence[str | None], draws: SeededChoices
) -> bool:
    """S72. Tell whether every human got one."""
    mats = [RANDOM] * len(humans) if list(chosen) == [RANDOM] else chosen
    if len(mats) > len(humans):
        raise Misuse(
            "scythe.too_many_mats", "There are more player mats than humans.", "Name one for each."
        )
    taken = [mat for mat in mats if mat != RANDOM]
    for faction, mat in zip(humans, mats, strict=False):
        if mat is None:
            continue
        allowed = options.mats_for(faction)
        if mat == RANDOM:
            free = [name for name in allowed if name not in taken]
            mat = draws.pick(free or allowed, "set-up mat")
            taken.append(mat)
        if mat not in allowed:
            raise Impossible(
                "scythe.mat_not_allowed",
                "The rules don't allow {faction} with the {mat} mat.",
                "Name another mat.",
                faction=faction,
                mat=mat,
            )
        if taken.count(mat) > 1:
            raise Impossible(
                "scythe.mat_twice", "There is only one {mat} mat.", "Name another mat.", mat=mat
            )
        found.players[faction].mat = mat
    return len(mats) == len(humans) and all(mats)


def _lowest_mat_starts(found: Position) -> None:
    """S55."""
    found.first = min(found.humans, key=lambda f: ev.PLAYER_MATS.index(found.players[f].mat or ""))
    found.players = {f: found.players[f] for f in found.clockwise(found.first)}
    found.to_move = found.automas[0]


def _bonus_tile(found: Position, tile: str | None, draws: SeededChoices) -> ev.BonusTile | None:
    if tile == RANDOM_ALL:
        return draws.pick(ev.BONUS_TILES + ev.MODULAR_TILES, "set-up tile")
    return draws.pick(ev.BONUS_TILES, "set-up tile") if tile == RANDOM else tile or found.bonus_tile
