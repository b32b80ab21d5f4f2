"""What a line's words can mean in the log's notation, whether the game allows that now or not."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gameai.app.playing import Typed
from gameai.app.requests import Move
from gameai.events.refusal import Ambiguous, Refusal, Unreadable
from gameai.wording import language
from gameai.wording.typed import keyboard
from gameai.wording.typed.dictionary import all_languages
from gameai.wording.typed.grammar import Grammar
from gameai.wording.typed.lexer import familiarity
from gameai.wording.typed.utterance import Utterance

_MOST = 12


class Candidate(NamedTuple):
    result: Typed | Refusal
    said: Utterance


def candidates(grammar: Grammar[Any], request: Typed) -> Iterator[list[Candidate]]:
    """In rounds. A later one counts only if the line made no sense in those before it."""
    familiar = _most_familiar(grammar.game, request.text)
    likely = [code for code in dict.fromkeys((language.spoken(), "en")) if code in familiar]
    found = [each for code in likely for each in in_language(grammar, request, code)]
    yield found
    if not all(isinstance(each.result, Unreadable) for each in found):
        return
    is_read = bool(found) and found[0].said.is_a_sentence and len(request.text.split()) > 2
    others = [code for code in familiar if code not in likely and not is_read]
    found = [each for code in others for each in in_language(grammar, request, code)] or found
    yield found
    is_terse = isinstance(request, Move) and max(map(len, request.text.split()), default=0) <= 2
    known = max(familiarity(grammar.game, request.text, code) for code in familiar)
    is_strange = any(getattr(each.result, "code", "") == "unknown_word" for each in found)
    if is_terse or (is_strange and 2 * known <= len(request.text.split())):
        for text in keyboard.in_latin(request.text):  # another layout was left on
            typed = type(request)(text)
            said = Utterance(grammar.game, text, language.ENGLISH)
            yield [Candidate(typed, said)] if grammar.is_notation(typed) else []
            yield in_language(grammar, typed, language.ENGLISH)


def _most_familiar(game: str, text: str) -> list[str]:
    """The languages that have most of its words."""
    scores = {code: familiarity(game, text, code) for code in all_languages()}
    best = [code for code, score in scores.items() if score == max(scores.values())]
    return [code for code in best if text.isascii() or code != language.ENGLISH] or best


def in_language(grammar: Grammar[Any], request: Typed, code: str) -> list[Candidate]:
    """Once for each way through the grammar's calls of `either`."""
    found: list[Candidate] = []
    ways: list[tuple[int, ...]] = [()]
    while ways:
        picks = ways.pop(0)
        said = Utterance(grammar.game, request.text, code, picks)
        said.alike = grammar.alike
        if len(found) == _MOST:
            return [Candidate(_too_vague(), said)]
        try:
            found.append(Candidate(grammar.read(request, said), said))
        except Refusal as refusal:
            found.append(Candidate(refusal, said))
        for fork, options in list(enumerate(said.forks))[len(picks) :]:
            firsts = [0] * (fork - len(picks))
            ways += [(*picks, *firsts, option) for option in range(1, options)]
    return found


def _too_vague() -> Ambiguous:
    return Ambiguous(
        "too_many_meanings", "That line can mean too many things.", "Be more exact, or split it."
    )
