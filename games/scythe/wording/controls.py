"""The buttons and prompts of Scythe on the browser table."""

from gameai.wording.text import Message, Term, Text

ACTIONS = {
    "deploy": Term("button", "Deploy"),
    "produce": Term("button", "Produce"),
    "build": Term("button", "Build"),
    "enlist": Term("button", "Enlist"),
    "rearm": Term("button", "Re-arm"),
    "influence": Term("button", "Influence"),
    "flag": Term("button", "Flag"),
    "trap": Term("button", "Trap"),
    "star": Term("button", "Star"),
    "end": Term("button", "Sixth star"),
    "attack": Term("button", "Combat"),
    "raid": Term("button", "Drive off a worker"),
}
WHERE = {
    "deploy": Message("Tap the hex of the new mech."),
    "produce": Message("Tap the hex of the new workers."),
    "build": Message("Tap the hex of the new structure."),
    "rearm": Message("Tap the trap's hex."),
    "influence": Message("Tap the hex of the Influence token."),
}
YOUR_TURN = Message("Your turn: tap a piece, then its hex.")
THEIR_TURN = Message("{Name} is next: tap a piece, then its hex.")
WHICH_RECRUIT = Message("Which recruit did you enlist?")
ELSEWHERE = Term("button", "Another hex")
RIDERS = Term("row of buttons", "Workers carried")
HOW_MANY = Term("row of buttons", "How many")
WHICH = Term("row of buttons", "Which one")
WHOSE = Term("row of buttons", "Whose")

DIAL = Term("row of buttons", "Dial")
CARDS = Term("row of buttons", "Add a card")
COMMIT = Term("button", "Fight with {total}")
# Translators: what the player's abilities take from the Automa before a combat.
TAKEN = Term("row of buttons", "It loses")
SPLIT_UP = Term("button", "Split up")
ALSO = Term("row of buttons", "If so, also")

DRAG = Message("Take any piece to where it really is, or pick what to correct.")
TOKENS = Term("row of buttons", "Tokens")
TOGGLE = Message("Tap a hex to put one there, or to take it away.")
PUT = Message("Tap where it is.")
TAKE_OFF = Message("Tap the piece that is not on the board.")
ADD = Term("row of buttons", "Add")
TO_THE_MAT = Term("button", "Take a piece off")
FROM = Term("row of buttons", "From")
TO = Term("row of buttons", "To")
UNITS = Term("tracked", "units")
_ZONES = {
    "mat": Term("button", "Mat"),
    "base": Term("button", "Base"),
    "board": Term("button", "Map"),
}
BONUS_TILE = Term("tracked", "structure bonus tile")
ENCOUNTERS_TAKEN = Term("tracked", "encounters taken")
AT_PEACE = Term("tracked", "at peace")
MARKER = Term("tracked", "tie-break marker")

RULE = Message("Take one of its units to where it should have gone.")
NO_MOVE = Term("button", "It doesn't move")

ODDS = Term("button", "Odds")
DECK = Term("button", "The Automa's deck")
SHOW_ODDS = Term("button", "Show the odds")
ODDS_ARE_NOTED = Message("Asking is recorded, and the audit then calls the game assisted.")
ITS_POWER = Term("row of buttons", "Its power")
RULED_OUT = Term("row of buttons", "Tap any combat cards that it can't hold")


def zone(place: str) -> Text:
    """Where a unit is, in a game with no map."""
    return _ZONES[place]()
