"""Refusals of a deck's or a map's file."""

from gameai.games.theocratia.wording.refusals.facts import NAMES
from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Message

_SUGGESTION = Message("{suggestion}")
_RIGHT_FILE = Message("Is it the right file?")

_CODES = {
    "theocratia.too_many_lines": Sentences(
        Message("It is over the limit of {count} lines."), _RIGHT_FILE
    ),
    "theocratia.no_header": Sentences(
        Message("It has no header row."), Message("Begin it with the columns {column}.")
    ),
    "theocratia.no_column": Sentences(
        Message("The header lacks {column}."), Message("Each column is one of {options}.")
    ),
    "theocratia.column_twice": Sentences(
        Message("The header has {column} twice."), Message("Remove one.")
    ),
    "theocratia.not_csv": Sentences(
        Message("This is not CSV."), Message("Look for a stray quotation mark.")
    ),
    "theocratia.no_cards": Sentences(
        Message("It has no cards."), Message("Put one card on each row below the header.")
    ),
    "theocratia.empty_cell": Sentences(
        Message("The cell under {column} is empty."), Message("Fill it in, or delete the row.")
    ),
    "theocratia.card_twice": Sentences(
        Message("Card {card} is already on row {row}."),
        Message("Give each card one row, with all its styles."),
    ),
    "theocratia.not_a_style": Sentences(Message("{typed} is not a style."), _SUGGESTION),
    "theocratia.no_colours_line": Sentences(
        Message("It doesn't list the player colours."),
        Message("Begin it with a line like `colours: blue red`."),
    ),
    "theocratia.number_of_colours": Sentences(
        Message("A map has 2 to {count} player colours."), Message("List them all.")
    ),
    "theocratia.setting_twice": Sentences(
        Message("It gives {typed} again."), Message("Keep one such line.")
    ),
    "theocratia.not_a_north": Sentences(Message("{typed} is not a side of the page."), _SUGGESTION),
    "theocratia.not_a_ground": Sentences(
        Message("{typed} is not plains, desert, a listed colour or a civilization."), _SUGGESTION
    ),
    "theocratia.not_a_piece": Sentences(
        Message("{typed} is neither a monster nor a building."),
        Message("After the ground, +m is a monster, and +th a turquoise house."),
    ),
    "theocratia.empty_row": Sentences(
        Message("This row has only empty cells, so the rows below it could lie in two ways."),
        Message("Type - in it if the map has a row with no hexes there. Otherwise delete it."),
    ),
    "theocratia.map_too_large": Sentences(
        Message("A map has at most {count} rows of {count} hexes."), _RIGHT_FILE
    ),
    "theocratia.one_too_many": Sentences(
        Message("That is one {piece} too many, after {hexes}."),
        Message("Check which of them is wrong."),
    ),
    "theocratia.no_fortress": Sentences(
        Message("The map has no fortress for {civilization}."),
        Message("Give each civilization the hex of its fortress."),
    ),
}

TABLE = Table(_CODES, NAMES)
