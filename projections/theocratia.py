"""A game of Theocratia as it stands."""

from __future__ import annotations

import msgspec
from msgspec.structs import replace

from gameai.events import Event, GameStarted
from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, CIVILIZATIONS, Card, Hex, Options, Position, Seat
from gameai.projections import GameState, Projection, copy_of


class State(GameState, kw_only=True):
    options: Options
    position: Position
    hexes: dict[ev.HexName, Hex]  # empty in a game with no map
    faces: dict[ev.CardNumber, Card]
    deck: set[ev.CardNumber]  # every card known to be the style's, wherever it is now
    facts: dict[ev.Fact, int]
    colour: ev.Colour | None  # the AI's
    players: tuple[ev.Colour, ...]  # the humans' colours, once named
    house_due: ev.Civilization | None = None  # the set-up's house, until it is placed (T6)
    draws: int = 0
    # What the table last showed of a civilization, where that seldom changes: see `topic`.
    last_seen: dict[str, str] = {}
    warring: ev.Civilization | None = None  # for the AI, until the next die or its power card
    built: list[ev.BuildingPlaced] = []  # by the AI, in order. The humans may have razed them.

    def reading(self, id: str) -> str:
        return self.options.readings.get(id, ev.READINGS[id][0])

    @property
    def hard(self) -> bool:
        return self.options.level == "hard"

    @property
    def asks_little(self) -> bool:
        return self.options.questions == "few"

    @property
    def by_ladder(self) -> bool:
        """Whether the player finds where the AI builds and attacks, unasked."""
        return self.asks_little and not self.hexes

    @property
    def transformations(self) -> int | None:
        """The tokens that the AI has used, if that is known."""
        return None if self.by_ladder else self.position.transformations

    @property
    def solo(self) -> bool:
        return self.options.humans == 1

    @property
    def pyramid_limit(self) -> int:
        """How many the AI may build (T15)."""
        return 3 if self.solo else 2

    @property
    def cards_left(self) -> int | None:
        """How many the deck holds now, once its size is known."""
        size = self.facts.get("deck_size")
        return None if size is None else max(0, size - len(self.position.out))

    @property
    def map_colours(self) -> tuple[ev.Colour, ...]:
        return self.options.map.colours if self.options.map else ()

    @property
    def unofficial(self) -> list[str]:
        """Which of the deck and the map are our practice ones."""
        deck, whole = self.options.source == "practice", self.options.map
        practice = {"deck": deck, "map": whole and whole.practice}
        return [name for name, is_ours in practice.items() if is_ours]

    @property
    def humans(self) -> tuple[Seat, ...]:
        return humans(self.options.humans)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (*self.humans, AI)


def humans(count: int) -> tuple[Seat, ...]:
    return (ev.SOLO,) if count == 1 else ev.SEVERAL[:count]


def topic(civilization: str, question: str, warriors: object = "") -> str:
    return f"{civilization} {question} {warriors}"


def _start(started: GameStarted) -> State:
    options = msgspec.convert(started.options, Options)
    state = State(
        options=options,
        position=Position(humans(options.humans)[0]),
        hexes=dict(options.map.hexes) if options.map else {},
        faces={card.number: card for card in options.cards},
        deck=set(options.deck),
        facts=dict(options.facts),
        colour=options.colour,
        players=options.players,
    )
    fortresses = [hex.civilization for hex in state.hexes.values() if hex.piece == ev.FORTRESS]
    if options.map and sorted(map(str, fortresses)) != sorted(CIVILIZATIONS):
        raise ValueError("a map needs one fortress of each civilization")
    if options.map and len(set(options.map.colours)) <= options.humans:
        raise ValueError("a map needs a colour for each player")
    if len(options.players) not in (0, options.humans):
        raise ValueError("each human has one colour")
    if not options.own_deck and len(state.deck) != state.facts.get("deck_size"):
        raise ValueError("only a deck that is known can be drawn from")
    if any(choice not in ev.READINGS[id] for id, choice in options.readings.items()):
        raise ValueError("no such reading")
    return state


def _seated(state: State, seat: Seat) -> Seat:
    if seat not in state.seats:
        raise ValueError("no such player")
    return seat


PROJECTION = Projection(_start, ev.EVENTS)
on = PROJECTION.on


@on(ev.FaceLearnt)
def _(state: State, event: ev.FaceLearnt) -> None:
    state.faces[event.face.number] = event.face
    state.deck.add(event.face.number)


@on(ev.ColourLearnt)
def _(state: State, event: ev.ColourLearnt) -> None:
    state.colour = event.colour


@on(ev.FactLearnt)
def _(state: State, event: ev.FactLearnt) -> None:
    state.facts[event.fact] = event.value


@on(ev.PlayersNamed)
def _(state: State, event: ev.PlayersNamed) -> None:
    if len(event.colours) != state.options.humans:
        raise ValueError("each human has one colour")
    state.players = event.colours


@on(ev.HouseDieDrawn)
def _(state: State, event: ev.HouseDieDrawn) -> None:
    state.house_due = event.civilization


@on(ev.FirstHousePlaced)
def _(state: State, event: ev.FirstHousePlaced) -> None:
    state.house_due = None
    state.built.append(ev.BuildingPlaced(event.civilization, "right", event.hex, "house"))
    _put(state, event.hex, "house", event.civilization)


@on(ev.RoundBegan)
def _(state: State, event: ev.RoundBegan) -> None:
    position = state.position
    position.round, position.turns, position.end_card = event.round, 0, None
    position.first_player = _seated(state, event.first_player)
    position.dice = []
    position.rows = {name: [] for name in CIVILIZATIONS}


@on(ev.DiceRolled)
def _(state: State, event: ev.DiceRolled) -> None:
    state.position.dice = list(event.dice)


@on(ev.CardRevealed)
def _(state: State, event: ev.CardRevealed) -> None:
    if event.slot in state.position.slots or event.card in state.position.out:
        raise ValueError("the slot is taken, or the card is not in the deck")
    state.position.slots[event.slot] = event.card
    state.draws += 1


def _lift(position: Position, card: ev.CardNumber) -> None:
    del position.slots[{number: slot for slot, number in position.slots.items()}[card]]


@on(ev.CardReplaced)
def _(state: State, event: ev.CardReplaced) -> None:
    _lift(state.position, event.card)
    state.position.gone.append(event.card)


_SHOWN_BY = {"site": {"site": "no", "transform": "no"}, "garrison": {"garrison": "0"}}


@on(ev.CardPlayed, ev.CardSetAside)
def _(state: State, event: ev.CardChosen) -> None:
    position = state.position
    _lift(position, event.card)
    (position.gone if isinstance(event, ev.CardPlayed) else position.aside).append(event.card)
    if isinstance(event, ev.CardSetAside):
        for question, answer in _SHOWN_BY.get(event.obstacle, {}).items():
            state.last_seen[topic(event.civilization, question)] = answer
    from_the_right: tuple[ev.Slot, ...] = ("right", "left", "free")
    rest = [position.slots[slot] for slot in from_the_right if slot in position.slots]
    position.slots = dict(zip(from_the_right, rest, strict=False))


@on(ev.DeckShuffled)
def _(state: State, event: ev.DeckShuffled) -> None:
    (state.position.slots if event.cause == "round" else state.position.aside).clear()


@on(ev.TurnPassed)
def _(state: State, event: ev.TurnPassed) -> None:
    state.position.turns += 1


@on(ev.DieTaken)
def _(state: State, event: ev.DieTaken) -> None:
    position = state.position
    _seated(state, event.by)
    if position.dice.pop(event.place - 1) != event.die:
        raise ValueError("another die lies there")
    position.rows[event.acting].append(event.turned_to or event.value)
    position.turns += 1
    state.warring = None


@on(ev.PowerCardDiscarded, ev.DevelopmentHeld)
def _(state: State, event: Event) -> None:
    state.warring = None


@on(ev.WarOrdered)
def _(state: State, event: ev.WarOrdered) -> None:
    state.warring = event.civilization


@on(ev.EndCardClaimed)
def _(state: State, event: ev.EndCardClaimed) -> None:
    state.position.end_card = _seated(state, event.seat)


def _put(state: State, name: str | None, piece: str | None, civilization: str | None) -> None:
    if name:
        _change(state, name, Hex(state.hexes[name].ground, piece, civilization))


def _change(state: State, name: str, now: Hex) -> None:
    if ev.FORTRESS in (state.hexes[name].piece, now.piece):
        raise ValueError("a fortress stays as it is")
    state.hexes[name] = now


@on(ev.HexTransformed)
def _(state: State, event: ev.HexTransformed) -> None:
    state.position.transformations += 1
    state.last_seen[topic(event.civilization, "transform")] = "yes"
    if event.hex:
        if not state.colour:
            raise ValueError("the AI has no colour yet")
        _change(state, event.hex, replace(state.hexes[event.hex], ground=state.colour))


@on(ev.BuildingPlaced)
def _(state: State, event: ev.BuildingPlaced) -> None:
    _put(state, event.hex, event.building, event.civilization)
    state.position.pyramids[event.civilization] += event.building == "pyramid"
    state.built.append(event)
    if not event.replaces:
        state.last_seen[topic(event.civilization, "site")] = "no" if event.transformed else "yes"


@on(ev.BuildingOrdered)
def _(state: State, event: ev.BuildingOrdered) -> None:
    state.position.pyramids[event.civilization] += event.building == "pyramid"


@on(ev.BuildingDemolished)
def _(state: State, event: ev.BuildingDemolished) -> None:
    _put(state, event.hex, None, None)


@on(ev.WarWaged)
def _(state: State, event: ev.WarWaged) -> None:
    _put(state, event.hex, None, None)
    state.warring = event.civilization
    state.last_seen.pop(topic(event.civilization, "garrison"), None)
    state.last_seen[topic(event.civilization, "target", event.warriors)] = "yes"


@on(ev.FestivalHeld)
def _(state: State, event: ev.FestivalHeld) -> None:
    state.last_seen[topic(event.civilization, "festival")] = f"{event.size} {event.due}"


@on(ev.FestivalOrdered)
def _(state: State, event: ev.FestivalOrdered) -> None:
    state.last_seen[topic(event.civilization, "size")] = str(event.size)


@on(ev.PyramidTokenDiscarded)
def _(state: State, event: ev.PyramidTokenDiscarded) -> None:
    state.position.pyramid_tokens[event.civilization].pop(0 if event.side == "left" else -1)


@on(ev.PriestMoved)
def _(state: State, event: ev.PriestMoved) -> None:
    state.position.priests[event.civilization] = event.now


@on(ev.HexChanged)
def _(state: State, event: ev.HexChanged) -> None:
    _change(state, event.hex, event.now)


@on(ev.PositionCorrected)
def _(state: State, event: ev.PositionCorrected) -> None:
    position = copy_of(event.position)
    _seated(state, position.first_player)
    _seated(state, position.end_card or AI)
    tracked = (position.rows, position.priests, position.pyramids, position.pyramid_tokens)
    if any(len(each) != len(CIVILIZATIONS) for each in tracked):
        raise ValueError("a civilization is missing")
    if len(set(position.out)) != len(position.out):
        raise ValueError("a card is in two places")
    # In place, since the rules may be in the middle of a turn.
    for name in Position.__struct_fields__:
        setattr(state.position, name, getattr(position, name))
