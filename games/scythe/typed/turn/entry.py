"""The line of notation that is being made of a turn's clauses."""

import re
from collections.abc import Iterable, Sequence
from typing import cast

from gameai.events.refusal import Refusal
from gameai.events.scythe import Faction, Position
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.rules.human.orders import Placing
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.typed.phrases import (
    BUILDINGS,
    GOODS,
    SEVERAL_FIT,
    TOKENS,
    UNITS,
    VERBS,
    Phrase,
    refuse,
    words_of,
)
from gameai.games.scythe.typed.places import Places, nothing_fits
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
        if self.parts[-1:] == [verb] and self.told[-1].action == verb and self.is_in_sentences:
            self.parts.pop()  # "I enlist. The power recruit."
        alike = [part.split() for part in self.parts if part.split()[0] == verb]
        told = {str(word) for word in words if word}
        is_new = verb in ("produce", "star") and not any(told <= {*part} for part in alike)
        is_meant = clause.has("other", "too", "more", "short") or not self.is_in_sentences
        if not alike or is_new or is_meant:
            self.add(verb, *words)
        elif not any(told <= {*part} for part in alike):
            self.refuse(clause.phrases)
        elif verb == "enlist" or self.said.either((True, False)):
            self.said.hear(words_of(clause.phrases))
        else:
            self.add(verb, *words)

    def hear(self, phrases: Iterable[Phrase]) -> None:
        self.said.hear(words_of(phrases))

    def pass_over(self, phrases: Iterable[Phrase]) -> None:
        self.said.pass_over(words_of(phrases))

    def refuse(self, phrases: Iterable[Phrase]) -> None:
        refuse(self.said, phrases)

    def allow(self, clause: Clause, *heads: str, places: bool = False) -> None:
        """Refuse whatever else it holds. Goods are not tracked, wherever they stand."""
        self.pass_over(clause.having(*GOODS))
        self.hear(
            p for p in clause.places if p.head in (*UNITS, "unit") and not p.is_denied
        )  # "to my two workers"
        for phrase in clause.phrases:
            if not (places and phrase.is_place):
                self.refuse([] if phrase.head in (*heads, *GOODS, *TALK) else [phrase])
            elif phrase.head in (*UNITS, *BUILDINGS, *TOKENS) and self._is_nowhere(phrase):
                raise nothing_fits(self.said, [phrase])  # so it may be news, and no place

    def allow_one(self, things: Sequence[Phrase]) -> None:
        self.refuse(things[1:])
        self.refuse(thing for thing in things if thing.amount not in (None, 1) or thing.has("all"))
        self.hear(thing for thing in things if thing.nth)

    def _is_nowhere(self, phrase: Phrase) -> bool:
        return self.position.mapped and not self.places.fitting([phrase])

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
        return {order.what for order in self.so_far.orders if isinstance(order, Placing)}

    @property
    def cannot_move(self) -> bool:
        """A turn has one top action, so after a trade nothing moves."""
        return "worker" in self.placed or any(
            each.action in ("trade", "bolster", "produce")
            for each in self.clauses
            if not each.has("not", "instead_of")
        )

    @property
    def attacks(self) -> bool:
        if not self.position.mapped:
            return any(part in ATTACKS for part in self.parts)
        return any(walk.to in self.places.held_by_enemies() for walk in self.so_far.walks)

    @property
    def is_in_sentences(self) -> bool:
        """And not in short forms."""
        phrases = (phrase for clause in self.clauses for phrase in clause.phrases)
        return any(phrase.link or phrase.head in VERBS or phrase.has("a") for phrase in phrases)
