"""Putting a log's inputs through the rules again. What it lists besides is in findings.py."""

from itertools import zip_longest

import msgspec

from gameai.events import (
    Amended,
    Answered,
    CorrectionEntered,
    End,
    Event,
    GameStarted,
    Input,
    Undone,
    source,
)
from gameai.events.chain import Chain
from gameai.events.log import Command, decode
from gameai.events.refusal import Damage, Impossible, Refusal
from gameai.projections import S
from gameai.rules.amending.replay import amend
from gameai.rules.findings import Finding, findings
from gameai.rules.match import Match
from gameai.rules.table import Rules

FIRST_VERSION = 1


class Difference(msgspec.Struct, frozen=True):
    line: int
    recorded: object  # None where the log has nothing
    expected: object  # an event, None for nothing, or their refusal
    rules_version: int


class Report(msgspec.Struct):
    game: str = ""  # unless the log is damaged from the start
    commands: int = 0
    events: int = 0
    damage: Refusal | None = None
    mismatches: list[Difference] = []
    under_older_rules: list[Difference] = []  # right by their own rules, but not by today's
    older_versions: list[int] = []
    findings: list[Finding] = []
    unfinished: bool = False

    @property
    def passed(self) -> bool:
        return not self.damage and not self.mismatches


def audit(rules: Rules[S], chain: Chain) -> Report:
    report = Report(unfinished=bool(chain.unfinished))
    try:
        commands = decode(chain, rules.projection.events)
        report.older_versions = sorted(
            {c.end.rules for c in commands if c.end.rules < rules.version}
        )
        match = Match(rules, commands[:1])
        match.keep_states()
        report.game = match.history.started.game
        try:
            for command in commands:
                _check(match, command, chain, report)
        finally:
            report.findings = list(findings(match.history))
        if chain.damage:
            raise chain.damage
    except Damage as damage:
        report.damage = damage
    return report


def _check(match: Match[S], command: Command, chain: Chain, report: Report) -> None:
    """Check one command from the logged state before it, then go on from what the log says."""
    before = match.history.head
    # A reply continues a step, under the rules that began it.
    replies = before.question and isinstance(command.input, Answered | CorrectionEntered)
    version, today = before.version if replies else command.end.rules, match.rules.version
    if command.end.rules < FIRST_VERSION:
        refusal = Refusal(
            "no_such_version",
            "No gameai has had version {version} of the rules.",
            version=command.end.rules,
        )
        report.mismatches.append(Difference(command.lines[-1], command.end, refusal, version))
    elif difference := _compare(match, command, version):
        report.mismatches.append(difference)
    elif version < today and (difference := _compare(match, command, today)):
        report.under_older_rules.append(difference)
    if command.seq > 1:
        match.add(command)
    report.mismatches += _check_envelope(match, command, chain)
    report.commands += 1
    report.events += len(command.lines)


def _compare(match: Match[S], command: Command, by_version: int) -> Difference | None:
    version = command.end.rules
    try:
        expected = _expected(match, command.input, by_version)
    except Damage:
        raise
    except Refusal as refusal:
        return Difference(command.lines[0], command.input, refusal, version)
    for index, (recorded, due) in enumerate(zip_longest(command.consequences, expected), 1):
        if recorded != due:
            line = command.lines[min(index, len(command.lines) - 1)]
            return Difference(line, recorded, due, version)
    return None


def _expected(match: Match[S], given: Input, version: int) -> list[Event]:
    head = match.history.head
    match given:
        case GameStarted():
            return match.rerun(head, version=version).segments[0]
        case Amended():
            return amend(match, given, version).events
        case Undone(upto=int(upto)) if upto != match.before_action(head):
            raise Impossible("undo_splits_a_turn", "No undo stops at that point of a turn.")
    table = match.decide(given, version)
    return table.segments[-1] if table else []


def _check_envelope(match: Match[S], command: Command, chain: Chain) -> list[Difference]:
    """Check what the lines say about their events, which scripts and `games` rely on."""
    claims: list[tuple[int, dict[str, object], dict[str, object]]] = []
    for index, event in enumerate(command.events):
        record = chain.records[command.seq - 1 + index]
        due = {"source": source(event), "seat": getattr(event, "seat", None)}
        claims.append((command.lines[index], {key: record.get(key) for key in due}, due))
    marks = (_marked(command.end), _marked(match.end_mark(command.end)))
    claims.append((command.lines[-1], *marks))
    return [Difference(*claim, command.end.rules) for claim in claims if claim[1] != claim[2]]


def _marked(end: End) -> dict[str, object]:
    marked: dict[str, object] = {"turn": end.turn, "stage": end.stage}
    return marked | {"score": end.score} if end.score else marked
