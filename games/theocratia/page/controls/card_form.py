"""A card's face as one form, laid out like the card: arrow and number, die, action, worship."""

from markupsafe import Markup

from gameai.events import theocratia as ev
from gameai.events.theocratia import Card
from gameai.games.theocratia.page import pieces
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.wording import names
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live import icons, pads
from gameai.web.live.controls import Control, Key, KeyRow, Then
from gameai.web.live.drafts import Draft
from gameai.web.live.pads import KeyForm
from gameai.wording import say_as


def held(face: Card) -> tuple[str, ...]:
    """What a draft holds to open the form with that face."""
    return tuple(cards.face_text(face).split())


def control(
    number: int,
    draft: Draft,
    prefix: str = "",
    *,
    now: Card | None = None,
    renumber: Then | None = None,
) -> Control:
    """It opens with the face that the card has `now`, and is done once it differs."""
    form = KeyForm(draft, held(now) if now else ["", "", "", ""])
    arrow, die, action, worship = form.values
    left, right = (
        form.key(0, side, names.side(side))._replace(icon=sign, bare=True)
        for side, sign in (("left", icons.LEFT), ("right", icons.RIGHT))
    )
    dice = [
        form.key(1, str(value), str(value))._replace(icon=icon(pieces.pips(value)), bare=True)
        for value in range(1, 7)
    ]
    actions = [
        form.key(2, name, names.action(name))._replace(icon=_sign(name)) for name in ev.ACTIONS
    ]
    points = form.count(3, say_as("row of buttons", "Worship"), ev.MAX_COUNT)
    if action == "festival":  # its worship goes by its size
        worship = str(now.worship if now and now.action == action else 0)
        off = [key._replace(then=None, pressed=None) for key in points.keys if isinstance(key, Key)]
        points = points._replace(keys=off)
    title = Key("number", names.cards([number]), renumber)
    rows = [KeyRow([left, title, right], style="face"), KeyRow(dice, style="face")]
    rows += [KeyRow(actions, style="tools"), points]
    values = arrow, die, action, worship
    is_ready = all(values) and not (now and values == held(now))
    return Control(
        rows=rows, main=pads.done(" ".join([prefix, *values]).strip() if is_ready else None)
    )


def _sign(action: str) -> Markup:
    symbol = {"first_player": "round", "festival": "crystal"}.get(action, action)
    return icon(svg.use(symbol, style="blank"), 52 if action in ev.BUILDINGS else 34)
