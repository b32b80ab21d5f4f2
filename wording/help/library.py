"""The help of `games`, `restore`, `fork` and `stats`."""

from gameai.wording.help.page import Page
from gameai.wording.text import Message

PAGES = {
    "games": Page(
        Message("List, switch, rename, remove, import and rescue games."),
        (
            Message(
                "By itself it lists them, the latest last. A star marks the current one, and a "
                "score has yours first. Logs that are copies of one game are pointed out."
            ),
        ),
        ("games", "games switch friday"),
    ),
    "games switch": Page(Message("Make a game the current one."), (), ("games switch friday",)),
    "games rename": Page(
        Message("Give a game another name."), (), ("games rename friday first-win",)
    ),
    "games remove": Page(
        Message("Take a game out of the list and the results."),
        (Message("Its log goes to the trash. `restore` or `games import` brings it back."),),
        ("games remove friday",),
    ),
    "restore": Page(
        Message("Bring back what was replaced, forgotten or removed."),
        (
            Message(
                "By itself it lists the games, boards, positions, maps and cards in the trash, "
                "each with its number. Whatever has taken one's place goes to the trash in turn."
            ),
        ),
        ("restore", "restore 3", "restore --last"),
        {"--last": Message("Bring back the latest.")},
    ),
    "games import": Page(
        Message("Copy a log from elsewhere into your games."),
        (),
        ("games import from-a-friend.jsonl",),
    ),
    "games rescue": Page(
        Message("Save the good part of a damaged log as a new game."),
        (Message("The damaged file stays as it is."),),
        ("games rescue friday",),
    ),
    "fork": Page(
        Message("Copy a game up to some turn, to try it differently."),
        (Message("An unfinished turn and the final score are left out."),),
        ("fork --turn 8 --name what-if",),
        {
            "--turn": Message("The last turn to keep."),
            "--same-cards": Message("Don't shuffle the unseen cards anew."),
            "--seed": Message("The seed for the new shuffle."),
        },
    ),
    "stats": Page(
        Message("Tell where you lose points, over all finished games."),
        (
            Message(
                "It gives the mean of each item of the score, your combats against their chances, "
                "the trend, and whom you have yet to beat. Demos don't count, and copies of a game "
                "count once."
            ),
        ),
        ("stats", "stats --csv"),
        {
            "--all": Message("Add the results by level, opponent, side and month."),
            "--csv": Message("Print a row for each result, for a spreadsheet."),
        },
    ),
}
