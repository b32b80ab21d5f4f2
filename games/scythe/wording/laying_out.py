"""What to lay out for a new game (S1 to S5), and a report of who plays what."""

from collections import Counter
from collections.abc import Iterator

from gameai.events.scythe import BASE, SECRET_FACTIONS, TRIUMPH_TRACKS, Position
from gameai.games.scythe.rules import cards, player_mats, stars
from gameai.games.scythe.wording import labels, names, option_names, places, readings
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording import Line, Message, Text, all_of, joined, say, say_as
from gameai.wording.commands import command_with_line
from gameai.wording.narrator import Voice

Lines = Iterator[Line]

_BESIDES = {
    "albion": Message("Add the 4 flags."),
    "togawa": Message("Add the 4 traps, shuffled face down and unseen."),
    "vesna": Message("It gets none of her own Factory cards, and no flags or traps."),
    "fenris": Message("Add the 16 Influence tokens."),
}


def lay_out(state: State, voice: Voice) -> Lines:
    position = state.position
    sides = [Side(state, faction, voice, by_name=True) for faction in position.players]
    if voice == "report":
        yield from (Line(say_as("label", "Seat"), _seat(side)) for side in sides)
    elif state.picked_up:
        yield from _picking_up(sides)
    else:
        yield Line(labels.BOARD(), _board(position))
        for side in sides:
            yield from _human(side) if side.human else _automa(side)
        yield from _decks(state)
        yield Line(say_as("label", "Turns"), _turn_order(position))
    yield from _variants(position, voice)


def _seat(side: Side) -> Text:
    if side.human:
        return say("A human plays {name}.", name=side.name)
    return say("An Automa plays {name}, at the level {level}.", name=side.name, level=_level(side))


def _level(side: Side) -> Text:
    level = side.player.level or ""
    return places.annotated(names.level(level), names.difficulty(level))


def _board(position: Position) -> Text:
    count = len(position.players) + 1
    return say(
        "Lay out the encounters, {count} Factory cards and a structure bonus tile.",
        count=count,
    )


def _human(side: Side) -> Lines:
    parts = [say("Set up {name} by the ordinary rules.", name=side.name), *_base(side)]
    if side.player.mat:
        mat = player_mats.PLAYER_MATS[side.player.mat]
        parts.append(
            say(
                "Take the player mat {mat}, with {popularity} and {coins}.",
                mat=places.annotated(option_names.mat(side.player.mat), mat.number),
                popularity=names.amount("popularity", mat.popularity),
                coins=names.amount("coins", mat.coins),
            )
        )
    yield Line(side.name, joined(parts, " "))


def _base(side: Side) -> list[Text]:
    base = side.player.base
    return [say("It sits at {base}.", base=names.base(base))] if base else []


def _starts(side: Side) -> Text:
    if not side.state.position.mapped:
        return say("its starting territories")
    hexes = side.board.bases[side.spot(BASE)].start
    return all_of(map(side.landing, [*hexes, BASE][:2]))


def _automa(side: Side) -> Lines:
    power, combat_cards = cards.MATS[side.faction]
    role = say("Its level is {level}, and it has no player mat.", level=_level(side))
    yield Line(side.name, joined([role, *_base(side)], " "))
    yield Line("", say("Put its character on its base, workers on {hexes}.", hexes=_starts(side)))
    kept = [say("Keep 6 workers, 4 mechs and 6 stars on its faction mat.")]
    if side.faction in _BESIDES:
        kept.append(_BESIDES[side.faction]())
    if combat_cards:
        hand = names.amount("combat_cards", combat_cards)
        kept.append(say("Deal {name} {amount}, face down.", name=side.name, amount=hand))
    yield Line("", joined(kept, " "))
    stocks = {"power": power, "coins": cards.STARTING_COINS, "popularity": cards.POPULARITY}
    amounts = all_of(names.amount(stock, count) for stock, count in stocks.items())
    yield Line("", say("gameai counts its {amounts}, and its tracker.", amounts=amounts))


def _decks(state: State) -> Lines:
    position = state.position
    if not state.own_deck:
        return
    if position.automas[1:]:
        parts = [say("Shuffle a deck of the 19 Automa cards for each Automa.")]
    else:
        parts = [say("Shuffle the 19 Automa cards.")]
    brackets = {
        f for automa in position.automas for f in (automa, *position.players[automa].borrows)
    }
    if brackets & {"albion", "togawa"}:
        parts.append(say("Cards 5, 8, 18 and 19 are those of Invaders from Afar."))
    yield Line(labels.DECK(), joined(parts, " "))


def _turn_order(position: Position) -> Text:
    if len(position.players) == 2:
        return say("You start, whatever the number on your player mat.")
    order = joined(map(names.faction, position.players))
    if position.cooperative:
        return say("Play in this order, humans against Automas: {order}.", order=order)
    return say("Play in this order: {order}.", order=order)


def _variants(position: Position, voice: Voice) -> Lines:
    if position.layout and position.layout.name:
        yield Line(labels.BOARD(), say("The board is {board}.", board=position.layout.name))
    if position.bonus_tile:
        tile = option_names.tile(position.bonus_tile)
        yield Line(
            say_as("label", "Bonus"), say("The structure bonus tile counts {tile}.", tile=tile)
        )
    if position.readings.get("S61") == "marker" and not position.mapped and voice == "order":
        yield Line(labels.BOARD(), say("Put any marker on Albion's base. It breaks ties."))
    for faction, player in position.players.items():
        if player.borrows:
            lenders = all_of(map(names.faction, player.borrows))
            name = names.faction(faction)
            text = say(
                "{Name} uses the cards' entries in brackets for {factions}.",
                name=name,
                factions=lenders,
            )
            yield Line(labels.RULES(), text)
    if position.triumph:
        yield Line(labels.STAR(), _triumph(position))
    if position.triumph and voice == "order":
        yield Line("", say("Enter each star of yours that gameai doesn't tell you to place."))
    if position.mods:
        text = say("{Mods} are in play, without the Spy.", mods=option_names.mods(position.mods))
        yield Line(labels.MODS(), text)
    if position.skips:
        yield Line(labels.RULES(), say("Every level obeys the skip symbol. This is a fan variant."))
    chosen = ({"O1": "extras"} if position.extras else {}) | position.readings
    yield from (Line(labels.RULES(), readings.decided(*reading)) for reading in chosen.items())
    if position.triumph or position.mods or position.players.keys() & SECRET_FACTIONS:
        yield Line(labels.NOTE(), secondary_source())


def secondary_source() -> Text:
    return say(
        "The Automa's rules for The Rise of Fenris come from a fan summary, not the rulebook. "
        "gameai doesn't play the campaign, its other modules or The Wind Gambit."
    )


def _triumph(position: Position) -> Text:
    chosen = all_of(
        places.annotated(option_names.triumph(id), f"{count}x")
        if count > 1
        else option_names.triumph(id)
        for id, count in Counter(position.triumph).items()
    )
    if position.triumph[0] in TRIUMPH_TRACKS:
        return say("The triumph track is {track}.", track=chosen)
    return say("The triumph tiles give stars for {tiles}.", tiles=chosen)


def _picking_up(sides: list[Side]) -> Lines:
    yield Line(labels.BOARD(), say("Check the table against this position."))
    for side in (side for side in sides if not side.human):
        automa = side.player
        earned = stars.earned(automa)
        if automa.stars < earned:
            text = say(
                "{Name} has earned {amount}, not {stars}. {fix} corrects it.",
                name=side.name,
                amount=names.amount("star", earned),
                stars=automa.stars,
                fix=command_with_line("fix", "scythe", f"{side.faction} stars {earned}"),
            )
            yield Line(labels.NOTE(), text)
