"""What the terminal says around a game's own words."""

from gameai.events.common import GameStarted
from gameai.wording.commands import command
from gameai.wording.text import Heading, Message, Text, say

NOTHING_DECIDED = Message("The opponent has decided nothing yet.")


def status_heading(name: str, turn: int, started: GameStarted) -> Heading:
    details = [say("turn {turn}", turn=turn)]
    if started.demo:
        details.append(say("played by an unofficial stand-in"))
    return Heading(name, tuple(details))


def smaller_step() -> Text:
    return say(
        "To take back only the opponent's action instead: {redo}, then {undo_action}.",
        redo=command("redo"),
        undo_action=command("undo_action"),
    )


def wrong_figure() -> Text:
    return say("A wrong figure? {undo} takes the last one back.", undo=command("undo_answer"))


def if_the_table_differs() -> Text:
    return say(
        "If the table differs, {fix} corrects it now, and {amend} mends the turn that went wrong.",
        fix=command("fix"),
        amend=command("amend"),
    )


def also_at_a_question() -> Text:
    return say("Here you can also type `map`, `why`, `fix` or `undo`, or leave with Ctrl-C.")


def left_at_a_question() -> Text:
    return say("The game is saved. {next} comes back to this question.", next=command("next"))


def output_lost(error: OSError) -> Text:
    return say(
        "The output was lost ({cause}). {log} tells what happened.",
        cause=error.strerror,
        log=command("log"),
    )


def system_refused(error: OSError) -> Text:
    return say("The system refused: {cause}.", cause=error.strerror or error)


def bug(error: Exception) -> str:
    advice = say(
        "Your game is safe, and {status} shows where it stands. For a report, run the command "
        "again with GAMEAI_DEBUG=1.",
        status=command("status"),
    )
    return "\n".join((say("gameai has a bug: {error}", error=repr(error)), advice))


def review_offered() -> Text:
    return say("{review} tells how the game went, and why.", review=command("review"))
