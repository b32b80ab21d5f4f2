"""Reading the words of `new scythe`'s options, in any language."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gameai.events import scythe as ev
from gameai.events.refusal import Misuse, Unreadable
from gameai.events.scythe import FACTIONS, Faction, Level
from gameai.games.scythe.rules import options
from gameai.games.scythe.rules.bonus_tiles import read_tile
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.set_up.choices import RANDOM, RANDOM_ALL, Choices, Seat
from gameai.rules import words
from gameai.rules.words import ToEnglish

T = TypeVar("T")


class _Typed(Struct):
    humans: tuple[str, ...] = ()
    automas: tuple[str, ...] = ()  # FACTION[:LEVEL]
    level: str | None = None  # of those that name none
    position: str | None = None
    board: str | None = None
    bases: tuple[str, ...] = ()  # FACTION=BASE
    mats: tuple[str, ...] = ()
    tile: str | None = None
    borrows: str | None = None
    triumph: str | None = None
    mods: str | None = None


def read(given: Mapping[str, Any], english: ToEnglish, *, demo: bool = False) -> Choices:
    """A flag needs no reading: it switches on the choice of its own name."""
    flags = msgspec.convert({name: on for name, on in given.items() if on is True}, Choices)
    typed, reader = msgspec.convert(given, _Typed), _Reader(english)
    if typed.position and (typed.humans or typed.automas or typed.level or flags.no_map):
        raise Misuse(
            "scythe.position_says_who",
            "A position says who plays.",
            "Leave out the options that do too.",
        )
    level = reader.level(typed.level or "automa")
    humans = [Seat(reader.faction(word)) for word in typed.humans]
    automas = [
        Seat(reader.faction(name), reader.level(own) if own else level)
        for name, _, own in (word.partition(":") for word in typed.automas)
    ]
    bases = reader.bases(typed.bases, typed.board)
    if demo and not typed.position:
        _fill_demo(humans, automas, bases, level)
    borrows = map(reader.faction, words.split(typed.borrows or ""))
    return msgspec.structs.replace(
        flags,
        seats=(*humans, *automas),
        position=typed.position,
        board=_lasting(typed.board) if typed.board else None,
        bases=bases,
        mats=tuple(map(reader.mat, typed.mats)),
        tile=reader.tile(typed.tile) if typed.tile else None,
        borrows=tuple(faction for faction in borrows if faction != RANDOM),
        triumph=reader.triumph(typed.triumph or ""),
        mods=reader.mods(typed.mods) if typed.mods else None,
    )


def _lasting(board: str) -> str:
    """A file is offered in the next set-up, which may be started in another folder."""
    return os.path.abspath(board) if os.path.isfile(board) else board


def _fill_demo(
    humans: list[Seat], automas: list[Seat], bases: Mapping[Faction, str], level: Level
) -> None:
    taken = [*(seat.faction for seat in humans + automas), *bases.values()]
    free = [faction for faction in dict.fromkeys(("polania", *FACTIONS)) if faction not in taken]
    if free and not humans:
        humans.append(Seat(free.pop(0)))
    if free and not automas:
        automas.append(Seat("togawa" if "togawa" in free else free[0], level))


class _Reader:
    def __init__(self, english: ToEnglish) -> None:
        self.english = english

    def either(self, read: Callable[[str], T], word: str, known: tuple[str, ...]) -> T:
        """As English if it is that, and else as another language."""
        try:
            return read(word)
        except Unreadable:
            return read(self.english(word, known))

    def or_random(self, read: Callable[[str], str], word: str, known: tuple[str, ...]) -> str:
        def read_either(typed: str) -> str:
            drawn = len(typed) > 1 and RANDOM.startswith(typed.casefold())
            return RANDOM if drawn else read(typed)

        return self.either(read_either, word, (*known, RANDOM))

    def mods(self, text: str) -> ev.Mods:
        """Naming the two kinds is as good as `both`."""
        read = partial(words.one_of, known=ev.MODS)
        kinds = {self.either(read, word, ev.MODS) for word in words.split(text) or [text]}
        return "both" if len(kinds) > 1 else kinds.pop()

    def faction(self, word: str) -> Faction:
        return self.or_random(options.read_faction, word, ev.ALL_FACTIONS)

    def level(self, word: str) -> Level:
        return self.either(options.read_level, word, (*ev.LEVELS, *options.LEVELS_BY_LABEL))

    def mat(self, word: str) -> str:
        return self.or_random(options.read_mat, word, ev.PLAYER_MATS)

    def tile(self, word: str) -> str:
        if self.english(word, (RANDOM, RANDOM_ALL)).casefold() == RANDOM_ALL:
            return RANDOM_ALL
        return self.or_random(read_tile, word, ev.BONUS_TILES + ev.MODULAR_TILES)

    def triumph(self, text: str) -> tuple[str, ...]:
        known = (*options.TRIUMPH_WORDS, RANDOM)
        typed = [self.english(word, known) for word in words.split(text)]
        return (RANDOM,) if typed in ([RANDOM], ["tiles"]) else options.read_triumph(typed)

    def bases(self, pairs: tuple[str, ...], board_name: str | None) -> dict[Faction, str]:
        found: dict[Faction, str] = {}
        for pair in pairs:
            name, _, base = pair.partition("=")
            if not base.strip():
                raise Misuse(
                    "scythe.no_seating",
                    "{typed} doesn't say who sits where.",
                    "Type FACTION=BASE, as in polania=nordic.",
                    typed=pair,
                )
            if (faction := self.either(options.read_faction, name, ev.ALL_FACTIONS)) in found:
                raise Misuse(
                    "scythe.seated_twice",
                    "A faction has one base.",
                    "Name each faction's base once.",
                )
            board = boards.chosen(board_name, self.english)
            found[faction] = self.or_random(board.read_base, base, tuple(board.bases))
        return found
