"""Words that find a hex on a board that prints no names."""

from gameai.events.scythe import FACTIONS, Hex, Place
from gameai.games.scythe.rules.board import Board
from gameai.games.scythe.wording import names
from gameai.rules.hexes import legs
from gameai.wording import Text, say, say_counted

_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


def annotated(thing: object, note: object) -> Text:
    return Text("{thing:*} ({note})", {"thing": thing, "note": note})


def short(board: Board, place: Place) -> Text:
    if place in board.bases:  # an empty one, where Wayfare leads
        return names.base(place)
    return annotated(say("the Factory"), place) if place == board.factory else names.place(place)


def with_terrain(board: Board, place: Place) -> Text:
    """Like "G4 (tundra tunnel)"."""
    plain = place == board.factory or place not in board.terrain
    return short(board, place) if plain else annotated(place, noun(board, place))


def located(board: Board, place: Place) -> Text:
    if place == board.factory or place not in board.terrain:
        return short(board, place)
    # Translators: like "G4, the tundra 2 hexes south of the Factory", always at a sentence's end.
    return say("{hex}, {description}", hex=place, description=described(board, place))


def noun(board: Board, hex: Hex) -> Text:
    terrain = names.terrain(board.terrain[hex])
    return say("{terrain} tunnel", terrain=terrain) if hex in board.tunnels else terrain


def direction(board: Board, origin: str, place: Place) -> Text | None:
    """The way to a territory, if it is the next one."""
    if place in board.terrain and origin in board.grid.neighbours(place):
        return names.direction(_way(board, origin, place))
    return None


def described(board: Board, hex: Hex) -> Text:
    """Like "the tundra tunnel 2 hexes south of the Factory". It fits no other hex."""
    if hex == board.factory:
        return say("the Factory")
    grid = board.grid
    printed = [name for name in FACTIONS if name in board.bases]
    landmark = min((board.factory, *printed), key=lambda name: grid.distance(name, hex))
    known = say("the Factory") if landmark == board.factory else names.base(landmark)
    facts = {"terrain": noun(board, hex), "landmark": known}
    walk = legs(grid.places[landmark], grid.places[hex])
    if walk[1:] and _has_a_twin(board, landmark, hex):
        first, second = (_leg(way, steps) for way, steps in walk)
        return say(
            "the {terrain} {first} and then {second} of {landmark}",
            first=first,
            second=second,
            **facts,
        )
    way, steps = _way(board, landmark, hex), grid.distance(landmark, hex)
    # Translators: {leg} is like "2 hexes south", and {landmark} the Factory or a base.
    return say("the {terrain} {leg} of {landmark}", leg=_leg(way, steps), **facts)


def _leg(way: str, steps: int) -> Text:
    towards = names.direction(way)
    return say_counted(
        "{count} hex {direction}", "{count} hexes {direction}", count=steps, direction=towards
    )


def _way(board: Board, origin: str, hex: Hex) -> str:
    return _COMPASS[round(board.grid.bearing(origin, hex) / 45) % 8]


def _has_a_twin(board: Board, landmark: str, hex: Hex) -> bool:
    def seen(name: Hex) -> tuple[int, str]:
        return board.grid.distance(landmark, name), _way(board, landmark, name)

    alike = (name for name, terrain in board.terrain.items() if terrain == board.terrain[hex])
    return any(other != hex and seen(other) == seen(hex) for other in alike)
