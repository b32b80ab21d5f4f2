"""Wins and scores over all finished games, and how they have gone over time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from math import sqrt
from pathlib import Path
from statistics import fmean, variance
from typing import Literal, NamedTuple

from gameai.app.game import part
from gameai.app.happenings import leaders, side_by_side
from gameai.app.library import StoredGame, Unopened
from gameai.app.lineup import Lineup
from gameai.app.saved_game import SavedGame
from gameai.events import GameScored
from gameai.events.refusal import Refusal

Verdict = Literal["won", "drawn", "lost"]
LEFT_OUT = ("demo", "unfinished", "unscored", "damaged", "copy")
BREAKDOWN = ("game", *Lineup._fields)  # the usual ways to group results

ENOUGH = 5  # games, or combats, before anything is called a pattern
RECENT = 10  # the trend sets so many games against as many before them
REREAD = 20  # the latest games, whose whole logs are read for their combats


class Result(NamedTuple):
    """Where a side has several seats, its score is the best of them."""

    name: str
    game: str
    played: str
    lineup: Lineup
    verdict: Verdict
    score: int
    opponent_score: int
    items: dict[str, tuple[int, int]]  # the points of both, for each item of the score
    path: Path

    @property
    def margin(self) -> int:
        return self.score - self.opponent_score

    @property
    def groups(self) -> dict[str, str]:
        """The one that it falls in, for each way to group results."""
        levels = "+".join(sorted(set(self.lineup.level.split("+"))))
        month = self.played[: len("2026-12")]
        return self.lineup._asdict() | {"level": levels, "game": "all", "month": month}


class StatsRow(NamedTuple):
    """The figures of one group of a game's results, as scripts get them."""

    game: str
    by: str  # "game", "month", or a field of `Lineup`
    value: str
    played: int
    won: int
    drawn: int
    lost: int
    mean: float
    best: int
    opponent_mean: float


class Stats(NamedTuple):
    results: list[Result]  # the earliest first
    left_out: dict[str, int]

    def of_each_game(self) -> dict[str, list[Result]]:
        """The game that was played last comes first."""
        games = dict.fromkeys(result.game for result in reversed(self.results))
        return {game: [result for result in self.results if result.game == game] for game in games}


def rows(results: Iterable[Result], *ways: str) -> list[StatsRow]:
    """For each game, its results grouped in each of these ways."""
    groups: defaultdict[tuple[str, int, str], list[Result]] = defaultdict(list)
    for result in results:
        its_groups = result.groups
        for way, by in enumerate(ways):
            if value := its_groups[by]:
                groups[result.game, way, value].append(result)
    return [_row(ways[way], value, groups[game, way, value]) for game, way, value in sorted(groups)]


def _row(by: str, value: str, results: Sequence[Result]) -> StatsRow:
    verdicts = Counter(result.verdict for result in results)
    return StatsRow(
        results[0].game,
        by,
        value,
        played=len(results),
        won=verdicts["won"],
        drawn=verdicts["drawn"],
        lost=verdicts["lost"],
        mean=round(fmean(result.score for result in results), 1),
        best=max(result.score for result in results),
        opponent_mean=round(fmean(result.opponent_score for result in results), 1),
    )


def sum_up(shelf: Iterable[StoredGame | Unopened]) -> Stats:
    """The shelf has the latest last, so of a game's copies the last one scored counts."""
    left_out = dict.fromkeys(LEFT_OUT, 0)
    results: dict[Path, Result] = {}
    for game in shelf:
        if isinstance(game, Unopened):
            left_out["damaged"] += 1
        elif game.summary.started.demo:
            left_out["demo"] += 1
        elif (result := result_of(game)) is None:
            left_out["unscored" if game.summary.end.stage == "over" else "unfinished"] += 1
        else:
            original = game.copy.original if game.copy else game.path
            if original in results:
                left_out["copy"] += 1
            if original not in results or result.played > results[original].played or not game.copy:
                results[original] = result
    return Stats(sorted(results.values(), key=lambda result: result.played), left_out)


def result_of(game: StoredGame) -> Result | None:
    if (scored := game.summary.result) is None:
        return None
    best = leaders(scored.sheets)
    return Result(
        name=game.name,
        game=game.summary.started.game,
        played=game.summary.end.at,
        lineup=game.lineup,
        verdict=_verdict(scored),
        score=max((sheet.total for sheet in scored.sheets if sheet.human), default=0),
        opponent_score=max((sheet.total for sheet in scored.sheets if not sheet.human), default=0),
        items=side_by_side(*best) if best else {},
        path=game.path,
    )


def _verdict(scored: GameScored) -> Verdict:
    sides = {sheet.human for sheet in scored.sheets if sheet.seat in scored.winners}
    if len(sides) != 1:
        return "drawn"
    return "won" if True in sides else "lost"


def streak(results: Sequence[Result]) -> int:
    """How many of the latest results in a row went the same way."""
    return len(list(takewhile(lambda r: r.verdict == results[-1].verdict, reversed(results))))


def mean_points(results: Sequence[Result]) -> dict[str, tuple[float, float]]:
    """Yours and the opponent's for each item, with the one where you lose most first."""
    sums: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0])
    for result in results:
        for name, (ours, theirs) in result.items.items():
            sums[name][0] += ours
            sums[name][1] += theirs
    ordered = sorted(sums.items(), key=lambda item: item[1][0] - item[1][1])
    return {name: (ours / len(results), theirs / len(results)) for name, (ours, theirs) in ordered}


class Combats(NamedTuple):
    games: int
    fought: int
    won: int
    expected: float  # the sum of the chances that your totals had


def combats(results: Sequence[Result]) -> Combats:
    """In the latest results of one game."""
    latest, found = results[-REREAD:], []
    if chances := part(latest[0].game, "app.review", "chances", False):
        for result in latest:
            with suppress(Refusal):  # it is damaged between its two ends, which an audit tells
                found += chances(SavedGame(result.path).read().match)
    won, expected = sum(won for _, won in found), sum(chance for chance, _ in found)
    return Combats(len(latest), len(found), won, float(expected))


class Trend(NamedTuple):
    """The mean margin of the latest games, and of as many before them."""

    games: int
    latest: float
    before: float
    is_clear: bool  # they differ by more than two standard errors


def trend(results: Sequence[Result]) -> Trend | None:
    if len(results) <= ENOUGH:
        return None
    count = min(RECENT, len(results) // 2)
    margins = [result.margin for result in results]
    latest, before = margins[-count:], margins[-2 * count : -count]
    error = sqrt((variance(latest) + variance(before)) / count)
    now, then = fmean(latest), fmean(before)
    return Trend(count, now, then, is_clear=abs(now - then) > 2 * error)


def unbeaten(results: Sequence[Result], by: str, known: Sequence[str]) -> dict[str, int]:
    """Each level or opponent that you have never beaten, with the number of tries."""
    tries, beaten = Counter(dict.fromkeys(known, 0)), set[str]()
    for result in results:
        met = dict.fromkeys(filter(None, getattr(result.lineup, by).split("+")))
        tries.update(met.keys())
        if result.verdict == "won":
            beaten.update(met)
    return {value: count for value, count in tries.items() if value not in beaten}
