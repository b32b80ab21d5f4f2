"""Which places a description fits: "the village", "my mine", "the forest next to the lake"."""

from collections.abc import Iterable, Sequence

from gameai.events.scythe import BASE, Faction, Place, Position
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human.tokens import TERRAINS, base_word
from gameai.games.scythe.typed.phrases import BUILDINGS, TOKENS, UNITS, WAYS, Phrase

STANDING = (*UNITS, "unit", *BUILDINGS, *TOKENS, "encounter", "faction")  # on a place

Description = list[Phrase]  # its first phrase has its link


class Places:
    """As one faction sees them. A place is a hex, `BASE` for its own, or an empty base."""

    def __init__(self, position: Position, faction: Faction, there: Place | None = None) -> None:
        self.position, self.faction, self.there = position, faction, there
        self.board = board_of(position)
        self.enemies = [other for other in position.players if other != faction]

    def is_enemys(self, phrase: Phrase) -> bool:
        return phrase.owner == "enemy" or phrase.owner in self.enemies

    def held_by_enemies(self) -> set[Place]:
        return self.fitting([Phrase("unit", owner="enemy")])

    def of_unit(self, unit: str) -> set[Place]:
        """Where its own stand, of any kind if none is named."""
        return self.fitting([Phrase(unit if unit in UNITS else "unit", owner="me")])

    def fitting(self, description: Iterable[Phrase]) -> set[Place]:
        found = {*self.board.hexes, *self.board.bases, BASE}
        for phrase in description:
            places = self._named(phrase)
            if phrase.link == "near":
                places = {hex for place in places for hex in self.touching(place)}
            # A hex that the board lacks is kept, for the rules to refuse.
            found = found & places or (places - {*self.board.hexes} if phrase.hex else set())
        return found

    def _named(self, phrase: Phrase) -> set[Place]:
        head, position, board = phrase.head, self.position, self.board
        if head in (*UNITS, "unit", *BUILDINGS) or (head == "hex" and self.is_enemys(phrase)):
            return {place for owner in self._owners(phrase) for place in self._holds(owner, head)}
        match head:
            case "hex_name":
                return {phrase.hex}
            case "faction" if self.is_enemys(phrase):
                return self._named(Phrase("unit", owner=phrase.owner))
            case "base" | "faction" if phrase.owner in ("", "me", "its", self.faction):
                return {BASE}
            case "base" | "faction":
                seated = phrase.owner in position.players
                return {position.base_of(phrase.owner) if seated else phrase.owner} & {*board.bases}
            case "there" | "it":
                return {self.there} if self.there else set()
            case "hex":
                return {*board.hexes}
        found = {
            "tunnel": board.tunnels,
            "encounter": position.encounters,
            "flag": position.flags,
            "trap": position.traps,
            "influence": position.influence,
        }.get(head, ())
        return {*found, *(hex for hex, terrain in board.terrain.items() if terrain == head)}

    def _owners(self, phrase: Phrase) -> Sequence[Faction]:
        if phrase.owner in self.position.players:
            return [phrase.owner]
        own = [] if phrase.owner == "enemy" else [self.faction]
        return own if phrase.owner == "me" else [*own, *self.enemies]

    def _holds(self, owner: Faction, head: str) -> set[Place]:
        player = self.position.players[owner]
        if head in BUILDINGS:
            return {hex for hex, kind in player.structures.items() if head in (kind, "structure")}
        places = {at for at in player.units if head not in UNITS or head in player.units_on(at)}
        return places if owner == self.faction else places - {BASE}

    def spot(self, place: Place) -> str:
        return self.position.spot(self.faction, place)

    def touching(self, place: Place) -> frozenset[Place]:
        spot = self.spot(place)
        return self.board.touching(spot) if spot in self.board.grid.places else frozenset()

    def tunnels(self) -> set[Place]:
        return {*self.board.tunnels, *self._holds(self.faction, "mine")}

    def one_step_from(self, place: Place) -> set[Place]:
        linked = self.tunnels() - {place} if place in self.tunnels() else set()
        return linked | self.touching(place)

    def in_notation(self, description: Description) -> str:
        """Its one word, if the notation has one for it."""
        telling = [phrase for phrase in description if phrase.head != "hex" or phrase.owner]
        if len(telling) != 1 or telling[0].link == "near":
            return ""
        head = telling[0].head
        if head in (*TERRAINS, "tunnel", "factory", *WAYS):
            return head
        return telling[0].hex

    def written(self, place: Place) -> str:
        return base_word(place) if place in self.board.bases else place
