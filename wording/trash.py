"""What is in the trash, and how to have it back."""

import time

from gameai.app.trash import TrashItem
from gameai.wording.commands import command
from gameai.wording.text import Message, Text, say

_KINDS = {
    "game": Message("the game {name}"),
    "board": Message("the board {name}"),
    "position": Message("the position {name}"),
    "map": Message("the remembered map"),
    "cards": Message("the remembered cards"),
}


def name(item: TrashItem) -> Text:
    return _KINDS[item.kind](name=item.name)


def when(item: TrashItem) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(item.path.stat().st_mtime))


def way_back(item: TrashItem) -> Text:
    return say(
        "What was there before is kept ({thing}). {restore} brings it back.",
        thing=name(item),
        restore=command("restore", item.number),
    )


def restored(item: TrashItem) -> Text:
    return say("Brought back: {thing}.", thing=name(item))


def empty() -> Text:
    return say("Nothing has been replaced, forgotten or removed.")
