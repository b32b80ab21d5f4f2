"""Why a change to a board is refused."""

from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Message
from gameai.wording.typed import lines

TABLE = Table(
    {
        "scythe.no_edit": Sentences(
            Message("{typed} is neither a place on this board nor a change."),
            Message("Begin with a hex or a base, or with {options}."),
        ),
        "scythe.misshapen_edit": Sentences(
            Message("That change has too few words, or too many."),
            Message("Type it like this: {example}"),
        ),
        "scythe.last_territory": Sentences(Message("That would leave no territory.")),
        "scythe.far_from_the_board": Sentences(
            Message("{typed} is far from every territory."),
            Message("Add the hexes on the way first."),
        ),
        "scythe.base_is_no_territory": Sentences(
            Message("{typed} is a base."), Message("Only a territory has a tunnel or an encounter.")
        ),
        "scythe.board_name_taken": Sentences(
            Message("A board named {typed} is kept already."),
            Message("Choose another name, or forget that board with {step}."),
        ),
        "scythe.file_is_there": Sentences(
            Message("The file {typed} is there already."), Message("Choose another name.")
        ),
        "scythe.edit_needs_lines": Sentences(
            Message("There is no terminal to ask for the changes."),
            Message("Give each change in quotes after the board's name."),
        ),
        "scythe.survey_needs_terminal": Sentences(
            Message("There is no terminal to ask where the pieces are."),
            Message("Run this in a terminal, or write the position file yourself."),
        ),
    },
    {"example": lambda line: lines.to_type("scythe", line)},
)
