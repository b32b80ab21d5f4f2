"""Decks and maps as people save them."""

import pytest

from gameai.events.refusal import InputPlace
from gameai.events.theocratia import STYLES, Card, Hex
from gameai.games.theocratia.rules import deck_file, map_file
from gameai.games.theocratia.rules.deck_file import CardEntry
from gameai.wording.typed.vocabulary import to_english
from tests.games.theocratia.support import refusing

HEADER = "number,arrow,die,action,worship,styles\n"
DECK = f"{HEADER}1,left,3,first_player,2,zevron nox\n26,right,6,festival,0,ori\n"
ENTRIES = [
    CardEntry(Card(1, "left", 3, "first_player", 2), ("zevron", "nox")),
    CardEntry(Card(26, "right", 6, "festival", 0), ("ori",)),
]
MAP = "colours: red blue\n- red plains+m blue+th\nmagenta turquoise violet pink\n"

SAVINGS = {
    "plain": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "capitals": lambda text: text.upper().encode(),
    "empty rows": lambda text: text.replace("\n", "\n\n,,,\n").encode(),
    "title": lambda text: f"My own copy, typed on Friday\n\n{text}".encode(),
}


def saved(tmp_path, content):
    (path := tmp_path / "file").write_bytes(content)
    return path


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_any_ordinary_saving_reads_like_a_clean_file(tmp_path, save):
    assert deck_file.load(saved(tmp_path, save(DECK))) == ENTRIES
    assert map_file.load(saved(tmp_path, save(MAP))) == map_file.parse(MAP)


@pytest.mark.parametrize(
    "text",
    [
        DECK.replace(",", ";"),
        DECK.replace(",", "\t"),
        DECK.replace(",", " , "),
        DECK.replace(",3,", ",3.0,").replace("26", "2.6E+01"),
        DECK.replace("\n", ",a note\n"),
        DECK.replace("zevron nox", "zevron,nox"),
        DECK.replace("zevron nox", '"Nox, Zevron"').replace("first_player", "First player"),
        DECK.replace("festival,0", "festival,"),
        "styles,number,arrow,die,action,worship\nzevron nox,1,l,3,first,2\nori,26,r,6,festival,0",
    ],
)
def test_t1_t4_a_deck_in_other_spellings(text):
    assert deck_file.parse(text) == ENTRIES


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        (DECK.replace("26", "27"), "not_a_card_number", 3),
        (DECK.replace("26", "#N/A"), "not_a_card_number", 3),
        (DECK.replace("26", "1"), "card_twice", 3),
        (DECK.replace(",3,", ",3.5,"), "not_a_die_value", 2),
        (DECK.replace("right", ""), "empty_cell", 3),
        (DECK.replace("festival", "party"), "not_an_action", 3),
        (DECK.replace("ori", "\x1b[31m"), "not_a_style", 3),
        (DECK.replace("worship", "points"), "no_column", 1),
        (DECK.replace("styles", "styles,die"), "column_twice", 1),
        (HEADER, "no_cards", None),
        ("", "no_header", None),
        (DECK + "x\n" * 3000, "too_many_lines", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_in_a_deck_is_named(text, code, row):
    with refusing(code) as refusal:
        deck_file.parse(text)
    assert refusal.value.places == ([InputPlace("row", str(row))] if row else [])


def test_a_deck_padded_to_a_spreadsheets_width_is_read_without_looking_at_the_padding():
    looked_up = []

    def english(word, known):
        looked_up.append(word)
        return word

    assert deck_file.parse(DECK.replace("\n", "," * 16_378 + "\n"), english) == ENTRIES
    named = "".join(f",column{number}" for number in range(16_378))
    assert deck_file.parse(DECK.replace("styles", f"styles{named}"), english) == ENTRIES
    assert len(looked_up) < 100


def test_a_long_text_that_is_no_map_is_not_translated_word_by_word():
    looked_up = []
    prose = "".join(f"zz{line} zy{line} zx{line}\n" for line in range(1_900))
    whole = map_file.parse(prose + MAP, lambda word, known: looked_up.append(word) or word)
    assert whole == map_file.parse(MAP)
    assert len(looked_up) < 200


GERMAN_DECK = """Nummer;Pfeil;Würfel;Aktion;Verehrung;Stile
1;links;3;Startspieler;2;Zevron und Nox
26;rechts;6;Fest;0;Ori
"""
RUSSIAN_DECK = """Номер;Стрелка;Кубик;Действие;Очки поклонения;Стили
1;влево;3;первый игрок;2;Зеврон, Нокс
26;вправо;6;праздник;0;Ори
"""
GERMAN_MAP = """Farben: rot blau
- rot Ebene+Monster blau+türkis-Haus
Magenta Türkis Violett Rosa
"""
RUSSIAN_MAP = """Цвета: красный синий
- красный равнина+монстр синий+бирюзовая-дом
пурпурная бирюзовая фиолетовая розовая
"""


@pytest.mark.parametrize(
    ("deck", "grid", "encoding"),
    [
        (GERMAN_DECK, GERMAN_MAP, "utf-8"),
        (GERMAN_DECK, GERMAN_MAP, "cp1252"),
        (RUSSIAN_DECK, RUSSIAN_MAP, "utf-8"),
        (RUSSIAN_DECK, RUSSIAN_MAP, "cp1251"),
    ],
    ids=["German", "German Windows", "Russian", "Russian Windows"],
)
def test_german_and_russian_files_read_like_english_ones(tmp_path, deck, grid, encoding):
    assert deck_file.load(saved(tmp_path, deck.encode(encoding)), to_english) == ENTRIES
    assert map_file.load(saved(tmp_path, grid.encode(encoding)), to_english) == map_file.parse(MAP)


def test_a_colour_that_we_have_no_players_word_for_stays_as_typed():
    whole = map_file.parse(MAP.replace("red", "grün"), to_english)
    assert (whole.colours, whole.hexes["A2"]) == (("grün", "blue"), Hex("grün"))


def test_an_exported_deck_reads_back():
    assert deck_file.to_csv(ENTRIES) == DECK


def test_t4_the_practice_deck_is_large_enough_for_every_style():
    entries = deck_file.load(deck_file.PRACTICE)
    assert all(len(deck_file.deck_of(entries, style)) >= 14 for style in STYLES)


def test_a_map_names_its_hexes_by_row_and_column():
    hexes = map_file.parse(MAP).hexes
    assert list(hexes)[:4] == ["A2", "A3", "A4", "B1"]
    assert (hexes["A3"], hexes["A4"]) == (
        Hex("plains", "monster"),
        Hex("blue", "house", "turquoise"),
    )


@pytest.mark.parametrize(
    "text",
    [
        MAP.replace(" ", ",").replace("-", ""),
        MAP.replace(" ", "\t").replace("-", ""),
        MAP.replace(" ", " ; "),
        MAP.replace("\nmagenta", "  # the top row\n\tmagenta"),
        MAP.replace("red plains+m blue+th", "r green + monster b+turquoise-house"),
    ],
)
def test_a_map_in_other_spellings(text):
    assert map_file.parse(text) == map_file.parse(MAP)


@pytest.mark.parametrize(
    ("text", "code", "places"),
    [
        (MAP.replace("- red", "- rde"), "not_a_ground", "2 A2"),
        (MAP.replace("- red", "- #REF!"), "not_a_ground", "2 A2"),
        (MAP.replace("+m", "+z"), "not_a_piece", "2 A3"),
        (MAP.replace("pink", "violet"), "one_too_many", "3 B4"),
        (MAP.replace("pink", ""), "no_fortress", ""),
        (MAP.replace("red blue", "red green"), "no_players_colour", "1"),
        (MAP.partition("\n")[2], "no_colours_line", ""),
        (MAP + "plains " * 27, "map_too_large", "4"),
        (MAP + "north: sideways", "not_a_north", "4"),
        (MAP + "colors: red blue", "setting_twice", "4"),
        (MAP.replace("\nmagenta", "\n,,,\nmagenta"), "empty_row", "3"),
        (MAP.replace(" ", "\t").replace("\nmagenta", "\n\t\t\nmagenta"), "empty_row", "3"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_in_a_map_is_named(text, code, places):
    with refusing(code) as refusal:
        map_file.parse(text)
    assert [place.name for place in refusal.value.places] == places.split()


def test_a_map_that_is_written_out_reads_back():
    whole = map_file.load(map_file.PRACTICE)
    assert map_file.parse(map_file.to_text(whole)).hexes == whole.hexes
