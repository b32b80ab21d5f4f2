"""The pieces that the table's screens are made of."""

from collections.abc import Iterable

import msgspec
from markupsafe import Markup

from gameai.web.live.controls import Field, Key
from gameai.web.svg import join, tag
from gameai.wording import Heading, Line


def as_json(value: object) -> str:
    # A finished message is a subclass of str, which msgspec leaves to the hook.
    return msgspec.json.encode(value, enc_hook=lambda text: "".join(str(text))).decode()


def button(key: Key, style: str = "") -> Markup:
    """Only its look. A screen draws its buttons by `Visit.button`."""
    words = join([key.label, tag("small", key.note)]) if key.note else key.label
    return tag(
        "button",
        key.icon or "",
        "" if key.bare else tag("span", words),
        class_=f"button {style}".strip(),
        data_id=key.id,
        data_tap=key.then is not None,
        disabled=key.then is None,
        aria_pressed=None if key.pressed is None else str(key.pressed).lower(),
        aria_label=key.label if key.bare else None,
        title=key.label if key.bare else None,
    )


def field(box: Field) -> Markup:
    typed = tag(
        "input",
        data_id=box.id,
        value=box.text,
        inputmode="numeric" if box.digits else None,
        autocomplete="off",
        autocapitalize="off",
    )
    return tag("label", tag("span", box.label), typed, class_="field")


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


def fieldset(legend: str, *content: object) -> Markup:
    return tag("fieldset", tag("legend", legend), *content)


def note(text: str) -> Markup:
    return tag("p", text, class_="note")
