"""What fits as the answer to each of Theocratia's questions."""

from gameai.events import Asked
from gameai.events import theocratia as ev
from gameai.events.theocratia import Colour
from gameai.games.theocratia.rules import box_facts, scoring, seats, war
from gameai.games.theocratia.rules.building import built_earlier
from gameai.projections.theocratia import State, topic
from gameai.rules.questions import Choice, Entry, Fits, Number, Numbers


class Roll(Fits, frozen=True):
    """Dice from left to right, as in `m1 t2 v3`."""

    least: int


class Take(Fits, frozen=True):
    """A human's line, which begins with a die of the table."""


class Face(Fits, frozen=True):
    """Arrow, die value, action and worship points, as in `left 3 house 2`."""

    card: int


class Crystals(Fits, frozen=True):
    """Kinds, each with its count, as in `ai 1 green 2`; or `none`."""


class PlayerColours(Fits, frozen=True):
    """So many different colours, with spaces between them."""

    count: int
    colours: tuple[Colour, ...]  # with no map, these are only suggestions


def _likely(state: State, asked: Asked) -> str | None:
    """The answer that the game so far points to. It is only ever offered."""
    about = asked.about
    seen = topic(about.get("civilization", ""), asked.id, about.get("warriors", ""))
    match asked.id:
        case "upgrade":
            building = built_earlier(state, about["civilization"], about["action"]) or "no"
            return building if building in asked.choices else "yes"
        case "transform":
            return state.last_seen.get(seen, "yes")
        case "end_card":  # a claim is entered with its die, and none was
            return "nobody"
    return state.last_seen.get(seen)


def fits(state: State, asked: Asked) -> Fits:
    about, usual = asked.about, _likely(state, asked)
    match asked.id:
        case "dice":
            return Roll(seats.turns_in_round(state))
        case "take":
            return Take()
        case "face":
            return Face(int(card) if (card := about.get("card", "")).isdecimal() else 0)
        case "colour":
            colours = box_facts.free_colours(state, state.players)
            return PlayerColours(1, colours or box_facts.USUAL_COLOURS)
        case "players":
            colours = box_facts.free_colours(state, [state.colour])
            return PlayerColours(state.options.humans, colours)
        case "track" | "tokens" | "deck_size" as fact:
            return Number(*box_facts.limits(state, fact))
        case "expansion":
            return Entry(usual="none")
        case "garrison":
            return Number(0, war.MAX_GARRISON, usual=usual)
        case "size":
            return Number(0, ev.MAX_COUNT, usual=usual)
        case "festival":
            return Numbers(2, 0, ev.MAX_COUNT, usual=usual)
        case "store":
            return Crystals()
        case "points":
            return Number(0, scoring.MAX_POINTS)
        case "priests":
            return Numbers(len(scoring.leading_priests(state)), 0, scoring.MAX_POINTS, ("none",))
    return Choice(asked.choices, usual=usual)
