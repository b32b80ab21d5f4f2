"""The Automa's move as the player rules it: "not the worker, the mech goes to G4"."""

from gameai.events.scythe import Position
from gameai.games.scythe.typed.line import phrases
from gameai.games.scythe.typed.phrases import Phrases
from gameai.games.scythe.typed.places import Places, no_place
from gameai.games.scythe.typed.roles import ONE, UNITS, VERBS, WAYS
from gameai.wording.typed.roles import BREAKS
from gameai.wording.typed.utterance import Utterance

_TALK = (*UNITS, *VERBS, *BREAKS, ONE, "it", "adverb", "back", "attack", "my_turn")


def ruling(said: Utterance, position: Position) -> str:
    """`position` is the one before the Automa's turn."""
    places = Places(position, position.to_move)
    told = phrases(said, position).lacking("faction", "me")
    for phrase in told:
        is_known = phrase.is_place or (phrase.head in _TALK and phrase.owner != "me")
        if not is_known or (phrase.amount or 1) > 1:
            raise said.left_over(phrase)
        # Its owners are named as the player sees them, and `places` as the Automa does.
        phrase.owner = {"me": "enemy", "enemy": "me", "its": "me"}.get(phrase.owner, phrase.owner)
    meant = _without_denials(said, told)
    if meant != told and not told.places:
        return "none"
    ways = meant.having(*WAYS)
    named = [each for each in places.named_in(meant.lacking(*WAYS)) if not each[0].is_denied]
    origins = [each for each in named if each[0].link == "from"]
    goals = [each for each in named if each[0].link != "from"]
    if len(goals) == 2 and not origins:
        origins = [goals.pop(1 if goals[0][0].link == "to" != goals[1][0].link else 0)]
    if not goals:
        raise no_place()
    units = meant.things(*UNITS)
    if goals[1:] or origins[1:] or len(units.heads) > 1:
        raise said.left_over(*units[1:], *goals[-1])
    unit = units[0].head if units else ""
    route = [places.one_of(said, origin, places.of_unit(unit)) for origin in origins]
    starts = route or places.of_unit(unit)
    to = places.one_of(said, goals[0], {hex for start in starts for hex in places.touching(start)})
    if [way.head for way in ways] not in ([places.direction(start, to)] for start in starts):
        said.refuse(ways)
    return " ".join([unit, *route, to]).strip()


def _without_denials(said: Utterance, told: Phrases) -> Phrases:
    """Without the parts that say what doesn't happen."""
    parts = [Phrases()]
    for phrase in told:
        is_instead = parts[-1].has("instead_of") and phrase.head in (*UNITS, *VERBS)
        is_another = parts[-1].having("stay") and phrase.head in UNITS
        replaces = (is_instead or is_another) and parts[-1].having(*UNITS)
        if replaces or phrase.head in BREAKS or (phrase.has("instead_of") and not phrase.is_place):
            parts.append(Phrases())
        parts[-1].append(phrase)
    meant = Phrases()
    for part in parts:
        denials = [p for p in part.marked("not", "none", "instead_of") if not p.is_place]
        if not denials and not part.having("stay"):
            meant += part
        elif part.things(*UNITS)[1:]:  # the denial may be of only one of them
            raise said.left_over(*part)
    return meant
