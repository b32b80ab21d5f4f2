"""The line of notation that is being made of a turn's clauses."""

import re
from collections.abc import Iterable, Sequence
from typing import cast

from gameai.events.refusal import Refusal
from gameai.events.scythe import Faction, Place, Position
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.rules.human.orders import Placing
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.places import Places, nothing_fits
from gameai.games.scythe.typed.roles import BUILDINGS, GOODS, SEVERAL_FIT, TOKENS, UNITS, VERBS
from gameai.games.scythe.typed.turn.clause import ATTACKS, Clause
from gameai.wording.typed.utterance import Utterance

TALK = (*VERBS, "me", "adverb", "my_turn", "done")  # what any clause may hold


class TurnEntry:
    def __init__(
        self, said: Utterance, position: Position, faction: Faction, clauses: Sequence[Clause]
    ) -> None:
        self.said, self.position, self.faction, self.clauses = said, position, faction, clauses
        self.told: list[Clause] = []  # those before the one at hand
        self.parts: list[str] = []
        self._played: dict[str, TurnSoFar] = {}

    def __str__(self) -> str:
        return ", ".join(self.parts)

    def add(self, *words: object) -> None:
        """Where several moves or sites fit it, each gives the whole line a meaning."""
        part = " ".join(str(word) for word in words if word)
        self.parts.append(part)
        try:
            _ = self.so_far
        except Refusal as refusal:
            if refusal.code in SEVERAL_FIT:
                count = re.split(r"\D", part)[0]
                riders = "".join(part.partition("+")[1:])
                lines = cast("frozenset[str]", refusal.facts["lines"])
                legs = self.said.either(sorted(lines)).split(", ")
                self.parts[-1:] = [f"{count} {leg} {riders}".strip() for leg in legs]

    def add_action(self, clause: Clause, verb: str, *words: object) -> None:
        """A turn seldom has two of a kind, so a sentence may only be saying one again."""
        if self.parts[-1:] == [verb] and self.before.action == verb and self.is_in_sentences:
            self.parts.pop()  # "I enlist. The power recruit."
        alike = [part.split() for part in self.parts if part.split()[0] == verb]
        told = {str(word) for word in words if word}
        is_new = verb in ("produce", "star") and not any(told <= {*part} for part in alike)
        is_meant = clause.has("other", "too", "more", "short") or not self.is_in_sentences
        if not alike or is_new or is_meant:
            self.add(verb, *words)
        elif not any(told <= {*part} for part in alike):
            self.said.refuse(clause)
        elif verb == "enlist" or self.said.either((True, False)):
            self.said.hear(clause)
        else:
            self.add(verb, *words)

    def allow(self, clause: Clause, *heads: str, places: bool = False) -> None:
        """Refuse whatever else it holds. Goods are not tracked, wherever they stand."""
        self.said.pass_over(clause.having(*GOODS))
        standing = clause.having(*UNITS, "unit").places  # "to my two workers"
        self.said.hear(units for units in standing if not units.is_denied)
        for phrase in clause:
            if places and phrase.is_place:
                self._check_is_somewhere(phrase)
            elif phrase.head not in (*heads, *GOODS, *TALK):
                self.said.refuse([phrase])

    def _check_is_somewhere(self, place: Phrase) -> None:
        """A piece that is on no hex may be news, and no place."""
        is_a_piece = place.head in (*UNITS, *BUILDINGS, *TOKENS)
        if is_a_piece and self.position.mapped and not self.places.fitting([place]):
            raise nothing_fits(self.said, [place])

    def allow_one(self, things: Sequence[Phrase]) -> None:
        self.said.refuse(things[1:])
        self.said.refuse(p for p in things if p.amount not in (None, 1) or p.has("all"))
        self.said.hear(thing for thing in things if thing.nth)

    @property
    def line(self) -> Phrases:
        return Phrases(phrase for clause in self.clauses for phrase in clause)

    @property
    def before(self) -> Clause:
        """The one before the clause at hand."""
        return self.told[-1] if self.told else Clause()

    @property
    def so_far(self) -> TurnSoFar:
        """As the rules read it."""
        line = str(self) if self.position.mapped else ""
        if line not in self._played:
            self._played[line] = parsing.read_so_far(self.position, self.faction, line)
        return self._played[line]

    @property
    def places(self) -> Places:
        """As they are by now. "There" is where something last went, or else the last hex named."""
        named = [phrase.hex for clause in self.told for phrase in clause.having("hex_name")]
        there = next(reversed(named), None)
        for order in self.so_far.orders[-1:]:
            there = order.hex if isinstance(order, Placing) else getattr(order, "to", there)
        return Places(self.so_far.position, self.faction, there)

    @property
    def placed(self) -> set[str]:
        return {placing.what for placing in self.so_far.placings}

    @property
    def reached(self) -> set[Place]:
        return {walk.to for walk in self.so_far.walks}

    def may_give_workers(self, description: Iterable[Phrase]) -> bool:
        """A village does, and an encounter may."""
        sites = self.places.fitting(description)
        return self.so_far.human.character in sites or bool(sites & self.places.villages)

    @property
    def cannot_move(self) -> bool:
        """A turn has one top action, so after a trade nothing moves."""
        actions = {clause.action for clause in self.clauses if not clause.has("not", "instead_of")}
        return "worker" in self.placed or not actions.isdisjoint(("trade", "bolster", "produce"))

    @property
    def attacks(self) -> bool:
        if not self.position.mapped:
            return any(part in ATTACKS for part in self.parts)
        return bool(self.reached and self.reached & self.places.held_by_enemies())

    @property
    def is_in_sentences(self) -> bool:
        """And not in short forms."""
        return any(phrase.link or phrase.head in VERBS or phrase.has("a") for phrase in self.line)
