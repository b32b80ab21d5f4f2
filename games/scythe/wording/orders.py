"""What to do on the table for each of Scythe's events. A mere fact reads as it does in a report."""

from gameai.events import scythe as ev
from gameai.events.common import Event
from gameai.games.scythe.rules import cards
from gameai.games.scythe.wording import labels, names, places, reports
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording.text import Line, Text, say, say_counted

_ENTERED = (
    ev.UnitMoved,
    ev.UnitsPlaced,
    ev.StructureBuilt,
    ev.RecruitEnlisted,
    ev.FlagPlaced,
    ev.TrapPlaced,
)


def tell(state: State, event: Event) -> list[Line]:
    if not isinstance(event, ev.SeatEvent | ev.UnitMoved):
        return []
    side = Side(state, event.seat, "order")
    if side.human and (entered := _entered(state, side, event)):
        return [line._replace(fact=True) for line in entered]
    for part in (_units, _tokens, _progress, _combat):
        if line := part(state, side, event):
            return [line._replace(news=_is_news(side, event))]
    if _is_news(side, event):
        told = [line._replace(news=True) for line in reports.tell(state, event)]
        if isinstance(event, ev.TotalRevealed) and event.cards:
            discard = say("Discard the combat cards that {name} played.", name=side.name)
            told.append(Line(labels.CARD(), discard))
        return told
    # gameai counts for an Automa, but a human has to act on what befalls them.
    return [line._replace(fact=not side.human) for line in reports.tell(state, event)]


def _is_news(side: Side, event: Event) -> bool:
    """How a combat goes. A human's own total is theirs to pay."""
    spends = isinstance(event, ev.TotalRevealed) and not side.human
    return spends or isinstance(event, ev.CombatBegan | ev.CombatWon)


def _entered(state: State, side: Side, event: Event) -> list[Line]:
    """What a human has said that they did, told back to them."""
    if not isinstance(event, _ENTERED):
        return []
    reported = reports.tell(state, event)
    text = _you_did(side, event) if side.is_you else None
    return [line._replace(text=text or line.text) for line in reported]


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


def _units(state: State, side: Side, event: Event) -> Line | None:
    match event:
        case ev.UnitMoved(riding=False):
            return Line(labels.UNIT(), _move(side, event), fact=event.origin == event.to)
        case ev.UnitsRetreated(units=kinds, origin=origin, to=to):
            text = say(
                "Send {pieces} from {origin} to {target}.",
                pieces=side.pieces(kinds),
                origin=side.place(origin),
                target=side.place(to),
            )
            return Line(labels.RETREAT(), text)
        case ev.UnitsPlaced(unit=unit, count=count, to=to) if count:
            pieces = side.piece(unit) if unit == "character" else names.some(unit, count)
            target = side.landing(to)
            return Line(labels.GAIN(), put(pieces, target))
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


def _tokens(state: State, side: Side, event: Event) -> Line | None:
    match event:
        case ev.EncounterTaken(hex=hex) if side.human:
            text = say("Take the encounter token on {hex}, and draw an encounter card.", hex=hex)
            return Line(labels.TOKEN(), text)
        case ev.EncounterTaken(hex=hex):
            return Line(labels.TOKEN(), say("Remove the encounter token on {hex}.", hex=hex))
        case ev.FactoryCardTaken() if side.human:
            return Line(labels.FACTORY(), say("Choose a Factory card."))
        case ev.FactoryCardTaken():
            text = say("Give {name} a Factory card at random, face down.", name=side.name)
            return Line(labels.FACTORY(), text)
        case ev.FlagPlaced(hex=hex):
            return Line(labels.FLAG(), say("Place a flag on {hex}.", hex=hex))
        case ev.TrapPlaced(hex=hex):
            text = say("Place a random trap face down on {hex}, without looking at it.", hex=hex)
            return Line(labels.TRAP(), text)
        case ev.TrapRearmed(hex=hex):
            text = say("Re-arm the trap on {hex}: turn it face down again.", hex=names.place(hex))
            return Line(labels.TRAP(), text)
        case ev.TrapSprung():
            return Line(labels.TRAP(), _sprung(side, event))
        case ev.ResourcesRemoved(hex=hex):
            text = say("Return any resources on {hex} to the supply.", hex=names.place(hex))
            return Line(labels.SPOILS(), text)
        case ev.SpoilsPlaced(hex=hex, count=count, resource=resource):
            pieces = names.amount(resource or "resources", count)
            text = put(pieces, names.place(hex))
            return Line(labels.SPOILS(), text)
    return None


def _sprung(side: Side, event: ev.TrapSprung) -> Text:
    hex = names.place(event.hex)
    if event.penalty == "popularity" and not side.human:
        return say("Leave the trap on {hex} face up. An Automa loses no popularity.", hex=hex)
    return say("Leave the trap on {hex} face up.", hex=hex)


def _progress(state: State, side: Side, event: Event) -> Line | None:
    match event:
        case ev.CardRevealed(card=card, purpose=purpose) if state.own_deck:
            pile = say("combat discard pile") if purpose == "combat" else say("discard pile")
            text = say("Put card {card} on {pile}.", card=card, pile=side.owning(pile))
            return Line(labels.CARD(), text)
        case ev.DeckShuffled(cause=cause) if state.own_deck:
            if cause == "scheme":
                text = say(
                    "Scheme II begins: shuffle {deck} with both discard piles.", deck=side.deck
                )
            else:
                text = say(
                    "{Deck} ran out: shuffle both discard piles into a new one.", deck=side.deck
                )
            return Line(labels.DECK(), text)
        case ev.StockChanged(change=change):
            label, wording = (labels.GAIN, _gain) if change > 0 else (labels.LOSS, _loss)
            if order := wording(side, event):
                return Line(label(), order)
        case ev.RecruitOffered(bonus=bonus) if side.is_you:
            return Line(labels.RECRUIT(), _recruit_bonus(side, bonus))
        case ev.StarPlaced(cause=cause, stars=stars):
            facts = {"star": side.piece("star"), "stars": stars, "most": cards.MAX_STARS}
            if feat := reports.feat(cause):
                text = say("Place {star} for {feat} ({stars} of {most}).", feat=feat, **facts)
            else:
                text = say("Place {star} ({stars} of {most}).", **facts)
            return Line(labels.STAR(), text)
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


def _combat(state: State, side: Side, event: Event) -> Line | None:
    match event:
        case ev.CombatBegan(defender=defender, hex=hex):
            other, where = Side(state, defender, "order"), names.place(hex)
            if side.is_you:
                text = say("You attack {name} on {hex}.", name=other.name, hex=where)
                return Line(labels.COMBAT(), text)
            if other.is_you:
                text = say("{Name} attacks you on {hex}.", name=side.name, hex=where)
                return Line(labels.COMBAT(), text)
        case ev.TotalRevealed(total=total, power=None) if side.is_you:
            return Line(
                labels.TOTAL(), say("Spend your power and cards: {total} in all.", total=total)
            )
        case ev.TotalRevealed(total=total) if side.is_you:
            text = say("Spend {outlay}: {total} in all.", outlay=reports.outlay(event), total=total)
            return Line(labels.TOTAL(), text)
        case ev.CombatWon(totals=(high, low)) if side.is_you:
            if high == low:
                text = say("You win {high} to {low}, as the attacker.", high=high, low=low)
            else:
                text = say("You win {high} to {low}.", high=high, low=low)
            return Line(labels.RESULT(), text)
    return None
