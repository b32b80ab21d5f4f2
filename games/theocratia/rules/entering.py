"""A line that is typed with no question open: which kind it is, and whether it is due."""

from gameai.events.refusal import Impossible, Unreadable
from gameai.events.theocratia import AI, Die
from gameai.games.theocratia.rules import dice, human, notation, rounds, seats
from gameai.games.theocratia.rules.box_facts import Table
from gameai.projections.theocratia import State
from gameai.rules.table import GameOver


def enter(table: Table, text: str) -> None:
    """A development, a roll, a turn, or changes alone."""
    state = table.state
    seat = seats.to_move(state)
    die, rest = notation.split_die(text)
    if not die and not rest:
        raise Unreadable(
            "theocratia.empty_line",
            "That line is empty.",
            "Type the die that you took, such as {example}.",
            example="t3",
        )
    if not die and (development := _read_development(state, rest)):
        rounds.next_round(table, *development)
    elif not die and not (seat == AI and rest[:1].isdigit()):  # which is a card, typed too soon
        human.enter_changes(table, rest)
    elif state.over:  # but what the AI's last turn earned by the base rules can still be entered
        raise GameOver
    elif seat == AI:
        raise Impossible(
            "theocratia.ai_is_due",
            "It is the AI's turn, not a human's.",
            "{step} plays it.",
            step="next",
        )
    elif seat:
        human.take_turns(table, text)
    elif notation.split_die(rest)[0]:
        rounds.next_round(table, dice.read_roll(text, seats.turns_in_round(state)))
    else:
        raise Impossible(
            "theocratia.not_rolled",
            "The next round's dice are not entered yet.",
            "{step} asks for them.",
            step="next",
        )


def _read_development(state: State, text: str) -> tuple[tuple[Die, ...], str] | None:
    """The next roll, which may be left out, and the civilization with the blank card."""
    # With ladders there is no map, so a bare "none" can't be about changes to one.
    blank, rest = (text, "") if text == "none" and state.by_ladder else notation.split_blank(text)
    if blank and seats.development_is_due(state):
        if not rest:
            return (), blank
        if state.position.round < seats.rounds(state):
            return dice.read_roll(rest, seats.turns_in_round(state)), blank
    if text.partition(" ")[0] == notation.BLANK:
        raise Impossible(
            "theocratia.no_development",
            "That fits no development now. One follows each round's last turn.",
            "Then type the civilization with the blank card, as in {example}.",
            example="blank pink",
        )
    return None
