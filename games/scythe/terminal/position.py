"""`gameai position`: taking down a game that is on the table, by naming its pieces."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import click
from msgspec import structs

from gameai.app import starting
from gameai.app.set_up import SetUpQuestion
from gameai.cli.shell.command import command
from gameai.cli.shell.starting import begin
from gameai.cli.shell.way_back import tell_the_way_back
from gameai.cli.terminal import layout, prompts, screen
from gameai.events import names
from gameai.events.refusal import Misuse
from gameai.events.scythe import FACTIONS, LEVELS, Position
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.set_up import boards, positions
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.opening import opening
from gameai.games.scythe.set_up.survey import Item, Survey
from gameai.games.scythe.terminal import drawing, options
from gameai.games.scythe.wording import survey as words
from gameai.games.scythe.wording.set_up import ScytheSetUpWords
from gameai.wording.typed import lines, vocabulary

_SEATING = [option for option in options.OPTIONS if option.name not in ("position", "no_map")]


@command("position", params=[*_SEATING])
@click.argument("name", default="table", metavar="[NAME]")
def position_command(name: str, **given: Any) -> None:
    tell_the_way_back()
    name = names.checked(name)
    if not screen.at_terminal():
        raise Misuse(
            "scythe.survey_needs_terminal",
            "There is no terminal to ask where the pieces are.",
            "Run this in a terminal, or write the position file yourself.",
        )
    if name in positions.names() and not prompts.confirm(words.replace(name)):
        return
    choices = options.choices(given)
    if not (choices.humans or choices.automas):
        choices = _ask_who_plays(choices)
    fresh = opening(choices, seed=starting.fresh_seed(), english=vocabulary.to_english)
    path = positions.save(_take_down(fresh), name)
    screen.say("", *layout.paragraph(words.saved(str(path))))
    if prompts.confirm(words.start_now()):
        picked_up = Choices(
            position=str(path), own_deck=prompts.confirm(words.own_deck(), default=False)
        )
        begin(starting.start("scythe", picked_up), as_json=False)
    else:
        screen.say(*layout.paragraph(words.start_later(path.stem)))


def _ask_who_plays(choices: Choices) -> Choices:
    """One against one. More seats take the options."""

    def ask(id: str, known: Iterable[str], default: str) -> str:
        question = SetUpQuestion(id, tuple(known), default)
        named = {choice: set_up.choice(question, choice) for choice in question.choices}
        return prompts.choose(set_up.question(question), named, default)

    set_up = ScytheSetUpWords()
    if boards.names() and not choices.board:
        board = ask("board", [boards.STANDARD, *boards.names()], boards.STANDARD)
        choices = structs.replace(choices, board=None if board == boards.STANDARD else board)
    me = ask("me", sorted(FACTIONS), "polania")
    automa = ask("automa", sorted(set(FACTIONS) - {me}), "albion" if me == "togawa" else "togawa")
    level = choices.level or ask("level", LEVELS, "automa")
    return structs.replace(choices, humans=(me,), automas=(automa,), level=level)


def _take_down(fresh: Position) -> Position:
    screen.say(*drawing.bare(board_of(fresh).layout, screen.size(6)))
    screen.say(*layout.paragraph(words.how_to_answer()))
    survey = Survey(fresh, partial(lines.corrections, "scythe"))
    while item := survey.next_item():
        shown = lines.to_type("scythe", item.default)
        prompts.ask_line(words.question(item), partial(_answer, survey, item), shown)
    while True:
        screen.say("", *drawing.draw(survey.position, (), screen.size(4)))
        if not prompts.ask_line(words.last_look(), partial(_correct, survey)):
            return survey.position


def _answer(survey: Survey, item: Item, typed: str) -> None:
    word = vocabulary.spelt(typed, ("undo", "none"))
    if word == "undo":
        survey.go_back()
    else:
        survey.answer(item, word or typed)


def _correct(survey: Survey, typed: str) -> bool:
    if typed:
        survey.correct(typed.removeprefix("fix "))
    return bool(typed)
