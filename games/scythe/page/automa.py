"""An Automa's drawn card and its star tracker, in icons of our own."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from gameai.events import Events
from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Player
from gameai.games.scythe.page import pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names
from gameai.web import svg
from gameai.web.picture import Figure
from gameai.web.svg import group, text, thing, use
from gameai.wording import Text, joined, say

_WIDTH = 360  # so that a phone shows it at full size
_LEFT = 56  # where the card's rows begin
_ICON = 24


def figure(faction: Faction, automa: Player, events: Events) -> Figure:
    drawn = [
        event
        for event in events
        if isinstance(event, ev.CardRevealed) and (event.seat, event.purpose) == (faction, "turn")
    ]
    # The turn that earns the first star is still played from the first half.
    scheme = drawn[-1].scheme if drawn else cards.scheme(automa)
    layers = [
        [_card(faction, automa.last_card, scheme)],
        _track(cards.tracker(automa)),
        [_token(faction, automa)],
    ]
    label = say("{faction}'s card and star tracker", faction=names.faction(faction))
    return Figure(f"automa-{faction}", label, (0, 0, _WIDTH, 97), layers)


def card_figure(faction: Faction, number: int, scheme: int) -> Figure:
    label = _spoken(number, scheme)
    return Figure(f"card-{number}", label, (0, 0, _WIDTH, 60), [[_card(faction, number, scheme)]])


def action(name: str, faction: Faction) -> Markup:
    """One or two icons, the first at 0, 0."""
    match name:
        case "encounter_factory":
            return svg.join([use("encounter", style="blank", scale=0.7), use("factory", (19, 0))])
        case "attack_combat_unit" | "attack_worker":
            target = "worker" if name == "attack_worker" else "mech"
            return svg.join([use("bolt", scale=0.8), use(target, (18, 0), "blank", 0.45)])
    return group((0, 0), pieces.unit(faction, name), scale=0.5)


def stock(name: str) -> Markup:
    match name:
        case "power":
            return use("shield", scale=0.72)
        case "popularity":
            return use("heart", scale=0.8)
        case "coin" | "coins":
            return group(
                (0, 0), svg.circle(9, "flat"), text("$", (0, 0), 13, "letter"), colour="coin"
            )
    return svg.join([svg.rect((-7, -10, 14, 20), "blank", 2), use("bolt", scale=0.5)])


def only_for(faction: Faction) -> Markup:
    return text(f"{pieces.initial(faction)}:", (0, 0), 13, "bold")


def _card(faction: Faction, number: int | None, scheme: int) -> Markup:
    outline = 1, 1, _WIDTH - 2, 58
    letter = text(pieces.initial(faction), (0, 0), 12, "letter")
    owner = group((15, 15), svg.rect((-8, -8, 16, 16), "flat", 3), letter, colour=faction)
    if not number:
        waiting = text(say("No card drawn yet"), (_WIDTH / 2, 30), 13, "soft")
        return svg.join([svg.rect(outline, "slot"), owner, waiting])
    card = cards.card(number)
    half = card.schemes[scheme - 1]
    moves = [(_option(o, faction), _option_width(o), o.faction) for o in half.moves]
    gains = [(_gain(gain, faction), _ICON * gain.count, gain.faction) for gain in half.gains]
    shapes = [
        svg.rect(outline, "tray"),
        owner,
        text("I" * scheme, (35, 15), 12, "soft bold"),
        text(card.number, (24, 41), 22, "bold"),
        svg.path(f"M47 8v44M{_LEFT - 3} 30H{_WIDTH - 8}", "ruler faint"),
        *_line(moves, 16, ">"),
        *_line(gains, 44, ""),
        use("star", (_WIDTH - 18, 16), None if card.star else "slot"),
    ]
    if half.recruit:
        shapes.append(group((_WIDTH - 18, 44), recruit(half.recruit)))
    title = _spoken(number, scheme)
    return thing(f"card:{faction}", title, (0, 0), *shapes, card=card.number)


def recruit(bonus: str) -> Markup:
    return svg.join([svg.circle(12, "blank"), group((0, 0), stock(bonus), scale=0.8)])


def _option(option: cards.Option, faction: Faction) -> Markup:
    needs = [text(f"{option.min_power}+", (30, 0), 11, "start")] if option.min_power else []
    return svg.join([action(option.action, faction), *needs])


def _option_width(option: cards.Option) -> float:
    icons = _ICON if option.action in cards.PIECES else _ICON + 18
    return icons + 18 if option.min_power else icons


def _gain(gain: cards.Gain, faction: Faction) -> Markup:
    icon = action(gain.what, faction) if gain.what in cards.PIECES else stock(gain.what)
    return svg.join(group((_ICON * n, 0), icon) for n in range(gain.count))


def _line(
    entries: Sequence[tuple[Markup, float, Faction | None]], y: float, then: str
) -> list[Markup]:
    """Entries from left to right. One that counts for a single faction is boxed with its letter."""
    shapes: list[Markup] = []
    x = float(_LEFT)
    for shape, width, faction in entries:
        if shapes and then:
            shapes.append(text(then, (x - 8, y), 11, "soft"))
        if faction:
            shapes += [
                svg.rect((x, y - 12, width + 20, 24), "slot", 4),
                group((x + 10, y), only_for(faction)),
            ]
            x += 19
        shapes.append(group((x + _ICON / 2, y), shape))
        x += width + (18 if then else 6)
    return shapes


def _space(tracker: cards.Tracker, space: int) -> svg.Point:
    spaces = tracker.stars[-1] + 1
    return (min(space, spaces - 1) + 0.5) * _WIDTH / spaces, 74


@cache
def _track(tracker: cards.Tracker) -> list[Markup]:
    half = _WIDTH / (tracker.stars[-1] + 1) / 2 - 0.8
    spaces = []
    for space in range(tracker.stars[-1] + 1):
        shapes = [svg.rect((-half, -9, 2 * half, 18), "tray", 3)]
        if space in tracker.stars:
            shapes.append(use("star", scale=0.62))
        elif space < tracker.water_opens:
            shapes.append(use("lake", style="soft", scale=0.5))
        shapes.append(text(space, (0, 16), 10, "soft"))
        spaces.append(group(_space(tracker, space), *shapes))
    return spaces


def token(faction: Faction) -> Markup:
    return group((0, 0), svg.rect((-6.5, -10, 13, 20), "piece", 3), colour=faction)


def _token(faction: Faction, automa: Player) -> Markup:
    title = say(
        "Star tracker: space {space} of {last}",
        space=automa.tracker,
        last=cards.tracker(automa).stars[-1],
    )
    return thing(
        f"tracker:{faction}", title, _space(cards.tracker(automa), automa.tracker), token(faction)
    )


def _spoken(number: int, scheme: int) -> Text:
    """What a screen reader says of the picture of a card."""
    options = cards.card(number).schemes[scheme - 1].moves
    moves, half = joined(names.action(option.action) for option in options), "I" * scheme
    return say("Card {number}, scheme {scheme}: {moves}", number=number, scheme=half, moves=moves)
