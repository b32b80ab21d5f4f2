"""The past turns to pick from, in words, with each side under its own name."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gameai.app.past_turns import PastTurn, TypedLine, past_turns
from gameai.app.requests import Amend
from gameai.events import CANNOT, Events, Input, ScoreRequested
from gameai.events.step import Step
from gameai.rules.match import Match
from gameai.wording import Line, all_of, say, say_as, story
from gameai.wording.narrator import Narrator, narrator_of
from gameai.wording.scenes import Scene, humans_in, scenes_of


class TurnRow(NamedTuple):
    """A side's turn, a correction or an answer."""

    name: str  # the side's, or else a word for what it is
    lines: list[Line]  # at least one, and the one that says most first
    amend: Amend | None  # that changes it, perhaps once it has a line. None for what nobody typed.
    is_a_turn: bool = True  # and not an answer or an objection

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def label(self) -> str:
        """To stand before the text: the name, unless the first sentence says it anyway."""
        return "" if self.name.casefold() in self.lines[0].text.casefold() else self.name


def by_turn(match: Match[Any]) -> list[tuple[PastTurn, list[TurnRow]]]:
    """The earliest first."""
    match = match.copy()
    match.keep_states()
    return [(turn, rows(match, turn)) for turn in past_turns(match.history.head)]


def rows(match: Match[Any], turn: PastTurn) -> list[TurnRow]:
    """In the order of play."""
    narrator, typed = narrator_of(match.history.started.game), turn.lines
    return [row for step in turn.steps for row in _of_step(narrator, match, step, typed)]


def forgotten(turn: PastTurn) -> TurnRow:
    line = Line("", say("Add an entry that was forgotten."))
    return TurnRow("+", [line], Amend(turn.number, "add", ()), is_a_turn=False)


def _of_step(
    narrator: Narrator[Any], match: Match[Any], step: Step, lines: list[TypedLine]
) -> Iterator[TurnRow]:
    state, typed = match.state_after(step), [line for line in lines if line.step is step]
    if typed and not typed[0].question:
        yield _entry(narrator, match, state, typed.pop(0), step.events)
    elif not isinstance(step.input, ScoreRequested):
        for scene in scenes_of(narrator.name, step.events):
            seqs = dict(step.numbered[scene.start : scene.end])
            here = [line for line in typed if line.seq in seqs]
            if scene.human and here:  # the turn asked for the human's entry
                yield _entry(narrator, match, state, here.pop(0), list(seqs.values()))
            elif not scene.title and step.is_turn:
                yield _opponent(narrator, state, step, scene)
                if match.rules.objection(step.events):
                    yield _objection(step.turn)
            yield from (_answer(narrator, match, line) for line in here)
        return
    yield from (_answer(narrator, match, line) for line in typed)


def _entry(
    narrator: Narrator[Any], match: Match[Any], state: Any, line: TypedLine, events: Events
) -> TurnRow:
    told = _told(narrator, state, events) or [Line("", narrator.echo(line.text))]
    if line.kind == "correction":
        name = say_as("label", "Correction")
    elif humans := humans_in(match, events):
        name = all_of(map(narrator.seat, humans))
    else:
        name = say_as("label", "Entry")
    return TurnRow(name, told, line.amend)


def _opponent(narrator: Narrator[Any], state: Any, step: Step, scene: Scene) -> TurnRow:
    events = step.events[scene.start : scene.end]
    seats = (getattr(event, "seat", None) for event in events)
    seat = next(filter(None, seats), None)
    told = _told(narrator, state, events) or [Line("", str(story.heading(narrator, state, step)))]
    return TurnRow(narrator.seat(seat) if seat else narrator.opponent(), told, None)


def _objection(turn: int) -> TurnRow:
    line = Line("", say("Say that its action could not be done."))
    request = Amend(turn, "entries", (CANNOT,))
    return TurnRow(say_as("label", "Objection"), [line], request, is_a_turn=False)


def _answer(narrator: Narrator[Any], match: Match[Any], line: TypedLine) -> TurnRow:
    asked = line.question
    assert asked
    state = match.state_at(line.step, line.seq)
    if match.rules.amending().question_for(line.text) == asked.id:  # such as a roll
        meant = [e for seq, e in line.step.numbered if seq > line.seq and not isinstance(e, Input)]
        if words := _told(narrator, state, meant[:1]):
            return TurnRow(say_as("label", "Entry"), words, line.amend, is_a_turn=False)
    is_a_choice = line.text in asked.choices
    answer = narrator.choice(state, asked, line.text) if is_a_choice else narrator.echo(line.text)
    told = f"{answer} · {narrator.question(state, asked).asks}"
    return TurnRow(say_as("label", "Answer"), [Line("", told)], line.amend, is_a_turn=False)


def _told(narrator: Narrator[Any], state: Any, events: Events) -> list[Line]:
    """What happened somewhere on the table tells a turn best."""
    happened = [event for event in events if not isinstance(event, Input)]
    return sorted(
        story.lines(narrator, state, happened, "report"), key=lambda line: not line.places
    )
