"""Checking a stored game against the rules, and against the other games that are stored."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gameai.app import trash
from gameai.app.game import game_named
from gameai.app.saved_game import SavedGame
from gameai.events import chain, log, logfile, store
from gameai.events.refusal import Refusal
from gameai.rules import unseen
from gameai.rules.audit import Report, audit

_SEED = re.compile(rb'"seed":\s*(-?[0-9]{1,16})')
_HEAD = 400  # bytes of a log, which hold the seed that it began with


def check(path: Path) -> Report:
    try:
        read = chain.read(logfile.read_bytes(path))
        return audit(game_named(log.header(read).game).rules, read)
    except Refusal as refusal:
        return Report(damage=refusal)


def games_with_its_cards(saved: SavedGame) -> Iterator[Path]:
    """Those in which its cards could be seen beforehand: forks, copies, games of the same seed."""
    history = saved.match.history
    seeds = {history.seed, *(step.seed for step in history.heads)}
    removed = [item.path for item in trash.items() if item.kind == "game"]
    for path in (*store.stored(), *removed):
        with suppress(OSError, Refusal):  # a game that can't be opened showed nobody a card
            if _first_seed(path) in seeds and not path.samefile(saved.path):
                other = SavedGame(path).read()
                if other.name == saved.name and _drew_ahead(other, saved):
                    yield path


def _first_seed(path: Path) -> int | None:
    with path.open("rb") as file:
        found = _SEED.search(file.read(_HEAD))
    return int(found[1]) if found else None


def _drew_ahead(other: SavedGame, saved: SavedGame) -> bool:
    """Whether it drew a card, after the two parted, that this one drew later or has yet to draw."""
    pairs = zip(other.records, saved.records, strict=False)
    shared = sum(theirs["hash"] == ours["hash"] for theirs, ours in pairs)
    theirs = unseen.times_drawn(other.match, after=shared)
    ours = unseen.times_drawn(saved.match) if theirs else {}
    decks = {(draw.seed, draw.deck) for draw in ours}
    for draw, at in theirs.items():
        is_to_come = not saved.match.state.over and (draw.seed, draw.deck) in decks
        if at <= ours[draw] if draw in ours else is_to_come:
            return True
    return False
