"""The odds in words."""

from collections.abc import Iterator
from fractions import Fraction

from gameai.games.scythe.app.odds import Attack, Chance, Forecast
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.wording import names, places
from gameai.wording import Line, Term, Text, joined, review, say, say_counted

ROWS = {
    "total": Term("a row of the odds", "your total"),
    "attacking": Term("a row of the odds", "attacking"),
    "defending": Term("a row of the odds", "defending"),
}


def percent(chance: Chance) -> str:
    return review.percent(Fraction(chance.exact))


def threats(forecast: Forecast) -> Text:
    return say_counted(
        "If {name} moved now, with {count} card unseen",
        "If {name} moved now, with {count} cards unseen",
        count=forecast.deck,
        name=names.faction(forecast.automa),
    )


def attack(board: Board, threat: Attack, deck: int) -> Line:
    facts = {
        "chance": percent(threat.chance),
        "cards": len(threat.cards),
        "deck": deck,
        "terrain": places.noun(board, threat.hex),
    }
    if threat.with_combat:
        parts = [say("{chance} ({cards} of {deck}): a combat on the {terrain}.", **facts)]
    else:
        parts = [
            say("{chance} ({cards} of {deck}): your workers are driven off the {terrain}.", **facts)
        ]
    if threat.chance_if_richest != threat.chance:
        richest = percent(threat.chance_if_richest)
        parts.append(say("With the most resources there, it is {chance}.", chance=richest))
    return Line(threat.hex, joined(parts, " "))


def no_threat() -> Text:
    return say("None of your hexes could be attacked.")


def combat(forecast: Forecast) -> Text:
    return say(
        "Your chance of winning a combat against {name}", name=names.faction(forecast.automa)
    )


def strips(forecast: Forecast, columns: int) -> Iterator[list[list[str]]]:
    """The chances of a combat as tables, each for so many of your totals."""
    for start in range(0, len(forecast.combat), columns):
        some = forecast.combat[start : start + columns]
        chances = [
            [ROWS[role](), *(percent(getattr(row, role)) for row in some)]
            for role in forecast.roles
        ]
        yield [[ROWS["total"](), *(f"{row.total:>4}" for row in some)], *chances]
