"""Correcting what is tracked. A draft is about a thing, then any civilization or card."""

from gameai.events import theocratia as ev
from gameai.games.theocratia.page.controls import map_tools, parts
from gameai.games.theocratia.rules import facts, seats
from gameai.games.theocratia.rules.corrections import PER_CIVILIZATION
from gameai.games.theocratia.wording import controls as words
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, Moves, Row
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import Form
from gameai.wording.live import buttons
from gameai.wording.text import say

_USUAL = ("hex", "dice", "dice_row", "row", "card", "priest")


def control(state: State, draft: Draft) -> Control:
    if not draft.about:
        return _which_thing(state, draft)
    thing, *which = draft.about
    if which:
        found = _one(state, thing, which[0], draft)
    elif thing in PER_CIVILIZATION:
        found = Control(rows=[parts.civilizations(lambda name: Draft(about=(thing, name)))])
    elif thing == "card":
        numbers = map(
            str, range(1, ev.MAX_CARD + 1) if state.options.own_deck else sorted(state.deck)
        )
        found = Control(
            rows=[Row([Key(n, n, Draft(about=(thing, n))) for n in numbers], style="numbers")]
        )
    else:
        found = _whole(state, thing, draft)
    title = [words.THINGS[thing](), *map(names.civilization, which)]
    found.prompt = found.prompt or " · ".join(title)
    erase = [key._replace(id="erase") for key in found.beside]
    found.beside = [pads.cancel(), *erase]
    return found


def _which_thing(state: State, draft: Draft) -> Control:
    lacking = [] if state.hexes else ["hex", "players"]
    lacking += [] if state.options.own_deck else ["deck_size"]
    wants_more = bool(draft.held)
    keys = [
        Key(thing, name(), Draft(about=(thing,)))
        for thing, name in words.THINGS.items()
        if thing not in lacking and (thing in _USUAL) != wants_more
    ]
    if wants_more:
        return Control(prompt=words.WHAT_IS_WRONG(), rows=[Row(keys)], beside=[pads.cancel()])
    keys.append(Key("more", buttons.MORE(), draft.holding("more")))
    if not state.hexes:
        return Control(prompt=words.WHAT_IS_WRONG(), rows=[Row(keys)])
    return Control(
        prompt=say("Drag a piece to its right hex, or pick what differs."),
        rows=[Row(keys)],
        moves=_dragging(state),
    )


def _dragging(state: State) -> Moves:
    def moved(key: str, to: str) -> Finished:
        origin = key.removeprefix("piece:")
        hex = state.hexes[origin]
        return Finished(f"hex clear {origin} {hex.civilization or ''} {hex.piece} {to}")

    loose = (name for name, hex in state.hexes.items() if hex.piece not in (None, ev.FORTRESS))
    return Moves(near={f"piece:{name}": () for name in loose}, then=moved)


def _one(state: State, thing: str, which: str, draft: Draft) -> Control:
    prefix = f"{thing} {which}"
    match thing:
        case "card":
            return parts.face(draft, prefix)
        case "priest":
            return pads.number(0, state.facts.get("track", ev.MAX_COUNT), draft, prefix)
        case "pyramids":
            return pads.number(0, 2, draft, prefix)
        case "pyramid_tokens":
            left = map(str, state.position.pyramid_tokens[which])
            return pads.several("123", pads.starting_with(draft, left), str, prefix)
    row = parts.dice_keys((f"{which[0]}{value}" for value in range(1, 7)), draft.plus)
    values = " ".join(die[1:] for die in draft.parts) or "none"
    so_far = [parts.die_shown(die) for die in draft.parts]
    return Control(
        so_far=so_far, rows=[row], beside=pads.back(draft), main=pads.done(f"{prefix} {values}")
    )


def _whole(state: State, thing: str, draft: Draft) -> Control:
    position, deck = state.position, [str(number) for number in sorted(state.deck)]
    match thing:
        case "hex":
            found = Control()
            map_tools.paint(found, state, draft, lambda change: Finished(f"hex {change}"))
            return found
        case "dice":
            return parts.roll(0, draft, thing)
        case "row":
            form = Form(draft, [str(position.slots.get(side, "")) for side in ("left", "right")])
            sides = enumerate(("left", "right"))
            rows = [
                form.choices(n, names.slot(side), deck, str)._replace(style="numbers")
                for n, side in sides
            ]
            return Control(
                rows=rows,
                main=pads.done(f"row {' '.join(form.values)}" if all(form.values) else None),
            )
        case "gone" | "aside":
            now = map(str, position.gone if thing == "gone" else position.aside)
            return pads.several(deck, pads.starting_with(draft, now), str, thing)
        case "first_player":
            return pads.one_of(state.seats, names.seat, thing)
        case "end_card":
            return pads.one_of(("nobody", *state.seats), _holder, thing)
        case "colour":
            return parts.colours(
                facts.free_colours(state, state.players) or facts.USUAL_COLOURS, 1, draft, thing
            )
        case "players":
            return parts.colours(
                facts.free_colours(state, [state.colour]), len(state.humans), draft, thing
            )
        case "track" | "tokens" | "deck_size" as fact:
            return pads.number(*facts.limits(state, fact), draft, thing)
    limits = {"round": (1, seats.rounds(state)), "turns": (0, seats.turns_in_round(state))}
    return pads.number(
        *limits.get(thing, (0, state.facts.get("tokens", ev.MAX_COUNT))), draft, thing
    )


def _holder(seat: str) -> str:
    return buttons.NONE() if seat == "nobody" else names.seat(seat)
