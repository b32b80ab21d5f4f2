"""Copying the pieces of a game that is on the table. Each tap is a correction, as in `fix`."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from gameai.events.scythe import BASE, MAT, STRUCTURES, Faction, Place, Position, Unit
from gameai.games.scythe.page import map_drawing, pieces
from gameai.games.scythe.page.controls import places
from gameai.games.scythe.rules import cards
from gameai.games.scythe.set_up import picking_up
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.wording import names
from gameai.games.scythe.wording.interview import FROM_THE_TABLE
from gameai.web.board import icon
from gameai.web.live import editing, interview, taps
from gameai.web.live.controls import Control, Key, KeyRow, Moves, Spots, Then
from gameai.web.live.editing import Edited, Tools
from gameai.web.live.screens import set_up
from gameai.web.live.visit import Screen, Visit
from gameai.wording import say, say_as
from gameai.wording.typed import vocabulary

_MOVE, _REMOVE = "move", "remove"
_UNITS: dict[str, Unit] = {unit: unit for unit in cards.PIECES}


class PositionDraft(Edited[tuple[str, ...]], frozen=True):
    """Each line says what is so, and not what has changed. So it outlasts a change of board."""

    faction: str = ""  # whose pieces are in hand


class Copying(NamedTuple):
    visit: Visit
    choices: Choices
    draft: PositionDraft
    position: Position
    fitting: list[str]

    def corrected(self, line: str | None) -> Then:
        return self.draft.trying(self.visit, partial(self._plus, line)) if line else self.draft

    def saying(self, thing: str, value: object) -> Then:
        """For a button: that correction is tried only at the tap."""
        return partial(self.corrected, f"{thing} {value}")

    def _plus(self, line: str) -> Then:
        picking_up.corrected(self.position, line)  # or it is refused
        return self.draft.then((*self.fitting, line))


def copying(visit: Visit) -> Copying | None:
    """None until the set-up's form has said who plays."""
    choices = interview.form(visit, "scythe").outcome
    if not (isinstance(choices, Choices) and choices.on_the_table):
        return None
    draft = (visit.begun(PositionDraft) or PositionDraft()).begun_from(tuple)
    began = picking_up.as_it_began(choices, vocabulary.to_english)
    return Copying(visit, choices, draft, *picking_up.as_corrected(began, draft.now))


def ask_who_plays(visit: Visit) -> Screen:
    answers = {"start": "pick-up", "position": FROM_THE_TABLE}
    visit.trail = taps.leading_to(visit.trail[:-1], set_up.form_with(visit, "scythe", answers))
    return set_up.show(visit)


def show(visit: Visit) -> Screen:
    if not (work := copying(visit)):
        return ask_who_plays(visit)
    draft, position = work.draft, work.position
    faction = draft.faction if draft.faction in position.players else position.first
    tool, tools = draft.tools(_tools(position, faction))
    control = Control(
        rows=[_whose(draft, position, faction), tools],
        beside=[Key("afresh", say("Start afresh"), draft.then(()) if draft.now else None)],
        main=Key("main", say("On to the numbers"), taps.PagePlace("scythe:numbers")),
    )
    if tool == _MOVE:
        stacks = places.stacks(position, position.players)
        near = {stack.key: () for stack in stacks}
        control.moves = Moves(near, lambda *move: work.corrected(_moved(position, *move)), stacks)
    else:
        used = partial(_used, position, faction, tool)
        control.spots = Spots([], lambda hex: work.corrected(used(hex)), any_hex=True)
    if len(work.fitting) < len(draft.now) and not visit.alerts:
        visit.tell(say("Some of what you entered doesn't fit these seats or this board."))
    title, hint = say_as("button", "Pieces"), editing.hint(_hint(tool))
    screen = draft.screen(title, hint, map_drawing.figure(position), control)
    return replace(screen, way_out=taps.PagePlace("new", "scythe"))


def _whose(draft: PositionDraft, position: Position, in_hand: Faction) -> KeyRow:
    """With many seats, the pictures must do."""
    keys = [
        Key(
            f"whose:{faction}",
            names.faction(faction),
            replace(draft, faction=faction),
            icon(pieces.unit(faction, "character")),
            pressed=faction == in_hand,
            bare=len(position.players) > 2 and faction != in_hand,
        )
        for faction in position.players
    ]
    return KeyRow(keys, style="inline")


def _tools(position: Position, faction: Faction) -> Tools:
    shapes: dict[str, Markup] = {unit: pieces.unit(faction, unit) for unit in cards.PIECES}
    if faction in position.humans:
        shapes |= dict.fromkeys(STRUCTURES, pieces.structure(faction))
    shapes |= {
        kind: pieces.token(kind) for kind, owner in pieces.TOKENS.items() if owner == faction
    }
    return {
        _MOVE: (editing.mover(), say_as("tool", "move")),
        _REMOVE: (editing.eraser(), say_as("tool", "remove")),
        **{tool: (shape, names.piece(tool)) for tool, shape in shapes.items()},
        "encounter": (pieces.token("encounter"), say_as("tool", "encounter")),
    }


def _hint(tool: str) -> str:
    if tool == _MOVE:
        return say("Drag each piece to where it stands. To add one, pick it below and tap its hex.")
    if tool == _REMOVE:
        return say("Tap a hex to take one piece off it.")
    if tool in cards.PIECES:
        return say("Each tap on a hex or a base puts one there.")
    if tool == "trap":
        return say(
            "Tap a territory once for an armed trap, twice for a disarmed one, and again for none."
        )
    return say("Tap a territory to add it there. A second tap takes it away.")


def _moved(position: Position, stack: str, hex: str) -> str:
    faction, unit, origin = stack.split(":")
    origin, target = (_place(position, faction, spot) for spot in (origin, hex))
    return _shifted(position, faction, _UNITS[unit], origin, target)


def _used(position: Position, faction: Faction, tool: str, hex: str) -> str | None:
    """The correction that a tap on this hex means."""
    if tool == _REMOVE:
        return _removed(position, hex)
    if tool in _UNITS:
        return _shifted(position, faction, _UNITS[tool], MAT, _place(position, faction, hex))
    if hex not in position.hexes:  # only units stand on a base
        return None
    if tool in STRUCTURES:
        built = position.players[faction].structures
        others = [(place, kind) for place, kind in built.items() if kind != tool]
        return _built(faction, others if built.get(hex) == tool else [*others, (hex, tool)])
    if tool == "trap":
        trap = position.traps.get(hex)
        return f"trap {hex} {'armed' if not trap else 'disarmed' if trap.armed else 'none'}"
    return places.toggled(position, tool, hex)


def _removed(position: Position, hex: str) -> str | None:
    """Units go before what lies under them."""
    for faction, player in position.players.items():
        if units := player.units_on(place := _place(position, faction, hex)):
            stays = units[-1] == "character" and not player.level  # a human's has no mat to go to
            return _shifted(position, faction, units[-1], place, BASE if stays else MAT)
    for token, hexes in map_drawing.tokens_lying(position).items():
        if hex in hexes:
            return f"{token} {hex} no"
    if hex in position.traps:
        return f"trap {hex} none"
    for faction, player in position.players.items():
        if hex in player.structures:
            return _built(faction, (each for each in player.structures.items() if each[0] != hex))
    return None


def _place(position: Position, faction: Faction, spot: str) -> Place:
    return BASE if spot == position.base_of(faction) else spot


def _shifted(position: Position, faction: Faction, unit: Unit, origin: Place, to: Place) -> str:
    if unit == "character":
        return f"{faction} character {places.word(position, faction, to)}"
    after = [*position.players[faction].places(unit), to]
    if origin != MAT:
        after.remove(origin)
    return f"{faction} {unit}s {' '.join(places.word(position, faction, at) for at in after)}"


def _built(faction: Faction, structures: Iterable[tuple[str, str]]) -> str:
    listed = " ".join(f"{kind} {hex}" for hex, kind in structures)
    return f"{faction} structures {listed or 'none'}"
