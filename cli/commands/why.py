"""The reasons for a decision."""

from gameai.app import looking_back
from gameai.cli.shell import command, current, options
from gameai.cli.terminal import layout, prompts, reasons, screen
from gameai.wording import story
from gameai.wording.narrator import narrator_of


@command("why")
@options.as_of_turn
@options.which_game
@options.as_json
def why_command(turn: int | None, which: str | None, as_json: bool) -> None:
    saved = current.open_game(which)
    narrator = narrator_of(saved.name)
    step, state, found = looking_back.why(saved, turn)
    if as_json:
        screen.say_json({"turn": step.turn, "why": reasons.as_data(narrator, state, found)})
    else:
        heading = layout.title(story.heading(narrator, state, step)) if found else []
        prompts.page([*heading, *reasons.text(narrator, state, found)])
