"""The words of the replay page, around the story of the game."""

from gameai.wording.text import Message, Term

NO_SCRIPTS = Message(
    "Scripts are off here, so this shows the end of the game, and then every step in words. "
    "Open the file in a browser to step through it on the board."
)
WHOLE_GAME = Message("The whole game")
STORY = Message("What happened, and why")
TURN = Message("turn {turn}")
REVIEW = Term("button", "Review")
MOMENTS = Message("Moments")
OTHER_MOMENTS = Message("The other moments")
STEP = Term("of a replay", "Step")
PREVIOUS = Message("Previous step")
NEXT = Message("Next step")
HINT = Message(
    "The left and right arrow keys step, and Home and End jump to the ends. Point at an "
    "underlined reason, or tap it, to see the hexes that it left."
)
