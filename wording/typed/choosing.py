"""Which English readings of a typed line fit the game."""

from collections.abc import Sequence
from contextlib import suppress

from gameai.app.playing import Outcome, try_out
from gameai.app.requests import Amend, Answer, Fix, Move, Request
from gameai.app.saved_game import SavedGame
from gameai.events.common import Input
from gameai.events.refusal import Ambiguous, Impossible, Refusal, Unreadable
from gameai.rules.words import MAX_LINE
from gameai.wording import language
from gameai.wording.typed import candidates
from gameai.wording.typed.candidates import Written
from gameai.wording.typed.dictionary import fold, other_languages
from gameai.wording.typed.notation import notation_of
from gameai.wording.typed.translating import Translator

_MOST_QUESTIONS = 12

Trial = tuple[Written, Outcome | Refusal]


def fitting(game: SavedGame, request: Written) -> list[Request]:
    texts = candidates.texts(request)
    if any(len(text) > MAX_LINE for text in texts):
        return [request]
    is_latin = all(text.isascii() for text in texts)
    likely = [code for code in other_languages() if code == language.spoken() or not is_latin]
    translations = candidates.translated(game, request, [None, *likely])
    if _takes_any_word(game, request, translations):
        trials = _tried(game, [*translations, request])
        return _distinct(trials)[:1] or [trials[0][0]]
    in_latin = [] if _is_a_choice(game, request) else candidates.in_latin(request)
    trials = _tried(game, [request, *translations, *in_latin])
    # Another language's short forms count only if they fit, and the line makes no other sense.
    if all(isinstance(result, Unreadable) for _, result in trials):
        unlikely = [code for code in other_languages() if code not in likely]
        others = _tried(game, candidates.translated(game, request, unlikely))
        trials += [trial for trial in others if isinstance(trial[1], Outcome)]
    if found := _distinct(trials):
        return found + _perhaps_meant(game, request, trials) if found == [request] else found
    plausible = [request, *translations]
    spoken = candidates.translated(game, request, [c for c in likely if c == language.spoken()])
    best = max(
        trials, key=lambda trial: (_helpfulness(trial, texts, plausible), trial[0] in spoken)
    )
    return [best[0]]


def _is_a_choice(game: SavedGame, request: Written) -> bool:
    """In the language spoken. The Russian for no begins on the Y key, and must not read as yes."""
    question, code = game.match.question, language.spoken()
    if not isinstance(request, Answer) or not question or code == language.ENGLISH:
        return False
    return bool(Translator(game.name, code).meanings(request.text.strip(), question.choices))


def _perhaps_meant(game: SavedGame, request: Request, trials: list[Trial]) -> list[Request]:
    """Someone who speaks German and types `mo` means a mech to go east, even if none can.

    So that reading is offered too, lest the English one be entered unasked.
    """
    if language.spoken() == language.ENGLISH or not isinstance(request, Move):
        return []
    for reading, result in trials:
        is_understood = isinstance(result, Impossible | Ambiguous)
        if is_understood and notation_of(game.name).is_deliberate(candidates.texts(reading)[0]):
            return [reading]
    return []


def _takes_any_word(game: SavedGame, request: Written, translations: list[Written]) -> bool:
    topics = []
    if isinstance(request, Answer) and game.match.question:
        topics = [game.match.question.id]
    elif isinstance(request, Amend):
        topics = [request.question]
    elif isinstance(request, Fix):
        fixes = [fix for fix in (request, *translations) if isinstance(fix, Fix)]
        topics = [fix.text.lower().partition(" ")[0] for fix in fixes]
    return any(map(notation_of(game.name).takes_any_word, topics))


def _tried(game: SavedGame, readings: list[Written]) -> list[Trial]:
    trials: list[Trial] = []
    for index, reading in enumerate(readings):
        if reading not in readings[:index]:
            try:
                trials.append((reading, try_out(game, reading)))
            except Refusal as refusal:
                trials.append((reading, refusal))
    return trials


def _distinct(trials: list[Trial]) -> list[Request]:
    """Of those that fit, the first of each meaning."""
    fit = [(reading, result) for reading, result in trials if isinstance(result, Outcome)]
    if len(fit) == 1:
        return [fit[0][0]]
    meanings = [_meaning(outcome) for _, outcome in fit]
    return [fit[i][0] for i, meaning in enumerate(meanings) if meaning not in meanings[:i]]


def _meaning(outcome: Outcome) -> object:
    if outcome.amendment:
        return outcome.state, outcome.question
    # Two lines may part ways only after a question, so any are answered as their examples are.
    match = outcome.match
    with suppress(Refusal):
        for _ in range(_MOST_QUESTIONS):
            if match.question:
                match.play(match.answer(match.question.example), "")
    return [event for event in match.history.head.events if not isinstance(event, Input)]


def _helpfulness(trial: Trial, texts: Sequence[str], plausible: list[Written]) -> tuple[bool, int]:
    """Best is a line that was understood, then one that stumbled late on a word really typed."""
    reading, refusal = trial
    assert isinstance(refusal, Refusal)
    line = fold("".join(texts))
    stumbled = line.find(fold(str(refusal.facts["typed"]))) if "typed" in refusal.facts else -1
    if reading in plausible and stumbled < 0:  # on no word as typed, so all were understood
        stumbled = len(line)
    return not isinstance(refusal, Unreadable), stumbled
