"""The action table with its dice, and the civilizations' rows that they go to."""

import math

from markupsafe import Markup

from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import CIVILIZATIONS, Civilization
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.rules import dice, seats
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.picture import Figure
from gameai.web.svg import Point, group, text, thing, use
from gameai.wording import Text, all_of, say

_WIDTH = 360  # so that a phone shows it at full size
_DICE_A_LINE = 8
_PITCH = _WIDTH / _DICE_A_LINE  # room for a finger


def figure(state: State, events: Events) -> Figure:
    position, taken = state.position, _taken(events)
    # The table as this step found it, so that an arrow can start where its die lay.
    table: list[int | ev.DieTaken] = list(range(1, len(position.dice) + 1))
    for event in reversed(taken):
        table.insert(event.place - 1, event)
    rolled = len(position.dice) + sum(map(len, position.rows.values()))
    y = 62 + _PITCH * max(1, math.ceil(max(rolled, len(table)) / _DICE_A_LINE))
    middles = dict(zip(CIVILIZATIONS, svg.row(4, (_WIDTH / 2, y), 90), strict=True))
    shapes = [text(_round(state), (3, 9), 12, "start bold", _WIDTH)]
    shapes += [_row(state, civilization, at) for civilization, at in middles.items()]
    arrows = []
    for index, lying in enumerate(table):
        line, column = divmod(index, _DICE_A_LINE)
        at = (column + 0.5) * _PITCH, 43 + line * _PITCH
        if isinstance(lying, int):
            shapes.append(_die(position.dice[lying - 1], lying, at))
        else:
            shapes.append(group(at, pieces.gap(lying.civilization, lying.value)))
            ends = (at[0], at[1] + 19), (middles[lying.acting][0], y - 20)
            arrows.append(svg.arrow(*ends, size=0.5, bend=0))
    return Figure(
        "dice",
        say("The dice and the civilizations' rows"),
        (0, 0, _WIDTH, y + 56),
        [shapes, arrows],
    )


def _taken(events: Events) -> list[ev.DieTaken]:
    """The dice taken in this step that still lie in the rows, which a new round clears."""
    taken: list[ev.DieTaken] = []
    for event in events:
        if isinstance(event, ev.RoundBegan):
            taken = []
        elif isinstance(event, ev.DieTaken):
            taken.append(event)
    return taken


def _die(die: ev.Die, place: int, at: Point) -> Markup:
    reach = svg.rect((-_PITCH / 2, -_PITCH / 2, _PITCH, _PITCH), "veil")
    shape = pieces.die(dice.civilization(die), int(die[1:]))
    title = say("{die}, place {place} in the action table", die=names.die(die), place=place)
    return thing(f"die:{place}", title, at, reach, shape, die=die, place=place)


def _row(state: State, civilization: Civilization, at: Point) -> Markup:
    values = state.position.rows[civilization]
    room = max(len(values), 3)  # the AI may lay more than three
    places = svg.row(room, (0, 0), 82 / room)
    name = names.civilization(civilization)
    shapes = [svg.rect((-43.5, -20, 87, 40), "tray"), text(name, (0, 30), 13, room=86)]
    for value, place in zip(values, places, strict=False):
        shapes.append(group(place, pieces.die(civilization, value), scale=2.1 / room))
    for token in state.position.pyramid_tokens[civilization]:
        shapes.append(use("token", (18 * (token - 2), 47), "blank"))
    title = say("The {civilization} row: {dice}", civilization=name, dice=all_of(values))
    return thing(f"row:{civilization}", title, at, *shapes, owner=civilization)


def _round(state: State) -> Text:
    position = state.position
    if not position.round:
        return say("Before round 1")
    return say(
        "Round {round} of {rounds} · first player: {player}",
        round=position.round,
        rounds=seats.rounds(state),
        player=names.who(position.first_player),
    )
