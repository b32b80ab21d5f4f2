"""Each of Scythe's events as a fact, for whoever reads about the game later."""

from gameai.events import Event
from gameai.events import scythe as ev
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.wording import names, places
from gameai.games.scythe.wording.sides import Side
from gameai.wording import Term, Text, all_of, say

_FEATS = {
    "tracker": Term("a star for", "its tracker"),
    "combat": Term("a star for", "the combat"),
    "power": Term("a star for", "16 power"),
    "mechs": Term("a star for", "4 mechs"),
    "workers": Term("a star for", "8 workers"),
    "structures": Term("a star for", "4 structures"),
    "recruits": Term("a star for", "4 recruits"),
    "encounters": Term("a star for", "3 encounters"),
    "factory": Term("a star for", "the Factory card"),
    "objective": Term("a star for", "an objective"),
    "upgrades": Term("a star for", "6 upgrades"),
    "popularity": Term("a star for", "popularity"),
    "cards": Term("a star for", "8 combat cards"),
    "resources": Term("a star for", "16 resources"),
}
_DROPPED = {
    "token": Term("not placed after all", "flag or trap"),
    "rearm": Term("not placed after all", "re-armed trap"),
    "sixth star": Term("not placed after all", "sixth star"),
}


def sentence(side: Side, event: Event) -> Text | None:
    parts = (part(side, event) for part in (_units, _tokens, _progress, _combat))
    return next(filter(None, parts), None)


def _units(side: Side, event: Event) -> Text | None:
    name = side.name
    match event:
        case ev.UnitMoved(riding=False):
            return _move(side, event)
        case ev.NothingMoved():
            return say("{Name} moves nothing this turn.", name=name)
        case ev.UnitsRetreated(units=kinds, origin=origin, to=to):
            return say(
                "{Name} pulls {pieces} back from {origin} to {target}.",
                name=name,
                pieces=all_of(map(side.own, names.each_kind(kinds))),
                origin=side.place(origin),
                target=side.place(to),
            )
        case ev.UnitsPlaced(unit=unit, count=0):
            return say("{Name} has no {piece} left to gain.", name=name, piece=names.piece(unit))
        case ev.UnitsPlaced(unit=unit, count=count, to=to):
            return _puts(side, a_unit(side, unit, count), to)
        case ev.StructureBuilt(hex=hex, structure=kind):
            piece, site = side.own(names.piece(kind)), side.landing(hex)
            return say("{Name} builds {piece} on {hex}.", name=name, piece=piece, hex=site)
        case ev.EntryDropped(what=what, hex=hex):
            piece = _DROPPED[what]() if what in _DROPPED else names.piece(what)
            return say(
                "There is no {piece}, since {name} lost {hex}.", piece=piece, name=name, hex=hex
            )
    return None


def a_unit(side: Side, unit: str, count: int = 1) -> Text:
    return side.own(names.piece(unit)) if unit == "character" else names.some(unit, count)


def with_riders(piece: Text, riders: int) -> Text:
    if not riders:
        return piece
    # Translators: a mech that carries workers, as the object of "move".
    return say("{piece} with {riders}", piece=piece, riders=names.amount("worker", riders))


def _move(side: Side, event: ev.UnitMoved) -> Text:
    piece, origin = with_riders(a_unit(side, event.unit), event.riders), side.place(event.origin)
    if event.origin == event.to:
        return say("{Name} leaves {piece} on {hex}.", name=side.name, piece=piece, hex=origin)
    return say(
        "{Name} moves {piece} from {origin} to {target}.",
        name=side.name,
        piece=piece,
        origin=origin,
        target=side.landing(event.to),
    )


def _puts(side: Side, pieces: Text, place: str) -> Text:
    target = side.landing(place)
    return say("{Name} puts {pieces} on {target}.", name=side.name, pieces=pieces, target=target)


def _tokens(side: Side, event: Event) -> Text | None:
    name = side.name
    match event:
        case ev.EncounterTaken(hex=hex):
            return say("{Name} takes the encounter token on {hex}.", name=name, hex=hex)
        case ev.FactoryCardTaken():
            return say("{Name} takes a Factory card.", name=name)
        case ev.FlagPlaced(hex=hex):
            return _puts(side, names.some("flag", 1), hex)
        case ev.TrapPlaced(hex=hex):
            return _puts(side, names.some("trap", 1), hex)
        case ev.TrapRearmed(hex=hex):
            return say("{Name} re-arms the trap on {hex}.", name=name, hex=names.place(hex))
        case ev.TrapSprung(hex=hex, penalty=penalty):
            return say(
                "{Name} springs the trap on {hex}, which shows {amount}.",
                name=name,
                hex=names.place(hex),
                amount=names.penalty(penalty),
            )
        case ev.ResourcesRemoved(hex=hex):
            return say("Any resources on {hex} go back to the supply.", hex=names.place(hex))
        case ev.SpoilsPlaced(hex=hex, count=count, resource=resource):
            spoils = names.amount(resource or "resources", count)
            return say(
                "{Name} finds {amount} on {hex}.", name=name, amount=spoils, hex=names.place(hex)
            )
    return None


def _progress(side: Side, event: Event) -> Text | None:
    name = side.name
    match event:
        case ev.TurnSkipped():
            return say("{Name} skips this turn: the card shows the skip symbol.", name=name)
        case ev.DeckShuffled(cause="scheme"):
            return say("Scheme II begins, and {deck} is shuffled anew.", deck=side.deck)
        case ev.DeckShuffled():
            return say("{Deck} ran out, and is shuffled anew.", deck=side.deck)
        case ev.StockChanged(cause=cause) if side.human or cause != "combat":
            return _stock(side, event)  # what an Automa spends is told with its total
        case ev.RecruitEnlisted(bonus=bonus):
            recruit = side.own(names.recruit(bonus))
            return say("{Name} enlists {recruit}.", name=name, recruit=recruit)
        case ev.RecruitOffered(bonus=bonus) if bonus in side.player.recruits:
            amount, recruit = names.amount(bonus, 1), side.own(names.recruit(bonus))
            return say(
                "{Name} gains {amount} for {recruit}.", name=name, amount=amount, recruit=recruit
            )
        case ev.RecruitOffered(bonus=bonus):
            return say(
                "{Name} gains {amount}, if {recruit} is enlisted.",
                name=name,
                amount=names.amount(bonus, 1),
                recruit=side.own(names.recruit(bonus)),
            )
        case ev.TrackerAdvanced(opens_water=True):
            return _water_opens(side)
        case ev.StarPlaced(cause=cause, stars=stars):
            facts = {"name": name, "stars": stars, "most": cards.MAX_STARS}
            if earned := feat(cause):
                return say(
                    "{Name} places a star for {feat} ({stars} of {most}).", feat=earned, **facts
                )
            return say("{Name} places a star ({stars} of {most}).", **facts)
    return None


def feat(cause: str) -> Text | None:
    return _FEATS[cause]() if cause in _FEATS else None


def _water_opens(side: Side) -> Text:
    held_back_by_tunnels = side.spot(ev.BASE) in ("albion", "togawa")
    if held_back_by_tunnels or side.board is not standard():
        return say(
            "From now on {name} crosses rivers, and enters lakes and tunnels.", name=side.name
        )
    return say("From now on {name} crosses rivers and enters lakes.", name=side.name)


def _stock(side: Side, event: ev.StockChanged) -> Text:
    name, amount = side.name, names.amount(event.stock, abs(event.change))
    if event.cause == "defeat":
        return say("{Name} draws {amount}, for losing.", name=name, amount=amount)
    if event.change > 0:
        return say("{Name} gains {amount}.", name=name, amount=amount)
    if event.cause == "combat" and side.faction == "polania":
        return say(
            "{Name} loses {amount} for driving off workers, unless it has Camaraderie.",
            name=name,
            amount=amount,
        )
    if event.cause in ("combat", "worker"):
        return say("{Name} loses {amount} for driving off workers.", name=name, amount=amount)
    return say("{Name} loses {amount} to {cause}.", name=name, amount=amount, cause=cause_of(event))


def cause_of(loss: ev.StockChanged) -> Text:
    if loss.cause == "ability":
        return say("an ability")
    return say("the trap") if loss.cause == "trap" else names.ability(loss.cause)


def _combat(side: Side, event: Event) -> Text | None:
    name = side.name
    match event:
        case ev.CombatBegan(defender=defender, hex=hex):
            other, where = names.faction(defender), names.place(hex)
            return say("{Name} attacks {other} on {hex}.", name=name, other=other, hex=where)
        case ev.CardRevealed(purpose="combat", card=card):
            return say("{Name} draws card {card} for the combat.", name=name, card=card)
        case ev.TotalRevealed():
            return spending(side, event)
        case ev.CombatWon(totals=(high, low)):
            if high == low:
                return say(
                    "{Name} wins {high} to {low}, as the attacker.", name=name, high=high, low=low
                )
            return say("{Name} wins {high} to {low}.", name=name, high=high, low=low)
        case ev.CombatWon():
            return say("{Name} wins the combat.", name=name)
    return None


def spending(side: Side, event: ev.TotalRevealed) -> Text:
    name, total = side.name, event.total
    if event.power is None:
        return say("{Name} spends {total} in all.", name=name, total=total)
    return say(
        "{Name} spends {outlay}: {total} in all.", name=name, outlay=outlay(event), total=total
    )


def outlay(event: ev.TotalRevealed) -> Text:
    """Like "4 power and 2 combat cards (3 + 4)"."""
    power = names.amount("power", event.power or 0)
    if not event.cards:
        return power
    played = names.amount("combat_cards", len(event.cards))
    return all_of([power, places.annotated(played, " + ".join(map(str, event.cards)))])
