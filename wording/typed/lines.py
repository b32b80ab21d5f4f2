"""Whole lines that players type. Imports inside functions stay off a plain English line's path."""

from contextlib import suppress

from gameai.app.playing import try_out
from gameai.app.requests import Amend, Answer, Fix, Request, Typed
from gameai.app.saved_game import SavedGame
from gameai.events.common import Asked
from gameai.events.refusal import Refusal
from gameai.wording import language
from gameai.wording.typed.notation import notation_of


def readings(game: SavedGame, request: Request) -> list[Request]:
    """The request in English: once for each meaning that fits the game now.

    What the line means as it stands comes first. If nothing fits, there is one reading, the one
    whose refusal helps most. A move that fits only as English is followed by what it says in the
    language spoken, even if that would be refused.
    """
    if not isinstance(request, Typed | Amend):
        return [request]
    from gameai.wording.typed.choosing import fitting

    return fitting(game, request)


def first_reading(game: SavedGame, request: Request) -> Request:
    """For where nobody can be asked. No catalogue is read for an English line that fits."""
    if (
        isinstance(request, Typed)
        and request.text.isascii()
        and not _may_be_any_word(game, request)
    ):
        with suppress(Refusal):
            try_out(game, request)
            return request
    return readings(game, request)[0]


def _may_be_any_word(game: SavedGame, request: Typed) -> bool:
    if isinstance(request, Answer) and (question := game.match.question):
        return notation_of(game.name).takes_any_word(question.id)
    topic = request.text.lower().partition(" ")[0]
    return isinstance(request, Fix) and notation_of(game.name).takes_any_word(topic)


def requote(game: SavedGame, request: Request, refusal: Refusal) -> None:
    """Make the refusal of a request's English reading quote the request's own words."""
    if "typed" not in refusal.facts or not isinstance(request, Typed | Amend):
        return
    from gameai.wording.typed.candidates import texts
    from gameai.wording.typed.quoting import as_typed

    reading = readings(game, request)[0]
    assert isinstance(reading, Typed | Amend)
    english, typed = ("; ".join(texts(each)) for each in (reading, request))
    refusal.facts["typed"] = as_typed(game.name, str(refusal.facts["typed"]), english, typed)


def corrections(game: str, state: object, text: str) -> list[str]:
    """What a correction may mean where there is no saved game to try it on, the likeliest first."""
    from gameai.wording.typed.candidates import untried

    return untried(game, state, text, None)


def answers(game: str, state: object, question: Asked, text: str) -> list[str]:
    """The same for an answer to a question that only an amendment's trial has asked."""
    from gameai.wording.typed.candidates import untried

    return untried(game, state, text, question)


def to_type(game: str, english: str) -> str:
    """An example of a line, as a player would type it in the language spoken."""
    if language.spoken() == language.ENGLISH:
        return english
    return notation_of(game).to_type(english)
