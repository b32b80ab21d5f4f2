"""The few words of the terminal's board, which have little room, and their colours."""

from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.wording import Text, joined, say, say_as
from gameai.wording.commands import command

# Of the terminal's 256 colours. Each shows on a dark ground and on a light one.
COLOURS = {"magenta": 163, "turquoise": 37, "violet": 99, "pink": 211}
_VOWELS = "aeiouyäöüаеёиоуыэюяь"


def _short(seat: str) -> Text:
    if seat == ev.SOLO:
        return say_as("seat", "you")
    # Translators: short for "player 2".
    return names.seat(seat) if seat == ev.AI else say("P{number}", number=seat[-1])


def top(state: State) -> list[str]:
    position = state.position
    parts = [say("Round {number} of {rounds}", number=position.round, rounds=seats.rounds(state))]
    if to_come := seats.to_come(state):
        parts.append(say("to go: {seats}", seats=joined(map(_short, to_come), " ")))
    if position.end_card:
        parts.append(say("starts next: {seat}", seat=_short(position.end_card)))
    if state.hexes and state.colour:
        parts.append(say("AI: {colour}", colour=names.colour(state.colour)))
    if state.options.source == "practice":
        parts.append(say("unofficial deck"))
    return [*parts]


def slot(name: str) -> Text:
    return say_as("slot", "free") if name == "free" else names.side(name)


def action(name: str) -> Text:
    # Translators: at most 9 letters, on a card.
    return (
        say_as("short for first player", "first") if name == "first_player" else names.action(name)
    )


def columns() -> tuple[Text, Text]:
    return say_as("of a civilization's dice", "its row"), say("AI's priest")


def priests() -> Text:
    return say("AI's priests:")


def piece(kind: str, owner: str | None, room: int) -> str:
    if not owner:
        return shortened(names.action(kind), room)
    # Translators: at most 5 letters, inside a hex.
    word = say_as("short for fortress", "fort") if kind == ev.FORTRESS else names.action(kind)
    return f"{names.capital(owner)} {shortened(word, room - 2)}"


def shortened(word: str, room: int) -> str:
    """As people shorten one: to three letters or a consonant, with a full stop."""
    if len(word) <= room:
        return word
    start = word[: room - 1]
    return f"{start[:3]}{start[3:].rstrip(_VOWELS)}."


def key(whole: ev.Map, *, marked: bool, partial: bool) -> list[str]:
    parts = [f"{piece('house', 'turquoise', 9)} = {names.bare_piece('house', 'turquoise')}"]
    if marked:
        parts.append(say("[just changed]"))
    if partial:
        parts.append(say("{map} shows all of it", map=command("map")))
    if whole.north != "up":
        parts.append(say("north is {side}", side=names.side(whole.north)))
    return [*parts, say("unofficial map")] if whole.practice else parts
