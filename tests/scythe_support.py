"""Setting up a situation in Scythe. The deck is the player's, so a test picks each card."""

import json

from gameai.events import store
from tests.support import data


def position_file(position, name="position.json"):
    path = store.home().parent / name
    path.write_text(json.dumps(position), "utf-8")
    return path


def automa(**fields):
    """Water is open, and scheme I is in force."""
    return {"level": "automa", "tracker": 5, "workers": []} | fields


def late(**fields):
    """Scheme II is in force, and the next step brings no star."""
    return automa(tracker=10, stars=1) | fields


def human(**fields):
    return {"workers": []} | fields


def pick_up(*options, **position):
    """Start a game. Keywords are factions, or the position's other fields."""
    shared = ("to_move", "encounters", "flags", "traps", "trap_penalties", "map")
    rest = {key: position.pop(key) for key in shared if key in position}
    path = position_file({"factions": position} | rest)
    return data("new scythe --own-deck --position", path, *options)


def play(first, *answers):
    """Run a command, then answer its questions. Return all events, and the last output."""
    outputs = [data(first), *(data("answer", answer) for answer in answers)]
    return [event for output in outputs for event in output["events"]], outputs[-1]


def turn(card, *answers):
    """The events of an Automa's turn, which must need exactly these answers."""
    return finished("next", card, *answers)


def entry(line, *answers):
    return finished(f"move {line}", *answers)


def finished(first, *answers):
    events, last = play(first, *answers)
    assert last["question"] is None, last["question"]
    return events


def question(first, *answers):
    return play(first, *answers)[1]["question"]


def position():
    return data("status")["state"]["position"]


def pieces(faction):
    return position()["factions"][faction]


def moves(events):
    return [f"{e['unit']} {e['from']} {e['to']}" for e in events if e["type"] == "unit_moved"]


def changes(events, seat):
    return [
        (event["stock"], event["change"], event["cause"])
        for event in events
        if event["type"] == "stock_changed" and event["seat"] == seat
    ]
