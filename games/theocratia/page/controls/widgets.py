"""What several of Theocratia's controls are made of."""

from collections.abc import Callable, Iterable
from functools import partial

from markupsafe import Markup

from gameai.events import theocratia as ev
from gameai.events.theocratia import CIVILIZATIONS, Civilization, Die
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.rules import dice
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live import pads
from gameai.web.live.controls import Control, Key, KeyRow, Then
from gameai.web.live.drafts import Draft
from gameai.web.live.taps import PagePlace
from gameai.wording import say_as
from gameai.wording.live import buttons


def more(draft: Draft) -> Key:
    return Key("more", buttons.MORE(), draft.holding("more"))


def die_icon(die: Die) -> Markup:
    return icon(pieces.die(dice.civilization(die), dice.value(die)), 38)


def die_named(die: Die) -> Markup:
    """For a screen reader, and to tell of a draft that was dropped."""
    return svg.tag("span", names.die(die), class_="unseen")


def dice_keys(lying: Iterable[Die], then: Callable[[Die], Then]) -> KeyRow:
    keys = [Key(die, names.die(die), then(die), die_icon(die), bare=True) for die in lying]
    return KeyRow(keys, style="dice")


def civilizations(
    then: Callable[[Civilization], Then], now: str | None = None, label: str = ""
) -> KeyRow:
    keys = pads.keys(
        CIVILIZATIONS,
        names.civilization,
        then,
        now,
        icon=lambda name: icon(pieces.priest(name), 22),
    )
    return KeyRow(keys, label, "tools")


def cards_to_mend(state: State) -> dict[str, Then]:
    """By their keys in the picture: those that the player can compare with a real card."""
    numbers = state.position.slots.values() if state.options.own_deck else ()
    return {f"card:{number}": PagePlace("theocratia:face", str(number)) for number in numbers}


def crystals(state: State, draft: Draft, prefix: str = "") -> Control:
    """A tap for each crystal."""
    counts = {kind: draft.parts.count(kind) for kind in ev.CRYSTALS if kind in draft.parts}
    keys = [
        Key(kind, names.crystal_kind(state, kind), draft.plus(kind), note=str(counts.get(kind, 0)))
        for kind in ev.CRYSTALS
    ]
    line = " ".join(f"{kind} {count}" for kind, count in counts.items())
    label = "" if counts else say_as("button", "No crystals")
    return Control(
        so_far=[names.crystals(state, counts)] if counts else [],
        rows=[KeyRow(keys, style="answers")],
        beside=pads.back(draft),
        main=pads.done(f"{prefix} {line or 'none'}".strip(), label),
    )


def colours(offered: Iterable[str], count: int, draft: Draft, prefix: str = "") -> Control:
    """So many, in seat order."""
    offered, then = list(offered), partial(pads.in_a_series, count, draft, prefix)
    left = (colour for colour in offered if colour not in draft.parts)
    keys = pads.keys(left, names.colour, then, icon=lambda colour: ground_icon(colour, offered))
    so_far = [names.colour(colour) for colour in draft.parts]
    return Control(so_far=so_far, rows=[KeyRow(keys, style="answers")], beside=pads.back(draft))


def ground_icon(ground: str, colours: Iterable[str]) -> Markup:
    tint = pieces.tint(ground, list(colours))
    return icon(svg.group((0, 0), svg.hexagon(0.33, "piece"), colour=tint))
