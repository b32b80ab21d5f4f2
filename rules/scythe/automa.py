"""An Automa's turn: card, move, gains, recruit bonus, tracker (S8 to S16)."""

from functools import partial

from gameai.events import scythe as ev
from gameai.events.common import Asked, GameEnded
from gameai.events.refusal import Impossible, listing
from gameai.events.scythe import BASE, MAT, Action, Faction, Hex, Stock
from gameai.rules import words
from gameai.rules.choice import Reason
from gameai.rules.scythe import board, cards, effects, moves, seats
from gameai.rules.scythe.effects import Table

STOCKS: dict[str, Stock] = {
    "power": "power",
    "coin": "coins",
    "combat_card": "combat_cards",
    "popularity": "popularity",
}


def take_turn(table: Table) -> None:
    position = table.state.position
    faction = position.to_move
    automa = position.players[faction]
    table.record(ev.TurnBegan(faction, seats.next_automa(position, faction)))
    card = effects.draw(table, faction, "turn")
    scheme = card.schemes[cards.scheme(automa) - 1]
    if scheme.skip and automa.level == "autometta":
        table.explain(Reason("skip", about={"card": str(card.number)}))
        table.record(ev.TurnSkipped(faction))
        return
    if (ruling := table.ruling("move")) is not None:
        from gameai.rules.scythe.overruling import obey

        obey(table, faction, scheme, ruling)
    elif not move_row(table, faction, scheme):
        table.record(ev.NothingMoved(faction))
    if effects.end_if_due(table):
        return
    _gain_row(table, faction, scheme)
    if effects.end_if_due(table):
        return
    if scheme.recruit:
        for human in seats.beside(position, faction):
            if human in position.humans:
                table.record(ev.RecruitOffered(human, STOCKS[scheme.recruit]))
    if card.star:
        _advance_tracker(table, faction)


def barred(automa: ev.Player, faction: Faction, option: cards.Option) -> str | None:
    """Why an option of the move row is not even tried (S11, S37)."""
    if option.faction not in (None, faction):
        return "faction"
    return "power" if automa.power < option.min_power else None


def move_row(table: Table, faction: Faction, scheme: cards.Scheme) -> bool:
    """Carry out the first possible action (S10), or with the extras each (O1). Tell if any was."""
    position = table.state.position
    automa = position.players[faction]
    moved = False
    for index, option in enumerate(scheme.moves, 1):
        bar = barred(automa, faction, option)
        about = {"place": f"{index} of {len(scheme.moves)}", "action": option.action}
        about |= {"barred": bar or "", "faction": option.faction or ""}
        about |= {"needs": str(option.min_power), "power": str(automa.power)}
        table.explain(Reason("option", about=about))
        if not bar and _try(table, faction, option.action):
            moved = True
            if not cards.has_extras(position, faction) or effects.sixth_star(position):
                break
    return moved


def _try(table: Table, faction: Faction, action: Action) -> bool:
    if not table.state.position.mapped:
        from gameai.rules.scythe.mapless import try_move

        return try_move(table, faction, action)
    richest = partial(_ask_richest, table, faction)
    move, reasons = moves.decide(table.state.position, faction, action, richest)
    table.reasons += reasons
    if move:
        carry_out(table, faction, move)
    return move is not None


def _ask_richest(table: Table, faction: Faction, hexes: tuple[Hex, ...]) -> set[Hex]:
    def read(text: str) -> set[Hex]:
        typed = words.split(text)
        if len(typed) == 1 and any(
            word.startswith(typed[0]) for word in ("equal", "none", "0", "=")
        ):
            return set(hexes)
        named = {board.read_hex(word) for word in typed}
        if not named or not named <= set(hexes):
            raise Impossible(
                f"Only {listing(hexes)} are in question.", "Type one or more of them, or equal."
            )
        return named

    return table.ask(Asked("resources", "equal", faction, (*hexes, "equal")), read)


def carry_out(table: Table, faction: Faction, move: moves.Move) -> None:
    """Put the unit down, and apply the follow-ups (S29)."""
    position = table.state.position
    table.record(ev.UnitMoved(faction, move.unit, move.origin, move.to))
    if move.to != move.origin:
        effects.spring_trap(table, faction, move.to)
    if victim := seats.holder(position, move.to, faction):
        if move.to in position.players[victim].combat_units:
            from gameai.rules.scythe.combat import Combat, fight

            fight(table, Combat(faction, victim, move.to))
        else:
            effects.drive_off(table, faction, victim, move.to)
    holds = move.unit == "character" and position.players[faction].character == move.to
    if holds and not effects.sixth_star(position):
        effects.visit(table, faction)
        if move.rearms:
            table.record(ev.TrapRearmed(faction, move.to))
        elif move.action == "encounter_factory":
            effects.place_token(table, faction, move.to)


def _gain_row(table: Table, faction: Faction, scheme: cards.Scheme) -> None:
    """S13. Entries of one kind are added up, since their order changes nothing."""
    position = table.state.position
    automa = position.players[faction]
    totals: dict[str, int] = {}
    for gain in scheme.gains:
        if gain.faction in (None, faction):
            totals[gain.what] = totals.get(gain.what, 0) + gain.count
    for what, count in totals.items():
        if what in STOCKS:
            extra = cards.has_extras(position, faction) and what in ("coin", "power")
            effects.change(table, faction, STOCKS[what], count + extra, "card")
            continue
        if what == "mech" and automa.character == MAT:
            table.record(ev.UnitsPlaced(faction, "character", 1, BASE))
            count -= 1
        if count:
            unit: ev.Unit = "mech" if what == "mech" else "worker"
            left = cards.PIECES[unit] - len(automa.places(unit))
            table.record(ev.UnitsPlaced(faction, unit, max(0, min(count, left)), BASE))


def _advance_tracker(table: Table, faction: Faction) -> None:
    automa = table.state.position.players[faction]
    tracker = cards.tracker(automa)
    space = min(automa.tracker + 1, tracker.stars[-1])
    table.record(ev.TrackerAdvanced(faction, space, space == tracker.water_opens))
    if space in tracker.stars:
        effects.star(table, faction, "tracker")
    if effects.end_if_due(table):
        return
    if space == tracker.stars[0]:
        table.record(ev.DeckShuffled(faction, "scheme"))
    elif space == tracker.stars[-1]:
        # Six stars lie on the tracker, so its end is the game's even if some weren't entered.
        table.record(GameEnded(faction))
