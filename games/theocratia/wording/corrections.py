"""A corrected position in words."""

from gameai.events import theocratia as ev
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.names import fact
from gameai.wording import Line, Message, named, say, say_as

_THINGS = {
    "dice": Message("dice in the table"),
    "dice_row": Message("dice in the {civilization} row"),
    "row": Message("left and right cards"),
    "gone": Message("cards out of the game"),
    "aside": Message("cards set aside"),
    "priest": Message("the AI's {civilization} priest"),
    "pyramids": Message("{civilization} pyramids built by the AI"),
    "pyramid_tokens": Message("pyramid tokens beside the {civilization} row"),
    "transformations": Message("transformation tokens used"),
    "first_player": Message("the first player"),
    "end_card": Message("the end-of-round card"),
    "round": Message("the round"),
    "turns": Message("turns taken in this round"),
}


def tell(event: ev.PositionCorrected) -> Line:
    civilization, _, id = event.what.rpartition(" ")
    thing = named({}, id)  # as a log from elsewhere may have it
    if id in _THINGS:
        thing = _THINGS[id](civilization=names.civilization(civilization))
    now, was = (_value(id, value) for value in (event.now, event.was))
    text = say("{Thing}: now {now} (was {was}).", thing=thing, now=now, was=was)
    return fact("fixed", text)


def _value(id: str, stored: str) -> str:
    if id in ("first_player", "end_card"):
        return names.who(stored)
    if stored == "none":
        return say_as("an empty list", "none")
    return names.dice(stored.split()) if id == "dice" else stored
