"""Text keeps to its columns in any script, and never reaches the terminal as a command."""

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameai.cli.terminal import layout, tables
from gameai.wording import Heading, Line


@pytest.mark.parametrize(
    ("text", "cells"), [("жрец", 4), ("grün", 4), ("gru\u0308n", 4), ("за\u0301мок", 5), ("鎌", 2)]
)
def test_width(text, cells):
    assert layout.width(text) == cells


def test_columns_line_up_whatever_the_script():
    rows = tables.table([("name", "n"), ("cafe\u0301", 1), ("鎌", 2), ("Пятница", 3)])
    assert {layout.width(click.unstyle(row)) for row in rows} == {10}


def test_texts_stand_in_one_column_beside_their_labels():
    shown = layout.instructions([Line("Ход", "a"), Line("Ловушка", "b " * 50)])
    first, second, third = map(click.unstyle, shown)
    assert first.index("a") == second.index("b") == third.index("b") == 11


def test_a_command_is_not_broken_across_lines():
    assert layout.paragraph(f"{'x' * 70} `gameai undo --answer`.")[1] == "`gameai undo --answer`."


@given(st.text("ab `я\u0301鎌\x1b\n", max_size=300))
def test_a_paragraph_fits_and_is_harmless(text):
    for line in layout.paragraph(text, "  "):
        assert layout.width(line) <= 80
        assert line.isprintable()


def test_one_long_cell_wraps_and_the_table_keeps_its_columns():
    rows = [("name", "against", "score"), ("a", "Albion " * 15, "1:2"), ("b", "Togawa", "3:4")]
    head, first, rest, second = map(click.unstyle, tables.table(rows, left=2))
    assert head.index("against") == first.index("Albion") == second.index("Togawa")
    assert (len(first), len(second), rest.split()[0]) == (80, 80, "Albion")


@pytest.mark.parametrize(("room", "marks"), [(9, "    "), (2, "… ")])
def test_where_facts_are_left_out_the_first_that_shows_says_so(room, marks):
    facts = [Line("Unit", f"You move {unit}.", fact=True) for unit in ("a mech", "a worker")]
    _, *shown = layout.orders(Heading("Your move"), facts, room=room)
    assert "".join(click.unstyle(line)[:2] for line in shown) == marks
