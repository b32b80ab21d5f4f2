"""Whole games over random decks, rolls and answers."""

import re
from contextlib import suppress
from copy import deepcopy
from functools import partial

from click import unstyle
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.app.undoing import Redo, Undo, UndoAnswer
from gameai.cli.terminal.screen import Size
from gameai.events import Answered, CorrectionEntered, MoveEntered, TurnRequested, chain, log
from gameai.events import theocratia as ev
from gameai.events.refusal import Refusal
from gameai.games.theocratia.rules import cards, corrections, map_file, notation, seats, stand_in
from gameai.games.theocratia.rules.rulebook import CHOICES, RULES
from gameai.games.theocratia.terminal import drawing
from gameai.games.theocratia.wording.narrator import TheocratiaNarrator
from gameai.games.theocratia.wording.reasons import EXPLAINER
from gameai.rules.audit import audit
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match
from gameai.rules.rulings import overruling
from tests.games.theocratia.support import started

NARRATOR = TheocratiaNarrator()
PRACTICE = map_file.load(map_file.PRACTICE)


@st.composite
def games(draw):
    # Few kinds of action make for long chains of unplayable cards, and so for empty decks.
    actions = draw(st.lists(st.sampled_from(ev.ACTIONS), min_size=1, max_size=7))
    deck = tuple(range(1, draw(st.integers(14, 26)) + 1))
    seeded = SeededChoices(seed := draw(st.integers(0, 10**6)))
    sides, values = ("left", "right"), range(1, 7)
    faces = [
        ev.Card(
            n, seeded.pick(sides), seeded.pick(values), seeded.pick(actions), seeded.pick(range(5))
        )
        for n in deck
    ]
    return started(
        seed,
        level=draw(st.sampled_from(ev.LEVELS)),
        humans=draw(st.integers(1, 3)),
        questions=draw(st.sampled_from(ev.QUESTIONS)),
        own_deck=draw(st.booleans()),
        cards=tuple(faces),
        deck=deck,
        facts={"deck_size": len(deck), "track": draw(st.integers(1, 20)), "tokens": 2},
        readings={id: draw(st.sampled_from(ways)) for id, ways in ev.READINGS.items()},
        map=draw(st.sampled_from([None, PRACTICE])),
    )


def inputs(match):
    seeded = SeededChoices(match.history.seed)
    for _ in range(2_000):
        if match.state.result:
            return
        entry = stand_in.next_input(match.state, match.history.head.events, seeded)
        if match.question and match.question.choices and seeded.one_in(2):
            entry = Answered(seeded.pick(match.question.choices))
        yield match.answer(entry.text) if isinstance(entry, Answered) else entry
    raise AssertionError("the game does not end")


def put_into_words(match):
    state, head = match.state, match.history.head
    for event in head.events:
        told = [line.text for line in NARRATOR.tell(state, event, "order")]
        reported = [line.text for line in NARRATOR.tell(state, event, "report")]
        assert not re.search(r"(?<!\w)\?|\{", " ".join(told + reported))
        assert not re.search(r"(?i)\byour?\b|`", " ".join(reported))
    if head.question:
        assert NARRATOR.question(state, head.question).asks.count("?") == 1
    board = drawing.draw(state, head.events, Size(80, 24))
    assert len(board) <= 24
    assert all(len(unstyle(line)) <= 80 for line in board)


@given(games())
def test_t13_t14_t17_every_game_ends_and_no_card_is_lost_or_played_twice(game):
    match = Match.start(RULES, game, "")
    for entry in inputs(match):
        match.play(entry, "")
        state = match.state
        assert sorted([*state.position.out, *cards.drawable(state)]) == sorted(state.deck)
        assert sum(state.position.pyramids.values()) <= state.pyramid_limit
        assert max(state.position.priests.values()) <= state.facts["track"]
    events = [event for step in match.history.head.path() for event in step.events]
    played = [event.card for event in events if isinstance(event, ev.CardPlayed)]
    assert len(played) == len(set(played))
    turns = [event.seat for event in events if isinstance(event, ev.DieTaken | ev.TurnPassed)]
    assert all(turns.count(s) == seats.rounds(state) * seats.turns_each(state) for s in state.seats)
    assert audit(RULES, chain.read(chain.encode(log.to_records(match.history.commands)))).passed


@given(games(), st.integers(0, 6))
def test_undo_restores_the_state_and_redo_brings_it_back(game, offset):
    match = Match.start(RULES, game, "")
    for count, entry in enumerate(inputs(match)):
        if count % 7 != offset:
            match.play(entry, "")
            continue
        before, history = deepcopy(match.state), match.history
        match.play(entry, "")
        after, events = deepcopy(match.state), history.head.events
        put_into_words(match)
        for reason in match.rerun(history.head).reasons:
            assert EXPLAINER.subject(match.state, reason, "order").text
            assert all(EXPLAINER.test(reason, test) for test in reason.tests)
        match.play(
            UndoAnswer().as_input(match) if isinstance(entry, Answered) else Undo().as_input(match),
            "",
        )
        assert match.state == before
        list(NARRATOR.rearrange(after, before, events))
        match.play(Redo().as_input(match), "")
        assert match.state == after


WORDS = [*corrections.EXAMPLES, *notation.WORDS, *CHOICES, "none", "ai", "left", "blue", "first"]
WORDS += ["0", "1", "2", "6", "99", "m1", "t2", "c4", "b2", "hc3", "+", "x", "-", "power", "\u00b2"]


@given(games(), st.lists(st.lists(st.sampled_from(WORDS), max_size=4), min_size=20, max_size=40))
def test_any_line_is_taken_or_refused_and_the_game_still_ends(game, lines):
    match = Match.start(RULES, game, "")
    for entry in inputs(match):
        match.play(entry, "")
        if not lines:
            continue
        text = " ".join(lines.pop())
        for make in (partial(overruling, match), match.answer, MoveEntered, CorrectionEntered):
            with suppress(Refusal):
                match.play(make(text), "")
                put_into_words(match)


def corrections_that_fit(state, seeded):
    position, pick = state.position, seeded.pick
    cards, name = sorted(state.deck), pick(ev.CIVILIZATIONS)
    yield f"dice {' '.join(pick(ev.DICE) for _ in range(pick(range(9)))) or 'none'}"
    yield f"dice {' '.join(position.dice[::-1]) or 'm1'}"
    yield f"row {pick(cards)} {pick([*cards, '-'])}"
    yield f"{pick(['gone', 'aside'])} {pick(position.out or cards)}"
    yield f"card {pick(position.out or cards)} {pick('lr')}{pick('123456')}{pick(ev.ACTIONS)}1"
    yield f"{pick(['priest', 'pyramids', 'pyramid_tokens'])} {name} 1"
    yield pick(["turns 1", "turns 4", "first_player ai", "end_card ai", "round 2", "tokens 9"])
    if state.hexes:
        ground, piece = pick(["red", "blue", "desert"]), pick(["x", "mh", "monster"])
        yield f"hex {ground} {piece} {pick([*state.hexes])}"


@settings(max_examples=8)
@given(games())
def test_a_correction_at_any_question_leaves_a_game_that_ends_and_audits(game):
    match, seeded, corrected = Match.start(RULES, game, ""), SeededChoices(game.seed + 1), 0
    refused = set()
    for entry in inputs(match):
        match.play(entry, "")
        if match.question and corrected < 20 and seeded.one_in(2):
            text = seeded.pick([*corrections_that_fit(match.state, seeded)])
            try:
                match.play(CorrectionEntered(text), "")
            except Refusal as refusal:
                refused.add(refusal.code)
            else:
                corrected += 1
                put_into_words(match)
    assert "correction_upsets_turn" not in refused
    assert audit(RULES, chain.read(chain.encode(log.to_records(match.history.commands)))).passed


def test_t4_a_deck_is_learnt_as_it_goes_and_its_size_is_asked_only_once_it_could_matter():
    match = Match.start(RULES, started(source="remembered", own_deck=True), "")
    seen_when_asked = []
    while not match.state.over:
        if match.question and match.question.id == "deck_size":
            seen_when_asked.append(len(match.state.deck))
        match.play(match.answer(match.question.example) if match.question else TurnRequested(), "")
    assert seen_when_asked == [14]
