"""The help of Scythe's own commands. It names no faction that is a secret."""

from gameai.wording.help.page import Page, TypedExample

PAGES = {
    "new scythe": Page(
        "Start a game of Scythe.",
        "`gameai new` alone asks instead, and offers your last set-up.",
        "The rules for the modular board and The Rise of Fenris come from a fan summary. The "
        "campaign, its other modules and The Wind Gambit are not played.",
        examples=[
            "new scythe --me polania --automa togawa:automaszyna",
            "new scythe --me random --automa random --mat random --tile random",
        ],
    ),
    "solve": Page(
        "Work out one Automa move from a position file.",
        "ACTION is worker, mech, character, encounter_factory, attack_combat_unit or "
        "attack_worker. Power is not checked, and nothing is recorded.",
        examples=["solve position.json mech"],
    ),
    "position": Page(
        "Take down a game that is on the table, to pick it up.",
        "It asks where each piece is, keeps the answers as a position file, and offers to start "
        "the game. The options say who plays, as for `gameai new scythe`.",
        examples=["position", "position friday --me polania --automa togawa:hard"],
    ),
    "boards": Page(
        "Keep other boards, such as layouts of the modular one.",
        "A kept board is offered in the set-up, and to --board by its name.",
        examples=["boards", "boards edit friday", "boards show friday"],
    ),
    "boards list": Page("List the kept boards.", examples=["boards list"]),
    "boards show": Page("Draw a board.", examples=["boards show standard"]),
    "boards check": Page(
        "Tell whether a board can be played on, and each base's home.",
        examples=["boards check friday.txt"],
    ),
    "boards import": Page(
        "Keep a board from a typed grid, or from JSON.",
        examples=["boards import friday.txt", "boards import grid.csv --name friday"],
    ),
    "boards copy": Page(
        "Start a new board from an old one.", examples=["boards copy friday sunday"]
    ),
    "boards edit": Page(
        "Change a board's hexes, rivers, bases and tiles.",
        "A new NAME starts from the standard board. With no LINE it draws the board, lists the "
        "changes that you can type, and asks for them one by one.",
        examples=["boards edit friday", 'boards edit friday "swap C2 G5" "river E4 E5"'],
    ),
    "boards export": Page(
        "Write a board as a typed grid, or as JSON to a .json file.",
        examples=["boards export standard", "boards export friday friday.json"],
    ),
    "boards forget": Page(
        "Forget a kept board. Its games keep their own copy.", examples=["boards forget friday"]
    ),
    "odds": Page(
        "Show what could be attacked, and your chance in a combat.",
        "The figures are exact, and come from the cards not yet seen. Asking is recorded for the "
        "audit, and is no step of undo.",
        examples=["odds", "odds --seen 5,5,3 --resources D1=4"],
    ),
    # These add to the shared commands' own.
    "new": Page(examples=["new scythe --me polania --automa togawa"]),
    "demo": Page(examples=["demo scythe --automa albion:automaszyna"]),
    "move": Page(
        examples=[
            "move D1 E2",
            TypedExample("move", "scythe", "character se, worker village, deploy"),
        ]
    ),
    "deck": Page("It shows the Automa's deck."),
    "amend": Page(
        examples=[
            TypedExample("amend 7", "scythe", "mech D1 E2"),
            TypedExample("amend 7 --add", "scythe", "deploy E1"),
        ]
    ),
    "fix": Page(
        examples=[
            TypedExample("fix", "scythe", "workers D1 E2 E2"),
            TypedExample("fix", "scythe", "togawa power 7"),
        ]
    ),
    "overrule": Page(
        "Give the hex, with the unit and its origin if needed, or `none`.",
        examples=[TypedExample("overrule", "scythe", "mech G4")],
    ),
}
