"""What several of Theocratia's controls are made of."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from gameai.events import theocratia as ev
from gameai.events.theocratia import CIVILIZATIONS, DICE, Civilization, Die
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.rules import dice
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live import icons, pads
from gameai.web.live.controls import Control, Finished, Key, Row, Then
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import Form
from gameai.wording.text import say_as, say_counted


def die_icon(die: Die) -> Markup:
    return icon(pieces.die(dice.civilization(die), dice.value(die)), 38)


def die_shown(die: Die) -> Markup:
    return svg.join([die_icon(die), svg.tag("span", names.die(die), class_="unseen")])


def dice_keys(lying: Iterable[Die], then: Callable[[Die], Then]) -> Row:
    keys = [Key(die, names.die(die), then(die), die_icon(die), bare=True) for die in lying]
    return Row(keys, style="dice")


def civilizations(
    then: Callable[[Civilization], Then], now: str | None = None, label: str = ""
) -> Row:
    keys = [
        Key(
            name,
            names.civilization(name),
            then(name),
            icon(pieces.priest(name), 22),
            None if now is None else name == now,
        )
        for name in CIVILIZATIONS
    ]
    return Row(keys, label, "tools")


def roll(least: int, draft: Draft, prefix: str = "") -> Control:
    missing = least - len(draft.parts)
    line = f"{prefix} {' '.join(draft.parts) or 'none'}"
    return Control(
        so_far=[die_shown(die) for die in draft.parts],
        rows=[dice_keys(DICE, draft.plus)._replace(style="six")],
        beside=pads.back(draft),
        main=pads.done(None, say_counted("{count} more die", "{count} more dice", count=missing))
        if missing > 0
        else pads.done(line.strip()),
    )


def face(draft: Draft, prefix: str = "") -> Control:
    form = Form(draft, ["", "", "", ""])
    arrow, die, action, worship = form.values
    arrows = [
        form.key(0, side, names.side(side))._replace(icon=sign, bare=True)
        for side, sign in (("left", icons.LEFT), ("right", icons.RIGHT))
    ]
    rows = [
        Row(arrows, say_as("row of buttons", "Arrow"), "inline"),
        form.choices(1, say_as("row of buttons", "Die"), "123456", str)._replace(style="inline"),
        form.choices(2, "", ev.ACTIONS, names.action),
    ]
    if action == "festival":  # its worship goes by its size
        worship = "0"
    else:
        rows.append(form.count(3, say_as("row of buttons", "Worship"), ev.MAX_COUNT))
    values = [arrow, die, action, worship]
    return Control(
        rows=rows, main=pads.done(" ".join([prefix, *values]).strip() if all(values) else None)
    )


def crystals(state: State, draft: Draft, prefix: str = "") -> Control:
    """A tap for each crystal."""
    counts = {kind: draft.parts.count(kind) for kind in ev.CRYSTALS if kind in draft.parts}
    keys = [
        Key(kind, names.crystal_kind(state, kind), draft.plus(kind), note=str(counts.get(kind, 0)))
        for kind in ev.CRYSTALS
    ]
    line = " ".join(f"{kind} {count}" for kind, count in counts.items())
    return Control(
        so_far=[names.crystals(state, counts)] if counts else [],
        rows=[Row(keys, style="answers")],
        beside=pads.back(draft),
        main=pads.done(
            f"{prefix} {line or 'none'}".strip(), "" if counts else say_as("button", "No crystals")
        ),
    )


def colours(offered: Iterable[str], count: int, draft: Draft, prefix: str = "") -> Control:
    """So many, in seat order."""

    def then(colour: str) -> Then:
        more = draft.plus(colour)
        return (
            more if len(more.parts) < count else Finished(" ".join([prefix, *more.parts]).strip())
        )

    offered = list(offered)
    keys = [
        Key(colour, names.colour(colour), then(colour), ground_icon(colour, offered))
        for colour in offered
        if colour not in draft.parts
    ]
    so_far = [names.colour(colour) for colour in draft.parts]
    return Control(so_far=so_far, rows=[Row(keys, style="answers")], beside=pads.back(draft))


def ground_icon(ground: str, colours: Iterable[str]) -> Markup:
    tint = pieces.tint(ground, list(colours))
    return icon(svg.group((0, 0), svg.hexagon(0.33, "piece"), colour=tint))
