"""A building or a war as a ladder of steps, for few questions and no map (T30 to T35).

The first step that applies is the one to take. What is our reading says so.
"""

from collections.abc import Iterator

from gameai.events import theocratia as ev
from gameai.games.theocratia.wording import actions, names, places
from gameai.games.theocratia.wording.names import fact, line
from gameai.projections.theocratia import State
from gameai.wording import Line, Text, say
from gameai.wording.commands import command
from gameai.wording.narrator import Voice


def tell(state: State, event: ev.ActionOrdered, voice: Voice) -> Iterator[Line]:
    owner = event.civilization
    if isinstance(event, ev.BuildingOrdered) and voice == "order":
        yield from _building(state, event)
    elif isinstance(event, ev.BuildingOrdered):
        built = say("The AI builds {building}.", building=names.a_piece(event.building, owner))
        yield line("building", built, piece=event.building, side=owner)
    elif voice == "order":
        yield from _war(state, event)
    else:
        going = say("{Civilization} goes to war.", civilization=names.civilization(owner))
        yield line("war", going, side=owner)


def _building(state: State, event: ev.BuildingOrdered) -> Iterator[Line]:
    owner, kind = event.civilization, event.building
    facts = {"civilization": names.civilization(owner), "building": names.action(kind)}
    yield line("building", _first_step(owner, kind), piece=kind, side=owner)
    if kind != "house":
        anew = say(
            "Build it on a free AI hex next to a {civilization} building or fortress.", **facts
        )
        yield line("else", anew)
    transforming = say(
        "Transform a hex (base rules) to build on: {kinds}.", kinds=places.classes(state)
    )
    yield line("else", transforming)
    yield line("which", places.search(owner, event.arrow))
    cannot = command("cannot")
    yield line(
        "else",
        say(
            "No hex, {building} or transformation token? {cannot} discards the card.",
            cannot=cannot,
            **facts,
        ),
    )
    if kind == "factory":
        yield actions.add_crystal(owner)
    ours = say(
        "Our reading: a hex to transform is free, next to {civilization} and needs a token, and "
        "unplayed colours follow desert.",
        **facts,
    )
    yield fact("note", ours)


def _first_step(owner: ev.Civilization, kind: ev.Building) -> Text:
    if kind == "house":
        return say(
            "Build {building} on a free AI hex next to a {civilization} building or fortress.",
            building=names.a_piece(kind, owner),
            civilization=names.civilization(owner),
        )
    if kind == "pyramid":
        return say(
            "Upgrade a {civilization} barracks, else factory, else house on an AI hex to a "
            "pyramid. It costs no other building.",
            civilization=names.civilization(owner),
        )
    house = names.a_piece("house", owner)
    return say(
        "Upgrade {house} on an AI hex to a {building}.", house=house, building=names.action(kind)
    )


def _war(state: State, war: ev.MapAction) -> Iterator[Line]:
    owner = war.civilization
    facts = {
        "civilization": names.civilization(owner),
        "kinds": places.classes(state),
        "direction": places.direction(war.arrow),
    }
    if state.reading("T33") == "cost":
        first = say(
            "From the {civilization} garrison, spend 3 warriors to remove a factory or barracks, "
            "else 2 for a house, else 1 for a monster.",
            **facts,
        )
        then = say("Look on {kinds}.", **facts)
        ours = say(
            "Our reading: cost first, ties {direction} from north, nothing {civilization} or on "
            "AI hexes.",
            **facts,
        )
    else:
        first = say("Attack what the {civilization} garrison can pay for, on {kinds}.", **facts)
        then = say(
            "There spend 3 warriors to remove a factory or barracks, else 2 for a house, else 1 "
            "for a monster."
        )
        ours = say(
            "Our reading: the kind of hex first, ties {direction} from north, nothing "
            "{civilization} or on AI hexes.",
            **facts,
        )
    yield line("war", first, side=owner)
    rival = "" if state.solo else places.rival(state, owner)
    nearest = say("Take the nearest to {fortress}.", fortress=places.fortress(owner))
    yield line("which", then, rival, nearest, ours)
    yield line(
        "else", say("No warrior or target? {cannot} discards the card.", cannot=command("cannot"))
    )
    yield line("war", *actions.after_a_war(state, owner))
    spent = say("Our reading: the warriors are spent and the target is removed, at any range.")
    yield fact("note", spent, places.unplayed_colours())
