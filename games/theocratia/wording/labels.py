"""The word that stands before each of Theocratia's lines."""

from gameai.wording.text import Line, Term, Text

_LABELS = {
    "board": Term("label", "Board"),
    "building": Term("label", "Building"),
    "card": Term("label", "Card"),
    "cards": Term("label", "Cards"),
    "colour": Term("label", "Colour"),
    "crystals": Term("label", "Crystals"),
    "deck": Term("label", "Deck"),
    "dice": Term("label", "Dice"),
    "die": Term("label", "Die"),
    "else": Term("label", "Else"),
    "festival": Term("label", "Festival"),
    "fixed": Term("label", "Fixed"),
    "game": Term("label", "Game"),
    "hex": Term("label", "Hex"),
    "map": Term("label", "Map"),
    "note": Term("label", "Note"),
    "pass": Term("label", "Pass"),
    "pieces": Term("label", "Pieces"),
    "priest": Term("label", "Priest"),
    "round": Term("label", "Round"),
    "score": Term("label", "Score"),
    "seats": Term("label", "Seats"),
    "token": Term("label", "Token"),
    "tokens": Term("label", "Tokens"),
    "war": Term("label", "War"),
    "which": Term("label", "Which"),
}
_PIECES = {
    "building": "house",
    "card": "card",
    "cards": "card",
    "crystals": "crystal",
    "deck": "card",
    "die": "die",
    "festival": "crystal",
    "hex": "transformation",
    "priest": "priest",
    "token": "token",
    "tokens": "token",
    "war": "war",
}


def label(id: str) -> Text:
    return _LABELS[id]()


def line(
    id: str, *sentences: str, place: str | None = None, piece: str = "", side: str = ""
) -> Line:
    """A thing to do on the table. `place` is a hex, or another key of the picture."""
    text = " ".join(sentence for sentence in sentences if sentence)
    return Line(
        label(id), text, False, (place,) if place else (), piece or _PIECES.get(id, ""), side
    )


def fact(
    id: str, *sentences: str, place: str | None = None, piece: str = "", side: str = ""
) -> Line:
    """What needs no hand on the table."""
    return line(id, *sentences, place=place, piece=piece, side=side)._replace(fact=True)
