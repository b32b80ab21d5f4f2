"""Lines that fresh writers made up for given turns, and what the reader makes of each."""

import json
from collections import Counter, defaultdict
from copy import copy
from functools import cache

import msgspec

from gameai.app.playing import try_out
from gameai.app.requests import Answer, Fix, Move, Overrule
from gameai.app.saved_game import SavedGame
from gameai.events import Input
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.rules.human.orders import Walk
from gameai.rules.match import Match
from gameai.wording import language
from gameai.wording.typed import reader
from tests.games.scythe.support import position_file
from tests.support import FIXTURES, run

SETS = sorted((FIXTURES / "typed").glob("*.json"))
REQUESTS = {"move": Move, "answer": Answer, "fix": Fix, "overrule": Overrule}


@cache
def _recorded(name):
    return SavedGame(FIXTURES / "games" / f"{name}.jsonl").read()


def set_up(situation):
    """A moment of a recorded game, or else what a position and some commands lead to."""
    language.speak("en")
    if "recorded" in situation:
        saved = copy(_recorded(situation["recorded"]))
        saved.match = Match(saved.game.rules, saved.match.history.commands[: situation["after"]])
        return saved
    if "position" in situation:
        run("new scythe --own-deck --position", position_file(situation["position"]))
    for command in situation["commands"]:
        run(command)
    return SavedGame.find(None).read()


def effect(saved, request):
    """Moves may be told in any order, so there the position counts, and not the way to it."""
    outcome = try_out(saved, request)
    events = [event for event in outcome.change.gained if not isinstance(event, Input)]
    if saved.name != "scythe" or isinstance(request, Answer):
        return sorted(map(repr, events))
    position = msgspec.to_builtins(outcome.state.position)
    for player in position["players"].values():
        player |= {units: sorted(player.get(units, ())) for units in ("mechs", "workers")}
    stars = [event.cause for event in events if hasattr(event, "stars")]
    return position, stars, outcome.question and outcome.question.id, request.text == "raid"


def in_the_end(saved, request):
    """Of two attacks either may be told first, and a hex may be changed in one step or two."""
    state = saved.match.state
    is_a_turn = isinstance(request, Move) or getattr(saved.match.question, "id", "") == "take"
    if saved.name != "scythe" and is_a_turn:
        outcome = try_out(saved, request)
        return outcome.state, outcome.question
    if saved.name != "scythe" or not is_a_turn or not state.position.mapped:
        return request
    so_far = parsing.read_so_far(state.position, *parsing.whose(state, request.text))
    stands = [sorted(so_far.human.places(unit)) for unit in ("character", "mech", "worker")]
    return stands, Counter(order for order in so_far.orders if not isinstance(order, Walk))


def verdict(saved, request, means):
    """ "understood", "refused" or "misread". Being asked which is meant counts as refused."""
    meanings, _ = reader.understand(saved, request)
    if len(meanings) != 1:
        return "refused"
    found, meant = meanings[0].request, type(request)(means)
    is_right = found == meant or any(
        f(saved, found) == f(saved, meant) for f in (effect, in_the_end)
    )
    return "understood" if is_right else "misread"


def verdicts(path, new_home):
    """For each line of a set: the verdict, the language, the line and what it means."""
    told = json.loads(path.read_text("utf-8"))
    by_situation = defaultdict(list)
    for item in told["items"]:
        by_situation[item["situation"]].append(item)
    for name, items in by_situation.items():
        new_home(name)
        saved = set_up(told["situations"][name])
        for item in items:
            for code, line in item["lines"].items():
                language.speak(code)
                request = REQUESTS[item["request"]](line)
                yield verdict(saved, request, item["means"]), code, request, item["means"], saved
