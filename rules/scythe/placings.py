"""The rest of a human's line: deploying, producing, building, tokens and stars."""

from collections.abc import Iterable

from gameai.events.refusal import Ambiguous, Impossible, listing
from gameai.events.scythe import BASE, Hex, Trap, Unit
from gameai.rules import words
from gameai.rules.scythe import cards, effects, seats
from gameai.rules.scythe.board import TERRAIN, on_land
from gameai.rules.scythe.notation import Token
from gameai.rules.scythe.orders import CHECK, Draft, Order, Placing, Star, fits


class PlacingReader(Draft):
    def action(self, verb: str) -> list[Order]:
        match verb:
            case "star":
                nth = self.take("number")
                return [Star(effects.read_star(self.human, nth) if nth else None)]
            case "end":
                return [Star(cards.MAX_STARS)]
            case "deploy":
                self.take_noun("mech")
                return [self.add("mech", self.site("deploy", self.sites()), 1)]
            case "produce":
                return [self.produce()]
            case "build":
                return [self.build()]
            case "token" | "rearm":
                return [self.token(rearm=verb == "rearm")]
        return []

    def take_noun(self, unit: Unit) -> None:
        """Skip the noun in `deploy mech D1`, but not the next move's in `deploy, mech D1`."""
        if self.line[:1] == [Token("unit", unit)]:
            self.line.pop(0)

    def sites(self) -> list[Hex]:
        return on_land(self.human.workers)

    def site(self, verb: str, usual: Iterable[Hex]) -> Hex:
        """The hex named, or the only usual one. An encounter may give pieces to the character."""
        options = list(usual)
        if self.line and self.line[0].kind in ("hex", "terrain"):
            token = self.line.pop(0)
            mine = sorted({*self.human.units, *self.human.structures} - {BASE})
            options = [h for h in options if fits(h, token)] or [h for h in mine if fits(h, token)]
            if not options:
                raise Impossible(f"You have nothing on {token.value} to {verb} with.", CHECK)
        if not options:
            where = "a village" if verb == "produce" else f"a hex where you can {verb}"
            raise Impossible(f"No worker of yours is on {where}.", CHECK)
        if len(options) > 1:
            ways = listing((f"`{verb} {hex}`" for hex in options), "or")
            raise Ambiguous(f"You could {verb} on several hexes.", f"Type {ways}.")
        other = seats.holder(self.position, options[0], self.faction)
        if other and options[0] not in self.human.combat_units:
            raise Impossible(f"{other.title()} holds {options[0]}.", "Name another hex.")
        return options[0]

    def add(self, unit: Unit, hex: Hex, count: int) -> Placing:
        out = len(self.human.places(unit))
        if out + count > cards.PIECES[unit]:
            raise Impossible(f"You have {out} of your {cards.PIECES[unit]} {unit}s out.", CHECK)
        self.human.places(unit).extend([hex] * count)
        return Placing(unit, hex, count)

    def produce(self) -> Placing:
        number = self.take("number")
        self.take_noun("worker")
        mills = [hex for hex, kind in self.human.structures.items() if kind == "mill"]
        villages = sorted({h for h in self.sites() + mills if TERRAIN[h] == "village"})
        hex = self.site("produce", villages)
        number = number or self.take("number")
        if hex not in villages and not (number and hex == self.human.character):
            raise Impossible(
                f"{hex} is no village of yours, and resources are not entered.",
                "For a worker from an encounter, give the number and your character's hex.",
            )
        if number:
            return self.add("worker", hex, words.number(number, 1, 6, "a number of new workers"))
        usual = self.human.workers.count(hex) + mills.count(hex)
        left = cards.PIECES["worker"] - len(self.human.workers)
        return self.add("worker", hex, max(1, min(usual, left)))

    def build(self) -> Placing:
        built = {hex for player in self.position.players.values() for hex in player.structures}
        kind = self.take("structure")
        hex = self.site("build", (hex for hex in self.sites() if hex not in built))
        kind = kind or self.take("structure")
        if len(self.human.structures) >= cards.MAX_STRUCTURES:
            raise Impossible(f"All {cards.MAX_STRUCTURES} of your structures are built.", CHECK)
        if kind in self.human.structures.values():
            raise Impossible(f"Your {kind} is built already.", CHECK)
        if hex in built or TERRAIN[hex] == "lake":
            why = "has a structure already" if hex in built else "is a lake"
            raise Impossible(f"{hex} {why}.", "Name another hex.")
        self.human.structures[hex] = kind or "structure"
        return Placing(kind or "structure", hex)

    def token(self, *, rearm: bool) -> Placing:
        traps = self.position.traps if self.faction == "togawa" else {}
        disarmed = [
            h for h, trap in traps.items() if not trap.armed and h in self.human.combat_units
        ]
        arrivals = [place for unit, place in self.moved if unit != "worker"]
        latest = arrivals[-1] if arrivals else self.human.character
        if rearm or latest in disarmed:
            hex = self.site("rearm", disarmed) if rearm and disarmed else latest
            if hex not in disarmed:
                raise Impossible("No combat unit of yours is on a disarmed trap of yours.", CHECK)
            traps[hex].armed = True
            return Placing("rearm", hex)
        hex = self.human.character
        if self.line[:1] == [Token("hex", hex)] and not any(t.is_place for t in self.line[1:2]):
            self.line.pop(0)
        elif len(self.line) == 1 and self.line[0].kind == "hex":
            raise Impossible(f"A flag or trap goes under your character, on {hex}.", CHECK)
        obstacle = effects.token_obstacle(self.position, self.faction, hex)
        if obstacle or hex == BASE:
            raise Impossible(obstacle or "Your character is on its base.", CHECK)
        if self.faction == "albion":
            self.position.flags.append(hex)
        else:
            traps[hex] = Trap(armed=True)
        return Placing("token", hex)
