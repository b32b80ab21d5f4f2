"""What a player chooses for a game of Scythe, before anything is drawn."""

from collections.abc import Iterator
from typing import Final, Literal

from msgspec import Struct

from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Layout, Level, Position
from gameai.games.scythe.rules import options

RANDOM: Final = "random"
RANDOM_ALL: Final = "random-all"  # among the modular board's bonus tiles too


class Seat(Struct, frozen=True, omit_defaults=True):
    faction: Faction | Literal["random"]
    level: Level | None = None  # None for a human


class Choices(Struct, frozen=True):
    seats: tuple[Seat, ...] = (Seat("polania"), Seat("togawa", "automa"))  # the humans first
    position: str | None = None  # a kept one's name or a path, in place of the seats
    on_the_table: bool = False  # the game is under way, and its position is yet to be taken down
    board: str | Layout | None = None  # a kept one's name, a path, or an earlier game's own copy
    no_map: bool = False
    bases: dict[Faction, str] = {}  # each a base's name, or "random"
    mats: tuple[ev.PlayerMat | Literal["random"] | None, ...] = ()  # one "random" serves all humans
    tile: ev.BonusTile | Literal["random", "random-all"] | None = None
    own_deck: bool = False
    cooperative: bool = False
    skips: bool = False
    extras: bool | None = None  # None follows the reading O1
    secret_factions: bool = False  # they may be drawn too
    borrows: tuple[Faction, ...] = ()  # drawn if there are none
    triumph: tuple[ev.Triumph | Literal["random"], ...] = ()
    mods: ev.Mods | None = None

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.level]

    @property
    def automas(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.level]


def choices_behind(position: Position, *, own_deck: bool) -> Choices:
    """Those that seat the same players, with the same variants, at the start of a game."""
    players = position.players
    return Choices(
        seats=tuple(Seat(f, players[f].level) for f in (*position.humans, *position.automas)),
        board=position.layout,
        no_map=not position.mapped,
        bases={faction: player.base for faction, player in players.items() if player.base},
        mats=tuple(_mats(position)) if any(player.mat for player in players.values()) else (),
        tile=position.bonus_tile,
        own_deck=own_deck,
        cooperative=position.cooperative,
        skips=position.skips,
        extras=position.extras and any(p.level == "ultimaszyna" for p in players.values()),
        borrows=players["vesna"].borrows if "vesna" in players else (),
        triumph=position.triumph,
        mods=position.mods,
    )


def _mats(position: Position) -> Iterator[ev.PlayerMat | None]:
    """A game that was picked up may have had mats that no set-up deals."""
    mats = [position.players[human].mat for human in position.humans]
    for human, mat in zip(position.humans, mats, strict=True):
        yield mat if mat in options.mats_for(human) and mats.count(mat) == 1 else None
