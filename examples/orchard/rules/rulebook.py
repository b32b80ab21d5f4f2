"""The rules, written straight through. They record what happens, and ask for what they lack."""

from gameai.events import GameEnded, MoveEntered, ScoreRequested, TurnOverruled, TurnRequested
from gameai.events.refusal import Impossible
from gameai.rules import choice, plain, words
from gameai.rules.plain import HUMAN, OPPONENT
from gameai.rules.table import GameOver, Rules, Table

from ..events import TREES, CardRevealed, CrowShooed, DeckShuffled, FruitPicked, Tree
from ..fold import PROJECTION, State

APPETITES = {1: 1, 2: 2, 3: 2, 4: 3}  # by the card's number
MOST_TO_PICK = 2
DIE, SHOOING = ("1", "2", "3", "4", "5", "6"), ("5", "6")


def play(table: Table[State]) -> None:
    match table.input:
        case MoveEntered() | TurnRequested() if table.state.over:
            raise GameOver
        case TurnRequested() | TurnOverruled():
            crows_turn(table)
        case MoveEntered(text):
            humans_turn(table, text)
        case ScoreRequested():
            baskets = table.state.baskets
            plain.score(table, {seat: baskets.get(seat, 0) for seat in (HUMAN, OPPONENT)})
        case _:
            plain.play(table)


def humans_turn(table: Table[State], text: str) -> None:
    """A tree, and how many if not one: `pear 2`."""
    name, _, number = text.partition(" ")
    tree, count = words.one_of(name, TREES), words.number(number or "1", 1, MOST_TO_PICK)
    if count > (left := table.state.trees[tree]):
        raise Impossible(
            "too_little_fruit",
            "The {tree} tree has {left} fruit left.",
            "{step} lists the trees.",
            step="check",
            tree=tree,
            left=left,
        )
    _pick(table, HUMAN, tree, count)


def crows_turn(table: Table[State]) -> None:
    appetite = APPETITES[_draw(table)]
    tree = _choose_tree(table)
    hanging = table.state.trees[tree]
    count = min(appetite, hanging)
    # With no answer yet, asking stops the turn here. It runs again from the top once there is one.
    if count == hanging and table.ask_choice("shoo", DIE, HUMAN, tree=tree) in SHOOING:
        table.record(CrowShooed(tree))
        count -= 1
    if count:
        _pick(table, OPPONENT, tree, count)


def _draw(table: Table[State]) -> int:
    state = table.state
    if len(state.discards) == len(APPETITES):
        table.record(DeckShuffled())
    # All chance comes from `table.pick`, so an undone turn draws the same card again.
    card = table.pick("crow", state.draws, [n for n in APPETITES if n not in state.discards])
    table.record(CardRevealed(card))
    return card


def _choose_tree(table: Table[State]) -> Tree:
    """Choosing by named tests is what gives `why` its reasons."""
    fruit = {str(tree): count for tree, count in table.state.trees.items()}
    bearing = [tree for tree in TREES if fruit[tree]]
    if ruled := table.ruling("tree"):
        return words.one_of(ruled, bearing)
    tests = choice.most("most_fruit", lambda tree: fruit[tree]), choice.first("leftmost")
    reason = table.explain(choice.choose("tree", bearing, *tests))
    return words.one_of(reason.kept[0], bearing)


def _pick(table: Table[State], seat: str, tree: Tree, count: int) -> None:
    table.record(FruitPicked(seat, tree, count))
    if not any(table.state.trees.values()):
        table.record(GameEnded(seat))


RULES = Rules(version=1, projection=PROJECTION, play=play, choices=("tree",))
