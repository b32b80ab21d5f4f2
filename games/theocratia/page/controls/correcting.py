"""Correcting what is tracked. A draft is about a thing, then any civilization or card."""

from gameai.events import Events
from gameai.events import theocratia as ev
from gameai.games.theocratia.page.controls import card_form, map_tools, roll, widgets
from gameai.games.theocratia.rules import box_facts
from gameai.games.theocratia.rules.corrections import PER_CIVILIZATION, limits
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Moves
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import KeyForm
from gameai.wording import say
from gameai.wording.live import buttons

_USUAL = ("hex", "dice", "dice_row", "row", "card", "priest")


def control(state: State, draft: Draft) -> Control:
    if not draft.about:
        return _which_thing(state, draft)
    thing, *which = draft.about
    if which:
        found = _one(state, thing, which[0], draft)
    elif thing in PER_CIVILIZATION:
        found = Control(rows=[widgets.civilizations(lambda name: _opening(state, thing, name))])
    elif thing == "card":
        numbers = range(1, ev.MAX_CARD + 1) if state.options.own_deck else sorted(state.deck)
        keys = [Key(n, n, Draft(about=(thing, n))) for n in map(str, numbers)]
        found = Control(rows=[KeyRow(keys, style="numbers")])
    else:
        found = _whole(state, thing, draft)
    title = [words.THINGS[thing](), *map(names.civilization, which)]
    found.prompt = found.prompt or " · ".join(title)
    pads.cancel(found)
    return found


def as_draft(corrected: State, events: Events) -> Draft:
    match events:
        case [ev.HexChanged(), *_]:
            return _opening(corrected, "hex")
        case [ev.PositionCorrected(what), *_]:
            return _opening(corrected, *reversed(what.split()))
        case [ev.FaceLearnt(face), *_]:
            return _opening(corrected, "card", str(face.number))
        case [ev.FactLearnt(fact), *_]:
            return _opening(corrected, fact)
        case [ev.ColourLearnt(), *_]:
            return _opening(corrected, "colour")
        case [ev.PlayersNamed(), *_]:
            return _opening(corrected, "players")
    return Draft()


def _opening(state: State, *about: str) -> Draft:
    return Draft(_dice_now(state, *about), (), about)


def _dice_now(state: State, thing: str, civilization: str = "") -> tuple[ev.Die, ...]:
    if thing == "dice_row" and civilization:
        return tuple(f"{civilization[0]}{value}" for value in state.position.rows[civilization])
    return tuple(state.position.dice) if thing == "dice" else ()


def _which_thing(state: State, draft: Draft) -> Control:
    lacking = [] if state.hexes else ["hex", "players"]
    lacking += [] if state.options.own_deck else ["deck_size"]
    lacking += ["transformations", "tokens", "colour"] if state.by_ladder else []
    wants_more = bool(draft.held)
    keys = [
        Key(thing, name(), _opening(state, thing))
        for thing, name in words.THINGS.items()
        if thing not in lacking and (thing in _USUAL) != wants_more
    ]
    more = [] if wants_more else [widgets.more(draft)]
    found = Control(prompt=say("What differs from the table?"), rows=[KeyRow(keys + more)])
    if wants_more:
        pads.cancel(found)
    elif state.hexes:
        found.prompt = say("Drag a piece to its right hex, or pick what differs.")
        found.moves = _dragging(state)
    return found


def _dragging(state: State) -> Moves:
    def moved(key: str, to: str) -> Finished:
        origin = key.removeprefix("piece:")
        hex = state.hexes[origin]
        return Finished(f"hex clear {origin} {hex.civilization or ''} {hex.piece} {to}")

    loose = (name for name, hex in state.hexes.items() if hex.piece not in (None, ev.FORTRESS))
    return Moves(near={f"piece:{name}": () for name in loose}, then=moved)


def _one(state: State, thing: str, which: str, draft: Draft) -> Control:
    prefix, position = f"{thing} {which}", state.position
    match thing:
        case "card":
            return card_form.control(int(which), draft, prefix, now=state.faces.get(int(which)))
        case "priest" | "pyramids":
            now = position.priests if thing == "priest" else position.pyramids
            return pads.number(*limits(state, thing), draft, prefix, now[which])
        case "pyramid_tokens":
            left = map(str, position.pyramid_tokens[which])
            return pads.mending_several("123", left, draft, str, prefix)
    offered = [f"{which[0]}{value}" for value in range(1, 7)]
    found = roll.control(draft, now=_dice_now(state, thing, which), offered=offered)
    if found.main and found.main.then:  # a row's dice are corrected by their values alone
        found.main = pads.done(f"{prefix} {' '.join(die[1:] for die in draft.parts) or 'none'}")
    return found


def _whole(state: State, thing: str, draft: Draft) -> Control:
    position, deck = state.position, [str(number) for number in sorted(state.deck)]
    match thing:
        case "hex":
            found = Control()
            map_tools.paint(found, state, draft, lambda change: Finished(f"hex {change}"))
            return found
        case "dice":
            return roll.control(draft, thing, now=position.dice)
        case "row":
            lying = [str(position.slots.get(side, "")) for side in ("left", "right")]
            form = KeyForm(draft, lying)
            sides = enumerate(("left", "right"))
            rows = [
                form.choices(n, names.slot(side), deck, str)._replace(style="numbers")
                for n, side in sides
            ]
            is_ready = all(form.values) and form.values != lying
            line = f"row {' '.join(form.values)}" if is_ready else None
            return Control(rows=rows, main=pads.done(line))
        case "gone" | "aside":
            now = map(str, position.gone if thing == "gone" else position.aside)
            return pads.mending_several(deck, now, draft, str, thing)
        case "first_player":
            return pads.one_of(state.seats, names.seat, thing, position.first_player)
        case "end_card":
            holders = {"nobody": buttons.NONE()} | {seat: names.seat(seat) for seat in state.seats}
            return pads.one_of(holders, holders.__getitem__, thing, position.end_card or "nobody")
        case "colour":
            free = box_facts.free_colours(state, state.players) or box_facts.USUAL_COLOURS
            return widgets.colours(free, 1, draft, thing)
        case "players":
            free = box_facts.free_colours(state, [state.colour])
            return widgets.colours(free, len(state.humans), draft, thing)
        case "track" | "tokens" | "deck_size" as fact:
            return pads.number(*box_facts.limits(state, fact), draft, thing, state.facts.get(fact))
    return pads.number(*limits(state, thing), draft, thing, getattr(position, thing))
