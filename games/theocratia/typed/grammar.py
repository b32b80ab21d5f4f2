"""How Theocratia's lines are said."""

import re
from collections.abc import Iterable
from contextlib import suppress

from gameai.app.playing import Typed
from gameai.app.requests import Answer, Fix, Move, Overrule
from gameai.events import CANNOT, Asked
from gameai.events.refusal import Unreadable
from gameai.events.theocratia import ACTIONS, BUILDINGS, CIVILIZATIONS, CRYSTALS
from gameai.games.theocratia.rules import notation
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.rules.cards import SIDES
from gameai.games.theocratia.rules.corrections import EXAMPLES, PER_CIVILIZATION
from gameai.games.theocratia.rules.rulebook import CHOICES
from gameai.games.theocratia.typed import corrections, dice, turns, values
from gameai.games.theocratia.typed.roles import SEATS, names
from gameai.games.theocratia.typed.runs import Runs
from gameai.projections.theocratia import State
from gameai.wording.typed import answers, vocabulary
from gameai.wording.typed.grammar import Grammar
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.roles import has, lacking, named
from gameai.wording.typed.utterance import Utterance

# The words that only repeat a question.
_FIGURES = {
    "garrison": ("warriors", "garrison", "store", *CIVILIZATIONS),
    "size": ("size", *CIVILIZATIONS),
    "deck_size": ("card", "size"),
    "track": ("hex", "track", "priest"),
    "tokens": ("transform", "ai"),
    "points": ("gain", "ai", "worship", "track", "send"),
}
_ON_THE_MAP = (
    "hex", "touch", "fortress", "monster", "colour", "ai", "near", "gain", "to", "from",
    "structure", "build",
)  # fmt: skip
_NEVER_A_DIE = (
    *_FIGURES, "expansion", "card", "face", "festival", "site", "transform", "upgrade", "target",
)  # fmt: skip
_A_DIE = re.compile(r"[mtvp][1-6]\b")


class TheocratiaGrammar(Grammar[State]):
    alike = (CIVILIZATIONS, (*ACTIONS, "first"), (*SEATS, "me"), (*CRYSTALS, *USUAL_COLOURS))

    def is_notation(self, request: Typed) -> bool:
        """Any word is a colour to the rules, and "a" is one of the AI's crystals."""
        text = request.text.lower()
        topic = self.question.id if isinstance(request, Answer) and self.question else ""
        if topic in _NEVER_A_DIE and _A_DIE.match(text):
            return False
        topic = topic or text.partition(" ")[0]
        if topic in ("store", "crystals"):
            return not re.search(r"\ba [a-z]{3}", text)
        return bool(self.state.map_colours) or topic not in ("colour", "color", "players")

    def read(self, request: Typed, said: Utterance) -> Typed:
        if isinstance(request, Move | Overrule):
            with suppress(Unreadable):
                return Overrule(answers.choice(said, words_in(said, [CANNOT]), [CANNOT]))
        return super().read(request, said)

    def move(self, said: Utterance) -> str:
        return turns.turn(said, self.state, asked=False)

    def correction(self, said: Utterance) -> str:
        return corrections.correction(said, self.state)

    def ruling(self, said: Utterance) -> str:
        return corrections.ruling(said, self.state)

    def answer(self, said: Utterance, question: Asked) -> str:
        state = self.state
        if question.id in _NEVER_A_DIE and _A_DIE.match(said.text.lower()):
            raise Unreadable(
                "theocratia.question_comes_first",
                "{typed} looks like a turn, but a question is still open.",
                "Answer that first.",
                typed=said.text,
            )
        match question.id:
            case "take" | "expansion":
                return turns.turn(said, state, asked=True)
            case "face" | "card":
                return values.face(said, state, numbered=question.id == "card")
            case "store":
                return values.crystals(said, state)
            case "colour" | "players":
                return self._colours(said)
        runs = Runs(said, state)
        words = words_in(said, (*names(state), *question.choices), shorthand=runs.of(runs.die))
        match question.id:
            case "dice":
                return dice.roll(said, words)
            case "festival":
                return values.festival(said, words)
            case "priests":
                found = answers.numbers(said, words, ("priest",))
                return "none" if has(words, "none", "no") else " ".join(map(str, found))
            case "blank":
                return turns.development(said, words)
            case "end_card" | "winner":
                return values.seat(said, words, question.choices)
            case id if id in _FIGURES:
                return answers.number(said, lacking(words, question.seat or ""), _FIGURES[id])
        others = [choice for choice in question.choices if choice not in ("yes", "no", "none")]
        if not others or ("no" in question.choices and not has(words, *others)):
            about = (*_ON_THE_MAP, *BUILDINGS, *CIVILIZATIONS, *USUAL_COLOURS, *state.map_colours)
            return answers.yes_or_no(said, words, about)
        return answers.choice(said, words, question.choices, ("yes", "die", "hex", "most"))

    def _colours(self, said: Utterance) -> str:
        known = self.state.map_colours or USUAL_COLOURS
        with suppress(Unreadable):
            words = words_in(said, (*known, "colour", "ai"))
            answers.check_all_read(said, words, *known, "colour", "ai", "me", "my", "use")
            return " ".join(named(words, known))
        return values.colours(self.state, said.text)

    def next_words(self, request: Typed) -> Iterable[str]:
        state, typed = self.state, request.text.split()
        topic = self.question.id if isinstance(request, Answer) and self.question else ""
        if isinstance(request, Fix | Overrule) and not typed:
            return EXAMPLES if isinstance(request, Fix) else CHOICES
        if isinstance(request, Fix | Overrule):
            topic = vocabulary.spelt(typed[0], (*EXAMPLES, *CHOICES)) or "?"
            typed = typed[1:]
        changes = (*notation.WORDS, *state.hexes) if state.hexes else ()
        match topic:
            case "take" | "" | "die" if not typed:
                return state.position.dice
            case "take" | "":
                return (*notation.ENTRIES, *CIVILIZATIONS, *changes)
            case "expansion" | "hex" | "demolition":
                return changes
            case "face" | "card" if topic == "face" or typed:
                return {0: SIDES, 2: ACTIONS}.get(len(typed) - (topic == "card"), ())
            case "store" | "crystals":
                return CRYSTALS
            case "first_player" | "end_card" if isinstance(request, Fix) and not typed:
                return (*state.seats, *(["nobody"] if topic == "end_card" else []))
            case _ if topic in PER_CIVILIZATION and not typed:
                return CIVILIZATIONS
        return super().next_words(request)


GRAMMAR = TheocratiaGrammar
