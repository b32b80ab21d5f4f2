"""The editors' answers, without a browser."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.events import store
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.set_up import boards
from gameai.games.theocratia.set_up import maps
from gameai.web.editors import serving
from tests.games.scythe.support import pieces, position
from tests.support import data
from tests.web.markup import parse


class Session:
    def __init__(self, name):
        self.name, self.reply = name, {"draft": None}
        self.send()

    def send(self, act="", value="", *keys, **fields):
        tap = {"act": act, "value": value, "keys": keys, "fields": fields}
        body = json.dumps({"draft": self.reply["draft"], "tap": tap}).encode()
        self.reply = json.loads(serving.answer(self.name, body))
        return self.reply["kind"]

    @property
    def page(self):
        return parse("".join(self.reply["parts"].values()))

    def offered(self):
        """Every tap that the page could send now."""
        page, gestures, taps = self.page, self.reply["gestures"], []
        for control in page.all("button") + page.all("select"):
            if act := control.attributes.get("data-act"):
                values = [option.attributes["value"] for option in control.all("option")]
                taps += [(act, value) for value in values or [control.attributes["data-value"]]]
        things = [g.attributes for g in page.all("g") if "data-key" in g.attributes]
        sent = {t["data-key"]: t[f"data-{gestures['sends']}"] for t in things}
        hexes = [thing["data-key"] for thing in things if "data-hex" in thing]
        on_the_board = [("stroke", "", sent[hex]) for hex in hexes if gestures["paint"]]
        for key, targets in gestures["moves"].items():
            ways = hexes[::5] if gestures["free"] else targets
            on_the_board += [("move", "", sent[key], sent[target]) for target in ways]
        return taps, on_the_board


@pytest.mark.parametrize("name", serving.EDITORS)
@settings(max_examples=8)
@given(st.lists(st.integers(0, 10**6), min_size=6, max_size=10), st.integers(0, 3))
def test_whatever_the_page_offers_is_taken_or_refused_with_a_reason(name, picks, tab):
    session = Session(name)
    tabs = [tap for tap in session.offered()[0] if tap[0] == "tab"]
    session.send(*tabs[tab % len(tabs)])
    for pick in picks:
        buttons, on_the_board = session.offered()
        taps = on_the_board if pick % 2 and on_the_board else buttons
        session.send(*taps[pick // 2 % len(taps)])
        assert "does not fit this draft" not in session.reply["message"]
        assert "could not be read" not in session.reply["message"]


@pytest.mark.parametrize("name", serving.EDITORS)
@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b'{"draft": {"tab": 1}}', b"[" * 9999])
def test_a_draft_that_cannot_be_read_begins_afresh(name, body):
    reply = json.loads(serving.answer(name, body))
    assert (reply["kind"], reply["draft"]) == ("warning", Session(name).reply["draft"])


@pytest.mark.parametrize(
    ("name", "tap"),
    [
        ("theocratia-map", ("tab", "nowhere")),
        ("theocratia-map", ("north", "inside")),
        ("scythe-board", ("stroke", "", "9999 0")),
        ("scythe-board", ("move", "", "0 0")),
        ("scythe-position", ("level togawa", "impossible")),
        ("scythe-position", ("move", "", "nordic:mech:E4", "E5")),
        ("scythe-position", ("move", "", "polania:worker:D1", "Z9")),
    ],
)
def test_a_tap_that_the_page_never_offered_changes_nothing(name, tap):
    session = Session(name)
    before = session.reply["draft"]
    assert (session.send(*tap), session.reply["draft"]) == ("warning", before)


@pytest.mark.parametrize("name", ["", "../outside", "standard", "<b>x</b>"])
def test_a_board_is_kept_only_under_a_plain_name(name):
    session = Session("scythe-board")
    assert session.send("save", name=name) in ("warning", "refusal")
    assert not session.page.all("b")
    assert not list(store.home().parent.rglob("*.txt"))


def test_a_board_starts_only_from_a_kept_one(tmp_path):
    boards.export(boards.kept("standard"), file := tmp_path / "elsewhere.txt")
    assert Session("scythe-board").send("source", str(file)) == "refusal"


def test_a_damaged_remembered_map_is_named_and_left_alone():
    maps.path().parent.mkdir()
    maps.path().write_text("colours: blue red\nplains swamp\n")
    session = Session("theocratia-map")
    assert session.reply["kind"] == "refusal"
    assert "swamp" in session.reply["message"]
    assert "swamp" in maps.path().read_text()


def test_a_new_base_can_be_played_from_and_the_campaign_stays_unspoiled():
    painting = Session("scythe-board")
    painting.send("terrain", "base")
    painting.send("stroke", "", "4 -4")
    assert painting.send("save", name="eight") == "done"
    (new,) = set(Board(boards.kept("eight")).bases) - set(Board(boards.kept("standard")).bases)

    placing = Session("scythe-position")
    assert "Vesna" not in placing.page.text
    for tap in (("board", "eight"), ("fenris_box",), ("faction togawa", "fenris")):
        placing.send(*tap)
    for tap in (("base fenris", new), ("tab", "pieces"), ("faction", "fenris")):
        placing.send(*tap)
    placing.send("tool", "influence")
    placing.send("stroke", "", "E5", "D3")
    assert placing.send("start") == "started"
    found = data("status")["state"]["position"]
    assert (found["factions"]["fenris"]["base"], found["factions"]["fenris"]["influence"]) == (
        new,
        14,
    )
    assert sorted(found["influence"]) == ["D3", "E5"]


def test_a_position_keeps_its_triumph_tiles_and_mods_through_a_change_of_seats():
    session = Session("scythe-position")
    taps = [("fenris_box",), ("triumph", "tiles"), ("combats", "3"), ("tile", "encounters")]
    taps += [("tile", "power"), ("tile", "mechs"), ("tile", "power"), ("mods", "both")]
    for tap in [*taps, ("faction togawa", "albion"), ("tab", "numbers")]:
        session.send(*tap)
    assert session.send("start", **{"encounters albion": "2"}) == "started"
    assert position()["triumph"] == ["combat", "combat", "combat", "encounters", "mechs"]
    assert (position()["mods"], pieces("albion")["encounters"]) == ("both", 2)


def test_an_automa_seated_after_the_peace_track_was_chosen_is_at_peace():
    session = Session("scythe-position")
    for tap in [("fenris_box",), ("triumph", "peace"), ("faction togawa", "albion"), ("start",)]:
        session.send(*tap)
    assert pieces("albion")["at_peace"]
