"""The points that the rulebook leaves open, and the ways to read them."""

from gameai.wording import Message, Text, say
from gameai.wording.typed import vocabulary

POINTS = {
    "T33": Message("What decides a war's target first?"),
    "T35": Message("Whose buildings on several humans' hexes let worship decide who is attacked?"),
    "T40": Message("On the hard level, when does another priest move instead?"),
}
CHOICES = {
    "cost": Message("The costliest target comes first, then the kind of hex."),
    "ground": Message("The kind of hex comes first, then the costliest target."),
    "others": Message("The other civilizations' buildings count, which are those attacked."),
    "printed": Message("The attacking civilization's buildings count, as the text has it."),
    "spare": Message("Reaching the last space with points to spare moves another priest."),
    "last": Message("Only a priest who is already on the last space moves another."),
}


def decided(id: str, choice: str) -> Text:
    """For `why`, where the other reading would have chosen otherwise."""
    typed = vocabulary.to_type(choice, "theocratia")
    return say("Reading {id}={choice}: {meaning}", id=id, choice=typed, meaning=CHOICES[choice]())
