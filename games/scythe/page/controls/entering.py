"""A human's turn. Each part of the draft is one clause of the line, such as `mech D1 E2 +2`."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from gameai.events.scythe import STRUCTURES, Faction, Position
from gameai.games.scythe.page.controls import orders, places
from gameai.games.scythe.rules import cards, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human.orders import Order, Placing, Star, Walk, written
from gameai.games.scythe.rules.human.possibilities import Possibilities
from gameai.games.scythe.rules.stars import REASONS, limit
from gameai.games.scythe.wording import controls as words
from gameai.games.scythe.wording import names, reports
from gameai.projections.scythe import State
from gameai.web import svg
from gameai.web.board import icon
from gameai.web.live import pads
from gameai.web.live.controls import Control, Finished, Key, KeyRow, Moves, Spots, Then
from gameai.web.live.drafts import Draft
from gameai.wording import say, say_as
from gameai.wording.live import buttons
from gameai.wording.refusals import phrase

TurnControl = Callable[[State, Faction, Draft], Control]


def control(state: State, draft: Draft, turn: TurnControl, *, amending: bool) -> Control:
    """Around a `turn`: whose it is, and the big button while nothing is entered."""
    position = state.position
    faction = next(iter(draft.about), seats.human_to_move(position, state.last))
    found = turn(state, faction, draft)
    found.title = _whose_turn(state, faction, draft)
    if position.humans[1:] and not draft.parts:
        keys = pads.keys(position.humans, names.faction, lambda who: Draft(about=(who,)), faction)
        found.rows = [KeyRow(keys, say_as("row of buttons", "Whose"), "inline"), *found.rows]
    if amending:
        line = whole_line(state, faction, draft.parts or ["pass"])
        found.main = pads.done(line, "" if draft.parts else say_as("button", "Pass"))
        found.beside = pads.back(draft)
    elif not draft.parts:
        label = say_as("button", "Play {side}", side=names.faction(position.to_move))
        is_due = seats.up_next(position, state.last) in position.humans
        note = say_as("under a button", "if you have nothing to enter") if is_due else ""
        found.main = Key("main", label, Finished(""), note=note)
    if draft.held:
        pads.hold_back(found, draft)
    return found


def _whose_turn(state: State, faction: Faction, draft: Draft) -> str:
    position = state.position
    up = faction if draft != Draft() else seats.up_next(position, state.last)
    if position.humans == [up]:
        return say_as("title", "You are next") if draft == Draft() else say_as("title", "Your turn")
    return say_as("title", "{Name} is next", name=names.faction(up))


def as_draft(state: State, line: str) -> Draft:
    """A line of the log, clause by clause as the buttons would have made it."""
    if not state.position.mapped or line.split()[-1] == "pass":
        return Draft()
    can = Possibilities(state, line)
    return Draft(tuple(_clause(can, order) for order in can.orders), about=(can.faction,))


def _clause(can: Possibilities, order: Order) -> str:
    match order:
        case Placing("token"):
            return orders.token(can.faction)
        case Placing(kind, hex) if kind in STRUCTURES:
            return f"build {kind} {hex}"
        case Walk() | Placing():
            return written(board_of(can.position), order)
        case Star():
            return " ".join(filter(None, ["star", str(order.nth or ""), order.reason]))
    return f"enlist {order.bonus or ''}".strip()


def whole_line(state: State, faction: Faction, parts: Sequence[str]) -> str:
    return f"{faction} {', '.join(parts)}" if state.position.humans[1:] else ", ".join(parts)


def turn(state: State, faction: Faction, draft: Draft) -> Control:
    can = Possibilities(state, ", ".join(draft.parts), faction)
    found = Control(beside=pads.back(draft), so_far=list(orders.so_far(can)))
    if draft.parts:
        found.preview = replace(state, position=can.position), list(orders.marks(can))
        _finish(found, state, can, draft)
    match draft.held:
        case ("enlist",):
            keys = [orders.recruit(bonus, draft.plus(f"enlist {bonus}")) for bonus in can.recruits]
            found.prompt, found.rows = words.WHICH_RECRUIT(), [KeyRow(keys, style="answers")]
        case ("star",):
            found.prompt = say(
                "What is it for? Stars for combats, mechs, workers, structures and "
                "recruits come by themselves."
            )
            found.rows = [stars(can.position, can.faction, draft.plus)]
        case (verb,) if verb in words.WHERE:
            found.prompt = words.WHERE[verb]()
            found.spots = Spots(_sites(can)[verb], lambda hex: draft.plus(f"{verb} {hex}"), True)
        case _:
            found.prompt = " ".join(phrase(slip).cause for slip in can.slips)
            found.moves = _moves(can, draft)
            if not draft.parts and seats.up_next(state.position, state.last) == faction:
                found.hint = say(
                    "Tap a piece, then where it goes. Trade, bolster, upgrade and resources need "
                    "no entry."
                )
            found.rows = [
                _with_elsewhere(_details(can, draft), can, draft),
                KeyRow(list(_actions(can, draft)), style="tools"),
            ]
    return found


def stars(position: Position, faction: Faction, then: Callable[[str], Then]) -> KeyRow:
    """The sixth can be said to be that, since gameai may not have been told of earlier ones."""
    keys = [
        Key(reason, reports.feat(reason) or reason, then(f"star {reason}"))
        for reason in REASONS
        if limit(position, faction, reason)
    ]
    other = Key("one_star", say_as("what a star is for", "Something else"), then("star"))
    return KeyRow([*keys, other, orders.action(faction, "end", then("end"))])


def _finish(found: Control, state: State, can: Possibilities, draft: Draft) -> None:
    """If an Automa is next, it plays in the same tap."""
    position, line = state.position, whole_line(state, can.faction, draft.parts)
    if seats.up_next(position, can.faction) in position.humans:
        found.main = pads.done(line, buttons.ENTER())
        return
    label = say_as("button", "Done, play {side}", side=names.faction(position.to_move))
    found.main = Key("main", label, Finished(line, go_on=True))
    found.beside = [*found.beside, Key("enter", say_as("button", "Enter and wait"), Finished(line))]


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
    yield orders.action(faction, "star", draft.holding("star"))


def _with_elsewhere(details: KeyRow, can: Possibilities, draft: Draft) -> KeyRow:
    """It stands here so that the tools below keep their places."""
    verb = draft.parts[-1].split()[0] if draft.parts else ""
    if verb not in _sites(can):
        return details
    hex = icon(svg.hexagon(0.33, "blank"))
    key = Key("elsewhere", say_as("button", "Change hex"), draft.back().holding(verb), hex)
    return KeyRow([*details.keys, key], details.label, details.style if details.keys else "inline")


def _details(can: Possibilities, draft: Draft) -> KeyRow:
    """What can still be said of the last part: its riders, its count or its kind."""
    if not draft.parts or not can.orders:
        return KeyRow([])
    last = draft.parts[-1].split()
    how_many = say_as("row of buttons", "How many")

    def counts(label: str, clauses: dict[int, str], now: int) -> KeyRow:
        keys = pads.keys(clauses, str, lambda n: draft.with_last(clauses[n]), now, id="count:")
        return KeyRow(keys if keys[1:] else [], label, "inline")

    match can.orders[-1]:
        case Walk("mech", _, _, riders):
            walk, most = " ".join(last[:3]), riders + can.more_workers()
            loaded = {n: f"{walk} +{n}" for n in range(1, most + 1)}
            return counts(words.RIDERS(), {0: walk} | loaded, riders)
        case Walk("worker"):
            walk, now = " ".join(last[-3:]), int(last[0]) if last[0].isdecimal() else 1
            most = now + can.more_workers()
            return counts(how_many, {n: f"{n} {walk}" for n in range(1, most + 1)}, now)
        case Placing("worker", hex, now):
            most = now + can.more_workers()
            clauses = {n: f"produce {n} {hex}" for n in range(1, most + 1)}
            return counts(how_many, clauses, now)
        case Placing(built, hex) if last[0] == "build":
            kinds = (kind for kind in STRUCTURES if kind in (built, *can.structures))
            drafts = {kind: draft.with_last(f"build {kind} {hex}") for kind in kinds}
            keys = pads.keys(drafts, names.piece, drafts.get, built)
            return KeyRow(keys, say_as("row of buttons", "Which one, if you like"))
    return KeyRow([])
