"""What only the owner's copy of the game can tell. Each is asked when first needed, and once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from gameai.events import RECALLED, Asked
from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.theocratia import AI, Colour, Fact
from gameai.projections.theocratia import State
from gameai.rules import table, words

Table = table.Table[State]
T = TypeVar("T")

# To offer and to translate. We don't know the real game's colours, so any other word will do too.
USUAL_COLOURS = ("blue", "red", "orange", "white", "purple", "grey", "brown")

_NO_PLAYERS = (ev.PLAINS, ev.DESERT, "green", "yellow", "black", *ev.CIVILIZATIONS)
_NO_COLOURS = {"yes", "none", "first", "power", "worship", "clear", "transform", "unplayed"}
_NO_COLOURS |= {*ev.BUILDINGS, ev.FORTRESS, ev.MONSTER, ev.SOLO}
_EXAMPLES: dict[Fact, int] = {"track": 20, "tokens": 8, "deck_size": 22}
NOT_A_COUNT = Problem("theocratia.not_a_count", "{typed} can't be right here.")


def ask(table: Table, question: Asked, read: Callable[[str], T]) -> tuple[T, bool]:
    """The answer, and whether it was recalled from another game."""
    return table.ask(
        question, lambda text: (read(text.removeprefix(RECALLED)), text.startswith(RECALLED))
    )


def smallest_deck(humans: int) -> int:
    """A card for each turn, and two left in the row (T4)."""
    return 14 if humans == 1 else 12


def limits(state: State, fact: Fact) -> tuple[int, int]:
    """The least and the most that a fact can be, given the game so far."""
    if fact == "deck_size":
        return max(len(state.deck), smallest_deck(state.options.humans)), ev.MAX_CARD
    position = state.position
    least = max(position.priests.values()) if fact == "track" else position.transformations
    return max(least, 1), ev.MAX_COUNT


def read_fact(state: State, fact: Fact, text: str) -> int:
    return words.number(text, *limits(state, fact), NOT_A_COUNT)


def number(table: Table, fact: Fact) -> int:
    state = table.state
    if fact not in state.facts:
        question = Asked(fact, str(max(_EXAMPLES[fact], limits(state, fact)[0])), AI)
        table.record(ev.FactLearnt(fact, *ask(table, question, partial(read_fact, state, fact))))
    return state.facts[fact]


def read_colour(word: str, known: Sequence[Colour] = ()) -> Colour:
    """A player colour: one of the map's or, with no map, any that isn't something else's."""
    if known:
        return words.one_of(
            word,
            known,
            Problem("theocratia.not_a_map_colour", "{typed} is no player colour of this map."),
        )
    from unicodedata import normalize  # asked once in a game

    colour = normalize("NFC", word.strip().lower())
    if not (colour.isalpha() and 3 <= len(colour) <= 12) or colour in _NO_COLOURS:
        raise Unreadable(
            "theocratia.not_a_colour",
            "{typed} is not a colour.",
            "Type one word of 3 to 12 letters, such as blue.",
            typed=word,
        )
    if colour in _NO_PLAYERS:
        raise Impossible(
            "theocratia.no_players_colour",
            "No player has {typed}: it belongs to the land, the crystals or a civilization.",
            "Type a player's colour, such as blue.",
            typed=colour,
        )
    return colour


def free_colours(state: State, taken: Sequence[Colour | None]) -> tuple[Colour, ...]:
    return tuple(colour for colour in state.map_colours if colour not in taken)


def read_own_colour(state: State, word: str) -> Colour:
    colour = read_colour(word, state.map_colours)
    if colour in state.players:
        raise Impossible(
            "theocratia.humans_colour",
            "A human plays {colour}.",
            "Type the AI's colour.",
            colour=colour,
        )
    return colour


def colour(table: Table) -> Colour:
    """The colour of the AI's style (T3)."""
    state = table.state
    if state.colour:
        return state.colour
    choices = free_colours(state, state.players)
    question = Asked("colour", next(iter(choices), "red"), AI, choices)
    found, recalled = ask(table, question, partial(read_own_colour, state))
    table.record(ev.ColourLearnt(found, recalled))
    return found


def read_players(
    text: str, humans: int, own: Colour | None, known: Sequence[Colour]
) -> tuple[Colour, ...]:
    others = [colour for colour in known if colour != own] or known
    colours = tuple(w if w == own else read_colour(w, others) for w in words.split(text))
    if own in colours:
        raise Impossible(
            "theocratia.ais_colour",
            "The AI plays {colour}.",
            "Type the humans' colours only.",
            colour=own,
        )
    if len(colours) != humans or len(set(colours)) != humans:
        raise Unreadable(
            "theocratia.a_colour_each",
            "{typed} doesn't give each human a colour.",
            ("Type {count} colour.", "Type {count} different colours, in seat order."),
            typed=text,
            count=humans,
        )
    return colours


def players(table: Table) -> tuple[Colour, ...]:
    """The humans' colours, which matter only with a map."""
    state = table.state
    if not state.players:
        own, humans = colour(table), state.options.humans
        free = free_colours(state, [own])
        question = Asked("players", " ".join(free[:humans]), None, free if state.solo else ())
        read = partial(read_players, humans=humans, own=own, known=state.map_colours)
        table.record(ev.PlayersNamed(free if len(free) == 1 else table.ask(question, read)))
    return state.players
