"""Count the keys that each recorded game takes inside `gameai play`: python scripts/count_keys.py

A turn is the player's entries and answers, Enter included, until all opponents have played.
Corrections, undone play, the score, Theocratia's roll and cards seen for the first time are left
out. The second figure drops the spaces from each line, where the rules then give the same events.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from gameai.app.saved_game import open_match
from gameai.events import Answered, Asked, MoveEntered, chain
from gameai.events.refusal import Refusal
from gameai.events.step import Step
from gameai.rules.match import Match

GAMES = Path(__file__).resolve().parent.parent / "fixtures" / "games"


def typed(step: Step) -> Iterator[tuple[int, str]]:
    """The lines that count, each with the number of its command within the step."""
    asked = [event.id for event in step.events if isinstance(event, Asked)]
    for index, command in enumerate(step.commands):
        ids = asked[index - 1 : index + 1] if index else [""]
        counts = ids[0] not in ("dice", "face") and ids != ["card", "face"]
        if counts and isinstance(command.input, MoveEntered | Answered):
            yield index, command.input.text


def shortened(match: Match[Any], step: Step, index: int, text: str) -> str:
    short = text.replace(" first", "f").replace(" ", "")
    given = step.input if index else MoveEntered(short)
    answers = [short if n == index else answer for n, answer in enumerate(step.answers, 1)]
    state = match.state_after(step.base)
    try:
        table = match.rules.table(state, given, step.seed, answers, step.version).play()
    except Refusal:
        return text
    return short if table.segments == step.segments else text


def medians(path: Path) -> tuple[float, float]:
    game, match = open_match(chain.read(path.read_bytes()))
    opponents = sum(not sheet.human for sheet in match.state.result.sheets)
    as_typed: Counter[int] = Counter()
    shortest: Counter[int] = Counter()
    for step in match.history.head.path():
        if not step.base or not (step.is_turn or isinstance(step.input, MoveEntered)):
            continue
        turn, before = (step.turn - 1) // opponents, step.base
        by_itself = not before.is_turn and game.hands_over(match.state_after(before), before.events)
        enter = int(step.is_turn and not by_itself)
        lines = list(typed(step))
        as_typed[turn] += enter + sum(len(text) + 1 for _, text in lines)
        shortest[turn] += enter + sum(len(shortened(match, step, *line)) + 1 for line in lines)
    return median(as_typed.values()), median(shortest.values())


if __name__ == "__main__":
    for log in sorted(GAMES.glob("*.jsonl")):
        print("{:<32} as typed {:<5g} run together {:g}".format(log.stem, *medians(log)))
