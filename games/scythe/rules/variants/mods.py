"""What an Automa gets at set-up in place of its Mods (V15 to V17)."""

from typing import Literal

from gameai.events import scythe as ev
from gameai.events.scythe import Faction, Position
from gameai.games.scythe.rules import automa, effects
from gameai.games.scythe.rules.effects import Table

Benefit = Literal["tracker", "gains", "card", "nothing"]

_REMOVED_CARD = 4
_INFRASTRUCTURE: tuple[Benefit, ...] = ("tracker", "gains", "card", "tracker")
_BENEFITS: dict[ev.Mods, tuple[Benefit, ...]] = {
    "infrastructure": _INFRASTRUCTURE[:2],
    "mech": ("gains", "nothing", "gains"),
    "both": _INFRASTRUCTURE,
}


def take(table: Table, mods: ev.Mods) -> None:
    for faction in table.state.position.automas:
        for benefit in _BENEFITS[mods]:
            kind: Literal["mech", "infrastructure"] = "mech" if mods == "mech" else "infrastructure"
            table.record(ev.ModTaken(faction, kind, benefit))
            _benefit(table, faction, benefit)


def _benefit(table: Table, faction: Faction, benefit: Benefit) -> None:
    match benefit:
        case "tracker":
            automa.advance_tracker(table, faction)
        case "gains":
            row = effects.draw(table, faction, "mod").schemes[0].gains
            automa.take_gains(table, faction, [gain for gain in row if not gain.faction])
        case "card":
            table.record(ev.CardRemoved(faction, _REMOVED_CARD))


def pick_up(position: Position, mods: ev.Mods) -> None:
    """A game on the table has had its benefits. Only the missing card doesn't show there."""
    if "card" in _BENEFITS[mods]:
        for faction in position.automas:
            player = position.players[faction]
            player.removed = sorted({*player.removed, _REMOVED_CARD})
