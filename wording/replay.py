"""What both replays say: the page that is shared, and the one at the live table."""

from gameai.wording.text import Message

OTHER_MOMENTS = Message("The other moments")
PREVIOUS = Message("Previous step")
NEXT = Message("Next step")
