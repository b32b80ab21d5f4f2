"""Through recorded games, `play` has every thing to do on the screen before it takes a line."""

from types import SimpleNamespace

import pytest
from click import unstyle

from gameai.cli.main import gameai
from gameai.cli.play.view import WindowView
from gameai.cli.shell import telling
from gameai.cli.terminal import screen
from gameai.wording import language
from tests.cli.screens import moments
from tests.support import FIXTURES

SIZES = [(24, 8), (40, 14), (80, 24)]


def pages(view, typed, columns, room):
    while True:
        above, below, _ = view.frame(typed, room)
        assert len(above) + len(below) <= room
        assert [line for line in map(unstyle, (*above, *below)) if len(line) > columns] == []
        boards = {line for board in view.laid_out._boards.values() for line in board}
        yield from (line for line in above if line not in boards)
        if not view.unread:
            return
        view.turn_the_page()


def letters(*lines):
    return "".join(unstyle("".join(lines)).split())


@pytest.mark.parametrize(
    ("name", "code"),
    [("scythe-against-togawa", "ru"), ("theocratia-hard-map", "de")],
)
def test_each_page_fits_and_together_they_hold_every_thing_to_do(monkeypatch, name, code):
    language.speak(code)
    for saved, outcome in moments(FIXTURES / "games" / f"{name}.jsonl"):
        news = telling.news(saved, outcome)
        to_do = [line.text for block in news.blocks for line in block.lines if not line.fact]
        for (columns, lines), typed in zip(SIZES, ("", "half a line", ""), strict=True):
            monkeypatch.setattr(screen, "window_size", screen.Size(columns, lines))
            view = WindowView(saved, SimpleNamespace(), gameai)
            view.show(saved, [news])
            seen = letters(*pages(view, typed, columns, lines - 2))
            assert [text for text in to_do if letters(text) not in seen] == []
