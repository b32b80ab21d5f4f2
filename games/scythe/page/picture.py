"""Scythe as the replay and the live table draw it."""

from collections.abc import Iterator

from markupsafe import Markup

from gameai.events import Events
from gameai.events.scythe import Player
from gameai.games.scythe.page import automa, legend, map_drawing, pieces
from gameai.games.scythe.page.no_map import drawing as no_map
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names
from gameai.projections.scythe import State
from gameai.web.picture import Figure, Picture, Standing
from gameai.wording import Text, all_of, joined, say, say_as


class ScythePicture(Picture[State]):
    symbols = pieces.SYMBOLS
    piece = staticmethod(pieces.named)

    def figures(self, state: State, events: Events) -> list[Figure]:
        position = state.position
        figures = [map_drawing.figure(position, events)] if position.mapped else []
        for faction in position.automas:
            if not position.mapped:
                figures.append(no_map.figure(faction, position.players[faction], events))
            figures.append(automa.figure(faction, position.players[faction], events))
        return figures

    def hexes(self, state: State) -> tuple[str, ...]:
        return state.position.hexes if state.position.mapped else ()

    def standings(self, state: State) -> Iterator[Standing]:
        for faction, player in state.position.players.items():
            name, initial = names.faction(faction), pieces.initial(faction)
            yield Standing(name, initial, faction, _facts(player))

    def key(self, state: State) -> Iterator[tuple[Markup, str]]:
        return legend.key(state.position)

    def notes(self, state: State) -> list[str]:
        note = say("Played without gameai's map, so no hexes were recorded.")
        return [] if state.position.mapped else [note]


def _facts(player: Player) -> Text:
    facts = [say("stars {stars}/{most}", stars=player.stars, most=cards.MAX_STARS)]
    if player.level:
        stocks = {"power": player.power, "coins": player.coins, "combat_cards": player.combat_cards}
        facts += [names.amount(stock, count) for stock, count in stocks.items()]
    else:
        facts.append(say_as("who plays a faction", "human"))
    if player.influence:
        facts.append(names.amount("influence", player.influence))
    if player.borrows:
        facts.append(
            say("plays as {factions}", factions=all_of(map(names.faction, player.borrows)))
        )
    return joined(facts, " · ")


PICTURE = ScythePicture()
