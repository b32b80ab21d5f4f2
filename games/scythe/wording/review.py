"""The review of a game of Scythe: its course, its combats and raids, and what decided it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import accumulate

from gameai.app.happenings import leaders, side_by_side
from gameai.events import Sheet
from gameai.events import scythe as ev
from gameai.events.scythe import BOARD, Faction, Place, Position
from gameai.games.scythe.app.review import Facts, Pace, PastCombat, PastStar, Raid, held_by_traps
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import labels, names
from gameai.projections.scythe import State
from gameai.rules.match import Match
from gameai.wording import Term, Text, joined, named, say, say_as, say_counted
from gameai.wording import review as shared
from gameai.wording.review import Moment, Plot, Review, Reviewer, ReviewFinding, Series, percent

SWING = 3  # territories by which a human's lead must fall in one turn
UNUSUAL = Fraction(1, 4)  # a tracker is fast or slow if no more of all shuffles are as much so
USUAL = Fraction(1, 10), Fraction(9, 10)  # of the spread

# As lines, black and white would vanish on one page or the other.
_PENS = {"saxony": "ink", "polania": "grey"}
_CAUSES = {
    "tracker": Term("a star's cause", "tracker"),
    "combat": Term("a star's cause", "combat"),
    "power": Term("a star's cause", "power"),
    "mechs": Term("a star's cause", "mechs"),
    "workers": Term("a star's cause", "workers"),
    "structures": Term("a star's cause", "structures"),
    "recruits": Term("a star's cause", "recruits"),
    "encounters": Term("a star's cause", "encounters"),
    "factory": Term("a star's cause", "Factory"),
    "objective": Term("a star's cause", "objective"),
    "upgrades": Term("a star's cause", "upgrades"),
    "popularity": Term("a star's cause", "popularity"),
    "cards": Term("a star's cause", "combat cards"),
    "resources": Term("a star's cause", "resources"),
    "entered": Term("a star's cause", "no reason given"),
}


class ScytheReviewer(Reviewer):
    bgg_id = 169786
    opponent = "Automa"
    levels = ev.LEVELS
    opponents = ev.FACTIONS

    def review(self, match: Match[State]) -> Review:
        facts, position = Facts(match), match.state.position
        best = leaders(match.state.result.sheets) if match.state.result else None
        main = (best[0].seat, best[1].seat) if best else (position.humans[0], position.automas[0])
        review = Review(
            plots=list(_plots(facts, position, main)),
            moments=[
                *map(_combat, facts.combats),
                *map(_raid, facts.raids),
                *map(_star, facts.stars),
                *(_swing(facts, *main) if position.mapped else ()),
            ],
            rule=say("By turn: your combats, raids on you, and your worst swing on the map"),
            findings=[*_stars(facts, position, main), *(_pace(p, main) for p in facts.paces())],
            turns=[{f: each._asdict() for f, each in turn.items()} for turn in facts.turns],
            more_data={"combats": list(map(_as_data, facts.combats))},
        )
        if best:
            review.findings += [*_gap(position, best), *_rates(*best)]
        return review


REVIEWER = ScytheReviewer()


def _plots(facts: Facts, position: Position, main: Collection[Faction]) -> Iterator[Plot]:
    def series(figure: str, factions: Collection[Faction]) -> list[Series]:
        return [
            Series(
                names.faction(faction),
                [getattr(turn[faction], figure) or 0 for turn in facts.turns if faction in turn],
                _PENS.get(faction, faction),
                minor=faction not in main,
            )
            for faction in factions
        ]

    title = say_as("plot", "Score") if position.mapped else say_as("plot", "Score, land at the end")
    yield Plot(title, series("score", position.automas))
    if position.mapped:
        yield Plot(say_as("plot", "Territories"), series("territories", position.players))
    yield Plot(say_as("plot", "Stars"), series("stars", position.players), few=True)


def _at(label: Text, place: Place) -> Text:
    return label if place == BOARD else joined([label, place], " ")


def _combat(combat: PastCombat) -> Moment:
    result, human = combat.result, combat.human
    winner, loser = names.faction(result.seat), names.faction(result.loser)
    label, weight = labels.COMBAT(), 0.0
    if not result.totals:
        text = say("{Name} beats {other}.", name=winner, other=loser)
    elif human == result.loser:
        totals = joined(reversed(result.totals), ":")
        text = say("{Name} loses {totals} to {other}.", name=loser, other=winner, totals=totals)
    else:
        totals = joined(result.totals, ":")
        text = say("{Name} beats {other} {totals}.", name=winner, other=loser, totals=totals)
    if combat.chance is not None:
        facts, won = {"chance": percent(combat.chance), "least": combat.least}, human == result.seat
        figures = (
            say("Chance {chance}, {least} was enough.", **facts)
            if won
            else say("Chance {chance}, {least} was needed.", **facts)
        )
        text = joined([text, figures], " ")
        label = (
            say_as("label", "Attack") if human == combat.attacker else say_as("label", "Defence")
        )
        weight = 2 + abs(won - float(combat.chance))  # the greater the upset, the heavier
    return Moment(combat.turn, combat.seq, "combat", _at(label, result.hex), text, weight, "bolt")


def _raid(raid: Raid) -> Moment:
    name, count = names.faction(raid.automa), len(raid.event.units)
    parts = [
        say_counted(
            "{Name} drives off {count} worker.",
            "{Name} drives off {count} workers.",
            count=count,
            name=name,
        )
        if count
        else say("{Name} drives off workers.", name=name)
    ]
    if raid.chance and raid.as_richest:
        parts.append(say("Chance {chance}, as the richest hex.", chance=percent(raid.chance)))
    elif raid.chance:
        parts.append(say("Chance {chance}.", chance=percent(raid.chance)))
    label = _at(say_as("label", "Raid"), raid.event.origin)
    weight = 1 + count / cards.PIECES["worker"]
    return Moment(raid.turn, raid.seq, "raid", label, joined(parts, " "), weight, "shield")


def _star(star: PastStar) -> Moment:
    event = star.event
    text = say(
        "{Name} places star {number} ({cause}).",
        name=names.faction(event.seat),
        number=event.stars,
        cause=named(_CAUSES, event.cause),
    )
    return Moment(star.turn, star.seq, "star", labels.STAR(), text, symbol="star")


def _swing(facts: Facts, human: Faction, automa: Faction) -> Iterator[Moment]:
    ours, theirs = (
        [turn[side].territories or 0 if side in turn else 0 for turn in facts.turns]
        for side in (human, automa)
    )
    behind = [b - a for a, b in zip(ours, theirs, strict=True)]
    turn = shared.best_turn(behind)
    if turn and behind[turn] - behind[turn - 1] >= SWING:
        text = say(
            "Territories go from {was} to {now}.",
            was=f"{ours[turn - 1]}:{theirs[turn - 1]}",
            now=f"{ours[turn]}:{theirs[turn]}",
        )
        yield Moment(turn, facts.ends[turn], "swing", say_as("label", "Swing"), text, 2)


def _stars(facts: Facts, position: Position, main: Collection[Faction]) -> Iterator[ReviewFinding]:
    for faction in position.players:
        turns = defaultdict(list)
        for star in facts.stars:
            if star.event.seat == faction:
                turns[star.event.cause].append(star.turn)
        causes = [f"{named(_CAUSES, cause)} {joined(at)}" for cause, at in turns.items()]
        if causes:
            name, listed = names.faction(faction), joined(causes, "; ")
            text = say("{Name}, by turn: {causes}.", name=name, causes=listed)
            yield ReviewFinding("stars", say_as("plot", "Stars"), text, minor=faction not in main)


def _pace(pace: Pace, main: Collection[Faction]) -> ReviewFinding:
    up_to = dict(zip(pace.spread, accumulate(pace.spread.values()), strict=True))
    low, high = (next(space for space in up_to if up_to[space] >= share) for share in USUAL)
    as_far = sum((p for space, p in pace.spread.items() if space >= pace.space), Fraction())
    no_further = sum((p for space, p in pace.spread.items() if space <= pace.space), Fraction())
    reached = say_counted(
        "{Name}: space {space} in {count} turn (usually {usual}).",
        "{Name}: space {space} in {count} turns (usually {usual}).",
        count=pace.turns,
        name=names.faction(pace.automa),
        space=pace.space,
        usual=f"{low}-{high}" if low < high else low,
    )
    verdict = say("An ordinary pace.")
    if as_far <= UNUSUAL:
        verdict = say("Fast: {chance} of shuffles get that far.", chance=percent(as_far))
    elif no_further <= UNUSUAL:
        verdict = say("Slow: {chance} of shuffles get no further.", chance=percent(no_further))
    label, text = say_as("label", "Tracker"), joined([reached, verdict], " ")
    return ReviewFinding("tracker", label, text, minor=pace.automa not in main)


def _gap(position: Position, best: tuple[Sheet, Sheet]) -> list[ReviewFinding]:
    points = side_by_side(*best)
    by_traps = [
        held_by_traps(position, "togawa") * _rate(sheet)[1] if sheet.seat == "togawa" else 0
        for sheet in best
    ]
    if any(by_traps) and "territories" in points:
        ours, theirs = points["territories"]
        points["territories"] = ours - by_traps[0], theirs - by_traps[1]
        points["traps"] = by_traps[0], by_traps[1]
    return shared.gap("scythe", best, points)


def _rate(sheet: Sheet) -> tuple[int, int, int]:
    return cards.RATES[cards.tier(_popularity(sheet))]


def _popularity(sheet: Sheet) -> int:
    return next((item.count or 0 for item in sheet.items if item.name == "popularity"), 0)


def _rates(ours: Sheet, theirs: Sheet) -> Iterator[ReviewFinding]:
    """How much of the gap is only that the two sides are paid differently for the same things."""
    counts = defaultdict(int, {item.name: item.count or 0 for item in ours.items})
    land = counts["territories"] + counts["factory_extra"] + counts["flags"]
    things = (counts["stars"], land, counts["resources"] // 2)
    rates = zip(things, _rate(ours), _rate(theirs), strict=True)
    if difference := sum(count * (own - other) for count, own, other in rates):
        text = say(
            "Of that, {points} comes from popularity {ours} against {theirs}.",
            points=shared.signed(difference),
            ours=_popularity(ours),
            theirs=_popularity(theirs),
        )
        yield ReviewFinding("popularity", "", text)


def _as_data(combat: PastCombat) -> dict[str, object]:
    return {
        "turn": combat.turn,
        "hex": combat.result.hex,
        "attacker": combat.attacker,
        "defender": combat.defender,
        "totals": combat.result.totals,
        "winner": combat.result.seat,
        "chance": None if combat.chance is None else float(combat.chance),
    }
