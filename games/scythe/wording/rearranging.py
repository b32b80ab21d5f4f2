"""How to get the table from one state to another, after an undo or an amendment.

What is tracked is compared, so each piece is named once. What only the table has is summed over the
events, those taken back against those that came in, so that what is in both cancels out.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from gameai.events import Events
from gameai.events import scythe as ev
from gameai.events.scythe import BOARD, MAT, Place, Position
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import labels, names, orders, untracked
from gameai.games.scythe.wording.labels import STOCK_SYMBOLS, line
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording import Line, Text, all_of, say

Lines = Iterator[Line]


def rearrange(now: State, then: State, dropped: Events, gained: Events) -> Lines:
    called = {BOARD: say("the board")}
    if not now.position.mapped:
        from gameai.games.scythe.wording import no_map  # most games have a map

        yield from no_map.taking_back(dropped, gained)
    for faction, player in then.position.players.items():
        side = Side(now, faction, "order", by_name=True)
        lines = [*_pieces(side, player, called), *_numbers(side, player)]
        if now.own_deck and not side.human:
            texts = _deck(side, player, dropped, gained)
            lines += [line(labels.DECK, text) for text in texts]
        yield from (replace(told, side=faction) for told in lines)
    yield from _tokens(now.position, then.position)
    yield from untracked.settle(now, dropped, gained, called)
    for faction, player in then.position.players.items():
        yield from _stocks(Side(now, faction, "order", by_name=True), player, [*dropped, *gained])


def _pieces(side: Side, then: ev.Player, called: Mapping[Place, Text]) -> Lines:
    now = side.player
    for unit in cards.PIECES:
        here, there = Counter(now.places(unit)), Counter(then.places(unit))
        trips = zip_longest((here - there).elements(), (there - here).elements(), fillvalue=MAT)
        for (origin, to), count in Counter(trips).items():
            start, end = (called.get(p) or side.place(p) for p in (origin, to))
            piece = side.pieces([unit] * count)
            text = orders.move(piece, start, end)
            spots = tuple(side.spot(p) for p in (origin, to) if p != MAT and p not in called)
            yield Line(labels.UNIT(), text, places=spots, piece=unit)
    for hex, kind in sorted(now.structures.items() - then.structures.items()):
        yield line(labels.SITE, orders.remove(side.piece(kind), hex), hex)
    for hex, kind in sorted(then.structures.items() - now.structures.items()):
        yield line(labels.SITE, orders.put(side.piece(kind), hex), hex)
    for bonus in sorted({*now.recruits} ^ {*then.recruits}):
        recruit = side.owning(names.recruit(bonus))
        if bonus in then.recruits:
            yield line(labels.RECRUIT, say("Enlist {recruit}.", recruit=recruit))
        else:
            yield line(labels.RECRUIT, say("Return {thing}.", thing=recruit))


def _numbers(side: Side, then: ev.Player) -> Lines:
    now = side.player
    if now.factory_card and not then.factory_card:
        yield line(labels.FACTORY, say("Return {thing}.", thing=side.piece("factory_card")))
    elif then.factory_card and not now.factory_card:
        text = say("Give {name} a Factory card at random, face down.", name=side.name)
        yield line(labels.FACTORY, say("Choose a Factory card.") if side.human else text)
    for label, what in ((labels.STAR, "stars"), (labels.INFLUENCE, "influence")):
        if getattr(now, what) != (count := getattr(then, what)):
            thing = side.owning(names.thing(what))
            yield line(label, say("Set {thing} to {count}.", thing=thing, count=count))


def _stocks(side: Side, then: ev.Player, events: Events) -> Lines:
    changed = [
        stock for stock in ("power", "coins") if getattr(side.player, stock) != getattr(then, stock)
    ]
    played = any(
        isinstance(e, ev.TotalRevealed) and e.seat == side.faction and e.cards for e in events
    )
    if not side.human and (played or side.player.combat_cards != then.combat_cards):
        changed.append("combat_cards")
    if changed:
        amounts = all_of(names.amount(stock, getattr(then, stock)) for stock in changed)
        text = say("{Name} now has {amounts}.", name=side.name, amounts=amounts)
        # gameai counts power and coins, but the combat cards lie on the table.
        yield Line(
            labels.NUMBERS(), text, "combat_cards" not in changed, piece=STOCK_SYMBOLS[changed[-1]]
        )


def _draws(side: Side, events: Events) -> list[int | None]:
    """The cards that left its deck, with None for each shuffle."""
    return [
        event.card if isinstance(event, ev.CardRevealed) else None
        for event in events
        if isinstance(event, ev.CardRevealed | ev.DeckShuffled) and event.seat == side.faction
        if not (isinstance(event, ev.CardRevealed) and event.purpose == "mod")
    ]


def _deck(side: Side, then: ev.Player, dropped: Events, gained: Events) -> Iterator[Text]:
    # If a card comes first, only its number is taken back, and is asked for again.
    in_hand = not gained and bool(dropped) and isinstance(dropped[0], ev.CardRevealed)
    old, new = _draws(side, dropped[in_hand:]), _draws(side, gained)
    # The cards come in the same order, so another number in one place only mends a typo.
    while old and new and (old[0] is None) == (new[0] is None):
        del old[0], new[0]
    unshuffled = old[: old.index(None)] if None in old else old
    back = [] if None in new else [card for card in unshuffled if card not in new]
    if None in old or None in new:
        pile = side.owning(say("discard pile"))
        if then.discards:
            yield say("Leave only {cards} in {pile}.", cards=_cards(then.discards), pile=pile)
        else:
            yield say("Leave no card in {pile}.", pile=pile)
        if back:
            yield say(
                "Keep {cards} aside, and shuffle the others into {deck}.",
                cards=_cards(back),
                deck=side.deck,
            )
        else:
            yield say("Shuffle the others into {deck}.", deck=side.deck)
    elif drawn := [card for card in new if card not in old]:
        pile = side.owning(say("discard pile"))
        yield orders.put(_cards(drawn), pile)
    if back[1:]:
        yield say(
            "Put {cards} back on {deck}, {first} on top.",
            cards=_cards(back),
            deck=side.deck,
            first=back[0],
        )
    elif back:
        yield say("Put {cards} back on top of {deck}.", cards=_cards(back), deck=side.deck)


def _cards(numbers: Sequence[int | None]) -> Text:
    if numbers[1:]:
        return say("cards {numbers}", numbers=all_of(numbers))
    return say("card {card}", card=numbers[0])


def _tokens(now: Position, then: Position) -> Lines:
    for label, kind, here, there in (
        (labels.TOKEN, "encounter", now.encounters, then.encounters),
        (labels.FLAG, "flag", now.flags, then.flags),
        (labels.TRAP, "trap", now.traps, then.traps),
        (labels.INFLUENCE, "influence", now.influence, then.influence),
    ):
        if gone := [hex for hex in now.hexes if hex in here and hex not in there]:
            text = orders.remove(names.some(kind, len(gone)), all_of(gone))
            yield line(label, text, *gone)
        if come := [hex for hex in now.hexes if hex in there and hex not in here]:
            text = orders.put(names.some(kind, len(come)), all_of(come))
            yield line(label, text, *come)
    for hex, trap in then.traps.items():
        was_armed = hex not in now.traps or now.traps[hex].armed  # one is put down armed
        if trap.armed and not was_armed:
            yield line(labels.TRAP, say("Turn the trap on {hex} face down.", hex=hex), hex)
        elif was_armed and not trap.armed:
            yield line(labels.TRAP, say("Turn the trap on {hex} face up.", hex=hex), hex)
