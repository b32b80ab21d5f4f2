import pytest

from gameai.events import store
from tests.support import run


@pytest.fixture
def log():
    """The current game, `friday`: the set-up, a turn, a move and another turn."""
    run("new scythe --me polania --automa togawa --seed 3 --name friday")
    for line in ("next", "move D1 E2", "next"):
        run(line)
    return store.find("friday")
