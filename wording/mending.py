"""What the terminal says while a turn is being amended."""

from gameai.app.requests import Amend
from gameai.wording.text import Heading, Line, Message, Text, say, say_as
from gameai.wording.typed.vocabulary import to_type

ADD = Message("add a forgotten entry")
CANCELLED = Message("Nothing was amended.")


def how_to_pick(*, more: bool) -> Text:
    if more:
        return say("Type a line's number, or - for earlier turns. Enter cancels.")
    return say("Type a line's number. Enter cancels.")


def how_to_edit(draft: Amend) -> Text:
    if draft.what == "add":
        return say("Type the entry that was forgotten. An empty line cancels.")
    if draft.what == "answer":
        return say("Type the right answer. An empty line cancels.")
    return say(
        "Type the right line, or `{none}` for none. An empty line cancels.", none=to_type("pass")
    )


def retype_or_drop() -> Text:
    return say(
        "Type what it should be, or `{none}` to leave it out. An empty line cancels.",
        none=to_type("pass"),
    )


def preview_heading(turn: int) -> Heading:
    return Heading(say("If turn {turn} is amended:", turn=turn))


def ways() -> dict[str, Line]:
    return {
        "replay": Line(say_as("amending", "replay"), say("Play them again, by the rules.")),
        "keep": Line(say_as("amending", "keep"), say("Leave them as they were played.")),
        **_cancel(),
    }


def readings(then: str, now: str) -> dict[str, Line]:
    return {
        "then": Line(say_as("amending", "as then"), then),
        "now": Line(say_as("amending", "new reading"), now),
        **_cancel(),
    }


def _cancel() -> dict[str, Line]:
    return {"cancel": Line(say_as("amending", "cancel"), say("Amend nothing."))}
