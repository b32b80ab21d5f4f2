"""Taps make the lines that a player would type."""

import re
from statistics import median

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import OddsAsked, store
from gameai.games.theocratia.set_up import memory
from gameai.web.live.host import Host
from scripts.count_taps import GAMES, Finger, count, play_again
from tests.support import data, run

SCYTHE = "new scythe --me polania --automa togawa --seed 4"
MAPPED = "new theocratia --style nox --deck practice --map practice --colour red --players blue"
ROLL = "m1 t2 v2 p3 t4 m5 v6 p1"


def finger_after(*commands):
    for command in commands:
        run(command)
    return Finger()


def match():
    return SavedGame.find().read().match


def last_line():
    inputs = (command.input for command in reversed(match().history.commands))
    return next(given.text for given in inputs if hasattr(given, "text"))


def test_the_recorded_games_can_be_tapped_with_a_median_of_five_taps_a_turn(tmp_path, monkeypatch):
    turns = []
    for name in (
        "scythe-as-togawa",
        "scythe-no-map",
        "theocratia-hard-map",
        "theocratia-three-humans",
    ):
        monkeypatch.setenv("GAMEAI_HOME", str(tmp_path / name))
        turns += count(play_again(GAMES / f"{name}.jsonl"))
    assert median(turns) <= 5


def test_riders_counts_and_kinds_are_one_more_tap():
    finger = finger_after(SCYTHE, "fix workers E2 E2 E2", "fix mechs E2")
    finger.touch("polania:mech:E2", "D1")
    finger.press("count:1", "produce", "count:1", "build")
    finger.touch("D1")
    finger.press("mine", "enlist", "coins", "star", "one_star", "main")
    assert last_line() == "mech E2 D1 +1, produce 1 E2, build mine D1, enlist coins, star"
    assert match().history.head.turns == 0


def test_the_last_tap_can_be_taken_back_and_one_that_is_refused_keeps_the_rest():
    finger = finger_after(SCYTHE)
    finger.touch("polania:worker:D1", "E1")
    finger.press("star", "one_star", "back")
    finger.touch("polania:character:polania", "togawa")
    assert 'class="alert"' in finger.view.html
    assert finger.draft.parts == ("worker D1 E1",)


def test_the_automa_waits_while_the_player_has_an_encounter_to_resolve():
    finger = finger_after(SCYTHE, "fix character E1")
    finger.touch("polania:character:E1", "E2")
    finger.press("main")
    assert match().history.head.turns == 0


def test_a_line_names_its_human_where_there_are_several():
    finger = finger_after("new scythe --me saxony --me nordic --automa albion")
    finger.press("nordic")
    finger.touch("nordic:character:nordic", "B5")
    finger.press("main")
    assert last_line() == "nordic character base B5"


def test_a_combat_takes_a_dial_cards_and_artillery_and_a_retreat_can_split():
    finger = finger_after(
        "new scythe --me nordic --automa togawa --own-deck",
        *("fix character E4", "fix mechs E4", "fix workers E4 E4"),
        *("fix togawa character E5", "fix togawa power 16"),
        "move mech E4 E5 +2, character E4 E5",
    )
    finger.press("0:0", "card:2", "card:5", "back", "1:artillery", "main")
    assert last_line() == "0+2 artillery"
    finger.press("17")
    while match().question.id == "combat_cards":
        finger.press("5")
    finger.press("split", "2:D4", "3:1", "main")
    nordic = match().state.position.players["nordic"]
    assert (nordic.character, nordic.mechs, nordic.workers) == ("base", ["D4"], ["D4", "base"])


def test_a_refusal_offers_the_amendment_that_it_suggests():
    finger = finger_after(SCYTHE, "next")
    finger.press("build")
    finger.touch("E2")
    finger.press("offered:amend_add", "main")
    assert "E2" in match().state.position.players["polania"].workers
    assert data("audit")["findings"][0]["kind"] == "amended"


def test_an_amendment_is_previewed_and_can_be_cancelled_kept_or_replayed():
    def amend(*then):
        finger.press("menu", "amend", "turn:1", "add")
        finger.touch("polania:character:polania", "G5")
        finger.press("main", *then)

    finger = finger_after(SCYTHE, "next", "next")
    played, log = match().state.position.players["togawa"], store.find(None).read_bytes()
    amend()
    assert "differently" in finger.view.html
    finger.press("cancel")
    assert store.find(None).read_bytes() == log
    amend("keep=True")
    assert "turns are kept" in finger.view.html
    finger.press("keep=False", "main")
    while finger.view.screen == "amend":
        finger.press("main" if "main" in finger.buttons else finger.buttons[-1])
    assert match().state.position.players["togawa"] != played
    finger.press("undo")
    assert match().state.position.players["togawa"] == played


def test_what_an_amendment_sets_aside_is_entered_anew():
    finger = finger_after(SCYTHE, "move worker E1 E2", "next", "move deploy E2", "next")
    finger.press("menu", "amend", "turn:1")
    finger.press(next(id for id in finger.buttons if id.startswith("remove")), "anew", "deploy")
    finger.touch("E1")
    finger.press("main", "main")
    human = match().state.position.players["polania"]
    assert (human.mechs, human.workers) == (["E1"], ["D1", "E1"])


def test_an_earlier_answer_is_changed_with_its_own_control():
    finger = finger_after(f"{SCYTHE} --own-deck", "next", "answer 3")
    finger.press("menu", "amend", "turn:1")
    finger.press(next(id for id in finger.buttons if id.startswith("change")), "13", "main")
    assert match().state.position.players["togawa"].last_card == 13


@pytest.mark.parametrize(
    ("taps", "hex", "line"),
    [
        (["shared", "encounter"], "C2", "encounter C2 no"),
        (["shared", "trap"], "G6", "trap G6 armed"),
        (["togawa", "mech"], "G6", "togawa mech mat G6"),
        (["polania", "off"], "polania:worker:D1", "polania worker D1 mat"),
        (["polania", "structures", "0:mine"], "D1", "polania structures mine D1"),
        (["togawa", "discards", "3", "16", "main"], None, "togawa discards 3 16"),
        (["togawa", "coins", "2", "1", "main"], None, "togawa coins 21"),
        (["polania", "factory_card", "yes"], None, "polania factory_card yes"),
    ],
)
def test_scythe_is_corrected_by_taps(taps, hex, line):
    finger = finger_after(SCYTHE)
    finger.press("menu", "fix", *taps)
    if hex:
        finger.touch(hex)
    if "trap" in taps:
        finger.press("armed")
    assert last_line() == line


def test_without_a_map_an_automas_unit_is_corrected_from_zone_to_zone():
    finger = finger_after(f"{SCYTHE} --no-map")
    finger.press("menu", "fix", "togawa", "units", "0:mech", "1:mat", "2:board", "main")
    assert match().state.position.players["togawa"].mechs == ["board"]


def test_the_odds_show_only_once_asking_is_recorded():
    finger = finger_after(SCYTHE)
    finger.press("menu", "scythe:odds")
    assert "%" not in finger.view.html
    finger.press("main", "5")
    assert "%" in finger.view.html
    assert [c.input for c in match().history.commands[1:]] == [OddsAsked()]


def test_the_odds_allow_for_power_that_it_would_lose():
    def chances():
        return re.findall(r"\d+%", finger.view.html.partition("attacking")[2])

    finger = finger_after(SCYTHE, "fix power 4", "fix cards 0")
    finger.press("menu", "scythe:odds", "main")
    assert chances()[0] != "100%"
    finger.press("power:0")
    assert chances()[0] == "100%"


def test_the_score_before_the_end_records_nothing():
    finger = finger_after(SCYTHE)
    finger.press("menu", "score", "7", "3", "0", "main")
    while "main" in finger.buttons or "0" in finger.buttons:
        finger.press("main" if "main" in finger.buttons else "0")
    assert "Polania wins." in finger.view.html
    assert len(match().history.commands) == 1


def test_a_die_goes_to_another_row_with_the_map_changes_of_its_turn():
    finger = finger_after(f"{MAPPED} --seed 1", "next", f"answer {ROLL}", "answer none")
    finger.press("p3", "more", "magenta", "transform")
    finger.touch("C2")
    finger.press("and_build", "first")
    assert match().question.id == "take"
    finger.press("main")
    assert last_line() == "p3>magenta transform magenta house C2 first"
    assert match().state.hexes["C2"].civilization == "magenta"


@pytest.mark.parametrize(
    ("taps", "line"),
    [
        (["priest", "violet", "6", "main"], "priest violet 6"),
        (["dice", "place:2", "t3", "main"], "dice m1 t3 v2 p3 t4 m5 v6 p1"),
        (
            ["dice", "place:1", "remove", "place:2", "before", "t3", "main"],
            "dice t2 t3 v2 p3 t4 m5 v6 p1",
        ),
        (["dice_row", "pink", "p2", "main"], "dice_row pink 2"),
        (["more", "pyramid_tokens", "pink", "1", "main"], "pyramid_tokens pink 2 3"),
        (["more", "first_player", "ai"], "first_player ai"),
    ],
)
def test_theocratia_is_corrected_by_taps_while_a_question_is_open(taps, line):
    finger = finger_after(f"{MAPPED} --seed 1", "next", f"answer {ROLL}", "answer none")
    finger.press("menu", "fix", *taps)
    assert last_line() == line


def test_faces_are_entered_before_a_game():
    finger = Finger()
    finger.press(
        "theocratia", "theocratia:deck", "ori", "7", "0:left", "1:3", "2:war", "3:2", "main"
    )
    known = memory.load()
    assert (known.of("ori").deck, known.faces[7].action, known.faces[7].worship) == ({7}, "war", 2)


def test_a_given_game_is_shown_until_the_page_picks_another():
    run(f"{SCYTHE} --name first")
    first = store.find(None)
    run("new theocratia --style ori --name second")
    finger = Finger()
    finger.host = Host(first)
    finger.send()
    assert finger.view.title.startswith("You are next")
    finger.press("menu", "games", "game:second")
    assert finger.view.title.startswith("Theocratia")


def test_a_damaged_game_is_named_and_the_others_still_open():
    run(f"{SCYTHE} --name good")
    run(f"{SCYTHE} --name bad")
    log = store.find(None)
    log.write_bytes(log.read_bytes().replace(b"polania", b"rusviet", 1))
    finger = Finger()
    assert "damaged" in finger.view.prompt
    finger.press("game:good")
    assert finger.view.screen == "play"


def test_the_automa_waits_for_a_star_that_the_move_brings():
    finger = finger_after(SCYTHE, "fix mechs D1 D1 D1")
    finger.press("deploy")
    finger.touch("E1")
    assert "Done, play" not in finger.view.html
    finger.press("main")
    assert match().history.head.turns == 0
    assert "Place your star for 4 mechs" in finger.view.news


def test_the_players_move_is_told_under_the_automas_turn_and_can_be_read_again():
    finger = finger_after(SCYTHE)
    finger.touch("polania:worker:E1", "E2")
    finger.press("main")
    assert "You move your worker from E1" in finger.view.html
    finger.press("main", "main", "recent")
    assert re.findall(r"Togawa, turn (\d)", finger.view.html) == ["3", "2", "1"]
    assert "You move your worker from E1" in finger.view.html


def test_why_is_offered_while_the_automa_attacks():
    finger = finger_after(SCYTHE, "fix character G5", "fix togawa character G6", "fix power 16")
    while not match().question:
        finger.press("main")
    finger.press("why")
    assert "data-light" in finger.view.html


@pytest.mark.parametrize(
    ("taps", "now"), [(["togawa", "power"], "0"), (["polania", "factory_card"], "no")]
)
def test_a_correction_opens_with_what_is_there(taps, now):
    finger = finger_after(SCYTHE)
    finger.press("menu", "fix", *taps)
    assert re.findall(r'data-id="(\w+)"[^>]*aria-pressed="true"', finger.view.html) == [now]


def test_a_list_that_is_corrected_is_done_only_once_it_differs():
    finger = finger_after(SCYTHE, "next")
    finger.press("menu", "fix", "togawa", "discards")
    assert "main" not in finger.buttons
    finger.press("3")
    assert "main" in finger.buttons


def test_a_game_is_listed_with_its_sides_and_the_winners_score_first():
    finger = finger_after(f"games import '{GAMES / 'scythe-against-togawa.jsonl'}'")
    finger.press("menu", "games")
    assert "Togawa won · 89:29" in finger.view.html
    assert "Polania" in finger.view.html


def test_an_empty_base_goes_by_its_name():
    finger = finger_after(SCYTHE, "config language ru")
    finger.host.speak()
    finger.touch("polania:character:polania", "albion")
    assert "albion" not in re.sub(r"<[^>]*>", " ", finger.view.html)


def test_going_back_asks_first_and_one_redo_reverses_it():
    finger = finger_after(SCYTHE, "move c e", "next", "next", "next")
    played = match().state
    finger.press("menu", "amend", "undo_to")
    assert (finger.view.prompt.strip(), match().state) == ("Take back 3 turns?", played)
    finger.press("main")
    assert match().history.head.turn == 0
    assert "D1" in finger.view.board["chosen"]
    finger.press("redo")
    assert match().state == played


@pytest.mark.parametrize("tool", ["deploy", "build", "enlist"])
def test_no_button_ends_a_line_while_a_tool_waits(tool):
    finger = finger_after(SCYTHE)
    finger.press(tool)
    assert not {"main", "enter"} & set(finger.buttons)
    finger.press("back")
    finger.touch("polania:character:polania", "D1")
    finger.press(tool)
    assert not {"main", "enter"} & set(finger.buttons)


def test_no_button_ends_a_turn_of_theocratia_while_a_house_waits_for_its_hex():
    finger = finger_after(f"{MAPPED} --seed 1", "next", f"answer {ROLL}", "answer none")
    finger.press("p3", "house")
    assert "main" not in finger.buttons
    finger.touch("C2")
    assert "main" in finger.buttons


def test_a_building_is_dragged_to_its_right_hex():
    finger = finger_after(f"{MAPPED} --seed 1", "fix hex turquoise house C2")
    finger.press("menu", "fix")
    finger.touch("piece:C2", "A3")
    hexes = match().state.hexes
    assert (hexes["C2"].piece, hexes["A3"].piece, hexes["A3"].civilization) == (
        None,
        "house",
        "turquoise",
    )


def test_each_past_turn_is_listed_with_its_own_round():
    finger = finger_after(f"games import '{GAMES / 'theocratia-hard-map.jsonl'}'")
    finger.press("menu", "amend")
    rounds = re.findall(r"round ([0-9])", finger.view.html)
    assert rounds == sorted(rounds, reverse=True)
    assert {"1", "2", "3"} <= set(rounds)


def test_the_results_have_their_headings_in_the_language_spoken():
    finger = finger_after(f"games import '{GAMES / 'scythe-amended.jsonl'}'", "config language ru")
    finger.host.speak()
    finger.press("menu", "stats")
    headings = re.findall(r'<th scope="col">([^<]*)', finger.view.html)
    assert headings
    assert not any(heading.isascii() for heading in headings)
