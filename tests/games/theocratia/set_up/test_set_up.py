"""The interview, the rematch, and the deck and map entered beforehand."""

import pytest

from gameai.app import starting
from gameai.events.refusal import InputPlace
from gameai.events.theocratia import Hex, Map
from gameai.games.theocratia.set_up import maps
from gameai.games.theocratia.set_up.set_up import Choices
from gameai.wording import set_up
from tests.games.theocratia.support import answer, play_on, play_out, refusing
from tests.support import attempt, data, refused, run

NEW = "new theocratia --style nox --seed 1"
TOWN = """colours: blue red
magenta red plains+m turquoise
blue desert red blue+th
- violet plains pink"""


def interview(**answers):
    """Enter for all but these."""
    asked = {}

    def ask(question):
        asked[question.id] = question
        return answers.get(question.id, question.default)

    return set_up.interview("theocratia", ask), asked


def typed(*lines):
    return "".join(f"{line}\n" for line in lines)


def test_enter_repeats_the_last_set_up_and_its_map_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (town := tmp_path / "town.txt").write_text(TOWN)
    run(f"{NEW} --level hard --map town.txt --colour red --players blue --house pink")
    monkeypatch.chdir(tmp_path.parent)
    assert interview()[0] == Choices(
        "nox", "hard", 1, "few", map=str(town), colour="red", players="blue"
    )
    town.unlink()
    assert interview()[0] == Choices("nox", "hard", 1, "few")


def test_a_remembered_map_is_offered_but_no_script_gets_it_unasked(tmp_path):
    assert refused(f"{NEW} --map remembered").code == "theocratia.no_remembered_map"
    (town := tmp_path / "town.txt").write_text(TOWN)
    hexes = data("map --remember", town)["hexes"]
    assert interview()[0].map == "remembered"
    assert data(NEW)["state"]["map"] is None
    assert data(f"{NEW} --map remembered")["state"]["map"] == hexes


def test_a_map_entered_while_the_last_game_had_none_is_the_default():
    starting.start("theocratia", interview()[0])
    run("map --enter", input=typed("blue red", "", "magenta turquoise violet pink", ""))
    assert interview()[0].map == "remembered"


def test_no_row_is_asked_for_after_the_last_letter():
    lines = typed("blue red", "", "z: magenta turquoise violet pink", "")
    assert "Row [" not in run("map --enter", input=lines).text
    assert list(maps.remembered().hexes) == ["Z1", "Z2", "Z3", "Z4"]


def test_a_map_is_entered_row_by_row_and_mended_on_the_way():
    lines = ["blue red", "left", "magenta r pl+m turquoise", "b d oops", "b d r r", "undo"]
    lines += ["b d r b+th", "", "- violet pl pink", "a2: blue", ""]
    run("map --enter", input=typed(*lines))
    whole = maps.remembered()
    assert (whole.north, len(whole.hexes)) == ("left", 11)
    assert (whole.hexes["A2"], whole.hexes["B4"]) == (
        Hex("blue"),
        Hex("blue", "house", "turquoise"),
    )
    run("map --enter", input=typed("yes", "b: red red", ""))
    assert [name for name in maps.remembered().hexes if name[0] == "B"] == ["B1", "B2"]


def test_a_map_that_is_half_entered_outlasts_an_interruption():
    attempt("map --enter", input=typed("blue red", "", "magenta turquoise"))
    assert maps.remembered() is None
    run("map --enter", input=typed("yes", "violet pink", ""))
    assert (list(maps.remembered().hexes), maps.draft()) == (["A1", "A2", "B1", "B2"], None)


def test_a_map_that_could_not_be_read_back_is_not_remembered():
    fortress = Hex("plains", "fortress", "pink")
    with refusing("one_too_many") as refusal:
        maps.remember(Map(("red", "blue"), {"A1": fortress, "B2": fortress}))
    assert refusal.value.places == [InputPlace("hex", "B2")]
    assert maps.remembered() is None


def test_faces_entered_beforehand_are_never_asked():
    run("deck set 14 r6fe --styles ori")
    lines = [f"{number} l3h2" for number in range(1, 13)]
    run("deck enter nox", input=typed(*lines, "27 l3h2", "15", "13l9w1", "13l5w1", "14", "", "y"))
    known = data("deck")
    assert known["styles"]["nox"]["complete"]
    assert known["cards"][13]["styles"] == ["ori", "nox"]
    run(NEW)
    assert not {"card", "face"} & set(play_on()["asked"])


@pytest.fixture
def learnt():
    run(NEW)
    play_out(deck_size="14")


def test_learnt_faces_count_as_checked_once_they_were_shown_and_confirmed(learnt):
    assert "deck check nox" in run(NEW).text
    assert attempt("deck check nox", input="").out.count("┌←") == 14  # and it is broken off
    assert "deck check nox" in run(NEW).text
    assert "┌─── 2 ──→┐" in run("deck check nox", input=typed("2 r5w1", "")).out
    assert "deck check" not in run(NEW).text
    assert data("deck")["cards"][1]["action"] == "war"


def test_a_face_that_is_mended_during_a_game_is_offered_to_it(learnt):
    run(NEW)
    assert "gameai fix card 2 right 5 war 1" in " ".join(run("deck set 2 r5w1").err.split())
    run("fix card 2 right 5 war 1")
    assert "fix card" not in run("deck set 2 r5w1").err


def test_a_rematch_says_only_what_must_be_laid_out_again():
    first = run(f"{NEW} --deck practice").text
    again = run("rematch --seed 1").text
    assert "duplicate pyramid token" in first
    assert "cosmo" in first
    assert "Deal the 12 pyramid tokens again" in again
    assert "Build a" in again
    assert "duplicate" not in again
    assert "cosmo" not in again
    assert "duplicate pyramid token" in run(f"{NEW} --deck practice").text


def test_a_rematch_uses_what_the_first_game_taught(learnt):
    state = data("rematch")["state"]
    assert (state["own_deck"], state["colour"], state["facts"]["track"]) == (False, "red", 20)
    run(f"{NEW} --own-deck --reading T33=ground")
    state = data("rematch")["state"]
    assert (state["own_deck"], state["readings"]["T33"]) == (True, "ground")


@pytest.mark.parametrize(
    ("word", "stored"), [("grün", "grün"), ("синий", "blue"), ("teal", "teal")]
)
def test_a_colour_in_any_language_is_accepted(word, stored):
    assert data(NEW, "--colour", word)["state"]["colour"] == stored
    run(NEW)
    run("next")
    answer("m1 t2 v2 p3 t4 m5 v6", "7", "r2h1", "3", "l4fa2", "p3", "11", "l5w2")
    assert answer(word)["state"]["colour"] == stored
    assert data("deck")["styles"]["nox"]["colour"] == stored


def test_colours_and_drawing_by_hand_carry_over_only_in_sight(tmp_path):
    (town := tmp_path / "town.txt").write_text(TOWN)
    run(f"{NEW} --deck practice --own-deck --colour red --players blue --map", town)
    assert (interview()[0].colour, interview()[0].own_deck) == ("red", True)
    chosen, _ = interview(colours="no", by_hand="no")
    assert (chosen.colour, chosen.players, chosen.own_deck) == (None, None, False)
