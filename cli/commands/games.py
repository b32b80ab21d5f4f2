"""Keeping games: listing, switching, renaming, removing, importing, rescuing and forking."""

from pathlib import Path

import click

from gameai.app import forking, library, stats
from gameai.app.copies import Copy
from gameai.app.library import StoredGame, Unopened
from gameai.cli.shell import command, current, group, options
from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.events.refusal import Impossible, Misuse, printable
from gameai.wording import Term, commands, say, say_as
from gameai.wording import library as wording
from gameai.wording.refusals import phrase

_DATE = 3  # its column

stored_game = click.argument("which", metavar="GAME", shell_complete=options.complete_game)

_VERDICTS = {
    "won": Term("a game's result", "won"),
    "drawn": Term("a game's result", "drawn"),
    "lost": Term("a game's result", "lost"),
}


@group("games", invoke_without_command=True)
@options.as_json
@click.pass_context
def games_command(ctx: click.Context, as_json: bool) -> None:
    if ctx.invoked_subcommand:
        options.hand_down_json(ctx, as_json)
        return
    games = library.shelf()
    if as_json:
        screen.say_json({"games": [_as_data(game) for game in games]})
    elif games:
        screen.say(*_listing(games))
    else:
        hint = say("{step} starts one.", step=commands.command("new"))
        prompts.tell(f"{say('There are no games yet.')} {hint}")


def _listing(games: list[StoredGame | Unopened]) -> list[str]:
    headings = (
        # Translators: the headings of the list of games. Keep them short.
        "  " + say_as("column of games", "name"),
        say_as("column of games", "against"),
        say_as("column of games", "level"),
        say_as("column of games", "played"),
        say_as("column of games", "standing"),
        say_as("column of games", "score"),
    )
    rows = [headings, *map(_row, games)]
    widths = [max(map(layout.width, column)) + 2 for column in zip(*rows, strict=True)]
    if sum(widths) - 2 > screen.size().columns:
        rows = [row[:_DATE] + row[_DATE + 1 :] for row in rows]  # the order tells much the same
    lines = tables.table(rows, left=len(rows[0]) - 1)
    if notes := [note for game in games if (note := wording.copy_note(game))]:
        lines += ["", *(line for note in notes for line in layout.paragraph(note, "  ", ""))]
    return lines


def _row(game: StoredGame | Unopened) -> tuple[str, ...]:
    name = f"{'*' if game.current else ' '} {game.name}"
    if isinstance(game, Unopened):
        return name, "", "", "", wording.standing(game), ""
    lineup, day = wording.lineup(game), game.summary.end.at[:10]
    result = stats.result_of(game)
    standing = _VERDICTS[result.verdict]() if result else wording.standing(game)
    score = f"{result.score}:{result.opponent_score}" if result else ""
    return name, lineup.opponent, lineup.level, day, standing, score


def _as_data(game: StoredGame | Unopened) -> dict[str, object]:
    fields = {"name": game.name, "current": game.current, "standing": str(wording.standing(game))}
    if isinstance(game, Unopened):
        return fields | {"stage": "damaged", "cause": str(phrase(game.refusal).cause)}
    summary, result = game.summary, stats.result_of(game)
    return fields | {
        "game": summary.started.game,
        **game.lineup._asdict(),
        "demo": summary.started.demo,
        "played": summary.end.at,
        "turn": summary.end.turn,
        "stage": summary.end.stage,
        "winners": summary.result.winners if summary.result else None,
        "score": result.score if result else None,
        "opponent_score": result.opponent_score if result else None,
        "copy": _copy_as_data(game.copy) if game.copy else None,
    }


def _copy_as_data(copy: Copy) -> dict[str, object]:
    other = printable(copy.of.stem)
    return {"of": other, "relation": copy.relation, "line": copy.line, "turn": copy.turn}


@games_command.command("switch")
@stored_game
@options.as_json
def switch(which: str, as_json: bool) -> None:
    _now_current(library.switch(which), "", as_json)


@games_command.command("rename")
@stored_game
@click.argument("name", metavar="NEW_NAME")
@options.as_json
def rename(which: str, name: str, as_json: bool) -> None:
    is_another = current.play_context() and not _is_at_the_prompt(which)
    path = library.rename(which, name)
    done = say("It is now called {name}.", name=path.stem)
    if as_json:
        _say_which(path)
    if not is_another:
        current.go_on_in(path, done, as_json=as_json)
    elif not as_json:
        prompts.tell(done)


@games_command.command("remove")
@stored_game
@options.as_json
def remove(which: str, as_json: bool) -> None:
    if _is_at_the_prompt(which):
        raise Impossible(
            "game_is_open_here",
            "That is the game at this prompt.",
            "Go to another first, with {step}.",
            step="games_switch",
        )
    item = library.remove(which)
    if as_json:
        path = printable(str(item.path))
        screen.say_json({"name": item.name, "path": path, "trash": item.number})
        return
    done = say(
        "{name} is out of the list. {restore} brings it back, and so does this:",
        name=item.name,
        restore=commands.command("restore", item.number),
    )
    # Never wrapped, so that it can be copied.
    screen.say(*layout.paragraph(done), commands.command("games_import", item.path))


@games_command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@options.new_name
@options.as_json
def import_(file: Path, name: str | None, as_json: bool) -> None:
    path, cut_short = library.import_log(file, name)
    done = say("The log is imported.")
    if cut_short:
        done = say("The log is imported, without its unfinished last command.")
    _now_current(path, done, as_json)


@games_command.command("rescue")
@stored_game
@options.new_name
@options.as_json
def rescue(which: str, name: str | None, as_json: bool) -> None:
    path, line = library.rescue(which, name)
    done = say("It is saved up to line {line}. Check it against the table.", line=line)
    _now_current(path, done, as_json)


@command("fork")
@click.option("--turn", type=options.Whole(0), metavar="N", help="The last turn to keep.")
@click.option("--same-cards", is_flag=True, help="Don't shuffle the unseen cards anew.")
@click.option("--seed", type=options.SEEDS, metavar="N", help="The seed for the new shuffle.")
@options.new_name
@options.which_game
@options.as_json
def fork_command(
    turn: int | None,
    same_cards: bool,
    seed: int | None,
    name: str | None,
    which: str | None,
    as_json: bool,
) -> None:
    if same_cards and seed is not None:
        raise Misuse("same_cards_and_seed", "Give --same-cards or --seed, not both.")
    saved = current.open_game(which)
    fork = forking.fork(saved, turn=turn, same_cards=same_cards, seed=seed, name=name)
    _now_current(fork.path, wording.forked(fork.turn, same_cards=same_cards), as_json)


def _is_at_the_prompt(which: str) -> bool:
    in_play = current.play_context()
    return bool(in_play and in_play.path.resolve() == current.locate(which).resolve())


def _now_current(path: Path, done: str, as_json: bool) -> None:
    if as_json:
        _say_which(path)
    current.go_on_in(path, f"{done} {wording.now_current(path)}".strip(), as_json=as_json)


def _say_which(path: Path) -> None:
    screen.say_json({"name": printable(path.stem), "path": printable(str(path))})
