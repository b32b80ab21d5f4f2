"""Setting up a situation in Scythe. The deck is the player's, so a test picks each card."""

import json

import msgspec

from gameai.events import GameStarted, store
from gameai.events.scythe import ALL_FACTIONS, Layout, Options
from gameai.games.scythe.rules.rulebook import RULES
from gameai.games.scythe.set_up import typed_choices
from gameai.rules.match import Match
from gameai.rules.words import as_typed
from tests.support import FIXTURES, data, of_type

MADE_UP_BOARD = FIXTURES / "scythe" / "made-up-board.txt"


def chosen(humans="", automas="", **options):
    """The choices that these words of `new scythe` stand for."""
    given = {"humans": humans.split(), "automas": automas.split()} | options
    return typed_choices.read(given, as_typed)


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
    rest = {key: position.pop(key) for key in list(position) if key not in ALL_FACTIONS}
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


def facing(faction="polania", mine=None, *options, **theirs):
    """The human's character on E4, next to Rusviet's mech on the mountain E5."""
    rusviet = automa(mechs=["E5"], power=7, combat_cards=0) | theirs
    pick_up(*options, rusviet=rusviet, **{faction: human(character="E4") | (mine or {})})


def points(output, seat):
    sheet = next(sheet for sheet in output["score"]["sheets"] if sheet["seat"] == seat)
    return {item["name"]: item["points"] for item in sheet["items"]}


def stars(events):
    return [(event["seat"], event["cause"]) for event in of_type(events, "star_placed")]


def reasons():
    return data("why")["why"]


def started(opening, seed, own_deck=False):
    """A game in memory."""
    options = msgspec.to_builtins(Options(opening, own_deck))
    return Match.start(RULES, GameStarted(1, "scythe", seed, options), "")


def renamed(layout, rng):
    """The same board, with ids that are in no order."""
    numbers = rng.sample(range(100, 999), len(layout.territories))
    ids = {hex.id: f"x{n}" for hex, n in zip(layout.territories, numbers, strict=True)}
    replace = msgspec.structs.replace
    return Layout(
        tuple(replace(hex, id=ids[hex.id]) for hex in layout.territories),
        tuple(replace(base, start=tuple(map(ids.get, base.start))) for base in layout.bases),
        tuple((ids.get(one, one), ids.get(other, other)) for one, other in layout.rivers),
    )
