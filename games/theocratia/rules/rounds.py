"""The course of a game: set-up, rounds, development and the end (T6, T8 to T11, T14, T41)."""

from functools import partial

from gameai.events import Asked, GameEnded
from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, CIVILIZATIONS, Die
from gameai.games.theocratia.rules import ai, box_facts, cards, dice, human, land, seats, worship
from gameai.games.theocratia.rules.box_facts import Table
from gameai.rules.choice import choose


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


def next_round(table: Table, roll: tuple[Die, ...] = (), blank: str = "") -> None:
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
    cards.Dealer(table).fill("left", "right")


def _develop(table: Table, blank: str) -> None:
    paying = [name for name in CIVILIZATIONS if name != blank]
    table.record(ev.DevelopmentHeld(table.state.position.round, None if blank == "none" else blank))
    for civilization in paying:
        worship.gain(table, civilization, 1, "development")
