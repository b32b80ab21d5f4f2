"""Telling the player how to have back whatever a command has replaced or forgotten."""

import click

from gameai.app import trash
from gameai.app.trash import TrashItem
from gameai.cli.terminal import layout, screen
from gameai.wording import Message, Text, say
from gameai.wording.commands import command

_KINDS = {
    "game": Message("the game {name}"),
    "board": Message("the board {name}"),
    "position": Message("the position {name}"),
    "map": Message("the remembered map"),
    "cards": Message("the remembered cards"),
}


def name(item: TrashItem) -> Text:
    return _KINDS[item.kind](name=item.name)


def way_back(item: TrashItem) -> Text:
    return say(
        "What was there before is kept ({thing}). {restore} brings it back.",
        thing=name(item),
        restore=command("restore", item.number),
    )


def tell_the_way_back() -> None:
    """Once this command ends. It goes to standard error, so that scripts get what they got."""
    ctx = click.get_current_context()
    put = ctx.with_resource(trash.noting())

    def tell() -> None:
        # Of several changes to one thing, the first item holds it as the command found it.
        earliest = {item.origin: item for item in reversed(put)}
        for item in earliest.values():
            screen.warn("\n".join(layout.paragraph(way_back(item))))

    ctx.call_on_close(tell)
