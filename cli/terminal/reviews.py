"""A review laid out: as much as fits on one screen, or all of it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from gameai.cli.terminal import layout, plots, screen, tables
from gameai.wording import say_counted
from gameai.wording.commands import command
from gameai.wording.review import Moment, Review, ReviewFinding

SCREEN = 23  # lines, which leaves a terminal of 24 one for its prompt
_FEWEST_MOMENTS = 4  # that the plots must leave room for


def in_full(review: Review) -> list[str]:
    moments = [line for row in moment_rows(review.moments) for line in row]
    parts = [plots.draw(review.plots), findings(review.findings, as_tables=True), moments]
    return [*layout.title(review.heading), *(line for p in parts if p for line in ("", *p))]


def on_one_screen(review: Review) -> list[str]:
    moments, top = review.key_moments, overview(review, SCREEN)
    kept = sorted(moments, key=lambda moment: -moment.weight)
    while True:
        rows = moment_rows([moment for moment in moments if moment in kept])
        lines = [*top, *(layout.title(review.rule) if rows else ()), *chain(*rows)]
        if left := len(moments) - len(kept):
            more = say_counted(
                "{all} has {count} more.",
                "{all} has {count} more.",
                count=left,
                all=command("review", "--all"),
            )
            lines += layout.paragraph(more, "  ")
        if len(lines) <= SCREEN or len(kept) <= 1:
            return lines
        kept.pop()


def overview(review: Review, room: int) -> list[str]:
    """All but the moments. Minor sides are left out if those would have too little room."""
    rows = moment_rows(review.key_moments)
    for with_minor in (True, False):
        shown = [
            plot._replace(series=[each for each in plot.series if with_minor or not each.minor])
            for plot in review.plots
        ]
        lines = [
            *layout.title(review.heading),
            *plots.draw(shown),
            *findings(each for each in review.findings if with_minor or not each.minor),
        ]
        if len(lines) + 2 + sum(map(len, rows[:_FEWEST_MOMENTS])) <= room:
            break
    return lines


def findings(found: Iterable[ReviewFinding], *, as_tables: bool = False) -> list[str]:
    """Where one has both a text and a table, `as_tables` says which shows."""

    def as_table(finding: ReviewFinding) -> bool:
        return bool(finding.table) and (as_tables or not finding.text)

    lines: list[str] = []
    for are_tables, group in groupby(found, as_table):
        run = list(group)
        lines += _tables([each.table for each in run]) if are_tables else _labelled(run)
    return lines


def _tables(found: Sequence[Sequence[Sequence[object]]]) -> list[str]:
    """Those with the same rows stand side by side, if there is room."""
    if len({tuple(row[0] for row in table[1:]) for table in found}) == 1:
        rows = [
            [parts[0][0], *chain(*(part[1:] for part in parts))]
            for parts in zip(*found, strict=True)
        ]
        if len(lines := tables.table(rows)) == len(rows):
            return lines
    return [line for table in found for line in tables.table(table)]


def _labelled(found: Sequence[ReviewFinding]) -> Iterator[str]:
    """A label that several in a row share stands only at the first."""
    column, last_label = max(layout.width(each.label) for each in found) + 2, ""
    for each in found:
        label, last_label = "" if each.label == last_label else each.label, each.label
        yield from _beside(layout.pad(label, column), each.text)


def _beside(lead: str, text: str) -> list[str]:
    """On a narrow screen the text goes on under the lead too."""
    hanging = layout.width(lead) if 4 * layout.width(lead) <= screen.size().columns else 2
    first, *rest = layout.paragraph(text, " " * hanging, lead)
    return [screen.paint(lead, bold=True) + first[len(lead) :], *rest]


def moment_rows(moments: Sequence[Moment], keys: Sequence[str] = ()) -> list[list[str]]:
    """The lines of each: its key, its turn, its label and its text."""
    column = max((layout.width(moment.label) for moment in moments), default=0) + 2
    keys = keys or [""] * len(moments)
    return [
        _beside(f"{key}{moment.turn:>3} {layout.pad(moment.label, column)}", moment.text)
        for key, moment in zip(keys, moments, strict=True)
    ]
