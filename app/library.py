"""The stored games: listing, switching, renaming, removing, importing and rescuing them."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from gameai.app import copies, trash
from gameai.app.lineup import Lineup, lineup_of
from gameai.app.saved_game import naming_damage, open_match
from gameai.events import chain, logfile, store, storing
from gameai.events.refusal import Damage, Impossible, Refusal, printable, within
from gameai.events.summary import Summary, summarize


class StoredGame(NamedTuple):
    name: str  # harmless to show, which the file's own may not be
    path: Path
    current: bool
    summary: Summary
    lineup: Lineup
    copy: copies.Copy | None = None


class Unopened(NamedTuple):
    name: str
    path: Path
    current: bool
    refusal: Refusal


def shelf() -> list[StoredGame | Unopened]:
    """All the games at a glance: those that don't open, then the others with the latest last."""
    paths, current = store.stored(), store.current()
    games = [_glance(path, current=path == current) for path in paths]
    opened = [game for game in games if isinstance(game, StoredGame)]
    opened.sort(key=lambda game: game.summary.end.at)
    found = copies.find({game.path: game.summary for game in opened})
    return [
        *(game for game in games if isinstance(game, Unopened)),
        *(game._replace(copy=found.get(game.path)) for game in opened),
    ]


def _glance(path: Path, *, current: bool) -> StoredGame | Unopened:
    name = printable(path.stem)
    try:
        summary = summarize(path)
        lineup = lineup_of(summary.started)
    except Refusal as refusal:
        return Unopened(name, path, current, refusal)
    except msgspec.ValidationError:
        unfit = Refusal("unfit_options", "The options in {path} don't make a game.", path=path.name)
        return Unopened(name, path, current, unfit)
    return StoredGame(name, path, current, summary, lineup)


def switch(name_or_path: str) -> Path:
    path = store.find_stored(name_or_path)
    store.choose(path)
    return path


def rename(name_or_path: str, new_name: str) -> Path:
    return storing.rename(store.find_stored(name_or_path), new_name)


def remove(name_or_path: str) -> trash.TrashItem:
    return trash.remove(store.find_stored(name_or_path), "game")


def import_log(file: Path, name: str | None = None) -> tuple[Path, bool]:
    """Store a copy as the current game, and tell whether an unfinished command was left out.

    What outlasts a game learns nothing from it.
    """
    data = logfile.read_bytes(file)
    with within("file", file.name):
        read = chain.read(data)
    with naming_damage(file):
        open_match(read)[1].fold_everything()
    path = storing.create(chain.as_utf8(data)[: read.size], name, file.stem)
    return path, bool(read.unfinished)


def rescue(name_or_path: str, name: str | None = None) -> tuple[Path, int]:
    """Store a copy of a damaged log's good part as the current game, and give its last line."""
    path = store.find(name_or_path)
    read = chain.read(logfile.read_bytes(path))
    damage, read.damage = read.damage, None
    while read.records and (earlier := _misfit(read)):
        damage = earlier
        read.cut_before(earlier.line)
    if not read.records:
        raise Refusal(
            "no_good_part",
            "Even the set-up of {path} is damaged, so there is no good part.",
            "{step} starts again, and may be able to pick up the game from the table.",
            step="new",
            path=path.name,
        )
    if damage is None:
        raise Impossible(
            "not_damaged",
            "{path} is not damaged.",
            "{step} makes a copy of a game.",
            step="fork",
            path=path.name,
        )
    saved = storing.create(chain.encode(read.records), name, f"{path.stem}-rescued")
    return saved, read.lines[-1]


def _misfit(read: chain.Chain) -> Damage | None:
    """An event that makes no sense although its hash is right."""
    try:
        open_match(read)[1].fold_everything()
    except Damage as damage:
        return damage
    return None
