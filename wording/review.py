"""A game's review, as every front end shows it. A game adds to the plain one in its `wording`."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec import Struct

from gameai.app.game import part
from gameai.app.happenings import course, leaders, sheets_now, side_by_side
from gameai.app.lineup import lineup_of
from gameai.app.saved_game import SavedGame
from gameai.events import GameEnded, Sheet
from gameai.rules.match import Match
from gameai.wording import Heading, Message, Term, joined, say, say_as, say_counted, scores, story
from gameai.wording.lineup import lineup_in_words
from gameai.wording.narrator import narrator_of

SCORE = Term("label", "Score")
NOTHING_YET = Message("Nothing has been played yet, so there is nothing to review.")


class Series(NamedTuple):
    name: str
    values: Sequence[int]
    colour: str = ""  # one of its game's `colours.css`
    minor: bool = False  # it is left out where room is short


class Plot(NamedTuple):
    title: str
    series: Sequence[Series]
    unit: Term = Term("along a plot", "turn")
    first: int = 0  # the number of the first value: turn 0 is the set-up
    few: bool = False  # it counts a handful of things, so each step is worth a figure


class Moment(NamedTuple):
    turn: int
    seq: int  # of its event
    kind: str
    label: str
    text: str
    weight: float = 0  # the heaviest show first where room is short, and those of 0 only on request
    symbol: str = ""  # the name of one in its game's picture


class ReviewFinding(NamedTuple):
    """Something about the game as a whole."""

    kind: str
    label: str
    text: str = ""
    table: Sequence[Sequence[object]] = ()  # under a row of headings; the text may sum it up
    minor: bool = False


class Review(Struct, kw_only=True):
    heading: Heading = Heading("")
    plots: list[Plot] = []  # the first stands for the game where there is room for one
    moments: list[Moment] = []
    rule: str = ""  # by which the moments that have a weight were picked
    findings: list[ReviewFinding] = []
    turns: list[dict[str, dict[str, Any]]] = []  # for scripts: each turn's figures, by seat
    more_data: dict[str, object] = {}  # likewise

    @property
    def key_moments(self) -> list[Moment]:
        """Those that are shown unasked."""
        return [moment for moment in self.moments if moment.weight]


class Reviewer:
    """As it stands, it knows only the score."""

    bgg_id: int | None = None  # the game's number at BoardGameGeek
    opponent = ""  # its name as a player in other programs, if not that of its seat
    # All that there are to beat, as a `Lineup` names them.
    levels: Sequence[str] = ()
    opponents: Sequence[str] = ()

    def review(self, match: Match[Any]) -> Review:
        narrator = narrator_of(match.history.started.game)
        ends, turns = [], []
        for happening in course(match):
            if happening.ends_turn:
                ends.append(happening.seq)
                turns.append({s.seat: s.total for s in sheets_now(match, happening.state)})
        review = Review(rule=say("By turn: each side's greatest gain"))
        review.turns = [{seat: {"score": n} for seat, n in totals.items()} for totals in turns]
        series = []
        for seat in turns[-1]:
            name, values = narrator.seat(seat), [totals.get(seat, 0) for totals in turns]
            series.append(Series(name, values))
            if turn := best_turn(values):
                facts = {"name": name, "was": values[turn - 1], "now": values[turn]}
                text = say("{Name} goes from {was} to {now}.", **facts)
                review.moments.append(Moment(turn, ends[turn], "gain", SCORE(), text, 1))
        review.plots = [Plot(SCORE(), series)] if series else []
        if match.state.result and (best := leaders(match.state.result.sheets)):
            review.findings += gap(narrator.name, best, side_by_side(*best))
        return review


def reviewer_of(game: str) -> Reviewer:
    found: Reviewer = part(game, "wording.review", "REVIEWER", Reviewer())
    return found


def review_of(saved: SavedGame) -> Review:
    match, narrator = saved.match, narrator_of(saved.name)
    review = reviewer_of(saved.name).review(match)
    review.heading = heading(saved)
    for step in match.history.head.backwards():
        for seq, event in step.numbered:
            if isinstance(event, GameEnded):
                text = say("The game is over.")
                if event.seat:
                    text = say("{Name} ends the game.", name=narrator.seat(event.seat))
                review.moments.append(Moment(step.turn, seq, "end", say_as("label", "End"), text))
    review.moments.sort(key=lambda moment: moment.seq)
    return review


def heading(saved: SavedGame) -> Heading:
    """Who played, for how long, and how it went."""
    history, state, narrator = saved.match.history, saved.match.state, narrator_of(saved.name)
    stored = lineup_of(history.started)
    level, opponent, played_as = lineup_in_words(saved.name, stored)
    title = narrator.title()
    if played_as and opponent:
        title = say("{played_as} against {opponent}", played_as=played_as, opponent=opponent)
    standing = [say_as("of a game", "unfinished")]
    if state.result:
        best = leaders(state.result.sheets) or ()
        standing = [joined((s.total for s in best), ":"), story.verdict(narrator, state.result)]
    elif state.over:
        standing = [say_as("of a game", "over, but not scored")]
    turns = say_counted("{count} turn", "{count} turns", count=history.head.turns)
    return Heading(title, tuple(filter(None, (level, turns, *standing))))


def best_turn(values: Sequence[int]) -> int:
    """The first in which they rose most, or 0 if they never did."""
    gains = [0, *(now - was for was, now in pairwise(values))]
    return gains.index(max(gains))


def gap(
    game: str, best: tuple[Sheet, Sheet], points: Mapping[str, tuple[int, int]]
) -> list[ReviewFinding]:
    """Where the final gap came from, the worst for the human first. One item says nothing new."""
    if len(points) < 2:
        return []
    narrator, (ours, theirs) = narrator_of(game), best
    rows = [(item_name(game, name), a, b, a - b) for name, (a, b) in points.items()]
    rows.sort(key=lambda row: row[-1])
    label = say_as("label", "Gap")
    text = say(
        "{total} for {name}: {items}.",
        total=signed(ours.total - theirs.total),
        name=narrator.seat(ours.seat),
        items=joined(f"{name} {signed(difference)}" for name, _, _, difference in rows),
    )
    rows.append((scores.TOTAL(), ours.total, theirs.total, ours.total - theirs.total))
    head = ("", narrator.seat(ours.seat), narrator.seat(theirs.seat), label)
    return [
        ReviewFinding("gap", label, text, [head, *((*row[:-1], signed(row[-1])) for row in rows)])
    ]


def item_name(game: str, name: str) -> str:
    """Of an item of the score, on nobody's sheet in particular."""
    return narrator_of(game).score_item(Sheet("", False, ()), name)


def signed(number: float) -> str:
    return f"+{decimal(number)}" if number > 0 else decimal(number)


def decimal(number: float) -> str:
    # Translators: what stands before the tenths of a number, as in 41.5.
    return str(round(number, 1) + 0).replace(".", say_as("decimal mark", "."))


def percent(chance: Fraction) -> str:
    """0 and 100 are kept for what is certain."""
    whole = round(100 * chance)
    return f"{whole if chance in (0, 1) else min(99, max(1, whole))}%"
