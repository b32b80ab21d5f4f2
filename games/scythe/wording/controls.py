"""The buttons and prompts of Scythe on the browser table."""

from gameai.wording import Message, Term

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
    "end": Term("button", "Sixth star: the end"),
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
WHICH_RECRUIT = Message("Which recruit did you enlist?")
RIDERS = Term("row of buttons", "Workers carried")
WHICH = Term("row of buttons", "Which one")


ENCOUNTERS_TAKEN = Term("tracked", "encounters taken")
AT_PEACE = Term("tracked", "at peace")


ODDS = Term("button", "Odds")
DECK = Term("button", "The Automa's deck")
