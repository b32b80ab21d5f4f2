"""Asking for a set-up, with a default for everything."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from gameai.app import settings, starting
from gameai.app.parts import game_names
from gameai.app.set_up import SetUpQuestion
from gameai.cli.terminal import layout, prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Refusal, Unreadable
from gameai.wording import beginning, language
from gameai.wording.narrator import narrator_of
from gameai.wording.settings import own_name
from gameai.wording.text import Line, Question, say
from gameai.wording.typed import vocabulary

Begin = Callable[[str, Struct], starting.Started]

_as_chosen: Begin = partial(starting.start, english=vocabulary.to_english)


class _Back(Exception):
    """The player wants the question before again."""


def offer_the_language() -> None:
    """Once, and only where the system's language is not the one that needs no asking."""
    system = language.of_the_system()
    if system in (None, language.ENGLISH) or language.forced() or not screen.at_terminal():
        return
    with suppress(Refusal):  # without settings there is nowhere to keep the answer
        if settings.load().language is None:
            names = {code: Line(own_name(code), "") for code in language.available()}
            language.speak(prompts.choose(say("Which language shall gameai speak?"), names, system))
            with settings.editing() as kept:
                kept.language = language.spoken()
            screen.say(*layout.paragraph(beginning.language_is_kept()), "")


def start(game: str | None = None, begin: Begin = _as_chosen) -> starting.Started:
    """Without a game, that is the first question. One Enter repeats the last set-up."""
    offer_the_language()
    last, declined = game or starting.last_game(), None
    if last in game_names() and starting.last_choices(last):
        try:
            choices, asked = _by_default(last)
            screen.say(*_summary(last, asked))
            if prompts.confirm(say("The same again?")):
                return begin(last, choices)
            declined = asked[0] if len(asked) == 1 else None
        except Refusal as refusal:  # a file that it names has gone, say
            complain(refusal)
    screen.say(
        *layout.paragraph(
            say("Let's set up a game. Enter takes the choice in brackets, and `undo` goes back.")
        )
    )
    if last is None and not settings.load().language:
        screen.say(*layout.paragraph(beginning.other_languages()))
    while True:
        with suppress(_Back):
            return _set_up(game or _which_game(last), declined, begin)


def _which_game(last: str | None) -> str:
    screen.say("")
    games = {name: beginning.game(name) for name in game_names()}
    return prompts.choose(
        say("Which game?"), games, last if last in game_names() else game_names()[0]
    )


def _by_default(game: str) -> tuple[Struct, list[SetUpQuestion]]:
    asked = []

    def default(question: SetUpQuestion) -> str:
        asked.append(question)
        return question.default

    return starting.interview(game, default, english=vocabulary.to_english), asked


def _summary(game: str, asked: list[SetUpQuestion]) -> list[str]:
    """Where one answer stands for the whole last set-up, its meaning says what that was."""
    words = narrator_of(game).set_up()
    lines = [f"{words.question(each).splitlines()[0]} › {_label(game, each)}" for each in asked]
    if len(asked) == 1:
        lines = [words.choice(asked[0], asked[0].default).text]
    title = layout.title(say("Last time you played {game}:", game=narrator_of(game).title()))
    return [*title, *(part for line in lines for part in layout.paragraph(line, "    ", "  "))]


def _set_up(game: str, declined: SetUpQuestion | None, begin: Begin) -> starting.Started:
    """After a refusal or a step back, the interview runs again with the answers that stand."""
    answers: dict[str, str] = {}

    def ask(question: SetUpQuestion) -> str:
        if question == declined:  # its default is the last set-up, which was just turned down
            others = tuple(choice for choice in question.choices if choice != question.default)
            question = question._replace(choices=others, default=others[0])
        if question.id not in answers:
            answers[question.id] = _ask(game, question)
        return answers[question.id]

    while True:
        try:
            choices = starting.interview(game, ask, english=vocabulary.to_english)
            screen.say("")
            return begin(game, choices)
        except (Refusal, _Back) as setback:
            if not answers:
                raise
            if isinstance(setback, Refusal):
                complain(setback)
            answers.popitem()


def _ask(game: str, question: SetUpQuestion) -> str:
    words = narrator_of(game).set_up()
    choices = {choice: words.choice(question, choice) for choice in question.choices}
    asks, *notes = words.question(question).splitlines()
    screen.say("", *layout.question(Question(asks, notes=tuple(notes))), *prompts.listed(choices))
    if hint := beginning.HINTS.get(question.kind):
        screen.say(*layout.paragraph(hint(), "  "))
    shown = _label(game, question)
    read = _reader(question, choices)
    return prompts.ask_until(
        lambda typed: question.default if typed == shown else read(typed), shown
    )


def _label(game: str, question: SetUpQuestion) -> str:
    """Of its default."""
    words, answer = narrator_of(game).set_up(), question.default
    parts = answer.split() if question.kind == "several" else [answer]
    labels = (
        words.choice(question, part).label if part in question.choices else part for part in parts
    )
    return ", ".join(labels)


def _reader(question: SetUpQuestion, choices: dict[str, Line]) -> Callable[[str], str]:
    def read(typed: str) -> str:
        if vocabulary.spelt(typed, ("undo",)):
            raise _Back
        if question.kind == "several":
            parts = typed.split(",") if "," in typed else typed.split()
            return " ".join(prompts.picked(part.strip(), choices) for part in parts)
        if question.kind == "file":
            return _file_or_choice(typed, choices)
        return prompts.picked(typed, choices)

    return read


def _file_or_choice(typed: str, choices: dict[str, Line]) -> str:
    with suppress(OSError, RuntimeError, ValueError):  # not every line can be a path
        path = Path(typed.strip("\"'")).expanduser()  # a file dropped on a terminal has quotes
        if typed not in choices and path.is_file():
            return str(path.resolve())
    try:
        return prompts.picked(typed, choices)
    except Unreadable as refusal:
        raise Unreadable(
            "no_file_or_choice",
            "{typed} is neither a file nor one of the choices.",
            "Check the path, or type {options}.",
            typed=typed,
            options=list(choices),
        ) from refusal
