"""Festivals (T36 to T39)."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

from gameai.events import theocratia as ev
from gameai.events.common import Asked
from gameai.events.refusal import Impossible, Unreadable, quote
from gameai.events.theocratia import AI, MAX_COUNT, Crystal
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.choice import Reason
from gameai.rules.theocratia import land, worship
from gameai.rules.theocratia.attempt import Attempt, Plan

LETTERS = {"a": "ai", "g": "green", "u": "unplayed", "p": "player", "k": "black"}
_FORM = (
    "Type a letter a crystal, or a letter and a count: a for the AI's colour, g green, "
    "u a colour that nobody plays, p a human's, k black. For example aggk, a1 g2 k1, or none."
)


def plan(attempt: Attempt) -> Plan:
    return partial(_hold, attempt)  # nothing can stop one (T36)


def order(state: State) -> tuple[Crystal, ...]:
    last = ("player", "black") if state.solo and not state.hard else ("black", "player")
    return ("ai", "green", "unplayed", *last)


def spend(state: State, store: Mapping[Crystal, int], due: int) -> dict[Crystal, int]:
    spent = {}
    for crystal in order(state):
        there = store.get(crystal, 0)
        if due > 0 and there:
            spent[crystal] = there if crystal == "player" and not state.solo else min(there, due)
            due -= spent[crystal]
    return spent


def _hold(attempt: Attempt) -> None:
    table, civilization = attempt.table, attempt.civilization
    state = table.state
    size, due = table.ask(Asked("festival", "4 2", AI, about=attempt.about), _read_size)
    spent: dict[Crystal, int] = {}
    if due:
        question = Asked("store", "a1 g2 k1", AI, about=attempt.about)
        store = table.ask(question, partial(read_crystals, state))
        spent = spend(state, store, due)
        table.explain(Reason("crystals", order(state), about={"due": str(due)}))
        if ruling := attempt.ruling("crystals"):
            spent = read_crystals(state, ruling)
            if Counter(spent) - Counter(store):
                raise Impossible("The store doesn't hold those crystals.", "Name some that it has.")
    table.record(ev.FestivalHeld(civilization, size, due, spent))
    pyramids = _own_pyramids(attempt) if state.hard else 0
    table.explain(Reason("festival", about={"size": str(size), "pyramids": str(pyramids)}))
    worship.gain(table, civilization, size + pyramids, "festival")


def _own_pyramids(attempt: Attempt) -> int:
    state = attempt.table.state
    if not state.hexes:
        return state.position.pyramids[attempt.civilization]
    return sum(map(attempt.search.is_own, land.built(state.hexes, attempt.civilization, "pyramid")))


def _read_size(text: str) -> tuple[int, int]:
    typed = words.split(text)
    if len(typed) != 2:
        raise Unreadable(
            f"{quote(text)} is not two numbers.", "Type the size, then the crystals due: 4 2, say."
        )
    size = words.number(typed[0], 0, MAX_COUNT, "a civilization's size")
    return size, words.number(typed[1], 0, MAX_COUNT, "the crystals due")


def read_crystals(state: State, text: str) -> dict[Crystal, int]:
    line = " ".join(words.split(text))
    if line in ("0", "n", "no", "none", "empty"):
        return {}
    # A count stands before its colour throughout, or after it throughout.
    leading = line[:1].isdigit()
    part = r"(?P<count>[0-9]{0,2}) ?(?P<word>[a-z]++)"
    if not leading:
        part = r"(?P<word>[a-z]++) ?(?P<count>[0-9]{0,2})"
    if not re.fullmatch(rf"(?>{part} ?)+", line):
        raise Unreadable(f"{quote(text)} is not a list of crystals.", _FORM)
    store: Counter[Crystal] = Counter()
    for found in re.finditer(part, line):
        kinds = _kinds(state, found["word"])
        store.update(kinds)
        store[kinds[0 if leading else -1]] += int(found["count"] or 1) - 1
    if max(store.values()) > MAX_COUNT:
        raise Unreadable(f"That is over the limit of {MAX_COUNT} crystals of a kind.", _FORM)
    return dict(+store)


def _kinds(state: State, word: str) -> list[Crystal]:
    colours = state.map_colours
    named = dict.fromkeys(colours, "unplayed") | dict.fromkeys(state.players, "player")
    named |= {state.colour or AI: AI, "players": "player"} | {kind: kind for kind in ev.CRYSTALS}
    if word in named:
        return [named[word]]
    if not set(word) <= set(LETTERS):
        raise Unreadable(f"{quote(word)} is no kind of crystal.", _FORM)
    return [LETTERS[letter] for letter in word]
