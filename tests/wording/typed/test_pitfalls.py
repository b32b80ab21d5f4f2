"""Denials, second thoughts, plans, passives, counts, swaps and order: read rightly, or refused."""

import json
import re

import pytest

from gameai.wording import language
from gameai.wording.typed import reader
from tests.support import FIXTURES
from tests.wording.typed import told

GAMES = (FIXTURES / "typed" / "pitfalls.txt").read_text("utf-8").split("\n@")[1:]
ROW = re.compile(r"^(\w+) (\w\w) (.*) ([=~])> (.*)$", re.MULTILINE)


@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_no_pitfall_is_misread(game):
    situation, _, rows = game.partition("\n")
    saved, wrong = told.set_up(json.loads(situation)), []
    assert ROW.search(rows)
    for kind, code, line, sign, means in ROW.findall(rows):
        language.speak(code)
        request = told.REQUESTS[kind](line)
        if means == "!":
            is_right = len(reader.understand(saved, request).meanings) != 1
        else:
            allowed = ("understood", "refused") if sign == "~" else ("understood",)
            is_right = told.verdict(saved, request, means) in allowed
        wrong += [] if is_right else [line]
    assert wrong == []
