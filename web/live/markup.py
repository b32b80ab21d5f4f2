"""The pieces that the table's screens are made of."""

from collections.abc import Callable, Iterable, Sequence

import msgspec
from markupsafe import Markup

from gameai.web.live.controls import Control, Key, Row, Then
from gameai.web.live.taps import Tap
from gameai.web.svg import join, tag
from gameai.wording.text import Heading, Line, say_as

Resolve = Callable[[Then], Tap]


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def as_it_is(then: Then) -> Tap:
    assert isinstance(then, Tap)
    return then


def button(key: Key, resolve: Resolve = as_it_is, style: str = "") -> Markup:
    words = join([key.label, tag("small", key.note)]) if key.note else key.label
    return tag(
        "button",
        key.icon or "",
        "" if key.bare else tag("span", words),
        class_=f"button {style}".strip(),
        data_id=key.id,
        data_tap=None if key.then is None else as_json(resolve(key.then)),
        disabled=key.then is None,
        aria_pressed=None if key.pressed is None else str(key.pressed).lower(),
        aria_label=key.label if key.bare else None,
        title=key.label if key.bare else None,
    )


def row(keys: Row, resolve: Resolve = as_it_is) -> Markup:
    if not keys.keys:
        return Markup()
    label = tag("span", keys.label, class_="label", aria_hidden="true") if keys.label else ""
    buttons = tag("div", *(button(key, resolve) for key in keys.keys), class_="keys")
    name = keys.label or None
    return tag("div", label, buttons, class_=f"row {keys.style}", role="group", aria_label=name)


def dock(control: Control, resolve: Resolve) -> Markup:
    """What stays under the thumb while the story scrolls."""
    prompt = tag("p", control.prompt, class_="prompt") if control.prompt else ""
    parts = [tag("li", part) for part in control.so_far]
    so_far = tag("ol", *parts, class_="so-far") if parts else ""
    picks = [
        tag("button", icon, name, class_="button", data_pick=key, data_at=hex, hidden=True)
        for key, hex, name, icon in (control.moves.pieces if control.moves else ())
    ]
    rows = [row(keys, resolve) for keys in control.rows]
    bar = [button(key, resolve) for key in control.beside]
    if control.main:
        bar.append(button(control.main, resolve, "primary"))
    return tag(
        "section",
        tag("div", prompt, so_far, tag("div", *picks, class_="picks"), *rows, class_="inputs"),
        tag("div", *bar, class_="bar") if bar else "",
        class_="dock",
        aria_label=say_as("part of the page", "Your input"),
    )


def lines(told: Iterable[Line], style: str | None = None) -> Markup:
    items = [tag("div", tag("dt", line.label), tag("dd", line.text)) for line in told]
    return tag("dl", *items, class_=f"lines {style or ''}".strip()) if items else Markup()


def heading(title: Heading | str) -> Markup:
    if isinstance(title, str):
        return tag("h2", title)
    details = tag("small", " · ".join(title.details)) if title.details else ""
    return tag("h2", title.title, " ", details)


def section(title: Heading | str, *content: object, style: str | None = None) -> Markup:
    return tag("section", heading(title), *content, class_=style)


def note(text: str) -> Markup:
    return tag("p", text, class_="note")


def table(head: Sequence[object], rows: Iterable[Sequence[object]], total: bool = False) -> Markup:
    """The first cell of a row names it. With `total`, the last row stands out."""
    top = tag("tr", *(tag("th", cell, scope="col") if cell else tag("td") for cell in head))
    body = [
        tag("tr", tag("th", first, scope="row"), *(tag("td", cell) for cell in rest))
        for first, *rest in rows
    ]
    whole = tag("table", tag("thead", top), tag("tbody", *body), class_="total" if total else None)
    return tag("div", whole, class_="figures")
