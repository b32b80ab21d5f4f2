"""Correcting numbers and cards. A draft is about a side, or what all share, and then a thing."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from gameai.events import Events
from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Position
from gameai.games.scythe.page import pieces
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.corrections import things
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.rules.position import limits
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names, option_names
from gameai.projections.scythe import State
from gameai.web.board import icon
from gameai.web.live import pads
from gameai.web.live.controls import Control, Key, KeyRow
from gameai.web.live.drafts import Draft
from gameai.wording import Term, say_as

SHARED = "shared"

_NAMES = {
    "tile": Term("tracked", "structure bonus tile"),
    "encounters_taken": words.ENCOUNTERS_TAKEN,
    "peace": words.AT_PEACE,
    "marker": Term("tracked", "tie-break marker"),
}


def control(position: Position, draft: Draft, first: Sequence[Key] = ()) -> Control:
    """The keys in `first` are offered before a side's other things."""
    match draft.about:
        case (side,) if side == SHARED:
            return Control(rows=[KeyRow([*first, *_shared_things(position)])])
        case (side,):
            keys = [*first, *_things_of(position, side)]
            return Control(prompt=names.faction(side), rows=[KeyRow(keys)])
        case (side, thing):
            is_shared = side == SHARED
            found = _shared(position, thing) if is_shared else _own(position, side, thing, draft)
            found.prompt = name(thing)
            return found
    return Control(rows=[KeyRow(list(_sides(position)))])


def as_draft(corrected: State, events: Events) -> Draft:
    """A unit has no form to open: it is put right on the board."""
    position = corrected.position
    match events:
        case [ev.PositionCorrected(seat, what), *_]:
            offered = _things_of(position, seat) if seat else _shared_things(position)
            on_the_map = ("structures",) if seat else ("encounter", *pieces.TOKENS)
            for thing in (*(key.id for key in offered), *on_the_map):
                if things.FIELDS.get(thing, thing) == what:
                    return Draft(about=(seat or SHARED, thing))
    return Draft()


def name(thing: str) -> str:
    return _NAMES[thing]() if thing in _NAMES else names.thing(things.FIELDS.get(thing, thing))


def offer(side: str, thing: str, label: str = "", shape: Markup | None = None) -> Key:
    return Key(thing, label or name(thing), Draft(about=(side, thing)), shape and icon(shape))


def _sides(position: Position) -> Iterator[Key]:
    for faction in position.players:
        character = icon(pieces.unit(faction, "character"))
        yield Key(faction, names.faction(faction), Draft(about=(faction,)), character)
    tokens = say_as("row of buttons", "Tokens")
    yield Key(SHARED, tokens, Draft(about=(SHARED,)), icon(pieces.token("encounter")))


def _things_of(position: Position, faction: Faction) -> Iterator[Key]:
    player = position.players[faction]
    own = [*things.AUTOMAS, "peace"] if player.level else ["recruits"]
    if faction in cards.ABILITIES and not player.level:
        own.append("ability")
    for thing in (*own, *things.ANYONES, "influence", "encounters_taken"):
        if thing in things.things(position):
            value = getattr(player, things.FIELDS.get(thing, thing), None)
            yield offer(faction, thing)._replace(note=str(value) if type(value) is int else "")


def _own(position: Position, faction: Faction, thing: str, draft: Draft) -> Control:
    player, prefix = position.players[faction], f"{faction} {thing}"
    deck = [str(number) for number in cards.DECK]
    match thing:
        case "discards":
            return pads.mending_several(deck, map(str, player.discards), draft, str, prefix)
        case "recruits":
            enlisted = (word for word, stock in BONUSES.items() if stock in player.recruits)
            return pads.mending_several(
                list(BONUSES), enlisted, draft, lambda w: names.recruit(BONUSES[w]), prefix
            )
        case "last_card":
            return pads.one_of(deck, str, prefix, str(player.last_card))
        case "level":
            return pads.one_of(ev.LEVELS, names.level, prefix, player.level or "")
    field = things.FIELDS.get(thing, thing)
    now = getattr(player, "unlocked" if thing == "ability" else field)
    if isinstance(now, bool):
        labels = {"yes": say_as("button", "Yes"), "no": say_as("button", "No")}
        return pads.one_of(labels, labels.__getitem__, prefix, "yes" if now else "no")
    highest = min(limits(position, faction).get(field, things.MOST), things.MOST)
    return pads.number(0, highest, draft, prefix, now)


def _shared_things(position: Position) -> Iterator[Key]:
    if position.automas[1:]:
        yield offer(SHARED, "to_move")
    yield offer(SHARED, "tile")
    if "marker" in things.things(position):
        yield offer(SHARED, "marker")


def _shared(position: Position, thing: str) -> Control:
    if thing == "tile":
        tiles = *ev.BONUS_TILES, *ev.MODULAR_TILES
        return pads.one_of(tiles, option_names.tile, thing, position.bonus_tile or "")
    choices = position.automas if thing == "to_move" else position.bases
    return pads.one_of(choices, names.faction, thing, str(getattr(position, thing)))
