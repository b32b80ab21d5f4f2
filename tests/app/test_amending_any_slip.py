"""Whole games with one line changed at a random place, against the same game entered that way."""

import random

import msgspec
import pytest

from gameai.app import amending
from gameai.app.game import game_named
from gameai.app.past_turns import past_turns
from gameai.app.undoing import Redo, Undo
from gameai.events import Answered, GameStarted, MoveEntered, Replayed, chain, log
from gameai.events.refusal import Refusal
from gameai.events.scythe import UnitMoved
from gameai.events.theocratia import HexChanged
from gameai.rules.audit import audit
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match
from tests import logs
from tests.support import data

AT = "2026-01-01T00:00:00Z"
SET_UPS = [
    "scythe --me polania --automa togawa",
    "scythe --me togawa --automa albion --own-deck",
    "scythe --me saxony --me nordic --automa crimea --automa togawa",
    "scythe --me albion --automa rusviet --no-map",
    "theocratia --style zevron --deck practice",
    "theocratia --style nox --level hard --deck practice --map practice",
    "theocratia --style ori --humans 2 --deck practice --map practice --own-deck",
]
SLIPS = 14


def started(set_up, seed):
    first = data(f"new {set_up} --seed {seed}")["events"][0]
    return msgspec.convert(first, GameStarted)


def by_direction(match, given):
    """Moves as players type them, so that a later line can come to mean something else."""
    try:
        meant = match.decide(given).events
    except Refusal:
        return given
    for unit in ("c", "m", "w"):
        for way in ("ne", "e", "se", "sw", "nw"):
            short = MoveEntered(f"{unit} {way}")
            try:
                if match.decide(short).events[:2] == meant[:2]:
                    return short
            except Refusal:
                continue
    return given


def whole_game(set_up, seed):
    first = started(set_up, seed)
    game, choices = game_named(first.game), SeededChoices(seed)
    match = Match.start(game.rules, first, AT)
    while not match.state.result:
        given = game.stand_in(match.state, match.history.head.events, choices)
        if isinstance(given, MoveEntered) and first.game == "scythe" and choices.one_in(3):
            given = by_direction(match, given)
        match.play(match.answer(given.text) if isinstance(given, Answered) else given, AT)
    return game, match


def a_slip(game, match, chance):
    """An amendment to something else that the stand-in might have typed there."""
    line = chance.choice([line for turn in past_turns(match.history.head) for line in turn.lines])
    state = match.state_at(line.step, line.seq)
    step = [line.question] if line.question else []
    other = game.stand_in(state, step, SeededChoices(chance.randrange(10**6)))
    text = other.text if line.question or chance.random() < 0.7 else "pass"
    return line, msgspec.structs.replace(line.amend, lines=(text,))


def entered_that_way(match, line, text):
    """The same inputs from the start, with that one line different. None if they don't all fit."""
    first, *rest = match.history.commands
    fresh = Match(match.rules, [first])
    try:
        for command in rest:
            given = command.input
            if command.seq == line.seq + bool(line.question):
                if text == "pass":
                    continue
                given = msgspec.structs.replace(given, text=text)
            fresh.play(given, AT)
    except Refusal:
        return None
    return fresh


def reread_turns(before, after):
    """The turns with a replayed entry that moves or changes something else, by the events alone."""
    old = {step.first_seq: step for step in before.history.head.path()}
    events = dict(enumerate(after.history.commands[-1].events, after.history.commands[-1].seq))
    turns = set()
    for step in after.history.head.path():
        marker = events.get(step.first_seq - 1)
        replayed = isinstance(marker, Replayed) and marker.step
        if replayed and isinstance(step.input, MoveEntered) and not step.question:
            turns |= {step.turn} if meaning(step) != meaning(old[marker.step]) else set()
    return turns


def meaning(step):
    moves = [event for event in step.events if isinstance(event, UnitMoved)]
    changes = [event for event in step.events if isinstance(event, HexChanged)]
    return moves, [(each.hex, each.was.piece, each.now.piece) for each in changes]


def left_open(report):
    return next(iter(report.misfits), report.stop)


def audited(match):
    return audit(match.rules, chain.read(chain.encode(log.to_records(match.history.commands))))


@pytest.mark.parametrize("set_up", SET_UPS)
def test_an_amended_game_equals_the_one_entered_rightly_or_says_why_not(set_up):
    game, match = whole_game(set_up, seed=3)
    chance, equalled = random.Random(set_up), 0
    for _ in range(SLIPS):
        line, request = a_slip(game, match, chance)
        amended = match.copy()
        report = request.play_on(amended).amendment
        if not report.set_aside and (fresh := entered_that_way(match, line, request.lines[0])):
            assert amended.state == fresh.state, request
            equalled += 1
        if not report.set_aside and not report.stop:
            assert amended.history.head.turns == match.history.head.turns, request

        assert reread_turns(match, amended) <= set(report.as_data()["reread"]), request

        amended.play(Undo().as_input(amended), AT)
        assert amended.state == match.state
        amended.play(Redo().as_input(amended), AT)
    assert audited(amended).passed
    assert equalled, "no slip was harmless, so the comparison was never made"


@pytest.mark.parametrize("set_up", SET_UPS)
def test_amendments_upon_amendments_can_be_seen_through_and_audit(set_up, tmp_path):
    game, match = whole_game(set_up, seed=5)
    chance, choices = random.Random(set_up), SeededChoices(1)
    for keep in (True, False, True):
        request = msgspec.structs.replace(a_slip(game, match, chance)[1], keep=keep)
        while offer := left_open(request.play_on(match.copy()).amendment):
            if isinstance(offer, amending.Stop):
                text = game.stand_in(offer.state, [offer.question], choices).text
            else:
                text = chance.choice(["then", "now"]) if offer.meanings else ""
            request = amending.settled(request, offer, text)
        request.play_on(match)
    report = audited(match)
    assert report.passed, report
    amendments = {finding.line for finding in report.findings if finding.kind == "amended"}
    assert len(amendments) == 3

    records = log.to_records(match.history.commands)
    inside = records[match.history.commands[-1].seq :]
    edited = next(record for record in reversed(inside) if record["type"] == "answered")
    edited["seat"] = "nobody"
    logs.write(tmp_path / "edited.jsonl", records)
    assert not audit(match.rules, chain.read((tmp_path / "edited.jsonl").read_bytes())).passed
