"""A review of Scythe says what the log supports, with chances that enumeration confirms."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from gameai.app.saved_game import SavedGame
from gameai.events import TurnRequested
from gameai.events.scythe import Player, UnitMoved
from gameai.games.scythe.app.review import Facts
from gameai.games.scythe.rules import cards, pace
from gameai.games.scythe.rules.rulebook import RULES
from tests.games.scythe.support import automa, entry, facing, human, pick_up, play, turn
from tests.support import FIXTURES, data, run

COMBAT_DECK = [value for value, copies in cards.COMBAT_DECK.items() for _ in range(copies)]


def log(name):
    return FIXTURES / "games" / f"{name}.jsonl"


def told(kind, *more):
    return [m["text"] for m in data("review", *more)["moments"] if m["kind"] == kind]


def by_enumeration(deck, power, held, total, attacking):
    """Every card of the Automa's, with every hand of the 42 combat cards."""
    chance = Fraction(0)
    for card in map(cards.card, deck):
        hands = list(combinations(COMBAT_DECK, min(card.combat_cards, held)))
        theirs = (card.spends(power) + sum(hand) for hand in hands)
        wins = sum(total > t or (total == t and attacking) for t in theirs)
        chance += Fraction(wins, len(hands) * len(deck))
    return chance


def test_an_attack_has_the_chance_of_the_cards_that_were_left():
    facing(power=9, combat_cards=3, discards=[1, 2, 3, 4, 5, 6])
    card = cards.card(9)
    entry("c E5", "9", "9", *[" ".join("2" * card.combat_cards)][: card.combat_cards])
    (combat,) = data("review")["combats"]
    theirs = card.spends(9) + 2 * card.combat_cards
    assert combat == {
        "turn": 1,
        "hex": "E5",
        "attacker": "polania",
        "defender": "rusviet",
        "totals": sorted([9, theirs], reverse=True),
        "winner": "polania" if theirs <= 9 else "rusviet",
        "chance": float(by_enumeration(range(7, 20), 9, 3, 9, attacking=True)),
    }
    assert f", {theirs} was " in told("combat")[0]


def test_a_defender_needs_one_more_and_artillery_counts():
    facing("nordic", {"mechs": ["B4"]}, power=9)
    run("next")
    attacks = next(n for n in cards.DECK if first_action(n) == "attack_combat_unit")
    play(f"answer {attacks}", "3 artillery", "1")
    (combat,) = data("review")["combats"]
    left = [number for number in cards.DECK if number != attacks]
    assert combat["chance"] == float(by_enumeration(left, 7, 0, 3, attacking=False))
    assert f", {cards.card(1).spends(7) + 1} was " in told("combat")[0]


def first_action(number):
    option = cards.card(number).schemes[0].moves[0]
    return None if option.faction else option.action


def test_a_combat_that_is_waiting_gives_nothing_that_odds_would_record():
    facing(power=9, combat_cards=3)
    play("move c E5", "9")
    before = SavedGame.find().path.read_bytes()
    assert data("review")["combats"] == []
    assert "%" not in run("review --all").out
    assert SavedGame.find().path.read_bytes() == before


def test_an_unfinished_game_is_reviewed_alike_whatever_cards_are_to_come():
    run("new scythe --me polania --automa togawa --seed 3")
    for _ in range(8):
        run("next")
    shown = run("review --all").out, data("review")
    run("next")
    run("undo")
    run("fork --seed 99")
    assert (run("review --all").out, data("review")) == shown


def test_a_raid_has_the_share_of_the_cards_that_would_have_made_it():
    match = SavedGame(log("scythe-own-deck-undos")).read().match
    (raid,) = Facts(match).raids
    step = next(step for step in match.history.head.path() if step.last_seq >= raid.seq)
    deck, hits = cards.unseen(match.state_after(step.base).position.players["saxony"]), 0
    for number in deck:
        table = RULES.table(match.state_after(step.base), TurnRequested(), 0, [str(number)])
        table.supply = lambda _, asked: "equal" if asked.id == "resources" else None
        hits += any(isinstance(e, UnitMoved) and e.to == "H4" for e in table.play().events)
    assert raid.chance == Fraction(hits, len(deck)) > 0


@pytest.mark.parametrize("level", ["automa", "autometta"])
@pytest.mark.parametrize("waits", [False, True])
def test_the_trackers_spread_is_that_of_every_order_of_a_small_deck(level, waits):
    """Two spaces before Scheme II, with a shuffle for an empty deck and one for the scheme."""
    pick_up(polania=human(), rusviet=automa())
    position = SavedGame.find().read().match.state.position
    idle = [n for n in cards.DECK if not cards.card(n).star][:1]
    skipping = [n for n in cards.DECK if cards.card(n).star and cards.card(n).schemes[0].skip][:1]
    plain = [n for n in cards.DECK if cards.card(n).star and not cards.card(n).schemes[0].skip][:2]
    deck = idle + skipping + plain
    first_star = cards.tracker(Player(level)).stars[0]
    removed = [n for n in cards.DECK if n not in deck]
    player = Player(level, tracker=first_star - 2, removed=removed, discards=plain[:1])
    kinds = (True, False, True, True, True, True)
    draws = [pace.ComingDraw(kind, waits and n < 4) for n, kind in enumerate(kinds)]

    def walk(space, scheme, left, draws):
        if not draws:
            return Counter({space: Fraction(1)})
        if scheme == 1 and space >= first_star and not draws[0].scheme_waits:
            scheme, left = 2, deck
        found = Counter()
        for card in map(cards.card, left := left or deck):
            is_skipped = level == "autometta" and card.schemes[scheme - 1].skip
            step = draws[0].for_a_turn and card.star and not is_skipped
            rest = [number for number in left if number != card.number]
            for end, chance in walk(space + step, scheme, rest, draws[1:]).items():
                found[end] += chance / len(left)
        return found

    assert pace.spread(position, player, draws) == walk(
        player.tracker, 1, cards.unseen(player), draws
    )


def test_a_tracker_is_slow_against_its_spread_and_is_not_judged_once_corrected():
    pick_up(polania=human(), rusviet=automa(tracker=0))
    for number in [n for n in cards.DECK if not cards.card(n).star][:2]:
        turn(number)
    idle = sum(not cards.card(n).star for n in cards.DECK)
    share = round(100 * idle * (idle - 1) / (19 * 18))
    assert f"space 0 in 2 turns (usually 1-2). Slow: {share}% of" in run("review").text
    run("fix tracker 3")
    assert "Tracker" not in run("review").text


@pytest.mark.parametrize("name", ["scythe-three-automas", "scythe-no-map", "scythe-amended"])
def test_each_turns_figures_are_those_of_score(name):
    turns = data("review --game", log(name))["turns"]
    assert [each["turn"] for each in turns] == list(range(len(turns)))
    for each in (turns[0], turns[11], turns[-1]):
        for sheet in data("score --game", log(name), "--turn", each["turn"])["score"]["sheets"]:
            counts = {item["name"]: item["count"] for item in sheet["items"]}
            is_known = each is turns[-1] or not sheet["human"]
            assert each["seats"][sheet["seat"]] == {
                "stars": counts["stars"],
                "territories": counts["territories"],
                "score": sheet["total"] if is_known else None,
            }


def test_the_gap_adds_up_with_traps_apart():
    text = run("review --game", log("scythe-against-togawa")).text
    total, items = re.search(r"Gap (\S+) for Polania: (.*?)\. Of", text).groups()
    assert "traps -6" in items
    assert int(total) == sum(map(int, re.findall(r"[-+]\d+", items))) == 29 - 89


def test_each_star_has_its_cause():
    run("new scythe --me polania --automa togawa --seed 1")
    run("move star objective, star")
    assert told("star") == [
        "Star: Polania places star 1 (objective).",
        "Star: Polania places star 2 (no reason given).",
    ]


def test_a_combat_between_humans_or_between_automas_has_no_chance():
    pick_up(polania=human(character="E4"), nordic=human(character="E5"), rusviet=automa())
    entry("polania c E5", "nordic")
    assert [(c["totals"], c["chance"]) for c in data("review")["combats"]] == [(None, None)]
    combats = data("review --game", log("scythe-three-automas"))["combats"]
    assert {c["chance"] is None for c in combats} == {True, False}
    for combat in combats:
        assert (combat["chance"] is None) != ("saxony" in (combat["attacker"], combat["defender"]))


def test_a_turn_that_costs_three_territories_is_a_moment():
    pick_up(polania=human(character="E2", workers=["D1", "E1", "F2"]), rusviet=automa())
    entry("w D1 E2, w E1 E2, w F2 E2")
    assert told("swing") == ["Swing: Territories go from 4:0 to 1:0."]
