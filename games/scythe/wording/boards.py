"""The words of the commands that keep and change boards."""

from collections.abc import Iterator

from gameai.events.scythe import Layout
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.wording import names
from gameai.wording import Line, Text, all_of, say, say_counted


def summary(layout: Layout) -> Text:
    hexes = layout.territories
    counts = [
        say_counted("{count} territory", "{count} territories", count=len(hexes)),
        say_counted("{count} base", "{count} bases", count=len(layout.bases)),
        say_counted("{count} river", "{count} rivers", count=len(layout.rivers)),
        say_counted("{count} tunnel", "{count} tunnels", count=sum(hex.tunnel for hex in hexes)),
        names.amount("encounter", sum(hex.encounter for hex in hexes)),
    ]
    return say("It can be played on, and has {things}.", things=all_of(counts))


def homes(board: Board) -> Iterator[Line]:
    for base in board.bases.values():
        if base.id not in board.seats:
            text = say("Nobody can sit here, since no way over land leads out.")
            yield Line(names.faction(base.id), text)
            continue
        text = say(
            "Start: {starts}. An Automa's hexes while water is closed: {region}.",
            starts=all_of(base.start),
            region=all_of(board.in_order(board.home_region(base.id))),
        )
        yield Line(names.faction(base.id), text)


def kept(name: str) -> Text:
    return say("The board is kept as {name}. New games offer it from now on.", name=name)
