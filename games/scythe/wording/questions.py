"""The wording of Scythe's questions, and of their choices."""

from gameai.events import Asked
from gameai.events.scythe import BASE, Faction
from gameai.games.scythe.rules.human.tokens import BONUSES
from gameai.games.scythe.wording import names, no_map, option_names, places, reports
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording import Message, Question, Term, Text, joined, say, say_as, say_counted
from gameai.wording.commands import line_to_type
from gameai.wording.typed import vocabulary

_CARDS = {
    "turn": Message("Draw a card from {deck}, for its turn. What is its number?"),
    "combat": Message("Draw a card from {deck}, for the combat. What is its number?"),
    "mod": Message("Draw a card from {deck}, for the Mod. What is its number?"),
}
# By their ids, those that always read the same. `_facts` fills their places.
_PLAIN = {
    "trap": Message("{Name} springs the trap on {hex}. Turn it over. What does it cost?"),
    "mine": Message("Is {hex} a tunnel, or the site of {mine}?"),
    "recruit": Message("Which ongoing bonus does the recruit bring?"),
    "winner": Message("Fight the combat on {hex} between yourselves. Who won?"),
    "target": Message("Whose territory does {name} attack?"),
    "defender": Message("Which of {units} is attacked?"),
    "shared_star": Message(
        "Is one of {stars} for {feat}? This one would share its space on the track."
    ),
    "fanatical": Message("Was that move to {hex} made with Fanatical, which takes the token?"),
    "popularity": Message("What is {thing}?"),
    "coins": Message("Count {thing}. How many are there?"),
    "stars": Message("How many of {thing} are placed, counting any that were never entered?"),
    "territories": Message("How many territories does {name} control? The Factory is three."),
    "resources": Message("How many resources lie on {territories}?"),
    "bonus": Message("How many coins do {structures} earn from the bonus tile?"),
    "influence": Message("How many Influence tokens lie on {mat}?"),
    "encounters": Message(
        "How many of {territories} show an encounter symbol, with its token or without?"
    ),
    "power": Message("The scores are tied. What is {thing}?"),
    "pieces": Message(
        "The scores are tied. How many workers, mechs and structures has {name} out?"
    ),
}
_REMINDERS = {
    "rusviet": Message("If unlocked, People's Army allows one more card with a worker there."),
    "albion": Message("If unlocked, Shield gives you 2 power when you defend."),
    "togawa": Message(
        "If unlocked, Ronin gives a lone unit 2 power, and Suiton one more card on a lake."
    ),
}
_TOKENS = {
    "albion": Message("Add one for each flag on them, except next to its base."),
    "togawa": Message("Count each armed trap with no enemy unit or structure on it."),
}
_ANSWERS = {
    "yes": Term("answer", "yes"),
    "no": Term("answer", "no"),
    "equal": Term("as many resources on each", "all equal"),
}


def _asked_of(state: State, asked: Asked) -> Side:
    faction = asked.seat if asked.seat in state.position.players else state.position.to_move
    return Side(state, faction, "order", by_name=True)


def question(state: State, asked: Asked) -> Question:
    side = _asked_of(state, asked)
    if asked.id == "commit":
        return _commit(state, side, asked)
    if asked.id == "possible":
        return no_map.is_it_possible(state.position, side.faction, asked)
    return Question(_asks(side, asked))


def _facts(side: Side, asked: Asked) -> dict[str, Text | None]:
    return {
        "name": side.name,
        "hex": names.place(asked.about.get("hex", "")),
        "feat": reports.feat(asked.about.get("cause", "")),
        "thing": side.owning(names.thing(asked.id)),
        "units": side.owning(say_as("all of a faction's", "units")),
        "mine": side.piece("mine"),
        "mat": side.owning(names.home("mat")),
        **{id: side.owning(names.thing(id)) for id in ("stars", "territories", "structures")},
    }


def _asks(side: Side, asked: Asked) -> str:
    facts = _facts(side, asked)
    match asked.id:
        case "card":
            return _CARDS.get(asked.about.get("purpose", ""), _CARDS["turn"])(deck=side.deck)
        case "combat_cards":
            return say_counted(
                "Turn over {count} of {hand}, at random. What does it show?",
                "Turn over {count} of {hand}, at random. What do they show?",
                count=len(asked.example.split()),
                hand=side.owning(names.thing("combat_cards")),
            )
        case "trap" if side.is_you:
            return say("You spring the trap on {hex}. Turn it over. What does it cost?", **facts)
        case "ability":
            name = names.ability(asked.about.get("ability", ""))
            ability = side.owning(say("{ability} ability", ability=name))
            return say("Is {ability} unlocked?", ability=ability)
        case "retreat":
            return say(
                "Where do {units} retreat? With {ability}, the character and each mech may take a "
                "lake next to the combat, and a mech may carry workers.",
                units=facts["units"],
                ability=names.ability("seaworthy" if side.faction == "nordic" else "unknown"),
            )
        case "resources" if asked.choices:
            hexes = joined((places.located(side.board, hex) for hex in asked.choices[:-1]), "; ")
            return say(
                "{Name} can attack workers on {hexes}. Which of these has the most resources?",
                name=side.name,
                hexes=hexes,
            )
        case "horrify":
            return say(
                "With Horrify, how many Influence tokens does {name} get? Say 0 if it is locked.",
                name=names.faction(asked.about.get("against", "")),
            )
        case "territories" if side.faction in _TOKENS:
            return joined([_PLAIN["territories"](**facts), _TOKENS[side.faction]()], " ")
        case "bonus" if asked.choices:
            return say("What does the structure bonus tile count?")
    return _PLAIN[asked.id](**facts) if asked.id in _PLAIN else asked.id


def _commit(state: State, side: Side, asked: Asked) -> Question:
    position = state.position
    against: Faction = asked.about.get("against", "")
    against = against if against in position.players else position.to_move
    automa = position.players[against]
    facts = {
        "name": names.faction(against),
        "power": names.amount("power", automa.power),
        "cards": names.amount("combat_cards", automa.combat_cards),
    }
    if state.combat and state.combat.seat == against:
        parts = [say("{Name} has {power} and {cards}, and wins a tie.", **facts)]
    else:
        parts = [say("{Name} has {power} and {cards}, and loses a tie.", **facts)]
    may_have_a_mech = bool(side.player.mechs) or not position.mapped
    if may_have_a_mech and side.faction in _REMINDERS:
        parts.append(_REMINDERS[side.faction]())
    if side.is_you:
        return Question(say("What do you commit?"), joined(parts, " "))
    return Question(say("What does {name} commit?", name=side.name), joined(parts, " "))


def how_to_answer(asked: Asked) -> Text | None:
    parts = []
    match asked.id:
        case "commit":
            parts.append(say("Give the dial and each card, or their total."))
            if "artillery" in asked.about:
                word = vocabulary.short_form("artillery")
                parts.append(say("Add `{word}` if you fire Artillery.", word=word))
            if "abilities" in asked.about:
                line = line_to_type("scythe", "4+3 power-2 cards-1")
                parts.append(
                    say("Add what an ability costs the Automa first: `{line}`.", line=line)
                )
        case "retreat" if asked.choices:
            line = line_to_type("scythe", f"mech {asked.choices[-1]} +1, character base")
            parts.append(say("Give one place for all, or each unit's own: `{line}`.", line=line))
        case "possible":
            parts += [
                say("Add `{word}` if {condition}.", word=vocabulary.to_type(word), condition=fact())
                for word, fact in no_map.EXTRAS.items()
                if word in asked.choices
            ]
        case "bonus" if asked.choices:
            tiles = (f"{vocabulary.to_type(id)}: {option_names.tile(id)}" for id in asked.choices)
            parts.append(Text("{tiles}.", {"tiles": joined(tiles, "; ")}))
    return joined(parts, " ") if parts else None


def choice(state: State, asked: Asked, id: str) -> str:
    side = _asked_of(state, asked)
    if asked.id == "possible" and id in no_map.EXTRAS:
        return no_map.EXTRAS[id]()
    if id in _ANSWERS:
        return _ANSWERS[id]()
    match asked.id:
        case "trap":
            return names.penalty(id)
        case "recruit":
            bonus = BONUSES.get(id, id)
            return places.annotated(names.amount(bonus, 1), names.recruit(bonus))
        case "winner" | "target":
            return names.faction(id)
        case "bonus":
            return option_names.tile(id)
        case "possible" | "defender":
            return names.piece(id)
        case "retreat" | "resources":
            return names.place(id) if id == BASE else places.with_terrain(side.board, id)
    return id
