"""What fits as the answer to each of Scythe's questions."""

from gameai.events import Asked
from gameai.events.scythe import BONUS_TILES, MODULAR_TILES, Hex, Unit
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.combat import card_limit
from gameai.games.scythe.rules.scoring import FIGURES
from gameai.projections.scythe import State
from gameai.rules.questions import Choice, Fits, Hexes, Number, Numbers


class Commitment(Fits, frozen=True):
    """The dial and each card, as in `4+3+2`, or their total. Any ability follows in words."""

    dial: int  # the most that it shows
    cards: int  # the most that may be played
    values: tuple[int, ...]  # that a card can have
    artillery: bool  # `artillery` may be added
    abilities: bool  # changes to the Automa's numbers may be added: `power-2`, `cards-1` (V14)


class Retreat(Fits, frozen=True):
    """`base` or a lake for everyone, or each unit for itself: `mech D4 +2, character base`."""

    units: tuple[Unit, ...]  # the character and mechs; those not named go to the base
    workers: int  # who may ride a mech
    lakes: tuple[Hex, ...]


def fits(state: State, asked: Asked) -> Fits:
    position, values, about = state.position, tuple(cards.COMBAT_DECK), asked.about
    match asked.id, asked.seat:
        case "commit", str(human) if human in position.players:
            limit = card_limit(position, human, about.get("hex", ""))
            if human == "fenris" and position.players[human].mechs:  # Death Ray
                limit = max(cards.COMBAT_DECK.values())
            return Commitment(
                cards.MAX_DIAL, limit, values, "artillery" in about, "abilities" in about
            )
        case "retreat", str(human) if human in position.players and state.combat:
            beaten = position.players[human].units_on(state.combat.hex)
            units = tuple(unit for unit in beaten if unit != "worker")
            return Retreat(units, beaten.count("worker"), asked.choices[1:])
        case "combat_cards", _:
            return Numbers(len(asked.example.split()), min(values), max(values))
        case "resources", _ if asked.choices:
            return Hexes(asked.choices[:-1], asked.choices[-1:], several=True)
        case "bonus", _ if asked.choices:
            return Choice(BONUS_TILES + MODULAR_TILES)
        case name, _ if name in FIGURES:
            return Number(0, FIGURES[name][0])
    return Choice(asked.choices, several=asked.id == "possible")
