"""What stands in each hex of the terminal's board: in words, cut short only as far as they must be.

|E5 TOGAWA|     its name, and whose pieces are there, or else its terrain
|mech+2wkr|     those pieces, and any token
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from gameai.cli.terminal.hexmap import Cell, Ink, Scale
from gameai.events.refusal import printable
from gameai.events.scythe import ALL_FACTIONS, Faction, Position, Territory
from gameai.games.scythe.terminal import colours
from gameai.games.scythe.wording import labels, names, signs
from gameai.wording.text import joined

ARRIVED, LEFT = "[]", "()"
_MORE = "..."

ShortWords = tuple[tuple[str, str], ...]  # kinds of thing, each as the hex has spelt it


class Thing(NamedTuple):
    kind: str
    number: int = 1
    faction: Faction | None = None  # none for a token
    owner: str = ""  # the word for that faction


class Contents(NamedTuple):
    things: tuple[Thing, ...] = ()
    brackets: str = ""
    went_to: str = ""  # where the piece is now that has just left


class Drawn(NamedTuple):
    cell: Cell
    key: ShortWords = ()
    note: str = ""  # all that stands there, if the hex has no room for it


def things(position: Position) -> dict[str, tuple[Thing, ...]]:
    """By the name of the territory or base, where there is anything."""
    found: defaultdict[str, list[Thing]] = defaultdict(list)
    owners = {faction: str(signs.owner(position, faction)) for faction in position.players}
    for faction, player in position.players.items():
        for unit in ("character", "mech", "worker"):
            places = player.places(unit)
            for place in dict.fromkeys(places):
                thing = Thing(unit, places.count(place), faction, owners[faction])
                found[position.spot(faction, place)].append(thing)
    for faction, player in position.players.items():
        for hex, kind in player.structures.items():
            found[hex].append(Thing(kind, 1, faction, owners[faction]))
    for hex, trap in position.traps.items():
        found[hex].append(Thing("trap" if trap.armed else "disarmed"))
    for kind, hexes in (
        ("flag", position.flags),
        ("influence", position.influence),
        ("encounter", position.encounters),
    ):
        for hex in hexes:
            found[hex].append(Thing(kind))
    return {name: tuple(there) for name, there in found.items()}


@lru_cache(maxsize=1024)
def territory(hex: Territory, there: Contents, scale: Scale, spoken: str) -> Drawn:
    """Its words are in the language `spoken`, so the cache has to know that."""
    lit, name, room = there.brackets == ARRIVED, printable(hex.id), scale.room
    plain, bright = (colours.BLACK, colours.BLACK) if lit else (colours.PALE, colours.WHITE)
    beside = room - len(name) - 1
    ground, tunnel = signs.TERRAINS[hex.terrain](), signs.KEY["tunnel"]() * hex.tunnel
    owner = _owner(there.things, room if scale.lines > 2 else beside)
    listing, key, note = _listing(name, there.things, room)
    below = Ink(listing, bright, bold=True) if owner else Ink(listing, plain)
    if not listing:
        below = Ink(f"→ {there.went_to}" if there.went_to else tunnel * (scale.lines < 3), plain)
    if scale.lines < 3:
        lines = [owner or Ink(ground, plain), below]
    elif owner:
        lines = [Ink(tunnel or ground, plain), owner, below]
    else:
        lines = [Ink(ground, plain), Ink(tunnel, plain), below]
    first, *rest = lines
    top = (Ink(f"{name} ", bright, bold=True), first, Ink(" " * (beside - len(first.text))))
    cell = Cell(
        (top, *((ink,) for ink in rest)),
        background=colours.TERRAINS[hex.terrain][lit],
        name=name,
        brackets=there.brackets,
    )
    return Drawn(cell, key, note)


@lru_cache(maxsize=128)
def base(
    id: str, seated: Faction | None, yours: bool, there: Contents, scale: Scale, spoken: str
) -> Drawn:
    faction = next((thing.faction for thing in there.things), seated)
    if faction:
        word = signs.YOUR_BASE() if yours and faction == seated else names.faction(faction)
        label = colours.of_faction(faction, word)
    else:
        label = Ink(
            names.faction(id).lower() if id in ALL_FACTIONS else printable(id), colours.GREY
        )
    listing, key, note = _listing(label.text, there.things, scale.room)
    left = f"→ {there.went_to}" if there.went_to else ""
    lines = ((label,), (Ink(listing or left, bold=bool(listing)),))
    name = "base" if yours else id
    return Drawn(Cell(lines, outlined=False, name=name, brackets=there.brackets), key, note)


def _owner(things: tuple[Thing, ...], room: int) -> Ink | None:
    """In capitals, so that pieces stand out with no colour too."""
    if _is_a_combat(things):
        return Ink(labels.COMBAT().upper(), colours.GOLD, bold=True, background=colours.BLACK)
    if not things or not things[0].faction:
        return None
    word = things[0].owner.upper()
    return colours.of_faction(things[0].faction, word[: room - 1] + "." if word[room:] else word)


def _is_a_combat(things: tuple[Thing, ...]) -> bool:
    return len({t.faction for t in things if t.kind in ("character", "mech", "worker")}) > 1


def _listing(name: str, things: tuple[Thing, ...], room: int) -> tuple[str, ShortWords, str]:
    """The things in the longest words that fit, a key to those, and a note if none fit."""
    forms = [signs.spellings(thing.kind, thing.number) for thing in things]
    if not _is_a_combat(things):
        for level in range(3):
            words = [each[min(level, len(each) - 1)] for each in forms]
            if len(text := "+".join(words)) <= room:
                key = [
                    (thing.kind, word.lstrip("0123456789"))
                    for thing, word in zip(things, words, strict=True)
                    if level or thing.kind == "disarmed"
                ]
                # A token among another side's pieces would read as theirs.
                foreign = [
                    (thing.kind, "")
                    for thing in things
                    if things[0].faction
                    not in (None, signs.LAID_BY.get(thing.kind, things[0].faction))
                ]
                return text, (*key, *foreign), ""
    by_owner = defaultdict(list)
    for thing in things:
        by_owner[thing.owner].append(signs.in_full(thing.kind, thing.number))
    parts = [f"{owner}: {joined(full)}".removeprefix(": ") for owner, full in by_owner.items()]
    return _MORE, (), f"{name} {_MORE} {'; '.join(parts)}"
