"""What Theocratia adds to the command line."""

from gameai.wording import Message

COMMANDS = ("cannot", "map")
FIGURES = {
    "points": Message("The points by the base rules, as player=N and ai=N."),
    "priests": Message("What the AI's leading priests are worth, when it must give one up."),
    "winner": Message("Who wins a tie by the base rules, or shared."),
}
