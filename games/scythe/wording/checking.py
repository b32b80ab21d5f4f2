"""Checking the table against the log, and saying what a correction changed."""

from collections.abc import Iterator, Mapping, Sequence

from gameai.events.scythe import BASE, PositionCorrected
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import labels, names, places
from gameai.games.scythe.wording.sides import Side, numbers
from gameai.projections.scythe import State
from gameai.wording import Line, Text, all_of, say, say_as
from gameai.wording.commands import line_to_type
from gameai.wording.narrator import Voice


def holdings(
    state: State, held: Mapping[str, Mapping[str, list[str]]]
) -> Iterator[tuple[Text, Sequence[Line]]]:
    board = board_of(state.position)
    for faction, things in held.items():
        found = []
        for place, kinds in things.items():
            pieces, is_a_hex = names.units(kinds), place in board.terrain
            text = say("{Pieces}.", pieces=pieces)
            if place != BASE:  # Wayfare leads to other bases too
                where = places.described(board, place) if is_a_hex else names.base(place)
                text = say("{Pieces}, on {hex}.", pieces=pieces, hex=where)
            found.append(Line(place if is_a_hex else names.home(BASE), text))
        if (player := state.position.players[faction]).level:
            found.append(Line(labels.NUMBERS(), numbers(player)))
        else:
            found.append(Line(labels.STAR(), names.amount("star", player.stars)))
        yield names.faction(faction), found
    if state.position.mapped:
        left = all_of(board.in_order(state.position.encounters))
        yield labels.BOARD(), [Line(labels.TOKEN(), say("Encounter tokens: {hexes}.", hexes=left))]


def correction(state: State, event: PositionCorrected, voice: Voice) -> Line:
    thing = names.thing(event.what)
    if event.seat:
        thing = Side(state, event.seat, voice, by_name=True).owning(thing)
    was, now = (line_to_type("scythe", value) for value in (event.was, event.now))
    text = say("{Thing}: now {now} (was {was}).", thing=thing, now=now, was=was)
    return Line(say_as("label", "Fixed"), text, fact=True)
