"""The words of the commands that keep and change boards."""

from collections.abc import Iterator

from gameai.events.scythe import Layout
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.set_up.board_edits import EXAMPLES
from gameai.games.scythe.wording import names
from gameai.wording.text import Line, Message, Text, all_of, say, say_counted
from gameai.wording.typed import lines

_EDITS = (
    (("C2 forest lake farm@*",), Message("paint C2 and on eastwards; @ tunnel, * encounter")),
    (("C2 none", "C1.w farm"), Message("make a hole, or a new hex west of C1")),
    ((EXAMPLES["tunnel"], EXAMPLES["encounter"]), Message("add or take away")),
    ((EXAMPLES["river"],), Message("a river between them; again takes it away")),
    (
        ("tile C2 lake farm ...",),
        Message("paint seven: the middle, then clockwise from north-east"),
    ),
    (
        (EXAMPLES["swap"], EXAMPLES["move"]),
        Message("two tiles of seven or two bases; a tile into a hole"),
    ),
    (
        (EXAMPLES["turn"], EXAMPLES["remove"]),
        Message("turn a tile clockwise by sixths, or take it out"),
    ),
    (("B1.w base saxony",), Message("a base; one that is named after a faction seats it")),
    ((EXAMPLES["start"],), Message("where that base's workers begin")),
    (("undo", "done"), Message("take back the last line, or leave")),
)


def edits() -> list[tuple[str, Text]]:
    return [
        (", ".join(lines.to_type("scythe", line) for line in typed), meaning())
        for typed, meaning in _EDITS
    ]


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
