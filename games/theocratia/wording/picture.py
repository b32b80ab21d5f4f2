"""The words on Theocratia's drawings."""

from gameai.events import theocratia as ev
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.wording import names
from gameai.projections.theocratia import State
from gameai.wording.text import Message, Term, Text, joined, say

# Translators: these five stand over narrow cards, so keep them short.
SLOTS = {
    "deck": Term("a place in the card row", "deck"),
    "free": Term("a place in the card row", "free"),
    "left": Term("a place in the card row", "left"),
    "right": Term("a place in the card row", "right"),
    "then": Term("a place in the card row", "then"),
}
KEY = {
    "played": Term("key", "the card played"),
    "gap": Term("key", "die just taken"),
    "token": Term("key", "pyramid token"),
    "priest": Term("key", "the AI's priest"),
    "arrow": Term("key", "a card's arrow"),
    "worship": Term("key", "a card's worship"),
    "own": Term("key", "a hex of the AI's"),
    "way": Term("key", "from the acting fortress"),
    "lost": Term("key", "piece removed"),
}
ROUND_BEGINS = Message("Round {round} begins")
PRACTICE = {
    "deck": Message("Played with our unofficial practice deck, not the real game's."),
    "map": Message("Played with our unofficial practice map, not the real game's."),
    "deck map": Message("Played with our unofficial practice deck and map, not the real game's."),
}


def round(state: State) -> Text:
    position = state.position
    if not position.round:
        return say("Before round 1")
    return say(
        "Round {round} of {rounds} · first player: {player}",
        round=position.round,
        rounds=seats.rounds(state),
        player=names.who(position.first_player),
    )


def standing(state: State) -> Text:
    built = sum(state.position.pyramids.values())
    facts = [say("pyramids {built}/{most}", built=built, most=state.pyramid_limit)]
    if state.transformations is not None:
        facts.append(say("transformations {used}", used=state.transformations))
    return joined([names.colour(state.colour), *facts] if state.colour else facts, " · ")


def ground(hex: ev.Hex) -> Text:
    """A map gives no ground under a fortress."""
    return names.piece(hex) if hex.piece == ev.FORTRESS else names.colour(hex.ground)
