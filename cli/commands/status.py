"""How the game stands."""

from gameai.cli.shell import command, current, options, telling
from gameai.cli.terminal import layout, screen
from gameai.wording import Heading, say
from gameai.wording.narrator import narrator_of


@command("status")
@options.as_of_turn
@options.which_game
@options.as_json
def status_command(turn: int | None, which: str | None, as_json: bool) -> None:
    saved = current.open_game(which)
    match = saved.match
    step = match.history.as_of(turn)
    state = match.state if turn is None else match.state_after(step)
    if as_json:
        from gameai.cli.shell import json_output

        screen.say_json(json_output.of_step(saved, step, state))
        return
    details = [say("turn {turn}", turn=step.turn)]
    if match.history.started.demo:
        details.append(say("played by an unofficial stand-in"))
    heading = Heading(saved.path.stem, tuple(details))
    top = layout.block(heading, narrator_of(saved.name).standing(state, ()))
    board = telling.draw_board(saved.name, state, step.events, screen.size(len(top) + 5))
    screen.say(*top, "", *board)
    if turn is not None or current.play_context():
        return
    if step.question:
        screen.say("", *telling.question(saved, state, step.question, at_prompt=False))
    else:
        screen.say("", *telling.due(saved))
