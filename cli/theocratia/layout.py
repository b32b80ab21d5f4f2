"""The set-up list (T3 to T9)."""

from collections.abc import Iterator

from gameai.cli.wording import Line
from gameai.events.refusal import listing
from gameai.projections.theocratia import State
from gameai.rules.theocratia import row, seats

_FACTS = {"track": "worship tracks of {} steps", "tokens": "{} transformation tokens"}


def lay_out(state: State) -> Iterator[Line]:
    options, style = state.options, state.options.style.title()
    yield Line(
        "Play",
        f"against {style}, {options.level}: {seats.rounds(state)} rounds of "
        f"{seats.turns_each(state)} turns each. The AI goes last in round 1.",
    )
    yield Line("Set", "the game up by its own rulebook, with these changes")
    own = (
        f"the {options.colour}" if options.colour else f"{style}'s colour, before you pick, and its"
    )
    yield Line("Give", f"the AI {own} pieces: 4 priests, all transformation tokens, no cosmo")
    if not state.solo:
        yield Line("Number", "the humans clockwise from player 1, who starts; the AI sits last")
    yield Line("Step 6", "put fortresses and buildings in the recommended order")
    yield Line(
        "Step 16",
        "remove one duplicate pyramid token, and deal the other 12 at random, "
        "3 face up to the left of each civilization's row",
    )
    yield Line("Step 17", "and step 18 are for the humans only")
    yield Line("Deck", _deck(state))
    if options.map and options.map.practice:
        yield Line("Map", "the unofficial practice map, which is not the real game's")
    if known := [text.format(n) for f, n in options.facts.items() if (text := _FACTS.get(f))]:
        yield Line("Known", f"from earlier games: {listing(known)} (`fix` corrects that)")


def _deck(state: State) -> str:
    options = state.options
    size = options.facts.get("deck_size")
    which = f"{options.style.title()}'s cards"
    if options.source == "practice":
        which = "the unofficial practice cards, which are not the real game's"
    if not options.own_deck:
        return f"gameai shuffles and draws {which}, {size} in all"
    how = f"shuffle {which}, and lay out: deck, free slot, left, right. You draw them."
    if row.is_known(state) and size == len(options.deck):
        return how
    return f"{how} gameai asks for each face once, and knows {len(options.deck)} so far."
