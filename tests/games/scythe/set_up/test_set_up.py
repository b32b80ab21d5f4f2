"""Setting up Scythe: what is drawn, and the interview."""

import random

import pytest

from gameai.app import settings, starting
from gameai.cli.terminal import screen
from gameai.events.refusal import Misuse, Refusal
from gameai.events.scythe import BONUS_TILES, FACTIONS, PLAYER_MATS, SECRET_FACTIONS
from gameai.games.scythe.set_up import boards, positions
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.set_up.opening import opening
from gameai.wording import set_up
from tests.games.scythe.support import (
    MADE_UP_BOARD,
    chosen,
    pick_up,
    pieces,
    position,
    position_file,
)
from tests.support import refused, run

EIGHT = ("power", "encounters", "factory", "upgrades", "mechs", "structures", "workers", "cards")
DRAWN = chosen("random", "random:hard", mats=("random",), tile="random")


def interview(**answers):
    """The choices, and the questions asked. Enter answers the rest; `_` stands for a colon."""
    asked = {}

    def ask(question):
        assert question.id not in asked
        assert set(question.default.split()) <= set(question.choices)
        asked[question.id] = question
        return answers.get(
            question.id, answers.get(question.id.replace(":", "_"), question.default)
        )

    return set_up.interview("scythe", ask), asked


def test_the_same_seed_gives_the_same_draw_and_seeds_give_them_all():
    games = [opening(DRAWN, seed=seed) for seed in range(80)]
    assert games[7] == opening(DRAWN, seed=7)
    assert {game.humans[0] for game in games} == {game.automas[0] for game in games} == {*FACTIONS}
    assert {game.bonus_tile for game in games} == set(BONUS_TILES)
    assert {game.players[game.first].mat for game in games} == set(PLAYER_MATS)
    assert {game.players[game.to_move].level for game in games} == {"automaszyna"}


@pytest.mark.parametrize(("faction", "mat"), [("rusviet", "industrial"), ("crimea", "patriotic")])
def test_s72_two_pairings_are_never_dealt(faction, mat):
    for seed in range(40):
        by_mat = opening(chosen(faction, "nordic", mats=("random",)), seed=seed)
        by_faction = opening(chosen("random", "nordic", mats=(mat,)), seed=seed)
        assert by_mat.players[faction].mat != mat
        assert faction not in by_faction.players
    with pytest.raises(Refusal, match="mat_not_allowed"):
        opening(chosen(faction, "nordic", mats=(mat,)))


def test_s55_the_human_with_the_lowest_mat_starts():
    game = opening(chosen("polania nordic", "albion togawa", mats=("5", "2a")))
    assert (list(game.players), game.to_move) == (
        ["nordic", "togawa", "polania", "albion"],
        "togawa",
    )


@pytest.mark.parametrize(("typed", "mods"), [("Mech", "mech"), ("infra,mech", "both")])
def test_the_two_kinds_of_mod_may_be_named(typed, mods):
    assert opening(chosen("polania", "togawa", mods=typed)).mods == mods


def test_an_ordinary_game_draws_nothing():
    assert opening(chosen("r", "t"), seed=1) == opening(chosen("rusviet", "togawa"))


@pytest.mark.parametrize(
    ("more", "kind", "code"),
    [
        ({"automas": ""}, Misuse, "name_both_sides"),
        ({"position": "p.json"}, Misuse, "position_says_who"),
        ({"board": "standard", "no_map": True}, Misuse, "board_without_map"),
        ({"bases": ("polania",)}, Misuse, "no_seating"),
        ({"mats": ("1", "2")}, Misuse, "too_many_mats"),
        ({"bases": ("polania=moon",)}, Refusal, "no_base"),
        ({"bases": ("saxony=nordic",)}, Refusal, "base_for_nobody"),
        ({"automas": "random " * 7}, Refusal, "too_many_players"),
        ({"humans": "polania saxony", "mats": ("2", "2")}, Refusal, "mat_twice"),
    ],
)
def test_choices_that_do_not_go_together(more, kind, code):
    with pytest.raises(kind) as refusal:
        opening(chosen(**{"humans": "polania", "automas": "togawa"} | more))
    assert refusal.value.code == f"scythe.{code}"


def test_a_first_set_up_is_short_and_the_next_is_one_enter():
    choices, asked = interview(automa="nordic", level="automaszyna", deck="me")
    assert list(asked) == ["start", "me", "automa", "level", "deck"]
    assert choices == chosen("polania", "nordic:automaszyna", own_deck=True)
    starting.start("scythe", choices)
    assert interview()[0] == choices


def test_a_drawn_faction_brings_a_drawn_mat_and_tile():
    choices, _ = interview(me="random")
    assert (choices.mats, choices.tile) == (("random",), "random")


@pytest.mark.parametrize("start", ["quick", "full"])
def test_nothing_of_the_fenris_box_shows_until_the_player_says_that_they_use_it(start):
    _, asked = interview(start=start)
    assert not {"triumph", "mods", "borrows"} & set(asked)
    assert not any(set(SECRET_FACTIONS) & set(question.choices) for question in asked.values())
    with pytest.raises(Refusal) as refusal:
        opening(chosen("venus", "togawa"))
    assert not set(SECRET_FACTIONS) & set(refusal.value.facts["options"])


def test_the_full_set_up_reaches_every_choice_and_remembers_each():
    boards.keep("valley", boards.load(MADE_UP_BOARD))
    choices, _ = interview(
        start="full", fenris_box="yes", secret_factions="yes", board="valley",
        me="fenris", me_2="saxony", automa="vesna",
        level="ultimaszyna", automa_2="random", cooperative="yes", base_vesna="base8",
        borrows="nordic", borrows_2="crimea",
        triumph="tiles", combat_tiles="2", triumph_tiles=" ".join(EIGHT),
        mods="both", extras="yes", skips="yes", mat="militant", tile="diamond",
    )  # fmt: skip
    game = starting.start("scythe", choices).outcome.state.position
    assert (game.layout.name, game.base_of("vesna"), len(game.players)) == ("valley", "base8", 4)
    assert game.players["vesna"].borrows == ("nordic", "crimea")
    assert game.triumph == ("combat", "combat", *EIGHT)
    assert (game.mods, game.bonus_tile, game.players["fenris"].mat) == (
        "both",
        "diamond",
        "militant",
    )
    assert (game.cooperative, game.extras, game.skips) == (True, True, True)
    assert interview()[0] == choices
    boards.forget("valley")
    assert interview()[0].board is None


def test_a_kept_position_is_offered_for_picking_up():
    positions.save(opening(chosen("saxony", "nordic")), "friday")
    choices, _ = interview(start="pick-up", position="friday")
    state = starting.start("scythe", choices).outcome.state
    assert (state.picked_up, state.position.humans) == (True, ["saxony"])


def test_v20_a_new_game_needs_all_ten_tiles():
    refusal = refused("new scythe --me polania --automa togawa --triumph combat")
    assert (refusal.code, refusal.facts["named"]) == ("scythe.not_ten_tiles", 1)


def test_a_position_may_name_its_recruits_as_a_line_does():
    pick_up(polania={"recruits": ["cards", "power"]}, togawa={"level": "automa"})
    assert pieces("polania")["recruits"] == ["combat_cards", "power"]


@pytest.mark.parametrize(
    ("stored", "offered"),
    [
        ({"humans": ["Sachsen"], "automas": ["r"], "level": "hard"}, chosen("sa", "r:hard")),
        ({"position": "gone.json"}, Choices()),
        ({"humans": 3}, Choices()),
        ({"seats": [{"faction": "atlantis"}]}, Choices()),
    ],
)
def test_a_stored_set_up_is_offered_as_far_as_it_makes_sense(stored, offered):
    with settings.editing() as kept:
        kept.set_ups["scythe"] = stored
    assert interview()[0] == offered


def test_a_bad_position_file_is_asked_for_again(tmp_path, monkeypatch):
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    (bad := tmp_path / "bad.json").write_text("{")
    good = position_file({"factions": {"saxony": {}, "nordic": {"level": "automa"}}})
    assert "not valid JSON" in run("new scythe", input=f"pick up\n{bad}\n{good}\n\n").text
    assert list(position()["factions"]) == ["saxony", "nordic"]


@pytest.mark.parametrize("seed", range(30))
def test_a_rematch_opens_as_its_game_did(seed):
    chance = random.Random(seed)
    boards.keep("valley", boards.load(MADE_UP_BOARD))

    def any_answer(question):
        if question.id in ("me:3", "automa:3"):
            return "none"
        if question.id in ("start", "triumph"):
            return chance.choice(list(question.choices)[:-1])
        return (
            question.default if question.kind == "several" else chance.choice([*question.choices])
        )

    choices = set_up.interview("scythe", any_answer)
    first = starting.start("scythe", choices, seed=seed).saved
    again = starting.rematch(first, seed=seed).saved
    assert again.match.history.started.options == first.match.history.started.options
    assert interview()[0] == choices
