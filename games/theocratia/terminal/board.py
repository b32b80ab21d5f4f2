"""Theocratia's table in the terminal: the cards, the dice and the civilizations."""

from collections.abc import Iterator

from gameai.app.game import Events
from gameai.cli.terminal import layout, screen
from gameai.cli.terminal.screen import Size
from gameai.events import theocratia as ev
from gameai.events.theocratia import CIVILIZATIONS, Civilization
from gameai.games.theocratia.wording import board as words
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.labels import label
from gameai.projections.theocratia import State

_COLOURS = {
    "magenta": "magenta",
    "turquoise": "cyan",
    "violet": "bright_blue",
    "pink": "bright_red",
}
_BY_LETTER = {name[0]: colour for name, colour in _COLOURS.items()}


def changed(events: Events) -> set[ev.HexName]:
    changing = ev.MapAction | ev.HexChanged | ev.FirstHousePlaced
    return {event.hex for event in events if isinstance(event, changing) and event.hex}


def draw(state: State, events: Events, size: Size) -> list[str]:
    moved = {event.civilization for event in events if isinstance(event, ev.PriestMoved)}
    margin = max(layout.width(label(name)) for name in ("cards", "dice", "priest")) + 1
    top = [
        *layout.paragraph(" · ".join(words.top(state))),
        *_cards(state, margin, size),
        *_dice(state, margin, size),
    ]
    if len(top) + 1 + len(CIVILIZATIONS) <= size.lines:
        return [*top, *_civilizations(state, moved, size)]
    spaces = (
        f"{names.civilization(name)} {space}{_mark(name, moved)}"
        for name, space in state.position.priests.items()
    )
    return [*top, *layout.paragraph(layout.pad(label("priest"), margin) + " · ".join(spaces))]


def _cards(state: State, margin: int, size: Size) -> Iterator[str]:
    slots = [slot for slot in ev.SLOTS if slot != "free" or slot in state.position.slots]
    line = layout.pad(label("cards"), margin) + words.deck(state.cards_left)
    for slot in slots:
        part = f"{words.slot(slot)} {_card(state, slot)}"
        if layout.width(f"{line} | {part}") <= size.columns:
            line = f"{line} | {part}"
        else:
            yield from layout.paragraph(line)
            line = " " * margin + part
    yield from layout.paragraph(line)


def _card(state: State, slot: ev.Slot) -> str:
    number = state.position.slots.get(slot)
    face = state.faces.get(number or 0)
    return f"[{number}: {words.face(face)}]" if face else f"[{number or ' '}]"


def _dice(state: State, margin: int, size: Size) -> Iterator[str]:
    dice = [screen.paint(names.typed_dice([d]), _BY_LETTER[d[0]]) for d in state.position.dice]
    each = (size.columns - margin + 1) // (max(len(names.letter(n)) for n in CIVILIZATIONS) + 2)
    for start in range(0, len(dice) or 1, each):
        lead = layout.pad("" if start else label("dice"), margin)
        yield lead + (" ".join(dice[start : start + each]) or words.no_dice())


def _mark(name: Civilization, moved: set[Civilization]) -> str:
    return "*" if name in moved else ""


def _civilizations(state: State, moved: set[Civilization], size: Size) -> Iterator[str]:
    position, is_wide = state.position, size.columns >= 40
    tokens_head, row_head, priest_head = words.columns()
    shown = {name: str(names.civilization(name)) for name in CIVILIZATIONS}
    if not is_wide:
        shown = {name: names.letter(name) for name in CIVILIZATIONS}
    rows = {name: " ".join(map(str, position.rows[name])) or "-" for name in CIVILIZATIONS}
    first = max(map(len, shown.values()))
    second = max(len(tokens_head), 5)
    third = max(7 if is_wide else 3, len(row_head), *map(len, rows.values()))
    head = f"{'':<{first}} {tokens_head:<{second}} {row_head:<{third}} {priest_head}"
    yield screen.paint(head[: size.columns], "bright_black")
    for name in CIVILIZATIONS:
        tokens = " ".join("^" if n in position.pyramid_tokens[name] else "." for n in (1, 2, 3))
        title = screen.paint(f"{shown[name]:<{first}}", _COLOURS[name])
        track = _track(state, name, moved, size.columns - first - second - third - 3)
        yield f"{title} {tokens:<{second}} {rows[name]:<{third}} {track}"


def _track(state: State, name: Civilization, moved: set[Civilization], room: int) -> str:
    at, last = state.position.priests[name], state.facts.get("track")
    figure = f"{at:>2}/{last or '?'}{_mark(name, moved)}"
    width = len(f"00/{last}*")
    spaces = min(last or 0, room - width - 2)
    if not last or spaces < 5:
        return figure
    done = min(at, last) * spaces // last
    bar = screen.paint("=" * done + "o", _COLOURS[name]) + "." * (spaces - done)
    return f"{figure:<{width}} {bar}"
