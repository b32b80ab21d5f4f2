"""A review of Theocratia counts what the log holds, however few questions were asked."""

import re
from collections import Counter

import pytest

from gameai.events.theocratia import CIVILIZATIONS
from tests.support import data, of_type, run


@pytest.mark.parametrize("questions", ["few", "all"])
def test_its_figures_are_those_of_the_log(questions):
    run("demo theocratia --seed 2 --questions", questions)
    events = [event for frame in data("replay")["frames"] for event in frame["events"]]
    review, shown = data("review"), run("review").out

    priests = data("status")["state"]["position"]["priests"]
    assert review["turns"][-1]["seats"] == {"ai": {"priests": priests}}

    worship = Counter()
    for event in of_type(events, "priest_moved"):
        worship[event["civilization"]] += event["worship"]
    for name in CIVILIZATIONS:  # once by round, and once by source
        row = re.search(rf"^{name}([ \d]+)$", shown, re.MULTILINE)[1]
        assert sum(map(int, row.split())) == 2 * worship[name]

    turned = [bool(e.get("turned_to")) for e in of_type(events, "die_taken") if e["by"] == "ai"]
    assert f"took {turned.count(False)} as they lay, and had to turn {sum(turned)}." in shown

    built = sum(event.get("building") == "pyramid" for event in events)
    assert [moment["kind"] for moment in review["moments"]].count("pyramid") == built > 0
