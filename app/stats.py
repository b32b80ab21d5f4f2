"""Wins and scores over all finished games, and how they have gone over time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from gameai.app.library import StoredGame, Unopened
from gameai.app.set_up import Lineup
from gameai.events.common import GameScored

Verdict = Literal["won", "drawn", "lost"]
LEFT_OUT = ("demo", "unfinished", "unscored", "damaged", "copy")


class Result(NamedTuple):
    """Where a side has several seats, its score is the best of them."""

    name: str
    game: str
    played: str
    lineup: Lineup
    verdict: Verdict
    score: int
    opponent_score: int


class Figures(NamedTuple):
    played: int
    won: int
    drawn: int
    lost: int
    mean: float
    best: int
    opponent_mean: float


class Row(NamedTuple):
    game: str
    by: str  # "game", "month", or a field of `Lineup`
    value: str
    results: list[Result]

    @property
    def figures(self) -> Figures:
        verdicts = Counter(result.verdict for result in self.results)
        played = len(self.results)
        return Figures(
            played=played,
            won=verdicts["won"],
            drawn=verdicts["drawn"],
            lost=verdicts["lost"],
            mean=round(sum(result.score for result in self.results) / played, 1),
            best=max(result.score for result in self.results),
            opponent_mean=round(sum(result.opponent_score for result in self.results) / played, 1),
        )


class Stats(NamedTuple):
    results: list[Result]  # the earliest first
    left_out: dict[str, int]

    def rows(self) -> list[Row]:
        """For each game: all its results, then those of each level, opponent and own side."""
        groupings = ("game", *Lineup._fields)
        groups: defaultdict[tuple[str, int, str], list[Result]] = defaultdict(list)
        for result in self.results:
            levels = "+".join(sorted(set(result.lineup.level.split("+"))))
            for by, value in enumerate(("all", levels, *result.lineup[1:])):
                if value:
                    groups[result.game, by, value].append(result)
        return [
            Row(game, groupings[by], value, groups[game, by, value])
            for game, by, value in sorted(groups)
        ]

    def months(self) -> list[Row]:
        groups: defaultdict[tuple[str, str], list[Result]] = defaultdict(list)
        for result in self.results:
            groups[result.game, result.played[: len("2026-12")]].append(result)
        return [Row(game, "month", month, groups[game, month]) for game, month in sorted(groups)]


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
    return Result(
        name=game.name,
        game=game.summary.started.game,
        played=game.summary.end.at,
        lineup=game.lineup,
        verdict=_verdict(scored),
        score=max((sheet.total for sheet in scored.sheets if sheet.human), default=0),
        opponent_score=max((sheet.total for sheet in scored.sheets if not sheet.human), default=0),
    )


def _verdict(scored: GameScored) -> Verdict:
    sides = {sheet.human for sheet in scored.sheets if sheet.seat in scored.winners}
    if len(sides) != 1:
        return "drawn"
    return "won" if True in sides else "lost"


def streak(results: Sequence[Result]) -> int:
    """How many of the latest results in a row went the same way."""
    return len(list(takewhile(lambda r: r.verdict == results[-1].verdict, reversed(results))))
