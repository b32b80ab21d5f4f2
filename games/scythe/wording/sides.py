"""How a sentence speaks of a player: as "you", as "it", or by name where those would be unclear."""

from collections.abc import Iterable

from gameai.events import scythe as ev
from gameai.events.common import Event
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Place, Player, Position
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import names, places
from gameai.projections.scythe import State
from gameai.wording.narrator import Voice
from gameai.wording.text import Text, all_of, say, say_as

_SYMBOLS: dict[type[Event], str] = {
    ev.StructureBuilt: "structure",
    ev.EncounterTaken: "encounter",
    ev.FactoryCardTaken: "factory",
    ev.FlagPlaced: "flag",
    ev.StarPlaced: "star",
    ev.CombatBegan: "bolt",
    ev.TotalRevealed: "bolt",
    ev.CombatWon: "bolt",
    **dict.fromkeys((ev.TrapPlaced, ev.TrapRearmed, ev.TrapSprung), "trap"),
    **dict.fromkeys((ev.InfluencePlaced, ev.InfluenceTaken, ev.InfluenceGiven), "influence"),
    **dict.fromkeys((ev.CardRevealed, ev.CardRemoved, ev.DeckShuffled), "card"),
    **dict.fromkeys((ev.ResourcesRemoved, ev.SpoilsPlaced), "resource"),
}
STOCK_SYMBOLS = {"power": "shield", "popularity": "heart", "coins": "coin", "combat_cards": "card"}


def subject(position: Position, event: Event) -> tuple[tuple[str, ...], str, str]:
    """The places that an event is about, the symbol of its piece, and whose that is."""
    if not isinstance(event, ev.SeatEvent | ev.UnitMoved) or event.seat not in position.players:
        return (), "", ""
    named = (getattr(event, field, MAT) for field in ("origin", "to", "hex"))
    spots = [position.spot(event.seat, place) for place in named if place not in (MAT, BOARD)]
    match event:
        case ev.UnitMoved(unit=piece) | ev.UnitsPlaced(unit=piece):
            symbol: str = piece
        case ev.UnitsRetreated(units=units):
            symbol = units[0] if units else "worker"
        case ev.StockChanged(stock=stock) | ev.RecruitOffered(bonus=stock):
            symbol = STOCK_SYMBOLS[stock]
        case _:
            symbol = _SYMBOLS.get(type(event), "")
    return tuple(dict.fromkeys(spots)) if position.mapped else (), symbol, event.seat


class Side:
    def __init__(
        self, state: State, faction: Faction, voice: Voice, *, by_name: bool = False
    ) -> None:
        position = state.position
        self.board = board_of(position)
        self.player = position.players.get(faction, Player())
        self.faction = faction
        self.name = names.faction(faction)
        self.human = not self.player.level
        self.is_you = voice == "order" and position.humans == [faction]
        alone = position.automas == [faction] == [state.last]
        self._is_it = voice == "order" and alone and not by_name

    def owning(self, thing: Text) -> Text:
        """Like "your mech", "its mech" or "Togawa's mech"."""
        if self.is_you or self._is_it:
            return self.own(thing)
        # Translators: {name} is a faction, and {thing} like "mech", "2 workers" or "base". Pass on
        # the forms and gender of {thing}, here and in "your {thing}" and "its {thing}".
        return say("{name}'s {thing}", name=self.name, thing=thing)

    def own(self, thing: Text) -> Text:
        """The same, in a sentence that has named the player already."""
        return say("your {thing}", thing=thing) if self.is_you else say("its {thing}", thing=thing)

    def piece(self, kind: str) -> Text:
        return self.owning(names.piece(kind))

    def pieces(self, kinds: Iterable[str]) -> Text:
        return all_of(map(self.owning, names.each_kind(kinds)))

    def place(self, place: Place) -> Text:
        if place in (BASE, MAT):
            return self.own(names.home(place))
        return places.short(self.board, place)

    def landing(self, place: Place) -> Text:
        """A place, with the terrain that helps to find it."""
        return self.place(place) if place in (BASE, MAT) else places.with_terrain(self.board, place)

    def spot(self, place: Place) -> str:
        return (self.player.base or self.faction) if place == BASE else place

    @property
    def deck(self) -> Text:
        return self.owning(say_as("of Automa cards", "deck"))
