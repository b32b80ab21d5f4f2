"""Starting a game."""

from pathlib import PurePath

from markupsafe import Markup

from gameai.app import starting
from gameai.app.parts import game_names
from gameai.app.set_up import SetUpQuestion
from gameai.events.refusal import printable
from gameai.web.editors.editor import editors_of
from gameai.web.live import interview, markup
from gameai.web.live.controls import Control, Key, Row
from gameai.web.live.screens import menu
from gameai.web.live.taps import Place
from gameai.web.live.visit import Screen, Visit
from gameai.web.svg import tag
from gameai.wording.live import buttons
from gameai.wording.narrator import narrator_of
from gameai.wording.text import say, say_as
from gameai.wording.typed import vocabulary


def show(visit: Visit) -> Screen:
    game = visit.place.topic
    if not game:
        return _which_game(visit)
    form = interview.run(game, _answers(visit))

    def start() -> Place:
        starting.start(game, form.choices, english=vocabulary.to_english)
        visit.drop(interview.Answers)
        return visit.to_the_current_game()

    questions = [_question(visit, *pair) for pair in form.answered]
    return Screen(
        title=narrator_of(game).title(),
        story=[*questions, menu.preparing(visit)],
        control=Control(main=Key("main", say_as("button", "Start the game"), start)),
        way_out=Place("new"),
    )


def _answers(visit: Visit) -> dict[str, str]:
    return (visit.begun(interview.Answers) or interview.Answers()).by_game.get(
        visit.place.topic, {}
    )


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
    words = narrator_of(visit.place.topic).set_up()
    picked = answer.split() if question.kind == "several" else [answer]

    def key(choice: str, label: str, note: str = "") -> Key:
        now = choice
        if question.kind == "several":
            now = " ".join(c for c in question.choices if (c in picked) != (c == choice))
        then = interview.Answers({visit.place.topic: _answers(visit) | {question.id: now}})
        return Key(f"{question.id}={choice}", label, then, pressed=choice in picked, note=note)

    keys = [key(choice, *words.choice(question, choice)[:2]) for choice in question.choices]
    if question.kind == "file" and question.default not in question.choices:
        # Last time's file from the terminal. Any answer that is not offered stands for it.
        name = printable(PurePath(question.default).name)
        keys.append(key("", name)._replace(pressed=answer == question.default))
    explained = any(len(key.note) > 24 for key in keys)
    row = visit.row(Row(keys, style="list" if explained else "wrap"))
    asked = words.question(question)
    for name, editor in editors_of(visit.place.topic).items():
        if editor.makes == question.id:  # the link replaces the question's word on making one
            link = tag("a", editor.title(), href=f"edit/{name}", class_="button small")
            return tag("fieldset", tag("legend", asked.partition("\n")[0]), row, link)
    return tag("fieldset", tag("legend", asked), row)
