"""How play changes what is remembered.

Only a line that the player types now teaches anything, and the memory notes what it replaced.
Undoing that very line, in that very file, puts that back and redoing it restores it, unless
something newer has been typed about the same thing. Nothing is ever read back out of a log, so no
replay or copy of a game can change the memory. A whole turn is undone for other reasons, so its
answers still hold.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from gameai.events import (
    RECALLED,
    Amended,
    Answered,
    Asked,
    CorrectionEntered,
    Event,
    Input,
    Redone,
    Undone,
)
from gameai.events import theocratia as ev
from gameai.events.log import Command
from gameai.events.logfile import CANNOT_READ, refusing
from gameai.events.refusal import Caution, NextStep, Unreadable
from gameai.events.step import Step
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.set_up import memory
from gameai.games.theocratia.set_up.memory import Lesson, Memory, Remembered, Topic
from gameai.projections.theocratia import State
from gameai.rules.match import Match

_MOST_LESSONS = 300  # several whole decks' worth; older lines can no longer be taken back

TopicChange = tuple[Topic, Remembered]


def remember(match: Match[State], before: Step, log: Path) -> list[Caution]:
    commands = match.history.commands
    start = max(at for at, command in enumerate(commands) if not _is_recalled(command.input))
    typed = commands[start]
    if isinstance(given := typed.input, Undone | Redone):
        if isinstance(given, Undone):
            seqs = set(_taken_back(given, before))
        else:
            seqs = set(_taken_back(Undone(given.seqs), match.history.head))
        lines = {_line_id(log, command) for command in commands if command.seq in seqs}
        faces = _set_undone(lines, undone=isinstance(given, Undone))
        # Of a card that is still in play, the instructions tell.
        return [_as_before(face) for face in faces if face.number not in match.state.faces]
    events = [event for command in commands[start:] for event in command.events]
    learnt = _learnt(events, lambda line: isinstance(line, Answered | CorrectionEntered))
    misread = []
    if isinstance(typed.input, Amended):
        earlier = (event for step in before.backwards() for event in step.events)
        old = {_as_typed(event) for event in earlier if isinstance(event, ev.Learnt)}
        learnt = (e for e in _learnt(events, _typed_in(typed.input)) if _as_typed(e) not in old)
        misread = _misread_card(match.state, typed.input, before)
    changes = [change for event in learnt for change in _changes(match.state, event)]
    if changes or misread:
        with memory.editing() as known:
            for face in misread:
                _unlearn(known, face, _line_id(log, typed))
            _teach(known, changes, _line_id(log, typed))
    return []


def _as_before(face: ev.Card) -> Caution:
    return Caution(
        "theocratia.face_is_as_before",
        "Your correction of card {card} is undone too, so it is remembered as {example}.",
        "If that is wrong, correct it with {step}.",
        step=NextStep("deck_set", (str(face.number), "...")),
        card=face.number,
        example=cards.face_text(face),
    )


def _is_recalled(given: Input) -> bool:
    return isinstance(given, Answered) and given.text.startswith(RECALLED)


def _line_id(log: Path, command: Command) -> str:
    """A fork or an import has the same lines in another file. A renamed log is the same file."""
    with refusing(CANNOT_READ, log):
        return f"{log.stat().st_ino} {command.seq} {command.end.at}"


def _learnt(events: Iterable[Event], is_typed: Callable[[Input], bool]) -> Iterator[ev.Learnt]:
    """A recalled answer belongs to the line before it, such as the number of its card."""
    typed = False
    for event in events:
        if isinstance(event, Input) and not _is_recalled(event):
            typed = is_typed(event)
        elif typed and isinstance(event, ev.Learnt):
            yield event


def _typed_in(amended: Amended) -> Callable[[Input], bool]:
    lines = [*amended.lines, *(answer.text for answer in amended.answers), *amended.picks.values()]
    texts = {line.lower().removeprefix("fix ") for line in lines}
    return lambda given: (
        isinstance(given, Answered | CorrectionEntered) and given.text.lower() in texts
    )


def _as_typed(event: ev.Learnt) -> ev.Learnt:
    """The same for a typed answer and a recalled one."""
    return replace(event, recalled=False)


def _is_owners_copy(state: State, what: str) -> bool:
    """Whether this game is played with the owner's copy, as far as this topic goes."""
    if what in ("face", "deck_size"):
        return state.options.source == "remembered"
    return not state.unofficial


def _changes(state: State, event: ev.Learnt) -> Iterator[TopicChange]:
    style = state.options.style
    match event:
        case ev.FaceLearnt(face, recalled) if _is_owners_copy(state, "face"):
            if not recalled:
                yield Topic("face", card=face.number), face
            yield Topic("deck", style, face.number), face.number
        case ev.ColourLearnt(colour, False) if _is_owners_copy(state, "colour"):
            yield Topic("colour", style), colour
        case ev.FactLearnt(fact, value, False) if _is_owners_copy(state, fact):
            yield Topic(fact, style if fact == "deck_size" else None), value


def _teach(known: Memory, changes: Iterable[TopicChange], line: str) -> None:
    for topic, value in changes:
        was = known.get(topic)
        if any(one.topic == topic for one in known.lessons) and was != _taught(known, topic):
            known.lessons = [one for one in known.lessons if one.topic != topic]  # overtaken
        known.put(topic, value)
        known.lessons.append(Lesson(line, topic, was, known.get(topic)))
    del known.lessons[:-_MOST_LESSONS]


def _misread_card(state: State, given: Amended, before: Step) -> list[ev.Card]:
    """The face that was typed under a card's number which an amendment now corrects."""
    if given.question != "card" or not _is_owners_copy(state, "face"):
        return []
    events = [event for step in before.path() if step.turn == given.turn for event in step.events]
    drawn = [event.card for event in events if isinstance(event, ev.CardRevealed)]
    wrong = set(drawn[given.occasion - 1 : given.occasion]) - state.deck
    faces = [e.face for e in events if isinstance(e, ev.FaceLearnt) and not e.recalled]
    return [face for face in faces if face.number in wrong]


def _unlearn(known: Memory, face: ev.Card, line: str) -> None:
    topic, game = Topic("face", card=face.number), line.split()[0]
    lessons = [lesson for lesson in known.lessons if lesson.topic == topic and not lesson.undone]
    if lessons and lessons[-1].line.split()[0] == game and lessons[-1].now == known.get(topic):
        decks = [Topic("deck", style, face.number) for style in known.styles_with(face.number)]
        _teach(known, [*((deck, None) for deck in decks), (topic, None)], line)


def _taken_back(undone: Undone, before: Step) -> Iterator[int]:
    """The lines that an undo names, and the corrections inside the steps that it names."""
    if undone.to is None and undone.upto is None:
        yield from undone.seqs
    step: Step | None = before
    while step and step.seq in undone.seqs:
        for command in step.commands:
            if isinstance(command.input, CorrectionEntered) and command.seq > (undone.upto or 0):
                yield command.seq
        step = step.earlier


def _set_undone(lines: set[str], *, undone: bool) -> list[ev.Card]:
    """Tell which faces an undo has brought back in place of their corrections."""
    if not any(lesson.line in lines for lesson in memory.load().lessons):
        return []
    with memory.editing() as known:
        before = dict(known.faces)
        lessons = [lesson for lesson in known.lessons if lesson.line in lines]
        for lesson in reversed(lessons) if undone else lessons:
            is_untouched = known.get(lesson.topic) == _taught(known, lesson.topic)
            lesson.undone = undone
            if is_untouched:
                known.put(lesson.topic, _taught(known, lesson.topic))
    return [
        face for number, face in known.faces.items() if undone and before.get(number, face) != face
    ]


def _taught(known: Memory, topic: Topic) -> Remembered:
    """What the latest line in force says, or else what was known before any of them."""
    lessons = [lesson for lesson in known.lessons if lesson.topic == topic]
    return next((one.now for one in reversed(lessons) if not one.undone), lessons[0].was)


def recall(state: State, question: Asked) -> str | None:
    """What has been learnt elsewhere since this game began."""
    if not _is_owners_copy(state, question.id):
        return None
    try:
        known = memory.load()
    except Unreadable:  # the player is asked instead, and hears of the damage on answering
        return None
    style = state.options.style
    answers: dict[str, object] = {str(fact): value for fact, value in known.facts(style).items()}
    answers["colour"] = known.of(style).colour
    for number, face in known.faces.items():
        if str(number) == question.about.get("card"):
            answers["face"] = cards.face_text(face)
    return f"{RECALLED}{answers[question.id]}" if answers.get(question.id) else None
