"""The rest of a human's line: deploying, producing, building, tokens, recruits and stars."""

from collections.abc import Sequence

from gameai.events.refusal import Ambiguous, Impossible, Problem
from gameai.events.scythe import Hex, Player, Trap, Unit
from gameai.games.scythe.rules import cards, effects
from gameai.games.scythe.rules.human.draft import Draft
from gameai.games.scythe.rules.human.grammar import ActionClause
from gameai.games.scythe.rules.human.orders import Order, Placing, Recruit, Star
from gameai.games.scythe.rules.human.tokens import BONUSES, Token
from gameai.games.scythe.rules.position import ON_A_LAKE
from gameai.games.scythe.rules.variants import influence
from gameai.rules import words

MOST_PRODUCED = 6  # two of the eight workers begin on the board

SITE_IS_HELD = Problem("scythe.site_is_held", "{Faction} holds {hex}.", "Name another hex.")
SITE_IS_BUILT_ON = Problem(
    "scythe.site_is_built_on", "{hex} has a structure already.", "Name another hex."
)


def play(draft: Draft, clause: ActionClause) -> None:
    if order := _order(draft, clause):
        draft.orders.append(order)


def _order(draft: Draft, clause: ActionClause) -> Order | None:
    match clause.verb:
        case "deploy":
            return _deploy(draft, clause)
        case "produce":
            return _produce(draft, clause)
        case "build":
            return _build(draft, clause)
        case "token" if not draft.trap_to_rearm():
            return _token(draft, clause.site)
        case "token" | "rearm":
            return _rearm(draft, clause)
        case "influence":
            return _influence(draft, clause.site)
        case "star":
            nth = effects.read_star(draft.human, clause.number) if clause.number else None
            return Star(nth, clause.kind)
        case "enlist":
            return recruit(draft.human, clause.kind)
    return None


def workplaces(draft: Draft) -> list[Hex]:
    return draft.board.on_land(draft.human.workers)


def building_sites(draft: Draft) -> list[Hex]:
    return [hex for hex in workplaces(draft) if not is_built_on(draft, hex)]


def is_built_on(draft: Draft, hex: Hex) -> bool:
    return any(hex in player.structures for player in draft.position.players.values())


def villages(draft: Draft) -> dict[Hex, int]:
    """How many workers each would produce: one for each worker and mill, while any are left."""
    mills = [hex for hex, kind in draft.human.structures.items() if kind == "mill"]
    producers = [*draft.human.workers, *mills]
    left = cards.PIECES["worker"] - len(draft.human.workers)
    return {
        hex: min(producers.count(hex), left)
        for hex in draft.board.on_land(producers)
        if draft.board.terrain[hex] == "village"
    }


def _site(draft: Draft, clause: ActionClause, usual: Sequence[Hex]) -> Hex:
    """The hex named, or the only usual one. An encounter may give pieces to the character."""
    options = list(usual)
    if site := clause.site:
        held = draft.board.terrain.keys() & {*draft.human.units, *draft.human.structures}
        options = [hex for hex in usual if draft.fits(hex, site)] or [
            hex for hex in draft.board.in_order(held) if draft.fits(hex, site)
        ]
        if not options and site.kind == "terrain":
            raise Impossible(
                "scythe.nothing_on_terrain",
                "You have nothing on any {terrain}.",
                "{step} lists the pieces.",
                step="check",
                terrain=site.value.split()[0],
            )
        if not options:
            raise Impossible(
                "scythe.nothing_there",
                "You have nothing on {place}.",
                "{step} lists the pieces.",
                step="check",
                faction=draft.faction,
                place=draft.place(site),
            )
    if not options and clause.verb == "produce":
        raise Impossible(
            "scythe.no_village",
            "No worker of yours is on a village, and resources are not entered.",
            "{step} lists the pieces.",
            step="check",
        )
    if not options:
        raise Impossible(
            "scythe.no_site",
            "No worker of yours is on a hex that allows it.",
            "{step} lists the pieces.",
            step="check",
        )
    if len(options) > 1:
        action = " ".join(filter(None, (clause.verb, clause.number, clause.kind)))
        lines = frozenset(f"{action} {hex}" for hex in options)
        raise Ambiguous(
            "scythe.several_sites", "More than one hex fits.", "Type {lines}.", lines=lines
        )
    _check_not_held(draft, options[0])
    return options[0]


def _check_not_held(draft: Draft, hex: Hex) -> None:
    """Where the line attacks, it is read as if the combat were won."""
    if (other := draft.holder(hex)) and hex not in draft.human.combat_units:
        raise Impossible(*SITE_IS_HELD, faction=other, hex=hex)


def _add(draft: Draft, unit: Unit, hex: Hex, count: int) -> Placing:
    out, most = len(draft.human.places(unit)), cards.PIECES[unit]
    if out + count > most and unit == "mech":
        raise Impossible(
            "scythe.no_mech_left",
            "All your mechs are deployed.",
            "{step} lists the pieces.",
            step="check",
        )
    if out + count > most:
        raise Impossible(
            "scythe.too_few_workers_left",
            ("You have {count} worker left to place.", "You have {count} workers left to place."),
            "{step} lists the pieces.",
            step="check",
            count=most - out,
        )
    draft.human.places(unit).extend([hex] * count)
    return Placing(unit, hex, count)


def _deploy(draft: Draft, clause: ActionClause) -> Placing:
    hex = _site(draft, clause, workplaces(draft))
    if draft.board.terrain[hex] == "lake" and draft.version >= 3:
        raise Impossible(*ON_A_LAKE, hex=hex)
    return _add(draft, "mech", hex, 1)


def _produce(draft: Draft, clause: ActionClause) -> Placing:
    usual = villages(draft)
    hex = _site(draft, clause, list(usual))
    may_be_mill = hex in draft.sites_of("mill") and draft.board.terrain[hex] == "village"
    if may_be_mill and draft.version >= 3:
        usual.setdefault(hex, 1)
    if hex not in usual and not (clause.number and hex == draft.human.character):
        raise Impossible(
            "scythe.not_a_village",
            "{hex} is no village of yours, and resources are not entered.",
            "For a worker from an encounter, give the number and your character's hex.",
            hex=hex,
        )
    count = words.number(clause.number, 1, MOST_PRODUCED) if clause.number else max(1, usual[hex])
    return _add(draft, "worker", hex, count)


def _build(draft: Draft, clause: ActionClause) -> Placing:
    hex, kind = _site(draft, clause, building_sites(draft)), clause.kind or "structure"
    if len(draft.human.structures) >= cards.MAX_STRUCTURES:
        raise Impossible(
            "scythe.no_structure_left",
            "All your structures are built.",
            "{step} lists the pieces.",
            step="check",
        )
    if clause.kind in draft.human.structures.values():
        raise Impossible(
            "scythe.built_already",
            "Your {unit} is built already.",
            "{step} lists the pieces.",
            step="check",
            unit=kind,
        )
    if is_built_on(draft, hex):
        raise Impossible(*SITE_IS_BUILT_ON, hex=hex)
    if draft.board.terrain[hex] == "lake":
        raise Impossible(*ON_A_LAKE, hex=hex)
    draft.human.structures[hex] = kind
    return Placing(kind, hex)


def _rearm(draft: Draft, clause: ActionClause) -> Placing:
    disarmed = draft.disarmed_traps()
    hex = draft.trap_to_rearm()
    if clause.verb == "rearm" and disarmed:
        hex = _site(draft, clause, disarmed)
    if not hex or hex not in disarmed:
        raise Impossible(
            "scythe.nothing_to_rearm",
            "No combat unit of yours is on a disarmed trap of yours.",
            "{step} lists the pieces.",
            step="check",
        )
    draft.position.traps[hex].armed = True
    return Placing("rearm", hex)


def _token(draft: Draft, site: Token | None) -> Placing:
    hex = draft.human.character
    if site and not draft.fits(hex, site):
        raise Impossible(
            "scythe.token_elsewhere",
            "A flag or trap goes under your character, on {place}.",
            "{step} lists the pieces.",
            step="check",
            place=hex,
        )
    if obstacle := effects.token_obstacle(draft.position, draft.faction, hex):
        raise obstacle
    if hex not in draft.board.terrain:
        raise Impossible(
            "scythe.token_on_a_base",
            "No token can lie on a base.",
            "{step} lists the pieces.",
            step="check",
        )
    if draft.faction == "albion":
        draft.position.flags.append(hex)
    else:
        draft.position.traps[hex] = Trap(armed=True)
    return Placing("token", hex)


def _influence(draft: Draft, site: Token | None) -> Placing:
    hex = draft.place(site) if site else draft.human.character
    if obstacle := influence.obstacle(draft.position, draft.faction, hex):
        raise obstacle
    _check_not_held(draft, hex)
    if hex != draft.human.character and draft.version >= 3:
        _check_second_token(draft, hex)
    draft.position.influence.append(hex)
    draft.human.influence -= 1
    return Placing("influence", hex)


def _check_second_token(draft: Draft, hex: Hex) -> None:
    """V14."""
    if hex not in empty_land(draft) or has_second_token(draft):
        raise Impossible(
            "scythe.not_for_influence",
            "Apart from the one under your character, one token may go on empty land: "
            "no lake, no Factory and no unit.",
            "{step} lists what gameai has on the board.",
            step="check",
        )


def empty_land(draft: Draft) -> set[Hex]:
    held = {place for player in draft.position.players.values() for place in player.units}
    return {*draft.board.on_land(draft.board.hexes)} - held - {draft.board.factory}


def has_second_token(draft: Draft) -> bool:
    visited = {
        draft.human.character,
        *(walk.to for walk in draft.walks if walk.unit == "character"),
    }
    return any(order.what == "influence" and order.hex not in visited for order in draft.placings)


def recruits_left(human: Player) -> list[str]:
    return [word for word, bonus in BONUSES.items() if bonus not in human.recruits]


def recruit(human: Player, bonus: str | None) -> Recruit:
    """Enlist it in this draft of a player. One with no bonus named stays open until it is asked."""
    left = recruits_left(human)
    if not left:
        raise Impossible(
            "scythe.no_recruit_left",
            "All your recruits are enlisted.",
            "{step} corrects that.",
            step="fix",
        )
    if bonus and bonus not in left:
        raise Impossible(
            "scythe.enlisted_already",
            "Your {bonus} is enlisted already.",
            "Type {options}.",
            bonus=BONUSES[bonus],
            options=tuple(left),
        )
    if bonus:
        human.recruits.append(BONUSES[bonus])
    return Recruit(bonus)
