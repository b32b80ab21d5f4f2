"""A game of Scythe as it stands."""

import msgspec

from gameai.events import scythe as ev
from gameai.events.common import GameStarted
from gameai.events.scythe import BOARD, MAT, Faction, Position
from gameai.projections.fold import GameState, Projection, copy_of


class State(GameState, kw_only=True):
    position: Position
    own_deck: bool
    picked_up: bool
    last: Faction | None = None  # whose turn was the latest
    draws: dict[Faction, int] = {}  # cards so far from each Automa's deck


def _start(started: GameStarted) -> State:
    options = msgspec.convert(started.options, ev.Options)
    position = _playable(options.position)
    return State(position=position, own_deck=options.own_deck, picked_up=options.picked_up)


def _playable(position: Position) -> Position:
    if position.to_move not in position.automas or position.first not in position.humans:
        raise ValueError("a game needs a human to start, and an Automa to move")
    if position.mapped and any(BOARD in player.units for player in position.players.values()):
        raise ValueError("with a map, every unit has a hex")
    return position


def _shift(state: State, seat: Faction, unit: ev.Unit, origin: ev.Place, target: ev.Place) -> None:
    if target == BOARD and state.position.mapped:
        raise ValueError("with a map, every unit has a hex")
    state.position.players[seat].shift(unit, origin, target)


PROJECTION = Projection(_start, ev.EVENTS)
on = PROJECTION.on


@on(ev.TurnBegan)
def _(state: State, event: ev.TurnBegan) -> None:
    players = state.position.players
    if event.seat not in players or not players[event.next_automa].level:
        raise ValueError("no such player")
    state.last = event.seat
    state.position.to_move = event.next_automa


@on(ev.CardRevealed)
def _(state: State, event: ev.CardRevealed) -> None:
    automa = state.position.players[event.seat]
    automa.discards.append(event.card)
    if event.purpose == "turn":
        automa.last_card = event.card
    state.draws[event.seat] = state.draws.get(event.seat, 0) + 1


@on(ev.DeckShuffled)
def _(state: State, event: ev.DeckShuffled) -> None:
    state.position.players[event.seat].discards.clear()


@on(ev.UnitMoved)
def _(state: State, event: ev.UnitMoved) -> None:
    _shift(state, event.faction, event.unit, event.origin, event.to)


@on(ev.UnitsRetreated)
def _(state: State, event: ev.UnitsRetreated) -> None:
    for unit in event.units:
        _shift(state, event.seat, unit, event.origin, event.to)


@on(ev.UnitsPlaced)
def _(state: State, event: ev.UnitsPlaced) -> None:
    for _ in range(event.count):
        _shift(state, event.seat, event.unit, MAT, event.to)


@on(ev.StructureBuilt)
def _(state: State, event: ev.StructureBuilt) -> None:
    state.position.players[event.seat].structures[event.hex] = event.structure


@on(ev.EncounterTaken)
def _(state: State, event: ev.EncounterTaken) -> None:
    if event.hex != BOARD:
        state.position.encounters.remove(event.hex)


@on(ev.FactoryCardTaken)
def _(state: State, event: ev.FactoryCardTaken) -> None:
    state.position.players[event.seat].factory_card = True


@on(ev.FlagPlaced)
def _(state: State, event: ev.FlagPlaced) -> None:
    if event.hex != BOARD:
        state.position.flags.append(event.hex)


@on(ev.TrapPlaced)
def _(state: State, event: ev.TrapPlaced) -> None:
    if event.hex != BOARD:
        state.position.traps[event.hex] = ev.Trap(armed=True)


@on(ev.TrapRearmed)
def _(state: State, event: ev.TrapRearmed) -> None:
    if event.hex != BOARD:
        state.position.traps[event.hex].armed = True


@on(ev.TrapSprung)
def _(state: State, event: ev.TrapSprung) -> None:
    if event.hex != BOARD:
        state.position.traps[event.hex] = ev.Trap(armed=False, penalty=event.penalty)


@on(ev.StockChanged)
def _(state: State, event: ev.StockChanged) -> None:
    if event.now is not None and event.stock != "popularity":
        setattr(state.position.players[event.seat], event.stock, event.now)


@on(ev.TrackerAdvanced)
def _(state: State, event: ev.TrackerAdvanced) -> None:
    state.position.players[event.seat].tracker = event.space


@on(ev.StarPlaced)
def _(state: State, event: ev.StarPlaced) -> None:
    player = state.position.players[event.seat]
    player.stars = event.stars
    player.combat_stars += event.cause == "combat"
    player.power_star |= event.cause == "power"


@on(ev.AbilityLearnt)
def _(state: State, event: ev.AbilityLearnt) -> None:
    human = state.position.players[event.seat]
    human.unlocked, human.locked_with = event.unlocked, len(human.mechs)


@on(ev.PositionCorrected)
def _(state: State, event: ev.PositionCorrected) -> None:
    if list(event.position.players) != list(state.position.players):
        raise ValueError("a correction can't change who plays")
    state.position = _playable(copy_of(event.position))
