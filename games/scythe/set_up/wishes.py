"""A set-up's choices once they have been read, and before anything is drawn."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Misuse, Unreadable
from gameai.events.scythe import Faction, Level
from gameai.games.scythe.rules import options
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.rules.bonus_tiles import read_tile
from gameai.games.scythe.rules.position import read_faction
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.set_up.choices import Choices
from gameai.rules import words
from gameai.rules.translation import ToEnglish

T = TypeVar("T")

RANDOM = "random"
RANDOM_ALL = "random-all"  # among the modular board's bonus tiles too


class Seat(Struct):
    faction: Faction  # or RANDOM
    level: Level | None = None


class Wishes(Struct):
    seats: list[Seat]  # the humans first
    level: Level
    board: Board | None
    bases: dict[Faction, str]  # or RANDOM
    mats: list[ev.PlayerMat]  # or RANDOM
    borrows: tuple[Faction, ...]
    triumph: tuple[ev.Triumph, ...]  # or RANDOM alone
    mods: ev.Mods | None
    tile: ev.BonusTile | None  # or either kind of RANDOM


def read(choices: Choices, english: ToEnglish) -> Wishes:
    say = _Reader(english)
    level = say.level(choices.level or "automa")
    humans = [Seat(say.faction(name)) for name in choices.humans]
    automas = [
        Seat(say.faction(name), say.level(own) if own else level)
        for name, _, own in (word.partition(":") for word in choices.automas)
    ]
    named = [seat.faction for seat in humans + automas if seat.faction != RANDOM]
    for faction in named:
        if named.count(faction) > 1:
            raise Impossible(
                "scythe.plays_twice",
                "{Faction} can't play twice.",
                "Give each seat a faction of its own.",
                faction=faction,
            )
    if choices.board and choices.no_map:
        raise Misuse(
            "scythe.board_without_map",
            "A game with no map has no use for a board.",
            "Leave one of the two out.",
        )
    board = Board(boards.load(choices.board, english)) if choices.board else None
    seatings = [say.seating(pair, board or standard()) for pair in choices.bases]
    if len(dict(seatings)) < len(seatings):
        raise Misuse(
            "scythe.seated_twice", "A faction has one base.", "Name each faction's base once."
        )
    return Wishes(
        humans + automas,
        level,
        board,
        dict(seatings),
        [say.mat(word) for word in choices.mats],
        tuple(
            word for word in map(say.faction, words.split(choices.borrows or "")) if word != RANDOM
        ),
        say.triumph(choices.triumph or ""),
        say.mods(choices.mods) if choices.mods else None,
        say.tile(choices.tile) if choices.tile else None,
    )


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

    def word(self, word: str, known: tuple[str, ...]) -> str:
        return self.either(lambda typed: words.one_of(typed, known), word, known)

    def mods(self, text: str) -> ev.Mods:
        """Naming the two kinds is as good as `both`."""
        kinds = {self.word(word, ev.MODS) for word in words.split(text) or [text]}
        return "both" if len(kinds) > 1 else kinds.pop()

    def faction(self, word: str) -> Faction:
        return self.or_random(read_faction, word, ev.ALL_FACTIONS)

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

    def seating(self, pair: str, board: Board) -> tuple[Faction, str]:
        faction, _, base = pair.partition("=")
        if not base.strip():
            raise Misuse(
                "scythe.no_seating",
                "{typed} doesn't say who sits where.",
                "Type FACTION=BASE, as in polania=nordic.",
                typed=pair,
            )
        seated = self.either(read_faction, faction, ev.ALL_FACTIONS)
        return seated, self.or_random(board.read_base, base, tuple(board.bases))
