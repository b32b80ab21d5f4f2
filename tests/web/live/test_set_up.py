"""The game that starts is the one that was shown, whichever way it was set up."""

import json
import shlex
import shutil

import pytest

from gameai.app import settings, starting
from gameai.cli.terminal import screen
from gameai.events import store
from gameai.games.scythe.set_up import boards
from gameai.web.live.taps import PagePlace
from gameai.wording import set_up
from scripts.count_taps import Finger
from tests.games.scythe.support import MADE_UP_BOARD
from tests.support import FIXTURES, data, run

SIX = "power encounters mechs workers objective cards"
# The options of `new`, and the answers that mean the same.
WAYS = {
    "quick": (
        "scythe --me saxony --automa nordic:hard --own-deck",
        "me=saxony automa=nordic level=automaszyna deck=me",
    ),
    "drawn": (
        "scythe --me random --automa random --mat random --tile random",
        "me=random automa=random",
    ),
    "no map": (
        "scythe --me polania --automa togawa --no-map --skips --base polania=nordic",
        "start=full map=no bases=yes base:polania=nordic skips=yes",
    ),
    "everything": (
        "scythe --board valley --me fenris --me saxony --automa vesna:ultimaszyna --automa albion "
        "--cooperative --base fenris=base1 --base saxony=base2 --base albion=base5 "
        "--base vesna=base8 --extras "
        "--borrows nordic,crimea --mods both --mat militant --mat random --tile diamond "
        f"--triumph {'combat,' * 4}{SIX.replace(' ', ',')}",
        "start=full fenris_box=yes secret_factions=yes board=valley me=fenris me:2=saxony "
        "automa=vesna level=ultimaszyna automa:2=albion cooperative=yes base:fenris=base1 "
        "base:saxony=base2 base:albion=base5 base:vesna=base8 "
        "borrows=nordic borrows:2=crimea triumph=tiles combat_tiles=4 "
        f"'triumph_tiles={SIX}' mods=both extras=yes mat=militant mat:2=random tile=diamond",
    ),
    "theocratia": (
        "theocratia --style ori --level hard --humans 2 --deck practice --map practice "
        "--questions few",
        "style=ori level=hard humans=2 deck=practice map=practice",
    ),
}


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr(starting, "fresh_seed", lambda: 7)


def first_line():
    line = json.loads(store.find(None).read_text("utf-8").partition("\n")[0])
    return line["game"], line["seed"], line["options"]


def form(game, *pressed):
    finger = Finger()
    finger.go(PagePlace("new", game))
    finger.press(*pressed)
    return finger


def afresh():
    settings.path().unlink()


@pytest.mark.parametrize(("options", "answers"), WAYS.values(), ids=WAYS)
def test_every_way_gives_the_same_first_line(options, answers, monkeypatch):
    game, answers = options.split()[0], dict(pair.split("=") for pair in shlex.split(answers))
    if "valley" in options:
        boards.keep("valley", boards.load(MADE_UP_BOARD))
    run(f"new {options}")
    by_options = first_line()

    run("rematch")
    assert first_line() == by_options
    form(game, "main")  # it opens with the last set-up
    assert first_line() == by_options

    afresh()
    taps = [f"{id}={choice}" for id, answer in answers.items() for choice in answer.split()]
    form(game, *taps, "main")
    assert first_line() == by_options

    afresh()
    typed = []
    set_up.interview(game, lambda q: typed.append(answers.get(q.id, "")) or typed[-1] or q.default)
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    for lines in (typed, ["yes"]):  # question by question, and then "The same again?"
        games = len(store.stored())
        run(f"new {game}", input="".join(f"{line}\n" for line in lines))
        assert (len(store.stored()), first_line()) == (games + 1, by_options)


def test_every_way_of_picking_up_gives_the_same_first_line(tmp_path, monkeypatch):
    factions = {"saxony": {"character": "F3"}, "nordic": {"level": "automa", "power": 9}}
    (file := tmp_path / "table.json").write_text(json.dumps({"factions": factions}))
    run("new scythe --position", file)
    by_file = first_line()

    finger = form("scythe", "start=pick-up", "main")  # the last game's seats are the defaults
    finger.touch("saxony:character:saxony", "F3")
    finger.press("main", "nordic power 9", "main", "confirm")
    assert first_line() == by_file

    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    who, saxony, nordic = ["pick up", *[""] * 6], ["f3", *[""] * 5], ["", "", "", "", "9"]
    run("new scythe", input="\n".join(["no", *who, *saxony, *nordic, *[""] * 9]))
    assert (len(store.stored()), first_line()) == (3, by_file)


def test_a_rematch_of_a_game_that_was_picked_up_starts_from_the_beginning(tmp_path):
    saxony = {"character": "F3", "stars": 2, "base": "crimea", "mat": "militant"}
    factions = {"saxony": saxony, "nordic": {"level": "hard", "tracker": 9}}
    position = {"factions": factions, "mods": "both", "triumph": "peace"}
    (file := tmp_path / "table.json").write_text(json.dumps(position))
    run("new scythe --own-deck --reading O2=next --position", file)
    run("config O2 default")
    run("rematch")
    rematch = first_line()
    seats = "--me saxony --base saxony=crimea --mat militant --automa nordic:hard"
    run(f"new scythe {seats} --own-deck --reading O2=next --mods both --triumph peace")
    assert rematch == first_line()


def test_a_rematch_keeps_what_was_drawn_and_the_next_set_up_draws_again():
    drawn = data("new scythe --me random --automa random --seed 1")["state"]["position"]
    assert data("rematch --seed 2")["state"]["position"] == drawn
    assert "Human: random" in form("scythe").view.html


def test_what_is_no_longer_shown_is_switched_off():
    plain = data("new scythe --me polania --automa togawa")["state"]["position"]
    for way_back in ("fenris_box=no", "start=quick"):
        ticked = ("start=full", "fenris_box=yes", "triumph=war", "mods=both")
        form("scythe", *ticked, way_back, "main")
        assert data("status")["state"]["position"] == plain
    form("scythe", "start=pick-up", "more=yes", *ticked[1:], "fenris_box=no", "main").press(
        "main", "main", "confirm"
    )
    assert data("status")["state"]["position"] == plain


def test_all_that_is_switched_on_stands_beside_the_big_button():
    run("new scythe --me polania --automa togawa --triumph war --mods mech --skips")
    dock = form("scythe").view.html.partition('class="dock"')[2]
    assert all(word in dock for word in ("Polania", "Togawa", "War", "Mech Mods", "Skip symbol"))


def test_a_quick_game_draws_no_secret_faction_whatever_was_played_before():
    form("scythe", "start=full", "fenris_box=yes", "secret_factions=yes", "me=vesna", "main")
    finger = form("scythe", "start=quick", "me=random", "automa=random")
    assert "Vesna" not in finger.view.html
    finger.press("main")
    assert not starting.last_choices("scythe").secret_factions


@pytest.mark.parametrize("start", ["quick", "full"])
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_form_has_the_last_word_on_the_extras_of_the_settings(start, answer):
    run("config O1 extras")
    form("scythe", f"start={start}", "level=ultimaszyna", f"extras={answer}", "main")
    assert data("status")["state"]["position"]["extras"] is (answer == "yes")


def test_a_game_cannot_start_until_ten_triumph_tiles_are_named():
    finger = form("scythe", "start=full", "fenris_box=yes", "triumph=tiles", "triumph_tiles=power")
    assert "main" not in finger.buttons
    assert "10 tiles, and that makes 1." in finger.view.prompt


def test_the_last_set_ups_of_version_0_1_are_offered():
    shutil.copytree(FIXTURES / "release-1c9f9c5" / "home", store.home())
    form("scythe", "main")
    found = data("status")["state"]["position"]
    levels = {faction: seat.get("level") for faction, seat in found["factions"].items()}
    assert (levels.pop("fenris"), {*levels.values()}) == ("automa", {None, "automaszyna"})
    assert (found["skips"], found["triumph"], found["mods"]) == (True, ["war"], "both")
    assert found["board"]["map"] == "friday"
    form("theocratia", "main")
    state = data("status")["state"]
    assert (state["style"], len(state["seats"]), state["unofficial"]) == ("zevron", 3, ["deck"])
