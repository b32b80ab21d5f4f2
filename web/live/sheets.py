"""Each side's score as a table."""

from markupsafe import Markup

from gameai.events.common import GameScored, Sheet
from gameai.web.live import markup
from gameai.web.live.visit import Visit
from gameai.web.svg import tag
from gameai.wording.text import say_as


def ranked(result: GameScored) -> list[Sheet]:
    """The winner first."""
    return sorted(result.sheets, key=lambda sheet: (sheet.seat not in result.winners, -sheet.total))


def sheets(visit: Visit, result: GameScored) -> Markup:
    return tag("div", *(_sheet(visit, sheet) for sheet in ranked(result)), class_="sheets")


def _sheet(visit: Visit, sheet: Sheet) -> Markup:
    narrator = visit.narrator
    rows: list[tuple[object, ...]] = [
        (
            narrator.score_item(sheet, item.name),
            "" if item.count is None else item.count,
            "?" if item.points is None else item.points,
        )
        for item in sheet.items
    ]
    rows.append(
        (say_as("score", "Total"), "", sheet.total if sheet.complete else f"{sheet.total} + ?")
    )
    head = (
        narrator.seat(sheet.seat),
        say_as("column of the score", "Count"),
        say_as("column of the score", "Points"),
    )
    return markup.table(head, rows, total=True)
