"""The course of a round in words: its start and end, the humans' turns, and what is noted."""

from collections.abc import Iterator

from gameai.events import Event
from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, SOLO
from gameai.games.theocratia.wording import names
from gameai.games.theocratia.wording.names import fact, line
from gameai.projections.theocratia import State
from gameai.wording import Counted, Line, Text, say
from gameai.wording.narrator import Voice

_FACTS = {
    "track": Counted("A worship track has {count} step.", "A worship track has {count} steps."),
    "tokens": Counted(
        "The AI starts with {count} transformation token.",
        "The AI starts with {count} transformation tokens.",
    ),
    "deck_size": Counted("This deck has {count} card.", "This deck has {count} cards."),
}


def tell(state: State, event: Event, voice: Voice) -> Iterator[Line]:
    order = voice == "order"
    match event:
        case ev.RoundBegan(number, first):
            yield from _round(number, first, order)
        case ev.DiceRolled(dice):
            yield fact("dice", say("The roll is {dice}.", dice=names.dice(dice)))
        case ev.DevelopmentHeld(number, None):
            ending = say("Round {number} ends.", number=number)
            yield fact("round", ending, say("Each civilization pays the AI 1 worship."))
        case ev.DevelopmentHeld(number, blank):
            paying = say(
                "Each civilization but {civilization} pays the AI 1 worship.",
                civilization=names.civilization(blank),
            )
            yield fact("round", say("Round {number} ends.", number=number), paying)
        case ev.DieTaken(by):
            yield fact(
                "die",
                _taken(event, yours=order and by == SOLO),
                place=f"row:{event.acting}",
                side=event.civilization,
            )
        case ev.TurnPassed(seat, "no_die") if order and seat == SOLO:
            yield fact("pass", say("You pass, since no die is in the table."))
        case ev.TurnPassed(seat, "no_die"):
            yield fact(
                "pass", say("{Who} passes, since no die is in the table.", who=names.who(seat))
            )
        case ev.TurnPassed():
            yield fact("pass", say("The AI passes, since it can play no card."))
        case ev.EndCardClaimed(seat):
            yield (line if seat == AI else fact)("card", _claimed(seat, order))
        case _:
            yield from _notes(state, event, voice)


def _notes(state: State, event: Event, voice: Voice) -> Iterator[Line]:
    match event:
        case ev.FaceLearnt(face):
            yield fact("note", names.face_shown(face))
        case ev.ColourLearnt(colour):
            yield fact("note", plays(names.style(state.options.style), colour))
        case ev.FactLearnt(name, value):
            yield fact("note", figure(name, value))
        case ev.PlayersNamed(colours):
            yield fact("note", *players(state, colours, voice))
        case ev.HexChanged(hex=name, was=was, now=now):
            contents = {"now": names.content(now), "was": names.content(was)}
            text = say("{hex} is now {now} (it was {was}).", hex=name, **contents)
            yield fact("map", text, place=name, piece=now.piece or "")


def _round(number: int, first: str, order: bool) -> Iterator[Line]:
    if order and first == SOLO:
        starting = say("You start round {number}.", number=number)
    else:
        starting = say("{Who} starts round {number}.", who=names.who(first), number=number)
    yield fact("round", starting)
    if order and number == 1:
        owing = say(
            "If a human's action touches the AI, the base rules hold, compensation too. Tell "
            "gameai of any worship or power card that the AI gains."
        )
        yield line("note", say("Civilizations never expand onto the AI's hexes."), owing)


def _taken(event: ev.DieTaken, *, yours: bool) -> Text:
    die, who = names.die(event.die), names.who(event.by)
    if event.acting == event.civilization:
        if yours:
            return say("You take the {die}.", die=die)
        return say("{Who} takes the {die}.", who=who, die=die)
    facts = {"die": die, "civilization": names.civilization(event.acting)}
    if yours:
        return say("You take the {die}, for the {civilization} row.", **facts)
    return say("{Who} takes the {die}, for the {civilization} row.", who=who, **facts)


def _claimed(seat: str, order: bool) -> Text:
    if order and seat == AI:
        return say(
            "Give the AI the next round's first-player token, and the end-of-round card with its "
            "usual effect."
        )
    if order and seat == SOLO:
        return say("You claim the end-of-round card, and start the next round.")
    return say(
        "{Who} claims the end-of-round card, and starts the next round.", who=names.who(seat)
    )


def plays(who: Text, colour: str) -> Text:
    return say("{Who} plays {colour}.", who=who, colour=names.colour(colour))


def figure(name: str, value: int) -> Text:
    return _FACTS[name](count=value)


def players(state: State, colours: tuple[str, ...], voice: Voice) -> Iterator[Text]:
    for seat, colour in zip(state.humans, colours, strict=False):
        if seat == SOLO and voice == "order":
            yield say("You play {colour}.", colour=names.colour(colour))
        else:
            yield plays(names.who(seat), colour)
