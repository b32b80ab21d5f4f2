"""Theocratia's table in the terminal: any map, the dice, the cards and the civilizations.

Round 1 of 4 · to go: you AI you AI
Dice [M1] [T2] [T4] [M5] [V6]
   left       right                 its row  AI's priest
┌─── 10 ─→┐┌←── 26 ──┐  M magenta             0/20
│ pyramid ││barracks │  T turquoise           0/20
└[5]────+3┘└[1]────+2┘  V violet    [2]       2/20 (+2)
                        P pink      [3]       0/20
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest

import click

from gameai.cli.terminal import layout, screen
from gameai.cli.terminal.screen import Size
from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import CIVILIZATIONS, Card, Civilization
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.names import label
from gameai.projections.theocratia import State
from gameai.wording import Text, joined, language, say, say_as

_CARD = 9  # columns inside a card's frame


def draw(state: State, events: Events, size: Size) -> list[str]:
    """With little room the table shrinks, and then any map."""
    *fuller, briefer, _ = forms = _forms(state, events, size)
    if whole := state.options.map:
        from gameai.games.theocratia.terminal import map_drawing  # most games have none

        ways = [(map_drawing.all_of_it, table) for table in fuller]
        for way, table in (*ways, (map_drawing.around_the_action, briefer)):
            if drawn := way(
                whole, state.hexes, events, Size(size.columns, size.lines - len(table))
            ):
                return drawn + _coloured(table)
    return _coloured(next((form for form in forms if len(form) <= size.lines), []))


def _forms(state: State, events: Events, size: Size) -> list[list[str]]:
    """From the fullest to the briefest. The dice go last, since the player picks from them."""
    named = _named(language.spoken())
    if not state.position.round:
        return [layout.dotted([*named.values()])] * 3
    top, dice = layout.dotted(_top(state)), list(_dice(state, size.columns))
    cards, civilizations = _row(state), _civilizations(state, events, size.columns)
    margin = len(cards[-1]) + 2
    both = [*cards, *civilizations] if len(cards[-1]) <= size.columns else civilizations
    if margin + max(map(len, civilizations)) <= size.columns:
        pairs = zip_longest(cards, civilizations, fillvalue="")
        both = [left.ljust(margin) + right for left, right in pairs]
    first, *rest = (f"{named[name]} {space}" for name, space in state.position.priests.items())
    priests = layout.dotted([" ".join((say("AI's priests:"), first)), *rest])
    fuller = [[*top, *dice, *below] for below in (both, civilizations, priests)]
    return [*fuller, [*dice, *priests], dice]


def _top(state: State) -> list[str]:
    position = state.position
    parts: list[str] = [
        say("Round {number} of {rounds}", number=position.round, rounds=seats.rounds(state))
    ]
    if to_come := seats.to_come(state):
        parts.append(say("to go: {seats}", seats=joined(map(_short, to_come), " ")))
    if position.end_card:
        parts.append(say("starts next: {seat}", seat=_short(position.end_card)))
    if state.hexes and state.colour:
        parts.append(say("AI: {colour}", colour=names.colour(state.colour)))
    if state.options.source == "practice":
        parts.append(say("unofficial deck"))
    return parts


def _short(seat: str) -> Text:
    if seat == ev.SOLO:
        return say_as("seat", "you")
    # Translators: short for "player 2".
    return names.seat(seat) if seat == ev.AI else say("P{number}", number=seat[-1])


def cards(faces: Sequence[Card], columns: int) -> list[str]:
    """As many side by side as fit."""
    across = max(1, columns // (_CARD + 2))
    pictures = [_card(face.number, face) for face in faces]
    return [
        "".join(parts)
        for start in range(0, len(pictures), across)
        for parts in zip(*pictures[start : start + across], strict=True)
    ]


def _card(number: int | None, face: Card | None) -> list[str]:
    top = (f" {number} " if number else "").center(_CARD, "─")
    if not face:
        return [f"┌{top}┐", f"│{'?' if number else '':^{_CARD}}│", f"└{'─' * _CARD}┘"]
    top = f"←{top[1:]}" if face.arrow == "left" else f"{top[:-1]}→"
    worship = "" if face.action == "festival" else f"+{face.worship}"
    action: str = names.action(face.action)
    if face.action == "first_player":
        # Translators: at most 9 letters, on a card.
        action = say_as("short for first player", "first")
    action = names.shortened(action, _CARD)
    return [f"┌{top}┐", f"│{action:^{_CARD}}│", f"└[{face.die}]{worship:─>{_CARD - 3}}┘"]


def _row(state: State) -> list[str]:
    slots = state.position.slots
    shown = [slot for slot in ev.SLOTS if slot != "free" or slot in slots]
    named = (say_as("slot", "free") if slot == "free" else names.side(slot) for slot in shown)
    titles = "".join(name.center(_CARD + 2) for name in named)
    numbers = [slots.get(slot) for slot in shown]
    pictures = [_card(number, state.faces.get(number or 0)) for number in numbers]
    return [titles.rstrip(), *map("".join, zip(*pictures, strict=True))]


@cache
def _named(spoken: str) -> dict[Civilization, str]:
    return {name: f"{names.capital(name)} {names.civilization(name)}" for name in CIVILIZATIONS}


def _dice(state: State, columns: int) -> Iterator[str]:
    shown = [f"[{names.capital(die)}{die[1:]}]" for die in state.position.dice]
    lead = f"{label('dice')} "
    each = max(1, (columns - len(lead) + 1) // len("[M1] "))
    for start in range(0, len(shown) or 1, each):
        yield (" " * len(lead) if start else lead) + (" ".join(shown[start : start + each]) or "-")


def _civilizations(state: State, events: Events, columns: int) -> list[str]:
    """On a narrow screen, by their letters alone."""
    named = _named(language.spoken())
    heads = "", say_as("of a civilization's dice", "its row"), say("AI's priest")
    for letters in (None, 1):
        rows: list[tuple[str, ...]] = [heads]
        for name, values in state.position.rows.items():
            lying = "".join(f"[{value}]" for value in values)
            rows.append((named[name][:letters], lying, _priest(state, events, name)))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        if max(map(len, lines)) <= columns:
            break
    return [line[:columns] for line in lines]


def _priest(state: State, events: Events, name: Civilization) -> str:
    moves = (e for e in events if isinstance(e, ev.PriestMoved) and e.civilization == name)
    steps = sum(move.now - move.was for move in moves)
    space = f"{state.position.priests[name]:>2}"
    if last := state.facts.get("track"):
        space = f"{space}/{last}"
    return f"{space} (+{steps})" if steps else space


def _coloured(lines: list[str]) -> list[str]:
    """Each die and each civilization's name, once the lines are laid out."""
    if not lines or not screen.in_colour():
        return lines
    text = "\n".join(lines)
    for its, painted in _paints(language.spoken()):
        text = its.sub(painted, text)
    return text.split("\n")


@cache
def _paints(spoken: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (
            re.compile(rf"\[{names.capital(name)}[1-6]\]|{re.escape(_named(spoken)[name])}"),
            click.style(r"\g<0>", colour, bold=True),
        )
        for name, colour in names.PAINTS.items()
    ]
