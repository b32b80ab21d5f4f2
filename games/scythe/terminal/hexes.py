"""What stands in each hex of the terminal's board: in words, cut short only as far as they must be.

    |E5 TOGAWA|     its name, and whose pieces are there, or else its terrain
    |mech+2wkr|     those pieces, and any token

Colours are numbers among a terminal's 256. Every text has its background with it, so they read the
same on a dark terminal and a light one.
"""

from functools import cache, lru_cache

from msgspec import Struct

from gameai.cli.terminal import hexmap
from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.events.refusal import printable
from gameai.events.scythe import ALL_FACTIONS, Faction, Position, Territory, Unit
from gameai.games.scythe.wording import labels, names, signs
from gameai.wording import joined

ARRIVED, LEFT = "[]", "()"
UNITS: tuple[Unit, ...] = ("character", "mech", "worker")
_MORE = "..."

WHITE, PALE, GREY, BLACK, GOLD = 231, 254, 244, 16, 226
# Each terrain's ground, and its lighter shade under the last move.
GROUNDS = {
    "farm": (94, 222),
    "forest": (22, 120),
    "mountain": (240, 253),
    "tundra": (66, 159),
    "village": (95, 217),
    "lake": (18, 117),
    "factory": (53, 219),
}
# The colour of each faction's pieces, and of the letters on them.
_FACTIONS = {
    "albion": (40, BLACK),
    "nordic": (27, WHITE),
    "rusviet": (160, WHITE),
    "togawa": (129, WHITE),
    "crimea": (220, BLACK),
    "saxony": (BLACK, WHITE),
    "polania": (WHITE, BLACK),
    "vesna": (51, BLACK),
    "fenris": (208, BLACK),
}

ShortWords = tuple[tuple[str, str], ...]  # kinds of thing, each as the hex has spelt it


class Thing(Struct, frozen=True):
    kind: str
    number: int = 1
    faction: Faction | None = None  # none for a token
    owner: str = ""  # the word for that faction


class Contents(Struct, frozen=True):
    things: tuple[Thing, ...] = ()
    brackets: str = ""
    went_to: str = ""  # where the piece is now that has just left


class Drawn(Struct, frozen=True):
    cell: Cell
    key: ShortWords = ()
    note: str = ""  # all that stands there, if the hex has no room for it


def in_colour_of(faction: Faction, text: str) -> Ink:
    piece, letters = _FACTIONS[faction]
    return Ink(text, letters, bold=True, background=piece)


def things(position: Position) -> dict[str, tuple[Thing, ...]]:
    """By the name of the territory or base, where there is anything."""
    units, others = [], []
    for faction, player in position.players.items():
        owner = str(signs.owner(position, faction))
        for unit in UNITS:
            places = player.places(unit)
            for place in dict.fromkeys(places):
                thing = Thing(unit, places.count(place), faction, owner)
                units.append((position.spot(faction, place), thing))
        others += [(hex, Thing(kind, 1, faction, owner)) for hex, kind in player.structures.items()]
    for hex, trap in position.traps.items():
        others.append((hex, Thing("trap" if trap.armed else "disarmed")))
    others += [(hex, Thing("flag")) for hex in position.flags]
    others += [(hex, Thing("influence")) for hex in position.influence]
    others += [(hex, Thing("encounter")) for hex in position.encounters]
    found: dict[str, tuple[Thing, ...]] = {}
    for name, thing in units + others:
        found[name] = (*found.get(name, ()), thing)
    return found


@lru_cache(maxsize=1024)
def territory(hex: Territory, there: Contents, scale: Scale, spoken: str) -> Drawn:
    """Its words are in the language `spoken`, so the cache has to know that."""
    lit, name, room = there.brackets == ARRIVED, printable(hex.id), scale.room
    plain, bright = (BLACK, BLACK) if lit else (PALE, WHITE)
    beside, tall = room - len(name) - 1, scale.lines > 2
    ground, tunnel = _words_for(hex.terrain, hex.tunnel, spoken)
    owner = _owner(there.things, room if tall else beside) if there.things else None
    listing, key, note = _listing(name, there, room, spoken)
    below = Ink(listing, bright, bold=True) if owner else Ink(listing, plain)
    if not listing and not tall:
        below = Ink(tunnel, plain)
    first = Ink(tunnel or ground, plain) if owner and tall else owner or Ink(ground, plain)
    top = [Ink(f"{name} ", bright, bold=True), first, Ink(" " * (beside - len(first.text)))]
    lines = [top, [owner or Ink(tunnel, plain)], [below]] if tall else [top, [below]]
    cell = hexmap.cell(lines, scale, GROUNDS[hex.terrain][lit], name, there.brackets)
    return Drawn(cell, key, note)


@cache
def _words_for(terrain: str, tunnel: bool, spoken: str) -> tuple[str, str]:
    return signs.TERRAINS[terrain](), signs.KEY["tunnel"]() if tunnel else ""


@lru_cache(maxsize=128)
def base(
    id: str, seated: Faction | None, yours: bool, there: Contents, scale: Scale, spoken: str
) -> Drawn:
    if faction := there.things[0].faction if there.things else seated:
        named = yours and faction == seated and len(signs.YOUR_BASE()) <= scale.room
        word = signs.YOUR_BASE() if named else names.faction(faction)
        label = in_colour_of(faction, word)
    else:
        label = Ink(names.faction(id).lower() if id in ALL_FACTIONS else printable(id), GREY)
    listing, key, note = _listing(label.text, there, scale.room, spoken)
    lines = [[label], [Ink(listing, bold=bool(there.things))], []]
    return Drawn(
        hexmap.cell(lines, scale, None, "base" if yours else id, there.brackets), key, note
    )


def _owner(things: tuple[Thing, ...], room: int) -> Ink | None:
    """In capitals, so that pieces stand out with no colour too."""
    if not things[0].faction:
        return None
    if _is_a_combat(things):
        return Ink(labels.COMBAT().upper(), GOLD, bold=True, background=BLACK)
    word = things[0].owner.upper()
    return in_colour_of(things[0].faction, word[: room - 1] + "." if word[room:] else word)


def _is_a_combat(things: tuple[Thing, ...]) -> bool:
    return len({thing.faction for thing in things if thing.kind in UNITS}) > 1


def _listing(name: str, there: Contents, room: int, spoken: str) -> tuple[str, ShortWords, str]:
    """A hex's last line, a key to its short words, and a note if it has no room even for those."""
    if not there.things:
        return there.went_to and f"→ {there.went_to}", (), ""
    if short := _in_short(there.things, room, spoken):
        return *short, ""
    by_owner: dict[str, list[str]] = {}
    for thing in there.things:
        by_owner.setdefault(thing.owner, []).append(signs.in_full(thing.kind, thing.number))
    parts = [f"{owner}: {joined(full)}".removeprefix(": ") for owner, full in by_owner.items()]
    return _MORE, (), f"{name} {_MORE} {'; '.join(parts)}"


@lru_cache(maxsize=256)
def _in_short(things: tuple[Thing, ...], room: int, spoken: str) -> tuple[str, ShortWords] | None:
    """In the longest words that fit, if any do."""
    for brevity in () if _is_a_combat(things) else range(3):
        words = [signs.spelling(thing.kind, thing.number, brevity) for thing in things]
        if len(text := "+".join(words)) > room:
            continue
        key, side = [], things[0].faction
        for thing, word in zip(things, words, strict=True):
            if brevity or thing.kind == "disarmed":
                key.append((thing.kind, word.lstrip("0123456789")))
            if side and signs.LAID_BY.get(thing.kind, side) != side:
                key.append((thing.kind, ""))  # among another side's pieces it would read as theirs
        return text, tuple(key)
    return None
