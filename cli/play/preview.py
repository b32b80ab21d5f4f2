"""What the line being typed would mean. Nothing is stored, and no unseen card has any effect."""

from typing import Any, NamedTuple

from gameai.app import playing
from gameai.app.playing import Typed
from gameai.app.saved_game import SavedGame
from gameai.cli.play import lines
from gameai.cli.play.lines import Call
from gameai.cli.terminal import layout, screen
from gameai.events import Events
from gameai.events.refusal import Refusal
from gameai.wording import Text, joined, one_of, say, story
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import phrase
from gameai.wording.typed import reader


class LinePreview(NamedTuple):
    text: list[str]
    state: Any = None  # the game to draw, if not the last step's
    events: Events = ()
    fits: bool = True  # Enter would not refuse it


def of(line: str, saved: SavedGame, *, offering: bool) -> LinePreview:
    if not line.strip():
        return LinePreview([], fits=False)
    try:
        meant = lines.interpret(line, saved, offering=offering)
        if typed := lines.as_typed(meant):
            return _of_words(saved, typed)
        if isinstance(meant, Call):
            return LinePreview(_painted(lines.summary(meant.name)))
        undone = playing.try_out(saved, meant)  # or redone
        told = story.of_outcome(narrator_of(saved.name), undone)
        return LinePreview(
            _painted(say("Enter gives: {outcome}", outcome=told[0].heading)), undone.state
        )
    except Refusal as refusal:
        return _lacking(refusal)


def _of_words(saved: SavedGame, typed: Typed) -> LinePreview:
    meanings, refusal = reader.understand(saved, typed, to_store=False)
    if refusal:  # with no move to mark, a board that is cut turns to the player's pieces
        return _lacking(refusal)._replace(state=saved.match.state)
    if meanings[1:]:
        either = one_of(f"'{meaning.echo}'" for meaning in meanings)
        return LinePreview(
            _painted(say("This can mean {meanings}. Enter asks which.", meanings=either))
        )
    outcome = meanings[0].outcome or playing.try_out(saved, meanings[0].request)
    text = _painted(_told_back(meanings[0]), "green")
    for warning in outcome.warnings:
        text += _painted(phrase(warning).cause, "yellow", "! ")
    return LinePreview(text, outcome.state, outcome.change.gained)


def _told_back(meaning: reader.Meaning) -> str | Text:
    if not meaning.passed_over:
        return meaning.echo
    return say(
        "{meaning} (not tracked: {rest})", meaning=meaning.echo, rest=joined(meaning.passed_over)
    )


def _lacking(refusal: Refusal) -> LinePreview:
    text = layout.paragraph(str(phrase(refusal)), "  ", "? ")
    return LinePreview([*map(screen.faint, text)], fits=False)


def _painted(text: str, colour: str | None = None, mark: str = "= ") -> list[str]:
    return [screen.paint(line, colour) for line in layout.paragraph(text, "  ", mark)]
