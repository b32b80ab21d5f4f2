"""Offering the current game the faces that a `deck` command has just corrected."""

from gameai.app.saved_game import SavedGame
from gameai.cli.shell import current
from gameai.cli.terminal import layout, prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Refusal
from gameai.games.theocratia.app import corrected_faces
from gameai.games.theocratia.wording import deck as wording
from gameai.games.theocratia.wording import names
from gameai.wording import all_of, say
from gameai.wording.commands import command, line_to_type


def offer(*, asking: bool) -> None:
    """With nobody to ask, it says how. That goes to standard error, which scripts don't read."""
    try:
        saved = SavedGame(current.locate(None)).read()
    except Refusal:  # there is no game to offer them to
        return
    if not (faces := corrected_faces.unused_by(saved)):
        return
    if not asking:
        lines = (
            line_to_type("theocratia", corrected_faces.correction(face)).split() for face in faces
        )
        how = say(
            "The current game began with other values for {cards}. To correct that, use {fix}.",
            cards=names.cards(face.number for face in faces),
            fix=all_of(command("fix", *line) for line in lines),
        )
        screen.warn("\n".join(layout.paragraph(how)))
    elif prompts.confirm(wording.whether_to_use(faces)):
        warnings = corrected_faces.use_in(saved, faces)
        current.go_on_in(saved.path, wording.now_in_use(faces))
        for warning in warnings:
            complain(warning)
