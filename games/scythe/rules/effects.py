"""Small things that happen in anyone's turn: draws, stocks, stars, traps and spoils."""

from typing import Literal

from gameai.events import Asked, GameEnded
from gameai.events import scythe as ev
from gameai.events.refusal import Impossible, Refusal
from gameai.events.scythe import BASE, PENALTIES, Faction, Penalty, Place, Position, Stock, Unit
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.rules.board import RESOURCES, TOKEN_THERE, board_of
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.rules.table import Table as AnyTable

Table = AnyTable[State]


def read_card(word: str) -> int:
    return words.number(word, cards.DECK[0], cards.DECK[-1])


def draw(table: Table, faction: Faction, purpose: Literal["turn", "combat", "mod"]) -> cards.Card:
    """S17."""
    automa = table.state.position.players[faction]
    if not cards.unseen(automa):
        table.record(ev.DeckShuffled(faction, "empty"))
    deck = cards.unseen(automa) or cards.whole_deck(automa)

    def read(text: str) -> int:
        number = read_card(text)
        if number in automa.removed:
            raise Impossible(
                "scythe.card_removed",
                "Card {card} is out of this game.",
                "The deck holds {deck}.",
                card=number,
                deck=deck,
            )
        if number not in deck:
            raise Impossible(
                "scythe.card_discarded",
                "Card {card} is already in a discard pile.",
                "The deck holds {deck}. If the table differs, {step} corrects the piles.",
                step="fix_discards",
                card=number,
                deck=deck,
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
        stocks = {"power": player.power, "coins": player.coins, "combat_cards": player.combat_cards}
        before = stocks[stock]
        now = max(0, min(before + by, cards.MAX_POWER) if stock == "power" else before + by)
        if now != before:
            table.record(ev.StockChanged(faction, stock, now - before, cause, now))
        if stock == "power" and by > 0 and now == cards.MAX_POWER and not player.power_star:
            star(table, faction, "power")


def star(table: Table, faction: Faction, cause: str) -> None:
    """If the triumph track has one left for this cause."""
    from gameai.games.scythe.rules import stars  # few turns place one

    if stars.is_left(table, faction, cause):
        placed = table.state.position.players[faction].stars
        table.record(ev.StarPlaced(faction, cause, placed + 1))


def enlist(table: Table, human: Faction, bonus: Stock) -> None:
    table.record(ev.RecruitEnlisted(human, bonus))
    if len(table.state.position.players[human].recruits) == cards.RECRUITS:
        star(table, human, "recruits")


def sixth_star(position: Position) -> Faction | None:
    return next((f for f, p in position.players.items() if p.stars >= cards.MAX_STARS), None)


def end_if_due(table: Table) -> bool:
    """S49. Called between the parts of a turn, since a combat or a gain row is finished first."""
    if not table.state.over and (faction := sixth_star(table.state.position)):
        table.record(GameEnded(faction))
    return table.state.over


def stops(position: Position, faction: Faction, hex: Place) -> str | None:
    """The token that ends a unit's move there: "trap" (S65) or "influence" (V12)."""
    trap = position.traps.get(hex)
    if trap and trap.armed and "togawa" in seats.enemies(position, faction):
        return "trap"
    return "influence" if faction != "fenris" and hex in position.influence else None


def arrive(table: Table, faction: Faction, hex: Place) -> None:
    """What any unit meets where it enters, before a combat (S65, S66)."""
    position = table.state.position
    if stops(position, faction, hex) == "trap":
        pay_trap(table, faction, hex, position.traps[hex].penalty)
    take_influence(table, faction, hex)


def take_influence(table: Table, faction: Faction, hex: Place) -> None:
    """V12."""
    if faction != "fenris" and hex in table.state.position.influence:
        table.record(ev.InfluenceTaken(faction, hex))


def pay_trap(table: Table, faction: Faction, hex: Place, known: Penalty | None) -> None:
    seen = {trap.penalty for trap in table.state.position.traps.values()}
    possible = [known] if known else [penalty for penalty in PENALTIES if penalty not in seen]
    penalty = table.ask_choice("trap", possible or PENALTIES, faction, hex=hex)
    table.record(ev.TrapSprung(faction, hex, penalty))
    stock, cost = cards.TRAP_COSTS[penalty]
    change(table, faction, stock, -cost, "trap")


def visit(table: Table, faction: Faction) -> None:
    """What a character finds where its move ends (S36)."""
    position = table.state.position
    player = position.players[faction]
    if player.character in position.encounters:
        take_encounter(table, faction, player.character)
    if player.character == board_of(position).factory and not player.factory_card:
        take_factory_card(table, faction)


def take_encounter(table: Table, faction: Faction, hex: Place) -> None:
    table.record(ev.EncounterTaken(faction, hex))
    if table.state.position.players[faction].encounters == cards.ENCOUNTERS_FOR_A_STAR:
        star(table, faction, "encounters")


def take_factory_card(table: Table, faction: Faction) -> None:
    table.record(ev.FactoryCardTaken(faction))
    star(table, faction, "factory")


def token_obstacle(position: Position, faction: Faction, hex: Place) -> Refusal | None:
    """Why this faction can't place a flag or trap there, if it can't (S62)."""
    if faction not in ("albion", "togawa"):
        return Impossible(
            "scythe.no_flags_or_traps", "Only Albion has flags, and only Togawa traps."
        )
    if len(position.flags if faction == "albion" else position.traps) >= cards.MAX_TOKENS:
        return Impossible(
            "scythe.no_token_left",
            "All four of your flags or traps are on the board already.",
            "{step} lists what gameai has on the board.",
            step="check",
        )
    if hex in position.flags or hex in position.traps:
        return Impossible(*TOKEN_THERE, step="check", hex=hex)
    return None


def place_token(table: Table, faction: Faction, hex: Place) -> None:
    if not token_obstacle(table.state.position, faction, hex):
        table.record((ev.FlagPlaced if faction == "albion" else ev.TrapPlaced)(faction, hex))


def drive_off(table: Table, faction: Faction, victim: Faction, hex: Place) -> None:
    """A combat unit has entered a territory with only workers on it (S38, S46)."""
    workers = tuple(table.state.position.players[victim].units_on(hex))
    send_home(table, faction, victim, hex, workers)


def send_home(
    table: Table, faction: Faction, victim: Faction, hex: Place, workers: tuple[Unit, ...]
) -> None:
    """The workers are named as far as they are known."""
    position = table.state.position
    table.record(ev.UnitsRetreated(victim, workers, hex, BASE))
    if position.players[faction].level:
        table.record(ev.ResourcesRemoved(faction, hex))
    else:
        change(table, faction, "popularity", -max(1, len(workers)), "worker")
        spoils(table, faction, victim, hex)
    after_clash(table, faction, victim, len(workers) or None)


def after_clash(table: Table, winner: Faction, loser: Faction, retreated: int | None) -> None:
    """A combat, or workers driven off. With no map, how many retreated is not known."""
    if winner == "fenris":
        from gameai.games.scythe.rules.variants import influence  # few games need it

        influence.give(table, loser, retreated)
    for faction in (winner, loser):
        automa = table.state.position.players[faction]
        if automa.at_peace:  # V19: Scheme II has waited for this, if the first star is placed
            table.record(ev.PeaceBroken(faction))
            if cards.scheme(automa) == 2:
                table.record(ev.DeckShuffled(faction, "scheme"))


def spoils(table: Table, faction: Faction, victim: Faction, hex: Place) -> None:
    """S45, O9. Where the terrain is not known, the player picks the resource."""
    position = table.state.position
    last_card, terrain = position.players[victim].last_card, board_of(position).terrain.get(hex)
    if last_card and (count := cards.card(last_card).spoils) and terrain in (None, *RESOURCES):
        table.record(ev.SpoilsPlaced(faction, hex, count, RESOURCES.get(terrain or "")))
