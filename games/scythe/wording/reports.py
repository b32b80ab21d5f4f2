"""Each of Scythe's events as a fact, for whoever reads about the game later."""

from gameai.events import scythe as ev
from gameai.events.common import Event
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import standard
from gameai.games.scythe.wording import labels, names, places
from gameai.games.scythe.wording.sides import Side
from gameai.projections.scythe import State
from gameai.wording.text import Line, Term, Text, all_of, say, say_as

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


def tell(state: State, event: Event) -> list[Line]:
    if not isinstance(event, ev.SeatEvent | ev.UnitMoved):
        return []
    side = Side(state, event.seat, "report")
    for part in (_units, _tokens, _progress, _combat):
        if line := part(side, event):
            return [line]
    return []


def _units(side: Side, event: Event) -> Line | None:
    name = side.name
    match event:
        case ev.UnitMoved(riding=False):
            return Line(labels.UNIT(), _move(side, event))
        case ev.NothingMoved():
            return Line(labels.UNIT(), say("{Name} moves nothing this turn.", name=name))
        case ev.UnitsRetreated(units=kinds, origin=origin, to=to):
            text = say(
                "{Name} pulls {pieces} back from {origin} to {target}.",
                name=name,
                pieces=all_of(map(side.own, names.each_kind(kinds))),
                origin=side.place(origin),
                target=side.place(to),
            )
            return Line(labels.RETREAT(), text)
        case ev.UnitsPlaced(unit=unit, count=0):
            text = say("{Name} has no {piece} left to gain.", name=name, piece=names.piece(unit))
            return Line(labels.GAIN(), text)
        case ev.UnitsPlaced(unit=unit, count=count, to=to):
            return Line(labels.GAIN(), _puts(side, a_unit(side, unit, count), to))
        case ev.StructureBuilt(hex=hex, structure=kind):
            piece, site = side.own(names.piece(kind)), side.landing(hex)
            text = say("{Name} builds {piece} on {hex}.", name=name, piece=piece, hex=site)
            return Line(labels.SITE(), text)
        case ev.EntryDropped(what=what, hex=hex):
            piece = _DROPPED[what]() if what in _DROPPED else names.piece(what)
            text = say(
                "There is no {piece}, since {name} lost {hex}.", piece=piece, name=name, hex=hex
            )
            return Line(labels.NOTE(), text)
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


def _tokens(side: Side, event: Event) -> Line | None:
    name = side.name
    match event:
        case ev.EncounterTaken(hex=hex):
            text = say("{Name} takes the encounter token on {hex}.", name=name, hex=hex)
            return Line(labels.TOKEN(), text)
        case ev.FactoryCardTaken():
            return Line(labels.FACTORY(), say("{Name} takes a Factory card.", name=name))
        case ev.FlagPlaced(hex=hex):
            return Line(labels.FLAG(), _puts(side, names.some("flag", 1), hex))
        case ev.TrapPlaced(hex=hex):
            return Line(labels.TRAP(), _puts(side, names.some("trap", 1), hex))
        case ev.TrapRearmed(hex=hex):
            text = say("{Name} re-arms the trap on {hex}.", name=name, hex=names.place(hex))
            return Line(labels.TRAP(), text)
        case ev.TrapSprung(hex=hex, penalty=penalty):
            text = say(
                "{Name} springs the trap on {hex}, which shows {amount}.",
                name=name,
                hex=names.place(hex),
                amount=names.penalty(penalty),
            )
            return Line(labels.TRAP(), text)
        case ev.ResourcesRemoved(hex=hex):
            text = say("Any resources on {hex} go back to the supply.", hex=names.place(hex))
            return Line(labels.SPOILS(), text)
        case ev.SpoilsPlaced(hex=hex, count=count, resource=resource):
            spoils = names.amount(resource or "resources", count)
            text = say(
                "{Name} finds {amount} on {hex}.", name=name, amount=spoils, hex=names.place(hex)
            )
            return Line(labels.SPOILS(), text)
    return None


def _progress(side: Side, event: Event) -> Line | None:
    name = side.name
    match event:
        case ev.TurnSkipped():
            text = say("{Name} skips this turn: the card shows the skip symbol.", name=name)
            return Line(labels.CARD(), text)
        case ev.DeckShuffled(cause="scheme"):
            text = say("Scheme II begins, and {deck} is shuffled anew.", deck=side.deck)
            return Line(labels.DECK(), text)
        case ev.DeckShuffled():
            return Line(labels.DECK(), say("{Deck} ran out, and is shuffled anew.", deck=side.deck))
        case ev.StockChanged(change=change, cause=cause):
            if side.human or cause != "combat":  # what an Automa spends is told with its total
                return Line(labels.GAIN() if change > 0 else labels.LOSS(), _stock(side, event))
        case ev.RecruitEnlisted(bonus=bonus):
            recruit = side.own(names.recruit(bonus))
            return Line(
                labels.RECRUIT(), say("{Name} enlists {recruit}.", name=name, recruit=recruit)
            )
        case ev.RecruitOffered(bonus=bonus) if bonus in side.player.recruits:
            amount, recruit = names.amount(bonus, 1), side.own(names.recruit(bonus))
            text = say(
                "{Name} gains {amount} for {recruit}.", name=name, amount=amount, recruit=recruit
            )
            return Line(labels.RECRUIT(), text)
        case ev.RecruitOffered(bonus=bonus):
            text = say(
                "{Name} gains {amount}, if {recruit} is enlisted.",
                name=name,
                amount=names.amount(bonus, 1),
                recruit=side.own(names.recruit(bonus)),
            )
            return Line(labels.RECRUIT(), text)
        case ev.TrackerAdvanced(opens_water=True):
            return Line(say_as("label", "Water"), _water_opens(side))
        case ev.StarPlaced(cause=cause, stars=stars):
            facts = {"name": name, "stars": stars, "most": cards.MAX_STARS}
            if earned := feat(cause):
                text = say(
                    "{Name} places a star for {feat} ({stars} of {most}).", feat=earned, **facts
                )
            else:
                text = say("{Name} places a star ({stars} of {most}).", **facts)
            return Line(labels.STAR(), text)
    return None


def feat(cause: str) -> Text | None:
    return _FEATS[cause]() if cause in _FEATS else None


def _water_opens(side: Side) -> Text:
    if side.board is not standard() or side.spot(ev.BASE) in (
        "albion",
        "togawa",
    ):  # tunnels held it back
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


def _combat(side: Side, event: Event) -> Line | None:
    name = side.name
    match event:
        case ev.CombatBegan(defender=defender, hex=hex):
            other, where = names.faction(defender), names.place(hex)
            text = say("{Name} attacks {other} on {hex}.", name=name, other=other, hex=where)
            return Line(labels.COMBAT(), text)
        case ev.CardRevealed(purpose="combat", card=card):
            text = say("{Name} draws card {card} for the combat.", name=name, card=card)
            return Line(labels.CARD(), text)
        case ev.TotalRevealed():
            return Line(labels.TOTAL(), spending(side, event))
        case ev.CombatWon(totals=(high, low)):
            if high == low:
                text = say(
                    "{Name} wins {high} to {low}, as the attacker.", name=name, high=high, low=low
                )
            else:
                text = say("{Name} wins {high} to {low}.", name=name, high=high, low=low)
            return Line(labels.RESULT(), text)
        case ev.CombatWon():
            return Line(labels.RESULT(), say("{Name} wins the combat.", name=name))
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
