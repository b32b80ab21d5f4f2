"""What the `play` prompt says, and how it names a command."""

from gameai.events import CANNOT
from gameai.events.refusal import NextStep
from gameai.wording import Message, Text, say
from gameai.wording.commands import command_line
from gameai.wording.keys import ENTER
from gameai.wording.typed.vocabulary import to_type

_KEYS = {"undo": "u", "undo_action": "u", "undo_answer": "ua", "redo": "r", "why": "?", CANNOT: "x"}


def spelling(step: NextStep) -> str:
    if step.action == "next":
        return ENTER()
    if step.action.startswith("amend"):
        return "`a`"
    if step.action in _KEYS and not step.arguments:
        return f"`{_KEYS[step.action]}`"
    name, _, rest = command_line(step).partition(" ")
    if name == "move" and rest:  # an entry needs no command here
        return f"`{rest}`"
    if "_" in step.action and not rest.startswith("-"):
        subcommand, gap, arguments = rest.partition(" ")
        rest = to_type(subcommand) + gap + arguments
    return f"`{to_type(name)} {rest}`" if rest else f"`{to_type(name)}`"


READ_ON = Message("Enter shows the rest.")
# The words that only the prompt knows.
OWN_WORDS = {
    "board": Message("Tell the last turn again, with all its facts."),
    "map": Message("Show the whole board."),
    "help": Message("List the keys, and how to type a turn."),
    "quit": Message("Leave. The game is saved."),
}


def keys(*, in_a_window: bool) -> list[tuple[str, Text]]:
    others = ", ".join(map(to_type, ("fix", "check", "log")))
    of_the_window = [
        ("Tab", say("list what fits here; a click on a hex types its name")),
        ("←  ↑", say("look back at earlier turns; bring back a line that you typed")),
    ]
    return [
        ("►", say("a thing to do on the table; the other lines only inform")),
        (ENTER(), say("play the opponent")),
        ("u, ua, r", say("undo, undo only the last answer, redo")),
        ("a", say("amend an earlier turn")),
        (f"?  .  {to_type('map')}", say("why it did that; the turn again; the whole board")),
        *(of_the_window if in_a_window else ()),
        ("q", say("leave, with the game saved")),
        (others, say("or any command; {help} explains one", help=f"`h {to_type('fix')}`")),
    ]
