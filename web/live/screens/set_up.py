"""Starting a game."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec import Struct

from gameai.app import starting
from gameai.app.game import game_names
from gameai.app.set_up import set_up_of
from gameai.events.refusal import Refusal
from gameai.web.live import interview, markup
from gameai.web.live.controls import Control, Key, KeyRow
from gameai.web.live.screens import menu
from gameai.web.live.taps import PagePlace
from gameai.web.live.visit import Screen, Visit
from gameai.web.svg import tag
from gameai.wording import say, say_as
from gameai.wording.live import buttons
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import phrase
from gameai.wording.set_up import SetUpQuestion, summary
from gameai.wording.typed import vocabulary


def show(visit: Visit) -> Screen:
    game = visit.place.topic
    if not game:
        return _which_game(visit)
    form = interview.form(visit, game)
    asked = {question.id for question, _ in form.answered}
    others = [key for name, key in _preparing(game).items() if name not in asked]
    story = [_question(visit, *pair) for pair in form.answered if _leaves_a_choice(game, pair[0])]
    if others:
        story.append(markup.section(buttons.PREPARE(), visit.answers(*others)))
    title, control = narrator_of(game).title(), _control(visit, game, form)
    return Screen(title=title, story=story, control=control, way_out=PagePlace("new"))


def form_with(visit: Visit, game: str, answers: Mapping[str, str]) -> PagePlace:
    """The way to a game's form, with these answers given."""
    visit.keep(interview.answered(visit, game, answers))
    return PagePlace("new", game)


def start(visit: Visit, game: str, choices: Struct) -> PagePlace:
    starting.start(game, choices, english=vocabulary.to_english)
    visit.drop(interview.SetUpDraft)
    return visit.to_the_current_game()


def _control(visit: Visit, game: str, form: interview.SetUpForm) -> Control:
    """The form is longer than a phone, so all that is chosen stands beside the big button."""
    choices, label = form.outcome, say_as("button", "Start the game")
    if isinstance(choices, Refusal):
        return Control(prompt=phrase(choices).cause, main=Key("main", label, None))
    main = Key("main", label, lambda: start(visit, game, choices))
    if set_up_of(game).is_under_way(choices):
        main = Key("main", say("On to the pieces"), PagePlace(f"{game}:pick-up"))
    chosen = [tag("small", part, class_="chosen") for part in summary(form.answered)]
    return Control(so_far=chosen, main=main)


def _preparing(game: str) -> dict[str, Key]:
    """One that has the name of a question makes another choice for it."""
    keys = {key.id.removeprefix(f"{game}:"): key for key in menu.own_screens(game, "preparing")}
    return {name: key for name, key in keys.items() if name != "pick-up"}


def _which_game(visit: Visit) -> Screen:
    keys = [
        Key(name, narrator.title(), PagePlace("new", topic=name), note=narrator.opponent())
        for name, narrator in zip(game_names(), map(narrator_of, game_names()), strict=True)
    ]
    games = visit.row(KeyRow(keys, style="list"))
    story = [markup.section(say("Which game is on your table?"), games, style="games")]
    if not visit.game:  # a newcomer may not read this language
        story.append(menu.languages(visit))
    story.append(menu.preparing(visit))
    return Screen(story=story, way_out=PagePlace() if visit.game else None)


def _leaves_a_choice(game: str, question: SetUpQuestion) -> bool:
    """Only a terminal can name a file."""
    return len(question.choices) > 1 or question.id in _preparing(game)


def _question(visit: Visit, question: SetUpQuestion, answer: str) -> Markup:
    game, picked = visit.place.topic, question.picked(answer)

    def key(choice: str, label: str, note: str) -> Key:
        now = choice
        if question.kind == "several":
            now = " ".join(c for c in question.choices if (c in picked) != (c == choice))
        then = interview.answered(visit, game, {question.id: now})
        return Key(f"{question.id}={choice}", label, then, pressed=choice in picked, note=note)

    keys = [key(choice, line.label, line.text) for choice, line in question.choices.items()]
    explained = any(len(key.note) > 24 for key in keys)
    parts = [
        *map(markup.note, question.notes),
        visit.row(KeyRow(keys, style="list" if explained else "wrap")),
    ]
    if editor := _preparing(game).get(question.id):
        parts.append(visit.button(editor, "small maker"))
    return markup.fieldset(question.text, *parts)
