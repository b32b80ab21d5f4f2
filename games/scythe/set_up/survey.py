"""Taking down a game that is on the table, thing by thing. Each answer is a correction."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from gameai.events.refusal import Refusal
from gameai.events.scythe import BASE, Faction, Position
from gameai.games.scythe.rules import cards, stars
from gameai.games.scythe.set_up import picking_up
from gameai.projections.fold import copy_of
from gameai.projections.scythe import State
from gameai.rules import words


class Item(NamedTuple):
    faction: Faction | None
    thing: str  # as a correction names it
    default: str


class Survey:
    def __init__(self, fresh: Position, readings: Callable[[State, str], list[str]]) -> None:
        """`readings` gives what a correction may mean in English."""
        self._fresh, self._readings = fresh, readings
        self._before: list[Position] = []  # each answer so far
        self.position = copy_of(fresh)
        # Until they are named, no workers stand in another faction's way.
        for player in self.position.players.values():
            player.workers = []

    def next_item(self) -> Item | None:
        return next(islice(self._items(), len(self._before), None), None)

    def answer(self, item: Item, text: str) -> None:
        position = self.position
        if item.thing not in ("armed", "disarmed"):
            position = self._corrected(position, f"{item.faction or ''} {item.thing} {text}")
        elif text != "none":
            for hex in words.split(text):
                position = self._corrected(position, f"trap {hex} {item.thing}")
        self._before.append(self.position)
        self.position = position

    def go_back(self) -> None:
        if self._before:
            self.position = self._before.pop()

    def correct(self, line: str) -> None:
        self.position = self._corrected(self.position, line)

    def _corrected(self, position: Position, line: str) -> Position:
        refusals = []
        for reading in self._readings(picking_up.state_of(position), words.tidy(line)):
            try:
                return picking_up.corrected(position, reading)
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[-1]

    def _items(self) -> Iterator[Item]:
        """Which are asked depends only on the answers before them."""
        for faction, player in self._fresh.players.items():
            yield from self._pieces(faction)
            yield from self._automa(faction) if player.level else self._human(faction)
        yield from self._tokens()

    def _pieces(self, faction: Faction) -> Iterator[Item]:
        yield Item(faction, "character", BASE)
        yield Item(faction, "mechs", "none")
        yield Item(faction, "workers", " ".join(self._fresh.players[faction].workers))
        yield Item(faction, "factory_card", "no")
        if stars.limit(self._fresh, faction, "encounters"):
            yield Item(faction, "encounters_taken", "0")

    def _human(self, faction: Faction) -> Iterator[Item]:
        yield Item(faction, "structures", "none")
        yield Item(faction, "stars", "0")
        if self.position.players[faction].stars:
            yield Item(faction, "combat_stars", "0")

    def _automa(self, faction: Faction) -> Iterator[Item]:
        fresh = self._fresh.players[faction]
        yield Item(faction, "power", str(fresh.power))
        yield Item(faction, "coins", str(fresh.coins))
        yield Item(faction, "cards", str(fresh.combat_cards))
        if fresh.at_peace:
            yield Item(faction, "peace", "yes")
        yield Item(faction, "tracker", "0")
        automa = self.position.players[faction]
        passed = sum(space <= automa.tracker for space in cards.tracker(automa).stars)
        yield Item(faction, "stars", str(passed))
        if (others := self.position.players[faction].stars - passed) > 0:
            most = stars.limit(self.position, faction, "combat")
            yield Item(faction, "combat_stars", str(min(others, most)))
            has_power_star = stars.limit(self.position, faction, "power")
            if has_power_star and others > self.position.players[faction].combat_stars:
                yield Item(faction, "power_star", "yes")
        yield Item(faction, "discards", "none")
        if discards := self.position.players[faction].discards:
            yield Item(faction, "last_card", str(discards[-1]))

    def _tokens(self) -> Iterator[Item]:
        players = self._fresh.players
        yield Item(None, "encounters", " ".join(self._fresh.encounters) or "none")
        if "albion" in players:
            yield Item(None, "flags", "none")
        if "togawa" in players:
            yield Item(None, "armed", "none")
            yield Item(None, "disarmed", "none")
        if "fenris" in players:
            yield Item(None, "influence", "none")
            yield from (Item(other, "influence", "0") for other in players if other != "fenris")
        if self._fresh.automas[1:]:
            yield Item(None, "to_move", self._fresh.to_move)
