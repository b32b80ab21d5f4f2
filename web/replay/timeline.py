"""Storing once what stays the same from step to step.

An element lists in `data-at` the steps at which it shows, and the script only hides and shows.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import TypeVar

from markupsafe import Markup

from gameai.web import board
from gameai.web.picture import Figure, Standing
from gameai.web.svg import tag

H = TypeVar("H", bound=Hashable)


def appearances(steps: Iterable[Iterable[H]]) -> dict[H, list[int]]:
    """For each thing, the steps that have it."""
    found: dict[H, list[int]] = {}
    for index, things in enumerate(steps):
        for thing in dict.fromkeys(things):
            found.setdefault(thing, []).append(index)
    return found


def showing(steps: Sequence[int], total: int) -> dict[str, object]:
    """The attributes that show an element at these steps. With no script, the last step shows."""
    if len(steps) == total:
        return {}
    runs = [[s for _, s in run] for _, run in groupby(enumerate(steps), lambda at: at[1] - at[0])]
    spans = [f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in runs]
    return {"data_at": spans, "hidden": steps[-1] != total - 1}


def changing(name: str, steps: Sequence[Iterable[Hashable]]) -> list[Markup]:
    """An element for each text, shown at the steps that have it."""
    found = appearances(steps).items()
    return [tag(name, text, **showing(at, len(steps))) for text, at in found]


def figures(steps: Sequence[Sequence[Figure]]) -> Iterator[Markup]:
    framed = [{(figure.id, figure.box): figure for figure in drawn} for drawn in steps]
    for frame, shown in appearances(framed).items():
        versions = [drawn[frame].layers if frame in drawn else () for drawn in framed]
        layers = []
        for layer in zip_longest(*versions, fillvalue=()):
            alike: dict[tuple[int, ...], list[Markup]] = {}
            for shape, at in appearances(layer).items():
                alike.setdefault(tuple(at), []).append(shape)
            layers.append(
                [tag("g", *same, **showing(at, len(steps))) for at, same in alike.items()]
            )
        merged = framed[shown[-1]][frame]._replace(layers=layers)
        yield board.frame(merged, **showing(shown, len(steps)))


def standings(steps: Sequence[Sequence[Standing]]) -> Markup:
    lines = []
    sides = [[standing._replace(facts="") for standing in step] for step in steps]
    for side, shown in appearances(sides).items():
        facts = changing("span", [[s.facts for s in step if s.name == side.name] for step in steps])
        lines.append(tag("li", board.badge(side), *facts, **showing(shown, len(steps))))
    return tag("ul", *lines, class_="standings")
