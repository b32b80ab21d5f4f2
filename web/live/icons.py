"""The line drawings on the table's own buttons."""

from markupsafe import Markup

from gameai.web.svg import path, tag


def _icon(outline: str) -> Markup:
    return tag("svg", path(outline), viewBox="0 0 24 24", class_="sign", aria_hidden="true")


MENU = _icon("M4 6h16M4 12h16M4 18h16")
CLOSE = _icon("M6 6l12 12M18 6 6 18")
UNDO = _icon("M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3")
REDO = _icon("m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3")
ERASE = _icon("M9 5h12v14H9l-6-7zM11.5 9l6 6m0-6-6 6")
TURN = _icon("M20 12a8 8 0 1 1-3-6.2M18 2v4.5h-4.5M12 9l2.6 1.5v3L12 15l-2.6-1.5v-3z")
RECENT = _icon("M12 7v5l3 2M3.5 9.5A9 9 0 1 1 3 13M3 4v5.5h5.5")
ZOOM = _icon("M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5")
PLUS = _icon("M12 5v14M5 12h14")
MINUS = _icon("M5 12h14")
DOWN = _icon("M12 4v16m-6-6 6 6 6-6")
MORE = _icon("M12 5v.5M12 12v.5M12 19v.5")
LEFT = _icon("M20 12H4m6-6-6 6 6 6")
RIGHT = _icon("M4 12h16m-6-6 6 6-6 6")
EARLIER = _icon("M6 5v14M18 5l-8 7 8 7z")
LATER = _icon("M18 5v14M6 5l8 7-8 7z")
