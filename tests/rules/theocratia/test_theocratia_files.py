"""Decks and maps as people save them."""

import pytest

from gameai.events.refusal import Refusal
from gameai.events.theocratia import STYLES, Card, Hex
from gameai.rules.theocratia import deck_file, map_file
from gameai.rules.theocratia.deck_file import Entry

HEADER = "number,arrow,die,action,worship,styles\n"
DECK = f"{HEADER}1,left,3,first_player,2,zevron nox\n26,right,6,festival,0,ori\n"
ENTRIES = [
    Entry(Card(1, "left", 3, "first_player", 2), ("zevron", "nox")),
    Entry(Card(26, "right", 6, "festival", 0), ("ori",)),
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
    ("text", "cause"),
    [
        (DECK.replace("26", "27"), "Row 3: '27' can't be a card's number"),
        (DECK.replace("26", "#N/A"), "Row 3: '#N/A'"),
        (DECK.replace("26", "1"), "Row 3: card 1 is already on row 2"),
        (DECK.replace(",3,", ",3.5,"), "Row 2: '3.5' can't be a die value"),
        (DECK.replace("right", ""), "Row 3: the arrow is missing"),
        (DECK.replace("festival", "party"), "Row 3: 'party' is not an action"),
        (DECK.replace("ori", "\x1b[31m"), "Row 3: '?"),
        (DECK.replace("worship", "points"), "Row 1: the header has no column worship"),
        (HEADER, "no cards"),
        ("", "no header"),
        (DECK + "x\n" * 3000, "limit"),
    ],
)
def test_a_fault_in_a_deck_is_named(text, cause):
    with pytest.raises(Refusal) as refusal:
        deck_file.parse(text)
    assert cause in refusal.value.cause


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
    ("text", "cause"),
    [
        (MAP.replace("- red", "- rde"), "Line 2, hex A2: 'rde'"),
        (MAP.replace("- red", "- #REF!"), "Line 2, hex A2: '#ref!'"),
        (MAP.replace("+m", "+z"), "Line 2, hex A3: 'z' is neither"),
        (MAP.replace("pink", "violet"), "Line 3, hex B4: That is one violet fortress too many"),
        (MAP.replace("pink", ""), "no pink fortress"),
        (MAP.replace("red blue", "red green"), "Line 1: No player has green"),
        (MAP.partition("\n")[2], "doesn't list the player colours"),
        (MAP + "plains " * 27, "Line 4 is past the limit"),
        (MAP + "north: sideways", "Line 4: 'sideways'"),
    ],
)
def test_a_fault_in_a_map_is_named(text, cause):
    with pytest.raises(Refusal) as refusal:
        map_file.parse(text)
    assert cause in refusal.value.cause


def test_a_map_that_is_written_out_reads_back():
    whole = map_file.load(map_file.PRACTICE)
    assert map_file.parse("\n".join(map_file.to_lines(whole, whole.hexes))).hexes == whole.hexes
