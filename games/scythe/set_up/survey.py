"""Taking down a game that is on the table, thing by thing. Each answer is a correction."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from gameai.events.refusal import Refusal
from gameai.events.scythe import BASE, STRUCTURES, Faction, Position
from gameai.games.scythe.rules import stars
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.set_up import picking_up
from gameai.projections import copy_of
from gameai.rules import words

_Things = Iterator[tuple[str, object]]  # each with its default


class SurveyItem(NamedTuple):
    faction: Faction | None
    thing: str  # as a correction names it
    default: str


class Survey:
    def __init__(self, start: Position, read: Callable[[Position, str], str]) -> None:
        """`start` gives the defaults, and `read` puts a typed correction into the notation."""
        self._start, self._read = start, read
        self._before: list[Position] = []  # each answer so far
        self.position = copy_of(start)
        # Until they are named, no pieces stand in another faction's way.
        self.position.traps = {}
        for player in self.position.players.values():
            player.character, player.mechs, player.workers = BASE, [], []

    @property
    def is_begun(self) -> bool:
        return bool(self._before)

    def next_item(self) -> SurveyItem | None:
        return next(islice(self._items(), len(self._before), None), None)

    def answer(self, item: SurveyItem, text: str) -> None:
        position = self.position
        if item.thing not in ("armed", "disarmed"):
            position = self._corrected(position, f"{item.faction or ''} {item.thing} {text}")
        elif text != "none":
            for hex in words.split(text):
                known = self._start.traps.get(board_of(position).find_hex(hex) or "")
                penalty = known.penalty if known and known.penalty else ""
                position = self._corrected(position, f"trap {hex} {item.thing} {penalty}")
        self._before.append(self.position)
        self.position = position

    def skip_the_rest(self) -> None:
        """Take each default that still fits."""
        self._read = lambda _, line: line  # the defaults are notation, and nobody is left to ask
        while item := self.next_item():
            try:
                self.answer(item, item.default)
            except Refusal:
                self._before.append(self.position)

    def go_back(self) -> None:
        if self._before:
            self.position = self._before.pop()

    def correct(self, line: str) -> None:
        self.position = self._corrected(self.position, line)

    def _corrected(self, position: Position, line: str) -> Position:
        return picking_up.corrected(position, self._read(position, words.tidy(line)))

    def _items(self) -> Iterator[SurveyItem]:
        """Which are asked depends only on the answers before them."""
        for faction, player in self._start.players.items():
            things = self._automa(faction) if player.level else self._human(faction)
            for thing, value in chain(self._pieces(faction), things):
                yield SurveyItem(faction, thing, words.spelled(value))
        yield from self._tokens()

    def _pieces(self, faction: Faction) -> _Things:
        start = self._start.players[faction]
        yield "character", start.character
        yield "mechs", start.mechs
        yield "workers", start.workers
        yield "factory_card", start.factory_card
        if stars.limit(self._start, faction, "encounters"):
            yield "encounters_taken", start.encounters

    def _human(self, faction: Faction) -> _Things:
        start = self._start.players[faction]
        built = start.structures.items()
        yield "structures", [f"{kind} {hex}" if kind in STRUCTURES else hex for hex, kind in built]
        yield "stars", start.stars
        if self.position.players[faction].stars:
            yield "combat_stars", start.combat_stars

    def _automa(self, faction: Faction) -> _Things:
        start = self._start.players[faction]
        yield "power", start.power
        yield "coins", start.coins
        yield "cards", start.combat_cards
        if "peace" in self._start.triumph:
            yield "peace", start.at_peace
        yield "tracker", start.tracker
        passed = stars.passed(self.position.players[faction])
        yield "stars", max(passed, start.stars)
        if (others := self.position.players[faction].stars - passed) > 0:
            most = stars.limit(self.position, faction, "combat")
            yield "combat_stars", min(others - start.power_star, most)
            has_power_star = stars.limit(self.position, faction, "power")
            if has_power_star and others > self.position.players[faction].combat_stars:
                yield "power_star", True
        yield "discards", start.discards
        if discards := self.position.players[faction].discards:
            yield "last_card", start.last_card if start.last_card in discards else discards[-1]

    def _tokens(self) -> Iterator[SurveyItem]:
        start = self._start
        yield SurveyItem(None, "encounters", words.spelled(start.encounters))
        if "albion" in start.players:
            yield SurveyItem(None, "flags", words.spelled(start.flags))
        if "togawa" in start.players:
            for thing, armed in (("armed", True), ("disarmed", False)):
                hexes = [hex for hex, trap in start.traps.items() if trap.armed == armed]
                yield SurveyItem(None, thing, words.spelled(hexes))
        if "fenris" in start.players:
            yield SurveyItem(None, "influence", words.spelled(start.influence))
            for faction in (faction for faction in start.players if faction != "fenris"):
                yield SurveyItem(faction, "influence", str(start.players[faction].influence))
        if start.automas[1:]:
            yield SurveyItem(None, "to_move", start.to_move)
