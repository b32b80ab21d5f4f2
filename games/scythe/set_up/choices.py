"""What a player chooses for a game of Scythe, in the words of the options of `new`."""

from msgspec import Struct


class Choices(Struct, frozen=True, omit_defaults=True):
    """The word "random" stands for a faction, mat, tile or track until a game draws it."""

    humans: tuple[str, ...] = ()
    automas: tuple[str, ...] = ()  # FACTION[:LEVEL]
    level: str | None = None  # of those that name none
    position: str | None = None  # the path of a position to pick up
    own_deck: bool = False
    cooperative: bool = False
    extras: bool = False
    no_map: bool = False
    skips: bool = False
    mats: tuple[str, ...] = ()  # for each human in turn; one "random" serves them all
    tile: str | None = None  # "random-all" draws among the modular board's tiles too
    board: str | None = None  # a kept board's name, or a path
    bases: tuple[str, ...] = ()  # FACTION=BASE
    borrows: str | None = None  # FACTION,FACTION
    triumph: str | None = None  # war, peace, or TILE,...
    mods: str | None = None
    fenris_box: bool = False  # the player has said that they use it
