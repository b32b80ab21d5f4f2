"""The link that logs a play in the app Board Game Stats. gameai only shows it."""

from datetime import datetime, timedelta
from itertools import pairwise
from urllib.parse import quote

import msgspec

from gameai.app.lineup import lineup_of
from gameai.app.saved_game import SavedGame
from gameai.events import GameForked, GameScored, Sheet
from gameai.events.refusal import Impossible
from gameai.wording import Message, say
from gameai.wording.lineup import lineup_in_words
from gameai.wording.narrator import narrator_of
from gameai.wording.review import heading, reviewer_of

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
PAUSE = timedelta(hours=1)  # with no entry for longer, nobody was playing
CAVEAT = Message(
    "Open the link on a phone that has Board Game Stats. gameai itself sends nothing, and the link "
    "has not been tried against the real app."
)


def link(saved: SavedGame) -> str:
    history, result = saved.match.history, saved.match.state.result
    if not result:
        raise Impossible(
            "no_result_to_log",
            "Only a game that has been scored can be logged.",
            "Once it is over, {step} records the result.",
            step="score",
        )
    # A fork is a play of its own, which begins where it parts from its parent.
    first = max(
        (n for n, command in enumerate(history.commands) if isinstance(command.input, GameForked)),
        default=0,
    )
    commands = history.commands[first:]
    times = [time for command in commands if (time := _time(command.end.at))] or [datetime.min]
    gaps = (later - earlier for earlier, later in pairwise(times))
    played = sum((gap for gap in gaps if timedelta() < gap <= PAUSE), timedelta())
    lineup = lineup_of(history.started)
    game = {
        "name": narrator_of(saved.name).title(),
        "sourceGameId": saved.name,
        "highestWins": True,
        "noPoints": False,
    }
    bgg_id = reviewer_of(saved.name).bgg_id
    play = {
        "sourceName": "gameai",
        "sourcePlayId": saved.records[commands[0].last_seq - 1]["hash"],
        "playDate": times[0].isoformat(" ", "seconds"),
        "durationMin": played // timedelta(minutes=1),
        "game": game | ({"bggId": bgg_id} if bgg_id else {}),
        "players": [_player(saved, result, sheet) for sheet in result.sheets],
        "board": lineup_in_words(saved.name, lineup).level,
        "comments": str(heading(saved)),
    }
    return ADDRESS + quote(msgspec.json.encode(play, enc_hook="".join), safe="")


def _time(at: str) -> datetime | None:
    try:
        return datetime.strptime(at, "%Y-%m-%dT%H:%M:%SZ")
    except ValueError:  # a log from elsewhere may hold anything there
        return None


def _player(saved: SavedGame, result: GameScored, sheet: Sheet) -> dict[str, object]:
    """The app matches a name to one of its players once, so it is the same whatever the side."""
    role = narrator_of(saved.name).seat(sheet.seat)
    alike = [other.seat for other in result.sheets if other.human == sheet.human]
    number = alike.index(sheet.seat) + 1
    name = say("Player") if sheet.human else reviewer_of(saved.name).opponent or role

    def standing(of: Sheet) -> tuple[bool, int]:
        return (True, 0) if of.seat in result.winners else (False, of.total)

    return {
        "name": f"{name} {number}" if number > 1 else name,
        "sourcePlayerId": f"{'human' if sheet.human else saved.name}-{number}",
        "score": sheet.total,
        "rank": 1 + sum(standing(other) > standing(sheet) for other in result.sheets),
        "role": role,
        "winner": sheet.seat in result.winners,
        "startPlayer": sheet is result.sheets[0],
    }
