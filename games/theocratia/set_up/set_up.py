"""Starting a game of Theocratia."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from gameai.app.set_up import SetUp
from gameai.events.refusal import Impossible, Misuse, NextStep, Problem
from gameai.events.theocratia import (
    READINGS,
    STYLES,
    Civilization,
    Colour,
    Humans,
    Level,
    Options,
    Questions,
    Style,
)
from gameai.games.theocratia.rules import box_facts, deck_file, map_file
from gameai.games.theocratia.set_up import deck, maps, memory
from gameai.games.theocratia.set_up.memory import Memory
from gameai.rules import words
from gameai.rules.words import ToEnglish, in_english

_FILE_HAS_TOO_FEW = Problem(
    "theocratia.file_has_too_few",
    (
        "{style}'s deck has {count} card, and this game needs {needed}.",
        "{style}'s deck has {count} cards, and this game needs {needed}.",
    ),
    "Name {style} in the styles column of each of its cards.",
)


class Choices(msgspec.Struct, frozen=True, omit_defaults=True):
    style: Style | None = None
    level: Level = "standard"
    humans: Humans = 1
    questions: Questions | None = None  # unsaid, it is all, but an interview offers few
    deck: str | None = None  # a file, or "practice"; None for the remembered cards
    own_deck: bool = False
    map: str | None = None  # a file, "practice", "remembered" or "none"
    colour: str | None = None
    players: str | None = None  # their colours
    house: Civilization | None = None


class TheocratiaSetUp(SetUp[Choices]):
    readings = READINGS

    def options(
        self,
        choices: Choices,
        readings: Mapping[str, str],
        seed: int,
        *,
        demo: bool,
        english: ToEnglish,
    ) -> Options:
        if not choices.style and not demo:
            raise Misuse(
                "theocratia.style_is_needed",
                "Name the AI's style with --style: {options}.",
                options=STYLES,
            )
        usual = deck.PRACTICE if demo else None
        source, map_source = choices.deck or usual, choices.map or usual or maps.NONE
        is_practice = (source or "").lower() == deck.PRACTICE
        known = Memory() if demo or is_practice else memory.load()
        options = Options(
            style=choices.style or STYLES[0],
            level=choices.level,
            humans=choices.humans,
            source="practice" if is_practice else "file" if source else "remembered",
            own_deck=choices.own_deck,
            house=choices.house,
            map=None if map_source.lower() == maps.NONE else maps.read(map_source, english),
            readings=dict(readings),
            questions=choices.questions or "all",
        )
        options = _with_facts(options, known)
        if source:
            options = _with_cards(options, deck.read(source, english))
        return _with_colours(_checked_deck(options), choices, known, english)

    def rematch(self, options: dict[str, Any], seed: int) -> Options:
        """With whatever has been learnt since."""
        old = msgspec.convert(options, Options)
        if old.source == "practice":
            return old
        known = memory.load()
        # A deck that was not yet whole had to be drawn by hand, whatever the player preferred.
        by_choice = old.own_deck and old.facts.get("deck_size") == len(old.deck)
        again = _with_facts(replace(old, own_deck=by_choice), known)
        if old.source == "file":
            again = replace(again, facts=again.facts | {"deck_size": len(old.deck)})
        colour = old.colour or _usual_colour(again, known)
        return _checked_deck(replace(again, colour=None if colour in old.players else colour))

    def from_settings(self, stored: dict[str, Any], english: ToEnglish) -> Choices:
        """The first house's die was for that one game."""
        return msgspec.convert(stored | {"house": None}, Choices)


SET_UP = TheocratiaSetUp(Choices)


def _with_facts(options: Options, known: Memory) -> Options:
    figures = known.facts(options.style)
    if options.map and options.map.practice:  # the real board's figures are not this one's
        figures.pop("track", None)
        figures.pop("tokens", None)
    if options.source != "remembered":
        return replace(options, facts=figures)
    faces = tuple(face for _, face in sorted(known.faces.items()))
    numbers = tuple(sorted(known.of(options.style).deck))
    return replace(options, facts=figures, cards=faces, deck=numbers)


def _with_cards(options: Options, entries: list[deck_file.CardEntry]) -> Options:
    numbers = deck_file.deck_of(entries, options.style)
    faces = tuple(entry.face for entry in entries if entry.face.number in numbers)
    figures = options.facts | {"deck_size": len(numbers)}
    return replace(options, cards=faces, deck=numbers, facts=figures)


def _checked_deck(options: Options) -> Options:
    size, needed = options.facts.get("deck_size"), box_facts.smallest_deck(options.humans)
    if size is not None and size < needed:
        figures = {"style": options.style, "count": size, "needed": needed}
        if options.source != "remembered":
            raise Impossible(*_FILE_HAS_TOO_FEW, step=None, **figures)
        raise Impossible(
            "theocratia.deck_too_small",
            _FILE_HAS_TOO_FEW.cause,
            "If it has more, say how many, as in {step}.",
            step=NextStep("deck_size", (options.style, str(needed))),
            **figures,
        )
    return replace(options, own_deck=options.own_deck or size != len(options.deck))


def _usual_colour(options: Options, known: Memory) -> Colour | None:
    land, colour = options.map, known.of(options.style).colour
    if land and land.practice:
        return map_file.PRACTICE_COLOURS[options.style]
    return None if land and colour not in land.colours else colour


def _with_colours(options: Options, given: Choices, known: Memory, english: ToEnglish) -> Options:
    colours = options.map.colours if options.map else ()
    if options.map and len(colours) <= options.humans:
        raise Impossible(
            "theocratia.too_few_colours",
            "The map has {count} player colours, and this game needs {needed}.",
            "List them all.",
            count=len(colours),
            needed=options.humans + 1,
        )

    def meant(word: str) -> str:
        # With no map, any word in Latin letters is a colour as it stands.
        stands = word.isascii() and not colours
        return word if stands else in_english(word, colours or box_facts.USUAL_COLOURS, english)

    colour = _usual_colour(options, known)
    if given.colour:
        colour = box_facts.read_colour(meant(given.colour), colours)
    if not given.players:
        return replace(options, colour=colour)
    if not options.map:
        raise Misuse("theocratia.players_need_a_map", "--players is only for a game with --map.")
    typed = " ".join(map(meant, words.split(given.players)))
    players = box_facts.read_players(typed, options.humans, colour, colours)
    return replace(options, colour=colour, players=players)
