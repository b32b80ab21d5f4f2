"""Telling the player how to have back whatever a command has replaced or forgotten."""

import click

from gameai.app import trash
from gameai.cli.terminal import layout, screen
from gameai.wording.trash import way_back


def tell_the_way_back() -> None:
    """Once this command ends. It goes to standard error, so that scripts get what they got."""
    before = set(trash.items())

    def tell() -> None:
        # Of several changes to one thing, the first item holds it as the command found it.
        earliest = {item.origin: item for item in reversed(trash.items()) if item not in before}
        for item in earliest.values():
            screen.warn("\n".join(layout.paragraph(way_back(item))))

    click.get_current_context().call_on_close(tell)
