"""The questions of Scythe that have a control of their own."""

from functools import partial

from gameai.events import Asked
from gameai.events.scythe import BASE
from gameai.games.scythe.page import automa
from gameai.games.scythe.page.no_map import controls as no_map
from gameai.games.scythe.rules.commitment import read_commitment
from gameai.games.scythe.rules.questions import Commitment, Retreat
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.projections.scythe import State
from gameai.rules.questions import Fits
from gameai.web.board import icon
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Spots
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import KeyForm, Naming
from gameai.web.live.taps import PagePlace
from gameai.wording import say_as
from gameai.wording.narrator import narrator_of


def control(state: State, asked: Asked, fits: Fits, draft: Draft) -> Control | None:
    name = partial(narrator_of("scythe").choice, state, asked)
    if isinstance(fits, Commitment):
        return _commitment(fits, draft)
    if isinstance(fits, Retreat):
        return _retreat(fits, draft, name)
    if asked.id == "trap":
        keys = pads.keys(asked.choices, name, Finished, icon=lambda f: icon(automa.stock(f), 26))
        return Control(rows=[KeyRow(keys, style="answers")])
    if asked.id == "possible":
        return no_map.possible(asked, draft, name)
    return None


def as_draft(state: State, asked: Asked, fits: Fits, line: str) -> Draft | None:
    if not isinstance(fits, Commitment):
        return None
    was = read_commitment(
        line, limit=fits.cards, artillery=fits.artillery, abilities=fits.abilities
    )
    lost = {stock: change for stock, change in was.changes if change < 0}
    held = (
        "" if was.power is None else str(was.power),
        "artillery" if was.artillery else "",
        f"power{lost['power']}" if "power" in lost else "",
        f"cards{lost['combat_cards']}" if "combat_cards" in lost else "",
    )
    return Draft(tuple(map(str, was.cards)), held)


def _commitment(fits: Commitment, draft: Draft) -> Control:
    """The dial and the abilities are held, and each card is a part."""
    form = KeyForm(draft, ["", "", "", ""])
    dial, artillery, power, lost_cards = form.values
    can_add = len(draft.parts) < fits.cards
    added = {card: Draft((*draft.parts, str(card)), draft.held) for card in fits.values if can_add}
    hand = pads.keys(fits.values, "+{}".format, added.get, id="card:")
    powers = [form.key(0, str(n), str(n)) for n in range(fits.dial + 1)]
    rows = [
        KeyRow(powers, say_as("row of buttons", "Dial"), "dial"),
        KeyRow(hand, say_as("row of buttons", "Add a card"), "inline"),
    ]
    if fits.artillery:
        rows.append(KeyRow([form.switch(1, "artillery", names.ability("artillery"))]))
    if fits.abilities:
        losses = [form.switch(2, f"power-{n}", names.amount("power", n)) for n in (1, 2, 3, 4)]
        losses += [form.switch(3, f"cards-{n}", names.amount("combat_cards", n)) for n in (1, 2)]
        # Translators: what the player's abilities take from the Automa before a combat.
        rows.append(KeyRow(losses, say_as("row of buttons", "It loses")))
    played = [dial or "0", *draft.parts]
    line = " ".join(filter(None, ["+".join(played), artillery, power, lost_cards]))
    main = pads.done(None, say_as("button", "Set the dial"))
    if dial or draft.parts:
        main = pads.done(line, say_as("button", "Fight with {total}", total=sum(map(int, played))))
    odds = Key("odds", words.ODDS(), PagePlace("scythe:odds"))
    erase = pads.erase(Draft(draft.parts[:-1], draft.held)) if draft.parts else []
    return Control(
        title=words.ACTIONS["attack"](),
        so_far=[" + ".join(played)] if draft.parts else [],
        rows=rows,
        beside=[*erase, odds],
        main=main,
    )


def _retreat(fits: Retreat, draft: Draft, name: Naming) -> Control:
    refuges = (BASE, *fits.lakes)
    form = KeyForm(draft, [BASE, "0"] * len(fits.units))
    if not draft.held:
        keys = pads.answers(refuges, name)
        if fits.units[1:] or (fits.workers and "mech" in fits.units):
            keys.append(Key("split", say_as("button", "Split up"), draft.holding(*form.values)))
        return Control(rows=[KeyRow(keys, style="answers")], spots=Spots(fits.lakes, Finished))
    rows, clauses = [], []
    for number, unit in enumerate(fits.units):
        to, riders = form.values[2 * number : 2 * number + 2]
        rows.append(form.choices(2 * number, names.piece(unit), refuges, names.place))
        carries = unit == "mech" and fits.workers and to != BASE
        if carries:
            rows.append(form.count(2 * number + 1, words.RIDERS(), fits.workers))
        clauses.append(f"{unit} {to} +{riders}" if carries else f"{unit} {to}")
    return Control(rows=rows, beside=pads.back(draft), main=pads.done(", ".join(clauses)))
