"""Refusals of Theocratia's answers, entries, corrections and rulings, and their warnings."""

from gameai.games.theocratia.wording.refusals.facts import NAMES
from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Counted, Message

_SUGGESTION = Message("{suggestion}")
_OPTIONS = Message("Type {options}.")
_RANGE = Message("Type a number from {low} to {high}.")
_EXAMPLE = Message("For example: {example}")
_A_DIE = Message("A die is the first letter of its colour, then its value: {example}")
_A_CHANGE = Message("Type what happened, then where, as in {example}.")
_CRYSTALS = Message("Type a letter and a count for each kind of crystal, as in {example}.")
_JUST_DRAWN = Message("Type the number of the card that you just drew.")
_NOT_IN_DECK = Message("Card {card} is not in this deck, which has {cards}.")
_AMEND_ROLL = Message("If the roll was mistyped, {step} amends it. Or set the dice: {fix}")

_DICE = {
    "theocratia.not_a_die": Sentences(Message("{typed} is not a die."), _A_DIE),
    "theocratia.not_one_die": Sentences(Message("{typed} is not one die."), _A_DIE),
    "theocratia.not_a_die_value": Sentences(Message("{typed} is no value of a die."), _RANGE),
    "theocratia.too_many_dice": Sentences(
        Message("That is over the limit of {count} dice."), Message("Type each die once.")
    ),
    "theocratia.too_few_dice": Sentences(
        Message("This round needs at least {count} dice, and that gives {given}."),
        Message("Type them all, left to right, as in {example}."),
    ),
    "theocratia.no_such_die": Sentences(Message("There is no {die} in the table."), _OPTIONS),
    "theocratia.no_die_first": Sentences(Message("{typed} doesn't begin with a die."), _OPTIONS),
    "theocratia.too_many_takes": Sentences(
        Message("That line takes {given} dice, and only {count} can be taken now."),
        Message("Type one die for each human who is due."),
    ),
    "theocratia.empty_line": Sentences(
        Message("That line is empty."), Message("Type the die that you took, such as {example}.")
    ),
    "theocratia.ai_is_due": Sentences(
        Message("It is the AI's turn, not a human's."), Message("{step} plays it.")
    ),
    "theocratia.not_rolled": Sentences(
        Message("The next round's dice are not entered yet."), Message("{step} asks for them.")
    ),
    "theocratia.not_begun": Sentences(
        Message("The first round has not begun."), Message("{step} begins it.")
    ),
    "theocratia.die_was_taken": Sentences(
        Message("A human took the {die} in turn {turn}."),
        Message("If that was another die, {step} amends it. Or set the dice: {fix}"),
    ),
    "theocratia.ai_took_die": Sentences(
        Message("The {die} was rolled in turn {turn}, but is no longer in the table."), _AMEND_ROLL
    ),
    "theocratia.die_not_rolled": Sentences(
        Message("The roll of turn {turn} had no {die}."), _AMEND_ROLL
    ),
}
_CARDS = {
    "theocratia.not_a_card_number": Sentences(Message("{typed} is no card's number."), _RANGE),
    "theocratia.not_a_side": Sentences(Message("{typed} is neither left nor right."), _SUGGESTION),
    "theocratia.not_an_action": Sentences(
        Message("{typed} is not one of the AI's actions."), _SUGGESTION
    ),
    "theocratia.not_worship_points": Sentences(
        Message("{typed} can't be the worship points."), _RANGE
    ),
    "theocratia.not_a_face": Sentences(
        Message("{typed} is not a whole face."),
        Message("Type the arrow, die value, action and worship points, as in {example}."),
    ),
    "theocratia.card_is_gone": Sentences(
        Message("Card {card} has already left the game."), _JUST_DRAWN
    ),
    "theocratia.card_is_aside": Sentences(Message("Card {card} was set aside."), _JUST_DRAWN),
    "theocratia.card_is_in_row": Sentences(
        Message("Card {card} is in the row already."), _JUST_DRAWN
    ),
    "theocratia.card_was_drawn": Sentences(
        Message("Card {card} was entered in turn {turn}."),
        Message("If that was another card, {step} amends it."),
    ),
    "theocratia.deck_is_whole": Sentences(
        _NOT_IN_DECK, Message("Check the number. If the deck is larger, {step} makes room.")
    ),
    "theocratia.not_in_deck": Sentences(_NOT_IN_DECK, Message("Check the number.")),
    "theocratia.card_not_seen": Sentences(
        Message("Card {card} is not known to be in this deck."),
        Message("If it is, give its face first, as in {step}."),
    ),
    "theocratia.card_named_twice": Sentences(
        Message("That names a card twice."), Message("Name each once.")
    ),
    "theocratia.card_not_in_row": Sentences(Message("Card {card} was not in the row."), _OPTIONS),
    "theocratia.deck_size_is_fixed": Sentences(
        Message("gameai is drawing from this deck, so its size can't change in this game."),
        Message("{step} corrects it for later games."),
    ),
    "theocratia.face_was_played": Sentences(
        Message("Turn {turn} went by the old face of card {card}: its {part}."),
        Message("{step} plays it again with the right one."),
    ),
    "theocratia.fact_was_played": Sentences(
        Message("Turn {turn} went by what gameai knew before."),
        Message("{step} plays it again with the right one."),
    ),
}
_ANSWERS = {
    "theocratia.not_a_count": Sentences(Message("{typed} can't be right here."), _RANGE),
    "theocratia.not_a_garrison": Sentences(
        Message("{typed} can't be the warriors in a garrison."), _RANGE
    ),
    "theocratia.not_points": Sentences(Message("{typed} can't be the points."), _RANGE),
    "theocratia.not_a_round": Sentences(Message("{typed} is no round of this game."), _RANGE),
    "theocratia.not_a_token": Sentences(
        Message("{typed} is no token's place from the left."), _RANGE
    ),
    "theocratia.not_a_civilization": Sentences(
        Message("{typed} is not a civilization."), _SUGGESTION
    ),
    "theocratia.not_a_seat": Sentences(Message("{typed} is not one of the choices."), _SUGGESTION),
    "theocratia.not_a_map_colour": Sentences(
        Message("{typed} is no player colour of this map."), _SUGGESTION
    ),
    "theocratia.not_a_colour": Sentences(
        Message("{typed} is not a colour."),
        Message("Type one word of 3 to 12 letters, such as blue."),
    ),
    "theocratia.no_players_colour": Sentences(
        Message("No player has {typed}: it belongs to the land, the crystals or a civilization."),
        Message("Type a player's colour, such as blue."),
    ),
    "theocratia.humans_colour": Sentences(
        Message("A human plays {colour}."), Message("Type the AI's colour.")
    ),
    "theocratia.ais_colour": Sentences(
        Message("The AI plays {colour}."), Message("Type the humans' colours only.")
    ),
    "theocratia.a_colour_each": Sentences(
        Message("{typed} doesn't give each human a colour."),
        Counted("Type {count} colour.", "Type {count} different colours, in seat order."),
    ),
    "theocratia.not_size_and_due": Sentences(
        Message("{typed} is not two numbers."),
        Message("Type the size, then the crystals due: 4 2, say."),
    ),
    "theocratia.not_crystals": Sentences(Message("{typed} is not a list of crystals."), _CRYSTALS),
    "theocratia.too_many_crystals": Sentences(
        Message("That is over the limit of {count} crystals of a kind."), _CRYSTALS
    ),
    "theocratia.whose_points": Sentences(
        Message("Whose points are those?"), Message("Type {figures}.")
    ),
    "theocratia.a_figure_each": Sentences(
        Message("{typed} is not a number for each leading priest."),
        Message("Type the points of the {civilization} priests, in that order."),
    ),
}
_ENTRIES = {
    "theocratia.whose_claim": Sentences(
        Message("Who claimed the end-of-round card?"),
        Message("Say so after the die that they took, as in {example}."),
    ),
    "theocratia.claimed_already": Sentences(
        Message("The end-of-round card has been claimed already."),
        Message("Leave the claim out. If gameai is wrong, {step} corrects it."),
    ),
    "theocratia.no_civilization_follows": Sentences(
        Message("{typed} needs a civilization after it."), _EXAMPLE
    ),
    "theocratia.face_is_as_before": Sentences(
        Message("Your correction of card {card} is undone too, so it is remembered as {example}."),
        Message("If that is wrong, correct it with {step}."),
    ),
    "theocratia.row_comes_first": Sentences(
        Message("A civilization by itself names the die's row, and stands straight after the die."),
        Message("Type it like {example}."),
    ),
    "theocratia.no_map_to_change": Sentences(
        Message("{typed} can't follow here: this game has no map to enter changes on."),
        Message("Type the die that you took, and any claim of first player, as in {example}."),
    ),
    "theocratia.not_a_hex": Sentences(
        Message("{typed} is not a hex of this map."),
        Message("Type a row letter and a number, like {hex}. {step} draws them."),
    ),
    "theocratia.not_a_change": Sentences(
        Message("{typed} is no building, civilization or colour."), _SUGGESTION
    ),
    "theocratia.no_hex_follows": Sentences(Message("{typed} is not followed by a hex."), _A_CHANGE),
    "theocratia.what_happened": Sentences(Message("What happened on {hex}?"), _A_CHANGE),
    "theocratia.two_changes": Sentences(Message("{typed} says two things of {hex}."), _A_CHANGE),
    "theocratia.which_building": Sentences(
        Message("Which {civilization} building is on {hex}?"), _A_CHANGE
    ),
    "theocratia.whose_building": Sentences(Message("Whose building is on {hex}?"), _EXAMPLE),
    "theocratia.whose_colour": Sentences(Message("Whose colour is {hex} now?"), _EXAMPLE),
    "theocratia.fortress_stays": Sentences(
        Message("{hex} holds a fortress, which never changes."), Message("Check the hex.")
    ),
    "theocratia.nothing_to_clear": Sentences(
        Message("There is nothing on {hex} to clear."), Message("{step} draws the map.")
    ),
    "theocratia.none_in_supply": Sentences(
        Message("Every {piece} is on the map already: {hexes}."),
        Message("If one has left it, clear that first in the same line, as in {example}."),
    ),
}
_MENDING = {
    "theocratia.fix_what": Sentences(
        Message("Name the thing, then what it really is, as in {step}."),
        Message("The thing is one of {options}."),
    ),
    "theocratia.not_tracked": Sentences(
        Message("{typed} is nothing that gameai tracks."), _SUGGESTION
    ),
    "theocratia.misshapen_fix": Sentences(
        Message("That is no way to correct {typed}."), Message("For example: {step}")
    ),
    "theocratia.no_map_to_correct": Sentences(Message("This game has no map to correct.")),
    "theocratia.hex_is_taken": Sentences(
        Message("Nothing can be built on {hex}, because of the {piece}."),
        Message("Name a free hex, or one with a building to upgrade."),
    ),
    "theocratia.nothing_to_demolish": Sentences(
        Message("{hex} has no house, factory or barracks."), Message("Name hexes that have one.")
    ),
    "theocratia.nothing_to_attack": Sentences(
        Message("{hex} has nothing that a garrison of {count} can attack."),
        Message("Name a hex with a monster (1), a house (2), or a factory or barracks (3)."),
    ),
    "theocratia.not_in_store": Sentences(
        Message("The store doesn't hold those crystals."), Message("Name some that it has.")
    ),
    "theocratia.priest_at_end": Sentences(
        Message("The {civilization} priest is on the last space."), Message("Name another.")
    ),
}

TABLE = Table(_DICE | _CARDS | _ANSWERS | _ENTRIES | _MENDING, NAMES)
