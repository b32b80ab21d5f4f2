"""The wording of Scythe's questions."""

from gameai.cli.scythe.places import located
from gameai.cli.scythe.voice import Voice, amount
from gameai.cli.wording import fill
from gameai.events.common import Asked
from gameai.events.refusal import listing
from gameai.events.scythe import BOARD, Faction
from gameai.projections.scythe import State
from gameai.rules.scythe import cards, seats

_PLAIN = {
    "card": "Draw {whose} Automa card for the {purpose}. What is its number?",
    "combat_cards": "Turn over {count} of {whose} combat cards, at random. What is shown?",
    "trap": "{name} springs the trap {there}. Turn it over. What does it cost?",
    "ability": "Is {whose} {Ability} ability unlocked?",
    "mine": "Is the combat {there} on a tunnel or on {whose} mine?",
    "retreat": "Where do {whose} combat units retreat? A lake needs Seaworthy.",
    "winner": "Fight the combat {there} between yourselves. Who won?",
    "target": "Whose territory does {name} attack?",
    "defender": "Which of {whose} units is attacked?",
    "popularity": "What is {whose} popularity?",
    "coins": "How many coins are in {whose} hand?",
    "stars": "How many of {whose} stars are placed, counting any that were never entered?",
    "power": "The scores are tied. What is {whose} power?",
    "pieces": "The scores are tied. How many of {whose} workers, mechs and structures are out?",
    "territories": "How many territories does {name} control? The Factory counts three. "
    "Count armed traps on free hexes, "
    "and each flag under Albion's control that doesn't touch its base.",
}
_REMINDERS = {
    "rusviet": "People's Army allows one more card with a worker there.",
    "albion": "Shield gives you 2 power when you defend.",
    "togawa": "Ronin gives a lone unit 2 power, and Suiton one more card on a lake.",
}
_NEAR = "on or next to one of its units"
_REACH = f"{_NEAR}, or next to its base,"
_TOWARDS = "Take the one nearest an enemy combat unit (those on a base count only if all are)."
_ATTACKER = "Take its combat unit nearest its base."
_MOVES = {
    "worker": f"Take its worker nearest its base. It goes to a territory {_REACH} with no enemy, "
    "no other worker of its own, and no enemy combat unit next to it. Take the one with the most "
    "of its other units on or next to it.",
    "mech": f"Take its mech nearest its base. It goes to a territory {_REACH} with no enemy and no "
    f"other combat unit of its own. {_TOWARDS}",
    "character": f"Its character goes to a territory {_REACH} with no enemy and no mech of its "
    f"own. {_TOWARDS}",
    "encounter_factory": f"Its character goes to {{prize}} {_NEAR}, with no enemy and no mech of "
    "its own.",
    "attack_combat_unit": f"{_ATTACKER} It attacks a territory {_REACH} with enemy combat units. "
    "Take the one with the fewest.",
    "attack_worker": f"{_ATTACKER} It attacks a territory {_REACH} with enemy workers and no enemy "
    "combat unit. Take the one with the most resources.",
}
_ANSWERS = {
    "factory": "factory if its character ends there",
    "rearm": "rearm if it re-arms a trap",
    "trap": "trap if it lands on an armed enemy trap",
}


def question(state: State, asked: Asked) -> str:
    faction = asked.seat if asked.seat in state.position.players else state.position.to_move
    who = Voice(state, faction, by_name=True)
    hex = asked.about.get("hex", BOARD)
    facts = {**asked.about, "name": who.name, "whose": who.whose}
    facts |= {"there": "there" if hex == BOARD else f"on {hex}"}
    facts |= {"Ability": asked.about.get("ability", "").title()}
    match asked.id:
        case "commit":
            return _commit(state, faction, asked)
        case "possible":
            return _possible(state, faction, asked)
        case "resources" if asked.choices:
            hexes = listing((located(hex) for hex in asked.choices[:-1]), "or")
            return f"It attacks workers. Which has the most resources: {hexes}? Name all that tie."
        case "resources":
            return f"How many resources lie on {who.whose} territories?"
        case "bonus" if asked.choices:
            return (
                "What does the structure bonus tile count: tunnels, lakes or encounters next to "
                "structures, or structures on tunnels, in a row, or on farms and tundra?"
            )
        case "bonus":
            return f"How many coins do {who.whose} structures earn from the bonus tile?"
        case "trap" if who.whom == "you":
            return fill("You spring the trap {there}. Turn it over. What does it cost?", facts)
    return fill(_PLAIN.get(asked.id, asked.id), facts)


def _commit(state: State, faction: Faction, asked: Asked) -> str:
    position = state.position
    against = asked.about.get("against", "")
    against = against if against in position.players else position.to_move
    automa = position.players[against]
    hand = amount(automa.combat_cards, "combat_cards")
    name = f"{faction.title()}: what" if len(position.humans) > 1 else "What"
    text = (
        f"{against.title()} has {automa.power} power and {hand}. "
        f"{name} do you commit? Give the total, or the dial and each card."
    )
    if "artillery" in asked.about:
        return f"{text} Add an a if you fire Artillery."
    may_have = position.players[faction].mechs or not position.mapped
    return (
        f"{text} If unlocked, {_REMINDERS[faction]}" if may_have and faction in _REMINDERS else text
    )


def _possible(state: State, faction: Faction, asked: Asked) -> str:
    """A move's whole rule, cut down to this faction and this moment."""
    position = state.position
    automa = position.players[faction]
    action = asked.about.get("action", "")
    prize = "an encounter token" + " or the Factory" * ("factory" in asked.choices)
    parts = [fill(_MOVES.get(action, ""), {"prize": prize})]
    if cards.water_closed(automa):
        tunnels = " or tunnel" * (faction in ("albion", "togawa"))
        parts.append(f"It can't yet leave its home: no river, no lake{tunnels}.")
    if position.cooperative and len(position.automas) > 1:
        parts.append("It never enters another Automa's territory.")
    trap = ", then an armed enemy trap" * ("togawa" in seats.enemies(position, faction))
    parts.append(f"Ties: nearest the Factory{trap}, then the topmost, then the leftmost.")
    if "rearm" in asked.choices:
        parts.append("With no such hex, it goes to its free disarmed trap nearest an enemy unit.")
    parts.append("Was that possible?" if "yes" in asked.choices else "Which unit went, if any?")
    if extra := [_ANSWERS[choice] for choice in asked.choices if choice in _ANSWERS]:
        parts.append(f"Say {listing(extra)}.")
    return " ".join(parts)
