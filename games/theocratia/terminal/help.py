"""The help of Theocratia's commands."""

from gameai.wording.help.page import Page, TypedExample

PAGES = {
    "new theocratia": Page(
        "Start a game of Theocratia against the Alien Intelligence.",
        examples=["new theocratia --style nox --level hard"],
    ),
    "cannot": Page(
        "Say that the AI's last building or war can't be done.",
        "With few questions and no map, each is taken as done. This discards the card, plays the "
        "turn again and says what changes on the table.",
        examples=["cannot"],
    ),
    "map": Page(
        "Draw any game's whole board, or enter your own map.",
        "A map is a text grid: see docs/theocratia.md. The practice map is unofficial.",
        examples=["map --enter", "map my-map.txt --remember", "map practice --text"],
    ),
    "deck list": Page(
        "List Theocratia's remembered cards, or check a file's.",
        examples=["deck list", "deck list practice"],
    ),
    "deck enter": Page(
        "Give all the cards of a style in one go.",
        "A game then asks for no face, and gameai can draw the cards for you.",
        examples=["deck enter zevron"],
    ),
    "deck check": Page(
        "Compare the faces that were learnt with your cards.", examples=["deck check zevron"]
    ),
    "deck set": Page(
        "Give or correct one card: its arrow, die, action and worship.",
        "It holds for later games, and is offered to the one under way.",
        examples=[
            TypedExample("deck set 4", "theocratia", "left 3 house 2"),
            "deck set 4 --styles ori,nox",
        ],
    ),
    "deck forget": Page(
        "Forget cards, so that they are asked for again.",
        "With all, it also forgets the colours, the decks' sizes, the track and the tokens.",
        examples=["deck forget 4 9"],
    ),
    "deck size": Page(
        "Say how many cards a style's deck has.",
        "gameai draws for you once it knows that many.",
        examples=["deck size zevron 22"],
    ),
    "deck import": Page(
        "Remember the cards of a CSV file.",
        "Its columns are number, arrow, die, action, worship and styles. A style with 12 cards or "
        "more in the file is taken to be whole, unless it is known to have more.",
        examples=["deck import cards.csv"],
    ),
    "deck export": Page(
        "Write the remembered cards as CSV, to a file or the screen.",
        examples=["deck export cards.csv"],
    ),
    # These add to the shared commands' own.
    "new": Page(examples=["new theocratia --style zevron"]),
    "demo": Page(examples=["demo theocratia"]),
    "move": Page(examples=[TypedExample("move", "theocratia", "t3 hc4")]),
    "deck": Page(
        "gameai learns each card the first time that you draw it. The commands below list and "
        "change what it has learnt.",
        examples=[TypedExample("deck set 4", "theocratia", "left 3 house 2")],
    ),
    "fix": Page(examples=[TypedExample("fix", "theocratia", "priest violet 6")]),
    "overrule": Page(
        "Name the choice first.", examples=[TypedExample("overrule", "theocratia", "die v3")]
    ),
}
