"""The map and the cards, against totals that were counted from the printed ones."""

from collections import Counter

import pytest

from gameai.events.scythe import FACTIONS, HEXES
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import standard

board = standard()


def test_map_totals():
    assert tuple(board.terrain) == HEXES
    assert tuple(board.bases) == FACTIONS
    assert Counter(board.terrain.values()) == {
        "factory": 1, "farm": 7, "forest": 7, "lake": 7, "mountain": 8, "tundra": 8, "village": 9
    }  # fmt: skip
    assert " ".join(board.tunnels) == "C4 D2 D5 F3 F6 G4"
    assert " ".join(board.encounters) == "B3 C2 C5 C7 E2 E6 F1 G2 G3 G6 H4"
    assert len(board.rivers) == 32
    assert sum(len(board.grid.neighbours(name)) for name in board.grid.places) == 2 * 132


@pytest.mark.parametrize(
    ("faction", "region"),
    [
        ("nordic", "B4 B5 C5"),
        ("rusviet", "D6 E6 E7"),
        ("crimea", "H3 H4 I1"),
        ("saxony", "G1 G2 H1"),
        ("polania", "D1 E1 E2"),
        ("albion", "B1 B2 B3 C2"),
        ("togawa", "G5 G6 G7 H5 H6"),
    ],
)
def test_s24_v4_home_regions(faction, region):
    assert sorted(board.home_region(faction)) == region.split()


@pytest.mark.parametrize(
    ("index", "gains", "moves", "min_power"),
    [(0, [15, 9, 2, 8, 4], 41, 15), (1, [24, 14, 4, 6, 7], 39, 31)],
)
def test_scheme_totals(index, gains, moves, min_power):
    schemes = [cards.card(number).schemes[index] for number in cards.DECK]
    plain = [gain for scheme in schemes for gain in scheme.gains if not gain.faction]
    kinds = ("power", "coin", "combat_card", "worker", "mech")
    assert [sum(gain.count for gain in plain if gain.what == kind) for kind in kinds] == gains
    options = [option for scheme in schemes for option in scheme.moves]
    assert (len(options), sum(option.min_power for option in options)) == (moves, min_power)
    assert [number for number in cards.DECK if schemes[number - 1].skip] == [4, 7, 8, 17]


def test_deck_totals():
    deck = [cards.card(number) for number in cards.DECK]
    assert [card.number for card in deck] == list(range(1, 20))
    assert [sum(card.power[bracket] for card in deck) for bracket in range(3)] == [73, 98, 115]
    assert sum(card.combat_cards for card in deck) == 22
    assert sum(card.spoils for card in deck) == 25
    assert [card.number for card in deck if not card.star] == [4, 15, 17]
