"""What holds for all of Scythe's wording, in whole games."""

import re

import pytest

from gameai.app import looking_back, starting
from gameai.events.scythe import Base, Layout, Territory
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.wording.places import described
from gameai.rules import hexes
from gameai.wording.narrator import narrator_of
from gameai.wording.set_up import interview
from tests.games.scythe.support import chosen
from tests.support import run

NARRATOR = narrator_of("scythe")
GAMES_TO_TELL = {
    "plain": chosen("saxony", "togawa albion", own_deck=True),
    "no map": chosen("togawa nordic", "fenris", no_map=True),
    "fenris": chosen("crimea", "fenris vesna", triumph="peace", mods="both"),
}


@pytest.mark.parametrize("choices", GAMES_TO_TELL.values(), ids=GAMES_TO_TELL)
def test_every_line_is_whole_and_a_report_speaks_to_nobody(choices):
    saved = starting.start("scythe", choices, seed=3, demo=True).saved
    said = {"order": [], "report": []}
    for frame in looking_back.frames(saved):
        for voice, lines in said.items():
            for event in (frame.step.input, *frame.step.events):
                lines += [line.text for line in NARRATOR.tell(frame.state, event, voice)]
    assert min(map(len, said.values())) > 100
    broken = [text for lines in said.values() for text in lines if re.search(r"[?{}_]", text)]
    assert broken == []
    assert [text for text in said["report"] if re.search(r"(?i)\byou|`", text)] == []


def test_help_and_the_set_up_keep_the_campaigns_secrets():
    shown = []

    def ask(question):
        shown.extend([question.text, *question.notes])
        shown.extend(f"{line.label} {line.text}" for line in question.choices.values())
        return {"start": "full", "fenris_box": "yes"}.get(question.id, question.default)

    interview("scythe", ask)
    commands = ("new scythe", "position", "score", "solve", "odds", "boards edit", "fix", "move")
    shown += [run(f"{command} --help").text for command in commands]
    text = " ".join(shown)
    assert "The Rise of Fenris" in text
    assert not re.search("vesna|fenris", text.replace("The Rise of Fenris", ""), re.IGNORECASE)


def _all_forest(bases):
    """The hardest board to describe, since no terrain tells two hexes apart."""
    places = [
        (q, r) for r in range(-6, 7) for q in range(-6, 7) if hexes.distance((q, r), (0, 0)) < 7
    ]
    territories = (
        Territory(f"{q}/{r}", q, r, "forest" if q or r else "factory") for q, r in places
    )
    return Board(Layout(tuple(territories), bases))


@pytest.mark.parametrize(
    "board",
    [
        standard(),
        _all_forest((Base("one", 7, 0), Base("two", -7, 0))),
        _all_forest((Base("albion", 7, -3), Base("saxony", -7, 2), Base("togawa", 0, 7))),
    ],
    ids=["standard", "no landmark but the Factory", "printed bases"],
)
def test_no_two_hexes_are_described_alike(board):
    assert len({described(board, hex) for hex in board.hexes}) == len(board.hexes)


def test_a_description_takes_two_legs_only_where_one_would_fit_another_hex():
    assert described(standard(), "G4") == "the tundra tunnel 2 hexes south of the Factory"
    forest = _all_forest(())
    assert described(forest, "3/0") == "the forest 3 hexes east of the Factory"
    assert described(forest, "3/-1") == (
        "the forest 1 hex north-east and then 2 hexes east of the Factory"
    )
