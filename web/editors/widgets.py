"""An editor's controls. Each names the act that editor.js sends when it is used."""

from collections.abc import Mapping

from markupsafe import Markup

from gameai.web import board, svg
from gameai.web.editors.editor import AFRESH
from gameai.web.svg import Point, join, tag, use
from gameai.wording import editors as words
from gameai.wording.text import say


def button(
    label: str, act: str, value: object = "", *, pressed: bool | None = None, style: str = ""
) -> Markup:
    state = None if pressed is None else str(pressed).lower()
    classes = f"button {style}".strip()
    return tag("button", label, class_=classes, data_act=act, data_value=value, aria_pressed=state)


def afresh() -> Markup:
    return button(say("Start afresh"), AFRESH)


def toggle(label: str, act: str, on: bool) -> Markup:
    return button(tag("span", label), act, pressed=on, style="toggle")


def tool(shape: Markup, label: str, value: str, in_use: str, act: str = "tool") -> Markup:
    face = join([board.icon(shape), tag("span", label)])
    return button(face, act, value, pressed=value == in_use, style="tool")


def tools(*buttons: Markup) -> Markup:
    return tag("div", *buttons, class_="tools")


def tabs(labels: Mapping[str, str], shown: str) -> Markup:
    return join(button(label, "tab", name, pressed=name == shown) for name, label in labels.items())


def choice(label: str, act: str, options: Mapping[str, str], chosen: str) -> Markup:
    listed = [tag("option", text, value=id, selected=id == chosen) for id, text in options.items()]
    return tag("label", tag("span", label), tag("select", *listed, data_act=act), class_="field")


def text_field(label: str, name: str, value: str = "", act: str = "") -> Markup:
    """Enter in it sends `act`."""
    box = tag(
        "input",
        name=name,
        value=value,
        data_enter=act,
        maxlength=40,
        autocomplete="off",
        autocapitalize="off",
    )
    return tag("label", tag("span", label), box, class_="field")


def number(label: str, name: str, value: int, low: int, high: int) -> Markup:
    """It is typed or stepped in the page, and comes back among a tap's fields."""
    box = tag("input", type="number", name=name, value=value, min=low, max=high, aria_label=label)
    less, more = (
        tag(
            "button",
            sign,
            class_="button",
            data_step=step,
            data_value=name,
            aria_label=says(what=label),
        )
        for sign, step, says in (("\u2212", -1, words.LESS), ("+", 1, words.MORE))
    )
    return tag("div", tag("span", label), tag("div", less, box, more), class_="field number")


def number_in(fields: Mapping[str, str], name: str, now: int, low: int, high: int) -> int:
    typed = fields.get(name, "").strip()
    return max(low, min(high, int(typed))) if typed.isdecimal() and len(typed) < 9 else now


def group(*controls: Markup, title: str = "", style: str = "") -> Markup:
    heading = [tag("h2", title)] if title else []
    return tag("div", *heading, *controls, class_=f"group {style}".strip())


def note(text: str) -> Markup:
    return tag("p", text, class_="note")


def blank(at: Point) -> Markup:
    """Where a hex could be."""
    return use("rim", at, "slot")


def eraser() -> Markup:
    return join([svg.hexagon(0.36, "slot"), svg.path("M-8-8 8 8M8-8-8 8", "line")])


def mover() -> Markup:
    arrows = "M-16 0H16M0-16V16M-11-5l-5 5 5 5M11-5l5 5-5 5M-5-11l5-5 5 5M-5 11l5 5 5-5"
    return svg.path(arrows, "line")
