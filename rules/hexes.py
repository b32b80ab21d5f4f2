"""Geometry of pointy-top hexes in axial coordinates: q grows eastward and r southward."""

import math

Axial = tuple[int, int]

DIRECTIONS: dict[str, Axial] = {
    "ne": (1, -1),
    "e": (1, 0),
    "se": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (0, -1),
}


def distance(a: Axial, b: Axial) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def centre(at: Axial) -> tuple[float, float]:
    """Where a hex lies on a page, with neighbours 1 apart and y growing downward."""
    return at[0] + at[1] / 2, at[1] * math.sqrt(3) / 2


def bearing(origin: Axial, target: Axial) -> int:
    """Whole degrees clockwise from due north, 0 to 359."""
    x, y = centre((target[0] - origin[0], target[1] - origin[1]))
    return round(math.degrees(math.atan2(x, -y))) % 360


def legs(origin: Axial, target: Axial) -> list[tuple[str, int]]:
    """The shortest walk: some steps in one direction, then any in the next one clockwise."""
    q, r = target[0] - origin[0], target[1] - origin[1]
    ways = list(DIRECTIONS.items())
    for (first, (dq, dr)), (second, (tq, tr)) in zip(ways, ways[1:] + ways[:1], strict=True):
        steps = q * tr - r * tq, r * dq - q * dr
        if steps[0] > 0 and steps[1] >= 0:
            return [(way, n) for way, n in zip((first, second), steps, strict=True) if n]
    return []


class Grid:
    """Named hexes, kept in the order given."""

    def __init__(self, places: dict[str, Axial]) -> None:
        self.places = places
        self._names = {at: name for name, at in places.items()}

    def step(self, name: str, direction: str) -> str | None:
        (q, r), (dq, dr) = self.places[name], DIRECTIONS[direction]
        return self._names.get((q + dq, r + dr))

    def neighbours(self, name: str) -> list[str]:
        return [near for way in DIRECTIONS if (near := self.step(name, way))]

    def distance(self, a: str, b: str) -> int:
        return distance(self.places[a], self.places[b])

    def bearing(self, origin: str, target: str) -> int:
        return bearing(self.places[origin], self.places[target])
