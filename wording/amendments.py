"""An amendment in words: what it changes, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from gameai.events import CANNOT, Amended, GameScored
from gameai.rules.amending.report import Amendment, SetAside, Stop
from gameai.wording import Line, Message, Text, all_of, say, say_as, say_counted, story
from gameai.wording.commands import line_to_type
from gameai.wording.narrator import Narrator, narrator_of
from gameai.wording.refusals import phrase

_LEFT_OUT = {
    "entry": Message("In turn {turn}, your entry '{line}' no longer fits."),
    "correction": Message("In turn {turn}, the correction '{line}' no longer fits."),
    "answer": Message("In turn {turn}, the answer '{line}' no longer fits."),
    "ruling": Message("In turn {turn}, your ruling '{line}' no longer fits."),
    "turn": Message("The opponent's turn {turn} is no longer played."),
    "score": Message("The score has to be worked out again."),
}


def what_changed(narrator: Narrator[Any], amended: Amended, replaced: Sequence[str]) -> Text:
    new, old = ("; ".join(map(narrator.echo, lines)) for lines in (amended.lines, replaced))
    facts = {"turn": amended.turn, "line": new, "old": old}
    if amended.what == "answer":
        return say("In turn {turn}, the answer '{old}' became '{line}'.", **facts)
    if amended.lines == (CANNOT,):
        return say("The action of turn {turn} could not be done.", turn=amended.turn)
    if not replaced:
        return say("'{line}' was added to turn {turn}.", turn=amended.turn, line=new)
    return say("In turn {turn}, '{old}' became '{line}'.", **facts)


def consequences(amendment: Amendment, *, stored: bool = False) -> list[Line]:
    """To show before it is confirmed, or once it is stored."""
    game, lines = amendment.game, []
    if replayed := amendment.replayed:
        if replayed[1:]:
            told = say("The opponent's turns {turns} go differently.", turns=all_of(replayed))
        else:
            told = say("The opponent's turn {turn} goes differently.", turn=replayed[0])
        lines.append(Line(say_as("label", "Changed"), told))
    if kept := amendment.kept:
        if kept[1:]:
            told = say(
                "The opponent's turns {turns} stand as they were played.", turns=all_of(kept)
            )
        else:
            told = say("The opponent's turn {turn} stands as it was played.", turn=kept[0])
        lines.append(Line(say_as("label", "Kept"), told))
    for each in amendment.reread:
        told = say(
            "In turn {turn}, '{line}' now means '{now}', not '{then}'.",
            turn=each.turn,
            line=line_to_type(game, each.text),
            now=line_to_type(game, each.now),
            then=line_to_type(game, each.then),
        )
        lines.append(Line(say_as("label", "Reread"), told))
    for turn, hex in amendment.overwritten:
        told = say(
            "In turn {turn}, your entry now finds something else on {hex}, and replaces that.",
            turn=turn,
            hex=hex,
        )
        lines.append(Line(say_as("label", "Reread"), told))
    for turn, line in amendment.needless:
        told = say(
            "In turn {turn}, the correction '{line}' is no longer needed.",
            turn=turn,
            line=line_to_type(game, line),
        )
        lines.append(Line(say_as("label", "Note"), told))
    aside = say_as("label", "Set aside")
    lines += [
        Line(aside, left_out(item)) for item in amendment.set_aside if item.cause != "not_reached"
    ]
    if amendment.unseen_card_in:
        lines.append(_unseen(amendment.unseen_card_in))
    elif amendment.stop and amendment.stops_at_a_real_card and not stored:
        lines.append(_unseen(amendment.stop.turn))
    elif amendment.stop:
        lines += _stopped(amendment, amendment.stop, stored=stored)
    for event in amendment.events:
        if isinstance(event, GameScored) and event != amendment.old_score:
            lines += story.score_lines(narrator_of(game), event)  # one figure may decide the game
            if old := amendment.old_score:
                totals = story.score_lines(narrator_of(game), old)[0].text
                lines.append(Line(say_as("label", "Before"), totals))
    return lines or [Line(say_as("label", "Result"), say("Nothing else changes."))]


def _unseen(turn: int) -> Line:
    told = say(
        "Turn {turn} now draws a card that you have not seen, so the preview stops there.",
        turn=turn,
    )
    return Line(say_as("label", "Card"), told)


def _stopped(amendment: Amendment, stop: Stop, *, stored: bool) -> list[Line]:
    """Until it is stored, an answer still brings all that waits back."""
    told = say("Turn {turn} now asks something that you have not answered.", turn=stop.turn)
    lines = [Line(say_as("label", "Question"), told)]
    waiting = [item for item in amendment.set_aside if item.cause == "not_reached"]
    if not stored:
        later = say("What came after it is played again once you answer.")
        return [*lines, Line("", later)] if waiting else lines
    if typed := [
        f"{item.turn}: {line_to_type(item.game, item.text)}" for item in waiting if item.text
    ]:
        told = say("These wait behind it, by turn: {lines}", lines=" · ".join(typed))
        lines.append(Line(say_as("label", "Set aside"), told))
    if count := sum(item.kind == "turn" for item in waiting):
        told = say_counted(
            "{count} later turn of the opponent's waits behind it.",
            "{count} later turns of the opponent's wait behind it.",
            count=count,
        )
        lines.append(Line(say_as("label", "Set aside"), told))
    return lines


def left_out(item: SetAside) -> str:
    """Why something was set aside, to offer it again."""
    line = line_to_type(item.game, item.text)
    if item.meanings:
        then, now = (line_to_type(item.game, line) for line in item.meanings)
        return say(
            "In turn {turn}, '{line}' meant '{then}', and would now mean '{now}'.",
            turn=item.turn,
            line=line,
            then=then,
            now=now,
        )
    if item.cause == "not_asked" and item.kind == "answer" and item.question:
        return say(
            "In turn {turn}, you answered '{line}' to what is no longer asked: {question}",
            turn=item.turn,
            line=line,
            question=narrator_of(item.game).question(item.state, item.question).asks,
        )
    told = _LEFT_OUT[item.kind](turn=item.turn, line=line)
    return f"{told} {phrase(item.refusal).cause}" if item.refusal else told
