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
from gameai.games.scythe.wording import names
from gameai.wording import Message, Text, commands, say
from gameai.wording.commands import line_to_type
from gameai.wording.typed import reader, vocabulary

_OF_A_FACTION = {
    "character": Message("Where is {name}'s character? Give a hex, {base} or {mat}."),
    "mechs": Message("Where are {name}'s mechs? Give a hex or {base} for each one that is out."),
    "workers": Message(
        "Where are {name}'s workers? Give a hex or {base} for each one that is out."
    ),
    "structures": Message("Where are {name}'s structures? Name the mine, as in {example}."),
    "factory_card": Message("Does {name} have a Factory card?"),
    "encounters_taken": Message("How many encounter tokens has {name} taken?"),
    "peace": Message("Is {name} still at peace, with no combat and no workers driven off?"),
    "power": Message("How much power does {name} have?"),
    "coins": Message("How many coins does {name} have?"),
    "cards": Message("How many combat cards does {name} have?"),
    "tracker": Message("How many steps has {name}'s token taken on its star tracker?"),
    "stars": Message("How many stars has {name} placed?"),
    "combat_stars": Message("How many of them are for combats?"),
    "power_star": Message("Is one of them for 16 power?"),
    "discards": Message("Which cards lie in {name}'s two discard piles? Give their numbers."),
    "last_card": Message("Which of them is on top of the main discard pile?"),
    "influence": Message("How many Influence tokens has {name} taken?"),
}
_SHARED = {
    "encounters": Message("Which encounter tokens are left on the board?"),
    "flags": Message("Where are the flags?"),
    "armed": Message("Where are the armed traps, which lie face down?"),
    "disarmed": Message("Where are the disarmed traps, which lie face up?"),
    "influence": Message("Where are the Influence tokens on the board?"),
    "to_move": Message("Which Automa plays next?"),
}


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
    undo, example = _to_type("undo"), _to_type("worker D1 E2")
    prompts.tell(
        say("Enter keeps the answer in brackets, and {undo} goes back a question.", undo=undo)
    )
    while item := survey.next_item():
        shown = line_to_type("scythe", item.default)
        prompts.ask_line(_question(item), partial(_answer, survey, item), shown)
    last_look = say(
        "Does this match the table? Press Enter if so, or type a correction such as {example}.",
        example=example,
    )
    while True:
        screen.say("", *drawing.of_position(survey.position, (), screen.size(4)))
        if not prompts.ask_line(last_look, partial(_correct, survey)):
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


def _question(item: SurveyItem) -> Text:
    if not item.faction:
        return _SHARED[item.thing]()
    return _OF_A_FACTION[item.thing](
        name=names.faction(item.faction),
        base=_to_type("base"),
        mat=_to_type("mat"),
        example=_to_type("mine D1 E2"),
    )


def _to_type(english: str) -> str:
    typed = line_to_type("scythe", english) if " " in english else vocabulary.to_type(english)
    return f"`{typed}`"
