"""The points where the Automa's rules can be read in two ways, and the player picks."""

from gameai.wording import Message, Text, named, say

POINTS = {
    "O1": Message("Does Ultimaszyna have rules of its own?"),
    "O2": Message("What if a unit's best hex is the one that it stands on?"),
    "S61": Message("What is the last tie-break between hexes?"),
}
CHOICES = {
    "tracker": Message("only its tracker differs"),
    "extras": Message(
        "Ultimaszyna makes every possible move, gains one more coin or power, "
        "and retreats to its base"
    ),
    "stay": Message("staying in place is the move"),
    "next": Message("a unit that would stay has no move, so the next action is tried"),
    "reading-order": Message("reading order breaks the last tie"),
    "marker": Message("a marker that goes round the bases breaks the last tie"),
}


def decided(id: str, chosen: str) -> Text:
    return say(
        "The rules leave this open ({id}), and the setting is: {meaning}.",
        id=id,
        meaning=named(CHOICES, chosen),
    )
