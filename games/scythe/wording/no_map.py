"""All that reads differently with no map, where the player finds the hexes."""

from collections.abc import Iterator, Sequence

from gameai.events import Asked, Event
from gameai.events import scythe as ev
from gameai.events.scythe import BOARD, Faction, Position
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.wording import labels, names, reports
from gameai.games.scythe.wording.sides import Side
from gameai.wording import Line, Message, Question, Text, joined, say, say_as
from gameai.wording.narrator import Voice

_WORKER = Message("Take its worker closest to its base (tie: topmost, then leftmost).")
_MECH = Message("Take its mech closest to its base (tie: topmost, then leftmost).")
_FIGHTER = Message("Take its combat unit closest to its base (tie: topmost, then leftmost).")
_CHARACTER = Message("Take its character.")
_REACH = Message("Look at the hexes on or next to its units (this one too), or next to its base.")
_FREE = Message("Leave out those with an enemy, or with another of its combat units.")
_TOWARDS = Message("Pick the closest to an enemy combat unit. Bases count only if all are there.")
# Each move's unit, the hexes that it looks at, those that it keeps, and the one that it picks.
_MOVES = {
    "worker": (
        _WORKER,
        _REACH,
        Message(
            "Leave out those with an enemy or another of its workers, "
            "or next to an enemy combat unit."
        ),
        Message("Pick the one with the most of its other units on or next to it."),
    ),
    "mech": (_MECH, _REACH, _FREE, _TOWARDS),
    "character": (_CHARACTER, _REACH, _FREE, _TOWARDS),
    "encounter_factory": (
        _CHARACTER,
        Message("Look at the hexes on or next to its units (this one too)."),
        _FREE,
        Message("Pick one with an encounter token, or the Factory if it has no Factory card."),
    ),
    "attack_combat_unit": (
        _FIGHTER,
        _REACH,
        Message("Keep those with enemy combat units."),
        Message("Pick the one with the fewest of them."),
    ),
    "attack_worker": (
        _FIGHTER,
        _REACH,
        Message("Keep those with enemy workers and no enemy combat unit."),
        Message("Pick the one with the most resources."),
    ),
}
# What an answer may add, as a button says it.
EXTRAS = {
    "factory": Message("its character ends on the Factory"),
    "encounter": Message("its character takes an encounter token"),
    "rearm": Message("it re-arms a trap"),
    "trap": Message("it lands on an armed enemy trap"),
}


def tell(side: Side, event: Event, voice: Voice) -> list[Line]:
    """Nothing for what reads as it does on a map."""
    if voice == "order" and isinstance(event, ev.UnitsRetreated):
        return [side.line(event, text) for text in _retreat(side, event)]
    text = _orders(side, event) if voice == "order" else _reports(side, event)
    is_made = voice == "order" and isinstance(event, ev.UnitMoved)  # in answering the question
    return [side.line(event, text, fact=is_made)] if text else []


def rule(action: str) -> list[Text]:
    return [step() for step in _MOVES.get(action, ())]


def is_it_possible(position: Position, faction: Faction, asked: Asked) -> Question:
    """A move's whole rule in numbered steps, cut down to this faction and this moment."""
    action = asked.about.get("action", "")
    steps = _steps(position, faction, action, asked.choices)
    title = say(
        "{Name} tries this: {action}.", name=names.faction(faction), action=names.action(action)
    )
    if "yes" in asked.choices:
        asking = say("Make the move. Was it possible?")
    else:
        asking = say("Make the move. Which unit went, if any could?")
    return Question(asking, title, tuple(steps))


def _steps(position: Position, faction: Faction, action: str, choices: Sequence[str]) -> list[Text]:
    steps = rule(action)
    limits = []
    if cards.water_closed(position.players[faction]):
        limits.append(
            say("Keep those that it could walk to from its base: no river, lake or tunnel.")
        )
    if position.cooperative and position.automas[1:]:
        limits.append(say("Leave out those with another Automa's unit."))
    steps[2:2] = limits
    ties = []
    if faction != "fenris" and "fenris" in position.players:  # V13
        ties.append(say("no Influence token"))
    ties.append(say("closest to the Factory"))
    if "togawa" in seats.enemies(position, faction):
        ties.append(say("an armed enemy trap"))
    has_marker = position.readings.get("S61") == "marker"
    ties.append(say("closest to the marker") if has_marker else say("topmost, then leftmost"))
    steps.append(say("Break a tie in this order: {tests}.", tests=joined(ties, "; ")))
    if has_marker:
        steps.append(
            say("Move the marker two bases clockwise after each use, until one hex is left.")
        )
    if "rearm" in choices:
        steps.append(say("With no such hex, pick its free disarmed trap closest to an enemy unit."))
    if action.startswith("attack"):
        return steps
    if position.readings.get("O2") == "next":
        return [*steps, say("If that is the hex it stands on, the move is not possible.")]
    return [*steps, say("Put it there, however far. Staying where it is counts as a move.")]


def _orders(side: Side, event: Event) -> Text | None:
    match event:
        case ev.UnitMoved(unit=unit):
            return say("Leave {piece} on the hex that you found.", piece=side.piece(unit))
        case ev.EncounterTaken():
            return say("Remove the encounter token there, if there is one.")
        case ev.FlagPlaced():
            return say("Place a flag there, if one is left and no flag or trap is there.")
        case ev.TrapPlaced():
            return say(
                "Place a random trap there, unseen, if one is left and no flag or trap is there."
            )
        case ev.SpoilsPlaced(count=count):
            return say(
                "Put {amount} of the territory's own kind there. "
                "A village, lake or Factory gets none.",
                amount=names.amount("resources", count),
            )
        case ev.InfluencePlaced():
            return say(
                "Put an Influence token under its character, unless a token is there. Except on a "
                "lake or the Factory, put two more on hexes of that terrain with no unit or token: "
                "closest to an enemy combat unit, then topmost, then leftmost."
            )
        case ev.InfluenceGiven(count=None):
            mat = side.owning(names.home(ev.MAT))
            return say(
                "Put one of Fenris's Influence tokens on {mat} for each unit that retreated.",
                mat=mat,
            )
    return None


def _retreat(side: Side, event: ev.UnitsRetreated) -> Iterator[Text]:
    everyone = side.owning(say_as("all of a faction's", "units"))
    yield say(
        "Send {pieces} from {origin} to {target}.",
        origin=names.place(BOARD),
        pieces=everyone if side.human else side.pieces(event.units or ["worker"]),
        target=side.place(event.to),
    )
    if event.units and side.state.last in side.state.position.humans:
        yield say("If its worker is there, send it to its base, and lose 1 popularity.")
    elif event.units:
        yield say("If its worker is there, send it to its base.")


def _reports(side: Side, event: Event) -> Text | None:
    name = side.name
    match event:
        case ev.UnitMoved(unit=unit):
            return say("{Name} moves {piece}.", name=name, piece=reports.a_unit(side, unit))
        case ev.UnitsRetreated(to=to):
            return say("{Name} retreats to {target}.", name=name, target=side.place(to))
        case ev.EncounterTaken():
            return say("{Name} takes the encounter token there, if there is one.", name=name)
        case ev.InfluencePlaced():
            return say("{Name} places Influence tokens.", name=name)
        case ev.InfluenceGiven(count=None):
            return say("{Name} gets an Influence token for each unit that retreated.", name=name)
    return None


def taking_back(dropped: Sequence[Event], gained: Sequence[Event]) -> list[Line]:
    """Which hexes it was, only the table knows."""
    moves = [
        [event for event in events if isinstance(event, ev.UnitMoved | ev.UnitsRetreated)]
        for events in (dropped, gained)
    ]
    if moves[0] == moves[1]:
        return []
    lines = []
    if moves[0]:
        lines.append(say("Put each unit that moved back where it stood, and any token as it was."))
    if moves[1]:
        lines.append(say("Make the moves again by the turns as they now stand."))
    return [Line(labels.UNIT(), text) for text in lines]


def pieces_out(position: Position, faction: Faction) -> list[Text]:
    """In place of a board."""
    automa = position.players[faction]
    where = say("the board") if automa.character == BOARD else names.place(automa.character)
    return [
        say("{Name}: character on {place}", name=names.faction(faction), place=where),
        say("mechs out: {count} of {most}", count=len(automa.mechs), most=cards.PIECES["mech"]),
        say(
            "workers out: {count} of {most}", count=len(automa.workers), most=cards.PIECES["worker"]
        ),
    ]
