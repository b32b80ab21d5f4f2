"""The audit's rule, over random sessions.

Whenever the state differs from that of plain play with the same entries and seed, or an unseen card
had any effect on a screen, there is a finding.
"""

import random
from contextlib import contextmanager, suppress
from unittest import mock

import pytest
from msgspec.structs import replace

from gameai.app import amending, auditing, playing, requests
from gameai.app.past_turns import past_turns
from gameai.app.playing import Next
from gameai.app.saved_game import SavedGame
from gameai.app.undoing import Redo, Undo, UndoAction, UndoAnswer, UndoTo
from gameai.events import (
    Answered,
    CorrectionEntered,
    MoveEntered,
    TurnKept,
    TurnRequested,
    Undone,
    store,
    type_name,
)
from gameai.events.refusal import Refusal
from gameai.rules import chance
from gameai.rules.chance import SeededChoices
from gameai.rules.findings import findings
from gameai.rules.match import Match
from gameai.wording import amending as words
from gameai.wording import story
from gameai.wording.narrator import narrator_of
from tests.support import attempt, run

SET_UPS = [
    "scythe --me polania --automa togawa",
    "scythe --me saxony --me nordic --automa crimea --automa togawa",
    "theocratia --style zevron --deck practice",
    "theocratia --style nox --deck practice --questions few",
]
FIXES = {
    "scythe": [
        "togawa power 9",
        "character F6",
        "character G4",
        "to_move togawa",
        "togawa discards 1 2 3",
    ],
    "theocratia": ["priest violet 3", "dice m1 m2 m3 m4 m5 m6"],
}
RULINGS = {
    "scythe": ["none", "worker G5", "character E4"],
    "theocratia": ["card left", "card right", "die 1", "cannot"],
}


class Session:
    def __init__(self, set_up, seed):
        run(f"new {set_up} --seed {seed}")
        self.saved, self.random = SavedGame.find().read(), random.Random(f"{set_up} {seed}")

    @property
    def match(self):
        return self.saved.read().match

    def likely(self, state, events=()):
        choices = SeededChoices(self.random.randrange(10**6))
        return self.saved.game.stand_in(state, events, choices)

    def plain_request(self):
        match self.likely(self.match.state, self.match.history.head.events):
            case Answered(text):
                return requests.Answer(text)
            case MoveEntered(text):
                return requests.Move(text)
        return Next()

    def play(self, request):
        with suppress(Refusal):
            playing.play(self.saved, request)

    def play_plainly(self, steps):
        for _ in range(steps):
            self.play(self.plain_request())

    def fix(self):
        return self.random.choice(FIXES[self.saved.name])

    def ruling(self):
        return self.random.choice(RULINGS[self.saved.name])

    def line_for(self, state, question=None):
        if not question and self.random.random() < 0.4:
            return f"fix {self.fix()}"
        return getattr(self.likely(state, [question] if question else ()), "text", "pass")

    def amendment(self):
        turn = self.random.choice(past_turns(self.match.history.head)[-4:])
        lines = [line.amend for line in turn.lines]
        request = self.random.choice([requests.Amend(turn.number, "add", ()), *lines])
        wanted = amending.Dialogue(self.saved, amending.Progress(request)).stage
        return replace(request, lines=(self.line_for(wanted.state, wanted.question),))

    def amend(self):
        """Through the dialogue, with any reply that it takes."""
        with suppress(Refusal):
            now = amending.Dialogue(self.saved, amending.Progress(self.amendment()))
            while isinstance(now, amending.Dialogue):
                match now.stage:
                    case amending.Decision(ways):
                        now = now.agree(self.random.choice(ways))
                    case amending.Unclear():
                        now = now.reply(self.random.choice(["then", "now"]))
                    case amending.Wanted(state=state, question=question):
                        now = now.reply(self.line_for(state, question))

    def meddle(self):
        turn = self.match.history.head.turn
        others = [
            requests.Fix(self.fix()),
            requests.Overrule(self.ruling()),
            Undo(self.random.randint(1, 3)),
            UndoAnswer(),
            UndoAction(),
            UndoTo(max(1, turn - 2)),
            Redo(),
        ]
        if self.random.random() < 0.5:
            self.amend()
        elif self.random.random() < 0.1:
            run("fork")
            self.saved = SavedGame.find().read()
        else:
            self.play(self.random.choice(others))


def played_plainly(match):
    """The state that the entries and answers in force give by themselves, if they still fit."""
    plain = Match(match.rules, match.history.commands[:1])
    with suppress(Refusal):
        for step in match.history.head.path()[1:]:
            if isinstance(step.input, CorrectionEntered):
                continue
            plain.play(TurnRequested() if step.is_turn or step.lead_up else step.input, "")
            for text in (*getattr(step.input, "answers", ()), *step.answers):
                plain.play(plain.answer(text), "")
            if step.lead_up:  # the opponent's own action was taken back
                head = plain.history.head
                plain.play(Undone((head.seq,), upto=plain.before_action(head)), "")
        return plain.state


def cards_of(events):
    return {(e.seat, e.card) for e in events if type_name(e) == "card_revealed"}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("set_up", SET_UPS)
def test_a_state_that_plain_play_would_not_give_has_a_finding(set_up, seed):
    session = Session(set_up, seed)
    session.play_plainly(14)
    assert list(findings(session.match.history)) == []
    for _ in range(6):
        session.meddle()
        match = session.match
        found = list(findings(match.history))
        standing = [finding for finding in found if not finding.undone]
        if played_plainly(match) != match.state:
            assert {finding.kind for finding in standing} - {"odds", "undo_after_card"}
        for step in match.history.head.path():
            if isinstance(step.input, TurnKept):
                assert "kept" in {finding.kind for finding in standing}
            if isinstance(step.input, CorrectionEntered):
                assert any(step.input.text in finding.detail for finding in standing)
        logged = cards_of(event for command in match.history.commands for event in command.events)
        if logged - cards_of(e for step in match.history.head.path() for e in step.events):
            assert found
        session.play_plainly(2)
    assert auditing.check(session.saved.path).passed


@contextmanager
def other_unseen_cards(path):
    """The same deck as far as the log has drawn from it, and another one beyond."""
    pick = chance.pick
    with mock.patch.object(chance, "pick", wraps=pick) as spy:
        auditing.check(path)
    seen = {(*call.args[:3], *map(str, call.args[3])) for call in spy.call_args_list}

    def shifted(seed, deck, draws, options):
        card = pick(seed, deck, draws, options)
        is_seen = (seed, deck, draws, *map(str, options)) in seen
        return card if is_seen else options[list(options).index(card) - 1]

    with mock.patch.object(chance, "pick", shifted):
        yield


def screens(session):
    """Things to look at, each as a function that gives what is shown."""
    saved, narrator = session.saved, narrator_of(session.saved.name)
    request, plain, ruling = session.amendment(), session.plain_request(), session.ruling()
    how = {"add": "--add", "answer": f"--answer {request.question}:{request.occasion}"}
    amend = f"amend {request.turn} {how.get(request.what, '')}"

    def command(line, *more):
        return lambda: attempt(line, *more)

    def typed(line):
        outcome = playing.try_out(saved.read(), line)
        return story.of_outcome(narrator, outcome), outcome.state, outcome.warnings

    def dialogue():
        stage = amending.Dialogue(saved.read(), amending.Progress(request)).stage
        ways = getattr(stage, "ways", ())
        return type(stage), [(words.tell(narrator, way), way.outcome.state) for way in ways]

    return [
        command(f"{amend} --dry-run", *request.lines),
        command(f"{amend} --dry-run --keep --json", *request.lines),
        command(f"amend {request.turn} --dry-run --add fix", session.fix()),
        command(amend, *request.lines),
        command("overrule", ruling),
        command("fix", session.fix()),
        command(session.random.choice(["why", "status", "odds", "score", "check", "deck", "log"])),
        dialogue,
        lambda: typed(plain),
        lambda: typed(Next()),
        lambda: typed(requests.Overrule(ruling)),
    ]


def shown_by(screen):
    try:
        return screen()
    except Refusal as refusal:
        return refusal.code, refusal.facts


@pytest.mark.parametrize("set_up", SET_UPS)
def test_an_unseen_card_has_no_effect_on_any_screen_without_a_finding(set_up):
    session = Session(set_up, 5)
    session.play_plainly(16)
    for _ in range(5):
        path, log = store.find(None), store.find(None).read_bytes()
        known = len(list(findings(session.match.history)))
        looks, shown = screens(session), []
        for screen in looks:
            shown.append((shown_by(screen), len(list(findings(session.match.history))) > known))
            path.write_bytes(log)
        with other_unseen_cards(path):
            for screen, (before, is_listed) in zip(looks, shown, strict=True):
                assert shown_by(screen) == before or is_listed
                path.write_bytes(log)
        session.play_plainly(3)


def test_the_other_cards_would_show_in_a_turn_that_is_played():
    session = Session(SET_UPS[0], 5)
    path, log = session.saved.path, session.saved.path.read_bytes()
    with other_unseen_cards(path):
        other = run("next").out
    path.write_bytes(log)
    assert run("next").out != other
