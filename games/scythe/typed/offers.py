"""The words that fit next in a line of Scythe that is being typed."""

from collections.abc import Iterable, Sequence

from gameai.app.playing import Typed
from gameai.app.requests import Fix, Move
from gameai.events import scythe as ev
from gameai.events.refusal import Refusal
from gameai.games.scythe.rules import seats, stars
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human import parsing, placings
from gameai.games.scythe.rules.human.tokens import BONUSES, IDLE_ACTIONS
from gameai.games.scythe.typed.line import phrases
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Places
from gameai.games.scythe.typed.roles import BUILDINGS, PLACES, UNITS
from gameai.projections.scythe import State
from gameai.rules.hexes import DIRECTIONS
from gameai.wording import language
from gameai.wording.typed.roles import BREAKS
from gameai.wording.typed.utterance import Utterance

_TOKENS = {"albion": ("flag",), "togawa": ("trap", "rearm"), "fenris": ("influence",)}
_VALUES = {
    "level": ev.LEVELS,
    "recruits": tuple(BONUSES),
    "tile": (*ev.BONUS_TILES, *ev.MODULAR_TILES),
    **dict.fromkeys(("ability", "factory_card", "power_star", "peace"), ("yes", "no")),
}


def next_words(game: str, state: State, request: Typed) -> Iterable[str]:
    position = state.position
    nouns = things.things(position) if isinstance(request, Fix) else ()
    said = Utterance(game, request.text, language.spoken())
    try:
        told = phrases(said, position, nouns, is_whole=False)
    except Refusal:
        return ()
    if isinstance(request, Move):
        return _in_a_move(state, told)
    heads = [phrase.head for phrase in told.lacking("faction")]
    hexes = position.hexes if position.mapped else ()
    if not isinstance(request, Fix):
        return hexes if heads else (*UNITS, "none")
    if not heads:
        return (*nouns, *(() if told else position.players))
    if heads[0] in ("to_move", "marker"):
        return position.players
    is_placed = heads[0] in (*things.PIECES, "encounter", "flag", "trap", "influence")
    return _VALUES.get(heads[0], hexes if is_placed else ())


def _in_a_move(state: State, told: Sequence[Phrase]) -> Iterable[str]:
    position = state.position
    named = [phrase.owner for phrase in told[:1] if phrase.owner in position.humans]
    faction = named[0] if named else seats.human_to_move(position, state.last)
    human, places = position.players[faction], Places(position, faction)
    start = max((n + 1 for n, phrase in enumerate(told) if phrase.head in BREAKS), default=0)
    clause = told[start:]
    last = clause[-1] if clause else Phrase()
    if last.head in ("star", "end"):
        return [reason for reason in stars.REASONS if stars.limit(position, faction, reason)]
    if last.head == "enlist":
        return placings.recruits_left(human)
    if not position.mapped:
        return ("attack", "raid", "enlist", "star", "end", *IDLE_ACTIONS)
    so_far = parsing.read_so_far(position, faction, "")
    if last.head == "build":
        kinds = [kind for kind in ev.STRUCTURES if kind not in human.structures.values()]
        return (*kinds, *placings.building_sites(so_far))
    if last.head in BUILDINGS and not last.link:
        return placings.building_sites(so_far)
    if Phrases(clause[-2:]).having("deploy") and last.head not in PLACES:
        return placings.workplaces(so_far)
    if Phrases(clause[-3:]).having("produce") and last.head not in PLACES:
        return placings.villages(so_far)
    unit = next((phrase.head for phrase in reversed(clause) if phrase.head in UNITS), "")
    stands = places.of_unit(unit)
    is_origin = last.head in PLACES and last.link != "to"
    origins = places.fitting([last]) & stands if is_origin else set()
    if unit and (last.head not in PLACES or origins):
        return _on_the_way(places, origins or stands)
    units = [unit for unit in UNITS if places.of_unit(unit)]
    verbs = ("deploy", "produce", "build", "enlist", *_TOKENS.get(faction, ()), "star", "end")
    return (*units, *verbs, *IDLE_ACTIONS)


def _on_the_way(places: Places, origins: set[ev.Place]) -> Iterable[str]:
    """Directions, any choice of origins, and then the hexes in reach and their terrains."""
    board = places.board
    near = {hex for origin in origins for hex in places.one_step_from(origin)}
    spots = [*map(places.spot, origins)]
    ways = [way for way in DIRECTIONS if any(board.grid.step(at, way) in near for at in spots)]
    several = board.in_order(origins & {*places.position.hexes}) if len(origins) > 1 else []
    return (*ways, *several, *board.in_order(near), *sorted({board.terrain[hex] for hex in near}))
