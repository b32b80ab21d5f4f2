"""Asking where each piece stands, in a game that is on the table."""

from functools import partial
from pathlib import Path

import click

from gameai.app.requests import Fix
from gameai.cli.shell import entering
from gameai.cli.terminal import prompts, screen
from gameai.events.scythe import Position
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.set_up import picking_up
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.survey import Survey, SurveyItem
from gameai.games.scythe.terminal import drawing
from gameai.games.scythe.wording import survey as words
from gameai.wording import commands
from gameai.wording.text import say
from gameai.wording.typed import lines, reader, vocabulary


def picked_up(choices: Choices, name: str | None = None) -> Choices:
    """Keep the position, and return the choices that go on from it."""
    start = picking_up.as_it_began(choices, vocabulary.to_english)
    survey = Survey(start, _in_notation)
    try:
        _take_down(survey)
    except click.Abort:
        if survey.is_begun:  # it takes a free name, so that half a position replaces no whole one
            survey.skip_the_rest()
            stem = Path(str(picking_up.keep(survey.position, choices).position)).stem
            step = commands.command("position", stem)
            prompts.tell(say("Your answers so far are kept. {step} goes on with them.", step=step))
        raise
    going_on = picking_up.keep(survey.position, choices, name)
    prompts.tell("", say("The position is kept in {path}.", path=going_on.position))
    return going_on


def _in_notation(position: Position, text: str) -> str:
    state = picking_up.state_of(position)
    meanings = reader.meanings_at(
        "scythe", state, None, Fix(text), lambda line: picking_up.corrected(position, line.text)
    )
    meant = entering.choose("scythe", meanings, asking=True).request
    assert isinstance(meant, Fix)
    return meant.text


def _take_down(survey: Survey) -> None:
    screen.say(*drawing.bare(board_of(survey.position).layout, screen.size(6)))
    prompts.tell(words.how_to_answer())
    while item := survey.next_item():
        shown = lines.to_type("scythe", item.default)
        prompts.ask_line(words.question(item), partial(_answer, survey, item), shown)
    while True:
        screen.say("", *drawing.of_position(survey.position, (), screen.size(4)))
        if not prompts.ask_line(words.last_look(), partial(_correct, survey)):
            return


def _answer(survey: Survey, item: SurveyItem, typed: str) -> None:
    word = vocabulary.spelt(typed, ("undo", "none"))
    if word == "undo":
        survey.go_back()
    else:
        survey.answer(item, word or typed)


def _correct(survey: Survey, typed: str) -> bool:
    if typed:
        survey.correct(typed.removeprefix("fix "))
    return bool(typed)
