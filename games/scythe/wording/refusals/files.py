"""Refusals of position files and boards."""

from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Message

_FIELDS = Message("docs/scripting.md says what each field holds.")
_RIGHT_FILE = Message("Is it the right file?")
_BOARD = Message("Check it against the board.")
_CELL = Message("A cell is a terrain, with + for a tunnel and * for an encounter, or base:NAME.")
_ROW = Message("A row begins with its letter, as in B: farm lake village*.")

_DATA = {
    "scythe.nested_too_deep": Sentences(
        Message("It nests deeper than the limit of {limit}."), _RIGHT_FILE
    ),
    "scythe.not_json": Sentences(
        Message("This is not valid JSON, at line {line}."),
        Message("Mend it there. Quotes must be plain ones, and JSON has no comments."),
    ),
    "scythe.not_toml": Sentences(
        Message("This is not valid TOML, at line {line}."),
        Message("Mend it there. Quotes must be plain ones, and no key may come twice."),
    ),
    "scythe.key_twice": Sentences(Message("{typed} is there twice."), Message("Remove one.")),
    "scythe.not_a_table": Sentences(Message("This should be a table of fields."), _FIELDS),
    "scythe.unknown_field": Sentences(
        Message("There is no field {typed}."), Message("{suggestion}")
    ),
    "scythe.missing_field": Sentences(Message('The field "{field}" is missing.'), _FIELDS),
    "scythe.bad_value": Sentences(Message('The field "{field}" can\'t be {typed}.'), _FIELDS),
    "scythe.no_such_board": Sentences(
        Message("There is no board or file {typed}."), Message("The boards are {boards}.")
    ),
    "scythe.standard_stays": Sentences(
        Message("The standard board can't be replaced or removed."), Message("Use another name.")
    ),
}
_GRID = {
    "scythe.no_rows": Sentences(Message("This has no rows of hexes."), _ROW),
    "scythe.no_board_line": Sentences(
        Message("{typed} begins no line of a board."),
        Message("A line begins with a row's letter, or with rivers, start or name."),
    ),
    "scythe.row_twice": Sentences(
        Message("Row {row} is there twice."), Message("Give each row the next letter.")
    ),
    "scythe.row_too_long": Sentences(
        Message("This line is too long."), Message("A board is at most {limit} hexes wide.")
    ),
    "scythe.no_cell": Sentences(Message("{typed} is no hex."), _CELL),
    "scythe.no_river": Sentences(
        Message("{typed} is no river."), Message("Name the two hexes that it parts, as in B3-B4.")
    ),
    "scythe.no_such_place": Sentences(
        Message("This board has no hex or base {typed}."),
        Message("A hex has its row's letter and its number from the left, without holes or bases."),
    ),
}
_CHECKS = {
    "scythe.board_too_large": Sentences(
        Message("A board has at most {territories} territories and {bases} bases."), _RIGHT_FILE
    ),
    "scythe.bad_id": Sentences(
        Message("{typed} can't name a hex or a base."),
        Message("Use up to {limit} letters and digits, and no word that means something else."),
    ),
    "scythe.id_twice": Sentences(
        Message("Two places are called {hex}."), Message("Use another name.")
    ),
    "scythe.same_place": Sentences(Message("{hexes} lie on the same spot."), _BOARD),
    "scythe.no_factory": Sentences(
        Message("This board has no Factory."), Message("Make one of its hexes the Factory.")
    ),
    "scythe.several_factories": Sentences(
        Message("A board has one Factory, and this has one on each of {hexes}."), _BOARD
    ),
    "scythe.too_far_out": Sentences(
        Message("{hex} lies too far out to be reached."),
        Message("A board is at most {limit} hexes wide and high."),
    ),
    "scythe.river_to_nowhere": Sentences(
        Message("The river between {hexes} has no bank at {typed}, which is not on this board."),
        _BOARD,
    ),
    "scythe.river_apart": Sentences(
        Message("No river can run between {hexes}, since they don't touch."), _BOARD
    ),
    "scythe.too_few_bases": Sentences(
        Message("A board needs at least two bases."), Message("Add them at its edge.")
    ),
    "scythe.base_cut_off": Sentences(
        Message("No worker could walk out of the base {base}."),
        Message("It needs land beside it, with no river between."),
    ),
    "scythe.base_unreachable": Sentences(
        Message("No chain of hexes leads from the base {base} to the Factory."),
        Message("Fill the gap, or take the base away."),
    ),
    "scythe.start_apart": Sentences(
        Message("The workers of the base {base} can't start on {hex}, which doesn't touch it."),
        _BOARD,
    ),
    "scythe.which_starts": Sentences(
        Message("The two workers of the base {base} could start on any of {hexes}."),
        Message("Name two as its start, or add the river that cuts the others off."),
    ),
}
_TILES = {
    "scythe.no_direction": Sentences(
        Message("{typed} is no direction."), Message("Type {options}.")
    ),
    "scythe.no_tile_there": Sentences(
        Message("That is not the middle of a tile."),
        Message("Name a hex that has six territories around it."),
    ),
    "scythe.tiles_overlap": Sentences(
        Message("Those two tiles would share {hexes}."), Message("Name the middle hex of each.")
    ),
    "scythe.tile_in_the_way": Sentences(
        Message("The tile would cover {hexes}."),
        Message("Move it into a hole, or swap it with another."),
    ),
}

TABLE = Table(_DATA | _GRID | _CHECKS | _TILES)
