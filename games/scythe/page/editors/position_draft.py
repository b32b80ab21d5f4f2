"""A position that is being copied from the table. It may break any rule until it is finished."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gameai.events.scythe import (
    ALL_FACTIONS,
    BASE,
    FACTIONS,
    MAT,
    STRUCTURES,
    Faction,
    Hex,
    Level,
    Place,
    Player,
    Position,
    Trap,
    Triumph,
    Unit,
)
from gameai.games.scythe.rules import position as positions
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.set_up.boards import STANDARD

UNITS: dict[str, Unit] = {"character": "character", "mech": "mech", "worker": "worker"}


class Draft(Struct):
    position: Position
    faction: Faction  # whose pieces are in hand
    board: str = STANDARD
    own_deck: bool = False
    fenris_box: bool = False
    tab: Literal["players", "pieces", "numbers"] = "players"
    tool: str = "move"

    @property
    def free_bases(self) -> list[str]:
        return [base for base in self.position.bases if not self.position.seated_at(base)]

    @property
    def unseated(self) -> list[Faction]:
        """Those of the campaign box are offered only to a player who has said that they use it."""
        offered = ALL_FACTIONS if self.fenris_box else FACTIONS
        return [faction for faction in offered if faction not in self.position.players]

    # Who plays

    def seat(
        self, faction: Faction, level: Level | None, instead_of: Faction | None = None
    ) -> None:
        players = {f: player for f, player in self.position.players.items() if f != instead_of}
        free = [*([self.position.base_of(instead_of)] if instead_of else []), *self.free_bases]
        base = faction if faction in free else free[0]
        players[faction] = positions.new_player(faction, level, board_of(self.position), base)
        self._reseat(players)

    def rebase(self, faction: Faction, base: str) -> None:
        players = dict(self.position.players)
        level = players[faction].level
        players[faction] = positions.new_player(faction, level, board_of(self.position), base)
        self._reseat(players)

    def unseat(self, faction: Faction) -> None:
        self._reseat({f: player for f, player in self.position.players.items() if f != faction})

    def lay_out(self, name: str, board: Board) -> None:
        """On another board the pieces begin afresh."""
        old = self.position.players
        spare = iter(base for base in board.bases if base not in old)
        players = {
            f: positions.new_player(f, p.level, board, f if f in board.bases else next(spare, None))
            for f, p in old.items()
        }
        fresh = positions.seat(players, board.own_layout)
        self._keep_variants(fresh)
        self.position, self.board = fresh, name

    def play_for(self, triumph: Sequence[Triumph]) -> None:
        self.position.triumph = tuple(triumph)
        for player in self.position.players.values():
            player.at_peace = bool(player.level) and "peace" in triumph

    def _keep_variants(self, new: Position) -> None:
        old = self.position
        new.triumph, new.mods, new.cooperative = old.triumph, old.mods, old.cooperative
        for faction in new.automas:
            if new.players[faction] is not old.players.get(faction):
                new.players[faction].at_peace = "peace" in old.triumph

    def _reseat(self, players: dict[Faction, Player]) -> None:
        old, new = self.position, positions.seat(players, self.position.layout)
        self._keep_variants(new)
        self.position = new
        self.position.encounters = old.encounters
        self.position.flags = old.flags if "albion" in players else []
        self.position.traps = old.traps if "togawa" in players else {}
        self.position.influence = old.influence if "fenris" in players else []
        if self.faction not in players:
            self.faction = self.position.first

    # The pieces

    def touch(self, name: str) -> None:
        """Use the tool in hand on a hex or a base."""
        position, tool = self.position, self.tool
        player = position.players[self.faction]
        if tool == "remove":
            self._take_one_off(name)
        elif tool in UNITS:
            origin = player.character if tool == "character" else MAT
            player.shift(UNITS[tool], origin, self._place(self.faction, name))
        elif name not in position.hexes:
            return
        elif tool in STRUCTURES:
            rest = {hex: kind for hex, kind in player.structures.items() if kind != tool}
            player.structures = rest if player.structures.get(name) == tool else rest | {name: tool}
        elif tool == "trap":
            was = position.traps.pop(name, None)
            if not was or was.armed:
                position.traps[name] = Trap(armed=not was)
        else:
            tokens = self._tokens(tool)
            (tokens.remove if name in tokens else tokens.append)(name)

    def move(self, key: str, target: str) -> None:
        """The key is that of the drawing: its owner if it has one, its kind, and its hex."""
        *owner, kind, origin = key.split(":")
        position = self.position
        if kind in UNITS:
            places = (self._place(owner[0], name) for name in (origin, target))
            position.players[owner[0]].shift(UNITS[kind], *places)
        elif target not in position.hexes:
            return
        elif kind == "structure":
            built = position.players[owner[0]].structures
            built[target] = built.pop(origin)
        elif kind == "trap":
            position.traps[target] = position.traps.pop(origin)
        else:
            tokens = self._tokens(kind)
            tokens[tokens.index(origin)] = target

    def _place(self, faction: Faction, name: str) -> Place:
        return BASE if name == self.position.base_of(faction) else name

    def _tokens(self, kind: str) -> list[Hex]:
        position = self.position
        lists = {"encounter": position.encounters, "flag": position.flags}
        return {**lists, "influence": position.influence}[kind]

    def _take_one_off(self, name: str) -> None:
        """Units go before what lies under them."""
        position = self.position
        for faction, player in position.players.items():
            place = self._place(faction, name)
            if units := player.units_on(place):
                stays = (
                    units[-1] == "character" and not player.level
                )  # a human's is never on the mat
                player.shift(units[-1], place, BASE if stays else MAT)
                return
        for kind in ("encounter", "flag", "influence"):
            if name in self._tokens(kind):
                self._tokens(kind).remove(name)
                return
        if not position.traps.pop(name, None):
            for player in position.players.values():
                player.structures.pop(name, None)
