"""The player's ruling on one of the opponent's choices, as the input that replays its turn."""

from collections.abc import Sequence

from msgspec import structs

from gameai.events.common import CANNOT, TurnKept, TurnOverruled, TurnRequested
from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.projections.fold import S
from gameai.rules import words
from gameai.rules.match import Match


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
    given = TurnOverruled(rulings | {choice: ruling}, (), occasions)
    happened = [event for command in head.commands for event in command.consequences]
    carried = head.input.answers if isinstance(head.input, TurnOverruled | TurnKept) else ()
    answers = [*carried, *head.answers]
    while True:
        table = rules.run(match.state_after(head.base), given, head.seed)
        # An answer still applies as long as the turn has gone the same way up to its question.
        if not answers or table.events != happened[: len(table.events)]:
            break
        given = structs.replace(given, answers=(*given.answers, answers.pop(0)))
    if table.occasions[choice] < occasion and not table.stops_at_card:
        raise Impossible(
            "choice_was_not_made",
            "This turn has made no choice of that kind ({options}), so there is none to overrule.",
            "{step} shows what it chose.",
            step="why",
            options=[choice],
        )
    return given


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
        word,
        choices,
        Problem(
            "not_overrulable", "{typed} is not a choice that can be overruled.", "{suggestion}"
        ),
    ), rest
