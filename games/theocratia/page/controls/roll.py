"""Dice from left to right. A draft's parts are the dice, and it may hold a wrong one's place."""

from collections.abc import Sequence

from gameai.events.theocratia import DICE, Die
from gameai.games.theocratia.page.controls import widgets
from gameai.games.theocratia.wording import names
from gameai.web.live import pads
from gameai.web.live.controls import Control, Key, KeyRow
from gameai.web.live.drafts import Draft
from gameai.wording import say, say_as, say_counted

_BEFORE = "before"


def control(
    draft: Draft,
    prefix: str = "",
    *,
    least: int = 0,
    now: Sequence[Die] | None = None,
    offered: Sequence[Die] = DICE,
) -> Control:
    """A tap on a die that was entered picks it, to replace or remove, or to put one before it."""
    dice = draft.parts
    picked, inserts = int(draft.held[0]) if draft.held else None, _BEFORE in draft.held

    def putting(*new: Die) -> Draft:
        at = len(dice) if picked is None else picked
        after = dice[at:] if inserts else dice[at + 1 :]
        return Draft((*dice[:at], *new, *after), (), draft.about)

    entered = [
        Key(
            f"place:{place + 1}",
            names.die(die),
            draft.holding() if place == picked else draft.holding(str(place)),
            widgets.die_icon(die),
            pressed=place == picked or None,
            bare=True,
        )
        for place, die in enumerate(dice)
    ]
    found = Control(
        so_far=[widgets.die_named(die) for die in dice],
        rows=[
            KeyRow(entered, style="entered"),
            widgets.dice_keys(offered, putting)._replace(style="six"),
        ],
        beside=pads.back(draft),
    )
    if picked is not None:
        before = draft.holding(str(picked), *(() if inserts else (_BEFORE,)))
        without = Draft((*dice[:picked], *dice[picked + 1 :]), (), draft.about)
        found.beside = [
            Key("remove", say_as("button", "Remove"), without),
            Key(_BEFORE, say_as("button", "Add one before it"), before, pressed=inserts),
        ]
        found.prompt = say("Tap the die that belongs there.")
    elif (missing := least - len(dice)) > 0:
        label = say_counted(
            "At least {count} more die", "At least {count} more dice", count=missing
        )
        found.main = pads.done(None, label)
    else:
        line = f"{prefix} {' '.join(dice) or 'none'}".strip()
        found.main = pads.done(None if now is not None and tuple(now) == dice else line)
    found.hint = say("Tap a wrong die to change it.") if dice and picked is None else ""
    return found
