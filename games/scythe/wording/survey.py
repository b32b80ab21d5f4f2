"""The questions that take down a game which is on the table."""

from gameai.games.scythe.set_up.survey import SurveyItem
from gameai.games.scythe.wording import names
from gameai.wording.text import Message, Text, say
from gameai.wording.typed import lines, vocabulary

_OF_A_FACTION = {
    "character": Message("Where is {name}'s character? Give a hex, {base} or {mat}."),
    "mechs": Message("Where are {name}'s mechs? Give a hex or {base} for each one that is out."),
    "workers": Message(
        "Where are {name}'s workers? Give a hex or {base} for each one that is out."
    ),
    "structures": Message("Where are {name}'s structures? Name the mine, as in {example}."),
    "factory_card": Message("Does {name} have a Factory card?"),
    "encounters_taken": Message("How many encounter tokens has {name} taken?"),
    "peace": Message("Is {name} still at peace, with no combat and no workers driven off?"),
    "power": Message("How much power does {name} have?"),
    "coins": Message("How many coins does {name} have?"),
    "cards": Message("How many combat cards does {name} have?"),
    "tracker": Message("How many steps has {name}'s token taken on its star tracker?"),
    "stars": Message("How many stars has {name} placed?"),
    "combat_stars": Message("How many of them are for combats?"),
    "power_star": Message("Is one of them for 16 power?"),
    "discards": Message("Which cards lie in {name}'s two discard piles? Give their numbers."),
    "last_card": Message("Which of them is on top of the main discard pile?"),
    "influence": Message("How many Influence tokens has {name} taken?"),
}
_SHARED = {
    "encounters": Message("Which encounter tokens are left on the board?"),
    "flags": Message("Where are the flags?"),
    "armed": Message("Where are the armed traps, which lie face down?"),
    "disarmed": Message("Where are the disarmed traps, which lie face up?"),
    "influence": Message("Where are the Influence tokens on the board?"),
    "to_move": Message("Which Automa plays next?"),
}


def _to_type(english: str) -> str:
    return (
        f"`{lines.to_type('scythe', english) if ' ' in english else vocabulary.to_type(english)}`"
    )


def question(item: SurveyItem) -> Text:
    if not item.faction:
        return _SHARED[item.thing]()
    return _OF_A_FACTION[item.thing](
        name=names.faction(item.faction),
        base=_to_type("base"),
        mat=_to_type("mat"),
        example=_to_type("mine D1 E2"),
    )


def how_to_answer() -> Text:
    return say(
        "Enter keeps the answer in brackets, and {undo} goes back a question.",
        undo=_to_type("undo"),
    )


def last_look() -> Text:
    return say(
        "Does this match the table? Press Enter if so, or type a correction such as {example}.",
        example=_to_type("worker D1 E2"),
    )
