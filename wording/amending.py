"""The stages of the amending dialogue in words, for the terminal and the page alike."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from gameai.app.amending import Preview, Unclear, Wanted
from gameai.app.past_turns import past_turn
from gameai.events import CANNOT
from gameai.rules.amending.replay import NOW, THEN
from gameai.rules.amending.report import SetAside, Stop
from gameai.wording import Heading, Line, Text, amendments, say, say_as, story
from gameai.wording.narrator import Narrator

_GIST, _LEADING_UP = 2, 3  # lines


class Told(NamedTuple):
    """A preview."""

    follows: list[Line]  # from the amendment
    to_do: list[Line]  # the net change, where the preview reaches the present
    turns: list[Line]  # how those that matter would go
    places: list[str]  # that would differ from the table as it is


def title(turn: int) -> Text:
    return say("Amending turn {turn}", turn=turn)


def why_wanted(wanted: Wanted) -> str:
    match wanted.because:
        case Stop(turn):
            return say("Turn {turn} now has a new question.", turn=turn)
        case SetAside() as item:
            return amendments.left_out(item)
    return ""


def meanings(narrator: Narrator[Any], unclear: Unclear) -> dict[str, Line]:
    then, now = map(narrator.echo, unclear.entry.meanings or ())
    return {
        THEN: Line(say_as("amending", "as then"), then),
        NOW: Line(say_as("amending", "new reading"), now),
    }


def way(preview: Preview) -> Line:
    if preview.request.keep:
        return Line(say_as("amending", "keep"), say("Leave them as they were played."))
    return Line(say_as("amending", "replay"), say("Play them again, by the rules."))


def heading(preview: Preview, *, one_of_two: bool = False) -> Heading:
    if not one_of_two:
        return Heading(say("If turn {turn} is amended:", turn=preview.report.turn))
    if preview.request.keep:
        return Heading(say("If the opponent's turns are kept:"))
    return Heading(say("If the opponent's turns are replayed:"))


def tell(narrator: Narrator[Any], preview: Preview) -> Told:
    report = preview.report
    change = story.net_change(narrator, preview.outcome)
    is_whole = not report.stop and not report.unseen_card_in
    turns = set(report.replayed[:1])
    if not is_whole and not preview.request.answers:  # nothing else tells what the new line does
        turns.add(report.turn)
    follows = story.upshots(narrator, preview.outcome) + amendments.consequences(report)
    is_about_its_turn = preview.request.what == "answer" or preview.request.lines == (CANNOT,)
    not_kept = [turn for turn in report.replayed if turn != report.turn or not is_about_its_turn]
    if preview.would_keep and not_kept:
        told = say("A turn can't be kept if its piece is elsewhere, or its hex or card is taken.")
        follows.append(Line(say_as("label", "Note"), told, fact=True))
    return Told(
        follows,
        change if is_whole else [],
        [line for turn in sorted(turns) for line in _would_be(narrator, preview, turn)],
        list(dict.fromkeys(place for line in change for place in line.places)),
    )


def lead_up(narrator: Narrator[Any], so_far: Preview) -> list[Line]:
    """The last things that happen before a new question."""
    assert so_far.report.stop
    steps = _new_in(narrator, so_far, so_far.report.stop.turn)
    return [replace(line, fact=True) for lines in steps for line in lines][-_LEADING_UP:]


def _would_be(narrator: Narrator[Any], preview: Preview, turn: int) -> list[Line]:
    """The gist of what each side would now do."""
    gist = [
        replace(line, label="", fact=True)
        for lines in _new_in(narrator, preview, turn)
        for line in ([line for line in lines if line.places] or lines)[:_GIST]
    ]
    return [replace(line, label=say("Turn {turn}", turn=turn)) for line in gist[:1]] + gist[1:]


def _new_in(narrator: Narrator[Any], preview: Preview, turn: int) -> Iterator[list[Line]]:
    """For each step of that turn."""
    outcome = preview.outcome
    old = [event for step in past_turn(outcome.before, turn).steps for event in step.events]
    for step in past_turn(outcome.head, turn).steps:
        new = [event for event in step.events if event not in old]
        yield list(story.lines(narrator, outcome.match.state_after(step), new, "report"))
