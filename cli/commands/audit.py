"""Checking that the opponent was played rightly."""

import gc
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import click
import msgspec

from gameai.app.auditing import check, games_with_its_cards
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import Status, command, current, options
from gameai.cli.terminal import layout, screen, tables
from gameai.events import store
from gameai.events.refusal import Refusal, printable
from gameai.rules.audit import Difference, Report
from gameai.rules.findings import Finding
from gameai.wording import audits, say_as, say_counted
from gameai.wording.refusals import phrase

_MOST_NAMED = 5


@command("audit")
@click.option("--all", "everything", is_flag=True, help="Audit every stored game.")
@options.which_game
@options.as_json
@click.pass_context
def audit_command(ctx: click.Context, everything: bool, which: str | None, as_json: bool) -> None:
    options.at_most_one({"--all": everything, "--game": bool(which)})
    if everything:
        passed = _audit_all(as_json)
    else:
        path = current.locate(which)
        report = check(path)
        passed = report.passed
        others = () if report.damage else games_with_its_cards(SavedGame(path).read())
        names = [printable(other.stem) for other in islice(others, _MOST_NAMED)]
        if as_json:
            screen.say_json(_as_data(path, report) | ({"same_cards": names} if names else {}))
        else:
            screen.say(*_verdict(path, report), *_details(path, report, names))
    ctx.exit(Status.DONE if passed else Status.REFUSED)


def _audit_all(as_json: bool) -> bool:
    """Each game is printed when it is done, so memory does not grow with their number."""
    paths = store.stored()
    failed = 0
    gc.set_threshold(700)  # Python's usual; the entry point raises it for short commands
    if as_json:
        screen.say('{"games":[')
    for number, path in enumerate(_with_progress(paths), 1):
        report = check(path)
        failed += not report.passed
        if as_json:
            comma = "," if number < len(paths) else ""
            screen.say(screen.to_json(_as_data(path, report)) + comma)
        else:
            screen.say(*_verdict(path, report, f"[{number}/{len(paths)}] "))
            screen.say(*([] if report.passed else _details(path, report)))
    if as_json:
        screen.say(f'],"failed":{failed},"passed":{screen.to_json(not failed)}}}')
    else:
        total = say_counted(
            "{count} game audited, {failed} failed.",
            "{count} games audited, {failed} failed.",
            count=len(paths),
            failed=failed,
        )
        screen.say(*layout.paragraph(total))
    return not failed


def _with_progress(paths: list[Path]) -> Iterator[Path]:
    # On a terminal the numbered lines are the progress. A bar serves when they go elsewhere.
    if not sys.stderr or not sys.stderr.isatty() or screen.at_terminal():
        yield from paths
        return
    with click.progressbar(paths, label=say_as("progress", "Auditing"), file=sys.stderr) as bar:
        yield from bar


def _as_data(path: Path, report: Report) -> dict[str, object]:
    return {
        "name": printable(path.stem),
        "passed": report.passed,
        **msgspec.structs.asdict(report),
        "damage": str(phrase(report.damage)) if report.damage else None,
        "findings": [_finding_data(each) for each in report.findings],
        "mismatches": [_difference_data(each) for each in report.mismatches],
        "under_older_rules": [_difference_data(each) for each in report.under_older_rules],
    }


def _finding_data(finding: Finding) -> dict[str, object]:
    fields = msgspec.structs.asdict(finding)
    return {key: value for key, value in fields.items() if key != "undone" or value}


def _difference_data(difference: Difference) -> Difference:
    if isinstance(difference.expected, Refusal):
        refused = f"refused: {phrase(difference.expected).cause}"
        return msgspec.structs.replace(difference, expected=refused)
    return difference


def _verdict(path: Path, report: Report, lead: str = "") -> list[str]:
    lines = layout.paragraph(lead + audits.verdict(path.stem, report))
    return [screen.paint(line, "green" if report.passed else "red") for line in lines]


def _details(path: Path, report: Report, same_cards: Sequence[str] = ()) -> list[str]:
    text = []
    for title, difference in audits.differences(report):
        sides = [
            (say_as("audit", "recorded:"), _facts(difference.recorded)),
            (say_as("audit", "rules say:"), _facts(difference.expected)),
        ]
        text += [*layout.paragraph(title, "  "), *tables.glossary(sides, "    ")]
    for note in audits.notes(path, report, same_cards):
        text += layout.paragraph(note, "  ")
    return text


def _facts(event: object) -> str:
    """An event as the log spells it."""
    if event is None:
        return say_as("audit", "nothing more")
    if isinstance(event, Refusal):
        return phrase(event).cause
    fields = msgspec.to_builtins(event)
    if not isinstance(fields, dict):
        return str(fields)
    pairs = (f"{key}={screen.to_json(value)}" for key, value in fields.items() if key != "type")
    return " ".join([fields.get("type", ""), *pairs]).strip()
