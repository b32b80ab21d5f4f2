import pytest

from gameai.games.scythe.terminal.console import ScytheConsole


@pytest.fixture(autouse=True)
def no_board(monkeypatch):
    """These tests are about the words. The drawing has its own."""
    monkeypatch.setattr(ScytheConsole, "board", lambda *given: [])
