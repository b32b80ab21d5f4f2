"""Slips at the table, played with the practice cards drawn by hand. None of them is stored."""

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import MoveEntered
from gameai.events.refusal import Refusal
from gameai.games.theocratia.rules import deck_file, map_file
from gameai.games.theocratia.set_up import memory
from gameai.rules.rulings import overruling
from tests.games.theocratia.support import enter, refusing, ring, table
from tests.support import complaints_of, data, refused, run

NEW = "new theocratia --style zevron --house violet --deck practice --own-deck"
ROLL = "move m1 t2 v2 p3 t4 m5 v6"
HOUSE, PYRAMID, WAR, FESTIVAL = 2, 10, 14, 15
LEFT_ARROW = 5


def begun(left=HOUSE, options=""):
    """The first round, with this card on the left. The human is due."""
    expansion = ("answer none",) if "--map" in options else ()
    return f"{NEW} {options}", ROLL, *expansion, f"answer {left}", "answer 4"


def playing(card, *answers, options=""):
    replies = (f"answer {text}" for text in (LEFT_ARROW, *answers))
    return *begun(card, options), "move m1", "next", *replies


MAP = "--map practice --players blue"
HARD = f"{MAP} --level hard"
ENDED = *begun(), "fix round 4", "fix turns 6", "move blank none", "answer 20"
AT_THE_TRACKS_END = (f"{NEW} --level hard", "fix track 3", "fix priest t 3", "fix priest m 3")

# By the commands that lead up to them.
SLIPS = {
    (): {
        f"{NEW} --map practice --colour pink": "not_a_map_colour",
        f"{NEW} --map practice --humans 2 --players blue": "a_colour_each",
        "deck set 7 --styles ori": "face_is_needed",
        "deck set 7 up 3 house 2": "not_a_side",
        "deck set 7 left 3 house 100": "not_worship_points",
    },
    ("deck size zevron 12",): {"new theocratia --style zevron": "deck_too_small"},
    ("new theocratia --style zevron --house violet",): {"fix gone 7": "card_not_seen"},
    (NEW,): {"move first": "whose_claim", "fix priest": "fix_what", "fix luck 3": "not_tracked"},
    (*begun(), "next"): {"answer first": "no_die_first"},
    (*begun(), "fix end_card ai"): {"move t2 first": "claimed_already"},
    (*begun(), "fix aside 5", "move m1", "next"): {"answer 5": "card_is_aside"},
    begun(options=MAP): {
        "fix colour blue": "humans_colour",
        "fix hex +c4": "whose_colour",
        "move t2 castle c4": "not_a_change",
    },
    playing(HOUSE, 20, options=MAP): {
        "overrule card 9": "card_not_in_row",
        "overrule die t2 v2": "not_one_die",
        "overrule hex b2": "hex_is_taken",
        "overrule crystals a1": "choice_was_not_made",
        "overrule luck good": "not_overrulable",
    },
    playing(PYRAMID, 20, options=HARD): {"overrule demolition a3": "nothing_to_demolish"},
    playing(WAR): {"answer 11": "not_a_garrison"},
    playing(WAR, 1, 20, options=MAP): {"overrule hex a3": "nothing_to_attack"},
    playing(FESTIVAL): {"answer 4": "not_size_and_due"},
    playing(FESTIVAL, "4 2"): {
        "answer a1 z2": "not_crystals",
        "answer a99 a9": "too_many_crystals",
    },
    playing(FESTIVAL, "4 2", "a1 g2", 20): {"overrule crystals k2": "not_in_store"},
    (*AT_THE_TRACKS_END, *playing(14, 1, "red", "yes")[1:]): {
        "overrule priest magenta": "priest_at_end"
    },
    ENDED: {"score --points player=many": "not_points"},
    (*ENDED, "score", "answer 40"): {"answer 12": "a_figure_each"},
}


@pytest.mark.parametrize(
    ("before", "line", "code"),
    [
        pytest.param(before, line, code, id=code)
        for before, slips in SLIPS.items()
        for line, code in slips.items()
    ],
)
def test_a_slip_is_refused_for_what_it_is(before, line, code):
    for command in before:
        run(command)
    assert refused(line).code.removeprefix("theocratia.") == code


@pytest.mark.parametrize(
    ("grid", "line", "code"),
    [
        (None, ",", "empty_line"),
        (None, "hc4", "no_map_to_change"),
        (None, "first violet", "row_comes_first"),
        (ring(e="red"), "desert violet b3", "which_building"),
    ],
)
def test_a_log_can_hold_no_line_but_the_strict_notation(grid, line, code):
    """The reader understands these, and writes them otherwise."""
    with refusing(code):
        enter(table({}, grid=grid), MoveEntered(line))


def test_entering_a_map_has_nothing_to_take_back_before_its_first_row():
    typed = "blue red\n\nundo\nmagenta turquoise violet pink\n\n"
    assert complaints_of("map --enter", input=typed) == ["theocratia.nothing_to_take_back"]


DECK, LAND = (file.PRACTICE.read_text("utf-8") for file in (deck_file, map_file))
TWO_COLOURS = "colours: blue red\nmagenta turquoise violet pink"


@pytest.mark.parametrize(
    ("options", "content", "code"),
    [
        ("--deck", "\n".join(DECK.splitlines()[:10]), "file_has_too_few"),
        ("--deck", f'{DECK}27,"{"left " * 30_000}', "not_csv"),
        ("--map", LAND.replace("blue red orange white", "blue"), "number_of_colours"),
        ("--humans 2 --map", TWO_COLOURS, "too_few_colours"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_makes_no_game(tmp_path, options, content, code):
    (tmp_path / "file").write_text(content, "utf-8")
    refusal = refused(f"new theocratia --style zevron {options}", tmp_path / "file")
    assert refusal.code == f"theocratia.{code}"


@pytest.mark.parametrize(
    ("track", "line", "code"),
    [(20, "fix card 2 right 1 house 5", "face_was_played"), (1, "fix track 9", "fact_was_played")],
)
def test_a_correction_of_what_a_turn_went_by_is_warned_of(track, line, code):
    for command in playing(HOUSE, track, options=MAP):
        run(command)
    assert [warning["id"] for warning in data(line)["warnings"]] == [f"theocratia.{code}"]


def test_a_ruling_needs_its_value():
    for command in playing(HOUSE, 20, options=MAP):
        run(command)
    with pytest.raises(Refusal, match="ruling_is_incomplete"):
        overruling(SavedGame.find().read().match, "die")


def test_a_game_goes_on_though_what_it_learnt_cannot_be_remembered():
    run("new theocratia --style zevron --house violet")
    memory.path().write_text("{")
    assert complaints_of("fix track 20") == ["not_remembered"]
    assert data("status")["state"]["facts"]["track"] == 20
