"""What the shapes in Scythe's drawings mean."""

from collections.abc import Iterator

from markupsafe import Markup

from gameai.events.scythe import Position
from gameai.games.scythe.page import automa, pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names, signs
from gameai.web import svg
from gameai.web.svg import group, use
from gameai.wording import drawings, say_as

Entries = Iterator[tuple[Markup, str]]


def key(position: Position) -> Entries:
    faction = position.automas[0]
    for unit in cards.PIECES:
        yield pieces.unit(faction, unit), pieces.stack_name(faction, unit, 1)
    yield pieces.unit(faction, "worker", 3), pieces.stack_name(faction, "worker", 3)
    yield svg.arrow((-20, 4), (20, 4), size=0.6), say_as("key", "move")
    yield svg.arrow((-20, 4), (20, 4), size=0.6, dashed=True), say_as("key", "retreat")
    if position.mapped:
        yield from _on_the_map(position)
    else:
        yield svg.circle(16, "mark thin"), say_as("key", "moved within the map")
    for shape, meaning in _on_the_card(position):
        yield group((0, 0), shape, scale=1.3), meaning


def _on_the_map(position: Position) -> Entries:
    yield svg.hexagon(0.35, "mark thin"), drawings.CHANGED()
    yield pieces.combat(), say_as("key", "combat")
    yield pieces.structure(position.humans[0]), names.piece("structure")
    yield pieces.token("encounter"), names.piece("encounter")
    if "albion" in position.players:
        yield pieces.token("flag"), names.piece("flag")
    if "togawa" in position.players:
        yield pieces.token("trap"), names.piece("armed trap")
        yield pieces.token("trap", armed=False), names.piece("disarmed trap")
    if "fenris" in position.players:
        yield pieces.token("influence"), names.piece("influence")
    yield pieces.tunnel(), signs.KEY["tunnel"]()
    yield pieces.river(), signs.KEY["river"]()
    for terrain in pieces.EMBLEMS:
        yield pieces.terrain(terrain), names.terrain(terrain)


def _on_the_card(position: Position) -> Entries:
    for action in ("encounter_factory", "attack_combat_unit", "attack_worker"):
        yield group((-9, 0), automa.action(action, position.automas[0])), names.action(action)
    for stock in ("power", "coins", "combat_cards", "popularity"):
        yield automa.stock(stock), names.thing(stock)
    yield automa.recruit("power"), say_as("key", "recruit bonus")
    yield automa.only_for(position.automas[0]), say_as("key", "only for this faction")
    yield use("star"), say_as("key", "the card advances the tracker")
    yield automa.token(position.automas[0]), say_as("key", "tracker token")
    yield (
        svg.join([svg.rect((-8, -9, 16, 18), "tray", 3), use("star", scale=0.62)]),
        say_as("key", "earns a star"),
    )
    yield use("lake", style="soft", scale=0.7), say_as("key", "water is closed")
