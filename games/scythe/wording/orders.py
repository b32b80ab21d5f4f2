"""What to do on the table for each of Scythe's events. A mere fact reads as it does in a report."""

from collections.abc import Iterator

from msgspec.structs import replace

from gameai.events import Event
from gameai.events import scythe as ev
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import labels, names, places, reports
from gameai.games.scythe.wording.sides import Side
from gameai.wording import Line, Text, say, say_counted

_ENTERED = (
    ev.UnitMoved,
    ev.UnitsPlaced,
    ev.StructureBuilt,
    ev.RecruitEnlisted,
    ev.FlagPlaced,
    ev.TrapPlaced,
)


def tell(side: Side, event: Event) -> Iterator[Line]:
    news = _is_news(side, event)
    orders = (part(side, event) for part in (_units, _tokens, _progress, _combat))
    if side.human and isinstance(event, _ENTERED):  # it is only told back
        if report := reports.sentence(side.reported, event):
            yield side.line(event, (side.is_you and _you_did(side, event)) or report, fact=True)
    elif order := next(filter(None, orders), None):
        stays = isinstance(event, ev.UnitMoved) and event.origin == event.to
        yield side.line(event, order, fact=stays, news=news)
    elif report := reports.sentence(side.reported, event):
        # gameai counts for an Automa, but a human has to act on what befalls them.
        yield side.line(event, report, fact=not (side.human or news), news=news)
        if news and isinstance(event, ev.TotalRevealed) and event.cards:
            discard = say("Discard the combat cards that {name} played.", name=side.name)
            yield replace(side.line(event, discard), label=labels.CARD())


def _is_news(side: Side, event: Event) -> bool:
    """How a combat goes. A human's own total is theirs to pay."""
    spends = isinstance(event, ev.TotalRevealed) and not side.human
    return spends or isinstance(event, ev.CombatBegan | ev.CombatWon)


def _you_did(side: Side, event: Event) -> Text | None:
    match event:
        case ev.UnitMoved(unit=unit, origin=origin, to=to) if origin != to:
            facts = {
                "piece": reports.with_riders(side.piece(unit), event.riders),
                "origin": side.place(origin),
                "target": side.landing(to),
            }
            if way := places.direction(side.board, side.spot(origin), to):
                return say(
                    "You move {piece} from {origin} {direction} to {target}.",
                    direction=way,
                    **facts,
                )
            return say("You move {piece} from {origin} to {target}.", **facts)
        case ev.UnitsPlaced(unit=unit, count=count, to=to) if count:
            return _you_put(names.some(unit, count), side.landing(to))
        case ev.FlagPlaced(hex=hex):
            return _you_put(names.some("flag", 1), side.landing(hex))
        case ev.TrapPlaced(hex=hex):
            return _you_put(names.some("trap", 1), side.landing(hex))
        case ev.StructureBuilt(hex=hex, structure=kind):
            return say("You build {piece} on {hex}.", piece=side.piece(kind), hex=side.landing(hex))
        case ev.RecruitEnlisted(bonus=bonus):
            return say("You enlist {recruit}.", recruit=side.own(names.recruit(bonus)))
    return None


def _you_put(pieces: Text, target: str) -> Text:
    return say("You put {pieces} on {target}.", pieces=pieces, target=target)


def move(piece: Text, origin: str, target: str) -> Text:
    # Translators: {piece} is like "its mech". A place is like "E4 (farm)" or "its base".
    return say("Move {piece} from {origin} to {target}.", piece=piece, origin=origin, target=target)


def put(pieces: Text, target: str) -> Text:
    return say("Put {pieces} on {target}.", pieces=pieces, target=target)


def remove(pieces: Text, place: str) -> Text:
    return say("Remove {pieces} from {place}.", pieces=pieces, place=place)


def _units(side: Side, event: Event) -> Text | None:
    match event:
        case ev.UnitMoved(riding=False):
            return _move(side, event)
        case ev.UnitsRetreated(units=kinds, origin=origin, to=to):
            return say(
                "Send {pieces} from {origin} to {target}.",
                pieces=side.pieces(kinds),
                origin=side.place(origin),
                target=side.place(to),
            )
        case ev.UnitsPlaced(unit=unit, count=count, to=to) if count:
            pieces = side.piece(unit) if unit == "character" else names.some(unit, count)
            return put(pieces, side.landing(to))
    return None


def _move(side: Side, event: ev.UnitMoved) -> Text:
    board, piece = side.board, side.piece(event.unit)
    origin = side.place(event.origin)
    if event.origin == event.to:
        return say("Leave {piece} on {hex}: that is its best hex.", piece=piece, hex=origin)
    if event.unit != "character":  # it has several, so say which
        origin = side.landing(event.origin)
    target = places.located(board, event.to) if event.to != ev.BASE else side.place(event.to)
    return move(piece, origin, target)


def _tokens(side: Side, event: Event) -> Text | None:
    match event:
        case ev.EncounterTaken(hex=hex) if side.human:
            return say("Take the encounter token on {hex}, and draw an encounter card.", hex=hex)
        case ev.EncounterTaken(hex=hex):
            return say("Remove the encounter token on {hex}.", hex=hex)
        case ev.FactoryCardTaken() if side.human:
            return say("Choose a Factory card.")
        case ev.FactoryCardTaken():
            return say("Give {name} a Factory card at random, face down.", name=side.name)
        case ev.FlagPlaced(hex=hex):
            return say("Place a flag on {hex}.", hex=hex)
        case ev.TrapPlaced(hex=hex):
            return say("Place a random trap face down on {hex}, without looking at it.", hex=hex)
        case ev.TrapRearmed(hex=hex):
            return say("Re-arm the trap on {hex}: turn it face down again.", hex=names.place(hex))
        case ev.TrapSprung():
            return _sprung(side, event)
        case ev.ResourcesRemoved(hex=hex):
            return say("Return any resources on {hex} to the supply.", hex=names.place(hex))
        case ev.SpoilsPlaced(hex=hex, count=count, resource=resource):
            pieces = names.amount(resource or "resources", count)
            return put(pieces, names.place(hex))
    return None


def _sprung(side: Side, event: ev.TrapSprung) -> Text:
    hex = names.place(event.hex)
    if event.penalty == "popularity" and not side.human:
        return say("Leave the trap on {hex} face up. An Automa loses no popularity.", hex=hex)
    return say("Leave the trap on {hex} face up.", hex=hex)


def _progress(side: Side, event: Event) -> Text | None:
    match event:
        case ev.CardRevealed(card=card, purpose=purpose) if side.state.own_deck:
            pile = say("combat discard pile") if purpose == "combat" else say("discard pile")
            return say("Put card {card} on {pile}.", card=card, pile=side.owning(pile))
        case ev.DeckShuffled(cause=cause) if side.state.own_deck:
            if cause == "scheme":
                return say(
                    "Scheme II begins: shuffle {deck} with both discard piles.", deck=side.deck
                )
            return say("{Deck} ran out: shuffle both discard piles into a new one.", deck=side.deck)
        case ev.StockChanged(change=change):
            return _gain(side, event) if change > 0 else _loss(side, event)
        case ev.RecruitOffered(bonus=bonus) if side.is_you:
            return _recruit_bonus(side, bonus)
        case ev.StarPlaced(cause=cause, stars=stars):
            facts = {"star": side.piece("star"), "stars": stars, "most": cards.MAX_STARS}
            if feat := reports.feat(cause):
                return say("Place {star} for {feat} ({stars} of {most}).", feat=feat, **facts)
            return say("Place {star} ({stars} of {most}).", **facts)
    return None


def _recruit_bonus(side: Side, bonus: ev.Stock) -> Text:
    facts = {"amount": names.amount(bonus, 1), "recruit": side.own(names.recruit(bonus))}
    if bonus in side.player.recruits:
        return say("Take {amount} for {recruit}.", **facts)
    return say("Take {amount}, if {recruit} is enlisted.", **facts)


def _gain(side: Side, event: ev.StockChanged) -> Text | None:
    amount = names.amount(event.stock, event.change)
    if event.stock != "combat_cards":
        return None
    if side.is_you:
        return say("Draw {amount}, for losing.", amount=amount)
    if side.human:
        return None
    if event.cause == "defeat":
        return say("Deal {name} {amount} face down, for losing.", name=side.name, amount=amount)
    return say("Deal {name} {amount}, face down.", name=side.name, amount=amount)


def _loss(side: Side, event: ev.StockChanged) -> Text | None:
    count = -event.change
    amount = names.amount(event.stock, count)
    if event.stock == "combat_cards" and event.cause != "combat":
        hand = side.owning(names.thing("combat_cards"))
        if event.cause == "scout":
            return say("Take one of {hand} at random, by Scout.", hand=hand)
        return say("Discard {count} of {hand} at random.", count=count, hand=hand)
    if not side.is_you:
        return None
    if event.stock != "popularity" or event.cause == "trap":
        return say("Pay {amount} for {cause}.", amount=amount, cause=reports.cause_of(event))
    if event.cause == "combat" and side.faction == "polania":
        return say_counted(
            "Lose {count} popularity for the worker driven off, unless you have Camaraderie.",
            "Lose {count} popularity for the workers driven off, unless you have Camaraderie.",
            count=count,
        )
    return say_counted(
        "Lose {count} popularity for the worker driven off.",
        "Lose {count} popularity for the workers driven off.",
        count=count,
    )


def _combat(side: Side, event: Event) -> Text | None:
    match event:
        case ev.CombatBegan(defender=defender, hex=hex):
            other, where = Side(side.state, defender, "order"), names.place(hex)
            if side.is_you:
                return say("You attack {name} on {hex}.", name=other.name, hex=where)
            if other.is_you:
                return say("{Name} attacks you on {hex}.", name=side.name, hex=where)
        case ev.TotalRevealed(total=total, power=None) if side.is_you:
            return say("Spend your power and cards: {total} in all.", total=total)
        case ev.TotalRevealed(total=total) if side.is_you:
            return say("Spend {outlay}: {total} in all.", outlay=reports.outlay(event), total=total)
        case ev.CombatWon(totals=(high, low)) if side.is_you:
            if high == low:
                return say("You win {high} to {low}, as the attacker.", high=high, low=low)
            return say("You win {high} to {low}.", high=high, low=low)
    return None
