"""Count what a whole game of Theocratia takes with no map: python -m scripts.count_entries [W H]

A made-up player goes from the set-up's list to the recorded score, by what the screen asks for.
In `play`, at 80 by 24, every line and every Enter counts. On a page W by H, every tap
counts but those of the rolls. The player finds one in six of the ladders impossible, and makes no
mistake. The cards are our practice ones.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from statistics import mean
from typing import Any, NamedTuple

from playwright.sync_api import ViewportSize, sync_playwright

from gameai.app import starting
from gameai.app.saved_game import SavedGame
from gameai.events import Answered, Asked, MoveEntered
from gameai.events.theocratia import AI, CIVILIZATIONS, STYLES
from gameai.games.theocratia.rules import cards, deck_file, seats, stand_in
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.set_up.set_up import Choices
from gameai.rules.chance import SeededChoices
from gameai.rules.match import Match
from gameai.rules.rulings import may_object
from gameai.wording import prompt
from tests import terminal
from tests.web.hands import Hand, chromium
from tests.web.serving import serving

CANNOT, ENTER = "x", ""
TRACK = 20
FACES = deck_file.load(deck_file.PRACTICE)


class Case(NamedTuple):
    questions: str = "few"
    is_known: bool = True  # the deck, and whatever else one game teaches
    humans: int = 1

    def __str__(self) -> str:
        deck = "known deck" if self.is_known else "first game"
        return f"{self.questions}, {deck}, humans: {self.humans}"


class Player:
    """Its style and level go by the seed."""

    def __init__(self, case: Case, seed: int) -> None:
        self.seeded, self.read_in = SeededChoices(seed), 0
        style, level = STYLES[seed % 3], ("standard", "hard")[seed % 2]
        self.faces = {entry.face.number: entry.face for entry in FACES if style in entry.styles}
        if case.is_known:
            deck.remember(deck.read(deck.PRACTICE), whole=True)
            with memory.editing() as known:
                known.track, known.tokens, known.of(style).colour = TRACK, 8, "red"
        choices = Choices(style, level, case.humans, case.questions)
        self.saved: SavedGame = starting.start("theocratia", choices, seed=seed).saved

    @property
    def match(self) -> Match[Any]:
        return self.saved.read().match

    def per_turn(self, count: int, reading: int) -> tuple[float, float]:
        """For each turn of the AI: in all, and only to read on."""
        turns = self.match.history.head.turns
        return count / turns, reading / turns

    def next_line(self) -> tuple[str, str]:
        """What it is about, and the line."""
        match = self.match
        state, head = match.state, match.history.head
        if may_object(match) and head.first_seq != self.read_in:
            self.read_in = head.first_seq
            if self.seeded.one_in(6):
                return "cannot", CANNOT
        if question := match.question:
            return question.id, self._answer(question)
        if seats.development_is_due(state):
            blank = self.seeded.pick(CIVILIZATIONS)
            return "blank", f"{blank} {self._answer(Asked('dice', ''))}"
        if not state.position.round:
            return "dice", self._answer(Asked("dice", ""))
        if state.over or seats.to_move(state) == AI:
            return "go on", ENTER
        return "take", self._dice()

    def _answer(self, question: Asked) -> str:
        state = self.match.state
        if question.id == "card":
            number = self.seeded.pick([n for n in self.faces if str(n) in question.choices])
            face = "" if number in state.faces else cards.face_text(self.faces[number])
            return f"{number} {face}".strip()
        if question.id == "take":
            return self._dice()
        known = {"track": TRACK, "deck_size": len(self.faces)}
        given = stand_in.next_input(state, [question], self.seeded)
        assert isinstance(given, Answered | MoveEntered)
        return str(known.get(question.id, given.text))

    def _dice(self) -> str:
        """Of all the humans who are due. In about half of the rounds one claims first player."""
        state = self.match.state
        lying, turns = list(state.position.dice), []
        for _ in takewhile(lambda seat: seat != AI, seats.to_come(state)):
            lying.remove(die := self.seeded.pick(lying))
            turns.append(die)
        claims = not state.position.end_card and self.seeded.one_in(5)
        return " ".join([*turns, "first"] if claims else turns)


def entries(case: Case, seed: int) -> tuple[float, float]:
    player, count, reading = Player(case, seed), 0, 0
    window: Any = terminal.Terminal
    with window("play", LINES=24) as screen:
        while not player.match.state.result:
            has_more = prompt.READ_ON() in screen.text
            screen.enter(ENTER if has_more else player.next_line()[1])
            count, reading = count + 1, reading + has_more
            assert count < 200, screen.text
    return player.per_turn(count, reading)


def taps(size: ViewportSize, case: Case, seed: int) -> tuple[float, float]:
    player, count, reading = Player(case, seed), 0, 0
    with sync_playwright() as playwright, serving() as address:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(viewport=size, has_touch=True)
        page.goto(address)
        hand = Hand(page)
        while not player.match.state.result:
            reading += hand.read_on()
            about, line = player.next_line()
            buttons = _buttons(about, line, keypad=page.is_visible(".keypad"))
            hand.press(*buttons)
            count += 0 if about == "dice" else len(buttons)
            assert count < 400, hand.text("main")
    return player.per_turn(count + reading, reading)


def _buttons(about: str, line: str, *, keypad: bool) -> list[str]:
    words = line.split()
    match about, words:
        case "go on", _:
            return ["main"]
        case "cannot", _:
            return ["cannot"]
        case "blank", [blank, *_]:  # the page asks for the roll next
            return [blank]
        case "dice", _:
            return [*words, "main"]
        case "take", [die, *more]:
            return ["first", die] if more == ["first"] else [die]
    return [key for word in words for key in (*word, "main")] if keypad else words


def _report(count: Callable[[Case, int], tuple[float, float]], case: Case, games: int) -> None:
    counts = []
    for seed in range(games):
        with tempfile.TemporaryDirectory() as home:
            os.environ["GAMEAI_HOME"] = home
            counts.append(count(case, seed))
    totals, reading = zip(*counts, strict=True)
    figures = f"mean {mean(totals):.2f}  most {max(totals):.2f}  to read on {mean(reading):.2f}"
    print(f"{case!s:<28} {games} games  {figures}", flush=True)


def main(width: int = 0, height: int = 0) -> None:
    if width:
        _report(partial(taps, ViewportSize(width=width, height=height)), Case(), 6)
    else:
        for case in (Case(), Case(is_known=False), Case(humans=2), Case("all")):
            _report(entries, case, 12)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
