"""On the practice map the AI is red: C3 is its free hex, G3 has its violet house, C4 a monster."""

import pytest

from tests.support import data, run

BEGUN = (
    "new theocratia --style zevron --house violet --deck practice --map practice --colour red"
    " --seed 1",
    "move m1 t2 v2 p3 t4 m5 v6",
    "answer blue",
    "answer none",
)
OVER, ON_THE_AIS = "theocratia.builds_over_a_piece", "theocratia.builds_on_the_ais_hex"


@pytest.mark.parametrize(
    ("line", "warnings"),
    [
        ("move t2 house g3", [OVER]),
        ("move t2 house c4", [OVER]),
        ("move t2 house c3", [ON_THE_AIS]),
        ("move v2 factory g3", [ON_THE_AIS]),
        ("move t2 house c5", []),
        ("move t2 xc4 hc4", []),
        ("move t2 +hc3", []),
        ("fix hex thg3", []),
    ],
)
def test_a_building_that_looks_mistyped_is_entered_with_a_warning(line, warnings):
    for command in BEGUN:
        run(command)
    output = data(line)
    assert [warning["id"] for warning in output["warnings"]] == warnings
    assert output["state"]["map"][line[-2:].upper()]["piece"] in ("house", "factory")
