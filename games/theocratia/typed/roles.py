"""The roles that words have in Theocratia's lines, in groups, and the parts that signs make."""

from collections.abc import Collection, Iterator, Sequence

from gameai.events import theocratia as ev
from gameai.events.theocratia import ACTIONS, BUILDINGS, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.projections.theocratia import State
from gameai.wording.typed.roles import NO_WORD, Word

CLAIM = ("end_card", "first_player", "first")
SEATS = (ev.AI, ev.SOLO, *ev.SEVERAL, "nobody")
GIFTS = ("worship", "power", "priest")
REMOVING = ("defeat", "clear", "gone")
CHANGING = (*BUILDINGS, *REMOVING, "monster", "transform", "build", "upgrade", "hex_name")
UNTRACKED = ("festival", "war", "crystals", "warriors", "garrison", "untracked")
# What any part of a turn may hold.
TALK = (
    "me", "my", "put", "use", "send", "die", "my_turn", "done", "too", "new", "to", "from", "via",
    "all", "other", "gain",
)  # fmt: skip
NAMES = (
    *(*CIVILIZATIONS, *ACTIONS, *CLAIM, *SIDES, *SEATS, *CRYSTALS, ev.PLAINS, ev.DESERT, "yellow"),
    *("monster", "fortress", "build", "transform", "clear", "power", "worship", "priest", "blank"),
    *("die", "row", "hex", "card", "arrow", "crystals", "colour", "round", "track"),
)
PARTINGS = ("stop", "comma", "then", "after", "before", "and", "but", "plus")


def colours_of(state: State) -> tuple[str, ...]:
    return (*USUAL_COLOURS, *state.map_colours, *filter(None, [state.colour]))


def names(state: State) -> tuple[str, ...]:
    return (*NAMES, *colours_of(state))


def parts(
    words: Sequence[Word], partings: Collection[str] = PARTINGS, openers: Collection[str] = ()
) -> Iterator[list[Word]]:
    part: list[Word] = []
    for word in [*words, NO_WORD.taken_as("stop")]:
        if word.has(*partings, *openers) and part:
            yield part
            part = []
        if not word.has(*partings):
            part.append(word)
