"""What holds throughout whole random games."""

import random
from copy import deepcopy
from functools import partial

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gameai.app.undoing import Redo, Undo, UndoAnswer
from gameai.events import CorrectionEntered, MoveEntered, chain, log
from gameai.events import scythe as ev
from gameai.events.refusal import Refusal
from gameai.games.scythe.game import Scythe
from gameai.games.scythe.rules import cards, position, position_file
from gameai.games.scythe.rules.layouts import checks, editing
from gameai.games.scythe.rules.position_data import to_data
from gameai.games.scythe.rules.readings import READINGS
from gameai.games.scythe.rules.rulebook import RULES
from gameai.games.scythe.set_up import boards
from gameai.games.scythe.set_up.opening import opening
from gameai.rules.audit import audit
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match
from gameai.rules.questions import Choice
from gameai.rules.rulings import overruling
from tests.games.scythe.support import MADE_UP_BOARD, chosen, renamed, started

LONGEST = 3000  # commands; seven seats with no map take about a third of that


@st.composite
def layouts(draw):
    """The made-up board with its terrain dealt again, more holes, and perhaps other ids."""
    rng = random.Random(draw(st.integers(0, 10**6)))
    layout = boards.load(MADE_UP_BOARD)
    starts = {hex for base in layout.bases for hex in base.start}
    for hex in rng.sample(layout.territories, 12):
        if hex.id not in starts and hex.terrain != "factory":
            kind = rng.choice([None, *ev.TERRAINS[:-1]])
            marks = {"tunnel": rng.random() < 0.2, "encounter": rng.random() < 0.3}
            layout = editing.paint(layout, (hex.q, hex.r), kind, **marks)
    assume(not checks.first_fault(layout))
    return renamed(layout, rng) if draw(st.booleans()) else layout


@st.composite
def games(draw):
    factions = draw(st.permutations(ev.ALL_FACTIONS))[: draw(st.sampled_from([2, 2, 2, 3, 4, 7]))]
    humans = draw(st.integers(1, min(2, len(factions) - 1)))
    where = draw(st.sampled_from(["standard", "own board", "own board", "no map"]))
    if where == "own board":
        boards.keep("drawn", draw(layouts()))
    choices = chosen(
        humans=" ".join(factions[:humans]),
        automas=" ".join(f"{f}:{draw(st.sampled_from(ev.LEVELS))}" for f in factions[humans:]),
        no_map=where == "no map",
        board="drawn" if where == "own board" else None,
        cooperative=draw(st.booleans()),
        skips=draw(st.booleans()),
        triumph=draw(st.sampled_from([None, "war", "peace", "random"])),
        mods=draw(st.sampled_from([None, *ev.MODS])),
        tile=draw(st.sampled_from([None, "random-all"])),
    )
    readings = {id: both[1] for id, both in READINGS.items() if draw(st.booleans())}
    seed = draw(st.integers(0, 10**6))
    return started(opening(choices, readings, seed), seed, own_deck=draw(st.booleans()))


def inputs(match):
    seeded = SeededChoices(match.history.seed)
    for _ in range(LONGEST):
        if match.state.result:
            return
        yield Scythe().stand_in(match.state, match.history.head.events, seeded)
    raise AssertionError("the game does not end")


def count_pieces(counts, event):
    """Keep our own count of the pieces off each mat, from the events alone."""
    if isinstance(event, ev.UnitsPlaced):
        counts[event.seat, event.unit] += event.count
    elif isinstance(event, ev.UnitsRetreated) and event.to == ev.MAT:
        for unit in event.units:
            counts[event.seat, unit] -= 1


def pieces(state):
    players = state.position.players
    return {(f, unit): len(players[f].places(unit)) for f in players for unit in cards.PIECES}


@given(games())
def test_every_game_ends_with_its_pieces_conserved_and_never_stacked(match):
    counts = pieces(match.state)
    for next_input in inputs(match):
        for event in match.play(next_input, "").consequences:
            count_pieces(counts, event)
        now = match.state.position
        assert pieces(match.state) == counts
        assert all(0 <= count <= cards.PIECES[unit] for (_, unit), count in counts.items())
        for automa in (now.players[faction] for faction in now.automas):
            for places in (automa.workers, automa.combat_units):
                hexes = [place for place in places if place in now.hexes]
                assert len(hexes) == len(set(hexes))
        if "fenris" in now.players:
            assert len(now.influence) + sum(p.influence for p in now.players.values()) == 16
        if match.question:
            assert RULES.fits(match.state, match.question) != Choice(())
        else:
            data = to_data(now)
            assert to_data(position_file.from_data(data)) == data
    assert max(player.stars for player in match.state.position.players.values()) == 6


@settings(max_examples=10)
@given(games(), st.randoms(use_true_random=True))
def test_undo_restores_the_state_and_the_log_folds_to_the_live_one(match, rng):
    match.keep_states()
    for next_input in inputs(match):
        before = deepcopy(match.state)
        played = match.play(next_input, "")
        if rng.random() < 0.15:
            after = deepcopy(match.state)
            history = match.history
            match.play(
                UndoAnswer().as_input(match) if history.head.answers else Undo().as_input(match), ""
            )
            assert match.state == before
            if rng.random() < 0.5:
                match.play(Redo().as_input(match), "")
            else:
                assert match.play(next_input, "").consequences == played.consequences
            assert match.state == after
    stored = chain.read(chain.encode(log.to_records(match.history.commands)))
    assert Match(RULES, log.decode(stored, ev.EVENTS)).state == match.state
    assert audit(RULES, stored).passed


WORDS = """c m w mech worker ne e se sw nw base mat E4 E5 D1 E2 F4 G6 b4 fa tu vi tunnel + +1 2 0 9
    d p b t s rearm mine mill end pass none yes no trap togawa albion power stars tracker discards
    workers structures flags encounter level armed attack raid factory equal ² ٣ - = a ,
    influence enlist power-2"""
lines = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=6).map(" ".join)


@settings(max_examples=15)
@given(games(), st.integers(0, 90), st.lists(lines, min_size=25, max_size=25))
def test_any_typed_line_is_refused_or_leaves_a_valid_game(match, played, typed):
    for _, next_input in zip(range(played), inputs(match), strict=False):
        match.play(next_input, "")
    match.keep_states()
    for text in typed:
        for make in (
            MoveEntered,
            CorrectionEntered,
            match.answer,
            partial(overruling, match),
        ):
            try:
                match.play(make(text), "")
            except Refusal:
                continue
            assert match.question or not list(position.faults(match.state.position))
