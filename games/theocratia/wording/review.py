"""The review of a game of Theocratia: where the AI's worship came from, and how its dice fell."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from gameai.app.happenings import Happening, course
from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, CIVILIZATIONS, Civilization, Seat
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.rules.match import Match
from gameai.wording import Term, joined, named, say, say_as
from gameai.wording.review import Moment, Plot, Review, Reviewer, ReviewFinding, Series

_SOURCES = {
    "card": Term("what gave worship", "cards"),
    "festival": Term("what gave worship", "festivals"),
    "development": Term("what gave worship", "development"),
    "other": Term("what gave worship", "other"),
}


class TheocratiaReviewer(Reviewer):
    opponent = "Alien Intelligence"
    levels = ev.LEVELS
    opponents = ev.STYLES

    def review(self, match: Match[State]) -> Review:
        tally = _Tally()
        for happening in course(match):
            tally.note(happening)
        series = [
            Series(names.civilization(name), [turn[name] for turn in tally.priests], name)
            for name in CIVILIZATIONS
        ]
        return Review(
            plots=[Plot(say_as("plot", "AI's priests"), series)],
            moments=[*tally.moments, *tally.best_gains()],
            rule=say("By turn: the AI's pyramids, and its greatest gain of each round"),
            findings=[*tally.worship(), *tally.others()],
            turns=[{AI: {"priests": priests}} for priests in tally.priests],
        )


REVIEWER = TheocratiaReviewer()


class _Tally:
    def __init__(self) -> None:
        self.priests: list[dict[Civilization, int]] = []  # after each turn
        self.gains: defaultdict[int, list[tuple[int, int, ev.PriestMoved]]] = defaultdict(list)
        self.dice = Counter[bool]()  # by whether they had to be turned
        self.pyramids: list[str] = []
        self.starts: defaultdict[Seat, list[int]] = defaultdict(list)  # the rounds
        self.moments: list[Moment] = []

    def note(self, happening: Happening) -> None:
        step, seq, event, state, ends_turn = happening
        at = step.turn, seq
        match event:
            case ev.PriestMoved():
                self.gains[state.position.round].append((*at, event))
            case ev.DieTaken(by=ev.AI):
                self.dice[event.turned_to is not None] += 1
            case ev.RoundBegan(round, first):
                self.starts[first].append(round)
                text = say(
                    "{Name} goes first in round {round}.", name=names.seat(first), round=round
                )
                self.moments.append(
                    Moment(*at, "round", say_as("label", "Round"), text, 0, "round")
                )
            case ev.BuildingPlaced(building="pyramid") | ev.BuildingOrdered(building="pyramid"):
                name = names.civilization(event.civilization)
                self.pyramids.append(f"{name} {step.turn}")
                text = say("The AI builds a {civilization} pyramid.", civilization=name)
                self.moments.append(
                    Moment(*at, "pyramid", say_as("label", "Pyramid"), text, 2, "peak")
                )
            case ev.WarWaged() | ev.WarOrdered():
                name = names.civilization(event.civilization)
                text = say("The AI sends {civilization} to war.", civilization=name)
                self.moments.append(Moment(*at, "war", say_as("label", "War"), text, 0, "war"))
        if ends_turn:
            self.priests.append(dict(state.position.priests))

    def best_gains(self) -> Iterator[Moment]:
        for round, gains in self.gains.items():
            turn, seq, gain = max(gains, key=lambda each: each[2].worship)
            text = say(
                "{Civilization} +{worship} ({source}), now on space {now}.",
                civilization=names.civilization(gain.civilization),
                worship=gain.worship,
                source=named(_SOURCES, _source(gain)),
                now=gain.now,
            )
            label = say("Round {round}", round=round)
            yield Moment(turn, seq, "worship", label, text, 1 + gain.worship / 100)

    def worship(self) -> Iterator[ReviewFinding]:
        """Each civilization's by round, and the same again by its source."""
        gained = Counter[tuple[Civilization, int | str]]()
        for round, gains in self.gains.items():
            for _, _, gain in gains:
                gained[gain.civilization, round] += gain.worship
                gained[gain.civilization, _source(gain)] += gain.worship
        if not gained:
            return
        rounds = range(1, max(map(max, self.starts.values()), default=0) + 1)
        sources = [s for s in _SOURCES if s != "other" or any(gained[c, s] for c in CIVILIZATIONS)]
        tables: dict[str, Mapping[int | str, object]] = {
            say("Worship in round"): {round: round for round in rounds},
            say("Worship from"): {source: _SOURCES[source]() for source in sources},
        }
        for title, columns in tables.items():
            rows = [
                (names.civilization(name), *(gained[name, column] for column in columns))
                for name in CIVILIZATIONS
            ]
            yield ReviewFinding("worship", "", table=[(title, *columns.values()), *rows])

    def others(self) -> Iterator[ReviewFinding]:
        if self.dice:
            text = say(
                "The AI took {plain} as they lay, and had to turn {turned}.",
                plain=self.dice[False],
                turned=self.dice[True],
            )
            yield ReviewFinding("dice", say_as("label", "Dice"), text)
            text = say("The AI has built none.")
            if self.pyramids:
                text = say("By turn: {pyramids}.", pyramids=joined(self.pyramids))
            yield ReviewFinding("pyramids", say_as("label", "Pyramids"), text)
        if self.starts:
            starts = (
                f"{names.seat(seat)} {joined(rounds)}" for seat, rounds in self.starts.items()
            )
            text = say("By round: {starts}.", starts=joined(starts, "; "))
            yield ReviewFinding("first_player", say_as("label", "First"), text)


def _source(gain: ev.PriestMoved) -> str:
    return gain.cause if gain.cause in _SOURCES else "other"
