"""What `play` shows: the board, what just happened below it, and what is due."""

from collections.abc import Sequence

from gameai.app.saved_game import SavedGame
from gameai.cli.shell import telling
from gameai.cli.terminal import layout, screen, sheets
from gameai.wording import outcomes, prompt
from gameai.wording.narrator import narrator_of
from gameai.wording.text import say

TEXT_LINES = 12  # kept free below the board, so that it seldom has to change its size
_SHORTEST_PAGE = 10


class View:
    def __init__(self) -> None:
        self.seen = ""  # the hash of the log's last line, when it was drawn
        self.unread: list[list[str]] = []  # pages of a long text, each shown by Enter
        # Only on coming back to a scored game. Straight after its score, an Enter is just habit.
        self.enter_starts_another = False

    def draw(self, saved: SavedGame, said: list[str], *, coming_back: bool = False) -> None:
        scored = bool(saved.match.state.result)
        self.enter_starts_another = coming_back and scored and screen.at_terminal()
        self.seen = saved.seen
        self.unread = pages(saved, said, enter_starts_another=self.enter_starts_another)
        self.turn_page()
        while self.unread and not screen.at_terminal():  # a piped Enter must play on
            self.turn_page()

    def turn_page(self) -> None:
        screen.say_on_a_clear_screen(*self.unread.pop(0))

    def draw_last_step(self, saved: SavedGame, notice: Sequence[str] = ()) -> None:
        narrator, match = narrator_of(saved.name), saved.match
        if match.state.result:
            said = sheets.text(narrator, match.state.result, final=True)
        else:
            said = layout.block(*outcomes.last_step(narrator, match.state, match.history.head))
        self.draw(saved, [*said, *notice], coming_back=True)

    def draw_board_alone(self, saved: SavedGame) -> None:
        screen.say_on_a_clear_screen(*telling.board(saved, 1))

    def repeat_what_is_due(self, saved: SavedGame) -> None:
        screen.say("", *waiting_for(saved, enter_starts_another=self.enter_starts_another))

    def show_help(self, saved: SavedGame) -> None:
        notation = narrator_of(saved.name).notation(saved.match.state)
        screen.say(*layout.glossary([*prompt.keys(), ("", ""), *notation]))


def pages(
    saved: SavedGame, said: list[str], *, enter_starts_another: bool = False
) -> list[list[str]]:
    """The screen less the prompt's line: in several pages, if the text alone is too long."""
    scored = saved.match.state.result
    due = waiting_for(saved, enter_starts_another=enter_starts_another)
    room = max(screen.size(2).lines, _SHORTEST_PAGE)
    if scored and not enter_starts_another and len(said) <= room + 1 < len(said) + len(due):
        due = []  # what to do after the game is not worth a page, and Enter says it anyway
    below, earlier = [*said, *due], []
    while len(below) > room + 1:
        above_what_is_due = len(below) - len(due)
        cut = above_what_is_due if 0 < above_what_is_due < room else room  # a question stays whole
        earlier.append([*below[:cut], *layout.title(say("Enter shows the rest."))[:1]])
        below = below[cut:]
    board = telling.board(saved, max(len(below) + 2, TEXT_LINES))
    spare = screen.size(len(board) + len(below) + 1).lines
    if spare < 0 and scored:
        board = []
    elif spare < 0:  # only the board's tail would stay in view
        board = layout.paragraph(prompt.NO_ROOM_FOR_THE_BOARD())[: room + 1 - len(below)]
    return [*earlier, [*board, *([""] if spare > 0 else []), *below]]


def waiting_for(saved: SavedGame, *, enter_starts_another: bool = False) -> list[str]:
    match = saved.match
    if match.question:
        return telling.question(saved, match.state, match.question, at_prompt=True)
    if match.state.result:
        return layout.paragraph(prompt.after_the_game(enter_starts_another=enter_starts_another))
    return telling.due(saved)
