"""The words on Scythe's drawings."""

from gameai.events.scythe import BASE, BOARD, MAT, Faction, Player, Territory
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import names, signs
from gameai.wording.text import Message, Term, Text, all_of, joined, say, say_as

OWNED = Message("{faction}'s {piece}")
ZONES = {
    MAT: Term("where the Automa's pieces are", "On its mat"),
    BASE: Term("where the Automa's pieces are", "On its base"),
    BOARD: Term("where the Automa's pieces are", "On the map"),
}
KEY = {
    "move": Term("key", "move"),
    "retreat": Term("key", "retreat"),
    "combat": Term("key", "combat"),
    "tunnel": signs.KEY["tunnel"],
    "river": signs.KEY["river"],
    "base": Term("key", "base"),
    "within": Term("key", "moved within the map"),
    "token": Term("key", "tracker token"),
    "star": Term("key", "earns a star"),
    "water": Term("key", "water is closed"),
    "advance": Term("key", "the card advances the tracker"),
    "brackets": Term("key", "only for this faction"),
    "recruit": Term("key", "recruit bonus"),
}


def territory(hex: Territory) -> Text:
    terrain = names.terrain(hex.terrain)
    return joined([hex.id, say("{terrain} tunnel", terrain=terrain) if hex.tunnel else terrain])


def stack(faction: Faction, unit: str, count: int) -> Text:
    return OWNED(faction=names.faction(faction), piece=names.units([unit] * count))


def card(number: int, scheme: int, half: cards.Scheme) -> Text:
    """What a screen reader says of the picture of a card."""
    return say(
        "Card {number}, scheme {scheme}: {moves}",
        number=number,
        scheme="I" * scheme,
        moves=joined(names.action(option.action) for option in half.moves),
    )


def standing(player: Player) -> Text:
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
