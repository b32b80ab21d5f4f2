"""A score, itemised."""

from typing import Any

from gameai.cli.terminal import layout, screen, tables
from gameai.events import GameScored, Sheet
from gameai.wording import Text, say, scores, story
from gameai.wording.commands import command
from gameai.wording.narrator import Narrator

_FIGURES = 18  # columns


def text(narrator: Narrator[Any], result: GameScored, *, final: bool) -> list[str]:
    sheets = [_rows(narrator, sheet) for sheet in result.sheets]
    widest = max(layout.width(name) for rows in sheets for name, _, _ in rows)
    # The sheets line up with each other, unless long names have to wrap.
    widest = widest if widest + _FIGURES <= screen.size().columns else 0
    drawn = [
        tables.table([(layout.pad(name, widest), *rest) for name, *rest in rows]) for rows in sheets
    ]
    ending = _ending(narrator, result, final=final)
    return ["", *tables.side_by_side(drawn), "", *layout.title(ending)]


def _rows(narrator: Narrator[Any], sheet: Sheet) -> list[tuple[str, str, str]]:
    head, *rows = scores.rows(narrator, sheet)
    return [head, *((f"  {name}", count, points) for name, count, points in rows)]


def _ending(narrator: Narrator[Any], result: GameScored, *, final: bool) -> Text:
    if not result.winners:
        return say(
            "Give the missing figures as options: {help} lists them.",
            help=command("score", "--help"),
        )
    verdict = story.verdict(narrator, result)
    return verdict if final else say("If the game ended here: {verdict}", verdict=verdict)
