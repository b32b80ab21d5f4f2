"""The Automa's move as the player rules it: "not the worker, the mech goes to G4"."""

from gameai.events.scythe import Position
from gameai.games.scythe.typed.chunking import phrases
from gameai.games.scythe.typed.phrases import ONE, UNITS, VERBS, WAYS, Phrase, words_of
from gameai.games.scythe.typed.places import Places, no_place
from gameai.games.scythe.typed.turn.clause import Clause
from gameai.wording.typed.utterance import BREAKS, Utterance

_TALK = (*UNITS, *VERBS, *BREAKS, ONE, "it", "adverb", "back", "attack", "my_turn")


def ruling(said: Utterance, position: Position) -> str:
    """`position` is the one before the Automa's turn."""
    places = Places(position, position.to_move)
    told = [each for each in phrases(said, position) if each.head not in ("faction", "me")]
    for phrase in told:
        is_known = phrase.head in _TALK or phrase.is_place
        if (
            not is_known
            or (phrase.amount or 1) > 1
            or (phrase.owner == "me" and not phrase.is_place)
        ):
            raise said.left_over(*phrase.words)
        # Its owners are named as the player sees them, and `places` as the Automa does.
        phrase.owner = {"me": "enemy", "enemy": "me", "its": "me"}.get(phrase.owner, phrase.owner)
    meant = _without_denials(said, told)
    if meant.phrases != told and not Clause("", told).places:
        return "none"
    ways = meant.having(*WAYS)
    meant.drop(ways)
    named = [e for e in places.descriptions(meant.phrases) if e[1:] or e[0].head != "hex"]
    origins = [each for each in named if each[0].link == "from" and not each[0].is_denied]
    goals = [each for each in named if each[0].link != "from" and not each[0].is_denied]
    if len(goals) == 2 and not origins:
        origins = [goals.pop(1 if goals[0][0].link == "to" != goals[1][0].link else 0)]
    if not goals:
        raise no_place()
    units = meant.things(*UNITS)
    if goals[1:] or origins[1:] or len({unit.head for unit in units}) > 1:
        raise said.left_over(*words_of([*units[1:], *goals[-1]]))
    unit = units[0].head if units else ""
    route = [places.one_of(said, origin, places.of_unit(unit)) for origin in origins]
    near = {hex for start in route or places.of_unit(unit) for hex in places.touching(start)}
    to = places.one_of(said, goals[0], near)
    if ways and [way.head for way in ways] not in (
        [places.direction(start, to)] for start in route or places.of_unit(unit)
    ):
        raise said.left_over(*words_of(ways))
    return " ".join([unit, *route, to]).strip()


def _without_denials(said: Utterance, told: list[Phrase]) -> Clause:
    """Without the parts that say what doesn't happen."""
    parts = [Clause()]
    for phrase in told:
        replaces = (
            parts[-1].has("instead_of")
            and phrase.head in (*UNITS, *VERBS)
            and parts[-1].having(*UNITS)
        )
        replaces = replaces or (
            phrase.head in UNITS and parts[-1].having("stay") and parts[-1].having(*UNITS)
        )
        if replaces or phrase.head in BREAKS or (phrase.has("instead_of") and not phrase.is_place):
            parts.append(Clause())
        parts[-1].phrases.append(phrase)
    meant = Clause()
    for part in parts:
        denials = [p for p in part.phrases if not p.is_place and (p.is_denied or p.has("none"))]
        if not denials and not part.having("stay"):
            meant.phrases += part.phrases
        elif part.things(*UNITS)[1:]:  # the denial may be of only one of them
            raise said.left_over(*words_of(part.phrases))
    return meant
