"""What a human's line means on this board. All of it is checked before any of it happens."""

from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.scythe import FACTIONS, Faction, Position
from gameai.games.scythe.rules import VERSION, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human import grammar, placings, walks
from gameai.games.scythe.rules.human.orders import Placing, Walk
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import BREAK, tokenize
from gameai.projections.scythe import State
from gameai.rules import words

EMPTY_LINE = Problem("scythe.empty_line", "That line has no move in it.", "Type it like {example}.")


def whose(state: State, text: str) -> tuple[Faction, str]:
    """Whose line it is, and the rest. It may start with a faction, or with a hex that tells."""
    position = state.position
    first = next(iter(words.split(text.replace(":", " "))), "")
    if named := faction_named(position, first):
        if named not in position.humans:
            raise Impossible(
                "scythe.not_a_human",
                "No human plays {faction}.",
                "To change the move that an Automa has just made, use {step}.",
                step="overrule",
                faction=named,
            )
        return named, text.lstrip(",;: ")[len(first) :].lstrip(":")
    hex = board_of(position).find_hex(first) if first != "factory" else None
    there = [human for human in position.humans if hex in position.players[human].units]
    return (there[0] if there else seats.human_to_move(position, state.last)), text


def faction_named(position: Position, word: str) -> Faction | None:
    """Three letters are enough. A secret faction is known only where it plays."""
    factions = (*position.players, *FACTIONS) if len(word) >= 3 else ()
    return next((faction for faction in factions if faction.startswith(word)), None)


def read(position: Position, faction: Faction, text: str, version: int = VERSION) -> TurnSoFar:
    if set(tokenize(text, board_of(position))) <= {BREAK}:
        raise Unreadable(*EMPTY_LINE, example="mech ne")
    so_far = read_so_far(position, faction, text, version)
    for walk in so_far.walks:
        walks.check_arrival(so_far, walk)
        if version >= 3:
            walks.check_departure(so_far, walk)
    return so_far


def read_so_far(
    position: Position, faction: Faction, text: str, version: int = VERSION
) -> TurnSoFar:
    """A line that may yet go on."""
    so_far = TurnSoFar(position, faction, version)
    for clause in grammar.clauses(tokenize(text, so_far.board), so_far):
        if isinstance(clause, grammar.MoveClause):
            walks.play(so_far, clause)
        elif order := placings.play(so_far, clause):
            so_far.orders.append(order)
    _check_token_comes_last(so_far)
    return so_far


def _check_token_comes_last(so_far: TurnSoFar) -> None:
    is_placed = False
    for order in so_far.orders:
        is_placed |= isinstance(order, Placing) and order.what == "token"
        if is_placed and isinstance(order, Walk) and order.unit == "character":
            raise Impossible(
                "scythe.token_too_early",
                "A token goes where the character ends.",
                "Type it after the move.",
            )
