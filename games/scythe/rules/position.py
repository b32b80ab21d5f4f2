"""The position at set-up (S1 to S5, V6, V7), and what makes any position a valid one."""

from collections import Counter
from collections.abc import Iterator, Mapping

from gameai.events.refusal import Impossible, Problem, Refusal
from gameai.events.scythe import BASE, FACTIONS, MAT, Faction, Layout, Level, Player, Position
from gameai.games.scythe.rules import VERSION, cards, seats, stars
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.rules.complaints import NotOnATable

_MAX_COINS = 9999

TWO_STRUCTURES = Problem(
    "scythe.two_structures", "{hex} can't hold two structures.", "Check it against the table."
)
ON_A_LAKE = Problem(
    "scythe.site_is_a_lake",
    "{hex} is a lake, where nothing is built or deployed.",
    "Name another hex.",
)
ONLY_VESNA_BORROWS = Problem(
    "scythe.only_vesna_borrows",
    "No Automa in this game borrows other factions' entries.",
    "Leave the borrowing out.",
)
_OVER_LIMIT = Problem(
    "scythe.over_limit",
    "{Faction} is over a limit ({what}): it has {has}, and the most is {most}.",
    "Check it against the table.",
)


def new_player(
    faction: Faction, level: Level | None, board: Board, base: str | None = None
) -> Player:
    base = base or faction
    if base not in board.bases:
        raise Impossible(
            "scythe.needs_base",
            "{Faction} has no base of its own name on this board.",
            'Give it a "base". The bases are {bases}.',
            faction=faction,
            bases=list(board.bases),
        )
    if fault := board.why_unused(base):
        raise fault
    workers = sorted([*board.bases[base].start, BASE][:2])
    player = Player(level, workers=workers, base=None if base == faction else base)
    if level:
        player.power, player.combat_cards = cards.MATS[faction]
        player.coins = cards.STARTING_COINS
    if faction == "fenris":
        player.influence = cards.INFLUENCE
    return player


def seat(
    players: Mapping[Faction, Player], layout: Layout | None = None, triumph: tuple[str, ...] = ()
) -> Position:
    """These players in turn order from the first human, with the tokens of a new game."""
    if not any(player.level for player in players.values()):
        raise Impossible("scythe.no_automa", "There is no Automa.", 'Give one faction a "level".')
    for base, count in Counter(p.base or faction for faction, p in players.items()).items():
        if count > 1:
            raise Impossible(
                "scythe.base_shared",
                "Two factions can't both sit at the base {base}.",
                "Give one of them another base.",
                base=base,
            )
    first = next((f for f, player in players.items() if not player.level), next(iter(players)))
    position = Position(dict(players), first, first, layout=layout, triumph=triumph)
    position.to_move = position.automas[0]
    position.encounters = list(board_of(position).encounters)
    for automa in position.automas:
        players[automa].at_peace = triumph == ("peace",)  # V19
    return position


def check(position: Position) -> None:
    for fault in faults(position):
        raise fault


def faults(position: Position, version: int = VERSION) -> Iterator[Refusal]:
    """All that can't be so on a real table."""
    for faction in position.players:
        yield from _over_limits(position, faction)
        yield from _misplaced_units(position, faction)
        yield from _kind_faults(position, faction)
    for hex in position.hexes:
        if (one := seats.holder(position, hex, "")) and seats.holder(position, hex, one):
            yield NotOnATable(
                "scythe.hex_shared", "{hex} can't hold units of two factions.", hex=hex
            )
    built = Counter(hex for player in position.players.values() for hex in player.structures)
    yield from (Impossible(*TWO_STRUCTURES, hex=hex) for hex in built if built[hex] > 1)
    if version >= 3:  # S74
        lakes = [hex for hex in built if board_of(position).terrain.get(hex) == "lake"]
        yield from (Impossible(*ON_A_LAKE, hex=hex) for hex in lakes)
    yield from _token_faults(position)


def _token_faults(position: Position) -> Iterator[Refusal]:
    for hex in position.encounters:
        if hex not in board_of(position).encounters:
            yield NotOnATable(
                "scythe.no_encounter_there", "{hex} is no encounter territory.", hex=hex
            )
    held = sum(player.influence for player in position.players.values())
    for what, faction, count, most in (
        ("flags", "albion", len(position.flags), cards.MAX_TOKENS),
        ("traps", "togawa", len(position.traps), cards.MAX_TOKENS),
        ("influence", "fenris", len(position.influence) + held, cards.INFLUENCE),
    ):
        if count and faction not in position.players:
            yield NotOnATable(
                "scythe.tokens_without_owner",
                "There can't be {what}, since {faction} is not playing.",
                what=what,
                faction=faction,
            )
        if count > most:
            yield Impossible(*_OVER_LIMIT, faction=faction, what=what, has=count, most=most)
    for hexes in ([*position.flags, *position.traps], position.influence):
        for hex, count in Counter(hexes).items():
            if count > 1:
                yield NotOnATable("scythe.two_tokens", "{hex} can't hold two such tokens.", hex=hex)
    shown = Counter(trap.penalty for trap in position.traps.values() if trap.penalty)
    for penalty in (penalty for penalty in shown if shown[penalty] > 1):
        yield NotOnATable("scythe.penalty_twice", "Only one trap costs {penalty}.", penalty=penalty)


def limits(position: Position, faction: Faction) -> dict[str, int]:
    """The most that each of its numbers can be, by the field of `Player`."""
    player = position.players[faction]
    combats = stars.limit(position, faction, "combat") if player.level else cards.MAX_STARS
    return {
        "stars": cards.MAX_STARS,
        "power": cards.MAX_POWER,
        "coins": _MAX_COINS,
        "combat_cards": sum(cards.COMBAT_DECK.values()),
        "combat_stars": combats,
        "tracker": cards.tracker(player).stars[-1],
    }


def highest(position: Position, faction: Faction, field: str) -> int:
    """The most to offer for any of a player's numbers. Tokens are limited by the box's."""
    tokens = {"influence": cards.INFLUENCE, "encounters": len(board_of(position).encounters)}
    return (limits(position, faction) | tokens)[field]


def _over_limits(position: Position, faction: Faction) -> Iterator[Refusal]:
    player = position.players[faction]
    pieces = (
        ("mechs", len(player.mechs), cards.PIECES["mech"]),
        ("workers", len(player.workers), cards.PIECES["worker"]),
        ("structures", len(player.structures), cards.MAX_STRUCTURES),
    )
    numbers = [(what, getattr(player, what), n) for what, n in limits(position, faction).items()]
    for what, count, most in (*pieces, *numbers):
        if count > most:
            yield Impossible(*_OVER_LIMIT, faction=faction, what=what, has=count, most=most)


def _misplaced_units(position: Position, faction: Faction) -> Iterator[Refusal]:
    player = position.players[faction]
    for place in player.units:
        is_astray = place not in (BASE, *position.land)
        if is_astray and place in board_of(position).grid.places:
            yield Impossible(
                "scythe.unit_needs_no_hex",
                "{Faction} has a unit on a hex, but this game has no map.",
                'A unit is on "board" or on "base".',
                faction=faction,
            )
        elif is_astray:
            yield Impossible(
                "scythe.unit_needs_hex",
                '{Faction} has a unit on "board", which is only for a game with no map.',
                "Name its hex.",
                faction=faction,
            )
        elif place in position.bases and (player.level or position.seated_at(place)):
            yield Impossible(
                "scythe.on_another_base",
                "{Faction} can't have a unit on the base {base}.",
                'Its own base is called "base". Only a human may visit one that nobody uses.',
                faction=faction,
                base=place,
            )
    if not player.level and player.character == MAT:
        yield NotOnATable(
            "scythe.character_on_mat",
            "{Faction} is played by a human, whose character is never on the mat.",
            faction=faction,
        )
    if player.level:  # S26
        for places in (player.workers, player.combat_units):
            for place, count in Counter(places).items():
                if count > 1 and place in position.hexes:
                    yield Impossible(
                        "scythe.automa_stacked",
                        "{Faction} has too many units on {hex}.",
                        "An Automa has at most one worker and one combat unit on a hex.",
                        faction=faction,
                        hex=place,
                    )


def _kind_faults(position: Position, faction: Faction) -> Iterator[Refusal]:
    player = position.players[faction]
    if player.level and player.structures:
        yield NotOnATable(
            "scythe.automa_with_structures",
            "{Faction} is an Automa, which has no structures.",
            faction=faction,
        )
    if len(set(player.discards)) < len(player.discards):
        yield NotOnATable(
            "scythe.discarded_twice", "{Faction} has a card twice in its discards.", faction=faction
        )
    if not cards.whole_deck(player):
        yield NotOnATable(
            "scythe.no_cards_left", "{Faction} has no card left in the game.", faction=faction
        )
    if player.borrows and (faction != "vesna" or not player.level):
        yield Impossible(*ONLY_VESNA_BORROWS)
    if player.borrows and not (len(player.borrows) == len({*player.borrows} & {*FACTIONS}) == 2):
        yield Impossible(
            "scythe.borrows_two",
            "Vesna borrows from two of the seven other factions.",
            "Name two, as in nordic,saxony.",
        )
