"""`fix THING VALUE...`: making what is tracked match the table."""

import re
from copy import deepcopy
from typing import Literal

from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible, NextStep, Problem, Unreadable
from gameai.events.theocratia import CardNumber, Position
from gameai.games.theocratia.rules import box_facts, cards, dice, human, land, notation, seats
from gameai.games.theocratia.rules.box_facts import NOT_A_COUNT, Table
from gameai.projections.theocratia import State
from gameai.rules import words

PER_CIVILIZATION = ("priest", "pyramids", "pyramid_tokens", "dice_row")
EXAMPLES = {
    "dice": "m3 t3 v5",
    "dice_row": "turquoise 3 5",
    "row": "4 9",
    "gone": "1 7 12",
    "aside": "none",
    "card": f"4 {cards.FACE_EXAMPLE}",
    "priest": "violet 6",
    "pyramids": "violet 1",
    "pyramid_tokens": "violet 2 3",
    "transformations": "2",
    "first_player": "ai",
    "end_card": "nobody",
    "round": "2",
    "turns": "3",
    "colour": "red",
    "players": "blue",
    "track": "20",
    "tokens": "8",
    "deck_size": "22",
    "hex": "blue th c4",
}
_ALIASES = {"color": "colour", "priests": "priest", "worship": "priest", "map": "hex"}
_TOKENS: tuple[Literal[1, 2, 3], ...] = (1, 2, 3)

_NOT_TRACKED = Problem("theocratia.not_tracked", "{typed} is nothing that gameai tracks.")
_NOT_A_TOKEN = Problem("theocratia.not_a_token", "{typed} is no token's place from the left.")
_NOT_A_ROUND = Problem("theocratia.not_a_round", "{typed} is no round of this game.")


def correct(table: Table, text: str) -> None:
    state = table.state
    # Two-word things may be typed with a space.
    text = re.sub(r"^(dice|pyramid|first|end|deck) (?=row|tok|pla|card|size)", r"\1_", text.lower())
    word, _, rest = text.partition(" ")
    if not rest.strip(" ,;"):
        raise Unreadable(
            "theocratia.fix_what",
            "Name the thing, then what it really is, as in {step}.",
            "The thing is one of {options}.",
            step=_example("priest"),
            options=list(EXAMPLES),
        )
    thing = words.one_of(_ALIASES.get(word, word), EXAMPLES, _NOT_TRACKED)
    if thing in ("hex", "players") and not state.hexes:
        raise Impossible("theocratia.no_map_to_correct", "This game has no map to correct.")
    if thing == "hex":
        changes = notation.read(state, rest)
        if not changes or not all(isinstance(change, notation.HexChange) for change in changes):
            raise _misshapen(thing)
        human.apply(table, changes, None)
    elif learnt := _fact(state, thing, rest):
        table.record(learnt)
    else:
        _correct_position(table, thing, words.split(rest))


def _example(thing: str) -> NextStep:
    return NextStep("fix", (thing, *EXAMPLES[thing].split()))


def _misshapen(thing: str) -> Unreadable:
    return Unreadable(
        "theocratia.misshapen_fix",
        "That is no way to correct {typed}.",
        "For example: {step}",
        step=_example(thing),
        typed=thing,
    )


def _fact(state: State, thing: str, text: str) -> ev.Learnt | ev.PlayersNamed | None:
    match thing:
        case "deck_size" if not state.options.own_deck:
            raise Impossible(
                "theocratia.deck_size_is_fixed",
                "gameai is drawing from this deck, so its size can't change in this game.",
                "{step} corrects it for later games.",
                step="deck_size",
            )
        case "track" | "tokens" | "deck_size" as fact:
            return ev.FactLearnt(fact, box_facts.read_fact(state, fact, text))
        case "colour":
            return ev.ColourLearnt(box_facts.read_own_colour(state, text))
        case "players":
            named = box_facts.read_players(text, len(state.humans), state.colour, state.map_colours)
            return ev.PlayersNamed(named)
        case "card":
            word, _, face = text.partition(" ")
            # While the deck is being learnt, a face also adds its card.
            number = _in_deck(state, word) if cards.is_known(state) else cards.read_number(word)
            return ev.FaceLearnt(cards.read_face(number, face))
    return None


def _in_deck(state: State, word: str) -> CardNumber:
    if (number := cards.read_number(word)) in state.deck:
        return number
    if cards.is_known(state):
        raise Impossible(
            "theocratia.not_in_deck",
            "Card {card} is not in this deck, which has {cards}.",
            "Check the number.",
            card=number,
            cards=sorted(state.deck),
        )
    raise Impossible(
        "theocratia.card_not_seen",
        "Card {card} is not known to be in this deck.",
        "If it is, give its face first, as in {step}.",
        step=NextStep("fix", ("card", str(number), *cards.FACE_EXAMPLE.split())),
        card=number,
    )


def limits(state: State, thing: str) -> tuple[int, int]:
    """The least and the most of each thing of the position that is one number."""
    return {
        "priest": (0, state.facts.get("track", ev.MAX_COUNT)),
        "pyramids": (0, land.SUPPLY["pyramid"]),
        "transformations": (0, state.facts.get("tokens", ev.MAX_COUNT)),
        "round": (1, seats.rounds(state)),
        "turns": (0, seats.turns_in_round(state)),
    }[thing]


def _correct_position(table: Table, thing: str, values: list[str]) -> None:
    state = table.state
    civilization = dice.read_civilization(values.pop(0)) if thing in PER_CIVILIZATION else ""
    if not values or (thing in ("priest", "pyramids") and len(values) > 1):
        raise _misshapen(thing)
    if not state.position.round and thing in ("dice", "turns", "end_card", "round"):
        raise Impossible(
            "theocratia.not_begun",
            "The first round has not begun.",
            "{step} begins it.",
            step="next",
        )
    after = _edited(state, thing, civilization, values)
    was, now = (_shown(position, thing, civilization) for position in (state.position, after))
    table.record(ev.PositionCorrected(f"{civilization} {thing}".strip(), was, now, after))


def _edited(state: State, thing: str, civilization: str, values: list[str]) -> Position:
    after, text = deepcopy(state.position), " ".join(values)
    listed = [] if text == "none" else values
    match thing:
        case "row" | "gone" | "aside":
            _edit_cards(state, after, thing, values)
        case "dice":
            after.dice = dice.read_all(" ".join(listed))
        case "dice_row":
            after.rows[civilization] = [cards.read_value(value) for value in listed]
        case "pyramid_tokens":
            left = {words.number(value, 1, 3, _NOT_A_TOKEN) for value in listed}
            after.pyramid_tokens[civilization] = [place for place in _TOKENS if place in left]
        case "first_player":
            after.first_player = seats.read(text, state.seats)
        case "end_card":
            holder = seats.read(text, ("nobody", *state.seats))
            after.end_card = None if holder == "nobody" else holder
        case "priest" | "pyramids":
            counts = after.priests if thing == "priest" else after.pyramids
            counts[civilization] = words.number(text, *limits(state, thing), NOT_A_COUNT)
        case "round":
            after.round = words.number(text, *limits(state, thing), _NOT_A_ROUND)
        case "turns" | "transformations":
            setattr(after, thing, words.number(text, *limits(state, thing), NOT_A_COUNT))
    return after


def _edit_cards(state: State, after: Position, thing: str, values: list[str]) -> None:
    """The cards named go there from wherever they were, and the others there go to the deck."""
    places = [None if word in ("none", "-") else _in_deck(state, word) for word in values]
    named = [number for number in places if number]
    if len(set(named)) < len(named):
        raise Impossible(
            "theocratia.card_named_twice", "That names a card twice.", "Name each once."
        )
    after.slots = {slot: number for slot, number in after.slots.items() if number not in named}
    after.gone = [number for number in after.gone if number not in named]
    after.aside = [number for number in after.aside if number not in named]
    if thing == "gone":
        after.gone = named
    elif thing == "aside":
        after.aside = named
    elif len(places) == 2:
        revealed = after.slots.get("free")  # in the middle of the AI's turn
        after.slots = {side: n for side, n in zip(cards.SIDES, places, strict=True) if n}
        if revealed:
            after.slots["free"] = revealed
    else:
        raise _misshapen(thing)


def _shown(position: Position, thing: str, civilization: str) -> str:
    if thing == "row":
        return " ".join(str(position.slots.get(side, "-")) for side in cards.SIDES)
    value = getattr(position, {"priest": "priests", "dice_row": "rows"}.get(thing, thing))
    value = value[civilization] if civilization else value
    return "nobody" if value is None else words.spelled(value)
