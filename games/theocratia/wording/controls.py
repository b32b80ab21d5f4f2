"""The buttons and prompts of Theocratia on the browser table."""

from gameai.wording.text import Counted, Message, Term

YOUR_DIE = Message("Which die did you take?")
THEIR_DIE = Message("Which die did {player} take?")
WHAT_ELSE = Message("What changed on the map?")
NEXT_ROUND = Term("button", "Go on")
PLAY = Term("button", "Play the AI")
CLAIM = Term("button", "End-of-round card")
OTHER_ROW = Term("row of buttons", "The die goes to")
TOOLS = {
    "transform": Term("button", "Transform"),
    "clear": Term("button", "Clear"),
    "power": Term("button", "A power card for the AI"),
    "worship": Term("button", "Worship for the AI"),
}
AND_BUILD = Term("button", "And a house on it")
WHICH_HEX = Message("Tap its hex.")
NOTHING_CHANGED = Term("button", "Nothing changed")

MORE_DICE = Counted("{count} more die", "{count} more dice")
ARROW = Term("row of buttons", "Arrow")
DIE = Term("row of buttons", "Die")
WORSHIP = Term("row of buttons", "Worship")
SIZE = Term("row of buttons", "Size")
DUE = Term("row of buttons", "Crystals due")
NO_CRYSTALS = Term("button", "No crystals")

WHAT_IS_WRONG = Message("What differs from the table?")
DRAG_OR_PICK = Message("Drag a piece to its right hex, or pick what differs.")
THINGS = {
    "hex": Term("thing to correct", "A hex"),
    "dice": Term("thing to correct", "Dice in the table"),
    "dice_row": Term("thing to correct", "A row of dice"),
    "row": Term("thing to correct", "Left and right cards"),
    "card": Term("thing to correct", "A card's face"),
    "gone": Term("thing to correct", "Cards out of the game"),
    "aside": Term("thing to correct", "Cards set aside"),
    "priest": Term("thing to correct", "A priest"),
    "pyramids": Term("thing to correct", "Pyramids built"),
    "pyramid_tokens": Term("thing to correct", "Pyramid tokens left"),
    "transformations": Term("thing to correct", "Transformations"),
    "first_player": Term("thing to correct", "First player"),
    "end_card": CLAIM,
    "round": Term("thing to correct", "Round"),
    "turns": Term("thing to correct", "Turns taken"),
    "colour": Term("thing to correct", "The AI's colour"),
    "players": Term("thing to correct", "The humans' colours"),
    "track": Term("thing to correct", "Length of a track"),
    "tokens": Term("thing to correct", "Transformation tokens"),
    "deck_size": Term("thing to correct", "Size of the deck"),
}

WHICH_CHOICE = Message("Which of its choices should have gone differently?")
CHOICES = {
    "card": Term("the AI's choice", "Card"),
    "die": Term("the AI's choice", "Die"),
    "hex": Term("the AI's choice", "Hex"),
    "demolition": Term("the AI's choice", "Demolition"),
    "token": Term("the AI's choice", "Pyramid token"),
    "crystals": Term("the AI's choice", "Crystals"),
    "priest": Term("the AI's choice", "Priest"),
}

DECK = Term("button", "Theocratia's cards")
STYLE = Term("row of buttons", "Style")
PICK_A_CARD = Message("Tap a card's number to enter its face.")
FORGET = Term("button", "Forget it")
ALL_RIGHT = Term("button", "These faces are right")
KNOWN = Term("of a deck's cards", "{known} of {size} known")
