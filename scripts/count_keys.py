"""Count the keys that each recorded game takes inside `gameai play`: python scripts/count_keys.py

A turn is the player's entries and answers, Enter included, until all opponents have played.
Corrections, undone play, the score, Theocratia's roll and the faces of new cards are left out.
"""

from collections import Counter
from pathlib import Path
from statistics import median

from gameai.cli.sitting import open_match
from gameai.events import chain, common

GAMES = Path(__file__).resolve().parent.parent / "fixtures" / "games"
NOT_COUNTED = ("dice", "face")


def keys_per_turn(path: Path) -> list[int]:
    keys: Counter[int] = Counter()
    match = open_match(chain.read(path.read_bytes()))[1]
    opponents = sum(not sheet.human for sheet in match.state.result.sheets)
    for step in match.history.head.path():
        if not step.is_turn and not isinstance(step.input, common.MoveEntered):
            continue
        turn, asked = (step.turn - 1) // opponents, ""
        for event in step.events:
            match event:
                case common.Asked(id=asked):
                    pass
                case common.TurnRequested() | common.TurnOverruled():
                    keys[turn] += 1
                case common.MoveEntered(text) | common.Answered(text) if asked not in NOT_COUNTED:
                    keys[turn] += len(text) + 1
    return list(keys.values())


if __name__ == "__main__":
    for log in sorted(GAMES.glob("*.jsonl")):
        counts = keys_per_turn(log)
        print(
            f"{log.stem:<32} {len(counts):>3} turns, median {median(counts):g}, most {max(counts)}"
        )
