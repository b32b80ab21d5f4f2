"""The points where the Automa's rules can be read in two ways, and the player picks."""

from gameai.wording.text import Message, Text, joined, say

_POINTS = {
    "O1": Message("Does Ultimaszyna have rules of its own?"),
    "O2": Message("What if a unit's best hex is the one that it stands on?"),
    "S61": Message("What is the last tie-break between hexes?"),
}
_CHOICES = {
    ("O1", "tracker"): Message("only its tracker differs"),
    ("O1", "extras"): Message(
        "Ultimaszyna makes every possible move, gains one more coin or power, "
        "and retreats to its base"
    ),
    ("O2", "stay"): Message("staying in place is the move"),
    ("O2", "next"): Message("a unit that would stay has no move, so the next action is tried"),
    ("S61", "reading-order"): Message("reading order breaks the last tie"),
    ("S61", "marker"): Message("a marker that goes round the bases breaks the last tie"),
}
IDS = tuple(_POINTS)


def point(id: str) -> Text:
    return _POINTS[id]()


def choice(id: str, chosen: str) -> Text:
    return _CHOICES[id, chosen]() if (id, chosen) in _CHOICES else joined([chosen])


def decided(id: str, chosen: str) -> Text:
    return say(
        "The rules leave this open ({id}), and the setting is: {meaning}.",
        id=id,
        meaning=choice(id, chosen),
    )
