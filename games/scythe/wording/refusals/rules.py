"""Refusals of answers, of set-ups, and of positions that can't be."""

from gameai.games.scythe.wording import names, option_names
from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Counted, Message

_TOTAL = Message("Type your total, at most {most}, or the dial and each card: 4+3.")
_CHECK = Message("Check it against the table.")
_LISTED = Message("{step} lists what gameai has on the board.")
_DECK = Message("The deck holds {deck}.")
_OPTIONS = Message("Type {options}.")

_ANSWERS = {
    "scythe.no_hex": Sentences(
        Message("There is no hex {typed}."),
        Message("Hexes run from {first} to {last}, as {step} shows."),
    ),
    "scythe.no_hex_but_near": Sentences(
        Message("There is no hex {typed}."), Message("Did you mean {near}? {step} shows them all.")
    ),
    "scythe.card_discarded": Sentences(
        Message("Card {card} is already in a discard pile."),
        Message("The deck holds {deck}. If the table differs, {step} corrects the piles."),
    ),
    "scythe.card_removed": Sentences(Message("Card {card} is out of this game."), _DECK),
    "scythe.not_in_question": Sentences(
        Message("Only {hexes} are in question."), Message("Type one or more of them, or {options}.")
    ),
    "scythe.no_answer": Sentences(Message("{typed} is no answer."), _OPTIONS),
    "scythe.which_unit_went": Sentences(
        Message("Which unit went?"), Message("Begin with {options}.")
    ),
    "scythe.nothing_to_attack": Sentences(
        Message("No enemy has a combat unit on a territory."),
        Message("Driving off a lone worker is a raid. If the table differs, {step} corrects it."),
    ),
    "scythe.no_artillery": Sentences(
        Message("Artillery can't be fired in this combat."), Message("Type the numbers alone.")
    ),
    "scythe.no_total": Sentences(Message("{typed} can't be your total."), _TOTAL),
    "scythe.no_dial": Sentences(
        Message("{typed} can't be the power on your dial."),
        Message("That comes first, and is at most {most}. The cards follow: 4+3."),
    ),
    "scythe.too_many_cards": Sentences(
        Counted(
            "Your units there allow {count} combat card.",
            "Your units there allow {count} combat cards.",
        ),
        _TOTAL,
    ),
    "scythe.not_in_deck": Sentences(
        Counted(
            "The combat deck has only {count} card of value {value}.",
            "The combat deck has only {count} cards of value {value}.",
        ),
        _CHECK,
    ),
    "scythe.plays_other_cards": Sentences(
        Counted("The Automa plays {count} combat card.", "The Automa plays {count} combat cards."),
        Message("Type the value of each, as in {example}."),
    ),
    "scythe.no_retreat": Sentences(
        Message("{typed} doesn't say where to retreat."),
        Message("Type {options}, or each unit and then its place."),
    ),
    "scythe.workers_need_a_mech": Sentences(
        Message("Workers can retreat to a lake only on a mech."),
        Message("Add those who ride after the mech's lake, as in +2. The others go to the base."),
    ),
    "scythe.not_in_combat": Sentences(
        Message("That names one {unit} more than you have in this combat."), _CHECK
    ),
    "scythe.stars_placed": Sentences(
        Counted("You have {count} star already.", "You have {count} stars already."),
        Message("Leave the number out for one more. {step} corrects the count."),
    ),
    "scythe.no_flags_or_traps": Sentences(Message("Only Albion has flags, and only Togawa traps.")),
    "scythe.no_token_left": Sentences(
        Message("All four of your flags or traps are on the board already."), _LISTED
    ),
    "scythe.token_there": Sentences(Message("{hex} has a token already."), _LISTED),
    "scythe.token_off_the_board": Sentences(Message("A token can't go on a base."), _LISTED),
    "scythe.no_influence": Sentences(Message("{Faction} has no such tokens to place.")),
    "scythe.no_influence_left": Sentences(Message("You have no Influence token left."), _LISTED),
    "scythe.only_for_scythe": Sentences(
        Message("This command is only for Scythe."), Message("{step} shows this game.")
    ),
    "scythe.no_map_to_check": Sentences(
        Message("This game has no map."), Message("{step} shows what is tracked.")
    ),
    "scythe.no_map_to_solve": Sentences(
        Message("This position has no map, so it has no hexes to choose from.")
    ),
}
_SET_UP = {
    "scythe.name_both_sides": Sentences(
        Message("Name both sides, as in --me polania --automa togawa.")
    ),
    "scythe.position_says_who": Sentences(
        Message("A position says who plays."), Message("Leave out the options that do too.")
    ),
    "scythe.plays_twice": Sentences(
        Message("{Faction} can't play twice."), Message("Give each seat a faction of its own.")
    ),
    "scythe.no_faction_left": Sentences(
        Message("No faction is left to draw."), Message("Name fewer seats.")
    ),
    "scythe.too_many_players": Sentences(
        Counted(
            "This board has room for {count} faction.", "This board has room for {count} factions."
        ),
        Message("Name fewer seats."),
    ),
    "scythe.extras_need_ultimaszyna": Sentences(
        Message("The extra rules are only for Ultimaszyna."), Message("Add --level ultimaszyna.")
    ),
    "scythe.board_without_map": Sentences(
        Message("A game with no map has no use for a board."), Message("Leave one of the two out.")
    ),
    "scythe.no_seating": Sentences(
        Message("{typed} doesn't say who sits where."),
        Message("Type FACTION=BASE, as in polania=nordic."),
    ),
    "scythe.seated_twice": Sentences(
        Message("A faction has one base."), Message("Name each faction's base once.")
    ),
    "scythe.base_for_nobody": Sentences(
        Message("{Faction} is given a base, but is not playing."), Message("Leave that base out.")
    ),
    "scythe.no_base": Sentences(
        Message("This board has no base {typed}."), Message("Its bases are {bases}.")
    ),
    "scythe.needs_base": Sentences(
        Message("{Faction} has no base of its own name on this board."),
        Message('Give it a "base". The bases are {bases}.'),
    ),
    "scythe.base_shared": Sentences(
        Message("Two factions can't both sit at the base {base}."),
        Message("Give one of them another base."),
    ),
    "scythe.only_vesna_borrows": Sentences(
        Message("No Automa in this game borrows other factions' entries."),
        Message("Leave the borrowing out."),
    ),
    "scythe.borrows_two": Sentences(
        Message("Vesna borrows from two of the seven other factions."),
        Message("Name two, as in nordic,saxony."),
    ),
    "scythe.too_many_mats": Sentences(
        Message("There are more player mats than humans."), Message("Name one for each.")
    ),
    "scythe.mat_twice": Sentences(
        Message("There is only one {mat} mat."), Message("Name another mat.")
    ),
    "scythe.mat_not_allowed": Sentences(
        Message("The rules don't allow {faction} with the {mat} mat."), Message("Name another mat.")
    ),
    "scythe.track_or_tiles": Sentences(
        Message("A game has one triumph track."), Message("Name a track alone, or only tiles.")
    ),
    "scythe.too_many_tiles": Sentences(Message("The track holds at most {most} tiles."), _CHECK),
    "scythe.tile_too_often": Sentences(
        Message("The tile {typed} is named too often."),
        Message("There are four for combat, and one of each other kind."),
    ),
}
_POSITIONS = {
    "scythe.no_automa": Sentences(
        Message("There is no Automa."), Message('Give one faction a "level".')
    ),
    "scythe.no_human": Sentences(
        Message("This position has no human."), Message('Add a faction with no "level".')
    ),
    "scythe.automa_without_level": Sentences(
        Message("This faction has a tracker or cards, but no level."),
        Message('For an Automa, add "level": "automa".'),
    ),
    "scythe.over_limit": Sentences(
        Message("{Faction} is over a limit ({what}): it has {has}, and the most is {most}."), _CHECK
    ),
    "scythe.hex_shared": Sentences(Message("{hex} can't hold units of two factions."), _CHECK),
    "scythe.two_structures": Sentences(Message("{hex} can't hold two structures."), _CHECK),
    "scythe.two_tokens": Sentences(Message("{hex} can't hold two such tokens."), _CHECK),
    "scythe.no_encounter_there": Sentences(Message("{hex} is no encounter territory."), _CHECK),
    "scythe.tokens_without_owner": Sentences(
        Message("There can't be {what}, since {faction} is not playing."), _CHECK
    ),
    "scythe.penalty_twice": Sentences(Message("Only one trap costs {penalty}."), _CHECK),
    "scythe.unit_needs_hex": Sentences(
        Message('{Faction} has a unit on "board", which is only for a game with no map.'),
        Message("Name its hex."),
    ),
    "scythe.unit_needs_no_hex": Sentences(
        Message("{Faction} has a unit on a hex, but this game has no map."),
        Message('A unit is on "board" or on "base".'),
    ),
    "scythe.on_another_base": Sentences(
        Message("{Faction} can't have a unit on the base {base}."),
        Message('Its own base is called "base". Only a human may visit one that nobody uses.'),
    ),
    "scythe.character_on_mat": Sentences(
        Message("{Faction} is played by a human, whose character is never on the mat."), _CHECK
    ),
    "scythe.automa_stacked": Sentences(
        Message("{Faction} has too many units on {hex}."),
        Message("An Automa has at most one worker and one combat unit on a hex."),
    ),
    "scythe.automa_with_structures": Sentences(
        Message("{Faction} is an Automa, which has no structures."), _CHECK
    ),
    "scythe.discarded_twice": Sentences(
        Message("{Faction} has a card twice in its discards."), _CHECK
    ),
    "scythe.no_cards_left": Sentences(Message("{Faction} has no card left in the game."), _CHECK),
}

TABLE = Table(
    _ANSWERS | _SET_UP | _POSITIONS,
    {
        "faction": names.faction,
        "unit": names.piece,
        "what": names.thing,
        "penalty": names.penalty,
        "mat": option_names.mat,
    },
)
