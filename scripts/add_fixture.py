"""Add a game that you have played to fixtures/played, where the tests replay it from then on.

    .venv/bin/python scripts/add_fixture.py [NAME_OR_PATH]

The names of games and boards are taken out. Any other word of your own stops it, until you have
said that it is no personal name.
"""

import re
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import click

from gameai.app.saved_game import SavedGame
from gameai.events import chain
from gameai.events.refusal import Refusal
from gameai.events.scythe import ALL_FACTIONS
from gameai.rules.audit import audit
from gameai.wording.refusals import phrase

FOLDER = Path(__file__).resolve().parents[1] / "fixtures" / "played"
HARMLESS = "words.txt"  # in that folder: words that somebody has found to be no personal names

# Every typed line has been read by the rules, so it can only repeat words that these fields hold.
_NAMES = {"parent": "game", "name": "board"}  # of a fork's parent and of a board, as they become
_COLOURS = ("colour", "colours", "players")


def scrubbed(records: list[chain.Record]) -> list[chain.Record]:
    """With neutral names, and chained anew."""
    previous, found = "", []
    for record in map(_neutral, records):
        del record["hash"]
        record["hash"] = previous = chain.link(previous, record)
        found.append(record)
    return found


def _neutral(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_neutral, value))
    if not isinstance(value, dict):
        return value
    names = {key: _NAMES[key] for key in _own_fields(value) if key in _NAMES and key in value}
    return {key: _neutral(item) for key, item in value.items()} | names


def _own_fields(fields: dict[str, Any]) -> tuple[str, ...]:
    if "territories" in fields or "parent" in fields:
        return tuple(_NAMES)
    return ("id",) if "q" in fields else _COLOURS  # a hex or a base has coordinates


def own_words(records: list[chain.Record], folder: Path = FOLDER) -> set[str]:
    """All that a player may have made up: names, colours, and the ids of hexes and bases."""
    harmless = {*(folder / HARMLESS).read_text("utf-8").split(), *ALL_FACTIONS, *_NAMES.values()}
    texts = " ".join(text for record in records for text in _chosen(record))
    return set(re.findall(r"[^\W\d_]{3,}", texts.casefold())) - harmless


def _chosen(value: Any, is_chosen: bool = False) -> Iterator[str]:
    if isinstance(value, str) and is_chosen:
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _chosen(item, is_chosen)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _chosen(item, key in _own_fields(value))


def add(name_or_path: str | None, folder: Path = FOLDER) -> Path:
    saved = SavedGame.find(name_or_path).read()
    if saved.match.history.started.demo or not saved.match.state.result:
        raise click.ClickException("Only a game that you played to its score can be added.")
    records = scrubbed(saved.records)
    if not audit(saved.game.rules, chain.read(chain.encode(records))).passed:
        raise click.ClickException("This game fails `gameai audit`. Please report that as a bug.")
    if words := sorted(own_words(records, folder)):
        click.confirm(f"The log holds: {', '.join(words)}. Is none a personal name?", abort=True)
        with (folder / HARMLESS).open("a", encoding="utf-8") as file:
            file.writelines(f"{word}\n" for word in words)
    paths = (folder / f"{saved.name}-{number}.jsonl" for number in count(1))
    path = next(path for path in paths if not path.exists())
    path.write_bytes(chain.encode(records))
    return path


@click.command(help=__doc__)
@click.argument("game", required=False)
def main(game: str | None) -> None:
    try:
        click.echo(f"Added {add(game)}. It still tells when the game was played.")
    except Refusal as refusal:
        sys.exit(" ".join(phrase(refusal)))


if __name__ == "__main__":
    main()
