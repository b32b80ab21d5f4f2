"""Theocratia's questions, and how to type their answers."""

from collections.abc import Iterator

from gameai.events import Asked
from gameai.events.theocratia import AI, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules import scoring
from gameai.games.theocratia.wording import map_actions, names, places
from gameai.projections.theocratia import State
from gameai.wording import Message, Question, Term, Text, all_of, joined, say
from gameai.wording.commands import command_with_line, line_to_type
from gameai.wording.typed import vocabulary

_QUESTIONS = {
    "dice": Message("Roll the dice into the action table. What are they, from left to right?"),
    "take": Message("Which die did {who} take?"),
    "which_die": Message("Which {die} did {who} take, counting from the left?"),
    "card": Message("Reveal a card into {slot}. What is its number?"),
    "face": Message(
        "Card {card} is new to gameai. What are its arrow, die value, action and worship points?"
    ),
    "deck_size": Message("How many cards does {style}'s whole deck have, counting those drawn?"),
    "colour": Message("Which player colour is {style}'s?"),
    "players": Message("Which colours do the humans play, from player 1 on?"),
    "track": Message(
        "How many steps is it from a priest's starting space to the last space of its worship "
        "track?"
    ),
    "tokens": Message("How many transformation tokens did the AI start with?"),
    "expansion": Message("What did the set-up, development or expansion change on the map?"),
    "blank": Message(
        "Hold the development phase, in which the cards give the AI no worship. Which "
        "civilization has the blank card?"
    ),
    "end_card": Message("Who has claimed the end-of-round card (first player) of round {round}?"),
    "site": Message("Is a free AI hex next to a {civilization} building or fortress?"),
    "upgrade": Message("Is a {civilization} house on any AI hex?"),
    "transform": Message("Is any other free hex next to a {civilization} building or fortress?"),
    "garrison": Message("How many warriors are in the {civilization} garrison?"),
    "target": Message("Is {target} on any hex that is not the AI's?"),
    "first_target": Message(
        "Look for these, leaving out {civilization} buildings, on {kinds}. On the first kind of "
        "hex that has any, which is the costliest?"
    ),
    "rival": Message(
        "Which of these players has the most {civilization} worship? For a tie, agree on high or "
        "low and roll."
    ),
    "festival": Message(
        "By the base rules, what is {civilization}'s size, and how many crystals are due?"
    ),
    "size": Message("By the base rules, what is {civilization}'s size?"),
    "store": Message("Which crystals are in the {civilization} store?"),
    "points": Message("How many points did {who} score by the base rules?"),
    "priests": Message(
        "The AI's {leaders} priests share the lead. If the base rules remove one, how many points "
        "is each worth?"
    ),
    "winner": Message("The points are tied. Who wins by the base rules' tie-break?"),
}
# In a game of one human.
_TO_YOU = {
    "take": Message("Which die did you take?"),
    "which_die": Message("Which {die} did you take, counting from the left?"),
    "players": Message("Which colour do you play?"),
    "points": Message("How many points did you score by the base rules?"),
}
_CHOICES = {
    "yes": Term("answer", "yes"),
    "no": Term("answer", "no"),
    "none": Term("answer", "none"),
    "out": Term("buildings in the supply", "none left"),
    "shared": Term("a win", "shared"),
}


def question(state: State, asked: Asked) -> Question:
    facts = _facts(state, asked)
    lead = ""
    if "action" in asked.about:
        lead = say("Card {card}: {action}, for {civilization}.", **facts)
    elif asked.id == "dice" and state.position.round > 1:
        lead = say("Prepare the round. No civilization expands onto an AI hex.")
    return Question(_template(state, asked)(**facts), lead, notes=tuple(_notes(state, asked)))


def _notes(state: State, asked: Asked) -> Iterator[Text]:
    """Its imports are kept off the path of an ordinary turn."""
    if asked.id == "upgrade":
        from gameai.games.theocratia.rules.building import built_earlier

        owner = asked.about.get("civilization", "")
        if building := built_earlier(state, owner, asked.about.get("action", "")):
            piece = names.a_piece(building, owner)
            yield say("The AI built {building} earlier, which may still stand.", building=piece)
    elif asked.id == "first_target":
        yield places.unplayed_colours()
    elif asked.id in ("points", "priests") and asked.seat == AI:
        from gameai.games.theocratia.wording import ending

        yield joined([ending.priests(state), *ending.buildings(state)], " ")


def _template(state: State, asked: Asked) -> Message:
    if asked.id == "card" and _may_be_new(state, asked):
        return Message("Reveal a card into {slot}. What is its number and, if it is new, its face?")
    if asked.id == "upgrade" and asked.about.get("action") == "pyramid":
        return Message("Which is the first of these that {civilization} has on any AI hex?")
    if asked.id == "points" and asked.about.get("priest") in CIVILIZATIONS:
        return Message("The AI gives up its {priest} priest. How many points does it then score?")
    if state.solo and asked.seat != AI and asked.id in _TO_YOU:
        return _TO_YOU[asked.id]
    return _QUESTIONS.get(asked.id, Message("What is the answer to {id}?"))


def _may_be_new(state: State, asked: Asked) -> bool:
    return not set(asked.choices) <= set(map(str, state.faces))


def _facts(state: State, asked: Asked) -> dict[str, object]:
    about = asked.about
    warriors = about.get("warriors")
    return {
        "id": asked.id,
        "who": names.who(asked.seat),
        "style": names.style(state.options.style),
        "round": state.position.round,
        "kinds": places.classes(state),
        "leaders": all_of(map(names.civilization, scoring.leading_priests(state))),
        "card": about.get("card", "?"),
        "action": names.action(about.get("action")),
        "civilization": names.civilization(about.get("civilization")),
        "priest": names.civilization(about.get("priest")),
        "slot": names.slot(about.get("slot", "?")),
        "die": names.die(about.get("die", "?")),
        "target": map_actions.target(int(warriors)) if warriors in ("1", "2", "3") else "?",
    }


def choice(state: State, asked: Asked, choice: str) -> str:
    if choice in _CHOICES:
        return _CHOICES[choice]()
    match asked.id:
        case "take":
            return names.die(choice)
        case "end_card" | "winner":
            return names.seat(choice) if choice in state.seats else names.who(None)
        case "blank":
            return names.civilization(choice)
        case "which_die":
            return names.side(choice)
        case "upgrade" | "first_target":
            return names.action(choice)
    return names.colour(choice)


def how_to_answer(state: State, asked: Asked) -> Text | None:
    word = vocabulary.to_type
    match asked.id:
        case "dice":
            letters = (f"{names.letter(name)} {names.civilization(name)}" for name in CIVILIZATIONS)
            return say(
                "Give each die's colour ({letters}), then its value.", letters=joined(letters)
            )
        case "take":
            return _how_to_take(state, asked)
        case "face":
            return how_to_give_a_face()
        case "card" if _may_be_new(state, asked):
            return _how_to_give_a_card(state)
        case "expansion":
            return say(
                "{house} is a turquoise house on C4, and {clear} clears that hex. If nothing "
                "changed, type {none}.",
                house=line_to_type("theocratia", "thc4"),
                clear=line_to_type("theocratia", "xc4"),
                none=word("none"),
            )
        case "store":
            return how_to_give_crystals()
        case "priests":
            return say(
                "Give the points in that order, or {none} if none is removed.", none=word("none")
            )
    if "out" in asked.choices:
        facts = _facts(state, asked)
        return say(
            "If {civilization} has no {action} left to build, type {out}.", out=word("out"), **facts
        )
    return None


def _how_to_take(state: State, asked: Asked) -> Text:
    other = "turquoise" if asked.example.startswith("m") else "magenta"
    row = say(
        "If it went to another civilization's row, name that too: {example}.",
        example=line_to_type("theocratia", f"{asked.example} {other}"),
    )
    hints = [row]
    if state.hexes:
        hints.append(
            say(
                "Add any map changes: {example} is a house on C4.",
                example=line_to_type("theocratia", "hc4"),
            )
        )
    if state.position.round == 1 and state.position.turns < len(state.seats):
        gifts = {
            "worship": line_to_type("theocratia", "worship t 2"),
            "power": line_to_type("theocratia", "power t"),
        }
        hints.append(say("If the AI gained by it, add that, as in {worship} or {power}.", **gifts))
    return joined(hints, " ")


def _how_to_give_a_card(state: State) -> Text:
    face = say(
        "A face is the arrow, die, action and worship. First letters will do: `{short}`.",
        short=line_to_type("theocratia", "7 l3h2"),
    )
    hints = [face]
    if known := sorted(state.faces.keys() - set(state.position.out)):
        hints.append(say("Known already: {numbers}.", numbers=all_of(known)))
    if shown := state.position.slots.get("left"):
        fix = command_with_line("fix", "theocratia", f"card {shown} l3h2")
        hints.append(say("A wrong one is mended like {fix}.", fix=fix))
    return joined(hints, " ")


def how_to_give_a_face() -> Text:
    actions = ("first", "house", "factory", "barracks", "pyramid", "war", "festival")
    return say(
        "The actions are {actions}. First letters will do: {example}.",
        actions=all_of(map(vocabulary.to_type, actions)),
        example=line_to_type("theocratia", "l3h2"),
    )


def how_to_give_crystals() -> Text:
    one_of_each = {kind: f"{vocabulary.short_form(kind, 'theocratia')}1" for kind in CRYSTALS}
    return say(
        "Give a letter and a count for each kind: {ai} the AI's colour, {green} green, {unplayed} "
        "a colour that nobody plays, {player} a human's, {black} black. Or type {none}.",
        none=vocabulary.to_type("none"),
        **one_of_each,
    )
