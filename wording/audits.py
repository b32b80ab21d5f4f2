"""An audit's report in words."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gameai.app.saved_game import rescuing
from gameai.events import CANNOT
from gameai.rules.audit import Difference, Report
from gameai.rules.findings import Finding, FindingKind
from gameai.wording import Message, Text, all_of, say, say_counted
from gameai.wording.commands import spell
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import phrase

_FINDINGS: dict[FindingKind, Message] = {
    "correction": Message("Line {line}, turn {turn}: corrected: {detail}"),
    "overruled": Message("Line {line}, turn {turn}: overruled: {detail}"),
    "amended": Message("Line {line}, turn {turn}: amended: {detail}"),
    "odds": Message("Line {line}, turn {turn}: assisted: the odds were asked for"),
    "fork": Message("Line {line}, turn {turn}: forked from {detail}"),
    "kept": Message("Line {line}, turn {turn}: kept as played, though the rules would differ"),
    "cards_seen": Message("Line {line}, turn {turn}: cards seen but not played: {detail}"),
}
_UNDONE_AFTER_ONE = Message("Line {line}, turn {turn}: undone after seeing card {detail}")
_UNDONE_AFTER_SEVERAL = Message("Line {line}, turn {turn}: undone after seeing cards {detail}")
_PASSED = Message("{name}: passed, {commands} and {events} checked")
_FAILED = Message("{name}: FAILED, {commands} and {events} checked")


def verdict(name: str, report: Report) -> Text:
    return (_PASSED if report.passed else _FAILED)(
        name=name,
        commands=say_counted("{count} command", "{count} commands", count=report.commands),
        events=say_counted("{count} event", "{count} events", count=report.events),
    )


def differences(report: Report) -> Iterator[tuple[Text, Difference]]:
    for each in report.mismatches:
        yield say("Line {line} differs from the rules.", line=each.line), each
    for each in report.under_older_rules:
        told = say(
            "Line {line} is right by the rules that it was played under (version {version}). "
            "Today's differ.",
            line=each.line,
            version=each.rules_version,
        )
        yield told, each


def notes(path: Path, report: Report, same_cards: Sequence[str] = ()) -> Iterator[str]:
    if report.damage:
        yield str(phrase(report.damage))
        if report.commands:
            yield say(
                "The file is untouched. {step} saves its good part as a new game.",
                step=spell(rescuing(path)),
            )
    elif not report.findings:
        yield say("No undo after a card was seen, no correction, no overruled move, no odds.")
    for finding in report.findings:
        told = _finding(report.game, finding)
        yield say("{finding} (undone since)", finding=told) if finding.undone else told
    if same_cards:
        yield say("Its cards could be seen beforehand in: {games}.", games=all_of(same_cards))
    if report.older_versions:
        versions = all_of(report.older_versions)
        yield say("Played in part or whole under older rules: {versions}.", versions=versions)
    if report.unfinished:
        yield say("The last command is unfinished, and was left out.")


def _finding(game: str, finding: Finding) -> Text:
    facts, detail = {"line": finding.line, "turn": finding.turn}, finding.detail
    if finding.kind == "undo_after_card":
        cards = detail.split(", ")
        undone = _UNDONE_AFTER_SEVERAL if cards[1:] else _UNDONE_AFTER_ONE
        return undone(detail=all_of(cards), **facts)
    if finding.kind == "overruled" and detail.startswith(CANNOT):
        return say("Line {line}, turn {turn}: its action was said to be impossible", **facts)
    if finding.kind == "cards_seen" and not detail:
        return say("Line {line}, turn {turn}: a card was drawn to try an amendment", **facts)
    if finding.kind not in ("fork", "cards_seen"):
        detail = narrator_of(game).echo(detail)
    if finding.question:
        return say("Line {line}, turn {turn}: an answer amended: {detail}", detail=detail, **facts)
    return _FINDINGS[finding.kind](detail=detail, **facts)
