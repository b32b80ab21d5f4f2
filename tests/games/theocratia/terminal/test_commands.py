"""Theocratia through the real commands."""

import io
import re

import pytest

from gameai.cli.terminal import screen
from gameai.events import store
from gameai.events.theocratia import LEVELS, STYLES
from gameai.games.theocratia.rules import deck_file, land, map_file
from gameai.games.theocratia.set_up import memory
from gameai.games.theocratia.wording import places
from gameai.rules.hexes import DIRECTIONS, legs
from tests import logs
from tests.games.theocratia.support import play_on, play_out
from tests.support import attempt, data, of_type, refused, run

NEW = "new theocratia --style zevron --seed 1"
PRACTICE = f"{NEW} --deck practice"
ROLL = "m1 t2 v3 p3 m5 t6"


@pytest.fixture
def deck(tmp_path):
    (path := tmp_path / "cards.csv").write_text(
        deck_file.to_csv(deck_file.load(deck_file.PRACTICE))
    )
    return path


def known():
    return {card["number"]: card for card in data("deck")["cards"]}


def code(line, *more):
    return refused(line, *more).code.removeprefix("theocratia.")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("style", STYLES)
def test_t3_t5_a_demo_plays_to_the_end_and_is_called_unofficial(style, level):
    told = run(f"demo theocratia --style {style} --level {level} --seed 3").text
    assert told.count("unofficial") >= 3  # the stand-in, the cards and the map
    assert data("score")["score"]["winners"]
    assert not memory.path().exists()


@pytest.mark.parametrize(
    ("options", "turns"),
    [
        ("", 12),
        ("--deck practice --map practice --level hard", 12),
        ("--deck practice --humans 2", 10),
        ("--map practice --humans 3", 10),
    ],
)
def test_t8_next_and_the_examples_alone_reach_a_recorded_score(options, turns):
    assert attempt(f"{NEW} {options}").status == 0
    output = play_out()
    assert output["asked"][0] == "dice"
    assert len(of_type(output["events"], "turn_requested")) == turns
    assert output["score"]["winners"]
    assert run("audit").status == 0


def test_every_take_is_an_event_with_the_value_as_rolled():
    run(f"{NEW} --colour red")
    events = play_on(dice="m1t2v6p4m5t6", take="t2")["events"]
    assert [(e["by"], e["civilization"], e["value"]) for e in of_type(events, "die_taken")] == [
        ("player", "turquoise", 2),
        ("ai", "violet", 6),
    ]


def test_the_state_is_the_same_after_an_undo_and_the_same_card_comes_again():
    before = data(f"{PRACTICE} --map practice")["state"]
    after = play_on()["state"]
    assert data("undo")["state"] == before
    assert play_on()["state"] == after


def test_bad_input_is_refused_and_nothing_is_lost():
    run(NEW)
    assert code("move t3") == "not_rolled"
    run("next")
    assert code("answer m1 t2") == "too_few_dice"
    assert refused("answer m1 t2 q3 p3 m5 t6").facts["typed"] == "q3"
    for answer in (ROLL, 4, "l3h2"):
        run("answer", answer)
    assert code("answer 4") == "card_is_in_row"
    run("answer 5")
    run("answer l3h2")
    assert refused("answer p6").facts["options"] == ROLL.split()


def test_a_roll_and_a_take_can_be_entered_with_no_question_open():
    run(PRACTICE)
    assert data("move", ROLL)["question"] is None
    assert data("move t2")["state"]["to_move"] == "ai"


def test_overruling_the_die_replays_the_turn_and_why_says_so():
    run(PRACTICE)
    play_on(take="m1")
    output = play_on("overrule die m5")
    assert of_type(output["events"], "die_taken")[-1]["civilization"] == "magenta"
    reasons = data("why")["why"]
    assert {"choice": "die", "ruling": "m5"} in [r["about"] for r in reasons]


def test_t1_t3_what_is_learnt_is_never_asked_again():
    run(NEW)
    first = play_out(deck_size="14")
    assert first["asked"].count("face") == 14
    assert data(NEW)["state"]["own_deck"] is False
    assert not {"card", "face", "colour", "track", "deck_size"} & set(play_out()["asked"])


def test_t4_a_face_serves_every_style_and_undo_takes_back_only_the_style():
    run("deck set 4 r5w3 --styles nox")
    run(NEW)
    for line in ("next", f"answer {ROLL}"):
        run(line)
    assert data("answer 4")["question"]["id"] == "card"
    assert known()[4]["styles"] == ["zevron", "nox"]
    run("undo --answer")
    assert known()[4]["styles"] == ["nox"]


def test_a_face_learnt_elsewhere_meanwhile_is_recalled_and_survives_an_undo():
    run(NEW)
    run("deck set 4 r5w3 --styles zevron")
    for line in ("next", f"answer {ROLL}"):
        run(line)
    assert of_type(data("answer 4")["events"], "face_learnt")[0]["face"]["action"] == "war"
    run("undo")
    assert known()[4]["styles"] == ["zevron"]


def test_a_correction_of_the_deck_leaves_a_game_as_it_was(deck):
    run("deck import", deck)
    run(NEW)
    state = play_on()["state"]
    for card in state["position"]["gone"]:
        run(f"deck set {card} r6fe")
    assert data("status")["state"] == state
    assert run("audit").status == 0


def test_fix_corrects_a_remembered_face_and_undo_restores_it(deck):
    run("deck import", deck)
    run(NEW)
    run("fix card 2 l6w5")
    assert known()[2]["action"] == "war"
    run("undo")
    assert (known()[2]["action"], known()[2]["styles"]) == ("house", list(STYLES))


def test_the_practice_deck_and_map_teach_it_nothing():
    run(f"{PRACTICE} --map practice")
    play_on()
    run("fix card 2 l6w5")
    assert not memory.path().exists()
    assert code("deck import practice") == "practice_is_apart"


@pytest.mark.parametrize("line", ["status", "deck list practice", "map practice", "map --text"])
def test_what_we_made_up_is_called_unofficial(line):
    run(f"{PRACTICE} --map practice")
    assert "unofficial" in run(line).text


def test_a_deck_goes_in_and_out_as_csv(deck, tmp_path):
    assert data("deck import", deck)["styles"]["nox"]["complete"]
    assert run("deck export").out == deck.read_text()
    assert code("deck export", deck) == "file_is_there"
    assert not data("deck forget 1")["styles"]["nox"]["complete"]
    assert data(NEW)["state"]["own_deck"]
    assert data("deck forget all")["cards"] == []
    assert not data("deck import --partial", deck)["styles"]["nox"]["complete"]
    assert data("deck size nox 20")["styles"]["nox"]["complete"]


def test_t4_a_deck_too_small_for_the_game_is_refused(deck):
    deck.write_text("".join(deck.read_text().splitlines(keepends=True)[:14]))
    assert refused(NEW, "--deck", deck).facts == {"style": "zevron", "count": 13, "needed": 14}
    assert run(f"{NEW} --humans 2", "--deck", deck).status == 0


def test_a_faulty_file_is_refused_by_its_name_and_row(deck, tmp_path):
    deck.write_text(deck.read_text().replace("3,left", "3,up", 1))
    assert refused(NEW, "--deck", deck).text.startswith("cards.csv: Row 4: 'up'")
    assert code(NEW, "--map", tmp_path / "missing.txt") == "cannot_read"


def test_damage_to_the_memory_is_named():
    run("deck set 4 r5w3")
    memory.path().write_text('{"faces": 3}')
    assert code(NEW) == "memory_damaged"


def test_t41_before_the_end_the_score_takes_options():
    run(PRACTICE)
    score = data("score --points player=30 --points ai=31 --priests 5,4,4,6")["score"]
    assert score["winners"] == ["ai"]
    assert score["sheets"][1]["items"][1]["name"] == "turquoise_priest_given_up"
    assert code("score --points 30") == "whose_points"


@pytest.mark.parametrize("columns", [80, 60, 40])
def test_the_board_fits_the_screen_in_plain_characters(columns, monkeypatch):
    run("demo theocratia --humans 3 --seed 2")
    monkeypatch.setenv("COLUMNS", str(columns))
    for line in ("status", "status --turn 3", "map"):
        shown = run(line).out
        assert max(map(len, shown.splitlines())) <= columns
        assert "?" not in screen.encodable(shown, io.TextIOWrapper(io.BytesIO(), "ascii"))
        assert all(re.search(rf"\b{name}", shown) for name in data("map")["hexes"])


def test_the_way_from_a_fortress_leads_to_the_hex():
    hexes = map_file.load(map_file.PRACTICE).hexes
    for name in hexes:
        q, r = land.place(land.fortress(hexes, "pink"))
        for way, steps in legs((q, r), land.place(name)):
            dq, dr = DIRECTIONS[way]
            q, r = q + steps * dq, r + steps * dr
        assert (q, r) == land.place(name)
    described = [
        places.located(hexes, name)[2:] for name in hexes if hexes[name].piece != "fortress"
    ]
    assert len(set(described)) == len(described)


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("die_taken", {"place": 59}),
        ("die_taken", {"by": "player_3"}),
        ("card_played", {"card": 26}),
        ("card_revealed", {"card": 27}),
        ("building_placed", {"hex": "Z9"}),
        ("priest_moved", {"civilization": "grey"}),
        ("players_named", {"colours": []}),
    ],
)
def test_a_log_that_does_not_fit_is_refused(kind, change):
    run("demo theocratia --seed 1")
    [path] = store.stored()
    logs.rewrite(path, lambda records: of_type(records, kind)[0].update(change))
    assert "damaged" in refused("status").code


def test_several_humans_take_their_dice_in_one_line():
    run(PRACTICE, "--humans", "3")
    run("next")
    run("answer m1 t2 v3 p3 m5 t6 v6 p1")
    assert code("answer m1 t2 v3 p3") == "too_many_takes"
    events = data("answer m1 t2 f v3")["events"]
    takers = [event["by"] for event in of_type(events, "die_taken")]
    assert takers[:3] == ["player_1", "player_2", "player_3"]
    assert of_type(events, "end_card_claimed")[0]["seat"] == "player_2"


ON_A_MAP = "new theocratia --style zevron --deck practice --map practice --colour red --seed 1"
ROLL_WITH_TWINS = "t6 v6 t6 m1 p2 p3"


@pytest.mark.parametrize("line", ["t6 xb1", "m1 worship t 2 xb1", "worship t 2 xb1"])
def test_a_line_is_refused_before_it_asks_a_question_that_no_answer_would_get_past(line):
    run(f"{ON_A_MAP} --players blue")
    run("move", ROLL_WITH_TWINS)
    assert refused("answer worship t 2 xb1").code == "theocratia.nothing_to_clear"
    run("answer none")
    assert refused("move", line).code == "theocratia.nothing_to_clear"


def test_the_ais_colour_is_not_offered_to_a_human():
    run(ON_A_MAP)
    run("move", ROLL_WITH_TWINS)
    assert refused("answer brown").facts["options"] == ["blue", "orange", "white"]
    assert refused("answer red").code == "theocratia.ais_colour"
