"""For `check`: what should be on the table."""

from collections.abc import Iterator, Mapping, Sequence

from gameai.events.theocratia import CIVILIZATIONS, SLOTS
from gameai.games.theocratia.wording import ending, names, places, standing
from gameai.games.theocratia.wording.names import label, line
from gameai.projections.theocratia import State
from gameai.wording import Line, Text, all_of, say


def holdings(
    state: State, held: Mapping[str, Mapping[str, list[str]]]
) -> Iterator[tuple[Text, Sequence[Line]]]:
    """The map is long, so it comes first and lets the rest stay in view."""
    if hexes := [name for side in held.values() for name in side if name in state.hexes]:
        yield label("map"), [_hex(state, name) for name in hexes]
    yield say("The action table"), list(_table(state))
    yield names.style(state.options.style), list(_ai(state))
    yield say("The civilizations"), [_civilization(state, name) for name in CIVILIZATIONS]


def _table(state: State) -> Iterator[Line]:
    position = state.position
    yield line("dice", say("From the left: {dice}.", dice=names.dice(position.dice)))
    first = say("{Who} goes first in this round.", who=names.who(position.first_player))
    claimed = ""
    if position.end_card:
        claimed = say("{Who} has the end-of-round card.", who=names.who(position.end_card))
    yield line("seats", first, claimed)


def _ai(state: State) -> Iterator[Line]:
    position = state.position
    in_row = [
        say("{Card} is in {slot}.", card=names.card(state, number), slot=names.slot(slot))
        for slot in SLOTS
        if (number := position.slots.get(slot))
    ]
    if position.out:
        yield line("cards", *in_row, *standing.piles(position))
    yield line("priest", ending.priests(state))
    yield line("building", ending.pyramids(state), piece="pyramid")
    if state.transformations is not None:
        yield line("tokens", say("Transformation tokens used: {used}.", used=state.transformations))


def _civilization(state: State, name: str) -> Line:
    text = say(
        "Dice in its row: {values}. Pyramid tokens: {places}.",
        values=all_of(state.position.rows[name]),
        places=all_of(state.position.pyramid_tokens[name]),
    )
    return Line(names.civilization(name), text)


def _hex(state: State, name: str) -> Line:
    hex = state.hexes[name]
    where = places.located(state.hexes, name, hex.civilization)
    return line("hex", say("{hex} is {content}.", hex=where, content=names.content(hex)))
