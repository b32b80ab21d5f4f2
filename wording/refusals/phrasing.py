"""Putting a refusal or a warning into words."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from gameai.app.parts import game_names
from gameai.events.refusal import Caution, Refusal, printable
from gameai.wording import commands
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import amending, play, serving, shell, storage
from gameai.wording.refusals.table import Table
from gameai.wording.text import Message, Text, all_of, one_of, say
from gameai.wording.typed import vocabulary

_LONGEST_QUOTE = 40
_MOST_OPTIONS = 26
_PLACES = {
    "file": Message("{name}: {cause}"),
    "line": Message("Line {name}: {cause}"),
    "row": Message("Row {name}: {cause}"),
    "hex": Message("Hex {name}: {cause}"),
    "field": Message("In {name}: {cause}"),
}


class Phrased(NamedTuple):
    cause: str
    hint: str

    def __str__(self) -> str:
        return f"{self.cause} {self.hint}".strip()


def tables() -> list[Table]:
    games = [table for narrator in map(narrator_of, game_names()) for table in narrator.refusals()]
    return [play.TABLE, amending.TABLE, storage.TABLE, shell.TABLE, serving.TABLE, *games]


def phrase(refusal: Refusal | Caution) -> Phrased:
    table = next(table for table in tables() if refusal.code in table.codes)
    cause, hint = table.codes[refusal.code]
    facts = _named(refusal.facts, table.names)
    if refusal.step:
        facts["step"] = commands.spell(refusal.step)
    text = cause(**facts)
    for kind, name in reversed(refusal.places if isinstance(refusal, Refusal) else []):
        text = _PLACES[kind](name=printable(name), cause=text)
    if isinstance(refusal, Caution) and refusal.turn:
        text = say("Turn {turn}: {cause}", turn=refusal.turn, cause=text)
    return Phrased(text, hint(**facts).strip() if hint else "")


def _named(
    facts: Mapping[str, object], names: Mapping[str, Callable[[Any], object]]
) -> dict[str, object]:
    named = {place: _name(fact, names.get(place, _harmless)) for place, fact in facts.items()}
    if "typed" in facts:
        named["typed"] = quoted(facts["typed"])
    if isinstance(options := facts.get("options"), list | tuple):
        words = [*dict.fromkeys(printable(vocabulary.to_type(str(option))) for option in options)]
        named["options"] = one_of(words)
        named["suggestion"] = suggestion(str(facts.get("typed", "")), words)
    return named


def _name(fact: object, name: Callable[[Any], object]) -> object:
    if isinstance(fact, Refusal):
        return phrase(fact).cause
    return all_of(map(name, fact)) if isinstance(fact, list | tuple) else name(fact)


def _harmless(fact: object) -> object:
    return fact if isinstance(fact, int | Text) else printable(str(fact))


def quoted(typed: object) -> Text:
    shown = printable(str(typed))
    short = shown if len(shown) <= _LONGEST_QUOTE + 3 else f"{shown[:_LONGEST_QUOTE]}..."
    return say("'{words}'", words=short)


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A hint with the nearest of the known words, or with all of them if none is near."""
    spelling = {word.casefold(): word for word in known}
    if near := get_close_matches(typed.casefold()[:80], spelling, n=1):
        return say("Did you mean {word}?", word=spelling[near[0]])
    if 0 < len(spelling) <= _MOST_OPTIONS:
        return say("Type {options}.", options=one_of(spelling.values()))
    return ""
