"""Starting a game."""

from markupsafe import Markup
from msgspec import Struct

from gameai.app import starting
from gameai.app.parts import game_names
from gameai.events.refusal import Refusal
from gameai.web.editors.editor import editors_of
from gameai.web.live import interview, markup
from gameai.web.live.controls import Control, Key, Row
from gameai.web.live.screens import menu
from gameai.web.live.taps import Place
from gameai.web.live.visit import Screen, Visit
from gameai.web.svg import tag
from gameai.wording.live import buttons
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import phrase
from gameai.wording.set_up import SetUpQuestion
from gameai.wording.text import say, say_as
from gameai.wording.typed import vocabulary


def show(visit: Visit) -> Screen:
    game = visit.place.topic
    if not game:
        return _which_game(visit)
    form = interview.form(visit, game)
    questions = [_question(visit, *pair) for pair in form.answered]
    return Screen(
        title=narrator_of(game).title(),
        story=[*questions, menu.preparing(visit)],
        control=_control(visit, game, form.outcome),
        way_out=Place("new"),
    )


def start(visit: Visit, game: str, choices: Struct) -> Place:
    starting.start(game, choices, english=vocabulary.to_english)
    visit.drop(interview.Answers)
    return visit.to_the_current_game()


def _control(visit: Visit, game: str, outcome: Struct | Refusal) -> Control:
    label = say_as("button", "Start the game")
    if isinstance(outcome, Refusal):
        return Control(prompt=phrase(outcome).cause, main=Key("main", label, None))
    if getattr(outcome, "on_the_table", False):
        return Control(main=Key("main", label, None))
    return Control(main=Key("main", label, lambda: start(visit, game, outcome)))


def _which_game(visit: Visit) -> Screen:
    keys = [
        Key(name, narrator.title(), Place("new", topic=name), note=narrator.opponent())
        for name, narrator in zip(game_names(), map(narrator_of, game_names()), strict=True)
    ]
    story = [
        markup.section(
            say("Which game is on your table?"), visit.row(Row(keys, style="list")), style="games"
        )
    ]
    if not visit.game:  # a newcomer may not read this language
        story.append(menu.languages(visit))
    return Screen(
        title=buttons.COMMANDS["new"](), story=story, way_out=Place() if visit.game else None
    )


def _question(visit: Visit, question: SetUpQuestion, answer: str) -> Markup:
    game, picked = visit.place.topic, question.picked(answer)

    def key(choice: str, label: str, note: str) -> Key:
        now = choice
        if question.kind == "several":
            now = " ".join(c for c in question.choices if (c in picked) != (c == choice))
        then = interview.answered(visit, game, question.id, now)
        return Key(f"{question.id}={choice}", label, then, pressed=choice in picked, note=note)

    keys = [key(choice, line.label, line.text) for choice, line in question.choices.items()]
    explained = any(len(key.note) > 24 for key in keys)
    parts = [
        *map(markup.note, question.notes),
        visit.row(Row(keys, style="list" if explained else "wrap")),
    ]
    for name, editor in editors_of(game).items():
        if editor.makes == question.id:
            parts.append(tag("a", editor.title(), href=f"edit/{name}", class_="button small"))
    return tag("fieldset", tag("legend", question.text), *parts)
