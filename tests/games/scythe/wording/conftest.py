import pytest

from gameai.games.scythe.terminal import drawing


@pytest.fixture(autouse=True)
def no_board(monkeypatch):
    """These tests are about the words. The drawing has its own."""
    monkeypatch.setattr(drawing, "draw", lambda *given: [])
