"""The few words of the terminal's board. Each has little room."""

from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.wording.text import Term, Text, joined, say, say_as

# Translators: one capital letter each, all different, for a building on the terminal's map.
_LETTERS = {
    "house": Term("letter for a house", "H"),
    "factory": Term("letter for a factory", "F"),
    "barracks": Term("letter for barracks", "B"),
    "pyramid": Term("letter for a pyramid", "P"),
}


def _short(seat: str) -> Text:
    if seat == ev.SOLO:
        return say_as("seat", "you")
    # Translators: short for "player 2".
    return names.seat(seat) if seat == ev.AI else say("P{number}", number=seat[-1])


def top(state: State) -> list[Text]:
    position = state.position
    parts = [say_as("board", "Set-up")]
    if position.round:
        parts = [
            say("Round {number} of {rounds}", number=position.round, rounds=seats.rounds(state))
        ]
    if to_come := seats.to_come(state):
        parts.append(say("to go: {seats}", seats=joined(map(_short, to_come), " ")))
    parts.append(say("first: {seat}", seat=_short(position.first_player)))
    if position.end_card:
        parts.append(say("claimed: {seat}", seat=_short(position.end_card)))
    if state.options.source == "practice":
        parts.append(say("unofficial deck"))
    return parts


def deck(left: int | None) -> Text:
    return say_as("board", "deck {count}", count="?" if left is None else left)


def slot(name: str) -> Text:
    return say_as("slot", "free") if name == "free" else names.side(name)


def face(card: ev.Card) -> str:
    arrow = "<" if card.arrow == "left" else ">"
    action = say_as("short for first player", "first")
    if card.action != "first_player":
        action = names.action(card.action)
    worship = "" if card.action == "festival" else f" +{card.worship}"
    # Translators: a die's value on a card.
    die = say("d{value}", value=card.die)
    return f"{arrow} {die} {action}{worship}"


def no_dice() -> Text:
    return say_as("an empty list", "none")


def columns() -> tuple[Text, Text, Text]:
    return say_as("pyramid tokens", "tokens"), say_as("of dice", "row"), say("AI's priest")


def piece(hex: ev.Hex) -> str:
    if not hex.civilization or not hex.piece:
        return "!" if hex.piece else ""
    kind = "#" if hex.piece == ev.FORTRESS else _LETTERS[hex.piece]()
    return names.letter(hex.civilization) + kind


def fortress() -> Text:
    # Translators: at most 5 letters, inside a hex.
    return say_as("short for fortress", "fort")


def key(whole: ev.Map) -> list[str]:
    house = ev.Hex(ev.PLAINS, "house", "turquoise")
    fort = ev.Hex(ev.PLAINS, ev.FORTRESS, "turquoise")
    others = joined(_LETTERS[name]() for name in ev.BUILDINGS[1:])
    notes: list[str] = [say("unofficial map")] if whole.practice else []
    if whole.north != "up":
        notes.append(say("north is {side}", side=names.side(whole.north)))
    new = say_as("a changed hex", "new")
    return [
        *notes,
        f"{piece(house)} {names.piece(house)} ({others})",
        f"{piece(fort)} {names.action(ev.FORTRESS)}",
        f"! {names.action(ev.MONSTER)}",
        f"* {new}",
    ]
