"""The questions that start a game. The terminal asks them in turn, and the page as one form."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Literal, NamedTuple

from msgspec import Struct

from gameai.app import starting
from gameai.app.game import part
from gameai.app.set_up import C, set_up_of
from gameai.wording import Line, Message, named, say, say_as
from gameai.wording.typed import vocabulary

NO, NONE = "no", "none"


class SetUpQuestion(NamedTuple):
    id: str  # no two of one interview have the same
    text: str
    choices: Mapping[str, Line]  # each one's name, and what it means if that needs saying
    default: str
    topic: str = ""  # its name in a summary. One that only leads to others has none.
    # With "file", a path fits as well as the choices. With "several", any number of them do.
    kind: Literal["choice", "several", "file"] = "choice"
    notes: tuple[str, ...] = ()  # to read before answering
    in_the_terminal: str = ""  # how to make another choice there, where the page has an editor

    def picked(self, answer: str) -> list[str]:
        return answer.split() if self.kind == "several" else [answer]

    def label(self, answer: str) -> str:
        named = {choice: line.label for choice, line in self.choices.items()}
        return ", ".join(named.get(choice, choice) for choice in self.picked(answer))


class Respondent(NamedTuple):
    """Whoever answers: someone at a terminal, or a form as it is filled in so far."""

    answer: Callable[[SetUpQuestion], str]

    def pick(
        self, id: str, text: str, choices: Mapping[str, Line], usual: str | None, **more: Any
    ) -> str:
        """The default is the usual answer if that is offered, and else the first."""
        default = usual if usual and usual in choices else next(iter(choices))
        return self.answer(SetUpQuestion(id, text, choices, default, **more))

    def pick_several(
        self, id: str, text: str, choices: Mapping[str, Line], usual: tuple[str, ...], topic: str
    ) -> list[str]:
        question = SetUpQuestion(id, text, choices, " ".join(usual), topic, "several")
        return self.answer(question).split()

    def agrees(
        self, id: str, text: str, usual: bool, yes: str = "", no: str = "", topic: str = ""
    ) -> bool:
        """`yes` and `no` say what each answer means."""
        choices = {"yes": Line(say_as("answer", "yes"), yes), NO: Line(say_as("answer", "no"), no)}
        return self.pick(id, text, choices, "yes" if usual else NO, topic=topic) == "yes"


class SetUpWords(Generic[C]):
    """As it stands, it asks nothing, and shows each id as it is."""

    open_points: Mapping[str, Message] = {}  # by their ids
    readings: Mapping[str, Message] = {}  # of those points, by the word for each

    def interview(self, player: Respondent, last: C) -> C:
        """The last choices give the defaults, and what is not asked for comes out switched off.

        A refusal is about the answer just given.
        """
        return last

    def reading(self, id: str) -> str:
        return named(self.open_points, id)

    def reading_choice(self, id: str, choice: str) -> str:
        return named(self.readings, choice)


def set_up_words_of(game: str) -> SetUpWords[Any]:
    found: SetUpWords[Any] = part(game, "wording.interview", "WORDS", SetUpWords())
    return found


def summary(answered: Iterable[tuple[SetUpQuestion, str]]) -> list[str]:
    """All that is switched on, in a few words each. A bare no is left out."""
    return [
        say("{Topic}: {answer}", topic=question.topic, answer=question.label(answer))
        for question, answer in answered
        if question.topic and (answer not in (NO, NONE) or question.choices[answer].text)
    ]


def interview(game: str, answer: Callable[[SetUpQuestion], str]) -> Struct:
    last = starting.last_choices(game, vocabulary.to_english) or set_up_of(game).choices()
    choices: Struct = set_up_words_of(game).interview(Respondent(answer), last)
    return choices
