"""Setting a Theocratia table up for a test. Every card and map here is made up."""

from contextlib import contextmanager

import msgspec
import pytest

from gameai.events import FORMAT, Asked, GameStarted, TurnOverruled, TurnRequested
from gameai.events import theocratia as ev
from gameai.events.refusal import Refusal
from gameai.games.theocratia.rules import cards, map_file
from gameai.games.theocratia.rules.rulebook import RULES
from gameai.wording.refusals import phrase
from tests.support import data

FILLER = "left 1 first_player 0"
FACTS = {"track": 20, "tokens": 8}
# The other three fortresses, below whatever a test needs.
BELOW = "\n- \n- \nmagenta violet pink"


def started(seed=1, **options):
    options = {"style": "zevron", "level": "standard", "humans": 1, "source": "file"} | options
    return GameStarted(FORMAT, "theocratia", seed, msgspec.to_builtins(ev.Options(**options)))


def table(faces, dice="t3", grid=None, size=14, facts=FACTS, **options):
    """The AI's first turn, with cards 1 and 2 in the row. The test draws the next ones."""
    faces = {1: faces} if isinstance(faces, str) else faces
    deck = tuple(range(1, size + 1))
    humans = options.get("humans", 1)
    if grid:
        options["map"] = map_file.parse(f"colours: red blue white orange\n{grid}{BELOW}")
        options["players"] = ("blue", "white", "orange")[:humans]
    state = RULES.projection.start(
        started(
            own_deck=True,
            cards=tuple(cards.read_face(number, faces.get(number, FILLER)) for number in deck),
            deck=deck,
            facts={**facts, "deck_size": size},
            colour="red",
            **options,
        )
    )
    position = state.position
    position.round, position.turns, position.dice = 1, humans, dice.split()
    position.slots = {"left": 1, "right": 2}
    return state


def turn(state, *answers, **rulings):
    """Play on from the state, which changes. Card 3 points left, so drawing it plays card 1."""
    given = TurnOverruled(rulings) if rulings else TurnRequested()
    return enter(state, given, *answers)


def enter(state, given, *answers):
    played = RULES.run(state, given, 1, map(str, answers))
    assert len(played.segments) == len(answers) + 1, "an answer was not asked for"
    return played


@contextmanager
def refusing(code):
    """The refusal must have a sentence, too."""
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == f"theocratia.{code}"
    assert "theocratia." not in str(phrase(caught.value))


def ring(ne="-", e="-", se="-", sw="-", w="-", nw="-", far="-"):
    """The turquoise fortress on B2, the hexes around it, and B4 two steps to its east."""
    return f"- {nw} {ne}\n{w} turquoise {e} {far}\n- {sw} {se}"


def answer(*texts):
    return [data("answer", text) for text in texts][-1]


def only(played, kind):
    [event] = every(played, kind)
    return event


def every(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def asked(played):
    return [question.id for question in every(played, Asked)]


def play_on(command="next", **answers):
    """Run a command, and answer each question as given by its id, or else with its example."""
    output = data(command)
    events, questions = list(output["events"]), []
    while question := output["question"]:
        questions.append(question["id"])
        output = data("answer", answers.get(question["id"], question["example"]))
        events += output["events"]
    return output | {"events": events, "asked": questions}


def play_out(**answers):
    """Play to the recorded result. Returns the last output, with every event and question."""
    events, questions, over = [], [], False
    while not over:
        output = play_on(**answers)
        events, questions = events + output["events"], questions + output["asked"]
        over = output["state"]["over"]
    return play_on("score", **answers) | {"events": events, "asked": questions}
