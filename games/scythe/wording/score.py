"""The rows of a score, with the rates of each player's popularity (S50)."""

from gameai.events import Sheet
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names
from gameai.wording import Term, Text, say

_TIERS = ("0-6", "7-12", "13-18")
_ITEMS = {
    "factory_extra": Term("score", "Factory's extra territories"),
    "structure_bonus": Term("score", "structure bonus"),
    "encounter_territories": Term("score", "encounter territories"),
    "pieces": Term("tie-break", "workers, mechs and structures"),
    "average": Term("tie-break", "the teams' averages"),
}


def name(id: str) -> Text:
    return _ITEMS[id]() if id in _ITEMS else names.thing(id)


def item(sheet: Sheet, id: str) -> Text:
    popularity = next((row.count for row in sheet.items if row.name == "popularity"), None)
    if popularity is None:
        return name(id)
    tier = cards.tier(popularity)
    star, territory, pair = cards.RATES[tier]
    match id:
        case "popularity":
            return say("popularity, tier {tier} ({range})", tier=tier + 1, range=_TIERS[tier])
        case "stars":
            return say("{things}, {rate} each", things=name(id), rate=star)
        case "territories" | "factory_extra" | "flags":
            return say("{things}, {rate} each", things=name(id), rate=territory)
        case "resources":
            return say("{things}, {rate} a pair", things=name(id), rate=pair)
    return name(id)
