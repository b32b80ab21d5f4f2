"""The help of the commands that all games share. An option's stands at that option."""

from gameai.wording.help.page import Page

PAGES = {
    # Starting, and taking turns
    "": Page(
        "Play the solo opponent of {games} on your real board.",
        "Unofficial: you need the game itself.",
        examples=["play"],
    ),
    "play": Page(
        "Play a whole game at one prompt.",
        "Enter plays the opponent, and a short line enters your turn or answers a question. Any "
        "other command works too, without `gameai`. With no game yet, it walks you through the "
        "set-up.",
        examples=["play"],
    ),
    "new": Page(
        "Start a game, and list what to lay out.",
        "With no GAME, it walks you through the choices, and offers your last ones.",
        examples=["new"],
    ),
    "rematch": Page(
        "Start the current game's set-up again, with new cards.",
        examples=["rematch", "rematch --name saturday"],
    ),
    "demo": Page(
        "Watch a whole game, with an unofficial stand-in for you.",
        "It needs no table, takes the options of `new`, and is left out of `stats`.",
    ),
    "next": Page(
        "Play the opponent's turn, or repeat the open question.",
        "With no game yet, it walks you through the set-up.",
        examples=["next"],
    ),
    "move": Page(
        "Enter your own turn, in one line.",
        "Say it as you would, or use the short forms that `help` lists inside `gameai play`.",
    ),
    "answer": Page("Answer the open question, and go on.", examples=["answer 16"]),
    "status": Page(
        "Show the board, the opponent, and what is due now.", examples=["status", "status --turn 5"]
    ),
    "why": Page(
        "Give the reasons for the opponent's last decision.",
        "It shows the options that failed, the candidates, and each test on them.",
        examples=["why", "why --turn 5"],
    ),
    "deck": Page("Show what is known of the opponent's cards.", examples=["deck"]),
    "score": Page(
        "Itemise both sides' scores, and name the winner.",
        "After the end it asks for the figures that only the table has, and records the result. "
        "Before the end, or with --turn, it takes them as options or at a prompt, and records "
        "nothing. At a prompt, `undo` takes the last figure back.",
        examples=["score", "score --coins 21 --popularity 9 --resources 4 --bonus lakes"],
    ),
    "serve": Page(
        "Play in a browser, on this computer or a phone.",
        "It is the same game as in the terminal, and each follows the other.",
        examples=["serve", "serve --lan"],
    ),
    # Putting a game right
    "undo": Page(
        "Take back the last N turns or entries.",
        "It says what to put back on the table. Nothing is erased, and the same card comes again.",
        examples=["undo 2", "undo --answer", "undo --to 5"],
    ),
    "redo": Page("Bring back the last N things undone.", examples=["redo"]),
    "amend": Page(
        "Change an earlier turn, and see what follows from it.",
        "Your entries of that turn become LINE, and `pass` stands for none. Everything since is "
        "played again with the same cards. You first see what would change, and one `undo` takes "
        "it all back. With no TURN, it lists the recent turns.",
        "With several humans, only the entries of those whom LINE is about change.",
        examples=["amend", "amend 7 --answer card 13"],
    ),
    "fix": Page(
        "Correct anything that is tracked, to match the table.",
        "Name the thing, then what it really is. `gameai fix what` lists this game's things. It "
        "works while a question is open, too. Earlier turns stay as they were played, and the "
        "audit lists the correction.",
    ),
    "overrule": Page(
        "Replay the opponent's last turn with a choice of your own.",
        "The card stays the same, and the rest of the turn follows from your choice. The audit "
        "lists it.",
    ),
    "check": Page(
        "List what should be on the table, to check it.", examples=["check", "check --all"]
    ),
    # Looking back
    "review": Page(
        "Tell how a game went and why, on one screen.",
        "It plots the course, and lists the moments that mattered with their figures. At a "
        "terminal one key opens the replay at a moment, or forks the game to try it again.",
        examples=["review", "review --bgstats"],
    ),
    "log": Page(
        "Tell the game so far, turn by turn.",
        examples=["log --turn 3-5", "log --kind combat --undone"],
    ),
    "replay": Page(
        "Step through a game, with the board at each turn.",
        "At a terminal left and right step, up and down jump between the moments of the review, g "
        "and G go to the ends, ? shows the reasons, f forks, and q quits. Piped, it prints "
        "straight through.",
        examples=["replay", "replay --html evening.html"],
    ),
    "audit": Page(
        "Check a game's log against the rules.",
        "It checks the chain of hashes, puts your inputs through the rules again, and compares "
        "every draw, move, die and gain. It also lists undos after a card was seen, corrections, "
        "amendments, overruled moves and requests for odds. The exit status is 1 if a game fails.",
        examples=["audit", "audit --all"],
    ),
    # Keeping games
    "games": Page(
        "List, switch, rename, remove, import and rescue games.",
        "By itself it lists them, the latest last. A star marks the current one, and a score has "
        "yours first. Logs that are copies of one game are pointed out.",
        examples=["games", "games switch friday"],
    ),
    "games switch": Page("Make a game the current one.", examples=["games switch friday"]),
    "games rename": Page("Give a game another name.", examples=["games rename friday first-win"]),
    "games remove": Page(
        "Take a game out of the list and the results.",
        "Its log goes to the trash. `restore` or `games import` brings it back.",
        examples=["games remove friday"],
    ),
    "restore": Page(
        "Bring back what was replaced, forgotten or removed.",
        "By itself it lists the games, boards, positions, maps and cards in the trash, each with "
        "its number. Whatever has taken one's place goes to the trash in turn.",
        examples=["restore", "restore 3", "restore --last"],
    ),
    "games import": Page(
        "Copy a log from elsewhere into your games.", examples=["games import from-a-friend.jsonl"]
    ),
    "games rescue": Page(
        "Save the good part of a damaged log as a new game.",
        "The damaged file stays as it is.",
        examples=["games rescue friday"],
    ),
    "fork": Page(
        "Copy a game up to some turn, to try it differently.",
        "An unfinished turn and the final score are left out.",
        examples=["fork --turn 8 --name what-if"],
    ),
    "stats": Page(
        "Tell where you lose points, over all finished games.",
        "It gives the mean of each item of the score, your combats against their chances, the "
        "trend, and whom you have yet to beat. Demos don't count, and copies of a game count once.",
        examples=["stats", "stats --csv"],
    ),
    # What outlasts a game
    "config": Page(
        "Show or change the language and the other settings.",
        "By itself it lists each setting with its choices. The value `default` forgets your "
        "choice. GAMEAI_LANG, if it is set, goes before the language chosen here.",
        examples=["config", "config language de"],
    ),
    "readings": Page(
        "List the open rules, and how each is read.",
        "Where our sources leave a rule open, your rulebook decides. Choose with --reading when "
        "you start a game, or with `gameai config`. A choice is remembered for later games, and a "
        "game under way keeps its own.",
        examples=["readings"],
    ),
    "completion": Page(
        "Print the script that makes Tab complete gameai's words.",
        'Put `eval "$(gameai completion bash)"` in your shell\'s start-up file. In fish, pipe the '
        "output to `source`.",
        examples=["completion bash"],
    ),
}
