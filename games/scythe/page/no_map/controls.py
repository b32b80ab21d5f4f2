"""Without a map there is nothing to point at, so everything is a button."""

from functools import partial

from gameai.events import Asked
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Position
from gameai.games.scythe.page.controls import correcting, entering, orders
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.human import placings
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.projections.scythe import State
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import KeyForm, Naming
from gameai.wording import Term, named, say, say_as

_UNITS = Term("tracked", "units")
_ZONES = {MAT: Term("button", "Mat"), BASE: Term("button", "Base"), BOARD: Term("button", "Map")}


def turn(state: State, faction: Faction, draft: Draft) -> Control:
    """There is little to enter, so each button is a whole line."""
    recruits = placings.recruits_left(state.position.players[faction])

    def entered(part: str) -> Finished:
        return Finished(entering.whole_line(state, faction, [part]))

    if draft.held == ("star",):
        prompt = say("What is it for? Stars for combats and recruits come by themselves.")
        return Control(prompt=prompt, rows=[entering.stars(state.position, faction, entered)])
    if draft.held:
        keys = [orders.recruit(bonus, entered(f"enlist {bonus}")) for bonus in recruits]
        rows = [KeyRow(keys, style="answers")]
        return Control(prompt=words.WHICH_RECRUIT(), rows=rows, beside=pads.back(draft))
    keys = [orders.action(faction, verb, entered(verb)) for verb in ("attack", "raid")]
    keys += [orders.action(faction, "enlist", draft.holding("enlist"))] if recruits else []
    keys.append(orders.action(faction, "star", draft.holding("star")))
    hint = say("Make your move on the table. Only these need an entry:")
    return Control(hint=hint, rows=[KeyRow(keys, style="tools")])


def possible(asked: Asked, draft: Draft, name: Naming) -> Control:
    """Whatever else happened is switched on first, and the answer sends it."""
    answers = [choice for choice in asked.choices if choice in ("yes", "no", *cards.PIECES)]
    extras = [
        Key(choice, name(choice), pads.toggled(draft, choice), pressed=choice in draft.parts)
        for choice in asked.choices
        if choice not in answers
    ]
    keys = [
        Key(word, name(word), Finished(word if word == "no" else " ".join((word, *draft.parts))))
        for word in answers
    ]
    also = KeyRow(extras, say_as("row of buttons", "If so, also"))
    return Control(rows=[also, KeyRow(keys, style="answers")])


def fix(position: Position, draft: Draft) -> Control:
    match draft.about:
        case (faction, "units"):
            return _units(faction, draft)
        case (faction,) if faction in position.automas:
            units = correcting.offer(faction, "units", _UNITS())
            return correcting.control(position, draft, [units])
    return correcting.control(position, draft)


def _units(faction: Faction, draft: Draft) -> Control:
    form, zone = KeyForm(draft, ["", "", ""]), partial(named, _ZONES)
    rows = [
        form.choices(0, words.WHICH(), cards.PIECES, names.piece),
        form.choices(1, say_as("row of buttons", "From"), _ZONES, zone),
        form.choices(2, say_as("row of buttons", "To"), _ZONES, zone),
    ]
    line = " ".join([faction, *form.values]) if all(form.values) else None
    return Control(prompt=_UNITS(), rows=rows, main=pads.done(line))
