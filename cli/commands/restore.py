"""Bringing back what was replaced, forgotten or removed."""

import time

import click

from gameai.app import trash
from gameai.cli.shell import command, current, options
from gameai.cli.shell.way_back import name, way_back
from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.events.refusal import printable
from gameai.wording import library, say
from gameai.wording.commands import command as spelled


@command("restore")
@click.argument("number", type=options.Whole(1), metavar="[N]", required=False)
@click.option("--last", is_flag=True, help="Bring back the latest.")
@options.as_json
def restore_command(number: int | None, last: bool, as_json: bool) -> None:
    options.at_most_one({"N": number is not None, "--last": last})
    if number or last:
        _restore(trash.find(number), as_json)
    elif as_json:
        screen.say_json({"trash": [_as_data(item) for item in trash.items()]})
    elif items := trash.items():
        rows = [(f"{item.number}  {_when(item)}", name(item)) for item in items]
        hint = say(
            "{restore} brings back the last one.", restore=spelled("restore", items[-1].number)
        )
        screen.say(*tables.glossary(rows, "  "), "", *layout.paragraph(hint))
    else:
        prompts.tell(say("Nothing has been replaced, forgotten or removed."))


def _when(item: trash.TrashItem) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(item.path.stat().st_mtime))


def _restore(item: trash.TrashItem, as_json: bool) -> None:
    path, displaced = trash.restore(item)
    if as_json:
        file = {"name": printable(path.stem), "path": printable(str(path))}
        screen.say_json({"kind": item.kind, **file, "displaced": displaced and displaced.number})
    if item.kind == "game":
        current.go_on_in(path, library.now_current(path), as_json=as_json)
    elif not as_json:
        prompts.tell(say("Brought back: {thing}.", thing=name(item)))
        if displaced:
            prompts.tell(way_back(displaced))


def _as_data(item: trash.TrashItem) -> dict[str, object]:
    path = printable(str(item.path))
    return {"number": item.number, "kind": item.kind, "name": item.name, "path": path}
