"""The stored games in words: their list, and what was done with one."""

from pathlib import Path

from gameai.app.library import StoredGame, Unopened
from gameai.app.lineup import Lineup
from gameai.events.refusal import printable
from gameai.wording import Message, Text, all_of, say, say_as
from gameai.wording.lineup import lineup_in_words
from gameai.wording.narrator import narrator_of

_COPIES = {
    "same": Message("{name} is a copy of {other}."),
    "behind": Message("{name} is an earlier copy of {other}, which goes on after line {line}."),
    "parted": Message(
        "{name} and {other} are copies of one game, which part ways after line {line}, "
        "in turn {turn}."
    ),
}


def lineup(game: StoredGame) -> Lineup:
    return lineup_in_words(game.summary.started.game, game.lineup)


def standing(game: StoredGame | Unopened) -> Text:
    if isinstance(game, Unopened):
        return say_as("a game's standing", "damaged")
    if result := game.summary.result:
        winners = [narrator_of(game.summary.started.game).seat(seat) for seat in result.winners]
        if len(winners) == 1:
            return say_as("a game's standing", "{side} won", side=winners[0])
        return say_as("a game's standing", "{sides} won", sides=all_of(winners))
    if game.summary.end.stage == "over":
        return say_as("a game's standing", "not scored")
    return say_as("a game's standing", "turn {turn}", turn=game.summary.end.turn)


def copy_note(game: StoredGame | Unopened) -> Text | None:
    if isinstance(game, Unopened) or (copy := game.copy) is None:
        return None
    return _COPIES[copy.relation](
        name=game.name, other=copy.of.stem, line=copy.line, turn=copy.turn
    )


def now_current(path: Path) -> Text:
    return say("The current game is now {name}.", name=printable(path.stem))


def forked(turn: int, *, same_cards: bool) -> Text:
    if same_cards:
        return say("Forked after turn {turn}. The unseen cards come in the same order.", turn=turn)
    return say("Forked after turn {turn}. The unseen cards are shuffled anew.", turn=turn)
