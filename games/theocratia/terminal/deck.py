"""Theocratia's part of `gameai deck`: the cards that are remembered, whatever game is open."""

from pathlib import Path

import click

from gameai.cli.shell import command, options
from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.events.theocratia import STYLES, Style
from gameai.games.theocratia.rules import cards, deck_file
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.set_up.memory import Memory
from gameai.games.theocratia.terminal import corrected_faces, deck_entry
from gameai.games.theocratia.terminal.new_options import WordChoice
from gameai.games.theocratia.wording import deck as wording
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.wording import commands, say, say_counted
from gameai.wording.typed.vocabulary import to_english


def _summary(known: Memory, *said: str) -> list[str]:
    return [line for text in (*said, *wording.progress(known)) for line in layout.paragraph(text)]


def text(state: State | None) -> list[str]:
    return _listing(memory.load())


def _listing(known: Memory, *said: str) -> list[str]:
    if not known.faces:
        hint = say(
            "No card of Theocratia's is known yet. "
            "Play a game, or give them with {enter} or {file}.",
            enter=commands.command("deck_enter"),
            file=commands.command("deck_import"),
        )
        return _summary(known, hint)
    return [*tables.table(wording.table(known), left=6), "", *_summary(known, *said)]


def _report(known: Memory, as_json: bool, *said: str) -> None:
    if as_json:
        screen.say_json(deck.as_data(known))
    else:
        screen.say(*_summary(known, *said))


def _report_a_change(known: Memory, as_json: bool, said: str) -> None:
    _report(known, as_json, said)
    corrected_faces.offer(asking=not as_json and screen.at_terminal())


@command("list")
@click.argument("source", metavar="[FILE|practice]", type=click.Path(), required=False)
@options.as_json
def list_command(source: str | None, as_json: bool) -> None:
    known = deck.of_file(source, to_english) if source else memory.load()
    unofficial = (source or "").lower() == deck.PRACTICE
    if as_json:
        screen.say_json(deck.as_data(known, unofficial=unofficial))
    elif unofficial:
        note = say("These are unofficial practice cards, not the real game's.")
        screen.say(*_listing(known, note))
    else:
        screen.say(*_listing(known))


@command("set")
@click.argument("number", metavar="N")
@click.argument("face", metavar="[WORDS]...", nargs=-1)
@click.option("--styles", metavar="STYLE,...", help="The decks that it is in, or all, or none.")
@options.as_json
def set_command(number: str, face: tuple[str, ...], styles: str | None, as_json: bool) -> None:
    card = cards.read_number(number)
    shown = None
    if face or styles is None:
        shown = cards.read_face(card, words.tidy(" ".join(face)), to_english)
    decks = None if styles is None else deck_file.read_styles(styles, to_english)
    known = deck.set_card(card, shown, decks)
    _report_a_change(known, as_json, wording.card_set(known, card))


@command("forget")
@click.argument("numbers", metavar="N...|all", nargs=-1, required=True)
@options.as_json
def forget_command(numbers: tuple[str, ...], as_json: bool) -> None:
    if [word.lower() for word in numbers] == ["all"]:
        known = deck.forget_everything()
    else:
        known = deck.forget([cards.read_number(word) for word in numbers])
    _report(known, as_json, wording.forgotten())


@command("size")
@click.argument("style", metavar="STYLE", type=WordChoice(STYLES))
@click.argument("size", metavar="N")
@options.as_json
def size_command(style: Style, size: str, as_json: bool) -> None:
    _report(deck.set_size(style, size), as_json)


@command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--partial", is_flag=True, help="The decks have more cards than the file.")
@options.as_json
def import_command(file: Path, partial: bool, as_json: bool) -> None:
    found = deck.to_import(file, to_english)
    if not (partial or as_json) and screen.at_terminal():
        partial = not prompts.confirm(
            say("Does the file have all the cards of each deck that it names?")
        )
    done = say_counted("Imported {count} card.", "Imported {count} cards.", count=len(found))
    _report_a_change(deck.remember(found, whole=not partial), as_json, done)


@command("export")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--force", is_flag=True, help="Replace the file if there is one.")
@options.as_json
def export_command(file: Path | None, force: bool, as_json: bool) -> None:
    known = memory.load()
    if file and str(file) != "-":
        deck.export(known, file, force=force)
        done = say_counted(
            "Exported {count} card.", "Exported {count} cards.", count=len(known.faces)
        )
        _report(known, as_json, done)
    elif as_json:
        _report(known, as_json)
    else:
        screen.say(*deck_file.to_csv(deck.entries(known)).splitlines())


COMMANDS = (
    *(list_command, set_command, forget_command, size_command, import_command, export_command),
    *(deck_entry.enter_command, deck_entry.check_command),
)


def data(state: State | None) -> dict[str, object]:
    return deck.as_data(memory.load())
