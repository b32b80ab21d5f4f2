"""The score (T41). The base rules yield the points, so the player gives them."""

from functools import partial

from gameai.events import Asked, GameScored, Item, ScoreRequested, Sheet
from gameai.events import theocratia as ev
from gameai.events.refusal import Ambiguous, Problem, Unreadable
from gameai.events.theocratia import AI, CIVILIZATIONS, Civilization
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.rules.box_facts import Table
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.choice import choose, first, least

MAX_POINTS = 9_999


def leading_priests(state: State) -> list[Civilization]:
    priests = state.position.priests
    return [name for name in CIVILIZATIONS if priests[name] == max(priests.values())]


def score(table: Table) -> None:
    state = table.state
    assert isinstance(table.input, ScoreRequested)
    figures = table.input.figures
    table.check_figures(state.seats)
    if "points" in figures:
        ways = " ".join(f"--points {seat}=N" for seat in state.seats)
        raise Ambiguous(
            "theocratia.whose_points", "Whose points are those?", "Type {figures}.", figures=ways
        )
    sheets = [Sheet(seat, True, (_points(table, seat, "40"),)) for seat in state.humans]
    # Points that are given for the AI already allow for its choice of priest.
    settled = f"{AI} points" in figures and not any(key.endswith("priests") for key in figures)
    given_up = None if settled else _give_up_priest(table)
    items = [_points(table, AI, "35", priest=given_up.civilization if given_up else "")]
    if given_up:
        items.append(Item(f"{given_up.civilization}_priest_given_up", given_up.worth, 0))
    sheets.append(Sheet(AI, False, tuple(items)))
    table.record(GameScored(tuple(sheets), *_winners(table, sheets)))


def _read_points(word: str) -> int:
    return words.number(
        word, 0, MAX_POINTS, Problem("theocratia.not_points", "{typed} can't be the points.")
    )


def _points(table: Table, seat: str, example: str, **about: str) -> Item:
    question = Asked("points", example, seat, about=about)
    return Item("by_the_base_rules", None, table.figure(question, _read_points))


def _give_up_priest(table: Table) -> ev.PriestGivenUp | None:
    leaders = leading_priests(table.state)
    if len(leaders) == 1:
        return None

    def read(text: str) -> dict[Civilization, int]:
        typed = words.split(text)
        if typed == ["none"]:
            return {}
        if len(typed) != len(leaders):
            raise Unreadable(
                "theocratia.a_figure_each",
                "{typed} is not a number for each leading priest.",
                "Type the points of the {civilization} priests, in that order.",
                typed=text,
                civilization=leaders,
            )
        return dict(zip(leaders, map(_read_points, typed), strict=True))

    example = " ".join(("12", "9", "10", "11")[: len(leaders)])
    if not (worth := table.figure(Asked("priests", example, AI), read)):
        return None
    reason = choose("priest", leaders, least("worth", worth.__getitem__), first("order"))
    chosen = table.explain(reason).kept[0]
    table.record(event := ev.PriestGivenUp(chosen, worth[chosen]))
    return event


def _winners(table: Table, sheets: list[Sheet]) -> tuple[tuple[str, ...], str | None]:
    if not all(sheet.complete for sheet in sheets):
        return (), None
    best = max(sheet.total for sheet in sheets)
    tied = tuple(sheet.seat for sheet in sheets if sheet.total == best)
    if len(tied) > 1:
        choices = ("shared", *tied)
        question = Asked("winner", "shared", None, choices)
        winner = table.figure(question, partial(seats.read, choices=choices))
        if winner in tied:
            return (winner,), "the_tie-break"
    return tied, None
