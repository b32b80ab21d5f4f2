"""The rest of a human's line: deploying, producing, building, tokens, recruits and stars."""

from collections.abc import Sequence

from gameai.events.refusal import Ambiguous, Impossible, Problem
from gameai.events.scythe import Hex, Player, Trap, Unit
from gameai.games.scythe.rules import cards, effects, stars
from gameai.games.scythe.rules.complaints import PiecesDiffer
from gameai.games.scythe.rules.human.grammar import ActionClause
from gameai.games.scythe.rules.human.orders import Order, Placing, Recruit, Star
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import BONUSES, Token
from gameai.games.scythe.rules.position import ON_A_LAKE
from gameai.games.scythe.rules.variants import influence
from gameai.rules import words

MOST_PRODUCED = 6  # two of the eight workers begin on the board

SITE_IS_HELD = Problem("scythe.site_is_held", "{Faction} holds {hex}.", "Name another hex.")
SITE_IS_BUILT_ON = Problem(
    "scythe.site_is_built_on", "{hex} has a structure already.", "Name another hex."
)


def play(so_far: TurnSoFar, clause: ActionClause) -> Order | None:
    """Tell what it orders, if anything."""
    match clause.verb:
        case "deploy":
            return _deploy(so_far, clause)
        case "produce":
            return _produce(so_far, clause)
        case "build":
            return _build(so_far, clause)
        case "token" if not so_far.trap_to_rearm():
            return _token(so_far, clause.site)
        case "token" | "rearm":
            return _rearm(so_far, clause)
        case "influence":
            return _influence(so_far, clause.site)
        case "star":
            nth = stars.read_star(so_far.human, clause.number) if clause.number else None
            return Star(nth, clause.kind)
        case "enlist":
            return recruit(so_far.human, clause.kind)
    return None


def workplaces(so_far: TurnSoFar) -> list[Hex]:
    return so_far.board.on_land(so_far.human.workers)


def building_sites(so_far: TurnSoFar) -> list[Hex]:
    return [hex for hex in workplaces(so_far) if not _is_built_on(so_far, hex)]


def _is_built_on(so_far: TurnSoFar, hex: Hex) -> bool:
    return any(hex in player.structures for player in so_far.position.players.values())


def villages(so_far: TurnSoFar) -> dict[Hex, int]:
    """How many workers each would produce: one for each worker and mill, while any are left."""
    mills = [hex for hex, kind in so_far.human.structures.items() if kind == "mill"]
    producers = [*so_far.human.workers, *mills]
    left = cards.PIECES["worker"] - len(so_far.human.workers)
    return {
        hex: min(producers.count(hex), left)
        for hex in so_far.board.on_land(producers)
        if so_far.board.terrain[hex] == "village"
    }


def _site(so_far: TurnSoFar, clause: ActionClause, usual: Sequence[Hex]) -> Hex:
    """The hex named, or the only usual one. An encounter may give pieces to the character."""
    options = list(usual)
    if site := clause.site:
        held = so_far.board.terrain.keys() & {*so_far.human.units, *so_far.human.structures}
        options = [hex for hex in usual if so_far.fits(hex, site)] or [
            hex for hex in so_far.board.in_order(held) if so_far.fits(hex, site)
        ]
        if not options and site.kind == "terrain":
            raise PiecesDiffer(
                "scythe.nothing_on_terrain",
                "You have nothing on any {terrain}.",
                terrain=site.value.split()[0],
            )
        if not options:
            raise PiecesDiffer(
                "scythe.nothing_there",
                "You have nothing on {place}.",
                faction=so_far.faction,
                place=so_far.place(site),
            )
    if not options and clause.verb == "produce":
        raise PiecesDiffer(
            "scythe.no_village",
            "No worker of yours is on a village, and resources are not entered.",
        )
    if not options:
        raise PiecesDiffer("scythe.no_site", "No worker of yours is on a hex that allows it.")
    if len(options) > 1:
        action = " ".join(filter(None, (clause.verb, clause.number, clause.kind)))
        lines = frozenset(f"{action} {hex}" for hex in options)
        raise Ambiguous(
            "scythe.several_sites", "More than one hex fits.", "Type {lines}.", lines=lines
        )
    _check_not_held(so_far, options[0])
    return options[0]


def _check_not_held(so_far: TurnSoFar, hex: Hex) -> None:
    """Where the line attacks, it is read as if the combat were won."""
    if (other := so_far.holder(hex)) and hex not in so_far.human.combat_units:
        raise Impossible(*SITE_IS_HELD, faction=other, hex=hex)


def _add(so_far: TurnSoFar, unit: Unit, hex: Hex, count: int) -> Placing:
    out, most = len(so_far.human.places(unit)), cards.PIECES[unit]
    if out + count > most and unit == "mech":
        raise PiecesDiffer("scythe.no_mech_left", "All your mechs are deployed.")
    if out + count > most:
        raise PiecesDiffer(
            "scythe.too_few_workers_left",
            ("You have {count} worker left to place.", "You have {count} workers left to place."),
            count=most - out,
        )
    so_far.human.places(unit).extend([hex] * count)
    return Placing(unit, hex, count)


def _deploy(so_far: TurnSoFar, clause: ActionClause) -> Placing:
    hex = _site(so_far, clause, workplaces(so_far))
    if so_far.board.terrain[hex] == "lake" and so_far.version >= 3:
        raise Impossible(*ON_A_LAKE, hex=hex)
    return _add(so_far, "mech", hex, 1)


def _produce(so_far: TurnSoFar, clause: ActionClause) -> Placing:
    usual = villages(so_far)
    hex = _site(so_far, clause, list(usual))
    may_be_mill = hex in so_far.sites_of("mill") and so_far.board.terrain[hex] == "village"
    if may_be_mill and so_far.version >= 3:
        usual.setdefault(hex, 1)
    if hex not in usual and not (clause.number and hex == so_far.human.character):
        raise Impossible(
            "scythe.not_a_village",
            "{hex} is no village of yours, and resources are not entered.",
            "For a worker from an encounter, give the number and your character's hex.",
            hex=hex,
        )
    count = words.number(clause.number, 1, MOST_PRODUCED) if clause.number else max(1, usual[hex])
    return _add(so_far, "worker", hex, count)


def _build(so_far: TurnSoFar, clause: ActionClause) -> Placing:
    hex, kind = _site(so_far, clause, building_sites(so_far)), clause.kind or "structure"
    if len(so_far.human.structures) >= cards.MAX_STRUCTURES:
        raise PiecesDiffer("scythe.no_structure_left", "All your structures are built.")
    if clause.kind in so_far.human.structures.values():
        raise PiecesDiffer("scythe.built_already", "Your {unit} is built already.", unit=kind)
    if _is_built_on(so_far, hex):
        raise Impossible(*SITE_IS_BUILT_ON, hex=hex)
    if so_far.board.terrain[hex] == "lake":
        raise Impossible(*ON_A_LAKE, hex=hex)
    so_far.human.structures[hex] = kind
    return Placing(kind, hex)


def _rearm(so_far: TurnSoFar, clause: ActionClause) -> Placing:
    disarmed = so_far.disarmed_traps()
    hex = so_far.trap_to_rearm()
    if clause.verb == "rearm" and disarmed:
        hex = _site(so_far, clause, disarmed)
    if not hex or hex not in disarmed:
        raise PiecesDiffer(
            "scythe.nothing_to_rearm", "No combat unit of yours is on a disarmed trap of yours."
        )
    so_far.position.traps[hex].armed = True
    return Placing("rearm", hex)


def _token(so_far: TurnSoFar, site: Token | None) -> Placing:
    hex = so_far.human.character
    if site and not so_far.fits(hex, site):
        raise PiecesDiffer(
            "scythe.token_elsewhere",
            "A flag or trap goes under your character, on {place}.",
            place=hex,
        )
    if obstacle := effects.token_obstacle(so_far.position, so_far.faction, hex):
        raise obstacle
    if hex not in so_far.board.terrain:
        raise Impossible(*influence.TOKEN_ON_A_BASE, step="check")
    if so_far.faction == "albion":
        so_far.position.flags.append(hex)
    else:
        so_far.position.traps[hex] = Trap(armed=True)
    return Placing("token", hex)


def _influence(so_far: TurnSoFar, site: Token | None) -> Placing:
    hex = so_far.place(site) if site else so_far.human.character
    if obstacle := influence.obstacle(so_far.position, so_far.faction, hex):
        raise obstacle
    _check_not_held(so_far, hex)
    is_second = hex != so_far.human.character and so_far.version >= 3
    if is_second and hex not in second_token_sites(so_far):
        raise PiecesDiffer(
            "scythe.not_for_influence",
            "Apart from the one under your character, one token may go on empty land: "
            "no lake, no Factory and no unit.",
        )
    so_far.position.influence.append(hex)
    so_far.human.influence -= 1
    return Placing("influence", hex)


def second_token_sites(so_far: TurnSoFar) -> set[Hex]:
    """V14: empty land, unless the line has placed a token away from the character already."""
    visited = {walk.to for walk in so_far.walks if walk.unit == "character"}
    placed = {order.hex for order in so_far.placings if order.what == "influence"}
    if placed - visited - {so_far.human.character}:
        return set()
    held = {place for player in so_far.position.players.values() for place in player.units}
    return {*so_far.board.on_land(so_far.board.hexes)} - held - {so_far.board.factory}


def recruits_left(human: Player) -> list[str]:
    return [word for word, bonus in BONUSES.items() if bonus not in human.recruits]


def recruit(human: Player, bonus: str | None) -> Recruit:
    """Enlist it in this copy of a player. One with no bonus named stays open until it is asked."""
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
