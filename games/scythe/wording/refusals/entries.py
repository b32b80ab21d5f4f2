"""What is wrong with a human's line, a correction or a ruling, and what looks like a slip."""

from collections.abc import Iterable
from difflib import get_close_matches

from gameai.games.scythe.rules.human.tokens import WORDS
from gameai.games.scythe.wording import names
from gameai.wording.refusals.table import Sentences, Table
from gameai.wording.text import Counted, Message, Term, Text, one_of, say
from gameai.wording.typed import lines, vocabulary

_CHECK = Message("{step} lists the pieces.")
_OTHER_HEX = Message("Name another hex.")
_END_THERE = Message("End its move there.")
_LIKE = Message("Type it like {example}.")
_ONE_OF = Message("Type {lines}.")
_OPTIONS = Message("Type {options}.")
_SUGGESTION = Message("{suggestion}")
_SLIP = Message("If that was a slip, {step} takes it back.")
_ENTER_IT = Message("A correction has no consequences. {step} enters it as it was played.")
_ANY_UNIT = Term("piece", "unit")

_WORDS = {
    "scythe.empty_line": Sentences(Message("That line has no move in it."), _LIKE),
    "scythe.unknown_word": Sentences(
        Message("{typed} is not a unit, a place or an action."), Message("{nearest}")
    ),
    "scythe.no_such_direction": Sentences(Message("No hex lies due north or south."), _OPTIONS),
    "scythe.move_without_place": Sentences(
        Message("Say where the unit goes."),
        Message("Type a hex, a direction or a terrain, as in {lines}."),
    ),
    "scythe.not_a_human": Sentences(
        Message("No human plays {faction}."),
        Message("To change the move that an Automa has just made, use {step}."),
    ),
    "scythe.moves_need_a_map": Sentences(
        Message("This game has no map, so your moves are not entered."),
        Message("Type {attack} for a combat, {raid} for a lone worker driven off, or {end}."),
    ),
    "scythe.one_attack_a_line": Sentences(
        Message("With no map, a line has one attack."), Message("Enter them one after the other.")
    ),
}
_MOVES = {
    "scythe.no_unit_out": Sentences(Message("You have no {unit} on the board."), _CHECK),
    "scythe.no_such_unit": Sentences(Message("You have no {unit} on {place}."), _CHECK),
    "scythe.no_unit_on_terrain": Sentences(Message("You have no {unit} on any {terrain}."), _CHECK),
    "scythe.leads_nowhere": Sentences(
        Message("From {place}, that leads to no other territory."), _CHECK
    ),
    "scythe.too_few_units": Sentences(
        Counted("Only {count} of your units can go there.", "Only {count} of them can go there."),
        _CHECK,
    ),
    "scythe.several_moves": Sentences(Message("More than one move fits."), _ONE_OF),
    "scythe.only_mechs_carry": Sentences(Message("Only a mech carries workers."), _LIKE),
    "scythe.too_few_riders": Sentences(
        Counted("You have {count} worker on {place}.", "You have {count} workers on {place}."),
        _CHECK,
    ),
    "scythe.base_is_taken": Sentences(Message("That base belongs to {faction}."), _OTHER_HEX),
    "scythe.trap_in_the_way": Sentences(
        Message("The trap on {hex} stops a unit on its way."), _END_THERE
    ),
    "scythe.enemy_in_the_way": Sentences(
        Message("The enemy on {hex} stops a unit on its way."), _END_THERE
    ),
    "scythe.stops_to_fight": Sentences(
        Message("A unit that enters {hex} stops to fight."), _END_THERE
    ),
    "scythe.ally_holds": Sentences(Message("Your ally {faction} holds {hex}."), _OTHER_HEX),
    "scythe.worker_alone": Sentences(
        Message("{Faction} holds {hex}, and workers can't enter it by themselves."),
        Message("To ride a mech there, type it like {example}."),
    ),
}
_PLACINGS = {
    "scythe.nothing_there": Sentences(Message("You have nothing on {place}."), _CHECK),
    "scythe.nothing_on_terrain": Sentences(Message("You have nothing on any {terrain}."), _CHECK),
    "scythe.no_village": Sentences(
        Message("No worker of yours is on a village, and resources are not entered."), _CHECK
    ),
    "scythe.no_site": Sentences(Message("No worker of yours is on a hex that allows it."), _CHECK),
    "scythe.several_sites": Sentences(Message("More than one hex fits."), _ONE_OF),
    "scythe.site_is_held": Sentences(Message("{Faction} holds {hex}."), _OTHER_HEX),
    "scythe.no_mech_left": Sentences(Message("All your mechs are deployed."), _CHECK),
    "scythe.too_few_workers_left": Sentences(
        Counted(
            "You have {count} worker left to place.", "You have {count} workers left to place."
        ),
        _CHECK,
    ),
    "scythe.not_a_village": Sentences(
        Message("{hex} is no village of yours, and resources are not entered."),
        Message("For a worker from an encounter, give the number and your character's hex."),
    ),
    "scythe.no_structure_left": Sentences(Message("All your structures are built."), _CHECK),
    "scythe.built_already": Sentences(Message("Your {unit} is built already."), _CHECK),
    "scythe.site_is_built_on": Sentences(Message("{hex} has a structure already."), _OTHER_HEX),
    "scythe.site_is_a_lake": Sentences(Message("{hex} is a lake."), _OTHER_HEX),
    "scythe.nothing_to_rearm": Sentences(
        Message("No combat unit of yours is on a disarmed trap of yours."), _CHECK
    ),
    "scythe.token_elsewhere": Sentences(
        Message("A flag or trap goes under your character, on {place}."), _CHECK
    ),
    "scythe.token_on_a_base": Sentences(Message("No token can lie on a base."), _CHECK),
    "scythe.token_too_early": Sentences(
        Message("A token goes where the character ends."), Message("Type it after the move.")
    ),
    "scythe.no_recruit_left": Sentences(
        Message("All your recruits are enlisted."), Message("{step} corrects that.")
    ),
    "scythe.enlisted_already": Sentences(Message("Your {bonus} is enlisted already."), _OPTIONS),
}
_SLIPS = {
    "too_far": Sentences(
        Message("Your {unit} can't get from {origin} to {to} in one turn."), _SLIP
    ),
    "lake": Sentences(Message("{hex} is a lake, which a worker can't enter by itself."), _SLIP),
    "should_stop": Sentences(
        Message("Your {unit} had to stop for the {obstacle} on {hex}."), _SLIP
    ),
    "scythe.order_overtaken": Sentences(
        Message("After your correction {example} no longer fits, so it is left out.")
    ),
    "scythe.token_missed": Sentences(
        Message("Your {unit} would have met the {obstacle} on {hex}."), _ENTER_IT
    ),
    "scythe.factory_card_missed": Sentences(
        Message("Your character would have taken a Factory card."), _ENTER_IT
    ),
    "scythe.star_missed": Sentences(
        Message("The piece on {hex} is the last of its kind, and would have earned a star."),
        _ENTER_IT,
    ),
    "scythe.had_retreated": Sentences(
        Message("You had to retreat from {hex} in turn {turn}."),
        Message("If that went differently on the table, {step} mends it."),
    ),
    "scythe.entry_forgotten": Sentences(
        Message("Was an entry forgotten?"), Message("{step} adds {example} to turn {turn}.")
    ),
}
_CORRECTIONS = {
    "scythe.name_the_thing": Sentences(
        Message("Name the thing, then what it really is, as in {example}."),
        Message("The thing is one of these: {options}."),
    ),
    "scythe.not_tracked": Sentences(Message("{typed} is nothing that is tracked."), _SUGGESTION),
    "scythe.not_playing": Sentences(Message("{typed} is not in this game."), _SUGGESTION),
    "scythe.whose": Sentences(Message("Whose {thing}?"), Message("Put {options} before it.")),
    "scythe.only_for_an_automa": Sentences(Message("That is tracked only for an Automa.")),
    "scythe.only_for_a_human": Sentences(Message("That is tracked only for a human.")),
    "scythe.ability_not_tracked": Sentences(
        Message("Of the abilities, only Sword, Scout and Disarm are tracked.")
    ),
    "scythe.misshapen_correction": Sentences(Message("That is no way to correct it."), _LIKE),
    "scythe.none_there": Sentences(Message("No {unit} is on {place}."), _CHECK),
    "scythe.supply_too_small": Sentences(
        Counted("Fenris has {count} token left.", "Fenris has {count} tokens left."), _CHECK
    ),
    "scythe.star_ended_the_game": Sentences(
        Message("That star ended the game."), Message("{step} takes the ending back.")
    ),
}
_RULINGS = {
    "scythe.no_move_to_overrule": Sentences(
        Message("With no map, the move is the one that you said was possible."),
        Message("{step} lets you answer again."),
    ),
    "scythe.misshapen_ruling": Sentences(
        Message("{typed} is no move."), Message("Type the unit and where it goes, as in {example}.")
    ),
    "scythe.which_unit": Sentences(Message("Which of its units moves?"), _LIKE),
    "scythe.none_to_move": Sentences(Message("It had no {unit} to move in this turn.")),
    "scythe.none_was_there": Sentences(Message("Before this turn it had no {unit} on {place}.")),
    "scythe.one_of_a_kind": Sentences(Message("It has such a unit on {hex} already."), _OTHER_HEX),
}
_OBSTACLES = {"enemy": Term("piece", "enemy")}


def _line(english: str) -> str:
    return f"`{lines.to_type('scythe', english)}`"


def _lines(english: Iterable[str]) -> Text:
    return one_of(map(_line, sorted(english)))


def _nearest(typed: str) -> Text:
    if near := get_close_matches(typed[:80], [vocabulary.to_type(word) for word in WORDS], n=1):
        return say("Did you mean {word}?", word=near[0])
    return _LIKE(example=_line("mech ne, worker tundra, deploy"))


TABLE = Table(
    _WORDS | _MOVES | _PLACINGS | _SLIPS | _CORRECTIONS | _RULINGS,
    names={
        "faction": names.faction,
        "unit": lambda kind: _ANY_UNIT() if kind == "unit" else names.piece(kind),
        "obstacle": lambda kind: _OBSTACLES[kind]() if kind in _OBSTACLES else names.piece(kind),
        "terrain": names.terrain,
        "thing": names.thing,
        "bonus": names.recruit,
        "place": names.place,
        "origin": names.place,
        "to": names.place,
        "example": _line,
        "lines": _lines,
        "nearest": _nearest,
        "attack": _line,
        "raid": _line,
        "end": _line,
    },
)
