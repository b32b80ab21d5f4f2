"""Getting the table from one state to another, after an undo or an amendment."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from gameai.events import Event, Events
from gameai.events import theocratia as ev
from gameai.events.theocratia import AI, CIVILIZATIONS, SLOTS, SOLO
from gameai.games.theocratia.wording import actions, map_actions, names, places
from gameai.games.theocratia.wording.names import fact, line
from gameai.projections.theocratia import State
from gameai.wording import Line, Message, all_of, say
from gameai.wording.commands import command


def rearrange(now: State, then: State, dropped: Events, gained: Events) -> Iterator[Line]:
    """What is tracked is compared. For the rest, only the events that differ are told."""
    gone, new = _differences(_carried_out(dropped, gained), gained)
    yield from _dice(now, then, dropped, gained)
    if now.options.own_deck:
        yield from _cards(now, then, dropped, gained)
    for name, hex in then.hexes.items():
        if hex != now.hexes[name]:
            facts = {"hex": places.located(then.hexes, name), "content": names.content(hex)}
            shown = {"piece": hex.piece or "", "side": hex.civilization or ""}
            yield line("hex", say("Make {hex} {content}.", **facts), place=name, **shown)
    for event in reversed(gone):
        yield from _take_back(now, event)
    yield from _priests(now, then, back=True)
    for event in new:
        yield from _carry_out(then, event)
    yield from _priests(now, then, back=False)
    yield from _counters(now, then)
    yield from _faces(now, then, dropped, gained)
    if any(isinstance(event, ev.ActionRuledOut) for event in gained):
        chosen = (event for event in gained if isinstance(event, ev.CardChosen))
        yield from (told for event in chosen for told in actions.tell(then, event, "report"))


def _carried_out(dropped: Events, gained: Events) -> Events:
    """What the player has found impossible never happened on the table."""
    ruled_out = [event for event in gained if isinstance(event, ev.ActionRuledOut)]

    def was_done(event: Event) -> bool:
        match event:
            case ev.BuildingOrdered(civilization, building=action):
                return ev.ActionRuledOut(civilization, action) not in ruled_out
            case ev.WarOrdered(civilization):
                return ev.ActionRuledOut(civilization, "war") not in ruled_out
            case ev.BuildingDemolished(civilization):
                return ev.ActionRuledOut(civilization, "pyramid") not in ruled_out
        return True

    return [event for event in dropped if was_done(event)]


def _faces(now: State, then: State, dropped: Events, gained: Events) -> Iterator[Line]:
    for number, face in then.faces.items():
        if now.faces.get(number, face) != face:
            yield fact("note", names.face_shown(face))
    learnt = [event for event in dropped if isinstance(event, ev.FaceLearnt)]
    typed = [
        event for event in learnt if not event.recalled and event.face.number not in then.faces
    ]
    if gained or not typed or now.options.source != "remembered":
        return
    if typed[0] is dropped[0]:  # a single answer or correction begins with what it gave
        card = names.cards([typed.pop(0).face.number])
        yield fact("note", say("The face that was typed for {card} is taken back.", card=card))
    if numbers := list(dict.fromkeys(event.face.number for event in typed)):
        keeping = say(
            "What was learnt of {cards} is kept for later. If a face was mistyped, correct it "
            "with {step}.",
            cards=names.cards(numbers),
            step=command("deck_set", numbers[0], "..."),
        )
        yield fact("note", keeping)


def _dice(now: State, then: State, dropped: Events, gained: Events) -> Iterator[Line]:
    was, position = now.position, then.position
    if position.round != was.round and position.round:
        yield line("round", say("Go to round {number}.", number=position.round))
    elif position.round != was.round:
        yield line("round", say("Go back to the set-up."))
        return
    returned, taken = (
        [event for event in events if isinstance(event, ev.DieTaken)]
        for events in (dropped, gained)
    )
    listing = say("The table then has {dice}.", dice=names.dice(position.dice))
    if position.round == was.round and _is_all_that_moves(was, position, returned, taken):
        yield from map(_return_die, reversed(returned))
        yield from map(actions.take_die, taken)
        yield from [fact("dice", listing)] if position.dice != was.dice else []
        return
    for name in CIVILIZATIONS:
        if position.rows[name] != was.rows[name]:
            text = say(
                "The dice in the {civilization} row are then: {values}.",
                civilization=names.civilization(name),
                values=all_of(position.rows[name]),
            )
            yield line("dice", text, place=f"row:{name}", side=name)
    if position.dice and position.dice != was.dice:
        yield line("dice", listing)


def _is_all_that_moves(
    was: ev.Position, position: ev.Position, returned: list[ev.DieTaken], taken: list[ev.DieTaken]
) -> bool:
    """Whether both positions are the same once each has its own dice back in the table."""

    def without(start: ev.Position, events: list[ev.DieTaken]) -> object:
        dice, rows = list(start.dice), dict(start.rows)
        for event in reversed(events):
            dice.insert(event.place - 1, event.die)
            *rows[event.acting], last = rows[event.acting] or [0]
            if last != (event.turned_to or event.value):
                return object()
        return dice, rows

    return without(was, returned) == without(position, taken)


def _return_die(event: ev.DieTaken) -> Line:
    die = names.die(f"{event.civilization[0]}{event.turned_to or event.value}")
    facts = {"die": die, "civilization": names.civilization(event.acting), "place": event.place}
    if event.turned_to:
        text = say(
            "Return the {die} from the {civilization} row to place {place} of the table, turned "
            "back to {value}.",
            value=event.value,
            **facts,
        )
    else:
        text = say(
            "Return the {die} from the {civilization} row to place {place} of the table.", **facts
        )
    return line("die", text, place=f"row:{event.acting}", side=event.civilization)


def _cards(now: State, then: State, dropped: Events, gained: Events) -> Iterator[Line]:
    old, new = (
        [event.card for event in events if isinstance(event, ev.CardRevealed)]
        for events in (dropped, gained)
    )
    # The cards come in the same order, so another number in one place only mends a typo.
    really = dict(zip(old, new, strict=False))
    was, position = _renumbered(now.position, really), then.position
    revealed = [really.get(number, number) for number in old]
    back = [n for n in dict.fromkeys([*revealed, *was.out]) if n not in position.out]
    if len(back) == 1 and back[0] in revealed:
        yield line("deck", say("Return {card} to the top of the deck.", card=names.cards(back)))
    elif back and back[0] in revealed:
        facts = {"cards": names.cards(back), "top": back[0]}
        yield line("deck", say("Return {cards} to the deck, with {top} on top.", **facts))
    elif back:
        yield line("deck", say("Shuffle {cards} into the deck.", cards=names.cards(back)))
    moved = [slot for slot in SLOTS if position.slots.get(slot) not in (None, was.slots.get(slot))]
    if moved:
        yield line("cards", *(actions.put(names.cards([position.slots[s]]), s) for s in moved))
    if aside := [number for number in position.aside if number not in was.aside]:
        yield line("cards", say("Discard {cards} as unplayable.", cards=names.cards(aside)))
    if gone := [number for number in position.gone if number not in was.gone]:
        yield line("cards", say("Remove {card} from the game.", card=names.cards(gone)))


def _renumbered(position: ev.Position, really: Mapping[int, int]) -> ev.Position:
    def mended(numbers: Iterable[int]) -> list[int]:
        return [really.get(number, number) for number in numbers]

    slots = dict(zip(position.slots, mended(position.slots.values()), strict=True))
    return replace(position, slots=slots, aside=mended(position.aside), gone=mended(position.gone))


def _differences(dropped: Events, gained: Events) -> tuple[list[Event], list[Event]]:
    """The events of each line of play that the other has nothing like."""
    gone, new = list(dropped), []
    for event in gained:
        if twin := next((other for other in gone if _effect(other) == _effect(event)), None):
            gone.remove(twin)
        else:
            new.append(event)
    return gone, new


def _effect(event: Event) -> object:
    """What an event does to the part of the table that is not tracked."""
    match event:
        case ev.BuildingPlaced(civilization, hex=str(), building=building):
            return civilization, building
        case ev.WarWaged(civilization, hex=str(), warriors=warriors):
            return civilization, warriors
        case ev.FestivalHeld(civilization, spent=spent):
            return civilization, spent
    return event


def _carry_out(state: State, event: Event) -> Iterator[Line]:
    match event:
        case ev.ActionOrdered():
            from gameai.games.theocratia.wording import ladders  # only a game with no map has them

            yield from ladders.tell(state, event, "order")
        case ev.MapAction(hex=None):
            yield from map_actions.tell(state, event, "order")
        case ev.BuildingPlaced(civilization, building="factory"):
            yield actions.add_crystal(civilization)
        case ev.WarWaged():
            yield map_actions.spend_warriors(event)
        case ev.FestivalHeld() | ev.FestivalOrdered() | ev.PowerCardDiscarded():
            yield from actions.tell(state, event, "order")


def _take_back(state: State, event: Event) -> Iterator[Line]:
    if isinstance(event, ev.PowerCardDiscarded):
        yield line("card", say("Return the discarded power card to its deck."))
    if not isinstance(event, ev.MapAction | ev.FestivalHeld | ev.FestivalOrdered):
        return
    owner = event.civilization
    facts = {"civilization": names.civilization(owner)}
    match event:
        case ev.HexTransformed(hex=None):
            yield line("hex", say("Return the AI's transformation token from the map."))
        case ev.BuildingPlaced(hex=hex, building=building, replaces=old):
            if not hex:
                piece = names.the_piece(building, owner)
                removing = say("Remove {piece} that the AI built.", piece=piece)
                back = say("Put {piece} back.", piece=names.the_piece(old, owner)) if old else ""
                yield line("building", removing, back, piece=building, side=owner)
        case ev.BuildingOrdered(building=building):
            removing = say(
                "Remove {piece} that the AI built.", piece=names.the_piece(building, owner)
            )
            back = say("Put back any building that it replaced, and return any token that it used.")
            yield line("building", removing, back, piece=building, side=owner)
        case ev.WarOrdered():
            home = say("Return the warriors to the {civilization} garrison.", **facts)
            yield line("war", home, say("Put back what they attacked."))
        case ev.FestivalOrdered():
            text = say("Return the festival's crystals to the {civilization} store.", **facts)
            yield line("crystals", text)
        case ev.BuildingDemolished(hex=None):
            yield line("building", say("Put back any building removed next to the pyramid."))
        case ev.WarWaged(hex=hex, warriors=count):
            warriors = map_actions.warriors(count)
            home = say(
                "Return {warriors} to the {civilization} garrison.", warriors=warriors, **facts
            )
            yield line("war", home, "" if hex else say("Put back what they attacked."))
        case ev.FestivalHeld(spent=spent) if spent:
            crystals = names.crystals(state, spent)
            text = say("Return {crystals} to the {civilization} store.", crystals=crystals, **facts)
            yield line("crystals", text)
    if isinstance(event, ev.BuildingPlaced | ev.BuildingOrdered) and event.building == "factory":
        text = say("Remove the factory's crystal from the {civilization} store.", **facts)
        yield line("crystals", text)


def _priests(now: State, then: State, *, back: bool) -> Iterator[Line]:
    """By where each ends up, which is right whether or not it had been moved yet."""
    moving = (
        Message("Move {priest} back to {space}.") if back else Message("Move {priest} to {space}.")
    )
    for name, space in then.position.priests.items():
        if space != (was := now.position.priests[name]) and back == (space < was):
            text = moving(priest=actions.priest(name), space=space)
            yield line("priest", text, place=f"priest:{name}", side=name)


def _counters(now: State, then: State) -> Iterator[Line]:
    was, position = now.position, then.position
    for name in CIVILIZATIONS:
        if position.pyramid_tokens[name] != was.pyramid_tokens[name]:
            text = say(
                "The pyramid tokens beside the {civilization} row are then, by their places from "
                "the left: {places}.",
                civilization=names.civilization(name),
                places=all_of(position.pyramid_tokens[name]),
            )
            yield line("tokens", text, place=f"row:{name}")
    if then.hexes and position.transformations != was.transformations:
        used = position.transformations
        yield line("tokens", say("Transformation tokens used: {used}.", used=used))
    if position.end_card == AI != was.end_card:
        yield line("card", say("Give the AI the end-of-round card."))
    elif was.end_card == AI != position.end_card:
        yield line("card", say("Take the end-of-round card back from the AI."))
    holder = position.end_card or position.first_player
    if holder == (was.end_card or was.first_player):
        return
    if holder == SOLO:
        yield line("token", say("Take the first-player token."))
    else:
        yield line("token", say("Give the first-player token to {who}.", who=names.who(holder)))
