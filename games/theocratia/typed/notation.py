"""Theocratia's lines in any language."""

import re
from collections.abc import Collection

from gameai.events import theocratia as ev
from gameai.events.common import Asked
from gameai.events.theocratia import ACTIONS, BUILDINGS, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules.cards import FACE_LABELS
from gameai.games.theocratia.rules.corrections import EXAMPLES
from gameai.games.theocratia.rules.rulebook import CHOICES
from gameai.games.theocratia.typed import examples
from gameai.games.theocratia.typed.examples import CRYSTAL_LETTERS, SIDES
from gameai.projections.theocratia import State
from gameai.wording.typed import keyboard, vocabulary
from gameai.wording.typed.notation import Notation
from gameai.wording.typed.translating import LETTERS, WORD, combinations

_COLOURS = ("blue", "red", "orange", "white", "purple", "grey", "brown")
_GROUNDS = (ev.PLAINS, ev.DESERT, "green", "yellow", *_COLOURS)
_CHANGES = (*BUILDINGS, *CIVILIZATIONS, *_GROUNDS, ev.MONSTER, "transform", "clear")
_IN_A_TURN = (*_CHANGES, "first", "power", "worship", "on", "and", "none", "build")
_SEATS = (ev.AI, ev.SOLO, *ev.SEVERAL, "nobody", "me")
_VALUES = (*CIVILIZATIONS, *SIDES, *_SEATS, "none")
_LETTERS_AND_NUMBER = rf"{LETTERS}(?: ?[0-9]+)?"


class TheocratiaNotation(Notation[State]):
    to_type = staticmethod(examples.to_type)

    @staticmethod
    def takes_any_word(topic: str) -> bool:
        return topic in ("colour", "color", "players")

    def move(self, text: str) -> list[str]:
        brief = self._without(("the", "to", "die", "row"), text, _IN_A_TURN)
        return self.translator.line(brief, _IN_A_TURN, self._in_a_turn, _LETTERS_AND_NUMBER)

    def _without(self, fillers: Collection[str], text: str, known: Collection[str]) -> str:
        """gameai's own phrases can be typed back, such as "turquoise die 3"."""

        def is_filler(word: str) -> bool:
            is_spelt = word in fillers or self.translator.spelt(word, fillers)
            return bool(is_spelt) and not self.translator.spelt(word, known)

        pieces = self.translator.pieces(text, known, WORD)
        kept = (piece for piece, is_word in pieces if not (is_word and is_filler(piece)))
        return " ".join("".join(kept).split())

    def answer(self, text: str, question: Asked | None) -> list[str]:
        if not question:
            plain = self.translator.words(text, (*_VALUES, *BUILDINGS, "yes", "no", "out"))
            return [*plain, *self.move(text), *self._face(text), *self._crystals(text)]
        if lines := self._about(question.id, text):
            return lines
        known = question.choices or ("none",)
        if ev.SOLO in known:  # "Did you claim it?" is a question for yes or no as well
            known = (*known, "me", "yes", "no")
        return self.translator.words(text, known)

    def correction(self, text: str) -> list[str]:
        return self._with_topic(text, EXAMPLES)

    def ruling(self, text: str) -> list[str]:
        return self._with_topic(text, CHOICES)

    def _with_topic(self, text: str, topics: Collection[str]) -> list[str]:
        """A line that names a thing, and then says what it is."""
        pieces = [piece for piece, _ in self.translator.pieces(text, topics, WORD)]
        first, rest = "".join(pieces[:2]).strip(), "".join(pieces[2:])
        meant = [first] if first in topics else self.translator.meanings(first, topics) or [first]
        return [
            f"{topic} {value}".strip()
            for topic in meant
            for value in self._about(topic, rest) or self.translator.words(rest, _VALUES)
        ]

    def _about(self, topic: str, text: str) -> list[str]:
        """For the questions, things and choices that have a notation of their own."""
        match topic:
            case "take" | "expansion" | "hex" | "demolition":
                return self.move(text)
            case "dice" | "die":
                return self._dice(text)
            case "store" | "crystals":
                return self._crystals(text)
            case "face":
                return self._face(text)
            case "card" if found := re.fullmatch(r" *([0-9]+) (.+)", text):
                return [f"{found[1]} {face}" for face in self._face(found[2])]
            case "colour" | "color" | "players":
                known = (*_COLOURS, *self.state.map_colours)
                return self.translator.line(text, (), lambda word, _: self._colour(word, known))
        return []

    def _colour(self, word: str, known: Collection[str]) -> list[str]:
        """With no map any word will do, so only a whole one is taken for a colour that we know."""
        if self.state.map_colours:
            return [vocabulary.to_english(word, self.state.map_colours)]
        return [vocabulary.spelt(word, known) or word]

    def _dice(self, text: str) -> list[str]:
        def colours(word: str, before: str) -> list[str]:
            found = self.translator.meanings(word, (*CIVILIZATIONS, "none"))
            return [name if name == "none" else f" {name[0]}" for name in found]

        # Short forms of two languages in one roll are likelier to be English alone.
        is_mixed = not all(colours(word, "") or len(word) > 1 for word in re.findall(LETTERS, text))
        if is_mixed and text.isascii():
            return [text.lower()]
        return self.translator.line(text, (), colours, LETTERS)

    def _face(self, text: str) -> list[str]:
        def meanings(word: str, before: str) -> list[str]:
            if not any(map(str.isdigit, before)):
                return [f"{side} " for side in self.translator.meanings(word, SIDES)]
            # No short forms here: the f of a factory would also begin a festival.
            found = self.translator.spelt(word, (*ACTIONS, "build"))
            found = found or self.translator.begun(word, ACTIONS)
            return ["" if action == "build" else f" {action} " for action in found]

        brief = self._without(("the", *FACE_LABELS), text, (*ACTIONS, *SIDES))
        return self.translator.line(brief, ACTIONS, meanings, LETTERS)

    def _crystals(self, text: str) -> list[str]:
        def meanings(word: str, before: str) -> list[str]:
            if found := self.translator.spelt(word, (*CRYSTALS, *_COLOURS, "none")):
                return found
            kinds = [self.translator.shortened(letter, CRYSTALS) for letter in word]
            return ["".join(CRYSTAL_LETTERS[kind] for kind in run) for run in combinations(kinds)]

        return self.translator.line(text, CRYSTALS, meanings, LETTERS)

    def _in_a_turn(self, piece: str, before: str) -> list[str]:
        letters = piece.rstrip("0123456789 ")
        number = piece.removeprefix(letters)
        if not number:
            return self._word(letters, follows_die=before.rstrip().endswith(">"))
        found = [name[0] + number.strip() for name in self._civilizations(letters)]
        if not number.startswith(" ") and (before.strip() or not found):
            found += self._changes(letters, number)
        if not found and number.startswith(" "):
            return [word + number for word in self._word(letters, follows_die=False)]
        # A second die begins another human's turn only after a space.
        return [f" {each}" if before[-1:].isdigit() else each for each in found]

    def _civilizations(self, letters: str) -> list[str]:
        """Two letters are a building and a row, as in English."""
        return self.translator.meanings(letters, CIVILIZATIONS) if len(letters) != 2 else []

    def _word(self, word: str, *, follows_die: bool) -> list[str]:
        translator = self.translator
        if follows_die:
            return translator.meanings(word, CIVILIZATIONS)
        if word in _IN_A_TURN:
            return [word]
        if whole := translator.spelt(word, _IN_A_TURN):
            return ["" if english == "build" else english for english in whole]
        short = translator.shortened(word, (*BUILDINGS, *CIVILIZATIONS, "clear", "first"))
        # A civilization spelt out after the die would name its row, which a letter does not.
        found = [english[0] if english in CIVILIZATIONS else english for english in short]
        found += self._owned_buildings(word)
        return found or (translator.begun(word, _IN_A_TURN) if len(word) > 2 else [])

    def _owned_buildings(self, letters: str) -> list[str]:
        owners = self.translator.shortened(letters[:1], CIVILIZATIONS)
        buildings = self.translator.shortened(letters[1:], BUILDINGS)
        return [owner[0] + building[0] for owner in owners for building in buildings]

    def _changes(self, letters: str, number: str) -> list[str]:
        """What happened and where, in one word, as in `thc4`."""
        head, translator = letters[:-1], self.translator
        heads = [building[0] for building in translator.shortened(head, BUILDINGS)]
        heads += ["x" for _ in translator.shortened(head, ["clear"])]
        heads += self._owned_buildings(head) or translator.named(head, _CHANGES)
        hexes = [row + number for row in keyboard.rows_meant(letters[-1])]
        # A hex that the map lacks is kept for its refusal, unless it would read as a die.
        lacking = hexes[:1] if head or not set(hexes) & set(ev.DICE) else []
        hexes = [hex for hex in hexes if hex.upper() in self.state.hexes] or lacking
        return [each + hex for each in (heads if head else [""]) for hex in hexes]


NOTATION = TheocratiaNotation
