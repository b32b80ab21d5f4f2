"""`gameai position`: taking down a game that is on the table, by naming its pieces."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from gameai.app import starting
from gameai.cli.shell import command, walk_through
from gameai.cli.shell.way_back import tell_the_way_back
from gameai.cli.terminal import prompts, screen
from gameai.events import names
from gameai.events.refusal import Misuse
from gameai.games.scythe.set_up import picking_up, positions, typed_choices
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.terminal import taking_down
from gameai.games.scythe.terminal.new_options import NEW_OPTIONS
from gameai.games.scythe.wording import interview
from gameai.wording import commands, say
from gameai.wording.set_up import Respondent
from gameai.wording.typed.vocabulary import to_english

_SEATING = [option for option in NEW_OPTIONS.options if option.name not in ("position", "no_map")]


@command("position", params=[*_SEATING])
@click.argument("name", required=False, metavar="[NAME]")
def position_command(name: str | None, **given: Any) -> None:
    tell_the_way_back()
    name = None if name is None else names.checked(name)
    if not screen.at_terminal():
        raise Misuse(
            "scythe.survey_needs_terminal",
            "There is no terminal to ask where the pieces are.",
            "Run this in a terminal, or write the position file yourself.",
        )
    taken = name and positions.spelling(name)
    replacing = say("A position named {name} is kept already. Replace it?", name=taken)
    if taken and not prompts.confirm(replacing, default=False):
        return
    as_defaults = say("Should its pieces and numbers be the defaults?")
    if taken and not any(given.values()) and prompts.confirm(as_defaults):
        choices = picking_up.going_on_from(str(positions.find(taken)), own_deck=False)
    else:
        choices = _who_plays(given)
    going_on = taking_down.picked_up(choices, name)
    if prompts.confirm(say("Start the game from it now?")):
        if not (choices.on_the_table or choices.own_deck):  # the interview has asked
            question = say("Do you go on drawing the real Automa cards?")
            going_on = replace(going_on, own_deck=prompts.confirm(question, default=False))
        walk_through.begin(starting.start("scythe", going_on), as_json=False)
    else:
        new = commands.command("new", "scythe", "--position", Path(str(going_on.position)).stem)
        prompts.tell(say("{new} starts from it.", new=new))


def _who_plays(given: dict[str, Any]) -> Choices:
    """Where the options name no seat, they give the interview its defaults."""
    choices = typed_choices.read(given, to_english)
    if choices.seats:
        return choices
    last = starting.last_choices("scythe", to_english)
    if any(given.values()) or not isinstance(last, Choices):
        last = typed_choices.read(given, to_english, demo=True)
    return walk_through.ask(lambda answer: interview.who_is_at_the_table(Respondent(answer), last))
