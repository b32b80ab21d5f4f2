"""A human's turn. Each part of the draft is one clause of the line, such as `mech D1 E2 +2`."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from gameai.events.scythe import BASE, STRUCTURES, Faction
from gameai.games.scythe.page.controls import orders, places
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.rules.human.orders import Placing, Star, Walk
from gameai.games.scythe.rules.human.possibilities import Possibilities, possibilities
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names
from gameai.projections.scythe import State
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, Moves, Row, Spots
from gameai.web.live.drafts import Draft
from gameai.wording.live import buttons
from gameai.wording.refusals import phrase
from gameai.wording.text import say, say_as

Turn = Callable[[State, Faction, Draft], Control]

_USUALLY_PRODUCED = 4  # at most, so more are offered only where the rules would give more


def control(state: State, draft: Draft, turn: Turn, *, amending: bool) -> Control:
    """Around a `turn`: whose it is, and the big button while nothing is entered."""
    position = state.position
    faction = next(iter(draft.about), seats.human_to_move(position, state.last))
    found = turn(state, faction, draft)
    if position.humans[1:] and not draft.parts:
        keys = [
            Key(human, names.faction(human), Draft(about=(human,)), pressed=human == faction)
            for human in position.humans
        ]
        found.rows = [Row(keys, say_as("row of buttons", "Whose"), "inline"), *found.rows]
    if amending:
        line = whole_line(state, faction, draft.parts or ["pass"])
        found.main = pads.done(line, "" if draft.parts else say_as("button", "Pass"))
        found.beside = pads.back(draft)
    elif not draft.parts:
        found.main = pads.done(
            "", say_as("button", "Play {side}", side=names.faction(position.to_move))
        )
    if draft.held:
        pads.hold_back(found, draft)
    return found


def whole_line(state: State, faction: Faction, parts: Sequence[str]) -> str:
    return f"{faction} {', '.join(parts)}" if state.position.humans[1:] else ", ".join(parts)


def turn(state: State, faction: Faction, draft: Draft) -> Control:
    can = possibilities(state, ", ".join(draft.parts), faction)
    found = Control(beside=pads.back(draft), so_far=list(orders.so_far(can)))
    if draft.parts:
        found.preview = replace(state, position=can.position), list(orders.marks(can))
        _finish(found, state, can, draft)
    match draft.held:
        case ("enlist",):
            keys = [orders.recruit(bonus, draft.plus(f"enlist {bonus}")) for bonus in can.recruits]
            found.prompt, found.rows = words.WHICH_RECRUIT(), [Row(keys, style="answers")]
        case (verb,) if verb in words.WHERE:
            found.prompt = words.WHERE[verb]()
            found.spots = Spots(_sites(can)[verb], lambda hex: draft.plus(f"{verb} {hex}"), True)
        case _:
            found.prompt, found.moves = _prompt(state, can, draft), _moves(can, draft)
            found.rows = [_details(can, draft), Row(list(_actions(can, draft)), style="tools")]
    return found


def _prompt(state: State, can: Possibilities, draft: Draft) -> str:
    if draft.parts or seats.up_next(state.position, state.last) != can.faction:
        return " ".join(phrase(slip).cause for slip in can.slips)
    if state.position.humans[1:]:
        return say("{Name} is next: tap a piece, then its hex.", name=names.faction(can.faction))
    # After the first turn, the room is worth more to the Automa's instructions.
    return "" if state.last else say("Your turn: tap a piece, then its hex.")


def _finish(found: Control, state: State, can: Possibilities, draft: Draft) -> None:
    """The Automa plays in the same tap, unless the player has something to do or read first."""
    position, line = state.position, whole_line(state, can.faction, draft.parts)
    ends = [order.to for order in can.orders if isinstance(order, Walk) and order.to != BASE]
    meets_enemy = any(seats.holder(position, hex, can.faction) for hex in ends)
    meets_token = can.encounter or {*ends} & {*position.traps, *position.influence}
    ends_game = Star(cards.MAX_STARS) in can.orders
    human_is_next = seats.up_next(position, can.faction) in position.humans
    if meets_enemy or meets_token or can.slips or ends_game or human_is_next:
        found.main = pads.done(line, buttons.ENTER())
        return
    label = say_as("button", "Done, play {side}", side=names.faction(position.to_move))
    found.main = Key("main", label, Finished(line, go_on=True))
    found.beside = [*found.beside, Key("enter", say_as("button", "Enter only"), Finished(line))]


def _moves(can: Possibilities, draft: Draft) -> Moves:
    position, faction = can.position, can.faction
    stacks = {places.stack_key(position, faction, s.unit, s.place): s for s in can.stacks}
    return Moves(
        near={key: [position.spot(faction, to) for to in s.near] for key, s in stacks.items()},
        far={key: [position.spot(faction, to) for to in s.far] for key, s in stacks.items()},
        then=lambda stack, hex: draft.plus(places.walk(position, stack, hex)[1]),
        pieces=places.stacks(position, [faction]),
    )


def _sites(can: Possibilities) -> dict[str, Sequence[str]]:
    return {
        "deploy": can.deploy,
        "produce": list(can.produce),
        "build": can.build,
        "rearm": can.rearm,
        "influence": can.influence,
    }


def _actions(can: Possibilities, draft: Draft) -> Iterator[Key]:
    faction, human, sites = can.faction, can.position.players[can.faction], _sites(can)
    last = draft.parts[-1].split()[0] if draft.parts else ""
    if last in sites:
        yield orders.elsewhere(draft.back().holding(last))
    # An encounter can give these anywhere, so it is enough that one is left.
    is_left = {
        "deploy": len(human.mechs) < cards.PIECES["mech"],
        "produce": len(human.workers) < cards.PIECES["worker"],
        "build": bool(can.structures),
    }
    for verb, hexes in sites.items():
        if len(hexes) == 1:
            yield orders.action(faction, verb, draft.plus(f"{verb} {hexes[0]}"))
        elif hexes or is_left.get(verb):
            yield orders.action(faction, verb, draft.holding(verb))
    if can.token:
        yield orders.action(faction, orders.token(faction), draft.plus(orders.token(faction)))
    if can.recruits:
        yield orders.action(faction, "enlist", draft.holding("enlist"))
    yield orders.action(faction, "star", draft.plus("star"))
    if last == "star":  # gameai may not have been told of the earlier ones
        yield orders.action(faction, "end", draft.with_last("end"))


def _details(can: Possibilities, draft: Draft) -> Row:
    """What can still be said of the last part: its riders, its count or its kind."""
    if not draft.parts or not can.orders:
        return Row([])
    last, workers = draft.parts[-1].split(), can.position.players[can.faction].workers

    def counts(label: str, clauses: dict[int, str], now: int) -> Row:
        keys = [
            Key(f"count:{n}", str(n), draft.with_last(clause), pressed=n == now)
            for n, clause in clauses.items()
        ]
        return Row(keys if keys[1:] else [], label, "inline")

    match can.orders[-1]:
        case Walk("mech", origin, _, riders):
            walk, most = " ".join(last[:3]), riders + workers.count(origin)
            loaded = {n: f"{walk} +{n}" for n in range(1, most + 1)}
            return counts(words.RIDERS(), {0: walk} | loaded, riders)
        case Walk("worker", origin):
            walk, now = " ".join(last[-3:]), int(last[0]) if last[0].isdecimal() else 1
            most = now + workers.count(origin)
            return counts(words.HOW_MANY(), {n: f"{n} {walk}" for n in range(1, most + 1)}, now)
        case Placing("worker", hex, now):
            most = min(now + cards.PIECES["worker"] - len(workers), max(now, _USUALLY_PRODUCED))
            clauses = {n: f"produce {n} {hex}" for n in range(1, most + 1)}
            return counts(words.HOW_MANY(), clauses, now)
        case Placing(built, hex) if last[0] == "build":
            keys = [
                Key(
                    kind,
                    names.piece(kind),
                    draft.with_last(f"build {kind} {hex}"),
                    pressed=kind == built,
                )
                for kind in STRUCTURES
                if kind in (built, *can.structures)
            ]
            return Row(keys, style="inline")
    return Row([])
