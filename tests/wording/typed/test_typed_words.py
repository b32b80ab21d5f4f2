"""Single words in every language, and the files that hold them."""

import re

import pytest

from gameai.app import settings
from gameai.events.scythe import FACTIONS, TERRAINS
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.rules.corrections.things import EXAMPLES
from gameai.games.scythe.rules.human.tokens import WORDS
from gameai.games.scythe.rules.layouts import grid
from gameai.games.scythe.set_up.board_edits import edited
from gameai.games.theocratia.rules import cards, corrections, deck_file, map_file
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.rules.rulebook import CHOICES
from gameai.rules.words import as_typed
from gameai.wording import language
from gameai.wording.typed import dictionary, vocabulary, words
from tests.support import data, run

LANGUAGES = dictionary.other_languages()
KEYS = ("u", "ua", "r", "a", "h", "q", "?", ".")


@pytest.mark.parametrize(
    ("typed", "known", "english"),
    [
        ("Sachsen", FACTIONS, "saxony"),
        ("sach", FACTIONS, "saxony"),
        ("Nordische Königreiche", FACTIONS, "nordic"),
        ("nordische koenigreiche", FACTIONS, "nordic"),
        ("ПОЛАНИЯ", FACTIONS, "polania"),
        ("Тогаву", FACTIONS, "togawa"),
        ("sax", FACTIONS, "saxony"),
        ("ыфчщтн", FACTIONS, "saxony"),
        ("да", ("yes", "no"), "yes"),
        ("д", ("yes", "no"), "yes"),
        ("н", ("yes", "no"), "no"),  # though it is on the key of y
        ("j", ("yes", "no"), "yes"),
        ("черный", ("black", "green"), "black"),
        ("gru\u0308n", ("black", "green"), "green"),
        ("WEISS", USUAL_COLOURS, "white"),
        ("Atlantis", FACTIONS, "Atlantis"),
        ("b", USUAL_COLOURS, "b"),
        ("", FACTIONS, ""),
    ],
)
def test_to_english(typed, known, english):
    assert vocabulary.to_english(typed, known) == english


@pytest.mark.parametrize(
    ("typed", "english"),
    [("г", "u"), ("гф", "ua"), ("ю", "."), ("гтвщ", "undo"), ("Zurück", "undo"), ("отм", None)],
)
def test_keys_and_commands_are_spelt_in_full(typed, english):
    assert vocabulary.spelt(typed, (*KEYS, "undo")) == english


def test_every_word_of_the_rules_has_an_entry():
    assert {*WORDS, *EXAMPLES} <= dictionary.terms("scythe").keys()
    assert {*corrections.EXAMPLES, *CHOICES, *USUAL_COLOURS} <= dictionary.terms(
        "theocratia"
    ).keys()


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", ["scythe", "theocratia", None])
def test_what_is_shown_can_be_typed(code, game):
    language.speak(code)
    for english in dictionary.terms(game):
        for shown in (vocabulary.to_type(english, game), vocabulary.short_form(english, game)):
            assert vocabulary.to_english(shown, (english,)) == english


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", ["scythe", "theocratia"])
def test_no_command_is_a_word_that_could_begin_a_line(code, game):
    commands = [term.template for term in words.COMMANDS]
    for english in dictionary.terms(game).keys() - {*commands, "move"}:
        for spelling in dictionary.entries(english, game, code)[0].spellings:
            assert vocabulary.spelt(spelling, commands) is None, spelling


def test_options_take_any_language():
    state = data("new scythe --me Sachsen --automa тогава:сложный")["state"]
    assert state["position"]["factions"].keys() == {"saxony", "togawa"}
    assert state["position"]["factions"]["togawa"]["level"] == "automaszyna"


@pytest.mark.parametrize(
    "text",
    [
        "Nummer;Pfeil;Würfel;Aktion;Verehrung;Stile\n1;links;3;Kaserne;2;alle\n"
        "2;rechts;6;erster Spieler;1;Ori und Nox",
        "Номер карты,Стрелка,Кубик,Действие,Очки поклонения,Стили\n1,слева,3,казарма,2,все\n"
        "2,п,6,первый игрок,1,Ори и Нокс",
    ],
)
def test_a_deck_file(text):
    english = (
        "number,arrow,die,action,worship,styles\n1,left,3,barracks,2,all\n2,r,6,first,1,ori nox"
    )
    assert deck_file.parse(text, vocabulary.to_english) == deck_file.parse(english)


@pytest.mark.parametrize(
    "text",
    [
        "Farben: blau rot\nNorden: links\nmagenta Ebene+Monster türkis blau+tk\n"
        "violett Wüste rosa rot+violett+Haus",
        "цвета: синий красный\nсевер: слева\nпурпурная равнина+монстр бирюзовая синий+бк\n"
        "фиолетовая пустыня розовая красный+фиолетовый+дом",
    ],
)
def test_a_map_file(text):
    rows = "magenta plains+m turquoise blue+tb\nviolet desert pink red+vh"
    english = f"colours: blue red\nnorth: left\n{rows}"
    assert map_file.parse(text, vocabulary.to_english) == map_file.parse(english)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_board_file(code):
    english = grid.write(standard().layout)
    language.speak(code)
    known = "|".join((*TERRAINS, "base", "rivers", "start"))
    text = re.sub(rf"\b({known})\b", lambda word: vocabulary.to_type(word[0]), english)
    assert text != english
    assert grid.read(text, vocabulary.to_english) == grid.read(english)


def test_a_board_file_with_cyrillic_rows_and_hexes():
    english = grid.write(standard().layout)
    cyrillic = str.maketrans("ABCDEFGHI", "АБСДЕФГНИ")
    text = re.sub(r"\b[A-I](?=[0-9:])", lambda row: row[0].translate(cyrillic), english)
    assert not text.isascii()
    assert grid.read(text, vocabulary.to_english) == grid.read(english)


def test_a_board_is_edited_by_cyrillic_hexes():
    layout = standard().layout
    for typed, english in {"река е4 е5": "river E4 E5", "е5 озеро": "E5 lake"}.items():
        assert edited(layout, typed, vocabulary.to_english) == edited(layout, english, as_typed)


@pytest.mark.parametrize(
    "face",
    [
        "left arrow, die 3, pyramid, 2 worship",
        "Pfeil links, Würfel 3, Pyramide bauen, 2 Verehrungspunkte",
        "стрелка слева, кубик 3, построить пирамиду, 2 очка поклонения",
    ],
)
def test_a_face_is_read_as_it_is_printed(face):
    assert cards.read_face(4, face, vocabulary.to_english) == cards.read_face(4, "l3p2")


def test_subcommands_and_switches_take_any_language():
    assert data("колода задать 4 л3д2")["cards"][0]["action"] == "house"
    assert data("Stapel vergessen 4")["cards"] == []
    run("config Erinnerungen nein")
    assert not settings.load().reminders
