"""What the humans do: the dice that they take, and what they change."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile

from msgspec import UNSET

from gameai.events import Asked, CorrectionEntered
from gameai.events import theocratia as ev
from gameai.events.refusal import Ambiguous, Impossible, NextStep, Slip, Unreadable
from gameai.events.theocratia import AI, BUILDINGS, Civilization, Hex, HexName, Seat
from gameai.games.theocratia.rules import box_facts, dice, land, notation, seats, worship
from gameai.games.theocratia.rules.box_facts import Table
from gameai.games.theocratia.rules.notation import (
    CLEAR,
    TRANSFORM,
    Claim,
    EntryPart,
    Gift,
    HexChange,
)
from gameai.projections.theocratia import State


def ask_turn(table: Table, seat: Seat) -> None:
    choices = tuple(dict.fromkeys(table.state.position.dice))
    if choices:
        take_turns(table, table.ask(Asked("take", choices[0], seat, choices), str))
    else:
        table.record(ev.TurnPassed(seat, "no_die"))


def take_turns(table: Table, text: str) -> None:
    """The turn of the human who is due and, for each further die in the line, of the next."""
    _rehearse(table, text, partial(_take_turns, text=text))


def enter_changes(table: Table, text: str) -> None:
    """What a line with no die says."""
    state = table.state
    seat = state.humans[0] if state.solo else None
    _rehearse(table, text, lambda table: apply(table, notation.read(state, text), seat))


def _rehearse(table: Table, text: str, enter: Callable[[Table], None]) -> None:
    """Refuse a line before it asks anything, since no answer could then get past the question."""
    is_plain = text in ("none", *table.state.position.dice)
    if table.version >= 2 and not is_plain:  # version 1 asked first
        enter(table.rehearsal())
    enter(table)


def _take_turns(table: Table, text: str) -> None:
    lines = notation.split_turns(text)
    due = list(takewhile(lambda seat: seat != AI, seats.to_come(table.state)))
    if len(lines) > len(due):
        raise Impossible(
            "theocratia.too_many_takes",
            "That line takes {given} dice, and only {count} can be taken now.",
            "Type one die for each human who is due.",
            count=len(due),
            given=len(lines),
        )
    for seat, line in zip(due, lines, strict=False):
        _take_turn(table, seat, line)


def _take_turn(table: Table, seat: Seat, text: str) -> None:
    in_table = table.state.position.dice
    typed, rest = notation.split_die(text)
    if not typed:
        raise Unreadable(
            "theocratia.no_die_first",
            "{typed} doesn't begin with a die.",
            "Type {options}.",
            typed=text,
            options=list(dict.fromkeys(in_table)),
        )
    places = dice.places(typed, in_table)
    die = in_table[places[0] - 1]
    own, (named, after) = dice.civilization(die), notation.split_row(rest)
    if table.version < 2 and after and ">" not in rest:
        named, after = None, rest  # it read `p3 magenta hb1` as a magenta house, and no more
    entries = notation.read(table.state, after)
    row = named if named and named != own else UNSET
    taken = ev.DieTaken(seat, own, dice.value(die), _which(table, seat, places), row=row)
    table.record(taken)
    apply(table, entries, seat, taken.acting)


def _which(table: Table, seat: Seat, places: list[int]) -> int:
    """Which of several like dice. That matters if their value has another colour between."""
    in_table = table.state.position.dice
    die = in_table[places[0] - 1]
    between = in_table[places[0] : places[-1]]
    if AI not in seats.to_come(table.state) or all(
        other == die or dice.value(other) != dice.value(die) for other in between
    ):
        return places[0]
    names = ("left", "right") if len(places) == 2 else tuple(map(str, range(1, len(places) + 1)))
    return places[names.index(table.ask_choice("which_die", names, seat, die=die))]


def apply(
    table: Table,
    entries: Iterable[EntryPart],
    seat: Seat | None,
    acting: Civilization | None = None,
) -> None:
    """`seat` is whose entries they are, and `acting` the civilization of their die, if known."""
    for entry in entries:
        match entry:
            case HexChange():
                _change(table, entry, seat, acting)
            case Claim():
                _claim(table, seat)
            case Gift(civilization, None):
                worship.gain_power_card(table, civilization)
            case Gift(civilization, int(gained)):
                worship.gain(table, civilization, gained, "entered")


def _claim(table: Table, seat: Seat | None) -> None:
    position = table.state.position
    if not seat or not position.round:
        raise Ambiguous(
            "theocratia.whose_claim",
            "Who claimed the end-of-round card?",
            "Say so after the die that they took, as in {example}.",
            example="t3 first",
        )
    if position.end_card not in (None, seat):
        raise Impossible(
            "theocratia.claimed_already",
            "The end-of-round card has been claimed already.",
            "Leave the claim out. If gameai is wrong, {step} corrects it.",
            step=NextStep("fix", ("end_card", seat)),
        )
    table.record(ev.EndCardClaimed(seat))


def _change(
    table: Table, change: HexChange, seat: Seat | None, acting: Civilization | None
) -> None:
    state, name = table.state, change.hex
    was = state.hexes[name]
    ground = change.ground or was.ground
    if ground == TRANSFORM:
        if not seat:
            raise Ambiguous(
                "theocratia.whose_colour",
                "Whose colour is {hex} now?",
                "For example: {example}",
                hex=name,
                example=f"{(state.players or state.map_colours)[0]} {name.lower()}",
            )
        ground = box_facts.players(table)[state.humans.index(seat)]
    now = Hex(ground, was.piece, was.civilization)
    if change.piece == CLEAR:
        if not was.piece and not change.ground:
            raise Impossible(
                "theocratia.nothing_to_clear",
                "There is nothing on {hex} to clear.",
                "{step} draws the map.",
                step="map",
                hex=name,
            )
        now = Hex(ground)
    elif change.piece in BUILDINGS:
        if not (owner := change.civilization or acting or was.civilization):
            raise Ambiguous(
                "theocratia.whose_building",
                "Whose building is on {hex}?",
                "For example: {example}",
                hex=name,
                example=f"t{change.piece[0]}{name.lower()}",
            )
        now = Hex(ground, change.piece, owner)
        others = [other for other in land.built(state.hexes, owner, change.piece) if other != name]
        if len(others) >= land.SUPPLY[change.piece]:
            raise Impossible(
                "theocratia.none_in_supply",
                "Every {piece} is on the map already: {hexes}.",
                "If one has left it, clear that first in the same line, as in {example}.",
                piece=now,
                hexes=others,
                example=f"x{others[0].lower()}",
            )
        if not isinstance(table.input, CorrectionEntered):
            table.cautions += _doubts(state, name, now)
    elif change.piece:
        now = Hex(ground, change.piece)
    table.record(ev.HexChanged(seat, name, was, now))


def _doubts(state: State, name: HexName, now: Hex) -> Iterator[Slip]:
    """A building in a place that looks mistyped. The base rules are the player's, so it stands."""
    was = state.hexes[name]
    if was.piece and was.civilization != now.civilization:
        yield Slip(
            "theocratia.builds_over_a_piece",
            "That replaces the {piece} on {hex}.",
            piece=was,
            hex=name,
        )
    elif now.ground == state.colour:
        yield Slip(
            "theocratia.builds_on_the_ais_hex",
            "{hex} has the AI's colour, and this line doesn't transform it.",
            hex=name,
        )
