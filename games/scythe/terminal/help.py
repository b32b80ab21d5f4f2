"""The help of Scythe's own commands and options. It names no faction that is a secret."""

from gameai.wording.help.page import GameHelp, More, Page, TypedExample
from gameai.wording.text import Message

_BOARD = Message("Another board: one that `gameai boards` lists, or a file.")

_SEATING = {
    "--me": Message("A human's faction, or random. Repeat it for several; the first starts."),
    "--automa": Message("An Automa's faction, or random. Repeat it for several."),
    "--level": Message(
        "autometta (easy), automa (the default), automaszyna (hard) or ultimaszyna."
    ),
    "--mat": Message("A human's player mat, or random. Repeat it for several."),
    "--tile": Message("The structure bonus tile, or random. random-all adds the modular board's."),
    "--position": Message("Pick up a game that is on the table. `gameai position` makes the file."),
    "--board": _BOARD,
    "--base": Message("Seat a faction at this base. Repeat it for several."),
    "--no-map": Message("You find the hexes, and enter no moves."),
    "--cooperative": Message("The humans play against the Automas."),
    "--skips": Message("Every level obeys the skip symbol, as Autometta does."),
    "--extras": Message("Ultimaszyna's unconfirmed extra rules."),
    "--triumph": Message("Another triumph track, or its ten tiles, or random."),
    "--mods": Message("The Mods in play: infrastructure, mech or both."),
    "--borrows": Message("For an Automa that uses two other factions' entries in brackets."),
}

_PAGES = {
    "new scythe": Page(
        Message("Start a game of Scythe."),
        (
            Message("`gameai new` alone asks instead, and offers your last set-up."),
            Message(
                "The rules for the modular board and The Rise of Fenris come from a fan summary. "
                "The campaign, its other modules and The Wind Gambit are not played."
            ),
        ),
        (
            "new scythe --me polania --automa togawa:automaszyna",
            "new scythe --me random --automa random --mat random --tile random",
        ),
        _SEATING,
    ),
    "solve": Page(
        Message("Work out one Automa move from a position file."),
        (
            Message(
                "ACTION is worker, mech, character, encounter_factory, attack_combat_unit or "
                "attack_worker. Power is not checked, and nothing is recorded."
            ),
        ),
        ("solve position.json mech",),
        {"--board": _BOARD},
    ),
    "position": Page(
        Message("Take down a game that is on the table, to pick it up."),
        (
            Message(
                "It asks where each piece is, keeps the answers as a position file, and offers to "
                "start the game. The options say who plays, as for `gameai new scythe`."
            ),
        ),
        ("position", "position friday --me polania --automa togawa:hard"),
        _SEATING,
    ),
    "boards": Page(
        Message("Keep other boards, such as layouts of the modular one."),
        (Message("A kept board is offered in the set-up, and to --board by its name."),),
        ("boards", "boards edit friday", "boards show friday"),
    ),
    "boards list": Page(Message("List the kept boards."), examples=("boards list",)),
    "boards show": Page(Message("Draw a board."), examples=("boards show standard",)),
    "boards check": Page(
        Message("Tell whether a board can be played on, and each base's home."),
        examples=("boards check friday.txt",),
    ),
    "boards import": Page(
        Message("Keep a board from a typed grid, or from JSON."),
        examples=("boards import friday.txt", "boards import grid.csv --name friday"),
        options={"--name": Message("What to call it, instead of the file's name.")},
    ),
    "boards copy": Page(
        Message("Start a new board from an old one."), examples=("boards copy friday sunday",)
    ),
    "boards edit": Page(
        Message("Change a board's hexes, rivers, bases and tiles."),
        (
            Message(
                "A new NAME starts from the standard board. With no LINE it draws the board, lists "
                "the changes that you can type, and asks for them one by one."
            ),
        ),
        ("boards edit friday", 'boards edit friday "swap C2 G5" "river E4 E5"'),
    ),
    "boards export": Page(
        Message("Write a board as a typed grid, or as JSON to a .json file."),
        examples=("boards export standard", "boards export friday friday.json"),
    ),
    "boards forget": Page(
        Message("Forget a kept board. Its games keep their own copy."),
        examples=("boards forget friday",),
    ),
    "odds": Page(
        Message("Show what could be attacked, and your chance in a combat."),
        (
            Message(
                "The figures are exact, and come from the cards not yet seen. Asking is recorded "
                "for the audit, and is no step of undo."
            ),
        ),
        ("odds", "odds --seen 5,5,3 --resources D1=4"),
        {
            "--seen": Message("Combat cards that it can't hold, as in 5,5,3."),
            "--resources": Message("The resources on a hex of yours."),
            "--power": Message("Its power after your abilities."),
        },
    ),
}

HELP = GameHelp(
    _PAGES,
    {
        "--popularity": Message("Your popularity."),
        "--coins": Message("Your coins."),
        "--resources": Message("The resources on your territories."),
        "--stars": Message("Your stars."),
        "--bonus": Message("The structure bonus tile, or with no map the coins that it pays."),
        "--territories": Message("With no map, the territories held."),
        "--influence": Message("With no map, the Influence tokens held, if they are in play."),
        "--encounters": Message(
            "With no map and six players, the encounter hexes that Polania holds."
        ),
        "--power": Message("Your power, for a tie."),
        "--pieces": Message("With no map, workers, mechs and structures, for a tie."),
    },
    {
        "new": More(("new scythe --me polania --automa togawa",)),
        "demo": More(("demo scythe --automa albion:automaszyna",)),
        "move": More(
            ("move D1 E2", TypedExample("move", "scythe", "character se, worker village, deploy"))
        ),
        "deck": More((), Message("It shows the Automa's deck.")),
        "amend": More(
            (
                TypedExample("amend 7", "scythe", "mech D1 E2"),
                TypedExample("amend 7 --add", "scythe", "deploy E1"),
            )
        ),
        "fix": More(
            (
                TypedExample("fix", "scythe", "workers D1 E2 E2"),
                TypedExample("fix", "scythe", "togawa power 7"),
            )
        ),
        "overrule": More(
            (TypedExample("overrule", "scythe", "mech G4"),),
            Message("Give the hex, with the unit and its origin if needed, or `none`."),
        ),
    },
)
