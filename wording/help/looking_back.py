"""The help of the commands that look back over a game."""

from gameai.wording.help.page import Page
from gameai.wording.text import Message

PAGES = {
    "review": Page(
        Message("Tell how a game went and why, on one screen."),
        (
            Message(
                "It plots the course, and lists the moments that mattered with their figures. At a "
                "terminal one key opens the replay at a moment, or forks the game to try it again."
            ),
        ),
        ("review", "review --bgstats"),
        {
            "--all": Message("List every moment, with the tables in full."),
            "--bgstats": Message("Print the link that logs the play in Board Game Stats."),
        },
    ),
    "log": Page(
        Message("Tell the game so far, turn by turn."),
        examples=("log --turn 3-5", "log --kind combat --undone"),
        options={
            "--turn": Message("Only this turn, or these turns."),
            "--kind": Message("Only one kind of event, such as `move`, `card` or `combat`."),
            "--undone": Message("Also show what was undone, overruled or amended."),
        },
    ),
    "replay": Page(
        Message("Step through a game, with the board at each turn."),
        (
            Message(
                "At a terminal left and right step, up and down jump between the moments of the "
                "review, g and G go to the ends, ? shows the reasons, f forks, and q quits. Piped, "
                "it prints straight through."
            ),
        ),
        ("replay", "replay --html evening.html"),
        {
            "--turn": Message("Start at this turn."),
            "--html": Message("Write one file to share instead. It works offline."),
        },
    ),
    "audit": Page(
        Message("Check a game's log against the rules."),
        (
            Message(
                "It checks the chain of hashes, puts your inputs through the rules again, and "
                "compares every draw, move, die and gain. It also lists undos after a card was "
                "seen, corrections, amendments, overruled moves and requests for odds. The exit "
                "status is 1 if a game fails."
            ),
        ),
        ("audit", "audit --all"),
        {"--all": Message("Audit every stored game.")},
    ),
}
