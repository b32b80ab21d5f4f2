"""What the humans do: the dice that they take, and what they change."""

from collections.abc import Iterable
from itertools import takewhile

from gameai.events import theocratia as ev
from gameai.events.common import Asked
from gameai.events.refusal import Ambiguous, Impossible, Unreadable, listing, quote
from gameai.events.theocratia import AI, BUILDINGS, Civilization, Hex, Seat
from gameai.rules.theocratia import dice, facts, land, notation, seats, worship
from gameai.rules.theocratia.facts import Table
from gameai.rules.theocratia.notation import CLEAR, TRANSFORM, Change, Claim, Entry, Gift


def ask_turn(table: Table, seat: Seat) -> None:
    choices = tuple(dict.fromkeys(table.state.position.dice))
    if choices:
        take_turns(table, table.ask(Asked("take", choices[0], seat, choices), str))
    else:
        table.record(ev.TurnPassed(seat, "no_die"))


def take_turns(table: Table, text: str) -> None:
    """The turn of the human who is due and, for each further die in the line, of the next."""
    lines = notation.split_turns(text)
    due = list(takewhile(lambda seat: seat != AI, seats.to_come(table.state)))
    if len(lines) > len(due):
        raise Impossible(
            f"That line takes {len(lines)} dice, and only {len(due)} can be taken now.",
            "Type one die for each human who is due.",
        )
    for seat, line in zip(due, lines, strict=False):
        _take_turn(table, seat, line)


def _take_turn(table: Table, seat: Seat, text: str) -> None:
    in_table = table.state.position.dice
    typed, rest = notation.split_die(text)
    if not typed:
        raise Unreadable(
            f"{quote(text)} doesn't begin with a die.",
            f"Type {listing(dict.fromkeys(in_table), 'or')}.",
        )
    places = dice.places(typed, in_table)
    die = in_table[places[0] - 1]
    entries = notation.read(table.state, rest)
    acting = dice.civilization(die)
    table.record(ev.DieTaken(seat, acting, dice.value(die), _which(table, seat, places)))
    apply(table, entries, seat, acting)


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
    table: Table, entries: Iterable[Entry], seat: Seat | None, acting: Civilization | None = None
) -> None:
    """`seat` is whose entries they are, and `acting` the civilization of their die, if known."""
    for entry in entries:
        match entry:
            case Change():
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
        raise Ambiguous("Who claimed it?", "Type `first` after the die that they took: t3 first.")
    if position.end_card not in (None, seat):
        raise Impossible(
            "The end-of-round card has been claimed already.",
            "Leave out `first`. `gameai fix end_card` corrects who has it.",
        )
    table.record(ev.EndCardClaimed(seat))


def _change(table: Table, change: Change, seat: Seat | None, acting: Civilization | None) -> None:
    state, name = table.state, change.hex
    was = state.hexes[name]
    ground = change.ground or was.ground
    if ground == TRANSFORM:
        if not seat:
            raise Ambiguous(f"Whose colour is {name} now?", f"Name it, as in `blue {name}`.")
        ground = facts.players(table)[state.humans.index(seat)]
    now = Hex(ground, was.piece, was.civilization)
    if change.piece == CLEAR:
        if not was.piece and not change.ground:
            raise Impossible(f"There is nothing on {name} to clear.", "`gameai map` draws the map.")
        now = Hex(ground)
    elif change.piece in BUILDINGS:
        owner = change.civilization or acting or was.civilization
        if not owner:
            raise Ambiguous(
                f"Whose {change.piece} is on {name}?",
                f"Put m, t, v or p first, as in t{change.piece[0]}{name.lower()}.",
            )
        others = [other for other in land.built(state.hexes, owner, change.piece) if other != name]
        if len(others) >= land.SUPPLY[change.piece]:
            raise Impossible(
                f"Every {owner} {change.piece} is on the map already: {listing(others)}.",
                f"If one has left it, clear that first in the same line: x{others[0].lower()}.",
            )
        now = Hex(ground, change.piece, owner)
    elif change.piece:
        now = Hex(ground, change.piece)
    table.record(ev.HexChanged(seat, name, was, now))
