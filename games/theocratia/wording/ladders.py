"""A building or a war as a ladder of steps, for few questions and no map (T30 to T35).

The first step that applies is the one to take. What is our reading says so.
"""

from collections.abc import Iterator

from gameai.events import theocratia as ev
from gameai.games.theocratia.wording import actions, names, places
from gameai.games.theocratia.wording.labels import fact, line
from gameai.projections.theocratia import State
from gameai.wording.commands import command
from gameai.wording.narrator import Voice
from gameai.wording.text import Line, say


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
    civilization, building = names.civilization(owner), names.a_piece(kind, owner)
    if kind == "house":
        first = say(
            "Build {building} on a free AI hex next to a {civilization} building or fortress.",
            building=building,
            civilization=civilization,
        )
    elif kind == "pyramid":
        first = say(
            "Upgrade a {civilization} barracks, else factory, else house on an AI hex to a "
            "pyramid. It costs no other building.",
            civilization=civilization,
        )
    else:
        first = say(
            "Upgrade {house} on an AI hex to {building}.",
            house=names.a_piece("house", owner),
            building=building,
        )
    yield line("building", first, piece=kind, side=owner)
    if kind != "house":
        anew = say(
            "Build {building} on a free AI hex next to a {civilization} building or fortress.",
            building=building,
            civilization=civilization,
        )
        yield line("else", anew)
    transforming = say(
        "Transform a suitable hex by the base rules, and build there: {kinds}.",
        kinds=places.classes(state),
    )
    yield line("else", transforming)
    yield line("which", places.search(owner, event.arrow))
    lacking = say(
        "No hex for it, or no token or {building} left? {cannot} discards the card.",
        building=names.action(kind),
        cannot=command("cannot"),
    )
    yield line("else", lacking)
    if kind == "factory":
        yield actions.add_crystal(owner)
    ours = say(
        "Our reading: suitable is free and next to {civilization}, and unplayed colours follow "
        "desert.",
        civilization=civilization,
    )
    yield fact("note", ours)


def _war(state: State, war: ev.MapAction) -> Iterator[Line]:
    civilization, kinds = names.civilization(war.civilization), places.classes(state)
    direction = places.direction(war.arrow)
    if state.reading("T33") == "cost":
        first = say(
            "Attack the first that the {civilization} garrison can pay for: a factory or barracks "
            "(3 warriors), a house (2), a monster (1).",
            civilization=civilization,
        )
        then = say("Look on {kinds}.", kinds=kinds)
        order = say("cost counts before the kind of hex")
    else:
        first = say(
            "Attack what the {civilization} garrison can pay for, on {kinds}.",
            civilization=civilization,
            kinds=kinds,
        )
        then = say("There take a factory or barracks (3 warriors), a house (2), a monster (1).")
        order = say("the kind of hex counts before cost")
    yield line("war", first, side=war.civilization)
    rival = "" if state.solo else places.rival(state, war.civilization)
    ours = say(
        "Our reading: {order}, ties go {direction} from north, and {civilization} buildings and "
        "AI hexes are spared.",
        order=order,
        direction=direction,
        civilization=civilization,
    )
    yield line("which", then, rival, places.nearest(war.civilization), ours)
    lacking = say("No warrior or no target? {cannot} discards the card.", cannot=command("cannot"))
    yield line("else", lacking)
    spending = say("Spend the warriors, and remove the target.")
    yield line("war", spending, *actions.after_a_war(state, war.civilization))
    yield fact("note", places.unplayed_colours())
