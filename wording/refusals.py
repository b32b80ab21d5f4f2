"""Putting a refusal or a warning into words.

A fact fills the place of its name. It first goes through its game's `NAMES`, if they have an entry
for that place, and a list of facts reads "a, b and c". Some places are special:

    {typed}       what the player typed, in quotes and harmless
    {options}     words to type, in the player's language: "a, b or c"
    {suggestion}  a sentence with the nearest of the `options` to `typed`, or all of them
    {step}        the next step, as the shell, the prompt or the page spells it
    {count}       picks between two sentences
"""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from gameai.app.game import part
from gameai.events.refusal import Complaint, NextStep, Refusal, Sentence, printable
from gameai.wording import Counted, Message, Text, all_of, commands, one_of, say
from gameai.wording.commands import line_to_type
from gameai.wording.fact_names import NAMES, system_error
from gameai.wording.typed import vocabulary

_LONGEST_QUOTE = 40
_MOST_OPTIONS = 26
# The commands that take a line of the notation, each with the number of arguments before it.
_BEFORE_A_LINE = {"fix": 0, "amend": 1, "amend_add": 1, "amend_answer": 2}
_PLACES = {
    "file": Message("{name}: {cause}"),
    "line": Message("Line {name}: {cause}"),
    "row": Message("Row {name}: {cause}"),
    "hex": Message("Hex {name}: {cause}"),
    "field": Message("In {name}: {cause}"),
    "turn": Message("Turn {name}: {cause}"),
}


class Phrased(NamedTuple):
    cause: str
    hint: str

    def __str__(self) -> str:
        return f"{self.cause} {self.hint}".strip()


def phrase(refusal: Complaint) -> Phrased:
    code, cause, hint = refusal.problem
    game = refusal.game or code.rpartition(".")[0]
    facts = _named(refusal.facts, game or None)
    if refusal.step:
        facts["step"] = commands.spell(to_type(refusal.step, game))
    text = _said(cause, facts)
    for place in reversed(refusal.places):
        text = _PLACES[place.kind](name=printable(place.name), cause=text)
    return Phrased(text, _said(hint, facts).strip() if hint else "")


def to_type(step: NextStep, game: str) -> NextStep:
    """The rules suggest a line in the log's notation. A player types it in their own language."""
    start = _BEFORE_A_LINE.get(step.action, len(step.arguments))
    before, words = step.arguments[:start], step.arguments[start:]
    if not game or not words:
        return step
    line = line_to_type(game, " ".join(words))
    return NextStep(step.action, (*before, *(line.split() if words[1:] else [line])))


def _said(sentence: Sentence, facts: Mapping[str, object]) -> Text:
    return (Message(sentence) if isinstance(sentence, str) else Counted(*sentence))(**facts)


def _named(facts: Mapping[str, object], game: str | None) -> dict[str, object]:
    names: Mapping[str, Callable[[Any], object]] = (
        part(game, "wording.fact_names", "NAMES", {}) if game else NAMES
    )
    named = {place: _name(fact, names.get(place, _harmless)) for place, fact in facts.items()}
    if "typed" in facts:
        named["typed"] = quoted(facts["typed"])
    if isinstance(options := facts.get("options"), list | tuple):
        words = [
            *dict.fromkeys(printable(vocabulary.to_type(str(option), game)) for option in options)
        ]
        named["options"] = one_of(words)
        named["suggestion"] = suggestion(str(facts.get("typed", "")), words)
    return named


def _name(fact: object, name: Callable[[Any], object]) -> object:
    if isinstance(fact, Refusal):
        return phrase(fact).cause
    return all_of(map(name, fact)) if isinstance(fact, list | tuple) else name(fact)


def _harmless(fact: object) -> object:
    if isinstance(fact, OSError):
        return system_error(fact)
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
