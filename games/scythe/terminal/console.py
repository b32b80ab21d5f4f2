"""What Scythe adds to the command line."""

from gameai.wording import Message

COMMANDS = ("odds", "boards", "position", "solve")
FIGURES = {
    "popularity": Message("Your popularity."),
    "coins": Message("Your coins."),
    "resources": Message("The resources on your territories."),
    "stars": Message("Your stars."),
    "bonus": Message("The structure bonus tile, or with no map the coins that it pays."),
    "territories": Message("With no map, the territories held."),
    "influence": Message("With no map, the Influence tokens held, if they are in play."),
    "encounters": Message("With no map and six players, the encounter hexes that Polania holds."),
    "power": Message("Your power, for a tie."),
    "pieces": Message("With no map, workers, mechs and structures, for a tie."),
}
