"""What a typed line means in a game, and which words could come next. Nothing is stored."""

from typing import NamedTuple

from gameai.app.playing import try_out
from gameai.app.requests import Amend, Answer, Fix, Overrule, Typed
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import Refusal
from gameai.wording.typed import lines, vocabulary


class Meaning(NamedTuple):
    request: Typed | Amend  # in the log's notation
    echo: str  # in the player's words
    passed_over: tuple[str, ...] = ()  # what was told and is not tracked, as it was typed


class Understanding(NamedTuple):
    """One meaning, or several to ask about, or else why there is none."""

    meanings: list[Meaning]
    refusal: Refusal | None = None  # what is missing, left over or impossible


class Completion(NamedTuple):
    word: str
    meaning: str = ""
    short: str = ""


def understand(saved: SavedGame, request: Typed | Amend) -> Understanding:
    meanings = []
    for each in lines.readings(saved, request):
        assert isinstance(each, Typed | Amend)
        try:
            try_out(saved, each)
        except Refusal as refusal:
            if not meanings:
                lines.requote(saved, request, refusal)
                return Understanding([], refusal)
        text = each.text if isinstance(each, Typed) else "; ".join(each.lines)
        meanings.append(Meaning(each, lines.to_type(saved.name, text)))
    return Understanding(meanings)


def completions(saved: SavedGame, request: Typed) -> list[Completion]:
    """What fits in place of the line's last word, which is empty after a space."""
    begun = request.text.rpartition(" ")[2].casefold()
    question = saved.match.question
    known = question.choices if question and isinstance(request, Answer) else ()
    if isinstance(request, Fix | Overrule):
        known = ()
    words = (vocabulary.to_type(word, saved.name) for word in known)
    return [Completion(word) for word in words if word.casefold().startswith(begun)]
