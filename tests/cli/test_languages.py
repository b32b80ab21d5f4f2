"""Choosing a language, and keeping each one whole."""

from pathlib import Path

import click
import pytest
from babel.messages import Message
from msgspec.structs import astuple
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from gameai.cli.terminal import screen
from gameai.cli.terminal.layout import width
from gameai.events.refusal import NextStep
from gameai.wording import language, prompt, refusals
from gameai.wording.help import click_words
from scripts import catalogues
from scripts.commands_page import contexts
from tests.cli import screens
from tests.support import FIXTURES, attempt, data, refused, run

LANGUAGES = ("en", "de", "ru")
every_language = pytest.mark.parametrize("code", sorted({*LANGUAGES, *catalogues.codes()}))
every_translation = pytest.mark.parametrize("code", sorted({*LANGUAGES[1:], *catalogues.codes()}))
a_game_of_each_kind = pytest.mark.parametrize(
    "name", ["scythe-against-togawa", "theocratia-hard-map"]
)


class TextFile(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


def spoken():
    run("config")
    return language.spoken()


def test_the_variable_goes_before_the_setting_and_that_before_the_system(monkeypatch):
    assert spoken() == "en"
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert spoken() == "ru"
    run("config language de")
    assert spoken() == "de"
    monkeypatch.setenv("GAMEAI_LANG", "en")
    assert spoken() == "en"
    monkeypatch.delenv("GAMEAI_LANG")
    run("config language default")
    assert spoken() == "ru"


@pytest.mark.parametrize("value", ["fr_FR.UTF-8", "UTF-8", "C", "../de", ""])
def test_a_language_that_we_lack_is_english(monkeypatch, value):
    monkeypatch.setenv("LC_ALL", value)
    monkeypatch.setenv("LANG", value)
    monkeypatch.setenv("GAMEAI_LANG", value)
    assert spoken() == "en"
    assert refused("config language fr").code == "not_a_choice"


def test_a_language_can_be_chosen_by_its_own_name():
    assert data("config language Русский")["settings"][0]["value"] == "ru"


@every_translation
def test_the_catalogue_is_whole(code):
    assert list(catalogues.faults(code)) == [], "see docs/languages.md"


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Move {piece}.", "Ziehe {figur}."),
        ("Move {piece} to {hex}.", "Ziehe {piece}."),
        ("Move {piece}.", "Ziehe {piece}. }"),
        ("Type `u`.", "Tippe `u."),
        ("your {unit}", "{unit:m=dein/deine} {unit}"),
        ("your {unit}", "dein {unit} | dat=deinem"),
        (("{count} card", "{count} cards"), ("{count} Karte",)),
        (("{count} card", "{count} cards"), ("eine Karte", "{count} Karten")),
    ],
)
def test_a_malformed_translation_is_found(english, translation):
    assert list(catalogues.flaws(Message(english, translation), plurals=2))


def test_a_missing_or_stale_translation_and_a_stale_mo_are_found(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    draft = catalogues.updated("pl")
    draft.add("No code says this.", "Tego nikt nie mówi.")
    catalogues.save(draft, "pl")
    (tmp_path / "pl.mo").write_bytes(b"")
    found = "\n".join(catalogues.faults("pl"))
    for fault in ("missing: Aborted!", "stale: No code says this.", "pl.mo is stale"):
        assert fault in found


def test_click_still_says_what_we_translate_for_it():
    source = "".join(path.read_text("utf-8") for path in Path(click.__file__).parent.glob("*.py"))
    texts = [text for word in click_words.WORDS for text in astuple(word)]
    spelt = [text.encode("unicode_escape").decode() for text in texts]
    assert [text for text in spelt if f'"{text}"' not in source] == []


@every_language
@pytest.mark.parametrize("command", ["move", "answer", "fix", "overrule"])
def test_a_command_without_its_line_gets_examples(code, command, monkeypatch):
    monkeypatch.setenv("GAMEAI_LANG", code)
    refused = attempt(command)
    assert refused.status == 2
    assert refused.err.splitlines()[-1].startswith(f"  gameai {command} ")


@every_translation
def test_clicks_own_words_are_translated(code, monkeypatch):
    english = attempt("undo --bogus").err
    monkeypatch.setenv("GAMEAI_LANG", code)
    translated = attempt("undo --bogus")
    assert translated.status == 2
    assert not set(english.splitlines()) & set(translated.err.splitlines()) - {""}


@every_language
@a_game_of_each_kind
def test_a_recorded_game(code, name, snapshot):
    language.speak(code)
    told = "\n\n".join(screens.texts(FIXTURES / "games" / f"{name}.jsonl"))
    assert told == snapshot(extension_class=TextFile)


@every_language
@a_game_of_each_kind
def test_every_screen_fits_80_by_24(code, name, monkeypatch):
    monkeypatch.setattr(screen, "window_size", screen.Size(80, 24))
    language.speak(code)
    frames = list(screens.frames(FIXTURES / "games" / f"{name}.jsonl", room=22))
    pages = [[*map(click.unstyle, (*frame.above, *frame.below))] for frame in frames]
    assert [page for page in pages if len(page) > 22 or max(map(width, page)) > 80] == []
    # Between the set-up and the score nobody has to turn a page.
    assert [page for page in pages[1:-1] if prompt.READ_ON() in page] == []


@every_language
@pytest.mark.parametrize(
    "start",
    ["scythe --me polania --automa togawa", "theocratia --style ori --map practice --humans 2"],
)
def test_the_help_of_play_fits_80_columns(code, start, monkeypatch):
    monkeypatch.setenv("GAMEAI_LANG", code)
    run(f"new {start}")
    shown = run("play", input="h\n").out.split("> ")[1].splitlines()
    assert max(map(width, shown)) <= 80


@every_language
def test_every_help_page_fits_80_columns(code):
    language.speak(code)
    lines = [line for ctx in contexts() for line in ctx.get_help().splitlines()]
    assert [line for line in lines if width(line) > 80] == []


@every_translation
@pytest.mark.parametrize("game", ["scythe", "theocratia"])
def test_the_language_changes_only_text_for_people(code, game, monkeypatch):
    def demo():
        output = data(f"demo {game} --seed 3")
        timeless = [{**event, "hash": None, "end": None} for event in output["events"]]
        return output | {"events": timeless}

    english = demo()
    monkeypatch.setenv("GAMEAI_LANG", code)
    assert demo() == english


def test_a_logged_line_is_echoed_as_the_player_would_type_it(monkeypatch):
    run("new scythe --me polania --automa togawa --seed 4")
    monkeypatch.setenv("GAMEAI_LANG", "de")
    lines = ("move Arbeiter D1 E2", "fix Togawa Stärke 7", "undo", "amend 1 Arbeiter E1 E2", "log")
    for shown in (run(line).out for line in lines):
        assert "worker" not in shown
        assert "power" not in shown


def test_a_correction_offered_at_the_prompt_is_in_the_language_spoken(monkeypatch):
    monkeypatch.setenv("GAMEAI_LANG", "ru")
    assert spoken() == "ru"
    step = refusals.to_type(NextStep("fix", ("priest", "violet", "6")), "theocratia")
    offered = prompt.spelling(step)
    assert not any(letter.isascii() and letter.isalpha() for letter in offered)


@pytest.mark.parametrize("log", ["scythe-against-togawa", "theocratia-hard-map"])
def test_an_ordinary_turn_reads_only_its_own_half_of_the_catalogue(log, monkeypatch):
    run("games import", FIXTURES / "games" / f"{log}.jsonl")
    run("undo --to 6")
    monkeypatch.setenv("GAMEAI_LANG", "ru")
    read, compiled = [], language._compiled
    monkeypatch.setattr(language, "_compiled", lambda name: read.append(name) or compiled(name))
    language.load.cache_clear()
    for command in ("next", "status", "undo"):
        run(command)
    assert read == ["ru-turns"]
    assert "Пример" in run("next --help").out
