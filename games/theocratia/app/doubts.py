"""Finding the earlier line that a refusal or a correction casts doubt on."""

from collections.abc import Iterator
from typing import NamedTuple

from gameai.app.past_turns import TypedLine, past_turns
from gameai.events import CorrectionEntered, Event, Input, MoveEntered
from gameai.events import theocratia as ev
from gameai.events.refusal import Caution, NextStep, Problem, Refusal
from gameai.games.theocratia.rules import cards
from gameai.projections.theocratia import State
from gameai.rules.match import Match

_CARD_IS_OUT = ("theocratia.card_is_gone", "theocratia.card_is_aside", "theocratia.card_is_in_row")

_TAKEN_BY_THE_AI = Problem(
    "theocratia.ai_took_die",
    "The {die} was rolled in turn {turn}, but is no longer in the table.",
    "If the roll was mistyped, {step} amends it. Or set the dice: {fix}",
)
_NOT_ROLLED = Problem(
    "theocratia.die_not_rolled", "The roll of turn {turn} had no {die}.", _TAKEN_BY_THE_AI.hint
)


class _Past(NamedTuple):
    """An event in force, and the line that it came from."""

    event: Event
    turn: int
    given: Input
    answer: TypedLine | None  # if that line was one

    def answers(self, question: str) -> bool:
        return bool(self.answer and self.answer.question and self.answer.question.id == question)

    def amending(self, question: str, *line: str) -> NextStep:
        """The line, if it answered that question. Otherwise the player picks one of its turn."""
        if self.answer and self.answers(question):
            named = f"{question}:{self.answer.occasion}"
            return NextStep("amend_answer", (str(self.turn), named, *line))
        return NextStep("amend", (str(self.turn),))

    def correcting(self, *words: str) -> NextStep:
        """For a wrong value that no answer gave: a correction before its turn."""
        return NextStep("amend_add", (str(self.turn), " ".join(("fix", *words))))


def _past(match: Match[State]) -> list[_Past]:
    past = []
    for turn in past_turns(match.history.head):
        answers = {line.seq: line for line in turn.lines if line.question}  # by their questions
        for step in turn.steps:
            answer = None
            for command in step.commands:
                past += [_Past(e, turn.number, command.input, answer) for e in command.consequences]
                answer = answers.get(command.last_seq)
    return past


def earlier_slip(match: Match[State], refusal: Refusal) -> Caution | None:
    if refusal.code == "theocratia.no_such_die":
        return _missing_die(match, str(refusal.facts["die"]))
    if refusal.code in _CARD_IS_OUT:
        for past in reversed(_past(match)):
            if isinstance(past.event, ev.CardRevealed) and past.event.card == refusal.facts["card"]:
                return Caution(
                    "theocratia.card_was_drawn",
                    "Card {card} was entered in turn {turn}.",
                    "If that was another card, {step} amends it.",
                    step=past.amending("card"),
                    card=past.event.card,
                    turn=past.turn,
                )
    return None


def _missing_die(match: Match[State], die: ev.Die) -> Caution | None:
    """Either a human is said to have taken it, or it was never in the roll."""
    in_table = match.state.position.dice
    for past in reversed(_past(match)):
        event = past.event
        facts = {"die": die, "turn": past.turn, "fix": " ".join(in_table)}
        if isinstance(event, ev.DieTaken) and event.die == die and event.by != ev.AI:
            return Caution(
                "theocratia.die_was_taken",
                "A human took the {die} in turn {turn}.",
                "If that was another die, {step} amends it. Or set the dice: {fix}",
                step=past.amending("take"),
                **facts,
            )
        if isinstance(event, ev.DiceRolled):
            problem = _TAKEN_BY_THE_AI if die in event.dice else _NOT_ROLLED
            typed = past.answers("dice") or isinstance(past.given, MoveEntered)
            return Caution(*problem, step=past.amending("dice"), **facts) if typed else None
        if isinstance(event, ev.RoundBegan):
            break
    return None


def contradictions(match: Match[State]) -> Iterator[Caution]:
    correction = match.history.head.commands[-1]
    if not isinstance(correction.input, CorrectionEntered) or not correction.consequences:
        return
    history = _past(match)[: -len(correction.consequences)]
    options = match.state.options
    for event in correction.consequences:
        match event:
            case ev.FaceLearnt(face):
                yield from _face(options, history, face)
            case ev.FactLearnt(fact, value):
                yield from _fact(history, fact, options.facts.get(fact), value)
            case ev.ColourLearnt(colour):
                yield from _fact(history, "colour", options.colour, colour)


def _face(options: ev.Options, history: list[_Past], face: ev.Card) -> list[Caution]:
    old = next((card for card in options.cards if card.number == face.number), None)
    number, right = str(face.number), cards.face_text(face).split()
    retyping = revealed = None
    for past in history:
        event = past.event
        if isinstance(event, ev.FaceLearnt) and event.face.number == face.number:
            old, retyping = event.face, None
            if past.answers("face"):
                retyping = past.amending("face", *right)
            elif past.answers("card") and not event.recalled:  # it came with its number
                retyping = past.amending("card", number, *right)
        elif isinstance(event, ev.CardRevealed) and event.card == face.number:
            revealed = past
        elif old and revealed and (parts := _parts_played(event, revealed, old, face)):
            return [
                Caution(
                    "theocratia.face_was_played",
                    "Turn {turn} went by the old face of card {card}: its {part}.",
                    "{step} plays it again with the right one.",
                    step=retyping or revealed.correcting("card", number, *right),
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


def _fact(history: list[_Past], fact: str, old: object, right: object) -> list[Caution]:
    """The track's length, the number of tokens, or the AI's colour."""
    retyping = None
    for past in history:
        if value := _learnt(past.event, fact):
            old, retyping = value, past.amending(fact, str(right)) if past.answers(fact) else None
        elif old != right and _went_by(past.event, fact):
            return [
                Caution(
                    "theocratia.fact_was_played",
                    "Turn {turn} went by what gameai knew before.",
                    "{step} plays it again with the right one.",
                    step=retyping or past.correcting(fact, str(right)),
                    turn=past.turn,
                )
            ]
    return []


def _learnt(event: Event, fact: str) -> object:
    if isinstance(event, ev.ColourLearnt) and fact == "colour":
        return event.colour
    return event.value if isinstance(event, ev.FactLearnt) and event.fact == fact else None


def _went_by(event: Event, fact: str) -> bool:
    match event:
        case ev.PriestMoved() if event.now - event.was < event.worship:
            return fact == "track"
        case ev.CardSetAside(obstacle="token"):
            return fact == "tokens"
        case ev.MapAction(hex=str()):  # only on a map does gameai choose hexes by the colour
            return fact == "colour"
    return False
