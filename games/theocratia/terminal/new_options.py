"""The options of `new theocratia` and `demo theocratia`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from gameai.cli.shell.new_options import NewOptions
from gameai.cli.shell.options import Whole, completing
from gameai.events.theocratia import CIVILIZATIONS, LEVELS, QUESTIONS, SEVERAL, STYLES
from gameai.games.theocratia.rules import dice
from gameai.games.theocratia.set_up import deck, maps
from gameai.games.theocratia.set_up.set_up import Choices
from gameai.rules.words import in_english
from gameai.wording.typed import vocabulary


class WordChoice(click.Choice):  # type: ignore[type-arg]  # generic only in later releases of click
    """One of some words, typed in full in any language."""

    def __init__(self, words: tuple[str, ...]) -> None:
        super().__init__(words, case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        words, typed = tuple(self.choices), str(value).lower()
        if not any(word.startswith(typed) for word in words):
            value = vocabulary.to_english(value, words)
        return super().convert(value, param, ctx)


class TheocratiaNewOptions(NewOptions[Choices]):
    def fields(self, given: Mapping[str, Any], *, demo: bool) -> Mapping[str, Any]:
        house = given["house"] and in_english(given["house"], CIVILIZATIONS, vocabulary.to_english)
        return {
            **given,
            "deck": _source(given["deck"], deck.PRACTICE),
            "map": _source(given["map"], maps.PRACTICE, maps.REMEMBERED, maps.NONE),
            "house": dice.read_civilization(house) if house else None,
        }


NEW_OPTIONS = TheocratiaNewOptions(
    click.Option(
        ["--style"],
        type=WordChoice(STYLES),
        help="zevron is balanced, ori holds festivals, nox makes war.",
    ),
    click.Option(
        ["--level"], type=WordChoice(LEVELS), default="standard", help="The default is standard."
    ),
    click.Option(
        ["--humans"],
        type=Whole(1, len(SEVERAL)),
        default=1,
        metavar="N",
        help="How many of you play. The default is 1.",
    ),
    click.Option(
        ["--questions"],
        type=WordChoice(QUESTIONS),
        help="With few, you get the steps of each action, and are asked only what a later turn "
        "depends on. The default is all, which leads you through by questions.",
    ),
    click.Option(
        ["--deck"],
        type=click.Path(),
        metavar="FILE|practice",
        help="The cards from a CSV file, or our unofficial ones, instead of those remembered.",
    ),
    click.Option(
        ["--map"],
        type=click.Path(),
        metavar="FILE|remembered|practice|none",
        help="Your map as a text grid, the one remembered, or our unofficial one. gameai then "
        "names every hex.",
    ),
    click.Option(
        ["--colour", "--color"], metavar="COLOUR", help="The AI's colour. Else it is asked."
    ),
    click.Option(
        ["--players"],
        metavar="COLOUR,...",
        help="With a map, the humans' colours in seat order. Else they are asked.",
    ),
    click.Option(
        ["--house"],
        metavar="COLOUR",
        shell_complete=completing(CIVILIZATIONS),
        help="The colour of the set-up's die from the bag. Else gameai draws it.",
    ),
    click.Option(["--own-deck"], is_flag=True, help="You draw the real cards."),
)


def _source(typed: str | None, *words: str) -> str | None:
    """A file is remembered for the next set-up, which may be started in another folder."""
    if not typed or typed.lower() in words:
        return typed and typed.lower()
    word = None if Path(typed).exists() else vocabulary.spelt(typed, words)
    return word or str(Path(typed).absolute())
