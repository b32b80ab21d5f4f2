"""The one way to move a game on: a request goes in, and an outcome comes back."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gameai.app.game import Game, part
from gameai.app.saved_game import SavedGame, naming_damage, now
from gameai.events import (
    RECALLED,
    Answered,
    Asked,
    CardsSeen,
    CorrectionEntered,
    Draw,
    Input,
    MoveEntered,
    Note,
    Redone,
    TurnOverruled,
    TurnRequested,
    Undone,
)
from gameai.events.chain import Record
from gameai.events.logfile import LogFile
from gameai.events.refusal import Caution, Refusal
from gameai.events.step import Change, Step, change
from gameai.rules.match import Match

if TYPE_CHECKING:
    from gameai.rules.amending.report import Amendment
    from gameai.rules.unseen import Watch


class Outcome(Struct):
    match: Match[Any]  # afterwards
    before: Step  # the step that was the head
    given: Input | None = None  # None if the request played nothing
    records: list[Record] = []  # what was appended
    warnings: list[Caution] = []  # about the input, which stands all the same
    notices: list[Caution] = []  # about the files
    amendment: "Amendment | None" = None
    told_back: list[str] = []  # how a typed line was understood, where a front end says so
    folded_before: Any = None  # `state_before`, where it was at hand
    stops_at_card: bool = False  # a try-out went only as far as a card that is still unseen

    @property
    def head(self) -> Step:
        return self.match.history.head

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def state_before(self) -> Any:
        return self.folded_before or self.match.state_after(self.before)

    @property
    def question(self) -> Asked | None:
        return self.match.question

    @property
    def change(self) -> Change:
        return change(self.before, self.head)


class Request(Struct, frozen=True):
    """What a player can ask of a game. The shell, the prompt and the page all send these.

    Besides `Next`, they are in `requests.py` and `undoing.py`.
    """

    def as_input(self, match: Match[Any]) -> Input | None:
        """None if there is nothing to play."""
        raise NotImplementedError

    def first_turn(self, match: Match[Any]) -> int:
        """The earliest that it plays in."""
        return match.history.head.turn

    def play_on(self, match: Match[Any]) -> Outcome:
        outcome = Outcome(match, match.history.head)
        if given := self.as_input(match):
            if isinstance(given, Undone | Redone):
                # Damage in what is taken back must refuse before the write.
                outcome.folded_before = match.state
            table = match.decide(given)
            match.append(given, table, now())
            outcome.given, outcome.warnings = given, table.cautions if table else []
            outcome.warnings += _doubts(outcome)
        return outcome


class Next(Request, frozen=True):
    """The opponent's turn. With a question open, nothing is played."""

    def as_input(self, match: Match[Any]) -> Input | None:
        return None if match.question else TurnRequested()


class Typed(Request, frozen=True):
    """A line, in English."""

    text: str


def play(
    saved: SavedGame,
    request: Request,
    seen: str | None = None,
    unless: Callable[[Outcome], bool] = lambda outcome: False,
) -> Outcome:
    """Read, decide and append under one lock. With `seen`, only if that is still the last line.

    Where a request is not stored after all, the log still gains the unseen cards that decided so.
    """
    with saved.held(seen) as file:
        try:
            outcome = _decide(saved.game, saved.match.copy(), request)
        except Refusal as refusal:
            draws = _unseen_draws(saved, request)
            if draws and not _comes_without_them(saved, request, refusal):
                _note(saved, file, CardsSeen(draws))
            raise
        if unless(outcome):
            _note(saved, file, CardsSeen(_unseen_draws(saved, request)))
            return outcome
        outcome.notices = saved.notices
        if outcome.given:
            outcome.records = saved.append(file, outcome.match)
            outcome.notices = [*_remember(saved, outcome)]
        if file.set_aside:
            outcome.notices.append(
                Caution(
                    "unfinished_set_aside",
                    "The log's last command was unfinished and does not count. Its bytes are "
                    "now in {name}.",
                    name=file.set_aside.name,
                )
            )
    return outcome


def try_out(saved: SavedGame, request: Request) -> Outcome:
    """What `play` would do with the game as it was last read, up to the first unseen card.

    Nothing is stored, and neither the outcome nor a refusal depends on such a card. That also holds
    for whatever is played on from the outcome's match.
    """
    watch = _watch(saved, request, stops=True)
    with naming_damage(saved.path):
        outcome = _decide(saved.game, watch.match, request)
    amendment = outcome.amendment
    outcome.stops_at_card = bool(amendment.unseen_card_in if amendment else watch.unseen)
    return outcome


def _unseen_draws(saved: SavedGame, request: Request) -> tuple[Draw, ...]:
    watch = _watch(saved, request, stops=False)
    with suppress(Refusal):
        _decide(saved.game, watch.match, request)
    return tuple(watch.unseen)


def _comes_without_them(saved: SavedGame, request: Request, refusal: Refusal) -> bool:
    try:
        try_out(saved, request)
    except Refusal as blind:
        return (blind.code, blind.facts) == (refusal.code, refusal.facts)
    return False


def _note(saved: SavedGame, file: LogFile, note: Note) -> None:
    match = saved.match.copy()
    match.play(note, now())
    saved.append(file, match)


def _watch(saved: SavedGame, request: Request, *, stops: bool) -> "Watch[Any]":
    from gameai.rules.unseen import Watch  # an ordinary turn does without it

    return Watch(saved.match, request.first_turn(saved.match), stops=stops)


def last_outcome(saved: SavedGame) -> Outcome:
    """What the last request did, from the log alone: for a screen that was not there to see it."""
    commands = saved.match.history.commands
    last = max(index for index, command in enumerate(commands) if was_requested(command.input))
    before, given = Match(saved.game.rules, commands[: last or 1]), commands[last].input
    outcome = Outcome(saved.match, before.history.head, given)
    if isinstance(given, MoveEntered | Answered | CorrectionEntered):
        with suppress(Refusal):
            outcome.warnings = saved.match.rerun(outcome.head).cautions
            outcome.warnings += _doubts(outcome)
    return outcome


def was_requested(given: Input) -> bool:
    if isinstance(given, Answered):
        return not given.text.startswith(RECALLED)
    return not isinstance(given, Note)


def hands_over(saved: SavedGame, outcome: Outcome) -> bool:
    """Whether the opponent may play at once, since this entry left nothing more to enter."""
    entered = isinstance(outcome.given, MoveEntered | Answered)
    head = outcome.head
    if not entered or head.is_turn or head.question or outcome.warnings:
        return False
    return saved.game.hands_over(outcome.state, head.events)


def earlier_slip(saved: SavedGame, refusal: Refusal) -> Caution | None:
    """If a refused line may have been right and something before it wrong: how to mend that."""
    if not hasattr(saved, "match"):
        return None
    find = part(saved.name, "app.doubts", "earlier_slip", lambda match, refusal: None)
    slip: Caution | None = find(saved.match, refusal)
    return slip


def _decide(game: Game[Any], match: Match[Any], request: Request) -> Outcome:
    """The match is played on."""
    outcome = request.play_on(match)
    if outcome.given and not isinstance(outcome.given, Undone | Redone | Note):
        recall_answers(game, match)
    _ = match.state
    return outcome


def _doubts(outcome: Outcome) -> Iterator[Caution]:
    if isinstance(outcome.given, CorrectionEntered):
        game = outcome.match.history.started.game
        yield from part(game, "app.doubts", "contradictions", lambda match: [])(outcome.match)
    if isinstance(outcome.given, TurnOverruled):
        for text in outcome.before.corrections:
            if text not in outcome.head.corrections:
                yield Caution(
                    "correction_overruled",
                    "The correction {typed} was made inside that turn, and has gone with it.",
                    "Make it again if it still holds.",
                    typed=text,
                )


def recall_answers(game: Game[Any], match: Match[Any]) -> None:
    """Answer what the player has already told us in another game."""
    while match.question and (text := game.recall(match.state, match.question)):
        try:
            match.play(match.answer(text), now())
        except Refusal:  # it doesn't fit this game, so the player is asked after all
            return


def _remember(saved: SavedGame, outcome: Outcome) -> Iterator[Caution]:
    if outcome.match.history.started.demo or isinstance(outcome.given, Note):
        return
    try:
        yield from saved.game.remember(outcome.match, outcome.before, saved.path)
    except Refusal as refusal:  # the command is on the disk, so it must not read as refused
        yield Caution(
            "not_remembered",
            "The game is saved, but not what it learnt for later. {cause}",
            cause=refusal,
        )
