"""Festivals (T36 to T39)."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial

from gameai.events import Asked
from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible, Problem, Unreadable
from gameai.events.theocratia import AI, MAX_COUNT, Crystal
from gameai.games.theocratia.rules import land, worship
from gameai.games.theocratia.rules.attempt import ActionPlan, Attempt
from gameai.games.theocratia.rules.box_facts import NOT_A_COUNT, Table
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.choice import Reason

_EXAMPLE = "a1 g2 k1"
_LETTERS = {"a": "ai", "g": "green", "u": "unplayed", "p": "player", "k": "black"}

_NOT_CRYSTALS = Problem(
    "theocratia.not_crystals",
    "{typed} is not a list of crystals.",
    "Type a letter and a count for each kind of crystal, as in {example}.",
)


def plan(attempt: Attempt) -> ActionPlan:
    return partial(_hold, attempt)  # nothing can stop one (T36)


def _spending_order(table: Table) -> tuple[Crystal, ...]:
    """T37 with one human, and T38 with several."""
    state = table.state
    if state.solo and not state.hard:
        return "ai", "green", "unplayed", "player", "black"
    if state.solo or table.version < 2:  # version 1 spent the AI's own first with several, too
        return "ai", "green", "unplayed", "black", "player"
    return "green", "black", "ai", "unplayed", "player"


def _spend(table: Table, store: Mapping[Crystal, int], due: int) -> dict[Crystal, int]:
    state, spent = table.state, {}
    for crystal in _spending_order(table):
        there = store.get(crystal, 0)
        if due > 0 and there:
            spent[crystal] = there if crystal == "player" and not state.solo else min(there, due)
            due -= spent[crystal]
    return spent


def _hold(attempt: Attempt) -> None:
    table, civilization = attempt.table, attempt.civilization
    state = table.state
    size = _ask_the_size(attempt) if state.asks_little else _ask_everything(attempt)
    pyramids = _own_pyramids(attempt) if state.hard else 0
    table.explain(Reason("festival", about={"size": str(size), "pyramids": str(pyramids)}))
    worship.gain(table, civilization, size + pyramids, "festival")


def _ask_the_size(attempt: Attempt) -> int:
    question = Asked("size", "4", AI, about=attempt.about)
    size = attempt.table.ask(question, lambda text: words.number(text, 0, MAX_COUNT, NOT_A_COUNT))
    attempt.table.record(ev.FestivalOrdered(attempt.civilization, size))
    return size


def _ask_everything(attempt: Attempt) -> int:
    table, state = attempt.table, attempt.table.state
    size, due = table.ask(Asked("festival", "4 2", AI, about=attempt.about), _read_size)
    spent: dict[Crystal, int] = {}
    if due:
        question = Asked("store", _EXAMPLE, AI, about=attempt.about)
        store = table.ask(question, partial(read_crystals, state))
        spent = _spend(table, store, due)
        table.explain(Reason("crystals", _spending_order(table), about={"due": str(due)}))
        if ruling := attempt.ruling("crystals"):
            spent = read_crystals(state, ruling)
            if Counter(spent) - Counter(store):
                raise Impossible(
                    "theocratia.not_in_store",
                    "The store doesn't hold those crystals.",
                    "Name some that it has.",
                )
    table.record(ev.FestivalHeld(attempt.civilization, size, due, spent))
    return size


def _own_pyramids(attempt: Attempt) -> int:
    state = attempt.table.state
    if not state.hexes:
        return state.position.pyramids[attempt.civilization]
    return sum(map(attempt.search.is_own, land.built(state.hexes, attempt.civilization, "pyramid")))


def _read_size(text: str) -> tuple[int, int]:
    typed = words.split(text)
    if len(typed) != 2:
        raise Unreadable(
            "theocratia.not_size_and_due",
            "{typed} is not two numbers.",
            "Type the size, then the crystals due: 4 2, say.",
            typed=text,
        )
    size, due = (words.number(word, 0, MAX_COUNT, NOT_A_COUNT) for word in typed)
    return size, due


def read_crystals(state: State, text: str) -> dict[Crystal, int]:
    line = " ".join(words.split(text))
    if line in ("0", "n", "no", "none", "empty"):
        return {}
    # A count stands before its colour throughout, or after it throughout.
    leading = line[:1].isdigit()
    part = r"(?P<count>[0-9]{0,2}) ?(?P<word>[^\W\d_]++)"
    if not leading:
        part = r"(?P<word>[^\W\d_]++) ?(?P<count>[0-9]{0,2})"
    if not re.fullmatch(rf"(?>{part} ?)+", line):
        raise Unreadable(*_NOT_CRYSTALS, typed=text, example=_EXAMPLE)
    store: Counter[Crystal] = Counter()
    for found in re.finditer(part, line):
        kinds = _kinds(state, found["word"])
        store.update(kinds)
        store[kinds[0 if leading else -1]] += int(found["count"] or 1) - 1
    if max(store.values()) > MAX_COUNT:
        raise Unreadable(
            "theocratia.too_many_crystals",
            "That is over the limit of {count} crystals of a kind.",
            "Type a letter and a count for each kind of crystal, as in {example}.",
            count=MAX_COUNT,
            example=_EXAMPLE,
        )
    return dict(+store)


def _kinds(state: State, word: str) -> list[Crystal]:
    colours = state.map_colours
    named = dict.fromkeys(colours, "unplayed") | dict.fromkeys(state.players, "player")
    named |= {state.colour or AI: AI, "players": "player"} | {kind: kind for kind in ev.CRYSTALS}
    if word in named:
        return [named[word]]
    if not set(word) <= set(_LETTERS):
        raise Unreadable(*_NOT_CRYSTALS, typed=word, example=_EXAMPLE)
    return [_LETTERS[letter] for letter in word]
