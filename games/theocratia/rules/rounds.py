"""The course of a game: set-up, rounds, development and the end (T6, T8 to T11, T14, T41)."""

from functools import partial

from gameai.events import theocratia as ev
from gameai.events.common import Asked, GameEnded
from gameai.events.refusal import Impossible, Unreadable
from gameai.events.theocratia import AI, CIVILIZATIONS, Die
from gameai.games.theocratia.rules import (
    ai,
    box_facts,
    card_row,
    dice,
    human,
    land,
    notation,
    seats,
    worship,
)
from gameai.games.theocratia.rules.box_facts import Table
from gameai.projections.theocratia import State
from gameai.rules.choice import choose
from gameai.rules.table import GameOver


def set_up(table: Table) -> None:
    state = table.state
    table.record(ev.HouseDieDrawn(state.options.house or table.pick("bag", 0, CIVILIZATIONS)))
    # A set-up asks nothing, so on a map the house waits until the AI's colour is known.
    if state.colour or not state.hexes:
        _place_first_house(table)


def _place_first_house(table: Table) -> None:
    state = table.state
    if not (civilization := state.house_due):
        return
    name = None
    if state.hexes:
        box_facts.colour(table)
        search = land.Search(state, civilization, "right")
        own = [name for name in state.hexes if search.is_own(name) and search.is_free(name)]
        name = table.explain(choose("first house", own, *search.nearest, **search.about)).chosen
    table.record(ev.FirstHousePlaced(civilization, name))


def play_on(table: Table) -> None:
    """Whatever is due first, then one turn of the AI's. Its last turn runs on to the end."""
    state, played = table.state, False
    while not state.over and (not played or seats.ai_is_done(state)):
        seat = seats.to_move(state)
        if seat == AI:
            table.opponent_acts()
            ai.take_turn(table)
            played = True
        elif seat:
            human.ask_turn(table, seat)
        else:
            _next_round(table)


def enter(table: Table, text: str) -> None:
    """A line typed with no question open: a development, a roll, a turn, or changes alone."""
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
        _next_round(table, *development)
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
        _next_round(table, dice.read_roll(text, seats.turns_in_round(state)))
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


def _next_round(table: Table, roll: tuple[Die, ...] = (), blank: str = "") -> None:
    """Close the round, if one was played, and begin the next or end the game."""
    state, position = table.state, table.state.position
    if position.round:
        _develop(table, blank or table.ask_choice("blank", (*CIVILIZATIONS, "none")))
        if position.round >= seats.rounds(state):
            table.record(GameEnded())
            return
        # A lone human who holds the token keeps it whether or not they claimed the card.
        if not state.solo or position.first_player == AI:
            ai.end_card_holder(table, state.humans, "round")
        if position.slots:
            table.record(ev.DeckShuffled("round", tuple(sorted(position.slots.values()))))
    table.record(ev.RoundBegan(position.round + 1, position.end_card or position.first_player))
    if not position.dice:  # else a correction has just given them
        needed = seats.turns_in_round(state)
        read = partial(dice.read_roll, needed=needed)
        roll = roll or table.ask(Asked("dice", dice.example_roll(needed)), read)
        table.record(ev.DiceRolled(roll))
    if state.hexes:
        _place_first_house(table)
        box_facts.players(table)
        human.enter_changes(table, table.ask(Asked("expansion", "none"), str))
    if state.asks_little:  # now, so that no question comes between a ladder and its priest
        box_facts.number(table, "track")
    card_row.Dealer(table).fill("left", "right")


def _develop(table: Table, blank: str) -> None:
    paying = [name for name in CIVILIZATIONS if name != blank]
    table.record(ev.DevelopmentHeld(table.state.position.round, None if blank == "none" else blank))
    for civilization in paying:
        worship.gain(table, civilization, 1, "development")
