"""An Automa's turn: card, move, gains, recruit bonus, tracker (S8 to S16)."""

from collections.abc import Iterable, Sequence

from gameai.events import Asked, GameEnded
from gameai.events import scythe as ev
from gameai.events.refusal import Impossible
from gameai.events.scythe import BASE, MAT, Action, Faction, Hex, Player, Position, Stock
from gameai.games.scythe.rules import cards, effects, moves, readings, seats
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.effects import Table
from gameai.rules import words
from gameai.rules.choice import Reason, Test

STOCKS: dict[str, Stock] = {
    "power": "power",
    "coin": "coins",
    "combat_card": "combat_cards",
    "popularity": "popularity",
}


def skips(position: Position, automa: Player, scheme: cards.Scheme) -> bool:
    """S9."""
    obeys = automa.level == "autometta" or position.skips  # V22
    return scheme.skip and obeys


def barred(automa: Player, faction: Faction, option: cards.Option) -> str | None:
    """Why an option of the move row is not even tried (S11, S37)."""
    if not cards.applies(option, faction, automa):
        return "faction"
    return "power" if automa.power < option.min_power else None


class AutomaTurn:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.position = table.state.position
        self.faction = self.position.to_move
        self.automa = self.position.players[self.faction]
        self.has_extras = readings.has_extras(self.position, self.automa)

    def play(self) -> None:
        table, position, faction, automa = self.table, self.position, self.faction, self.automa
        table.record(ev.TurnBegan(faction, seats.next_automa(position, faction)))
        card = effects.draw(table, faction, "turn")
        scheme = card.schemes[cards.scheme(automa) - 1]
        if skips(position, automa, scheme):
            table.explain(Reason("skip", about={"card": str(card.number)}))
            table.record(ev.TurnSkipped(faction))
            return
        ruling = table.ruling("move")
        if not (self.move_row(scheme) if ruling is None else self.obey(scheme, ruling)):
            table.record(ev.NothingMoved(faction))
        if effects.end_if_due(table):
            return
        gains = [gain for gain in scheme.gains if cards.applies(gain, faction, automa)]
        take_gains(table, faction, gains, extras=self.has_extras)
        if effects.end_if_due(table):
            return
        if scheme.recruit:
            for human in seats.beside(position, faction):
                if human in position.humans:
                    table.record(ev.RecruitOffered(human, STOCKS[scheme.recruit]))
        if card.star:
            advance_tracker(table, faction)

    def move_row(self, scheme: cards.Scheme) -> bool:
        """Carry out the first possible action (S10). Tell whether there was one."""
        moved = False
        for index, option in enumerate(scheme.moves, 1):
            bar = barred(self.automa, self.faction, option)
            about = {"place": f"{index} of {len(scheme.moves)}", "action": option.action}
            about |= {"number": str(index), "options": str(len(scheme.moves))}
            about |= {"barred": bar or "", "faction": option.faction or ""}
            about |= {"needs": str(option.min_power), "power": str(self.automa.power)}
            reason = Reason("option", about=about)
            self.table.explain(
                readings.decided_by(self.position, "O1", reason) if moved else reason
            )
            if not bar and self.try_action(option.action):
                moved = True
                if effects.sixth_star(self.position) or not self.has_extras:
                    break
        return moved

    def try_action(self, action: Action) -> bool:
        move, reasons = moves.decide(self.position, self.faction, action, self._ask_richest)
        self.table.reasons += reasons
        if move:
            self._chose(reasons)
            self.carry_out(move)
        return move is not None

    def obey(self, scheme: cards.Scheme, ruling: str) -> bool:
        """Make the move that the player rules. Tell whether there was one."""
        from gameai.games.scythe.rules.overruling import ruled_move  # few turns need it

        self.table.explain(Reason("overruled", about={"ruling": ruling}))
        if is_a_move := ruling.lower() != "none":
            self.carry_out(ruled_move(self.position, self.faction, ruling, self.intended(scheme)))
        return is_a_move

    def intended(self, scheme: cards.Scheme) -> moves.AutomaMove | None:
        """The rules' own move. Resources could change its hex, but not its unit or action."""
        for option in scheme.moves:
            if not barred(self.automa, self.faction, option):
                move, _ = moves.decide(
                    self.position, self.faction, option.action, moves.by_count({})
                )
                if move:
                    return move
        return None

    def carry_out(self, move: moves.AutomaMove) -> None:
        """Put the unit down, and apply the follow-ups (S29)."""
        table, position, faction = self.table, self.position, self.faction
        table.record(ev.UnitMoved(faction, move.unit, move.origin, move.to))
        if move.to != move.origin:
            effects.arrive(table, faction, move.to)
        if victim := seats.holder(position, move.to, faction):
            if move.to in position.players[victim].combat_units:
                from gameai.games.scythe.rules.combat import Combat  # few turns need it

                Combat(table, faction, victim, move.to).fight()
            else:
                effects.drive_off(table, faction, victim, move.to)
        holds = move.unit == "character" and self.automa.character == move.to
        if holds and not effects.sixth_star(position):
            effects.visit(table, faction)
            if move.rearms and move.to in position.traps:
                table.record(ev.TrapRearmed(faction, move.to))
            elif move.action == "encounter_factory":
                effects.place_token(table, faction, move.to)
            if faction == "fenris":
                from gameai.games.scythe.rules.variants import influence  # few games need it

                influence.spread(table, self._choose)

    def _choose(self, subject: str, tests: Sequence[Test]) -> Hex | None:
        reason = moves.choose_hex(self.position, subject, self.position.hexes, tests)
        self._chose([self.table.explain(reason)])
        return reason.chosen

    def _chose(self, reasons: Sequence[Reason]) -> None:
        if readings.chosen(self.position, "S61") == "marker":
            from gameai.games.scythe.rules.variants import marker  # few games need it

            marker.move_on(self.table, self.faction, reasons)

    def _ask_richest(self, hexes: tuple[Hex, ...]) -> set[Hex]:
        board = board_of(self.position)

        def read(text: str) -> set[Hex]:
            typed = words.split(text)
            alone = typed[0] if len(typed) == 1 and board.find_hex(typed[0]) not in hexes else None
            if alone and any(word.startswith(alone) for word in ("equal", "none", "0", "=")):
                return set(hexes)
            named = {board.read_hex(word) for word in typed}
            if not named or not named <= set(hexes):
                raise Impossible(
                    "scythe.not_in_question",
                    "Only {hexes} are in question.",
                    "Type one or more of them, or {options}.",
                    hexes=hexes,
                    options=["equal"],
                )
            return named

        return self.table.ask(Asked("resources", "equal", self.faction, (*hexes, "equal")), read)


def take_gains(
    table: Table, faction: Faction, gains: Iterable[cards.Gain], *, extras: bool = False
) -> None:
    """S13. Entries of one kind are added up, since their order changes nothing."""
    automa = table.state.position.players[faction]
    totals: dict[str, int] = {}
    for gain in gains:
        totals[gain.what] = totals.get(gain.what, 0) + gain.count
    for what, count in totals.items():
        if stock := STOCKS.get(what):
            extra = 1 if extras and stock in ("coins", "power") else 0
            effects.change(table, faction, stock, count + extra, "card")
            continue
        if what == "mech" and automa.character == MAT:
            table.record(ev.UnitsPlaced(faction, "character", 1, BASE))
            count -= 1
        if count:
            unit: ev.Unit = "mech" if what == "mech" else "worker"
            left = cards.PIECES[unit] - len(automa.places(unit))
            table.record(ev.UnitsPlaced(faction, unit, max(0, min(count, left)), BASE))


def advance_tracker(table: Table, faction: Faction) -> None:
    """S15, S16."""
    automa = table.state.position.players[faction]
    tracker, scheme = cards.tracker(automa), cards.scheme(automa)
    space = min(automa.tracker + 1, tracker.stars[-1])
    table.record(ev.TrackerAdvanced(faction, space, space == tracker.water_opens))
    if space in tracker.stars:
        effects.star(table, faction, "tracker")
    if effects.end_if_due(table):
        return
    if cards.scheme(automa) != scheme:
        table.record(ev.DeckShuffled(faction, "scheme"))
    elif space == tracker.stars[-1]:
        # Six stars lie on the tracker, so its end is the game's even if some weren't entered.
        table.record(GameEnded(faction))
