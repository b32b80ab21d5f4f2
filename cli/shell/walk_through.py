"""Asking for a set-up, with a default for everything, and going on in the new game."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from gameai.app import settings, starting
from gameai.app.game import game_names
from gameai.cli.shell import current
from gameai.cli.shell.new_options import new_options_of
from gameai.cli.shell.playing import conclude
from gameai.cli.terminal import layout, prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Refusal, Unreadable
from gameai.wording import Line, Message, joined, language, say
from gameai.wording.commands import command
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import SetUpQuestion, interview, summary
from gameai.wording.settings import own_name
from gameai.wording.typed import vocabulary

T = TypeVar("T")
Create = Callable[[str, Struct], starting.Started]
Answerer = Callable[[SetUpQuestion], str]

_as_chosen: Create = partial(starting.start, english=vocabulary.to_english)
_HINTS = {
    "several": Message("You can name several."),
    "file": Message("Or type the path of a file."),
}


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
            config = command("config", "language")
            prompts.tell(say("You can change that with {config}.", config=config), "")


def start(game: str | None = None, create: Create = _as_chosen) -> starting.Started:
    """Without a game, that is the first question. One Enter repeats the last set-up."""
    offer_the_language()
    last = game or settings.load().last_game
    if last in game_names() and starting.last_choices(last, vocabulary.to_english):
        try:
            if answers := _as_last_time(last):
                return _set_up(last, answers, create)
        except Refusal as refusal:  # a file that it names is damaged, say
            complain(refusal)
        except _Back:
            pass
    prompts.tell(
        say("Let's set up a game. Enter takes the choice in brackets, and `undo` goes back.")
    )
    if last is None and not settings.load().language:
        others = joined(
            own_name(code) for code in language.available() if code != language.spoken()
        )
        config = command("config", "language")
        prompts.tell(
            say("For another language ({languages}): {config}", languages=others, config=config)
        )
    while True:
        with suppress(_Back):
            return _set_up(game or _which_game(last), {}, create)


def begin(started: starting.Started, *, as_json: bool) -> None:
    """List what to lay out, and ask what the set-up asks. Inside `play`, the prompt does both."""
    path = started.saved.path
    told = say("Started {name}. It is saved after every command.", name=path.stem)
    current.go_on_in(path, told, as_json=as_json)
    if as_json or not current.play_context():
        conclude(*started, as_json)


def _which_game(last: str | None) -> str:
    games = {}
    for name in game_names():
        narrator = narrator_of(name)
        about = say("You play against {opponent}.", opponent=narrator.opponent())
        games[name] = Line(narrator.title(), about)
    screen.say("")
    return prompts.choose(say("Which game?"), games, last if last in games else game_names()[0])


def _as_last_time(game: str) -> dict[str, str]:
    """Every default, if the player takes them all after seeing them."""
    answered = []

    def by_default(question: SetUpQuestion) -> str:
        answered.append((question, question.default))
        return question.default

    interview(game, by_default)
    screen.say(*layout.title(say("Last time you played {game}:", game=narrator_of(game).title())))
    for line in summary(answered):
        screen.say(*layout.paragraph(line, "    ", "  "))
    same = prompts.confirm(say("The same again?"))
    return {question.id: answer for question, answer in answered if same}


def _set_up(game: str, answers: dict[str, str], create: Create) -> starting.Started:
    def hold(answer: Answerer) -> starting.Started:
        choices = new_options_of(game).completed(interview(game, answer))
        screen.say("")
        return create(game, choices)

    return _until_accepted(hold, answers)


def ask(hold: Callable[[Answerer], T]) -> T:
    """Hold some other interview than a game's own."""
    while True:
        with suppress(_Back):
            return _until_accepted(hold, {})


def _until_accepted(hold: Callable[[Answerer], T], answers: dict[str, str]) -> T:
    """After a refusal or a step back, the interview runs again with the answers that stand."""

    def answer(question: SetUpQuestion) -> str:
        if question.id not in answers:
            answers[question.id] = _ask(question)
        return answers[question.id]

    while True:
        try:
            return hold(answer)
        except (Refusal, _Back) as setback:
            if not answers:
                raise
            if isinstance(setback, Refusal):
                complain(setback)
            answers.popitem()


def _ask(question: SetUpQuestion) -> str:
    screen.say("", *layout.title(question.text))
    for note in question.notes:
        screen.say(*layout.paragraph(note, "  "))
    screen.say(*prompts.listed(question.choices))
    hint = _HINTS.get(question.kind)
    for text in filter(None, (hint() if hint else "", question.in_the_terminal)):
        screen.say(*layout.paragraph(text, "  "))
    return prompts.ask_until(partial(_read, question), question.label(question.default))


def _read(question: SetUpQuestion, typed: str) -> str:
    if typed == question.label(question.default):
        return question.default
    if vocabulary.spelt(typed, ("undo",)):
        raise _Back
    if question.kind == "several":
        parts = typed.split(",") if "," in typed else typed.split()
        return " ".join(prompts.picked(part.strip(), question.choices) for part in parts)
    if question.kind == "file":
        return _file_or_choice(typed, question.choices)
    return prompts.picked(typed, question.choices)


def _file_or_choice(typed: str, choices: Mapping[str, Line]) -> str:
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
