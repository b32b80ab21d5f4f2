"""Correcting and overruling by pointing at the map."""

from collections.abc import Callable, Sequence
from functools import partial

from gameai.events import scythe as ev
from gameai.events.scythe import MAT, Faction, Position
from gameai.games.scythe.page import map_drawing, pieces
from gameai.games.scythe.page.controls import correcting, places
from gameai.games.scythe.page.controls.correcting import SHARED, offer
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.rules.choice import Reason
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, KeyRow, Moves, Spots
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import KeyForm
from gameai.wording import Message, say, say_as
from gameai.wording.live import buttons

_TOGGLE = Message("Tap a hex to put one there, or to take it away.")


def fix(position: Position, draft: Draft) -> Control:
    match draft.about:
        case ():
            return _dragging(position, draft)
        case (side,) if side == SHARED:
            tokens = [token for token, owner in pieces.TOKENS.items() if owner in position.players]
            keys = [offer(SHARED, token) for token in ("encounter", *tokens)]
            return correcting.control(position, draft, keys)
        case (faction,):
            return _pieces_of(position, faction, draft)
        case (side, "trap"):
            return _trap(position, draft)
        case (side, "encounter" | "flag" | "influence" as token) if side == SHARED:
            lying = map_drawing.tokens_lying(position)[token]
            return _on_a_hex(_TOGGLE(), lying, partial(places.toggled, position, token))
        case (faction, "structures"):
            return _structures(position, faction, draft)
        case (faction, "off"):
            stacks = [stack.key for stack in places.stacks(position, [faction])]
            spots = Spots(stacks, lambda stack: _moved(position, stack, MAT))
            return Control(prompt=say("Tap the piece that is not on the board."), spots=spots)
        case (faction, unit) if unit in cards.PIECES:
            spots = Spots([], partial(_moved, position, f"{faction}:{unit}:{MAT}"), any_hex=True)
            return Control(prompt=say("Tap where it is."), spots=spots)
    return correcting.control(position, draft)


def _moved(position: Position, stack: str, hex: str) -> Finished:
    return Finished(" ".join(places.walk(position, stack, hex)))


def _dragging(position: Position, draft: Draft) -> Control:
    found, stacks = correcting.control(position, draft), places.stacks(position, position.players)
    found.prompt = say("Take any piece to where it really is, or pick what to correct.")
    found.moves = Moves({stack.key: [] for stack in stacks}, partial(_moved, position), stacks)
    return found


def _pieces_of(position: Position, faction: Faction, draft: Draft) -> Control:
    player = position.players[faction]
    keys = [offer(faction, "off", say_as("button", "Take a piece off"))]
    if not player.level:
        keys.append(offer(faction, "structures"))
    on_the_mat = [
        offer(faction, unit, names.piece(unit), pieces.unit(faction, unit))
        for unit, count in cards.PIECES.items()
        if len(player.places(unit)) < count
    ]
    found = correcting.control(position, draft, keys)
    found.rows = [KeyRow(on_the_mat, say_as("row of buttons", "Add"), "inline"), *found.rows]
    return found


def _on_a_hex(prompt: str, lit: Sequence[str], line: Callable[[str], str]) -> Control:
    return Control(prompt=prompt, spots=Spots(lit, lambda hex: Finished(line(hex)), any_hex=True))


def _structures(position: Position, faction: Faction, draft: Draft) -> Control:
    built = position.players[faction].structures
    unbuilt = [kind for kind in ev.STRUCTURES if kind not in built.values()] or ev.STRUCTURES
    form = KeyForm(draft, unbuilt[:1])

    def line(hex: str) -> str:
        if hex in built:
            return f"{faction} structure {hex} no"
        return f"{faction} structures {' '.join(built)} {form.values[0]} {hex}"

    found = _on_a_hex(_TOGGLE(), list(built), line)
    found.rows = [form.choices(0, words.WHICH(), ev.STRUCTURES, names.piece)]
    return found


def _trap(position: Position, draft: Draft) -> Control:
    if not draft.held:
        spots = Spots(list(position.traps), draft.holding, any_hex=True)
        return Control(prompt=words.WHERE["rearm"](), spots=spots)
    hex, disarmed = draft.held[0], names.piece("disarmed trap")
    states = {"armed": names.piece("armed trap"), "disarmed": disarmed, "none": buttons.NONE()}
    sprung = {f"disarmed {penalty}": names.penalty(penalty) for penalty in ev.PENALTIES}
    rows = [
        KeyRow(pads.answers(states, states.__getitem__, f"trap {hex}")),
        KeyRow(pads.answers(sprung, sprung.__getitem__, f"trap {hex}"), disarmed),
    ]
    return Control(rows=rows, chosen=[hex])


def overrule(before: Position, why: Sequence[Reason]) -> Control:
    lit, stacks = pads.runners_up(why, before.hexes), places.stacks(before, [before.to_move])
    moves = Moves(
        {stack.key: lit for stack in stacks},
        lambda stack, hex: Finished(places.walk(before, stack, hex)[1]),
        stacks,
    )
    return Control(prompt=say("Take one of its units to where it should have gone."), moves=moves)
