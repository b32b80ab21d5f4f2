"""The settings that `config` shows and changes."""

from collections.abc import Iterable
from typing import NamedTuple

from gameai.app import readings, settings
from gameai.events.refusal import Misuse, Problem
from gameai.rules.words import one_of
from gameai.wording import language
from gameai.wording.settings import own_name
from gameai.wording.typed import vocabulary

DEFAULT = "default"


class Setting(NamedTuple):
    name: str
    value: str
    choices: tuple[str, ...]


def listed() -> list[Setting]:
    kept = settings.load()
    return [
        Setting("language", language.chosen(kept.language), tuple(language.available())),
        Setting("reminders", "on" if kept.reminders else "off", ("on", "off")),
        *(Setting(reading.id, reading.in_use, reading.choices) for reading in readings.listed()),
    ]


def named(typed: str) -> Setting:
    known = {setting.name: setting for setting in listed()}
    return known[
        one_of(
            vocabulary.to_english(typed, tuple(known)),
            known,
            Problem("no_such_setting", "There is no setting {typed}.", "{suggestion}"),
        )
    ]


def change(setting: Setting, typed: str) -> None:
    known = (*setting.choices, DEFAULT)
    if setting.name == "language":
        codes = {own_name(code).casefold(): code for code in setting.choices}
        typed = codes.get(typed.casefold(), typed)
    elif setting.name == "reminders" and (answer := vocabulary.spelt(typed, ("yes", "no"))):
        typed = "on" if answer == "yes" else "off"
    value = one_of(vocabulary.to_english(typed, known), known)
    if setting.name not in ("language", "reminders"):
        readings.choose({setting.name: setting.choices[0] if value == DEFAULT else value})
        return
    with settings.editing() as kept:
        if setting.name == "language":
            kept.language = None if value == DEFAULT else value
        else:
            kept.reminders = value != "off"
    language.speak(language.chosen(kept.language))


def readings_in(values: Iterable[str]) -> dict[str, str]:
    """The values of --reading, each ID=CHOICE."""
    typed = {}
    for value in values:
        id, _, choice = value.partition("=")
        if not id or not choice:
            raise Misuse(
                "reading_lacks_choice",
                "{typed} does not say which rule to read which way.",
                "Type one like O2=next. {step} lists them.",
                step="readings",
                typed=value,
            )
        known = tuple(each for reading in readings.listed() for each in reading.choices)
        typed[id] = vocabulary.spelt(choice, known) or choice
    return typed
