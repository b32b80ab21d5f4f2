"""The buttons and prompts of Theocratia on the browser table."""

from gameai.wording import Message, Term

CLAIM = Term("button", "End-of-round card")
TOOLS = {
    "transform": Term("button", "Transform"),
    "clear": Term("button", "Raze"),
    "power": Term("button", "A power card for the AI"),
    "worship": Term("button", "Worship for the AI"),
}
WHICH_HEX = Message("Tap its hex.")


THINGS = {
    "hex": Term("thing to correct", "A hex"),
    "dice": Term("thing to correct", "Dice in the table"),
    "dice_row": Term("thing to correct", "A row of dice"),
    "row": Term("thing to correct", "Left and right cards"),
    "card": Term("thing to correct", "A card's face"),
    "gone": Term("thing to correct", "Cards out of the game"),
    "aside": Term("thing to correct", "Cards discarded"),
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


DECK = Term("button", "Theocratia's cards")
