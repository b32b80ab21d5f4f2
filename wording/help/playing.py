"""The help of the commands that start a game and take its turns."""

from gameai.wording.help.page import Page
from gameai.wording.text import Message

PAGES = {
    "": Page(
        Message("Play the solo opponent of {games} on your real board."),
        (Message("Unofficial: you need the game itself."),),
        ("play",),
    ),
    "play": Page(
        Message("Play a whole game at one prompt."),
        (
            Message(
                "Enter plays the opponent, and a short line enters your turn or answers a "
                "question. Any other command works too, without `gameai`. With no game yet, it "
                "walks you through the set-up."
            ),
        ),
        ("play",),
    ),
    "new": Page(
        Message("Start a game, and list what to lay out."),
        (Message("With no GAME, it walks you through the choices, and offers your last ones."),),
        ("new",),
    ),
    "rematch": Page(
        Message("Start the current game's set-up again, with new cards."),
        examples=("rematch", "rematch --name saturday"),
    ),
    "demo": Page(
        Message("Watch a whole game, with an unofficial stand-in for you."),
        (Message("It needs no table, takes the options of `new`, and is left out of `stats`."),),
    ),
    "next": Page(
        Message("Play the opponent's turn, or repeat the open question."),
        (Message("With no game yet, it walks you through the set-up."),),
        ("next",),
    ),
    "move": Page(
        Message("Enter your own turn, in one line."),
        (
            Message(
                "Say it as you would, or use the short forms that `help` lists "
                "inside `gameai play`."
            ),
        ),
    ),
    "answer": Page(Message("Answer the open question, and go on."), examples=("answer 16",)),
    "status": Page(
        Message("Show the board, the opponent, and what is due now."),
        examples=("status", "status --turn 5"),
    ),
    "why": Page(
        Message("Give the reasons for the opponent's last decision."),
        (Message("It shows the options that failed, the candidates, and each test on them."),),
        ("why", "why --turn 5"),
    ),
    "deck": Page(
        Message("Show what is known of the opponent's cards."),
        examples=("deck",),
    ),
    "score": Page(
        Message("Itemise both sides' scores, and name the winner."),
        (
            Message(
                "After the end it asks for the figures that only the table has, and records the "
                "result. Before the end, or with --turn, it takes them as options or at a prompt, "
                "and records nothing. At a prompt, `undo` takes the last figure back."
            ),
        ),
        ("score", "score --coins 21 --popularity 9 --resources 4 --bonus lakes"),
    ),
}
