"""Which places a description fits: "the village", "my mine", "the forest next to the lake"."""

from collections.abc import Iterable, Sequence
from typing import cast

from gameai.events.refusal import Impossible, Unreadable
from gameai.events.scythe import BASE, Faction, Place, Position, Unit
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human.grammar import NO_PLACE, WAYS_TO_SAY
from gameai.games.scythe.rules.human.tokens import TERRAINS, base_word
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.roles import BUILDINGS, ONE, STANDING, UNITS, WAYS
from gameai.rules.hexes import DIRECTIONS
from gameai.wording.typed.utterance import Utterance

Description = list[Phrase]  # its first phrase has its link


def at(place: Place) -> Description:
    return [Phrase("hex_name", hex=place)]


def no_place() -> Unreadable:
    return Unreadable(*NO_PLACE, lines=WAYS_TO_SAY)


def nothing_fits(said: Utterance, phrases: Iterable[Phrase]) -> Impossible:
    return Impossible(
        "scythe.no_place_fits",
        "No hex here fits {typed}.",
        "Name the hex. {step} lists the pieces.",
        step="check",
        typed=said.quote(phrases),
    )


class Places:
    """As one faction sees them. A place is a hex, `BASE` for its own, or an empty base."""

    def __init__(self, position: Position, faction: Faction, there: Place | None = None) -> None:
        self.position, self.faction, self.there = position, faction, there
        self.board = board_of(position)
        self.enemies = [other for other in position.players if other != faction]

    def is_enemys(self, phrase: Phrase) -> bool:
        return phrase.owner == "enemy" or phrase.owner in self.enemies

    def enemies_in(self, phrases: Iterable[Phrase]) -> Phrases:
        return Phrases(filter(self.is_enemys, phrases))

    @property
    def villages(self) -> set[Place]:
        return self._named(Phrase("village"))

    def held_by_enemies(self) -> set[Place]:
        return self.fitting([Phrase("unit", owner="enemy")])

    def of_unit(self, unit: str) -> set[Place]:
        """Where its own stand, of any kind if none is named."""
        return self.fitting([Phrase(unit if unit in UNITS else "unit", owner="me")])

    def stands(self, unit: str) -> list[Place]:
        """The place of each of its own of that kind."""
        player = self.position.players[self.faction]
        return [at for at in dict.fromkeys(player.units) for u in player.units_on(at) if u == unit]

    def count(self, unit: str, place: Place) -> int:
        return self.stands(unit).count(place)

    def descriptions(self, phrases: Sequence[Phrase]) -> list[Description]:
        """The places that are named. Phrases side by side may name one: "the village on E2"."""
        found: list[Description] = []
        named, before = Phrases(phrases).places, Phrase()
        for phrase in phrases:
            follows = bool(found) and before is found[-1][-1]
            is_company = follows and self._is_company(found[-1], phrase, phrases)
            is_last = phrase in named[-1:]
            if is_company or (follows and self._describes(found, phrase, is_last=is_last)):
                found[-1].append(phrase)
            elif phrase.is_place:
                found.append([phrase])
            before = before if phrase.head in ("is", "adverb") else phrase
        return found

    def named_in(self, phrases: Sequence[Phrase]) -> list[Description]:
        """The descriptions that say more than "a hex"."""
        return [each for each in self.descriptions(phrases) if each[1:] or each[0].head != "hex"]

    def _is_company(self, place: Description, unit: Phrase, told: Sequence[Phrase]) -> bool:
        """In "character to the village with my workers" they can only be there already."""
        if unit.link != "with" or unit.head not in UNITS or not self.fitting([*place, unit]):
            return False
        others = {each.head for each in told if not each.link}
        if unit.head == "character":
            return not others.isdisjoint(("deploy", "build"))
        return "character" in others and "mech" not in others

    def _describes(self, found: list[Description], phrase: Phrase, *, is_last: bool) -> bool:
        so_far, first = found[-1], found[-1][0]
        is_any_hex = first.head == "hex" and not so_far[1:]
        is_a_way = {first.head, phrase.head} & {"river", *WAYS}
        if phrase.is_denied or phrase.after == "and" or is_a_way:
            return False
        if phrase.link in ("near", "where"):
            return True
        if not self.fitting([*so_far, phrase]):
            return False
        if phrase.link == "with":  # but one's own units are likelier to go along
            return phrase.head not in (*UNITS, ONE, "it") or self.is_enemys(phrase) or is_any_hex
        if not phrase.is_place or phrase.link == "via" or phrase.head in (p.head for p in so_far):
            return False
        lacks_a_goal = is_last and not any(each[0].link in ("to", "on") for each in found)
        if lacks_a_goal and first.link == "via" and phrase.link in ("", "on"):
            return False  # "по туннелю на G4"
        if is_any_hex:
            return phrase.link != "from"
        if phrase.link in ("to", "from"):
            is_what_is_there = (first.link, phrase.link) == ("on", "to") and phrase.head in STANDING
            return phrase.link == first.link or is_what_is_there
        # In "aus dem Wald auf D3" and "worker D1 forest" the second place is where it goes.
        needs_a_goal = is_last and all(each[0].link in ("from", "") for each in found)
        is_the_goal = needs_a_goal and self.fitting(so_far) & self.of_unit("")
        return phrase.after == "comma" or phrase.link == "at" or not is_the_goal

    def one_of(self, said: Utterance, description: Description, likely: Iterable[Place]) -> str:
        """In the notation: one that it fits, of the likely ones if it fits any of those."""
        if not (fitting := self.fitting(description)):
            raise nothing_fits(said, description)
        found = self.board.in_order(sorted(fitting.intersection(likely) or fitting))
        return self.written(said.either(found))

    def fitting(self, description: Iterable[Phrase]) -> set[Place]:
        found = {*self.board.hexes, *self.board.bases, BASE}
        for phrase in description:
            places = self._named(phrase)
            if phrase.link == "near":
                beside = places if phrase.head in STANDING else set()  # on the piece's own hex
                places = beside.union(*map(self.touching, places))
            # A hex that the board lacks is kept, for the rules to refuse.
            found = found & places or (places - {*self.board.hexes} if phrase.hex else set())
        return found

    def _named(self, phrase: Phrase) -> set[Place]:
        head, position, board = phrase.head, self.position, self.board
        if head in (*UNITS, "unit", *BUILDINGS) or (head == "hex" and self.is_enemys(phrase)):
            owners = self._owners(phrase)
            return {at for owner in owners for at in self._holds(owner, head, phrase.count or 1)}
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

    def _holds(self, owner: Faction, head: str, least: int = 1) -> set[Place]:
        if not (player := self.position.players.get(owner)):
            return set()
        if head in BUILDINGS:
            return {hex for hex, kind in player.structures.items() if head in (kind, "structure")}
        units = player.places(cast("Unit", head)) if head in UNITS else player.units
        places = {at for at in units if units.count(at) >= least}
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

    def trail(self, start: Place, ways: Sequence[str]) -> tuple[Place, ...]:
        """The start, and the place after each step. Nothing, if they lead off the board."""
        trail = [self.spot(start)]
        for way in ways:
            if way not in DIRECTIONS or not (step := self.board.grid.step(trail[-1], way)):
                return ()
            trail.append(step)
        return (start, *trail[1:])

    def direction(self, start: Place, end: Place) -> str:
        """Nothing, unless they touch."""
        ways = (way for way in DIRECTIONS if self.trail(start, [way])[1:] == (self.spot(end),))
        return next(ways, "")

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
