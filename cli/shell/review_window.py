"""Looking back by single keys: the review, the replay, and forking from either."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gameai.app import forking, looking_back
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import current, frames
from gameai.cli.terminal import layout, reviews, screen
from gameai.cli.window import window
from gameai.cli.window.canvas import Screenful
from gameai.wording import Term, library, say, say_as
from gameai.wording import keys as words
from gameai.wording.commands import command
from gameai.wording.review import Moment, Review

_FAR = 10**9
_STEPS = {
    **dict.fromkeys(("right", "n", "l", " ", "enter"), 1),
    **dict.fromkeys(("left", "p", "h", "b", "backspace"), -1),
    **dict.fromkeys(("end", "G"), _FAR),
    **dict.fromkeys(("home", "g"), -_FAR),
}
_UP, _DOWN = ("up", "k", "wheel up"), ("down", "j", "wheel down")
_LEAVING = ("q", "Q", "escape")
_LETTERS = "abfghjklnpqrw"
_AGAIN = Term("what a key does", "try again")

# Shows something in the window until the player leaves. It returns any turn to be tried again.
Browser = Callable[[window.Window], int | None]


def browse(saved: SavedGame, browser: Browser) -> bool:
    """Tell whether it has led to a fork."""
    turn = None
    with window.opened() as opened, suppress(KeyboardInterrupt, EOFError):
        turn = browser(opened)
    if turn:
        fork = forking.fork(saved, turn=turn - 1)
        notices = (
            library.forked(fork.turn, same_cards=False),
            library.now_current(fork.path),
            say("{check} lists what to lay out.", check=command("check")),
        )
        current.go_on_in(fork.path, " ".join(notices))
    return bool(turn)


class ReviewBrowser:
    def __init__(self, saved: SavedGame, review: Review) -> None:
        self.saved, self.review = saved, review
        self.moments = review.key_moments or review.moments
        self.at = 0
        self.scrolls = False  # to the moment at hand, on a screen too small for both it and the top

    def __call__(self, opened: window.Window) -> int | None:
        while (key := opened.read_key(self._draw, _LETTERS)) not in _LEAVING:
            moment = self.moments[self.at] if self.moments else None
            if key in ("enter", "right", "r"):
                index = looking_back.index_of(self.saved, moment.seq) if moment else 0
                if turn := ReplayBrowser(self.saved, self.review.moments, index)(opened):
                    return turn
            elif key == "f" and moment and moment.turn:
                return moment.turn
            elif key == "a" and moment:
                self._switch_list(moment)
            elif key in (*_UP, *_DOWN):
                wanted = self.at + (1 if key in _DOWN else -1)
                self.at, self.scrolls = max(0, min(wanted, len(self.moments) - 1)), wanted >= 0
        return None

    def _switch_list(self, at_hand: Moment) -> None:
        every = self.review.moments
        self.moments = (self.review.key_moments or every) if self.moments == every else every
        self.at = min(sum(m.seq < at_hand.seq for m in self.moments), len(self.moments) - 1)

    def _draw(self, typed: str, room: int) -> Screenful:
        lines = reviews.overview(self.review, room)
        is_whole = self.moments == self.review.moments
        lines += [""] if is_whole else layout.title(self.review.rule)
        marks = [layout.TO_DO if n == self.at else " " for n in range(len(self.moments))]
        bottom = 0
        for number, row in enumerate(reviews.moment_rows(self.moments, marks)):
            lines += row
            bottom = len(lines) if number == self.at else bottom
        top = max(0, min(bottom + 1, len(lines)) - room) if self.scrolls else 0
        keys = [
            ("↑↓", f"{self.at + 1}/{len(self.moments)}" if self.moments else ""),
            (words.ENTER(), say_as("what a key does", "replay")),
            ("f", _AGAIN()),
            ("a", say_as("what a key does", "all moments")),
            ("q", words.BACK()),
        ]
        return Screenful(lines[top : top + room], keys=keys)


class ReplayBrowser:
    def __init__(self, saved: SavedGame, moments: Sequence[Moment], index: int) -> None:
        self.saved, self.frames, self.index = saved, looking_back.frames(saved), index
        self.moments = [(looking_back.index_of(saved, each.seq), each) for each in moments]
        self.with_reasons = False

    def __call__(self, opened: window.Window) -> int | None:
        while (key := opened.read_key(self._draw, _LETTERS)) not in _LEAVING:
            index, stops = self.index, [at for at, _ in self.moments]
            if key == "f" and (turn := self.frames[index].step.turn):
                return turn
            if key in _UP:
                index = max((at for at in stops if at < index), default=index)
            elif key in _DOWN:
                index = min((at for at in stops if at > index), default=index)
            self.with_reasons ^= key in ("?", "w")
            self.index = max(0, min(len(self.frames) - 1, index + _STEPS.get(key, 0)))
        return None

    def _draw(self, typed: str, room: int) -> Screenful:
        here = [each for at, each in self.moments if at == self.index and each.weight]
        told = [line for moment in here for line in layout.title(moment.text)]
        frame, spare = self.frames[self.index], screen.size().lines - room + len(told) + 1
        lines = frames.text(self.saved, frame, with_reasons=self.with_reasons, spare=spare)
        keys = [
            ("←→", f"{self.index + 1}/{len(self.frames)}"),
            ("↑↓", say_as("what a key does", "moments")),
            ("?", words.WHY()),
            ("f", _AGAIN()),
            ("g/G", say_as("what a key does", "ends")),
            ("q", words.BACK()),
        ]
        return Screenful([*told, *lines][:room], keys=keys)
