"""The AI's building and wars in words. With no map, an order says how to find the hex."""

from collections.abc import Iterator

from msgspec.structs import replace

from gameai.events import Event
from gameai.events import theocratia as ev
from gameai.games.theocratia.wording import actions, names, places
from gameai.games.theocratia.wording.names import fact, line
from gameai.projections.theocratia import State
from gameai.wording import Line, Message, Text, say, say_counted
from gameai.wording.narrator import Voice

_TARGETS = {
    1: Message("a monster"),
    2: Message("another civilization's house"),
    3: Message("another civilization's factory or barracks"),
}


def target(warriors: int) -> Text:
    return _TARGETS[warriors]()


def warriors(count: int) -> Text:
    return say_counted("{count} warrior", "{count} warriors", count=count)


def tell(state: State, event: Event, voice: Voice) -> Iterator[Line]:
    if isinstance(event, ev.FirstHousePlaced):
        yield _first_house(state, event, voice)
    elif isinstance(event, ev.MapAction) and voice == "order":
        yield from _order(state, event)
    elif isinstance(event, ev.MapAction):
        where = (event.hex,) if event.hex else ()
        yield from (replace(told, places=where) for told in _report(state, event))


def _first_house(state: State, event: ev.FirstHousePlaced, voice: Voice) -> Line:
    house = names.a_piece("house", event.civilization)
    if state.hexes and not event.hex:
        return fact("building", say("The AI has no free hex for its first house."))
    if voice == "report":
        return line("building", _built(house, event.hex), place=event.hex)
    if event.hex:
        hex = places.located(state.hexes, event.hex, event.civilization)
        building = say("Build {building} on {hex}.", building=house, hex=hex)
        return line("building", building, place=event.hex, side=event.civilization)
    building = say(
        "Build {building} on the free AI hex nearest its fortress; ties clockwise from north (our "
        "reading).",
        building=house,
    )
    return line("building", building, side=event.civilization)


def _order(state: State, event: ev.MapAction) -> Iterator[Line]:
    owner = names.civilization(event.civilization)
    facts: dict[str, object] = {"civilization": owner, "colour": names.own_colour(state)}
    if event.hex:
        facts["hex"], search = places.located(state.hexes, event.hex, event.civilization), ""
    else:
        search = places.search(event.civilization, event.arrow)
    match event:
        case ev.HexTransformed(was=was) if event.hex:
            text = say(
                "Transform {hex} from {ground} to {colour}.", ground=names.colour(was), **facts
            )
            yield line("hex", text, place=event.hex)
        case ev.HexTransformed():
            text = say(
                "By the base rules, transform a free hex next to a {civilization} building or "
                "fortress: {kinds}.",
                kinds=places.classes(state),
                **facts,
            )
            yield line("hex", text, search, places.unplayed_colours())
        case ev.BuildingPlaced():
            sentences = _build(event, facts), "" if event.transformed else search
            yield line(
                "building",
                *sentences,
                place=event.hex,
                piece=event.building,
                side=event.civilization,
            )
            if event.building == "pyramid":
                yield fact("building", say("The pyramid costs no other building."))
            if event.building == "factory":
                yield actions.add_crystal(event.civilization)
        case ev.BuildingDemolished(was=ev.Hex() as was):
            yield _removal("building", event, was, facts)
        case ev.BuildingDemolished() if state.solo:
            text = say(
                "Remove one building from your hexes next to the pyramid, the nearest to "
                "{fortress}.",
                fortress=places.fortress(event.civilization),
            )
            ours = say(
                "Our reading: ties {direction} from north, and no pyramid or fortress.",
                direction=places.direction(event.arrow),
            )
            yield line("building", text, ours)
        case ev.BuildingDemolished():
            text = say("Remove every building from the humans' hexes next to the pyramid.")
            yield line("building", text, say("Our reading: never a pyramid or a fortress."))
        case ev.WarWaged():
            yield from _war(state, event, facts, search)


def spend_warriors(war: ev.WarWaged) -> Line:
    facts = {
        "warriors": warriors(war.warriors),
        "civilization": names.civilization(war.civilization),
    }
    return line("war", say("Spend {warriors} from the {civilization} garrison.", **facts))


def _build(event: ev.BuildingPlaced, facts: dict[str, object]) -> Text:
    facts = {**facts, "building": names.a_piece(event.building, event.civilization)}
    if event.replaces and event.hex:
        old = names.the_piece(event.replaces, event.civilization)
        return say("Replace {old} on {hex} with {building}.", old=old, **facts)
    if event.replaces:
        old = names.a_piece(event.replaces, event.civilization)
        return say("Replace {old} on an AI hex with {building}.", old=old, **facts)
    if event.transformed:
        return say("Build {building} there.", **facts)
    if event.hex:
        return say("Build {building} on {hex}.", **facts)
    return say(
        "Build {building} on a free AI hex next to a {civilization} building or fortress.",
        **facts,
    )


def _removal(label: str, event: ev.MapAction, was: ev.Hex, facts: dict[str, object]) -> Line:
    piece = names.the_piece(was.piece, was.civilization)
    text = say("Remove {piece} from {hex}.", piece=piece, **facts)
    return line(label, text, place=event.hex, piece=was.piece or "", side=was.civilization or "")


def _war(state: State, war: ev.WarWaged, facts: dict[str, object], search: str) -> Iterator[Line]:
    yield spend_warriors(war)
    if war.was:
        yield _removal("war", war, war.was, facts)
    else:
        removing = say(
            "Remove {target}. Look on {kinds}.",
            target=target(war.warriors),
            kinds=places.classes(state),
        )
        rival = places.rival(state, war.civilization) if war.warriors > 1 and not state.solo else ""
        yield line("war", removing, rival, search, places.unplayed_colours())
    yield line("war", *actions.after_a_war(state, war.civilization))


def _built(building: Text, hex: str | None) -> Text:
    if hex:
        return say("The AI builds {building} on {hex}.", building=building, hex=hex)
    return say("The AI builds {building}.", building=building)


def _report(state: State, event: ev.MapAction) -> Iterator[Line]:
    owner, hex = event.civilization, event.hex
    match event:
        case ev.HexTransformed(was=was) if hex:
            colours = {"ground": names.colour(was), "colour": names.own_colour(state)}
            yield line(
                "hex", say("The AI transforms {hex} from {ground} to {colour}.", hex=hex, **colours)
            )
        case ev.HexTransformed():
            yield line("hex", say("The AI transforms a hex."))
        case ev.BuildingPlaced(building=building, replaces=old):
            replaced = say("It replaces {old}.", old=names.a_piece(old, owner)) if old else ""
            yield line("building", _built(names.a_piece(building, owner), hex), replaced)
        case ev.BuildingDemolished(was=ev.Hex() as was):
            piece = names.the_piece(was.piece, was.civilization)
            yield line("building", say("The AI demolishes {piece} on {hex}.", piece=piece, hex=hex))
        case ev.BuildingDemolished():
            yield line("building", say("The AI demolishes what it can next to the pyramid."))
        case ev.WarWaged(was=was):
            facts = {
                "civilization": names.civilization(owner),
                "warriors": warriors(event.warriors),
            }
            if was:
                piece = names.the_piece(was.piece, was.civilization)
                text = say(
                    "{Civilization} sends {warriors} against {piece} on {hex}.",
                    piece=piece,
                    hex=hex,
                    **facts,
                )
            else:
                piece = target(event.warriors)
                text = say("{Civilization} sends {warriors} against {piece}.", piece=piece, **facts)
            yield line("war", text)
