"""The player's ruling on one of the opponent's choices, as the input that replays its turn."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import structs

from gameai.events import (
    CANNOT,
    Asked,
    CarriedCorrection,
    Event,
    TurnKept,
    TurnOverruled,
    TurnRequested,
)
from gameai.events.refusal import Impossible, Problem, Refusal, Unreadable
from gameai.projections import S
from gameai.rules import words
from gameai.rules.match import Match
from gameai.rules.table import Table


def may_object(match: Match[S]) -> bool:
    """Whether the last step has an action that was taken as done, and that may be impossible."""
    head = match.history.head
    return head.is_turn and match.rules.objection(head.events) is not None


def overruling(match: Match[S], text: str) -> TurnOverruled:
    if words.tidy(text).lower() == CANNOT:
        text = f"{CANNOT} {_objection(match)}"
    match.check_overrulable()
    rules, head = match.rules, match.history.head
    choice, ruling = _read(words.tidy(text), rules.choices)
    before = head.input if isinstance(head.input, TurnOverruled) else TurnOverruled({})
    # Rulings that depended on this choice lapse. Of its occasions, the last is meant.
    kept = (*rules.choices[: rules.choices.index(choice)], CANNOT)  # which is about the table
    rulings = {name: text for name, text in before.rulings.items() if name in kept}
    occasions = {name: nth for name, nth in before.occasions.items() if name in kept}
    occasion = before.occasions.get(choice, 1)
    if choice not in before.rulings and isinstance(head.input, TurnRequested | TurnOverruled):
        occasion = max(1, match.rerun(head).occasions[choice])
    if occasion > 1:
        occasions[choice] = occasion
    given, table = _with_replies(match, TurnOverruled(rulings | {choice: ruling}, (), occasions))
    if table.occasions[choice] < occasion and not table.stops_at_card:
        raise Impossible(
            "choice_was_not_made",
            "This turn has made no choice of that kind ({options}), so there is none to overrule.",
            "{step} shows what it chose.",
            step="why",
            options=[choice],
        )
    return given


def _with_replies(match: Match[S], given: TurnOverruled) -> tuple[TurnOverruled, Table[S]]:
    """With what the player answered and corrected inside the old turn, as far as it still holds."""
    head = match.history.head

    def run(given: TurnOverruled) -> Table[S]:
        return match.rules.run(match.state_after(head.base), given, head.seed)

    happened = [event for segment in head.segments for event in segment]
    carried = head.input.answers if isinstance(head.input, TurnOverruled | TurnKept) else ()
    answers = [*carried, *head.answers]
    made = match.rerun(head).corrections if head.corrections else {}
    waiting = list(made)
    # Each applies as it is for as long as the turn has gone the same way.
    while True:
        table = run(given)
        if waiting and table.events[: waiting[0].after] == happened[: waiting[0].after]:
            given = _with_correction(given, waiting.pop(0))
        elif answers and table.events == happened[: len(table.events)]:
            given = structs.replace(given, answers=(*given.answers, answers.pop(0)))
        else:
            break
    # A later correction is made where the turn now stops, if it finds there what it found then.
    for old in waiting:
        is_open = any(isinstance(event, Asked) for event in table.events[-1:])
        moved = CarriedCorrection(old.text, len(table.events) - is_open)
        with suppress(Refusal):
            trial = run(longer := _with_correction(given, moved))
            if _found(trial.corrections.get(moved, [])) == _found(made[old]):
                given, table = longer, trial
    return given, table


def _with_correction(given: TurnOverruled, correction: CarriedCorrection) -> TurnOverruled:
    return structs.replace(given, corrections=(*given.carried_corrections, correction))


def _found(correction: Sequence[Event]) -> list[object]:
    return [getattr(event, "was", None) for event in correction]


def _objection(match: Match[S]) -> str | None:
    if not may_object(match):
        raise Impossible(
            "nothing_to_object_to",
            "The last step has no action that was taken as done.",
            "For an earlier turn's, use {step}.",
            step="amend",
        )
    return match.rules.objection(match.history.head.events)


def _read(text: str, choices: Sequence[str]) -> tuple[str, str]:
    word, _, rest = text.partition(" ")
    if len(choices) == 1 and word.lower() != choices[0]:
        return choices[0], text
    if not rest:
        raise Unreadable(
            "ruling_is_incomplete",
            "Name the choice, then what it should be.",
            "Begin with {options}.",
            options=list(choices),
        )
    return words.one_of(
        word, choices, Problem("not_overrulable", "{typed} is not a choice that can be overruled.")
    ), rest
