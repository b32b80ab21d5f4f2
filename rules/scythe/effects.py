"""Small things that happen in anyone's turn: draws, stocks, stars, traps and spoils."""

from typing import Literal

from gameai.events import scythe as ev
from gameai.events.common import Asked, GameEnded
from gameai.events.refusal import Impossible
from gameai.events.scythe import BASE, BOARD, PENALTIES, Faction, Place, Stock
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.scythe import board, cards, seats
from gameai.rules.table import Table as AnyTable

Table = AnyTable[State]

TRAP_COSTS: dict[str, tuple[Stock, int]] = {
    "popularity": ("popularity", 2),
    "power": ("power", 3),
    "coins": ("coins", 4),
    "cards": ("combat_cards", 2),
}


def read_card(word: str) -> int:
    return words.number(word, cards.DECK[0], cards.DECK[-1], "an Automa card")


def draw(table: Table, faction: Faction, purpose: Literal["turn", "combat"]) -> cards.Card:
    """S17."""
    automa = table.state.position.players[faction]
    if not cards.unseen(automa):
        table.record(ev.DeckShuffled(faction, "empty"))
    deck = cards.unseen(automa)

    def read(text: str) -> int:
        number = read_card(text)
        if number not in deck:
            raise Impossible(
                f"Card {number} is already in a discard pile.",
                f"The deck holds {' '.join(map(str, deck))}. If the table differs, "
                "`gameai undo` and then `gameai fix discards`.",
            )
        return number

    if table.state.own_deck:
        about = {"purpose": str(purpose)}
        number = table.ask(Asked("card", str(deck[0]), faction, tuple(map(str, deck)), about), read)
    else:
        number = table.pick(faction, table.state.draws.get(faction, 0), deck)
    table.record(ev.CardRevealed(faction, number, cards.scheme(automa), purpose))
    return cards.card(number)


def change(table: Table, faction: Faction, stock: Stock, by: int, cause: str) -> None:
    """An Automa gains or pays as far as it can. A human is only told."""
    player = table.state.position.players[faction]
    if not player.level:
        table.record(ev.StockChanged(faction, stock, by, cause))
    elif stock != "popularity":  # an Automa's never changes (S2)
        before = getattr(player, stock)
        now = max(0, min(before + by, cards.MAX_POWER) if stock == "power" else before + by)
        if now != before:
            table.record(ev.StockChanged(faction, stock, now - before, cause, now))
        if stock == "power" and by > 0 and now == cards.MAX_POWER and not player.power_star:
            star(table, faction, "power")


def star(table: Table, faction: Faction, cause: str) -> None:
    stars = table.state.position.players[faction].stars
    if stars < cards.MAX_STARS:
        table.record(ev.StarPlaced(faction, cause, stars + 1))


def read_star(human: ev.Player, word: str) -> int:
    nth = words.number(word, 1, cards.MAX_STARS, "your stars")
    if nth < human.stars:
        raise Impossible(
            f"You have {human.stars} stars already.",
            "Type star for one more. `gameai fix` corrects the count.",
        )
    return nth


def enter_star(table: Table, human: Faction, nth: int | None) -> None:
    """One more star, or the nth, which makes up for any that were not entered."""
    stars = table.state.position.players[human].stars
    if (now := min(nth or stars + 1, cards.MAX_STARS)) > stars:
        table.record(ev.StarPlaced(human, "entered", now))


def sixth_star(position: ev.Position) -> Faction | None:
    return next((f for f, p in position.players.items() if p.stars >= cards.MAX_STARS), None)


def end_if_due(table: Table) -> bool:
    """S49. Called between the parts of a turn, since a combat or a gain row is finished first."""
    if not table.state.over and (faction := sixth_star(table.state.position)):
        table.record(GameEnded(faction))
    return table.state.over


def spring_trap(table: Table, faction: Faction, hex: Place) -> None:
    """S65, S66. With no map, the caller knows that there is a trap."""
    position = table.state.position
    trap = ev.Trap(armed=True) if hex == BOARD else position.traps.get(hex)
    if not trap or not trap.armed or "togawa" not in seats.enemies(position, faction):
        return
    seen = {other.penalty for other in position.traps.values()}
    possible = [trap.penalty] if trap.penalty else [p for p in PENALTIES if p not in seen]
    penalty = table.ask_choice("trap", possible or PENALTIES, faction, hex=hex)
    table.record(ev.TrapSprung(faction, hex, penalty))
    stock, cost = TRAP_COSTS[penalty]
    change(table, faction, stock, -cost, "trap")


def visit(table: Table, faction: Faction) -> None:
    """What a character finds where its move ends (S36)."""
    position = table.state.position
    player = position.players[faction]
    if player.character in position.encounters:
        table.record(ev.EncounterTaken(faction, player.character))
    if player.character == board.FACTORY and not player.factory_card:
        table.record(ev.FactoryCardTaken(faction))


def token_obstacle(position: ev.Position, faction: Faction, hex: Place) -> str | None:
    """Why this faction can't place a flag or trap there, if it can't (S62)."""
    if faction not in ("albion", "togawa"):
        return "Only Albion has flags, and only Togawa traps."
    if len(position.flags if faction == "albion" else position.traps) >= cards.MAX_TOKENS:
        return f"All {cards.MAX_TOKENS} of your flags or traps are on the board already."
    if hex in position.flags or hex in position.traps:
        return f"{hex} has a flag or trap already."
    return None


def place_token(table: Table, faction: Faction, hex: Place) -> None:
    if not token_obstacle(table.state.position, faction, hex):
        table.record((ev.FlagPlaced if faction == "albion" else ev.TrapPlaced)(faction, hex))


def drive_off(table: Table, faction: Faction, victim: Faction, hex: Place) -> None:
    """A combat unit has entered a territory with only workers on it (S38, S46)."""
    players = table.state.position.players
    workers = () if hex == BOARD else tuple(players[victim].units_on(hex))
    table.record(ev.UnitsRetreated(victim, workers, hex, BASE))
    if players[faction].level:
        table.record(ev.ResourcesRemoved(faction, hex))
    else:
        change(table, faction, "popularity", -max(1, len(workers)), "worker")
        spoils(table, faction, victim, hex)


def spoils(table: Table, faction: Faction, victim: Faction, hex: Place) -> None:
    """S45, O9."""
    last_card = table.state.position.players[victim].last_card
    resource = board.RESOURCES.get(board.TERRAIN.get(hex, ""))
    if last_card and (count := cards.card(last_card).spoils) and (resource or hex == BOARD):
        table.record(ev.SpoilsPlaced(faction, hex, count, resource))
