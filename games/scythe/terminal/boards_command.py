"""`gameai boards`: keeping other boards for Scythe."""

from pathlib import Path

import click

from gameai.cli.shell import group, options
from gameai.cli.shell.way_back import tell_the_way_back
from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.events import names
from gameai.events.refusal import Impossible, Misuse, NextStep, within
from gameai.events.scythe import Layout
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.set_up import board_edits, boards
from gameai.games.scythe.set_up.boards import STANDARD_STAYS
from gameai.games.scythe.terminal import board_editor, drawing
from gameai.games.scythe.wording import boards as words
from gameai.wording import commands, say
from gameai.wording.typed.vocabulary import to_english, to_type


def _complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return options.completing([boards.STANDARD, *boards.names()])(ctx, param, typed)


kept_board = click.argument("name", metavar="NAME", shell_complete=_complete)
any_board = click.argument("which", metavar="NAME_OR_PATH", shell_complete=_complete)


@group("boards", invoke_without_command=True)
@options.as_json
@click.pass_context
def boards_command(ctx: click.Context, as_json: bool) -> None:
    tell_the_way_back()
    if ctx.invoked_subcommand:
        options.hand_down_json(ctx, as_json)
    else:
        ctx.invoke(list_command, as_json=as_json)


@boards_command.command("list")
@options.as_json
def list_command(as_json: bool) -> None:
    kept = boards.names()
    if as_json:
        screen.say_json({"boards": [boards.STANDARD, *kept]})
        return
    rows: list[tuple[str, str]] = [(to_type(boards.STANDARD), say("the board in the box"))]
    rows += [(name, str(boards.path_of(name))) for name in kept]
    hint = say(
        "{edit} makes a new board from the standard one, and {add} reads a file.",
        edit=commands.command("boards_edit", "NAME"),
        add=commands.command("boards_import", "FILE"),
    )
    screen.say(*tables.glossary(rows), "", *layout.paragraph(hint))


@boards_command.command("show")
@any_board
@options.as_json
def show_command(which: str, as_json: bool) -> None:
    board = boards.load(which, to_english)
    if as_json:
        screen.say(boards.to_text(board, as_json=True).rstrip())
    else:
        screen.say(*drawing.bare(board, screen.size(2)))


@boards_command.command("check")
@any_board
def check_command(which: str) -> None:
    board = boards.load(which, to_english)
    screen.say(*layout.block(words.summary(board), words.homes(Board(board))))


@boards_command.command("import")
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@click.option("--name", metavar="NAME", help="What to call it, instead of the file's name.")
def import_command(file: Path, name: str | None) -> None:
    board = boards.load(file.absolute(), to_english)
    _keep_new(file.stem if name is None else name, board)
    screen.say(*drawing.bare(board, screen.size(4)), *layout.paragraph(words.summary(board)))


@boards_command.command("copy")
@any_board
@click.argument("new_name", metavar="NEW_NAME")
def copy_command(which: str, new_name: str) -> None:
    _keep_new(new_name, boards.load(which, to_english))


def _keep_new(name: str, board: Layout) -> None:
    if boards.spelling(name):
        raise Impossible(
            "scythe.board_name_taken",
            "A board named {typed} is kept already.",
            "Choose another name, or forget that board with {step}.",
            step=NextStep("boards_forget", (name,)),
            typed=name,
        )
    prompts.tell(words.kept(boards.keep(name, board).stem))


@boards_command.command("edit")
@kept_board
@click.argument("lines", nargs=-1, metavar="[LINE]...")
def edit_command(name: str, lines: tuple[str, ...]) -> None:
    # A name that can't be kept is refused before the work, and not after it.
    if names.folded(names.checked(name)) == boards.STANDARD:
        raise Impossible(*STANDARD_STAYS)
    board = boards.kept(name if boards.spelling(name) else boards.STANDARD, to_english)
    if not lines:
        if not screen.at_terminal():
            raise Misuse(
                "scythe.edit_needs_lines",
                "There is no terminal to ask for the changes.",
                "Give each change in quotes after the board's name.",
            )
        board_editor.Editor(name, board).run()
        return
    for number, line in enumerate(lines, 1):
        with within("line", number):
            board = board_edits.edited(board, line, to_english)
    path = boards.keep(name, board)
    screen.say(*drawing.bare(board, screen.size(3)), *layout.paragraph(words.kept(path.stem)))


@boards_command.command("export")
@any_board
@click.argument("file", type=click.Path(path_type=Path), required=False, metavar="[FILE]")
@options.as_json
def export_command(which: str, file: Path | None, as_json: bool) -> None:
    board = boards.load(which, to_english)
    if file is None:
        screen.say(boards.to_text(board, as_json=as_json).rstrip())
    elif file.exists():
        raise Impossible(
            "scythe.file_is_there",
            "The file {typed} is there already.",
            "Choose another name.",
            typed=str(file),
        )
    else:
        boards.export(board, file)
        prompts.tell(say("The board is written to {path}.", path=str(file)))


@boards_command.command("forget")
@kept_board
def forget_command(name: str) -> None:
    asks = screen.at_terminal() and boards.spelling(name)
    question = say("Forget the board {name}?", name=name)
    if not asks or prompts.confirm(question, default=False):
        boards.forget(name)
        prompts.tell(say("The board {name} is forgotten.", name=name))
