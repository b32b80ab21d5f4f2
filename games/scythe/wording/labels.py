"""The label and the symbol beside each of Scythe's instructions. Nine letters fit a label best."""

from gameai.events import Event
from gameai.events import scythe as ev
from gameai.wording import Line, Term

BOARD = Term("label", "Board")
CARD = Term("label", "Card")
COMBAT = Term("label", "Combat")
DECK = Term("label", "Deck")
FACTORY = Term("label", "Factory")
FLAG = Term("label", "Flag")
GAIN = Term("label", "Gain")
INFLUENCE = Term("label", "Influence")
LOSS = Term("label", "Loss")
MODS = Term("label", "Mods")
NOTE = Term("label", "Note")
NUMBERS = Term("label", "Numbers")
RECRUIT = Term("label", "Recruit")
RESULT = Term("label", "Result")
RETREAT = Term("label", "Retreat")
RULES = Term("label", "Rules")
SITE = Term("label", "Site")
SPOILS = Term("label", "Spoils")
STAR = Term("label", "Star")
TOKEN = Term("label", "Token")
TOTAL = Term("label", "Total")
TRAP = Term("label", "Trap")
UNIT = Term("label", "Unit")

STOCK_SYMBOLS = {"power": "shield", "popularity": "heart", "coins": "coin", "combat_cards": "card"}
SYMBOLS = {
    SITE: "structure",
    TOKEN: "encounter",
    FACTORY: "factory",
    FLAG: "flag",
    TRAP: "trap",
    STAR: "star",
    INFLUENCE: "influence",
    SPOILS: "resource",
    **dict.fromkeys((COMBAT, TOTAL, RESULT), "bolt"),
    **dict.fromkeys((CARD, DECK), "card"),
}
_EVENTS = {
    UNIT: (ev.UnitMoved, ev.NothingMoved),
    RETREAT: (ev.UnitsRetreated,),
    GAIN: (ev.UnitsPlaced, ev.StockChanged),
    SITE: (ev.StructureBuilt,),
    TOKEN: (ev.EncounterTaken,),
    FACTORY: (ev.FactoryCardTaken,),
    FLAG: (ev.FlagPlaced,),
    TRAP: (ev.TrapPlaced, ev.TrapRearmed, ev.TrapSprung),
    SPOILS: (ev.ResourcesRemoved, ev.SpoilsPlaced),
    CARD: (ev.CardRevealed, ev.TurnSkipped),
    DECK: (ev.DeckShuffled, ev.CardRemoved),
    RECRUIT: (ev.RecruitOffered, ev.RecruitEnlisted),
    STAR: (ev.StarPlaced,),
    COMBAT: (ev.CombatBegan,),
    TOTAL: (ev.TotalRevealed,),
    RESULT: (ev.CombatWon,),
    INFLUENCE: (ev.InfluencePlaced, ev.InfluenceTaken, ev.InfluenceGiven),
    MODS: (ev.ModTaken,),
    Term("label", "Water"): (ev.TrackerAdvanced,),
    Term("label", "Peace"): (ev.PeaceBroken,),
}


def of(event: Event) -> Term:
    if isinstance(event, ev.StockChanged) and event.change <= 0:
        return LOSS
    return next((label for label, kinds in _EVENTS.items() if type(event) in kinds), NOTE)


def line(label: Term, text: str, *places: str) -> Line:
    return Line(label(), text, places=places, piece=SYMBOLS.get(label, ""))
