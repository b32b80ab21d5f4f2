"""A file that is only half typed must not come to be played as a short deck."""

import pytest

from tests.support import data
from tests.terminal import Terminal


@pytest.mark.parametrize(("answer", "whole"), [("y", True), ("n", False)])
def test_at_a_terminal_the_owner_says_whether_a_file_has_all_the_cards(tmp_path, answer, whole):
    file = tmp_path / "cards.csv"
    rows = [f"{number},left,3,house,2,nox" for number in range(1, 14)]
    file.write_text("\n".join(["number,arrow,die,action,worship,styles", *rows]))
    with Terminal("deck", "import", str(file)) as terminal:
        terminal.expect("all the cards")
        terminal.enter(answer)
    assert data("deck")["styles"]["nox"]["complete"] is whole
