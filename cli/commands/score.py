"""The score, at the end or at any time before."""

from collections.abc import Mapping
from typing import Any, NoReturn

import click

from gameai.app import playing, requests, scoring
from gameai.app.game import game_names
from gameai.app.saved_game import SavedGame
from gameai.cli.commands import distinct, figures_of
from gameai.cli.shell import Status, command, current, json_output, options, telling
from gameai.cli.shell.playing import conclude
from gameai.cli.terminal import prompts, screen, sheets
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Misuse, Refusal
from gameai.rules.words import tidy
from gameai.wording import say
from gameai.wording.narrator import narrator_of
from gameai.wording.typed import vocabulary

FIGURES = distinct(name for game in game_names() for name in figures_of(game))


@command(
    "score",
    params=[click.Option([f"--{name}"], multiple=True, metavar="[SEAT=]N") for name in FIGURES],
)
@options.as_of_turn
@options.which_game
@options.as_json
def score_command(turn: int | None, which: str | None, as_json: bool, **given: Any) -> None:
    saved = current.open_game(which)
    if request := recording(saved, turn, **given):
        _record(saved, request, as_json)
    figures = _figures(saved, given)
    estimate = scoring.estimate(saved, figures, turn=turn)
    if as_json:
        step = saved.match.history.as_of(turn)
        snapshot = json_output.of_step(saved, step, saved.match.state_after(step))
        screen.say_json(snapshot | {"score": json_output.of_score(estimate.result)})
        return
    if screen.at_terminal():
        estimate = _ask_for_figures(saved, figures, turn)
    assert estimate.result
    screen.say(*sheets.text(narrator_of(saved.name), estimate.result, final=estimate.state.over))


def _figures(saved: SavedGame, given: Mapping[str, Any]) -> dict[str, str]:
    own, figures = figures_of(saved.name), {}
    for name in FIGURES:
        flag, values = f"--{name}", given[name.replace("-", "_")]
        if values and name not in own:
            raise Misuse(
                "figure_of_another_game",
                "{flag} is no figure of {game}.",
                "This game has {flags}.",
                flag=flag,
                game=narrator_of(saved.name).title(),
                flags=[f"--{figure}" for figure in own],
            )
        for value in values:
            seat, _, figure = tidy(value).rpartition("=")
            figures[seat.strip().lower(), name] = figure
    return _in_english(saved, figures) if figures else {}


def _in_english(saved: SavedGame, figures: dict[tuple[str, str], str]) -> dict[str, str]:
    """Only the rules know which words a seat or a figure may be, and a refusal lists them."""
    english: dict[str, str] = {}
    while True:
        keyed = {
            f"{english.get(seat, seat)} {name}".strip(): english.get(figure, figure)
            for (seat, name), figure in figures.items()
        }
        try:
            scoring.estimate(saved, keyed)
        except Refusal as refusal:
            typed, known = str(refusal.facts.get("typed")), refusal.facts.get("options")
            if isinstance(known, list | tuple) and typed not in english:
                english[typed] = vocabulary.to_english(typed, tuple(known))
                continue
        return keyed


def recording(saved: SavedGame, turn: int | None, **given: Any) -> requests.Score | None:
    """The request that records the result, if that is what these options mean now."""
    state = saved.match.state
    if turn is not None or not state.over or state.result:
        return None
    figures = _figures(saved, given)
    scoring.estimate(saved, figures)  # a wrong option is refused before any question is recorded
    return requests.Score(figures)


def _record(saved: SavedGame, request: requests.Score, as_json: bool) -> NoReturn:
    outcome = playing.play(saved, request)
    if not as_json:
        conclude(saved, outcome, as_json)
    score = json_output.of_score(outcome.state.result)
    screen.say_json(json_output.of_outcome(saved, outcome) | {"score": score})
    raise click.exceptions.Exit(Status.WAITING if outcome.question else Status.DONE)


def _ask_for_figures(
    saved: SavedGame, figures: dict[str, str], turn: int | None
) -> scoring.Estimate:
    answers: list[str] = []
    estimate = scoring.estimate(saved, figures, turn=turn, answers=answers)
    if estimate.question:
        prompts.tell(say("Nothing is recorded. `u` takes a figure back, and `q` cancels."))
    while asked := estimate.question:
        screen.say(*telling.question(saved, estimate.state, asked, at_prompt=True))
        usual = telling.usual_answer(saved, estimate.state, asked)
        typed = prompts.read_line().strip() or usual or ""
        key = vocabulary.spelt(typed, ("q", "quit", "u", "ua", "undo"))
        if key in ("q", "quit"):
            raise click.Abort
        tried = answers[:-1] if key else [*answers, vocabulary.to_english(typed, asked.choices)]
        try:
            estimate, answers = scoring.estimate(saved, figures, turn=turn, answers=tried), tried
        except Refusal as refusal:
            complain(refusal)
    return estimate
