"""Short forms that run together, as in `t3hc4`, `l3h2` or `a1g2`, in any language."""

import re
from collections.abc import Callable, Collection, Sequence

from gameai.events.theocratia import ACTIONS, BUILDINGS, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.projections.theocratia import State
from gameai.wording import language
from gameai.wording.typed.dictionary import fold
from gameai.wording.typed.lexer import Shorthand
from gameai.wording.typed.lexicon import lexicon
from gameai.wording.typed.roles import LINKS, NO_WORD, Word, has, lacking
from gameai.wording.typed.utterance import Utterance

# Reads letters and the number after them, which may be missing, given the words before.
_Group = Callable[[Word, Word, Sequence[Word]], Sequence[Word]]

_BEFORE_A_HEX = (*BUILDINGS, *LINKS, "monster", "transform", "clear", "defeat", "hex", "plus")


class Runs:
    def __init__(self, said: Utterance, state: State) -> None:
        self.said, self.state = said, state

    def of(self, group: _Group) -> Shorthand:
        def read(word: Word, before: Sequence[Word]) -> Sequence[Word]:
            found: list[Word] = []
            for each in re.finditer(r"(\D*)(\d{0,2})", word.typed):
                letters = Word(each[1], word.start + each.start())
                digits = Word(each[2], word.start + each.start(2))
                number = digits.taken_as("number", number=int(each[2])) if each[2] else NO_WORD
                if each[1] and not (parts := group(letters, number, [*before, *found])):
                    return ()
                found += parts if each[1] else [number] * bool(each[2])
            return found

        return read

    def named(self, letters: Word, names: Collection[str]) -> list[Word]:
        """By a short form, or spelt out."""
        found = self.said.short_forms(letters.typed, names)
        found = found or self.said.lexicon.spelt(fold(letters.typed), names)
        return [letters.taken_as(self.said.either(found))] if found else []

    def begun(self, letters: Word, names: Collection[str]) -> list[Word]:
        """By its first letters. The f of a factory also begins a festival."""
        for code in (self.said.code, language.ENGLISH):
            if found := lexicon(code, self.said.game).begun_by(letters.typed, names):
                return [letters.taken_as(self.said.either(found))]
        return []

    def die(self, letters: Word, number: Word, before: Sequence[Word]) -> Sequence[Word]:
        colour = self.named(letters, CIVILIZATIONS)
        return [*colour, number] if colour and number.typed else ()

    def face(self, letters: Word, number: Word, before: Sequence[Word]) -> Sequence[Word]:
        found = self.begun(letters, ACTIONS if has(before, *SIDES) else SIDES)
        return [*found, number][: 1 + bool(number.typed)] if found else ()

    def crystals(self, letters: Word, number: Word, before: Sequence[Word]) -> Sequence[Word]:
        singly = [Word(letter, letters.start + n) for n, letter in enumerate(letters.typed)]
        kinds = [self.named(letter, CRYSTALS) for letter in singly]
        found = self.named(letters, CRYSTALS) or ([kind for (kind,) in kinds] if all(kinds) else [])
        return [*found, number][: len(found) + bool(number.typed)] if found else ()

    def turn(self, letters: Word, number: Word, before: Sequence[Word]) -> Sequence[Word]:
        """A die, or what happened and where, as in `thc4`."""
        if not number.typed:
            return self.named(letters, ("first",)) or self._happening(letters)
        head = Word(letters.typed[:-1], letters.start)
        name = Word(letters.typed[-1] + number.typed, letters.start + len(head.typed))
        hexes = self.said.hexes_meant(name.typed, self.state.hexes)
        last, has_die = before[-1] if before else NO_WORD, has(before, "number")
        follows_the_die = has_die and self.state.solo and any(h in self.state.hexes for h in hexes)
        follows_a_building = has(lacking(before[-2:], *CIVILIZATIONS), *BUILDINGS)
        is_led_to = last.has(*_BEFORE_A_HEX) and not last.has("with")
        is_led_to = is_led_to and (has_die or not last.has(*CIVILIZATIONS))
        is_a_hex = follows_a_building or is_led_to or follows_the_die
        may_be_a_die = len(letters.typed) > 2 or not (head.typed or is_a_hex)
        if may_be_a_die and (die := self.die(letters, number, before)):
            return die
        happening = self._happening(head) if head.typed else []
        if not hexes or (head.typed and not happening):
            return ()
        return [*happening, name.taken_as("hex_name", hex=self.said.either(hexes))]

    def _happening(self, letters: Word) -> list[Word]:
        """A building, with its civilization or without, or an x."""
        if alone := self.named(letters, (*BUILDINGS, "clear")):
            return alone
        owner = Word(letters.typed[:1], letters.start)
        building = Word(letters.typed[1:], letters.start + 1)
        parts = self.named(building, BUILDINGS) if len(building.typed) == 1 else []
        owners = self.named(owner, CIVILIZATIONS) if parts else []
        return [*parts, *owners] if owners else []
