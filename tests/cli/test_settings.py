"""config, readings and rematch: what goes from one game to the next."""

import pytest

from gameai.app import settings
from tests.support import attempt, data, refused, run

NEW = "new scythe --me polania --automa togawa:automaszyna --seed 4"


def values():
    return {setting["name"]: setting["value"] for setting in data("config")["settings"]}


def in_use():
    return {reading["id"]: reading["in_use"] for reading in data("readings")["readings"]}


def options(output):
    return output["events"][0]["options"]


def test_every_setting_can_be_changed_and_reset():
    usual = values()
    for setting in data("config")["settings"]:
        run("config", setting["name"], setting["choices"][-1])
        assert values()[setting["name"]] == setting["choices"][-1]
        run("config", setting["name"], "default")
    assert values() == usual


def test_bad_settings_are_refused():
    assert refused("config langauge de").code == "no_such_setting"
    assert refused("config reminders sometimes").code == "not_a_choice"
    assert not settings.path().exists()


def test_settings_that_were_edited_by_hand_read_like_clean_ones():
    run("config reminders off")
    edited = '{"language": "ｄｅ", "readings": {"ｏ２": " Ｎｅｘｔ"}}'
    settings.path().write_text(edited, "utf-8")
    assert (values()["language"], values()["O2"]) == ("de", "next")


def test_config_names_a_language_that_is_set_but_not_spoken():
    run("config reminders off")
    settings.path().write_text('{"language": "xx"}')
    assert "The settings name xx" in run("config").text


def test_damaged_settings_stop_no_game():
    run(NEW)
    settings.path().write_text("{")
    run("next")
    assert refused("config").code == "settings_damaged"


def test_the_readings_are_those_of_the_interface():
    defaults = {"O2": "stay", "S61": "reading-order", "T33": "cost", "T35": "others"}
    assert in_use().items() >= (defaults | {"T40": "spare"}).items()


def test_a_reading_is_stored_in_the_game_and_remembered():
    plain = options(data(NEW))
    chosen = options(data(NEW, "--reading", "o2=NEXT"))
    assert chosen != plain
    assert in_use()["O2"] == "next"
    assert options(data(NEW)) == chosen
    assert options(data(NEW, "--reading", "O2=stay")) == plain


@pytest.mark.parametrize(("value", "status"), [("O2", 2), ("O2=maybe", 1), ("T33=cost", 1)])
def test_a_bad_reading_starts_nothing(value, status):
    assert attempt(NEW, "--reading", value).status == status
    assert data("games")["games"] == []


@pytest.mark.parametrize("start", [NEW, "new theocratia --style nox --deck practice --seed 4"])
def test_a_rematch_has_the_same_options_and_another_seed(start):
    first, second = data(start), data("rematch --name again --seed 5")
    assert options(second) == options(first)
    assert second["events"][0]["seed"] == 5
    assert [game["name"] for game in data("games")["games"] if game["current"]] == ["again"]


def test_deck_follows_the_current_game_and_only_adds_to_its_json():
    without, text = data("deck"), run("deck").out
    run(NEW)
    assert without.items() < data("deck").items()
    assert run("deck").out != text


def test_a_language_that_was_edited_in_by_hand_may_have_spaces_and_capitals(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"language": " DE "}')
    assert data("config")["settings"][0]["value"] == "de"
