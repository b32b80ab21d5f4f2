"""Slips that a player is likely to make. Each is refused for its own reason, and stores nothing."""

import pytest

from tests.support import refused, run

SCYTHE = "new scythe --me polania --automa togawa --seed 1"
AS_TOGAWA = "new scythe --me togawa --automa polania --seed 1"
NO_MAP = f"{SCYTHE} --no-map"
THEOCRATIA = "new theocratia --style zevron --house violet --seed 1 --deck practice"
ROLL = "move m1 t2 v2 p3 t4 m5 v6"

# By the commands that lead up to them.
SLIPS = {
    (): {
        f"{THEOCRATIA} --reading luck=good": "no_such_reading",
        f"{THEOCRATIA} --colour 7": "not_a_colour",
        "map practice --remember": "practice_map_is_apart",
        "deck forget 7": "card_is_unknown",
    },
    (SCYTHE,): {
        "games switch nowhere": "no_such_game",
        "amend 1 --add pass": "nothing_to_amend",
        "overrule none": "last_step_is_no_turn",
        "replay --html notes.txt": "no_name_for_a_page",
        "replay --html nowhere/game.html": "no_folder_for_a_page",
        "move mech ne": "no_unit_out",
        "move produce 2 workers": "no_village",
        "move build mine on lake": "nothing_on_terrain",
        "fix saxony stars 1": "not_playing",
    },
    (AS_TOGAWA,): {
        "move rearm": "nothing_to_rearm",
        "move trap": "token_on_a_base",
    },
    (NO_MAP,): {
        "check": "no_map_to_check",
        "move attack attack": "one_attack_a_line",
    },
    (THEOCRATIA,): {
        "odds": "only_for_scythe",
        "map": "game_has_no_map",
        "fix round 2": "not_begun",
        "fix hex blue c4": "no_map_to_correct",
        "fix deck_size 20": "deck_size_is_fixed",
        "fix track 0": "not_a_count",
        "fix gone 1 1": "card_named_twice",
        "fix gone 26": "not_in_deck",
        "move " + "m1 " * 61: "too_many_dice",
    },
    (THEOCRATIA, ROLL): {
        "fix round 9": "not_a_round",
        "fix pyramid_tokens violet 4": "not_a_token",
        "fix first_player 5": "not_a_seat",
        "fix card 4 left": "not_a_face",
        "fix priest violet": "misshapen_fix",
    },
}
MISUSES = {
    "help": "help_is_an_option",
    "juggle": "no_such_command",
    "new": "name_the_game",
    "new chess": "no_such_game_to_start",
    "new theocratia": "style_is_needed",
    f"{THEOCRATIA} --players red": "players_need_a_map",
    f"{SCYTHE} --base polania=nordic --base polania=saxony": "seated_twice",
    "position take-down": "survey_needs_terminal",
    "map --enter --json": "enter_needs_prompts",
    "fork --same-cards --seed 2": "same_cards_and_seed",
    "score --points 5": "figure_of_another_game",
    "amend 1": "amendment_lacks_line",
}


@pytest.mark.parametrize(
    ("before", "line", "code"),
    [
        pytest.param(before, line, code, id=code)
        for before, slips in SLIPS.items()
        for line, code in slips.items()
    ],
)
def test_a_slip_is_refused_for_what_it_is(before, line, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in before:
        run(command)
    assert refused(line).code.rpartition(".")[2] == code


@pytest.mark.parametrize(("line", "code"), MISUSES.items(), ids=MISUSES.values())
def test_a_misused_command_says_how_and_exits_with_2(line, code):
    for command in (SCYTHE, "move pass", "next"):
        run(command)
    assert refused(line, status=2).code.rpartition(".")[2] == code
