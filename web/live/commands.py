"""Carrying out what a tap sends. Each command is one call to `app/`, or two in a row."""

from collections.abc import Callable
from typing import NamedTuple

from gameai.app import library, playing, readings, requests, settings, starting
from gameai.app.playing import Outcome
from gameai.app.saved_game import SavedGame
from gameai.events import store
from gameai.events.refusal import Caution, Impossible, NextStep, Unreadable, printable
from gameai.web.live import interview
from gameai.web.live.controls import controls_of
from gameai.web.live.taps import UNKNOWN_TAP, Place
from gameai.web.live.visit import Visit
from gameai.wording import language
from gameai.wording.typed import vocabulary

_PLAIN: dict[str, Callable[[], requests.Request]] = {
    "next": requests.Next,
    "score": requests.Score,
    "undo": requests.Undo,
    "undo_answer": requests.UndoAnswer,
    "undo_action": requests.UndoAction,
    "redo": requests.Redo,
}
_WITH_A_LINE: dict[str, Callable[[str], requests.Request]] = {
    "move": requests.Move,
    "move_then_next": requests.Move,
    "answer": requests.Answer,
    "fix": requests.Fix,
    "overrule": requests.Overrule,
}


class Done(NamedTuple):
    place: Place = Place()
    cautions: tuple[Caution, ...] = ()
    switched: bool = False  # another game is now the current one


def carry_out(visit: Visit, step: NextStep, seen: str) -> Done:
    match step:
        case ("open", [name]):
            # By its exact name in the folder of games, so that no path can be given.
            paths = {printable(path.stem): path for path in store.stored()}
            if name not in paths:
                raise Impossible(
                    "not_on_the_shelf", "There is no stored game {typed}.", step="games", typed=name
                )
            library.switch(paths[name].stem)
        case ("start", []):
            choices = interview.run(visit.place).choices
            starting.start(visit.place.topic, choices, english=vocabulary.to_english)
        case ("rematch", []):
            starting.rematch(visit.saved)
        case ("set", [name, value]):
            _set(name, value)
            return Done(visit.place)
        case ("report", [line]):
            game, _, name = visit.place.topic.partition(":")
            draft = controls_of(game).submit(name, visit.game, line)
            return Done(Place("report", draft, visit.place.topic))
        case _:
            return _play(visit, step, seen)
    return Done(switched=True)


def _play(visit: Visit, step: NextStep, seen: str) -> Done:
    saved = visit.saved
    outcome = playing.play(saved, _request(visit.place, step), seen)
    cautions = (*outcome.warnings, *outcome.notices)
    if _opponent_follows(saved, step, outcome):
        outcome = playing.play(saved, requests.Next(), saved.seen)
        cautions += (*outcome.warnings, *outcome.notices)
    # Corrections seldom come alone.
    return Done(Place("fix" if visit.place.screen == "fix" else "play"), cautions)


def _opponent_follows(saved: SavedGame, step: NextStep, outcome: Outcome) -> bool:
    if step.action == "move_then_next":
        return not (outcome.question or outcome.warnings or outcome.state.over)
    return playing.hands_over(saved, outcome)


def _request(place: Place, step: NextStep) -> requests.Request:
    match step:
        case ("amend", []) if place.amend:
            return place.amend
        case ("undo_to", [turn]) if turn.isdecimal():
            return requests.UndoTo(int(turn))
        case ("undo" | "redo" as action, [count]) if count.isdecimal():
            return (requests.Undo if action == "undo" else requests.Redo)(int(count))
        case (action, []) if action in _PLAIN:
            return _PLAIN[action]()
        case (action, [line]) if action in _WITH_A_LINE:
            return _WITH_A_LINE[action](line)
    raise Unreadable(*UNKNOWN_TAP)


def _set(name: str, value: str) -> None:
    if name not in ("language", "reminders"):
        readings.choose({name: value})
        return
    with settings.editing() as kept:
        if name == "reminders":
            kept.reminders = value == "on"
        elif value in language.available():
            kept.language = value
        else:
            raise Unreadable(*UNKNOWN_TAP)
