"""Putting a log's inputs through the rules again, and listing what a sceptic would ask about."""

from itertools import zip_longest
from typing import Literal

import msgspec

from gameai.events.chain import Chain
from gameai.events.common import (
    Answered,
    CorrectionEntered,
    Event,
    GameForked,
    GameStarted,
    OddsAsked,
    TurnOverruled,
    Undone,
    source,
    type_name,
)
from gameai.events.history import Step
from gameai.events.log import Command, decode
from gameai.events.refusal import Damage, Refusal
from gameai.projections.fold import S
from gameai.rules.match import Match
from gameai.rules.table import Rules

Remark = Literal["undo_after_card", "correction", "overruled", "odds", "fork"]


class Difference(msgspec.Struct, frozen=True):
    line: int
    recorded: object  # None where the log has nothing
    expected: object  # an event, None for nothing, or the rules' words
    rules_version: int


class Finding(msgspec.Struct, frozen=True):
    kind: Remark
    line: int
    turn: int
    detail: str = ""


class Report(msgspec.Struct):
    commands: int = 0
    events: int = 0
    damage: str | None = None
    mismatches: list[Difference] = []
    under_older_rules: list[Difference] = []  # differences under older rules, which are no fault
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
        for command in commands:
            _check(match, command, chain, report)
        if chain.damage:
            raise chain.damage
    except Damage as damage:
        report.damage = damage.cause
    return report


def _check(match: Match[S], command: Command, chain: Chain, report: Report) -> None:
    """Check one command from the logged state before it, then go on from what the log says."""
    before = match.history.head
    if difference := _compare(match, command):
        # An answer continues a step, so the rules that began the step count too.
        begun = before.commands if isinstance(command.input, Answered) else ()
        versions = {each.end.rules for each in (*begun, command)}
        older = any(version < match.rules.version for version in versions)
        (report.under_older_rules if older else report.mismatches).append(difference)
    if command.seq > 1:
        match.add(command)
    report.findings += _findings(command, before, match.history.head)
    report.mismatches += _check_envelope(match, command, chain)
    report.commands += 1
    report.events += len(command.lines)


def _compare(match: Match[S], command: Command) -> Difference | None:
    version = command.end.rules
    try:
        if isinstance(command.input, GameStarted):
            expected = match.rerun(match.history.head.path()[0]).segments[0]
        else:
            table = match.decide(command.input)
            expected = table.segments[-1] if table else []
    except Damage:
        raise
    except Refusal as refusal:
        return Difference(command.lines[0], command.input, f"refused: {refusal.cause}", version)
    for index, (recorded, due) in enumerate(zip_longest(command.consequences, expected), 1):
        if recorded != due:
            line = command.lines[min(index, len(command.lines) - 1)]
            return Difference(line, recorded, due, version)
    return None


def _check_envelope(match: Match[S], command: Command, chain: Chain) -> list[Difference]:
    """Check what the lines say about their events, which scripts and `games` rely on."""
    claims: list[tuple[int, dict[str, object], dict[str, object]]] = []
    for index, event in enumerate(command.events):
        record = chain.records[command.seq - 1 + index]
        due = {"source": source(event), "seat": getattr(event, "seat", None)}
        claims.append((command.lines[index], {key: record.get(key) for key in due}, due))
    marked: dict[str, object] = {"turn": command.end.turn, "stage": command.end.stage}
    standing: dict[str, object] = {"turn": match.history.head.turn, "stage": match.state.stage}
    claims.append((command.lines[-1], marked, standing))
    return [Difference(*claim, command.end.rules) for claim in claims if claim[1] != claim[2]]


def _findings(command: Command, before: Step, after: Step) -> list[Finding]:
    line = command.lines[0]
    match command.input:
        case Undone() if cards := _cards(before.events_since(after)):
            return [Finding("undo_after_card", line, before.turn, ", ".join(cards))]
        case CorrectionEntered(text):
            return [Finding("correction", line, after.turn, text)]
        case TurnOverruled(rulings):
            detail = ", ".join(f"{choice} {ruling}" for choice, ruling in rulings.items())
            return [Finding("overruled", line, after.turn, detail)]
        case OddsAsked():
            return [Finding("odds", line, after.turn)]
        case GameForked(parent):
            return [Finding("fork", line, after.turn, parent)]
    return []


def _cards(events: list[Event]) -> list[str]:
    # Both games call it `card_revealed`: the name is part of the interface.
    return [str(getattr(e, "card", "")) for e in events if type_name(e) == "card_revealed"]
