"""Tapping at random through every screen, in every way of playing."""

import random

import pytest

from tests.support import data, run
from tests.web.hands import Finger

SCYTHE = "new scythe --seed 3 --me"
THEOCRATIA = "new theocratia --seed 3 --style"
SET_UPS = {
    "scythe": f"{SCYTHE} nordic --automa togawa",
    "seats": f"{SCYTHE} albion --me crimea --automa saxony --automa rusviet --own-deck",
    "no map": f"{SCYTHE} polania --automa togawa --no-map",
    "fenris": f"{SCYTHE} fenris --automa vesna --mods both --triumph peace",
    "theocratia": f"{THEOCRATIA} ori",
    "map": f"{THEOCRATIA} nox --deck practice --map practice --level hard",
    "humans": f"{THEOCRATIA} zevron --deck practice --humans 2",
}
LEAVING = ("new", "games", "rematch", "config")  # the game that is being walked through


def tap_at_random(finger, chance, but=LEAVING):
    board, buttons = finger.view.board, finger.buttons
    hexes = finger.hexes
    if board.get("moves") and chance.random() < 0.4:
        piece = chance.choice(sorted(board["moves"]))
        finger.touch(piece, chance.choice(board["moves"][piece] or hexes))
    elif board.get("taps") and chance.random() < 0.7:
        free = board["taps"] == "hexes"
        finger.touch(
            chance.choice([*board["lit"], chance.choice(hexes)] if free else board["taps"])
        )
    elif "main" in buttons and chance.random() < 0.4:
        finger.press("main")
    else:
        finger.press(chance.choice(sorted(set(buttons) - set(but) or {"menu"})))


@pytest.mark.parametrize("mode", SET_UPS)
def test_no_tap_fails_or_leaves_the_player_stuck(mode):
    run(SET_UPS[mode])
    finger, chance = Finger(), random.Random(1)
    screens = set()
    for count in range(250):
        tap_at_random(finger, chance)
        screens.add(finger.view.screen)
        assert set(finger.buttons) - {"menu", "undo", "redo"}, finger.view.trail
        if count % 50 == 49:
            finger.go()
    assert len(screens) >= 3
    assert data("audit")["passed"]
