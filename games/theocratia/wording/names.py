"""What Theocratia's players, cards, dice and pieces are called, and the label before each line.

Each function takes an id.
"""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, SOLO, Card, Hex
from gameai.projections.theocratia import State
from gameai.wording import Counted, Line, Message, Term, Text, all_of, named, say, say_as

# Translators: each stands alone ("Magenta has none left") and before a noun ("the magenta row").
_CIVILIZATIONS = {
    "magenta": Term("civilization", "magenta"),
    "turquoise": Term("civilization", "turquoise"),
    "violet": Term("civilization", "violet"),
    "pink": Term("civilization", "pink"),
}
# Each one's own, of a terminal's 256 colours. They show on a dark ground and on a light one.
PAINTS = {"magenta": 163, "turquoise": 37, "violet": 99, "pink": 211}
_VOWELS = "aeiouyäöüаеёиоуыэюяь"
_LETTERS = {
    # Translators: the letter that is typed for a die of this colour, as in t3. It must be the
    # short form in that colour's words to type.
    "m": Term("letter for magenta", "m"),
    "t": Term("letter for turquoise", "t"),
    "v": Term("letter for violet", "v"),
    "p": Term("letter for pink", "p"),
}
_COLOURS = {
    "blue": Term("player colour", "blue"),
    "red": Term("player colour", "red"),
    "orange": Term("player colour", "orange"),
    "white": Term("player colour", "white"),
    "purple": Term("player colour", "purple"),
    "grey": Term("player colour", "grey"),
    "brown": Term("player colour", "brown"),
    ev.PLAINS: Term("ground", "plains"),
    ev.DESERT: Term("ground", "desert"),
}
_STYLES = {
    "zevron": Term("style", "Zevron"),
    "ori": Term("style", "Ori"),
    "nox": Term("style", "Nox"),
}
_LEVELS = {"standard": Term("the AI's level", "standard"), "hard": Term("the AI's level", "hard")}
_ACTIONS = {
    "first_player": Term("the AI's action", "first player"),
    "house": Term("building", "house"),
    "factory": Term("building", "factory"),
    "barracks": Term("building", "barracks"),
    "pyramid": Term("building", "pyramid"),
    "war": Term("the AI's action", "war"),
    "festival": Term("the AI's action", "festival"),
    ev.FORTRESS: Term("building", "fortress"),
    ev.MONSTER: Term("piece", "monster"),
}
_SIDES = {
    "left": Term("side", "left"),
    "right": Term("side", "right"),
    "up": Term("side", "up"),
    "down": Term("side", "down"),
}
_SLOTS = {
    "free": Message("the free slot"),
    "left": Message("the left slot"),
    "right": Message("the right slot"),
}
# With no article, with "a", and with "the".
_PIECES: dict[str, tuple[Term | Message, Message, Message]] = {
    "house": (
        Message("{civilization} house"),
        Message("a {civilization} house"),
        Message("the {civilization} house"),
    ),
    "factory": (
        Message("{civilization} factory"),
        Message("a {civilization} factory"),
        Message("the {civilization} factory"),
    ),
    "barracks": (
        Message("{civilization} barracks"),
        Message("a {civilization} barracks"),
        Message("the {civilization} barracks"),
    ),
    "pyramid": (
        Message("{civilization} pyramid"),
        Message("a {civilization} pyramid"),
        Message("the {civilization} pyramid"),
    ),
    ev.FORTRESS: (
        Message("{civilization} fortress"),
        Message("a {civilization} fortress"),
        Message("the {civilization} fortress"),
    ),
    ev.MONSTER: (Term("piece", "monster"), Message("a monster"), Message("the monster")),
}
_CRYSTAL_KINDS: dict[str, Term | Message] = {
    "ai": Message("the AI's colour"),
    "green": Term("crystals", "green"),
    "unplayed": Message("colours that nobody plays"),
    "player": Message("the humans' colours"),
    "black": Term("crystals", "black"),
}
_CRYSTALS = {
    "ai": Counted("{count} crystal of the AI's colour", "{count} crystals of the AI's colour"),
    "green": Counted("{count} green crystal", "{count} green crystals"),
    "unplayed": Counted(
        "{count} crystal of a colour that nobody plays",
        "{count} crystals of colours that nobody plays",
    ),
    "player": Counted(
        "{count} crystal of a human's colour", "{count} crystals of the humans' colours"
    ),
    "black": Counted("{count} black crystal", "{count} black crystals"),
}

civilization = partial(named, _CIVILIZATIONS)
colour = partial(named, _COLOURS)  # a player's colour, or a hex's ground
style = partial(named, _STYLES)
level = partial(named, _LEVELS)
action = partial(named, _ACTIONS)  # or a kind of piece
side = partial(named, _SIDES)
slot = partial(named, _SLOTS)


def own_colour(state: State) -> Text:
    # Translators: before "hex", while the AI's colour is not yet known.
    return colour(state.colour) if state.colour else say_as("player colour", "AI-coloured")


def seat(id: str) -> Text:
    """Over a column, or on a button."""
    if id == AI:
        # Translators: short for the Alien Intelligence, Theocratia's opponent.
        return say_as("seat", "AI")
    return say_as("seat", "Player") if id == SOLO else say("Player {number}", number=id[-1:])


def who(id: str | None) -> Text:
    """In a sentence. It is never "you", which needs a sentence of its own."""
    if id == AI:
        return say("the AI")
    if id == SOLO:
        return say("the player")
    if id in ev.SEVERAL:
        return say("player {number}", number=str(id)[-1])
    return say_as("seat", "nobody")


def die(id: str) -> Text:
    """From `t3`."""
    name = next((name for name in ev.CIVILIZATIONS if name[0] == id[:1]), id[:1])
    # Translators: a die, as in "Take the turquoise 3."
    return say("{civilization} {value}", civilization=civilization(name), value=id[1:])


def dice(ids: Iterable[str]) -> Text:
    return all_of(map(die, ids))


def letter(id: str) -> Text:
    """Of a civilization or a die."""
    return named(_LETTERS, id[:1])


def capital(id: str) -> str:
    """The same letter in a picture, where a small Cyrillic one can look like a digit."""
    return letter(id).upper()


def typed_dice(ids: Iterable[str]) -> str:
    return " ".join(letter(id) + id[1:] for id in ids)


def face(card: Card) -> Text:
    facts = {"side": side(card.arrow), "value": card.die, "action": action(card.action)}
    if card.action == "festival":
        return say("arrow {side}, die {value}, {action}", **facts)
    return say(
        "arrow {side}, die {value}, {action}, {worship}", worship=worship(card.worship), **facts
    )


def face_shown(card: Card) -> Text:
    return say("Card {number} shows: {face}.", number=card.number, face=face(card))


def worship(count: int) -> Text:
    return Counted("{count} worship", "{count} worship")(count=count)


def card(state: State, number: int) -> Text:
    if known := state.faces.get(number):
        return say("card {number} ({action})", number=number, action=action(known.action))
    return cards([number])


def cards(numbers: Iterable[int]) -> Text:
    listed = list(numbers)
    if len(listed) == 1:
        return say("card {number}", number=listed[0])
    return say("cards {numbers}", numbers=all_of(listed))


def _piece(form: int, kind: str | None, owner: str | None) -> Text:
    if kind not in _PIECES:
        return say_as("piece", "nothing")
    return _PIECES[str(kind)][form](civilization=civilization(owner))


bare_piece, a_piece, the_piece = (partial(_piece, form) for form in range(3))


def piece(hex: Hex) -> Text:
    return bare_piece(hex.piece, hex.civilization)


def content(hex: Hex) -> Text:
    ground = colour(hex.ground)
    if not hex.piece:
        # Translators: a hex, as in "C4 is now blue and free." The ground may be plains, too.
        return say("{ground} and free", ground=ground)
    # Translators: a hex, as in "C4 is now desert with a monster."
    return say("{ground} with {piece}", ground=ground, piece=a_piece(hex.piece, hex.civilization))


def crystal_kind(state: State, kind: str) -> Text:
    return own_colour(state) if kind == AI and state.colour else named(_CRYSTAL_KINDS, kind)


def crystals(state: State, counts: Mapping[str, int]) -> Text:
    kinds = dict(_CRYSTALS)
    if state.colour:
        kinds[AI] = Counted("{count} {colour} crystal", "{count} {colour} crystals")
    return all_of(kinds[kind](count=n, colour=own_colour(state)) for kind, n in counts.items())


def shortened(word: str, room: int) -> str:
    """As people shorten one: to three letters or a consonant, with a full stop."""
    if len(word) <= room:
        return word
    start = word[: room - 1]
    return f"{start[:3]}{start[3:].rstrip(_VOWELS)}."


_LABELS = {
    "board": Term("label", "Board"),
    "building": Term("label", "Building"),
    "card": Term("label", "Card"),
    "cards": Term("label", "Cards"),
    "colour": Term("label", "Colour"),
    "crystals": Term("label", "Crystals"),
    "deck": Term("label", "Deck"),
    "dice": Term("label", "Dice"),
    "die": Term("label", "Die"),
    "else": Term("label", "Else"),
    "festival": Term("label", "Festival"),
    "fixed": Term("label", "Fixed"),
    "game": Term("label", "Game"),
    "hex": Term("label", "Hex"),
    "map": Term("label", "Map"),
    "note": Term("label", "Note"),
    "pass": Term("label", "Pass"),
    "pieces": Term("label", "Pieces"),
    "priest": Term("label", "Priest"),
    "round": Term("label", "Round"),
    "score": Term("label", "Score"),
    "seats": Term("label", "Seats"),
    "token": Term("label", "Token"),
    "tokens": Term("label", "Tokens"),
    "war": Term("label", "War"),
    "which": Term("label", "Which"),
}
_SYMBOLS = {
    "building": "house",
    "card": "card",
    "cards": "card",
    "crystals": "crystal",
    "deck": "card",
    "die": "die",
    "festival": "crystal",
    "hex": "transformation",
    "priest": "priest",
    "token": "token",
    "tokens": "token",
    "war": "war",
}


def label(id: str) -> Text:
    return _LABELS[id]()


def line(
    id: str, *sentences: str, place: str | None = None, piece: str = "", side: str = ""
) -> Line:
    """A thing to do on the table. `place` is a hex, or another key of the picture."""
    text = " ".join(sentence for sentence in sentences if sentence)
    return Line(
        label(id), text, False, (place,) if place else (), piece or _SYMBOLS.get(id, ""), side
    )


def fact(
    id: str, *sentences: str, place: str | None = None, piece: str = "", side: str = ""
) -> Line:
    """What needs no hand on the table."""
    return replace(line(id, *sentences, place=place, piece=piece, side=side), fact=True)
