"""The AI's building and wars in words. With no map, an order says how to find the hex."""

from collections.abc import Iterator

from gameai.events import theocratia as ev
from gameai.events.common import Event
from gameai.games.theocratia.wording import names, places
from gameai.games.theocratia.wording.labels import fact, line
from gameai.games.theocratia.wording.rounds import to_type
from gameai.projections.theocratia import State
from gameai.wording.commands import command
from gameai.wording.narrator import Voice
from gameai.wording.text import Line, Message, Text, say, say_counted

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
        yield from (told._replace(places=where) for told in _report(state, event))


def _first_house(state: State, event: ev.FirstHousePlaced, voice: Voice) -> Line:
    house = names.a_piece("house", event.civilization)
    if state.hexes and not event.hex:
        return fact("building", say("The AI has no free hex for its first house."))
    if voice == "report":
        return line("building", _built(house, event.hex), place=event.hex)
    if event.hex:
        hex = places.located(state.hexes, event.hex, event.civilization)
        building = say("Build {building} on {hex}.", building=house, hex=hex)
        return line("building", building, place=event.hex)
    building = say("Build {building} on a free hex of the AI's.", building=house)
    return line("building", building, places.nearest(event.civilization, "right"))


def _order(state: State, event: ev.MapAction) -> Iterator[Line]:
    owner = names.civilization(event.civilization)
    facts: dict[str, object] = {"civilization": owner, "colour": names.own_colour(state)}
    if event.hex:
        facts["hex"], search = places.located(state.hexes, event.hex, event.civilization), ""
    else:
        search = places.nearest(event.civilization, event.arrow)
    match event:
        case ev.HexTransformed(was=was) if event.hex:
            text = say(
                "Transform {hex} from {ground} to {colour}.", ground=names.colour(was), **facts
            )
            yield line("hex", text, place=event.hex)
        case ev.HexTransformed():
            text = say(
                "Transform to {colour} a free hex that touches a {civilization} building or "
                "fortress: {kinds}.",
                kinds=places.classes(state),
                **facts,
            )
            yield line("hex", text, search)
        case ev.BuildingPlaced():
            sentences = _build(event, facts), "" if event.transformed else search
            yield line("building", *sentences, place=event.hex, piece=event.building)
            if event.building == "factory":
                yield add_crystal(event.civilization)
        case ev.BuildingDemolished(was=ev.Hex() as was):
            yield line("building", _remove(was, facts), place=event.hex, piece=was.piece or "")
        case ev.BuildingDemolished() if state.solo:
            text = say(
                "Remove a house, factory or barracks on your hexes next to the pyramid, if any."
            )
            yield line("building", text, search)
        case ev.BuildingDemolished():
            text = say(
                "Remove every house, factory and barracks on a human's hex next to the pyramid."
            )
            yield line("building", text)
        case ev.WarWaged():
            yield from _war(state, event, facts, search)


def add_crystal(civilization: str) -> Line:
    owner = names.civilization(civilization)
    text = say("Add the factory's crystal to the {civilization} store.", civilization=owner)
    return line("crystals", text)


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
        return say("Replace {old} on one of the {colour} hexes with {building}.", old=old, **facts)
    if event.transformed:
        return say("Build {building} there.", **facts)
    if event.hex:
        return say("Build {building} on {hex}.", **facts)
    return say(
        "Build {building} on a free {colour} hex that touches a {civilization} building or "
        "fortress.",
        **facts,
    )


def _remove(was: ev.Hex, facts: dict[str, object]) -> Text:
    piece = names.the_piece(was.piece, was.civilization)
    return say("Remove {piece} from {hex}.", piece=piece, **facts)


def _war(state: State, war: ev.WarWaged, facts: dict[str, object], search: str) -> Iterator[Line]:
    yield spend_warriors(war)
    if war.was:
        yield line("war", _remove(war.was, facts), place=war.hex, piece=war.was.piece or "")
    else:
        kinds = places.classes(state)
        removing = say(
            "Remove {target}. Look for it on {kinds}.", target=target(war.warriors), kinds=kinds
        )
        rival = _rival(state, facts) if war.warriors > 1 and not state.solo else ""
        yield line("war", removing, rival, search)
    power = ""
    if state.hard:
        entry = command("move", *to_type(f"power {war.civilization[0]}").split())
        power = say("If the AI gains a power card, {entry} notes it before you go on.", entry=entry)
    yield line("war", say("Apply the war's other effects by the base rules."), power)


def _rival(state: State, facts: dict[str, object]) -> Text:
    """T35."""
    if state.reading("T35") == "printed":
        return say(
            "If {civilization} buildings stand on several humans' hexes, attack the one of them "
            "with the most {civilization} worship, and roll for a tie.",
            **facts,
        )
    return say(
        "Among humans, attack the one with the most {civilization} worship, and roll for a tie.",
        **facts,
    )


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
