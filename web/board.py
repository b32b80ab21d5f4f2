"""The one board of the replay, the live table and the editors, as markup. board.js works it."""

from pathlib import Path

from markupsafe import Markup

from gameai.app.game import folder, game_names
from gameai.projections import S
from gameai.web import svg
from gameai.web.picture import MAP, Figure, Picture, Standing
from gameai.web.svg import join, tag

_WEB = Path(__file__).parent
SCRIPT = _WEB / "board.js"


def asset(name: str | Path) -> str:
    """A file, by its whole path or that under web/."""
    return (_WEB / name).read_text(encoding="utf-8")


def style() -> str:
    colours = (Path(folder(game)) / "page" / "colours.css" for game in game_names())
    shared = map(asset, ("theme.css", "board.css", "review.css"))
    return "".join([*shared, *map(asset, filter(Path.is_file, colours))])


def symbols(picture: Picture[S]) -> Markup:
    """The shapes that the picture's figures and icons refer to. A page needs them once."""
    shapes = {"hex": svg.hexagon(), "rim": svg.hexagon(0.9), **picture.symbols}
    named = [tag("g", shape, id=name) for name, shape in shapes.items()]
    return tag("svg", tag("defs", *named), class_="symbols", aria_hidden="true")


def frame(figure: Figure, **attributes: object) -> Markup:
    shapes = join(shape for layer in figure.layers for shape in layer)
    return tag(
        "svg",
        tag("g", shapes, class_="turning") if figure.id == MAP else shapes,
        viewBox=figure.box,
        class_="figure",
        data_figure=figure.id,
        role="group",
        aria_label=figure.label,
        **attributes,
    )


def icon(shape: Markup, size: int = 44) -> Markup:
    """A shape that is centred on 0, 0 and about `size` across, to stand beside its name."""
    box = (-size / 2, -size / 2, size, size)
    return tag("svg", shape, viewBox=box, class_="icon", aria_hidden="true")


def badge(standing: Standing) -> Markup:
    initial = tag("i", standing.initial, class_=svg.paint(standing.colour), aria_hidden="true")
    return join([initial, tag("b", standing.name), " "])


def standings(picture: Picture[S], state: S) -> Markup:
    lines = [tag("li", badge(one), tag("span", one.facts)) for one in picture.standings(state)]
    return tag("ul", *lines, class_="standings")


def key(picture: Picture[S], state: S) -> Markup:
    entries = [tag("li", icon(shape), meaning) for shape, meaning in picture.key(state)]
    return tag("ul", *entries, class_="key")
