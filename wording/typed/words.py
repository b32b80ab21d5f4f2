"""Words to type that belong to no one game."""

from collections.abc import Sequence

from gameai.app.game import part
from gameai.wording import Term

ANSWERS = (
    # Translators: "Shown, other spelling, stem-; short form". See docs/typing.md.
    Term("typed", "yes; y"),
    Term("typed", "no; n"),
    Term("typed", "none"),
    Term("typed", "all"),
    Term("typed", "and"),
    Term("typed", "left; l"),
    Term("typed", "right; r"),
)
SETTINGS = (
    # Translators: "Shown, other spelling, stem-; short form". See docs/typing.md.
    Term("typed", "up"),
    Term("typed", "down"),
    Term("typed", "north"),
    Term("typed", "random"),
    Term("typed", "standard"),
    Term("typed", "hard"),
    Term("typed", "again"),
    Term("typed", "quick"),
    Term("typed", "full"),
    Term("typed", "pick-up"),
    Term("typed", "me"),
    Term("typed", "language"),
    Term("typed", "reminders"),
    Term("typed", "on"),
    Term("typed", "off"),
    Term("typed", "any"),
    Term("typed", "default"),
    # Kinds of event in a game's story.
    Term("typed", "gain"),
    Term("typed", "combat"),
    Term("typed", "learnt"),
    Term("typed", "correction"),
)
COMMANDS = (
    # Translators: "Shown, other spelling, stem-; short form". See docs/typing.md.
    Term("typed command", "play"),
    Term("typed command", "serve"),
    Term("typed command", "new"),
    Term("typed command", "rematch"),
    Term("typed command", "demo"),
    Term("typed command", "next"),
    Term("typed command", "move"),
    Term("typed command", "answer"),
    Term("typed command", "status"),
    Term("typed command", "why"),
    Term("typed command", "odds"),
    Term("typed command", "score"),
    Term("typed command", "undo"),
    Term("typed command", "redo"),
    Term("typed command", "amend"),
    Term("typed command", "fix"),
    Term("typed command", "overrule"),
    Term("typed command", "check"),
    Term("typed command", "log"),
    Term("typed command", "replay"),
    Term("typed command", "review"),
    Term("typed command", "audit"),
    Term("typed command", "stats"),
    Term("typed command", "restore"),
    Term("typed command", "games"),
    Term("typed command", "fork"),
    Term("typed command", "config"),
    Term("typed command", "readings"),
    Term("typed command", "deck"),
    Term("typed command", "boards"),
    Term("typed command", "board"),
    Term("typed command", "map"),
    Term("typed command", "position"),
    Term("typed command", "solve"),
    Term("typed command", "completion"),
    Term("typed command", "help"),
    Term("typed command", "quit"),
)
SUBCOMMANDS = (
    Term("typed subcommand", "list"),
    Term("typed subcommand", "show"),
    Term("typed subcommand", "edit"),
    Term("typed subcommand", "enter"),
    Term("typed subcommand", "set"),
    Term("typed subcommand", "forget"),
    Term("typed subcommand", "size"),
    Term("typed subcommand", "copy"),
    Term("typed subcommand", "import"),
    Term("typed subcommand", "export"),
    Term("typed subcommand", "switch"),
    Term("typed subcommand", "rescue"),
    Term("typed subcommand", "remove"),
    Term("typed subcommand", "rename"),
)


def words_of(game: str) -> Sequence[Term]:
    found: Sequence[Term] = part(game, "typed.words", "WORDS", ())
    return found
