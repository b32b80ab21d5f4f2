"""The help of Theocratia's commands and options."""

from gameai.wording.help.page import GameHelp, More, Page, TypedExample
from gameai.wording.text import Message

_PAGES = {
    "new theocratia": Page(
        Message("Start a game of Theocratia against the Alien Intelligence."),
        examples=("new theocratia --style nox --level hard",),
        options={
            "--style": Message("zevron is balanced, ori holds festivals, nox makes war."),
            "--level": Message("The default is standard."),
            "--humans": Message("How many of you play. The default is 1."),
            "--questions": Message(
                "With few, you get the steps of each action, and are asked only what a later turn "
                "depends on. The default is all, which leads you through by questions."
            ),
            "--deck": Message(
                "The cards from a CSV file, or our unofficial ones, instead of those remembered."
            ),
            "--map": Message(
                "Your map as a text grid, the one remembered, or our unofficial one. gameai then "
                "names every hex."
            ),
            "--colour": Message("The AI's colour. Else it is asked."),
            "--players": Message(
                "With a map, the humans' colours in seat order. Else they are asked."
            ),
            "--house": Message(
                "The colour of the set-up's die from the bag. Else gameai draws it."
            ),
        },
    ),
    "cannot": Page(
        Message("Say that the AI's last building or war can't be done."),
        (
            Message(
                "With few questions and no map, each is taken as done. This discards the card, "
                "plays the turn again and says what changes on the table."
            ),
        ),
        ("cannot",),
    ),
    "map": Page(
        Message("Draw any game's whole board, or enter your own map."),
        (Message("A map is a text grid: see docs/theocratia.md. The practice map is unofficial."),),
        ("map --enter", "map my-map.txt --remember", "map practice --text"),
        {
            "--text": Message("Print the grid as it is typed, to start your own."),
            "--enter": Message("Enter your map row by row, or change it. It is then remembered."),
            "--remember": Message("Keep this map for later games."),
        },
    ),
    "deck list": Page(
        Message("List Theocratia's remembered cards, or check a file's."),
        examples=("deck list", "deck list practice"),
    ),
    "deck enter": Page(
        Message("Give all the cards of a style in one go."),
        (Message("A game then asks for no face, and gameai can draw the cards for you."),),
        ("deck enter zevron",),
    ),
    "deck check": Page(
        Message("Compare the faces that were learnt with your cards."),
        examples=("deck check zevron",),
    ),
    "deck set": Page(
        Message("Give or correct one card: its arrow, die, action and worship."),
        (Message("It holds for later games, and is offered to the one under way."),),
        (TypedExample("deck set 4", "theocratia", "left 3 house 2"), "deck set 4 --styles ori,nox"),
        {"--styles": Message("The decks that it is in, or all, or none.")},
    ),
    "deck forget": Page(
        Message("Forget cards, so that they are asked for again."),
        (
            Message(
                "With all, it also forgets the colours, the decks' sizes, the track and the tokens."
            ),
        ),
        ("deck forget 4 9",),
    ),
    "deck size": Page(
        Message("Say how many cards a style's deck has."),
        (Message("gameai draws for you once it knows that many."),),
        ("deck size zevron 22",),
    ),
    "deck import": Page(
        Message("Remember the cards of a CSV file."),
        (
            Message(
                "Its columns are number, arrow, die, action, worship and styles. A style with 12 "
                "cards or more in the file is taken to be whole, unless it is known to have more."
            ),
        ),
        ("deck import cards.csv",),
        {"--partial": Message("The decks have more cards than the file.")},
    ),
    "deck export": Page(
        Message("Write the remembered cards as CSV, to a file or the screen."),
        examples=("deck export cards.csv",),
        options={"--force": Message("Replace the file if there is one.")},
    ),
}
_FIGURES = {
    "--points": Message("The points by the base rules, as player=N and ai=N."),
    "--priests": Message("What the AI's leading priests are worth, when it must give one up."),
    "--winner": Message("Who wins a tie by the base rules, or shared."),
}
_MORE = {
    "new": More(("new theocratia --style zevron",)),
    "demo": More(("demo theocratia",)),
    "move": More((TypedExample("move", "theocratia", "t3 hc4"),)),
    "deck": More(
        (TypedExample("deck set 4", "theocratia", "left 3 house 2"),),
        Message(
            "gameai learns each card the first time that you draw it. "
            "The commands below list and change what it has learnt."
        ),
    ),
    "fix": More((TypedExample("fix", "theocratia", "priest violet 6"),)),
    "overrule": More(
        (TypedExample("overrule", "theocratia", "die v3"),), Message("Name the choice first.")
    ),
}

HELP = GameHelp(_PAGES, _FIGURES, _MORE)
