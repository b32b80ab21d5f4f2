"""A map in words, and the guided way to enter one."""

from collections import Counter

from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Map
from gameai.games.theocratia.wording import names
from gameai.wording.text import Text, joined, say
from gameai.wording.typed.vocabulary import to_type


def census(whole: Map) -> Text:
    counts = Counter(hex.ground for hex in whole.hexes.values() if hex.piece != FORTRESS)
    grounds = (f"{names.colour(name)} {counts[name]}" for name in (PLAINS, DESERT, *whole.colours))
    return say(
        "Hexes: {count}. Besides the 4 fortresses: {grounds}.",
        count=len(whole.hexes),
        grounds=joined(grounds),
    )


def how_to_enter(colours: tuple[str, ...]) -> list[Text]:
    colour, undo = to_type(colours[0]), to_type("undo")
    return [
        say("Type the map from the top, one row a line, with spaces between its hexes."),
        say(
            "A hex is {plains}, {desert} or a player colour, and first letters will do. A fortress "
            "is its civilization, such as {fortress}, and - is a gap. Add a monster as in "
            "{monster}, and a starting building as in {house} for a turquoise house.",
            plains=to_type(PLAINS),
            desert=to_type(DESERT),
            fortress=to_type("magenta"),
            monster=f"{to_type(DESERT)}+m",
            house=f"{colour}+th",
        ),
        say("Rows B, D, F and so on lie half a hex to the right of the others."),
        say(
            "{hex} changes one hex, {row} types a row again, and {undo} takes back your last line. "
            "An empty line saves the map.",
            hex=f"`B2: {colour}`",
            row=f"`B: {colour} {to_type(PLAINS)} ...`",
            undo=f"`{undo}`",
        ),
    ]
