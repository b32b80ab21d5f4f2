"""A typed file reads the same however it was saved."""

import pytest

from gameai.events.refusal import Refusal
from gameai.events.textfile import read_text

UNICODE = ("utf-8", "utf-8-sig", "utf-16")
DECK = "number,arrow,die,action,worship\n" + "1,left,3,house,2\n" * 20
GERMAN = (
    "Nummer;Pfeil;Würfel;Aktion;Verehrung\n1;links;5;Krieg;0\n",
    "Farben: grün weiß\nWüste grün Ebene\nweiß Wüste+m türkis\n",
    f"# Karten für Jürgen\n{DECK}",
)
RUSSIAN = (
    "номер;стрелка;кубик;действие;поклонение\n1;лево;5;война;0\n",
    "цвета: синий красный\nпустыня синий равнина\n",
)


def saved(tmp_path, content):
    path = tmp_path / "typed"
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    ("texts", "encoding"),
    [(GERMAN, "cp1252"), (RUSSIAN, "cp1251"), *((GERMAN + RUSSIAN, name) for name in UNICODE)],
)
def test_short_german_and_russian_files(tmp_path, texts, encoding):
    for text in texts:
        assert read_text(saved(tmp_path, text.encode(encoding))) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_never_taken_for_a_code_page(tmp_path, encoding):
    for letter in "éüßÄ–’°×€…яё№":
        for text in (letter, f"# {letter}\n{DECK}"):
            assert read_text(saved(tmp_path, text.encode(encoding))) == text


def test_one_odd_letter_in_the_western_code_page(tmp_path):
    for word in (
        "café",
        "grün",
        "weiß",
        "Zoë",
        "Ärger",
        "à",
        "a – b",
        "Jo’s",
        "20°",
        "5 €",
        "\xa0",
    ):
        text = f"# {word}\n{DECK}"
        assert read_text(saved(tmp_path, text.encode("cp1252"))) == text


def test_a_short_russian_comment_leaves_the_rest_whole(tmp_path):
    """So few letters don't tell the two code pages apart, and nothing reads a comment."""
    comment, rest = read_text(saved(tmp_path, f"# моя колода\n{DECK}".encode("cp1251"))).split(
        "\n", 1
    )
    assert (comment[:2], rest) == ("# ", DECK)


def test_utf16_with_the_big_end_first(tmp_path):
    assert read_text(saved(tmp_path, f"\ufeff{DECK}".encode("utf-16-be"))) == DECK


def test_every_kind_of_line_end(tmp_path):
    assert read_text(saved(tmp_path, b"a\r\nb\rc\n")) == "a\nb\nc\n"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"x" * 1001, "file_too_large"),
        (b"PK\0", "not_text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "not_text"),
    ],
    ids=["large", "zip", "picture"],
)
def test_a_file_that_is_too_large_or_no_text(tmp_path, content, code):
    with pytest.raises(Refusal) as caught:
        read_text(saved(tmp_path, content), limit=1000)
    assert caught.value.code == code
