"""The AI's row of cards, and its priests on the worship tracks."""

from markupsafe import Markup

from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import CIVILIZATIONS, Civilization
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web import svg
from gameai.web.picture import Figure
from gameai.web.svg import Point, group, path, text, thing
from gameai.wording import Term, say

Slots = dict[ev.Slot, int]

_WIDTH = 360  # so that a phone shows it at full size
# Translators: these five stand over narrow cards, so keep them short.
_SLOTS = {
    "deck": Term("a place in the card row", "deck"),
    "free": Term("a place in the card row", "free"),
    "left": Term("a place in the card row", "left"),
    "right": Term("a place in the card row", "right"),
    "then": Term("a place in the card row", "then"),
}
_PLACES = dict(zip(_SLOTS, svg.row(5, (_WIDTH / 2, 57), 72), strict=True))
_FROM_THE_RIGHT: tuple[ev.Slot, ...] = ("right", "left", "free")
_TRACK_START, _TRACK_LENGTH = 92, 212


def figure(state: State, events: Events) -> Figure:
    fixed = [text(say("The AI's priests"), (3, 112), 12, "start soft")]
    for slot in ("deck", *_FROM_THE_RIGHT):
        outline = svg.rect(pieces.CARD, "tray" if slot == "deck" else "slot")
        fixed += [_title(slot), group(_PLACES[slot], outline)]
    left = state.cards_left
    shown = [text("?" if left is None else left, _PLACES["deck"], 20, "soft")]
    marks, slots = [], state.position.slots
    if played := next((e for e in reversed(events) if isinstance(e, ev.CardPlayed)), None):
        marks = [group(_PLACES[played.slot], svg.rect(pieces.CARD, "mark thin")), _after(slots)]
        slots = _before(slots, played)
    shown += [_card(state, slot, number) for slot, number in slots.items()]
    for line, civilization in enumerate(CIVILIZATIONS):
        y = 131 + 21 * line
        fixed.append(text(names.civilization(civilization), (3, y), 13, "start", 76))
        track, priest = _track(state, events, civilization, y)
        shown.append(track)
        marks.append(priest)
    return Figure(
        "cards", say("The AI's cards and priests"), (0, 0, _WIDTH, 206), [fixed, shown, marks]
    )


def _title(place: str) -> Markup:
    return text(_SLOTS[place](), (_PLACES[place][0], 8), 12, "soft", 68)


def _before(slots: Slots, played: ev.CardPlayed) -> Slots:
    """The row as the AI chose from it, which is how the instructions speak of it."""
    cards = [slots[slot] for slot in _FROM_THE_RIGHT if slot in slots]
    cards.insert(_FROM_THE_RIGHT.index(played.slot), played.card)
    return dict(zip(_FROM_THE_RIGHT, cards, strict=False))


def _after(slots: Slots) -> Markup:
    """The row once the others have slid along, in small."""
    shapes = [_title("then")]
    sides: tuple[ev.Slot, ...] = ("left", "right")
    for side, at in zip(sides, svg.row(2, _PLACES["then"], 32), strict=True):
        number = text(slots.get(side, ""), (0, 0), 14, "bold")
        shapes.append(group(at, svg.rect((-14, -18, 28, 36), "tray", 4), number))
    return svg.join(shapes)


def _card(state: State, slot: ev.Slot, number: int) -> Markup:
    title = say("Card {number}", number=number)
    if face := state.faces.get(number):
        title = say("Card {number}: {face}", number=number, face=names.face(face))
    return thing(f"card:{number}", title, _PLACES[slot], pieces.card(number, face), card=number)


def _track(state: State, events: Events, name: Civilization, y: float) -> tuple[Markup, Markup]:
    """A worship track, and the AI's priest on it with the way that it has just come."""
    now, last = state.position.priests[name], state.facts.get("track")
    moves = [e for e in events if isinstance(e, ev.PriestMoved) and e.civilization == name]
    was = moves[0].was if moves else now
    spaces = max(last or 20, was, *state.position.priests.values())  # its length may be unknown

    def at(space: int) -> Point:
        return _TRACK_START + _TRACK_LENGTH * space / spaces, y

    notches = "".join(f"M{at(space)[0]:.0f} {y - 3}v6" for space in range(spaces + 1) if last)
    track = path(f"M{_TRACK_START} {y}h{_TRACK_LENGTH}{notches}", "ruler")
    shapes = [
        text(f"{now}/{last or '?'}", (_WIDTH - 2, y), 13, "end loud" if was != now else "end")
    ]
    if was != now:
        shapes.append(path(f"M{at(was)[0]:.0f} {y}H{at(now)[0]:.0f}", "mark"))
    title = say(
        "The AI's {civilization} priest, on space {space}",
        civilization=names.civilization(name),
        space=now,
    )
    shapes.append(thing(f"priest:{name}", title, at(now), pieces.priest(name), owner=name))
    return track, svg.join(shapes)
