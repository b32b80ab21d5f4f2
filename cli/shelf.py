"""All the stored games at a glance, for `games` and `stats`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from gameai.cli import games
from gameai.cli.game import Lineup, Setup
from gameai.events import store
from gameai.events.refusal import Refusal, printable
from gameai.events.summary import Summary, summarize


class Shelved(NamedTuple):
    name: str
    summary: Summary
    lineup: Lineup


class Unopened(NamedTuple):
    name: str
    cause: str


def shelf() -> Iterator[Shelved | Unopened]:
    for path in store.stored():
        name = printable(path.stem)
        try:
            summary = summarize(path)
            setup: Setup[Any] = games.load(summary.started.game, "setup", "SETUP")
            yield Shelved(name, summary, setup.lineup(summary.started.options))
        except Refusal as refusal:
            yield Unopened(name, refusal.cause)
        except msgspec.ValidationError:
            yield Unopened(name, "Its options don't make a game.")
