"""The settings in words."""

from collections.abc import Iterator, Sequence

from gameai.app import settings
from gameai.wording import Term, Text, language, one_of, say
from gameai.wording.commands import command
from gameai.wording.typed.vocabulary import to_type

# Translators: the name of your own language, as in Deutsch.
_OWN_NAME = Term("this language", "English")


def own_name(code: str) -> str:
    """A language's name in itself, or its code while its catalogue lacks one."""
    name = _OWN_NAME.in_language(code)
    return code if name == _OWN_NAME.template and code != language.ENGLISH else name


def row(setting: str, value: str, choices: Sequence[str]) -> tuple[str, Text]:
    shown = value if setting == "language" else to_type(value)
    return f"{to_type(setting)} = {shown}", _about(setting, choices)


def _about(setting: str, choices: Sequence[str]) -> Text:
    if setting == "language":
        named = one_of(f"{code} ({own_name(code)})" for code in choices)
        return say("The language of all text: {options}.", options=named)
    options = one_of(map(to_type, choices))
    if setting == "reminders":
        return say("Reminders of a recruit's bonus that may be due: {options}.", options=options)
    return say("An open rule, in new games: {options}.", options=options)


def notes(*, changed: bool) -> Iterator[Text]:
    if forced := language.forced():
        yield say("GAMEAI_LANG is set to {code}, and goes before the setting.", code=forced)
    elif (named := settings.load().language) and not language.offered(named):
        yield say("The settings name {code}, a language that gameai doesn't speak.", code=named)
    if not changed:
        yield say(
            "To change one: {config}. {readings} explains the open rules.",
            config=command("config", "language", "de"),
            readings=command("readings"),
        )
