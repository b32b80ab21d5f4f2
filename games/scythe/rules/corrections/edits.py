"""Setting one thing in a position, from the words that follow its name."""

from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Unreadable
from gameai.events.scythe import MAT, Faction, Hex, Place, Player, Position, Trap, Unit
from gameai.games.scythe.rules import cards, effects, seats
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.rules.complaints import PiecesDiffer
from gameai.games.scythe.rules.corrections.things import FIELDS, MOST, misshapen
from gameai.games.scythe.rules.human.placings import SITE_IS_BUILT_ON
from gameai.games.scythe.rules.human.tokens import BONUSES, whole_word
from gameai.rules import words


def _listed(values: list[str]) -> list[str]:
    return [] if values == ["none"] else values


def read_place(board: Board, word: str) -> Place:
    """A hex, the base or the mat, or another faction's base, where Wayfare leads."""
    token = whole_word(word, board)
    return token.value if token and token.value in board.bases else board.read_place(word)


def set_pieces(position: Position, faction: Faction, thing: str, values: list[str]) -> None:
    board, player = board_of(position), position.players[faction]
    unit: Unit = "mech" if thing.startswith("mech") else "worker"
    match thing, values:
        case "character", [place] | [_, place]:
            player.character = read_place(board, place)
        case "mechs" | "workers", _:
            places = [read_place(board, word) for word in _listed(values)]
            player.places(unit)[:] = sorted(place for place in places if place != MAT)
        case "mech" | "worker", [origin, target]:
            shift(position, faction, unit, read_place(board, origin), read_place(board, target))
        case "mech" | "worker", [place] if board.find_hex(place):  # one that was forgotten
            places = [*player.places(unit), board.read_hex(place)]
            raise misshapen(f"{unit}s", " ".join(places))
        case "structures", _:
            _set_structures(board, player, _listed(values))
        case "structure", [name, there] if name not in ev.STRUCTURES:
            hex = board.read_hex(name)
            kind = player.structures.pop(hex, "structure")
            if words.yes(there):
                player.structures[hex] = kind
        case _:
            raise misshapen(thing)


def shift(position: Position, faction: Faction, unit: Unit, origin: Place, to: Place) -> None:
    player = position.players[faction]
    if origin != MAT and origin not in player.places(unit):
        raise PiecesDiffer("scythe.none_there", "No {unit} is on {place}.", unit=unit, place=origin)
    player.shift(unit, origin, to)


def _set_structures(board: Board, player: Player, values: list[str]) -> None:
    """Hexes, each after its kind if that is given."""
    known, player.structures, kind = player.structures, {}, None
    for value in values:
        if value.isalpha() and not board.find_hex(value):
            kind = words.one_of(value, ev.STRUCTURES)
            continue
        if (hex := board.read_hex(value)) in player.structures:
            raise Impossible(*SITE_IS_BUILT_ON, hex=hex)
        player.structures[hex], kind = kind or known.get(hex, "structure"), None
    if kind:
        raise misshapen("structures")


def set_own(position: Position, faction: Faction, thing: str, values: list[str]) -> None:
    """Anything of one player's but its pieces."""
    player = position.players[faction]
    match thing, values:
        case "discards", _:
            player.discards = [effects.read_card(word) for word in _listed(values)]
        case "last_card", [word]:
            player.last_card = None if word == "none" else effects.read_card(word)
        case "level", [word]:
            player.level = words.one_of(word, ev.LEVELS)
        case "recruits", _:
            named = {words.one_of(word, BONUSES) for word in _listed(values)}
            player.recruits = [bonus for word, bonus in BONUSES.items() if word in named]
        case "ability", _ if faction not in cards.ABILITIES:
            raise Unreadable(
                "scythe.ability_not_tracked",
                "Of the abilities, only Sword, Scout and Disarm are tracked.",
            )
        case "ability", [word]:
            player.unlocked, player.locked_with = words.yes(word), 0
        case "factory_card" | "power_star" | "peace", [word]:
            setattr(player, FIELDS.get(thing, thing), words.yes(word))
        case "influence", [word]:
            count = words.number(word, 0, MOST)
            if faction != "fenris":
                _take_from_supply(position, count - player.influence)
            player.influence = count
        case _, [word]:
            setattr(player, FIELDS.get(thing, thing), words.number(word, 0, MOST))
        case _:
            raise misshapen(thing)


def set_shared(position: Position, thing: str, values: list[str]) -> None:
    board = board_of(position)
    match thing, values:
        case "encounters", _:
            position.encounters = board.in_order(set(map(board.read_hex, _listed(values))))
        case "encounter", [name, there]:
            position.encounters = board.in_order(_toggled(board, position.encounters, name, there))
        case "flags", _:
            position.flags = [board.read_hex(word) for word in _listed(values)]
        case "flag", [name, there]:
            position.flags = _toggled(board, position.flags, name, there)
        case "influence", [name, there] if not board.find_hex(there):
            _set_influence(position, _toggled(board, position.influence, name, there))
        case "influence", _:
            _set_influence(position, board.in_order(set(map(board.read_hex, _listed(values)))))
        case "trap", [name, state, *penalty] if len(penalty) < 2:
            _set_trap(position, board.read_hex(name), state, *penalty)
        case "to_move", [word]:
            mover = words.one_of(word, position.players)
            is_automa = mover in position.automas
            position.to_move = mover if is_automa else seats.next_automa(position, mover)
        case "tile", [word]:
            tile = words.one_of(word, (*ev.BONUS_TILES, *ev.MODULAR_TILES, "none"))
            position.bonus_tile = None if tile == "none" else tile
        case "marker", [word]:
            position.marker = words.one_of(word, board.bases)
        case _:
            raise misshapen(thing)


def _toggled(board: Board, hexes: list[Hex], name: str, there: str) -> list[Hex]:
    hex = board.read_hex(name)
    others = [other for other in hexes if other != hex]
    return [*others, hex] if words.yes(there) else others


def _set_influence(position: Position, hexes: list[Hex]) -> None:
    _take_from_supply(position, len(hexes) - len(position.influence))
    position.influence = hexes


def _take_from_supply(position: Position, count: int) -> None:
    fenris = position.players["fenris"]
    if count > fenris.influence:
        raise PiecesDiffer(
            "scythe.supply_too_small",
            ("Fenris has {count} token left.", "Fenris has {count} tokens left."),
            count=fenris.influence,
        )
    fenris.influence -= count


def _set_trap(position: Position, hex: Hex, state: str, penalty: str | None = None) -> None:
    if state == "none":
        position.traps.pop(hex, None)
        return
    trap = position.traps.setdefault(hex, Trap(armed=True))
    trap.armed = words.one_of(state, ("armed", "disarmed")) == "armed"
    if penalty:
        trap.penalty = None if penalty == "unknown" else words.one_of(penalty, ev.PENALTIES)
