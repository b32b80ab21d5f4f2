"""Lines of the story, each with a picture of its piece. A tap on one lights its places."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from gameai.web import board
from gameai.web.live import markup
from gameai.web.picture import Picture
from gameai.web.svg import tag
from gameai.wording import Line, Question, say_counted


def lines(picture: Picture[Any], told: Iterable[Line], style: str = "") -> Markup:
    items = [_line(picture, line) for line in told]
    return tag("ul", *items, class_=f"told {style}".strip()) if items else Markup()


def to_do(picture: Picture[Any], told: Sequence[Line]) -> Markup:
    """The page lets nothing be played until each of these has been in view."""
    return lines(picture, (line for line in told if not line.fact), "to-do")


def facts(picture: Picture[Any], told: Sequence[Line], *, folded: bool = True) -> Markup:
    """Folded away, unless there is nothing else to read."""
    mere = [line for line in told if line.fact]
    if not folded or len(mere) in (0, len(told)):
        return lines(picture, mere, "facts")
    return fold(say_counted("{count} note", "{count} notes", count=len(mere)), picture, mere)


def fold(name: str, picture: Picture[Any], told: Sequence[Line]) -> Markup:
    return tag("details", tag("summary", name), lines(picture, told, "facts")) if told else Markup()


def lead_up(question: Question) -> Markup:
    """What to know or to do before answering."""
    lead = [item(question.lead)] if question.lead else []
    steps = [
        item(tag("b", number, class_="mark"), tag("span", step))
        for number, step in enumerate(question.steps, 1)
    ]
    items = [*lead, *steps, *map(item, question.notes)]
    return tag("ul", *items, class_="told to-do lead-up") if items else Markup()


def _line(picture: Picture[Any], line: Line) -> Markup:
    shape = picture.piece(line.piece, line.side)
    mark = board.icon(shape) if shape else tag("b", "•", class_="mark", aria_hidden="true")
    is_needed = line.label and not shape and not line.text.startswith(line.label)
    label = tag("small", line.label, " ") if is_needed else ""
    return item(mark, tag("span", label, line.text), lights=line.places)


def item(*content: object, lights: Sequence[str] = ()) -> Markup:
    """Of a list. With places to light, it is a button."""
    if not lights:
        return tag("li", tag("div", *content))
    return tag(
        "li", tag("button", *content, data_light=markup.as_json(lights), aria_pressed="false")
    )
