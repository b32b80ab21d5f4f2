"""Count the taps of each recorded game on the page: python -m scripts.count_taps [WIDTH HEIGHT]

Each game is played again in Chromium through the table's own buttons and board, and must end as it
did. A turn is the player's entries and answers, the big button and any taps to read on included,
until all opponents have played.
As for keys, corrections, undone play, the score, Theocratia's roll and cards seen for the first
time are left out.
"""

import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from gameai.app import requests
from gameai.app.saved_game import SavedGame
from gameai.events import (
    CANNOT,
    Answered,
    Asked,
    CorrectionEntered,
    Event,
    Input,
    MoveEntered,
    ScoreRequested,
    TurnOverruled,
    TurnRequested,
    chain,
    storing,
)
from gameai.events import theocratia as theocratia_events
from gameai.events.scythe import BASE, UnitsRetreated
from gameai.events.step import Step
from gameai.games.scythe.page.controls.places import stack_key
from gameai.games.scythe.rules.cards import MAX_DIAL, MAX_STARS
from gameai.games.scythe.rules.human.orders import Placing, Star, Walk
from gameai.games.scythe.rules.human.possibilities import Possibilities
from gameai.games.scythe.rules.questions import Retreat, fits
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.rules.festival import read_crystals
from gameai.projections import scythe, theocratia
from gameai.rules import words
from tests.web.hands import Finger, Hand, Touch, chromium
from tests.web.serving import serving

GAMES = Path(__file__).resolve().parent.parent / "fixtures" / "games"


class Tapped(NamedTuple):
    touches: list[Touch]
    turns: list[int | None]  # that each touch counts for


def set_up_as(log: Path) -> SavedGame:
    """A new current game that begins as the recorded one did."""
    recorded = SavedGame(log).read()
    set_up = recorded.records[: recorded.match.history.commands[0].last_seq]
    return SavedGame(storing.create(chain.encode(set_up), None, log.stem))


def play_again(log: Path) -> Tapped:
    """Tap through the game as a new current one, with no browser."""
    recorded, live = SavedGame(log).read(), set_up_as(log)
    steps = [played for step in recorded.match.history.head.path() for played in _versions(step)]
    opponents = sum(not sheet.human for sheet in recorded.match.state.result.sheets)
    finger, turns = Finger(), list[int | None]()
    for step, following in zip_longest(steps, steps[1:]):
        for index, command in enumerate(step.commands):
            if isinstance(command.input, Answered):
                asked = step.commands[index - 1].consequences[-1]
                assert isinstance(asked, Asked)
                _answer(finger, live.read(), asked, command.input.text, _outcome(step, index))
            else:
                _begin(finger, live.read(), step, command.input, following)
            is_done = command is step.commands[-1] and step.is_turn
            if is_done and live.read().match.history.head.turns < step.turns:
                finger.press("main")
            if "confirm" in finger.buttons:  # that the game ends
                finger.press("confirm")
            turn = (step.turn - 1) // opponents if _counts(step, index) else None
            turns += [turn] * (len(finger.touches) - len(turns))
    if _ending(live.read()) != _ending(recorded):
        raise SystemExit(f"{log.stem} ends differently when it is tapped.")
    return Tapped(finger.touches, turns)


def _ending(saved: SavedGame) -> object:
    """Not the human's own score, since later rules place some stars that the old ones didn't."""
    result = saved.match.state.result
    return saved.match.history.head.turn, result and [s for s in result.sheets if not s.human]


def count(tapped: Tapped, hand: Hand | None = None) -> list[int]:
    """The taps of each turn. A hand on a game that is set up afresh adds those to read on."""
    taps = Counter(turn for turn in tapped.turns if turn is not None)
    if hand:
        hand.read_on()  # the set-up
        for index, touch in enumerate(tapped.touches):
            before = hand.taps
            hand.repeat(touch)
            hand.read_on()
            # Those that only a real page needs count for this turn, or else the next.
            turn = next((turn for turn in tapped.turns[index:] if turn is not None), max(taps))
            taps[turn] += hand.taps - before - (touch.where != "terminal")
    return list(taps.values())


def _versions(step: Step) -> list[Step]:
    """An overruled turn is first played as it was."""
    overrules = isinstance(step.input, TurnOverruled)
    return [*_versions(step.earlier), step] if overrules and step.earlier else [step]


def _outcome(step: Step, index: int) -> list[Event]:
    """A command's consequences. Where the rules first ask about the line, they come afterwards."""
    events = step.commands[index].consequences
    is_about_the_line = any(
        isinstance(e, Asked) and e.id in ("which_die", "players") for e in events
    )
    return [*events, *_outcome(step, index + 1)] if is_about_the_line else events


def _counts(step: Step, index: int) -> bool:
    asked = [event.id for event in step.events if isinstance(event, Asked)]
    ids = asked[index - 1 : index + 1] if index else [""]
    in_play = step.base and (step.is_turn or isinstance(step.input, MoveEntered))
    return bool(in_play) and ids[0] not in ("dice", "face") and ids != ["card", "face"]


def _begin(
    finger: Finger, live: SavedGame, step: Step, given: Input, following: Step | None
) -> None:
    match given:
        case MoveEntered() if live.name == "theocratia":
            _theocratia_line(finger, live.match.state, _outcome(step, 0), gifts=True)
        case MoveEntered(text):
            _scythe_line(finger, live.match.state, text, bool(following and following.is_turn))
        case CorrectionEntered(text):
            finger.type(requests.Fix(text))
        case TurnOverruled(rulings) if list(rulings)[-1] == CANNOT:
            finger.press("cannot")
        case TurnOverruled(rulings):
            choice, ruling = list(rulings.items())[-1]
            finger.type(requests.Overrule(f"{choice} {ruling}"))
        case TurnRequested() if live.match.history.head.turns == step.turns:
            pass  # it followed the entry at once
        case TurnRequested() if live.name == "theocratia":
            pass  # the page takes what this asks for first with no tap before it
        case ScoreRequested(figures) if figures:  # given as options, which the page lacks
            finger.type(requests.Score(figures))
        case TurnRequested() | ScoreRequested():
            finger.press("main")


def _answer(finger: Finger, live: SavedGame, asked: Asked, text: str, events: list[Event]) -> None:
    if not live.match.question and asked.id not in ("blank", "dice", "take"):
        finger.press("main")
        live.read()
    if 'class="row keypad"' in finger.view.html:
        for number in re.findall(r"\d+", text):
            finger.press(*number, "main")
    elif live.name == "scythe":
        _scythe_answer(finger, live.match.state, asked, text, events)
    else:
        _theocratia_answer(finger, live.match.state, asked, text, events)


def _one_tap(asked: Asked, text: str) -> str:
    return words.one_of(text, asked.choices) if asked.choices else text


def _scythe_answer(
    finger: Finger, state: scythe.State, asked: Asked, text: str, events: list[Event]
) -> None:
    match asked.id:
        case "commit":
            dial, *cards = map(int, re.findall(r"\d+", text))
            cards += [dial - MAX_DIAL] if dial > MAX_DIAL else []  # it was typed as a total
            finger.press(f"0:{min(dial, MAX_DIAL)}", *(f"card:{card}" for card in cards))
            finger.press(*(["1:artillery"] if "a" in text else []), "main")
        case "combat_cards":
            finger.press(*re.findall(r"\d", text))
        case "retreat" if " " in text:
            finger.press("split")
            for field, to in enumerate(_refuges(state, asked, events)):
                finger.press(*([f"{field}:{to}"] if to not in (BASE, 0) else []))
            finger.press("main")
        case "possible":
            said = {words.one_of(word, asked.choices) for word in words.split(text)}
            answer = next(iter(said & {"no", "character", "mech"}), "yes")
            finger.press(*(said - {answer}), answer)
        case "resources" if asked.choices and not "equal".startswith(text):
            finger.press(*(words.one_of(hex, asked.choices) for hex in words.split(text)), "main")
        case _:
            finger.press(_one_tap(asked, text))


def _refuges(state: scythe.State, asked: Asked, events: list[Event]) -> Iterator[str | int]:
    """Where each combat unit went, and with how many workers."""
    retreat = fits(state, asked)
    assert isinstance(retreat, Retreat)
    retreats = [event for event in events if isinstance(event, UnitsRetreated)]
    went = [(unit, event.to) for event in retreats for unit in event.units]
    for unit in retreat.units:
        to = went.pop(next(n for n, (kind, _) in enumerate(went) if kind == unit))[1]
        riders = [each for each in went if unit == "mech" and each == ("worker", to) and to != BASE]
        went = [each for each in went if each not in riders]
        yield from (to, len(riders))


def _theocratia_answer(
    finger: Finger, state: theocratia.State, asked: Asked, text: str, events: list[Event]
) -> None:
    match asked.id, events[0] if events else None:
        case "take" | "expansion", _:
            _theocratia_line(finger, state, events, gifts=False)
        case "dice", theocratia_events.DiceRolled(dice):
            finger.press(*dice, "main")
        case "card", theocratia_events.CardRevealed(number):
            finger.press(number)  # for a new card, its face follows as the next answer
        case "face" | "card", theocratia_events.FaceLearnt(face):
            finger.press(*([face.number] if asked.id == "card" else []))
            finger.press(f"0:{face.arrow}", f"1:{face.die}", f"2:{face.action}")
            if face.action != "festival":
                finger.count_up(3, face.worship)
            finger.press("main")
        case "end_card" | "winner", _:
            finger.press(seats.read(text, asked.choices))
        case "festival", _:
            for field, figure in enumerate(text.split()):
                finger.count_up(field, int(figure))
            finger.press("main")
        case "store", _:
            finger.press(*Counter(read_crystals(state, text)).elements(), "main")
        case _:
            finger.press(_one_tap(asked, text))


def _scythe_line(finger: Finger, state: scythe.State, text: str, automa_follows: bool) -> None:
    if not state.position.mapped:
        verb = words.one_of(text, ("attack", "raid", "star", "end"))
        finger.press(*{"star": ("star", "one_star"), "end": ("star", "end")}.get(verb, [verb]))
        return
    can = Possibilities(state, text)
    if can.faction in finger.buttons:
        finger.press(can.faction)
    for order in can.orders:
        match order:
            case Walk(unit, origin, to, riders):
                stack = stack_key(state.position, can.faction, unit, origin)
                finger.touch(stack, state.position.spot(can.faction, to))
                finger.press(*([f"count:{riders}"] if riders else []))
            case Placing():
                _scythe_placing(finger, order)
            case Star(nth, reason):
                finger.press("star", "end" if nth == MAX_STARS else reason or "one_star")
            case _:
                finger.press("enlist", order.bonus)
    finger.press("enter" if "enter" in finger.buttons and not automa_follows else "main")


def _scythe_placing(finger: Finger, order: Placing) -> None:
    if order.what == "token":
        finger.press("flag" if "flag" in finger.buttons else "trap")
        return
    verbs = {"mech": "deploy", "worker": "produce", "rearm": "rearm", "influence": "influence"}
    verb = verbs.get(order.what, "build")
    finger.press(verb)
    draft = finger.draft
    if not draft.held and not draft.parts[-1].endswith(order.hex):
        finger.press("elsewhere")
    if finger.draft.held:
        finger.touch(order.hex)
    detail = f"count:{order.count}" if verb == "produce" else order.what
    if re.search(rf'data-id="{detail}" [^>]*aria-pressed="false"', finger.view.html):
        finger.press(detail)


def _theocratia_line(
    finger: Finger, state: theocratia.State, events: list[Event], *, gifts: bool
) -> None:
    acting = None
    for event in events:
        match event:
            case theocratia_events.DieTaken(by) if by != theocratia_events.AI:
                acting = event.civilization
                claim = ["first"] if theocratia_events.EndCardClaimed(by) in events else []
                finger.press(*([event.die, *claim] if state.hexes else [*claim, event.die]))
            case theocratia_events.PriestMoved(civilization, "power_card") if gifts:
                finger.press("more", "power", civilization)
            case theocratia_events.DevelopmentHeld(blank=blank) if gifts:
                finger.press(blank or "none")
            case theocratia_events.DiceRolled(dice) if gifts:
                finger.press(*dice)
            case theocratia_events.HexChanged():
                _theocratia_change(finger, event, acting)
    if (state.hexes or not acting) and "main" in finger.buttons:
        finger.press("main")


def _theocratia_change(
    finger: Finger, change: theocratia_events.HexChanged, acting: str | None
) -> None:
    was, now = change.was, change.now
    tools = [] if was.ground == now.ground else ["transform" if acting else now.ground]
    tools += (
        []
        if (was.piece, was.civilization) == (now.piece, now.civilization)
        else [now.piece or "clear"]
    )
    for tool in tools:
        if tool == "house" and tools[0] == "transform" and now.civilization == acting:
            finger.press("and_build")
            continue
        finger.press(*([] if tool in finger.buttons else ["more"]), tool)
        if tool in theocratia_events.BUILDINGS and finger.draft.held[1] != now.civilization:
            finger.press(now.civilization)
        finger.touch(change.hex)


def _report(name: str, turns: list[int]) -> None:
    print(f"{name:<34} {len(turns):>3} turns  median {median(turns):<4g} mean {mean(turns):.1f}")


def _count_on_a_page(log: Path, browser: Browser, width: int, height: int) -> list[int]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAMEAI_HOME"] = f"{home}/finger"
        tapped = play_again(log)
        os.environ["GAMEAI_HOME"] = f"{home}/hand"  # which has learnt no cards from that
        set_up_as(log)
        size = ViewportSize(width=width, height=height)
        with serving() as address, browser.new_page(viewport=size, has_touch=True) as page:
            page.goto(address)
            return count(tapped, Hand(page))


def main(width: int = 375, height: int = 553) -> None:
    everything: list[int] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        for log in sorted(GAMES.glob("*.jsonl")):
            if not log.stem.endswith("-amended"):  # mending is not part of an ordinary turn
                turns = _count_on_a_page(log, browser, width, height)
                _report(log.stem, turns)
                everything += turns
    _report("all", everything)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
