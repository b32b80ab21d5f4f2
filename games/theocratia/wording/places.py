"""How to find a hex on a board that prints no coordinates."""

from collections.abc import Mapping

from gameai.events import theocratia as ev
from gameai.events.theocratia import Civilization, Hex, HexName
from gameai.games.theocratia.rules import land
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.rules.hexes import legs
from gameai.wording import Term, Text, all_of, joined, say

_WAYS = {
    # Translators: steps across the map, as in "2 NE and 1 E of the pink fortress".
    "ne": Term("steps", "{steps} NE"),
    "e": Term("steps", "{steps} E"),
    "se": Term("steps", "{steps} SE"),
    "sw": Term("steps", "{steps} SW"),
    "w": Term("steps", "{steps} W"),
    "nw": Term("steps", "{steps} NW"),
}


def located(
    hexes: Mapping[HexName, Hex], name: HexName, civilization: Civilization | None = None
) -> Text:
    """With the way from that civilization's fortress, or else from the nearest."""
    if name not in hexes or hexes[name].piece == ev.FORTRESS:
        return joined([name])
    owners = [civilization] if civilization else ev.CIVILIZATIONS
    ways = {each: legs(land.place(land.fortress(hexes, each)), land.place(name)) for each in owners}
    owner = min(ways, key=lambda owner: sum(steps for _, steps in ways[owner]))
    return say(
        "{hex} ({steps} of {fortress})",
        hex=name,
        steps=all_of(_WAYS[to](steps=steps) for to, steps in ways[owner]),
        fortress=fortress(owner),
    )


def fortress(civilization: Civilization | None) -> Text:
    return names.the_piece(ev.FORTRESS, civilization)


def classes(state: State) -> Text:
    """In the rulebook's order (T26), which has no place for the colours that nobody plays."""
    humans = say("your hexes") if state.solo else say("the humans' hexes")
    neutral = names.colour(ev.PLAINS), names.colour(ev.DESERT)
    first, second, third = (humans, *neutral) if state.hard else (*neutral, humans)
    # Translators: kinds of hex, as in "Look on plains, else desert, else your hexes."
    return say("{first}, else {second}, else {third}", first=first, second=second, third=third)


def unplayed_colours() -> Text:
    return say("Our reading: unplayed colours follow desert.")


def direction(arrow: str) -> Text:
    return say("clockwise") if arrow == "right" else say("counter-clockwise")


def search(civilization: Civilization, arrow: str) -> Text:
    """How to pick one of several, with no map (T25, T34)."""
    return say(
        "Always nearest {fortress}; ties {direction} from north (our reading).",
        fortress=fortress(civilization),
        direction=direction(arrow),
    )


def rival(state: State, civilization: Civilization) -> Text:
    """Which of several humans is attacked (T35)."""
    name = names.civilization(civilization)
    if state.reading("T35") == "printed":
        return say(
            "If {civilization} buildings stand on several humans' hexes, attack the one of them "
            "with the most {civilization} worship. For a tie, agree on high or low and roll.",
            civilization=name,
        )
    return say(
        "Among humans, attack the one with the most {civilization} worship (our reading). For a "
        "tie, agree on high or low and roll.",
        civilization=name,
    )
