"""The position that a game opens with. Whatever is left to chance is drawn from the game's seed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TypeVar

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Misuse, Problem
from gameai.events.scythe import FACTIONS, Faction, Position
from gameai.games.scythe.rules import cards, options, position, position_file
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.position import ONLY_VESNA_BORROWS
from gameai.games.scythe.rules.variants import mods, no_map
from gameai.games.scythe.set_up import positions, wishes
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.wishes import RANDOM, RANDOM_ALL, Seat, Wishes
from gameai.rules import chance
from gameai.rules.translation import ToEnglish, as_typed

T = TypeVar("T")

_TOO_MANY_PLAYERS = Problem(
    "scythe.too_many_players",
    ("This board has room for {count} faction.", "This board has room for {count} factions."),
    "Name fewer seats.",
)


class _Draws:
    """Each kind has a stream of its own, so that one more option changes no other draw."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._made: Counter[str] = Counter()

    def one(self, kind: str, among: Sequence[T]) -> T:
        self._made[kind] += 1
        return chance.pick(self._seed, f"set-up {kind}", self._made[kind], among)

    def several(self, kind: str, among: Sequence[T], count: int) -> list[T]:
        left = list(among)
        return [left.pop(self.one(kind, range(len(left)))) for _ in range(count)]


def opening(
    choices: Choices,
    readings: Mapping[str, str] = {},
    seed: int = 0,
    *,
    demo: bool = False,
    english: ToEnglish = as_typed,
) -> Position:
    if choices.position and (choices.humans or choices.automas or choices.level or choices.no_map):
        raise Misuse(
            "scythe.position_says_who",
            "A position says who plays.",
            "Leave out the options that do too.",
        )
    wished, draws = wishes.read(choices, english), _Draws(seed)
    if wished.triumph == (RANDOM,):
        tiles = draws.several("triumph", options.ALL_TRIUMPH_TILES, options.TILES_DRAWN)
        wished.triumph = options.read_triumph(tiles)
    if choices.position:
        found = _picked_up(choices.position, wished)
    else:
        found = _fresh(wished, draws, demo=demo, secrets=choices.fenris_box)
        if choices.no_map:
            no_map.forget_hexes(found)
    for faction in wished.bases.keys() - found.players.keys():
        raise Impossible(
            "scythe.base_for_nobody",
            "{Faction} is given a base, but is not playing.",
            "Leave that base out.",
            faction=faction,
        )
    _lend_to_vesna(found, wished.borrows, draws)
    _deal_mats(found, wished, draws)
    found.bonus_tile = _bonus_tile(found, wished.tile, draws)
    found.cooperative |= choices.cooperative
    found.skips |= choices.skips
    found.mods = wished.mods or found.mods
    found.readings |= {id: choice for id, choice in readings.items() if id != "O1"}
    very_hard = any(player.level == "ultimaszyna" for player in found.players.values())
    if choices.extras and not very_hard:
        raise Impossible(
            "scythe.extras_need_ultimaszyna",
            "The extra rules are only for Ultimaszyna.",
            "Add --level ultimaszyna.",
        )
    found.extras |= very_hard and (choices.extras or readings.get("O1") == "extras")
    position.check(found)
    return found


def _picked_up(name_or_path: str, wished: Wishes) -> Position:
    bases = {faction: base for faction, base in wished.bases.items() if base != RANDOM}
    found = position_file.load(positions.find(name_or_path), wished.board, bases, wished.triumph)
    if not found.humans:
        raise Impossible(
            "scythe.no_human", "This position has no human.", 'Add a faction with no "level".'
        )
    found.resources = {}
    if taken := wished.mods or found.mods:
        mods.pick_up(found, taken)
    return found


def _fresh(wished: Wishes, draws: _Draws, *, demo: bool, secrets: bool) -> Position:
    board, seats = wished.board or standard(), wished.seats
    if demo:
        _fill_demo(wished)
    if all(seat.level for seat in seats) or not any(seat.level for seat in seats):
        raise Misuse(
            "scythe.name_both_sides", "Name both sides, as in --me polania --automa togawa."
        )
    if len(seats) > len(board.bases):
        raise Impossible(*_TOO_MANY_PLAYERS, count=len(board.bases))
    _draw_factions(wished, draws, ev.ALL_FACTIONS if secrets else FACTIONS)
    bases = _deal_bases(wished, board, draws)
    players = {
        seat.faction: position.new_player(seat.faction, seat.level, board, bases[seat.faction])
        for seat in seats
    }
    found = position.seat(players, board.own_layout)
    found.triumph = wished.triumph
    for automa in found.automas:
        found.players[automa].at_peace = found.triumph == ("peace",)
    return found


def _fill_demo(wished: Wishes) -> None:
    seats = wished.seats
    taken = [*(seat.faction for seat in seats), *wished.bases.values()]
    free = [faction for faction in dict.fromkeys(("polania", *FACTIONS)) if faction not in taken]
    if free and all(seat.level for seat in seats):
        seats.insert(0, Seat(free.pop(0)))
    if free and not any(seat.level for seat in seats):
        seats.append(Seat("togawa" if "togawa" in free else free[0], wished.level))


def _draw_factions(wished: Wishes, draws: _Draws, pool: Sequence[Faction]) -> None:
    for seat, mat in zip_longest(wished.seats, wished.mats[: len(wished.seats)]):
        if seat.faction != RANDOM:
            continue
        taken: list[str | None] = [*(each.faction for each in wished.seats), *wished.bases.values()]
        if mat in cards.PLAYER_MATS:
            taken.append(cards.PLAYER_MATS[mat].not_for)
        if not (free := [faction for faction in pool if faction not in taken]):
            raise Impossible(
                "scythe.no_faction_left", "No faction is left to draw.", "Name fewer seats."
            )
        seat.faction = draws.one("faction", free)


def _deal_bases(wished: Wishes, board: Board, draws: _Draws) -> dict[Faction, str]:
    """As named, or the base of a faction's own name, or else one that nobody uses (V2, V6)."""
    bases = {seat.faction: wished.bases.get(seat.faction, seat.faction) for seat in wished.seats}
    for faction, base in bases.items():
        if base not in board.bases:
            used = [board.bases[other] for other in bases.values() if other in board.bases]
            started = {hex for other in used for hex in other.start}
            free = [b.id for b in board.bases.values() if started.isdisjoint(b.start)]
            if not free:
                raise Impossible(*_TOO_MANY_PLAYERS, count=len(used))
            bases[faction] = draws.one("base", free)
    return bases


def _lend_to_vesna(found: Position, borrows: tuple[Faction, ...], draws: _Draws) -> None:
    """V8."""
    if "vesna" in found.automas:
        vesna = found.players["vesna"]
        vesna.borrows = borrows or vesna.borrows or tuple(draws.several("borrows", FACTIONS, 2))
    elif borrows:
        raise Impossible(*ONLY_VESNA_BORROWS)


def _deal_mats(found: Position, wished: Wishes, draws: _Draws) -> None:
    """S72. If every human has one, the lowest number starts a new game (S55)."""
    humans = [seat.faction for seat in wished.seats if not seat.level] or found.humans
    mats = wished.mats * len(humans) if wished.mats == [RANDOM] else wished.mats
    if len(mats) > len(humans):
        raise Misuse(
            "scythe.too_many_mats", "There are more player mats than humans.", "Name one for each."
        )
    taken = [mat for mat in mats if mat != RANDOM]
    for faction, mat in zip(humans, mats, strict=False):
        allowed = options.mats_for(faction)
        if mat == RANDOM:
            mat = draws.one("mat", [name for name in allowed if name not in taken] or allowed)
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
    if wished.seats and len(mats) == len(humans):
        found.first = min(humans, key=lambda f: ev.PLAYER_MATS.index(found.players[f].mat or ""))
        found.players = {f: found.players[f] for f in found.clockwise(found.first)}
        found.to_move = found.automas[0]


def _bonus_tile(found: Position, tile: str | None, draws: _Draws) -> ev.BonusTile | None:
    if tile == RANDOM_ALL:
        return draws.one("tile", ev.BONUS_TILES + ev.MODULAR_TILES)
    return draws.one("tile", ev.BONUS_TILES) if tile == RANDOM else tile or found.bonus_tile
