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
    "seats": Term("label", "Seats"),
    "token": Term("label", "Token"),
    "tokens": Term("label", "Tokens"),
    "war": Term("label", "War"),
}
_PIECES = {
    "building": "house",
    "card": "card",
    "cards": "card",
    "crystals": "crystal",
    "deck": "card",
    "dice": "die",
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


def line(id: str, *sentences: str, place: str | None = None, piece: str = "") -> Line:
    """A thing to do on the table. `place` is a hex, or another key of the picture."""
    text = " ".join(sentence for sentence in sentences if sentence)
    return Line(label(id), text, False, (place,) if place else (), piece or _PIECES.get(id, ""))


def fact(id: str, *sentences: str, place: str | None = None, piece: str = "") -> Line:
    """What needs no hand on the table."""
    return line(id, *sentences, place=place, piece=piece)._replace(fact=True)
