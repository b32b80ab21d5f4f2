"""Saying back what a line of Scythe was taken to mean."""

from collections import Counter
from collections.abc import Iterator

from gameai.app.playing import Typed
from gameai.app.requests import Fix, Move
from gameai.events import Asked
from gameai.games.scythe.rules import cards, commitment
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.rules.human.orders import Order, Placing, Recruit, Star, Walk
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.wording import names, places
from gameai.projections.scythe import State
from gameai.rules.hexes import DIRECTIONS
from gameai.wording import Message, Text, all_of, joined, say
from gameai.wording.echo import Echo
from gameai.wording.typed import vocabulary

_VERBS = {
    "deploy": Message("deploy a mech"),
    "produce": Message("produce workers"),
    "build": Message("build"),
    "enlist": Message("enlist the recruit with that ongoing bonus"),
    "star": Message("a star that the map doesn't show"),
    "end": Message("your sixth star, which ends the game"),
    "pass": Message("nothing changes on the map"),
    "attack": Message("a combat"),
    "raid": Message("a lone worker is driven off"),
}


class ScytheEcho(Echo[State]):
    def move(self, text: str) -> str:
        position = self.state.position
        if not position.mapped:
            told = [self._without_map(part.strip()) for part in text.split(",")]
            return joined(told, "; ")
        faction, rest = parsing.whose(self.state, text)
        orders = parsing.read_so_far(position, faction, rest).orders if rest.strip() else []
        told = [*self._orders(orders, faction)] or [_VERBS["pass"]()]
        whose = [names.faction(faction)] if position.humans[1:] else []
        return joined([*whose, joined(told, "; ")], ": ")

    def _without_map(self, part: str) -> str:
        return _VERBS[part]() if part in _VERBS and part != "enlist" else super().move(part)

    def _orders(self, orders: list[Order], faction: str) -> Iterator[Text]:
        board = board_of(self.state.position)
        tokens = {"token": "flag" if faction == "albion" else "trap"}
        for order, times in Counter(orders).items():
            match order:
                case Walk(unit, origin, to, riders):
                    yield say(
                        "{units}: {origin} \u2192 {to}",
                        units=names.units([unit] * times + ["worker"] * riders * times),
                        origin=names.place(origin),
                        to=places.with_terrain(board, to),
                    )
                case Placing("rearm", hex):
                    yield say("{piece} on {hex}", piece=names.piece("armed trap"), hex=hex)
                case Placing(what, hex, count):
                    pieces = names.units([tokens.get(what, what)] * count * times)
                    site = places.with_terrain(board, hex)
                    yield say("new on {hex}: {pieces}", hex=site, pieces=pieces)
                case Star():
                    yield from [self._star(order)] * times
                case Recruit(bonus):
                    yield names.recruit(BONUSES[bonus]) if bonus else say("a recruit")

    def _star(self, star: Star) -> Text:
        if star.nth == cards.MAX_STARS:
            told = say("your sixth star")
        else:
            told = say("star {number}", number=star.nth) if star.nth else say("one more star")
        if star.reason:
            return places.annotated(told, vocabulary.to_type(star.reason, "scythe"))
        return told

    def answer(self, text: str, asked: Asked) -> str:
        if asked.id == "combat_cards":
            return all_of(commitment.read_combat_cards(text))
        if asked.id != "commit":
            return super().answer(text, asked)
        made = commitment.read_commitment(text, limit=99, artillery=True, abilities=True)
        told = say("{total} in all", total=made.total)
        if made.power is not None:
            told = say(
                "{power} on the dial and {cards} in cards, {total} in all",
                power=made.power,
                cards=joined(made.cards, "+"),
                total=made.total,
            )
        changes = [f"{names.thing(stock)} {by:+}" for stock, by in made.changes]
        return joined([told, *([names.ability("artillery")] * made.artillery), *changes])

    def word(self, english: str, before: Typed) -> str:
        board = board_of(self.state.position)
        if english in board.terrain:
            return names.terrain(board.terrain[english])
        if english in DIRECTIONS:
            return names.direction(english)
        if isinstance(before, Move) and english in _VERBS:
            return _VERBS[english]()
        if isinstance(before, Fix) and english in things.things(self.state.position):
            return self.narrator.echo(f"{english} {things.EXAMPLES.get(english, '3')}")
        return super().word(english, before)


ECHO = ScytheEcho
