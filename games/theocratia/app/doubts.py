"""Finding the earlier line that a refusal or a correction casts doubt on."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gameai.events import theocratia as ev
from gameai.events.common import Asked, CorrectionEntered, Event, Input, MoveEntered
from gameai.events.refusal import Caution, NextStep, Problem, Refusal
from gameai.games.theocratia.rules import cards
from gameai.projections.theocratia import State
from gameai.rules.match import Match

_CARD_IS_OUT = ("theocratia.card_is_gone", "theocratia.card_is_aside", "theocratia.card_is_in_row")

_FACT_WAS_PLAYED = Problem(
    "theocratia.fact_was_played",
    "Turn {turn} went by what gameai knew before.",
    "{step} plays it again with the right one.",
)


class _Past(NamedTuple):
    """An event in force, and the line that it came from."""

    event: Event
    turn: int
    question: str  # as `amend` names it, such as "face:2"; empty unless the line was an answer
    given: Input

    def amending(self, *line: str) -> NextStep:
        if self.question:
            return NextStep("amend_answer", (str(self.turn), self.question, *line))
        return NextStep("amend", (str(self.turn), *line))


def _past(match: Match[State]) -> Iterator[_Past]:
    asked: Counter[tuple[int, str]] = Counter()
    for step in match.history.head.path():
        open_id = ""
        for command in step.commands:
            question = ""
            if open_id and not isinstance(command.input, CorrectionEntered):
                asked[step.turn, open_id] += 1
                question = f"{open_id}:{asked[step.turn, open_id]}"
            for event in command.consequences:
                open_id = event.id if isinstance(event, Asked) else ""
                yield _Past(event, step.turn, question, command.input)


def earlier_slip(match: Match[State], refusal: Refusal) -> Caution | None:
    if refusal.code == "theocratia.no_such_die":
        return _missing_die(match, str(refusal.facts["die"]))
    if refusal.code in _CARD_IS_OUT:
        for past in reversed([*_past(match)]):
            if isinstance(past.event, ev.CardRevealed) and past.event.card == refusal.facts["card"]:
                return Caution(
                    "theocratia.card_was_drawn",
                    "Card {card} was entered in turn {turn}.",
                    "If that was another card, {step} amends it.",
                    step=past.amending(),
                    card=past.event.card,
                    turn=past.turn,
                )
    return None


def _missing_die(match: Match[State], die: ev.Die) -> Caution | None:
    """Either a human is said to have taken it, or it was never in the roll."""
    in_table = match.state.position.dice
    for past in reversed([*_past(match)]):
        event = past.event
        facts = {"die": die, "turn": past.turn, "fix": " ".join(in_table)}
        if isinstance(event, ev.DieTaken) and event.die == die and event.by != ev.AI:
            return Caution(
                "theocratia.die_was_taken",
                "A human took the {die} in turn {turn}.",
                "If that was another die, {step} amends it. Or set the dice: {fix}",
                step=past.amending(),
                **facts,
            )
        if isinstance(event, ev.DiceRolled):
            problem = (
                Problem(
                    "theocratia.ai_took_die",
                    "The {die} was rolled in turn {turn}, but is no longer in the table.",
                    "If the roll was mistyped, {step} amends it. Or set the dice: {fix}",
                )
                if die in event.dice
                else Problem(
                    "theocratia.die_not_rolled",
                    "The roll of turn {turn} had no {die}.",
                    "If the roll was mistyped, {step} amends it. Or set the dice: {fix}",
                )
            )
            typed = past.question.startswith("dice") or isinstance(past.given, MoveEntered)
            return Caution(*problem, step=past.amending(), **facts) if typed else None
        if isinstance(event, ev.RoundBegan):
            break
    return None


def contradictions(match: Match[State]) -> list[Caution]:
    correction = match.history.head.commands[-1]
    if not isinstance(correction.input, CorrectionEntered) or not correction.consequences:
        return []
    history = [*_past(match)][: -len(correction.consequences)]
    match correction.consequences[0]:
        case ev.FaceLearnt(face):
            return _face(match.state, history, face)
        case ev.FactLearnt("track" | "tokens" as fact, value):
            return _fact(match.state, history, fact, value)
        case ev.ColourLearnt(colour):
            return _colour(match.state, history, colour)
    return []


def _amending(source: _Past | None, first_use: _Past, fix: str, value: str) -> NextStep:
    """The answer that gave the wrong value or, if none did, a correction before it was used."""
    if source and source.question.partition(":")[0] in ("face", "colour", "track", "tokens"):
        return source.amending(*value.split())
    if source and source.question.startswith("card:"):  # the face came with its number
        return source.amending(fix.removeprefix("card "), *value.split())
    return NextStep("amend_add", (str(max(first_use.turn, 1)), f"fix {fix} {value}"))


def _face(state: State, history: list[_Past], face: ev.Card) -> list[Caution]:
    old = next((card for card in state.options.cards if card.number == face.number), None)
    source = revealed = None
    for past in history:
        event = past.event
        if isinstance(event, ev.FaceLearnt) and event.face.number == face.number:
            old, source = event.face, past
        elif isinstance(event, ev.CardRevealed) and event.card == face.number:
            revealed = past
        elif old and revealed and (parts := _parts_played(event, revealed, old, face)):
            step = _amending(source, revealed, f"card {face.number}", cards.face_text(face))
            return [
                Caution(
                    "theocratia.face_was_played",
                    "Turn {turn} went by the old face of card {card}: its {part}.",
                    "{step} plays it again with the right one.",
                    step=step,
                    card=face.number,
                    part=parts,
                    turn=past.turn,
                )
            ]
        elif isinstance(event, ev.CardChosen | ev.DeckShuffled) and revealed:
            # From now on the card is past the free slot, where only its arrow counted.
            revealed = revealed._replace(event=event)
    return []


def _parts_played(event: Event, revealed: _Past, old: ev.Card, new: ev.Card) -> list[str]:
    """Those parts of the old face that this event went by, and that the new face changes."""
    played: tuple[str, ...] = ()
    if isinstance(event, ev.CardPlayed) and event.card == old.number:
        played = ("arrow", "die", "action")
        played += () if old.action == "festival" else ("worship",)
    elif isinstance(event, ev.CardSetAside) and event.card == old.number:
        played = ("arrow", "die", "action")
    elif isinstance(event, ev.CardReplaced) and event.card == old.number:
        played = ("action",)
    elif isinstance(event, ev.CardChosen) and revealed.event == ev.CardRevealed(old.number, "free"):
        played = ("arrow",)
    return [part for part in played if getattr(old, part) != getattr(new, part)]


def _fact(state: State, history: list[_Past], fact: ev.Fact, value: int) -> list[Caution]:
    old, source = state.options.facts.get(fact), None
    for past in history:
        event = past.event
        if isinstance(event, ev.FactLearnt) and event.fact == fact:
            old, source = event.value, past
        at_the_end = isinstance(event, ev.PriestMoved) and event.now - event.was < event.worship
        no_token = isinstance(event, ev.CardSetAside) and event.obstacle == "token"
        if old != value and (at_the_end if fact == "track" else no_token):
            step = _amending(source, past, fact, str(value))
            return [Caution(*_FACT_WAS_PLAYED, step=step, turn=past.turn)]
    return []


def _colour(state: State, history: list[_Past], colour: ev.Colour) -> list[Caution]:
    """It matters only on a map, where gameai chose hexes by it."""
    old, source = state.options.colour, None
    for past in history:
        event = past.event
        if isinstance(event, ev.ColourLearnt):
            old, source = event.colour, past
        elif isinstance(event, ev.MapAction) and event.hex and old != colour:
            step = _amending(source, past, "colour", colour)
            return [Caution(*_FACT_WAS_PLAYED, step=step, turn=past.turn)]
    return []
