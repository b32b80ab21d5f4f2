"""The help of the commands that put a game right."""

from gameai.wording.help.page import Page
from gameai.wording.text import Message

PAGES = {
    "undo": Page(
        Message("Take back the last N turns or entries."),
        (
            Message(
                "It says what to put back on the table. Nothing is erased, and the same card "
                "comes again."
            ),
        ),
        ("undo 2", "undo --answer", "undo --to 5"),
        {
            "--answer": Message("Take back only the last answer."),
            "--action": Message("Take back only the opponent's action, not what led up to it."),
            "--to": Message("Go back to the end of this turn. Turn 0 is the set-up."),
        },
    ),
    "redo": Page(Message("Bring back the last N things undone."), examples=("redo",)),
    "amend": Page(
        Message("Change an earlier turn, and see what follows from it."),
        (
            Message(
                "Your entries of that turn become LINE, and `pass` stands for none. Everything "
                "since is played again with the same cards. You first see what would change, and "
                "one `undo` takes it all back. With no TURN, it lists the recent turns."
            ),
            Message("With several humans, only the entries of those whom LINE is about change."),
        ),
        ("amend", "amend 7 --answer card 13"),
        {
            "--add": Message("LINE goes in after that turn's entries."),
            "--answer": Message("LINE is the answer to this question, the Kth time it was asked."),
            "--keep": Message("The opponent's later turns stand as they were played."),
            "--dry-run": Message(
                "Show what would change, up to the first unseen card. Change nothing."
            ),
        },
    ),
    "fix": Page(
        Message("Correct anything that is tracked, to match the table."),
        (
            Message(
                "Name the thing, then what it really is. `gameai fix what` lists this game's "
                "things. It works while a question is open, too. Earlier turns stay as they "
                "were played, and the audit lists the correction."
            ),
        ),
    ),
    "overrule": Page(
        Message("Replay the opponent's last turn with a choice of your own."),
        (
            Message(
                "The card stays the same, and the rest of the turn follows from your choice. "
                "The audit lists it."
            ),
        ),
    ),
    "check": Page(
        Message("List what should be on the table, to check it."),
        examples=("check", "check --all"),
        options={"--all": Message("With --json, list the opponent's side too.")},
    ),
}
