"""How a sentence speaks of a player: as "you", as "it", or by name where those would be unclear."""

from collections.abc import Iterable, Iterator

from gameai.events import Event
from gameai.events import scythe as ev
from gameai.events.scythe import BASE, BOARD, MAT, Faction, Place, Player
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import labels, names, places
from gameai.projections.scythe import State
from gameai.wording import Line, Text, all_of, joined, say, say_as, say_counted
from gameai.wording.narrator import Voice

SideEvent = ev.SeatEvent | ev.UnitMoved


class Side:
    def __init__(
        self, state: State, faction: Faction, voice: Voice, *, by_name: bool = False
    ) -> None:
        position = state.position
        self.state, self.board = state, board_of(position)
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

    @property
    def reported(self) -> "Side":
        return Side(self.state, self.faction, "report")

    def line(self, event: Event, text: str, *, fact: bool = False, news: bool = False) -> Line:
        """A sentence about one of its events, with the places and the piece that it is about."""
        label = labels.of(event)
        named = (getattr(event, field, MAT) for field in ("origin", "to", "hex"))
        spots = [self.spot(place) for place in named if place not in (MAT, BOARD)]
        match event:
            case ev.UnitMoved(unit=piece) | ev.UnitsPlaced(unit=piece):
                symbol: str = piece
            case ev.UnitsRetreated(units=units):
                symbol = units[0] if units else "worker"
            case ev.StockChanged(stock=stock) | ev.RecruitOffered(bonus=stock):
                symbol = labels.STOCK_SYMBOLS[stock]
            case _:
                symbol = labels.SYMBOLS.get(label, "")
        shown = tuple(dict.fromkeys(spots)) if self.state.position.mapped else ()
        return Line(label(), text, fact, shown, symbol, self.faction, news)


def numbers(automa: Player) -> Text:
    return joined(_numbers(automa), " · ")


def _numbers(automa: Player) -> Iterator[Text]:
    yield say("power {count}", count=automa.power)
    yield say("coins {count}", count=automa.coins)
    # Translators: combat cards. This whole line should fit in 68 letters.
    yield say("cards {count}", count=automa.combat_cards)
    yield say("stars {count}/{most}", count=automa.stars, most=cards.MAX_STARS)
    ahead = [space for space in cards.tracker(automa).stars if space > automa.tracker]
    if ahead and automa.stars < cards.MAX_STARS:
        steps = ahead[0] - automa.tracker
        yield say_counted("next star in {count} step", "next star in {count} steps", count=steps)
