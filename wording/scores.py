"""A score in words, for the terminal and both pages."""

from typing import Any

from gameai.events import GameScored, Sheet
from gameai.wording import Term, say_as
from gameai.wording.narrator import Narrator

TOTAL = Term("score sheet", "total")


def ranked(result: GameScored) -> list[Sheet]:
    """The winner first."""
    return sorted(result.sheets, key=lambda sheet: (sheet.seat not in result.winners, -sheet.total))


def rows(narrator: Narrator[Any], sheet: Sheet) -> list[tuple[str, str, str]]:
    """The headings, each item with its count and its points, and the total."""
    head = (
        narrator.seat(sheet.seat),
        say_as("score sheet", "count"),
        say_as("score sheet", "points"),
    )
    items = [
        (
            narrator.score_item(sheet, item.name),
            "" if item.count is None else str(item.count),
            "?" if item.points is None else str(item.points),
        )
        for item in sheet.items
    ]
    return [head, *items, (TOTAL(), "", str(sheet.total) if sheet.complete else f"{sheet.total}+?")]
