"""A game of Scythe as it stands."""

from __future__ import annotations

import msgspec

from gameai.events import GameStarted
from gameai.events import scythe as ev
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Hex, Place, Position
from gameai.projections import GameState, Projection, copy_of

TurnEvent = (
    ev.UnitMoved
    | ev.UnitsRetreated
    | ev.EncounterTaken
    | ev.TrapPlaced
    | ev.TrapSprung
    | ev.InfluenceTaken
    | ev.CombatBegan
)


class State(GameState, kw_only=True):
    position: Position
    own_deck: bool
    picked_up: bool
    last: Faction | None = None  # whose turn was the latest
    draws: dict[Faction, int] = {}  # cards so far from each Automa's deck
    combat: ev.CombatBegan | None = None  # the latest
    # What has moved in this turn and what it met, since a turn may be entered in several lines.
    this_turn: list[TurnEvent] = []
    star_causes: dict[Faction, list[str]] = {}


def _start(started: GameStarted) -> State:
    options = msgspec.convert(started.options, ev.Options)
    position = _playable(options.position)
    return State(position=position, own_deck=options.own_deck, picked_up=options.picked_up)


def _playable(position: Position) -> Position:
    if position.to_move not in position.automas or position.first not in position.humans:
        raise ValueError("a game needs a human to start, and an Automa to move")
    if position.layout:
        _check_layout(position.layout)
    named = {*position.encounters, *position.flags, *position.traps, *position.influence}
    places = set()
    for player in position.players.values():
        named.update(player.structures)
        places.update(player.units)
    if named.difference(position.hexes) or places.difference((BASE, MAT), position.land):
        raise ValueError("a piece is not on this board")
    if position.marker not in (None, *position.bases):
        raise ValueError("the marker is on no base")
    return position


def _check_layout(layout: ev.Layout) -> None:
    """Only what the rules would trip over. A board is checked in full before a game starts."""
    hexes = {hex.id for hex in layout.territories}
    names = hexes | {base.id for base in layout.bases}
    if (
        [hex.terrain for hex in layout.territories].count("factory") != 1
        or len(names - {"", BASE, MAT, BOARD}) < len(layout.territories) + len(layout.bases)
        or not "".join((layout.name, *names)).isprintable()
        or not all(hexes.issuperset(base.start) for base in layout.bases)
        or not all(names.issuperset(river) for river in layout.rivers)
    ):
        raise ValueError("the board is not a whole one")


def _hex(state: State, place: Place) -> Hex:
    if place not in state.position.hexes:
        raise ValueError("no such hex")
    return place


def _tracked(state: State, place: Place) -> list[Hex]:
    """The hex on which a token is kept track of. With no map there is none."""
    return [] if place == BOARD else [_hex(state, place)]


def _shift(state: State, seat: Faction, unit: ev.Unit, origin: Place, target: Place) -> None:
    if target not in (BASE, MAT) and target not in state.position.land:
        raise ValueError("no such place")
    state.position.players[seat].shift(unit, origin, target)


PROJECTION = Projection(_start, ev.EVENTS)
on = PROJECTION.on
_AtHex = ev.CombatBegan | ev.CombatWon | ev.ResourcesRemoved | ev.SpoilsPlaced | ev.EntryDropped


@on(ev.TurnBegan)
def _(state: State, event: ev.TurnBegan) -> None:
    players = state.position.players
    if event.seat not in players or not players[event.next_automa].level:
        raise ValueError("no such player")
    if event.seat != state.last:
        state.this_turn = []
    state.last = event.seat
    state.position.to_move = event.next_automa


@on(ev.CardRevealed)
def _(state: State, event: ev.CardRevealed) -> None:
    automa = state.position.players[event.seat]
    if event.purpose != "mod":  # that card goes back in the deck (V17)
        automa.discards.append(event.card)
    if event.purpose == "turn":
        automa.last_card = event.card
    state.draws[event.seat] = state.draws.get(event.seat, 0) + 1


@on(ev.DeckShuffled)
def _(state: State, event: ev.DeckShuffled) -> None:
    state.position.players[event.seat].discards.clear()


@on(ev.UnitMoved)
def _(state: State, event: ev.UnitMoved) -> None:
    state.this_turn.append(event)
    _shift(state, event.faction, event.unit, event.origin, event.to)


@on(ev.UnitsRetreated)
def _(state: State, event: ev.UnitsRetreated) -> None:
    state.this_turn.append(event)
    for unit in event.units:
        _shift(state, event.seat, unit, event.origin, event.to)


@on(ev.UnitsPlaced)
def _(state: State, event: ev.UnitsPlaced) -> None:
    for _ in range(event.count):
        _shift(state, event.seat, event.unit, MAT, event.to)


@on(ev.StructureBuilt)
def _(state: State, event: ev.StructureBuilt) -> None:
    state.position.players[event.seat].structures[_hex(state, event.hex)] = event.structure


@on(ev.EncounterTaken)
def _(state: State, event: ev.EncounterTaken) -> None:
    for hex in _tracked(state, event.hex):
        state.position.encounters.remove(hex)
        state.this_turn.append(event)
    if state.position.triumph:
        state.position.players[event.seat].encounters += 1


@on(ev.FactoryCardTaken)
def _(state: State, event: ev.FactoryCardTaken) -> None:
    state.position.players[event.seat].factory_card = True


@on(ev.FlagPlaced)
def _(state: State, event: ev.FlagPlaced) -> None:
    state.position.flags += _tracked(state, event.hex)


@on(ev.TrapPlaced)
def _(state: State, event: ev.TrapPlaced) -> None:
    for hex in _tracked(state, event.hex):
        state.position.traps[hex] = ev.Trap(armed=True)
        state.this_turn.append(event)


@on(ev.TrapRearmed)
def _(state: State, event: ev.TrapRearmed) -> None:
    for hex in _tracked(state, event.hex):
        state.position.traps[hex].armed = True


@on(ev.TrapSprung)
def _(state: State, event: ev.TrapSprung) -> None:
    for hex in _tracked(state, event.hex):
        state.position.traps[hex] = ev.Trap(armed=False, penalty=event.penalty)
        state.this_turn.append(event)


@on(ev.StockChanged)
def _(state: State, event: ev.StockChanged) -> None:
    player = state.position.players[event.seat]
    match event.stock, event.now:
        case "power", int(now):
            player.power = now
        case "coins", int(now):
            player.coins = now
        case "combat_cards", int(now):
            player.combat_cards = now


@on(ev.TrackerAdvanced)
def _(state: State, event: ev.TrackerAdvanced) -> None:
    state.position.players[event.seat].tracker = event.space


@on(ev.StarPlaced)
def _(state: State, event: ev.StarPlaced) -> None:
    player = state.position.players[event.seat]
    player.stars = event.stars
    player.combat_stars += event.cause == "combat"
    player.power_star |= event.cause == "power" and bool(player.level)
    state.star_causes.setdefault(event.seat, []).append(event.cause)


@on(ev.AbilityLearnt)
def _(state: State, event: ev.AbilityLearnt) -> None:
    human = state.position.players[event.seat]
    human.unlocked, human.locked_with = event.unlocked, len(human.mechs)


def _check_hex(state: State, event: _AtHex) -> None:
    _tracked(state, event.hex)


on(ev.CombatWon)(_check_hex)
on(ev.ResourcesRemoved)(_check_hex)
on(ev.SpoilsPlaced)(_check_hex)
on(ev.EntryDropped)(_check_hex)


@on(ev.CombatBegan)
def _(state: State, event: ev.CombatBegan) -> None:
    _check_hex(state, event)
    state.combat = event
    state.this_turn.append(event)


@on(ev.RecruitEnlisted)
def _(state: State, event: ev.RecruitEnlisted) -> None:
    state.position.players[event.seat].recruits.append(event.bonus)


@on(ev.InfluencePlaced)
def _(state: State, event: ev.InfluencePlaced) -> None:
    for hex in _tracked(state, event.hex):
        _spend_influence(state, 1)
        state.position.influence.append(hex)


@on(ev.InfluenceTaken)
def _(state: State, event: ev.InfluenceTaken) -> None:
    state.position.influence.remove(event.hex)
    state.this_turn.append(event)
    state.position.players[event.seat].influence += 1


@on(ev.InfluenceGiven)
def _(state: State, event: ev.InfluenceGiven) -> None:
    _spend_influence(state, event.count or 0)
    state.position.players[event.seat].influence += event.count or 0


def _spend_influence(state: State, count: int) -> None:
    fenris = state.position.players["fenris"]
    if fenris.influence < count:
        raise ValueError("too few Influence tokens are left")
    fenris.influence -= count


@on(ev.CardRemoved)
def _(state: State, event: ev.CardRemoved) -> None:
    state.position.players[event.seat].removed.append(event.card)


@on(ev.PeaceBroken)
def _(state: State, event: ev.PeaceBroken) -> None:
    state.position.players[event.seat].at_peace = False


@on(ev.MarkerMoved)
def _(state: State, event: ev.MarkerMoved) -> None:
    if event.base not in state.position.bases:
        raise ValueError("no such base")
    state.position.marker = event.base


@on(ev.PositionCorrected)
def _(state: State, event: ev.PositionCorrected) -> None:
    position, corrected = state.position, _playable(copy_of(event.position))
    if set(corrected.players) != set(position.players):
        raise ValueError("a correction can't change who plays")
    # In place: a correction can come in mid-turn, while the rules hold on to these objects.
    for faction, player in corrected.players.items():
        _overwrite(position.players[faction], player)
        corrected.players[faction] = position.players[faction]
    _overwrite(position, corrected)
    state.this_turn = [
        move
        for move in state.this_turn
        if isinstance(move, ev.UnitMoved)
        and move.to in position.players[move.seat].places(move.unit)
    ]


def _overwrite(target: msgspec.Struct, source: msgspec.Struct) -> None:
    for name, value in msgspec.structs.asdict(source).items():
        setattr(target, name, value)
