"""How Scythe's lines are said."""

import re
from collections.abc import Iterable

from gameai.app.playing import Typed
from gameai.app.requests import Answer, Fix, Overrule
from gameai.events import CANNOT, Asked
from gameai.events.refusal import Refusal
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.rules.human import parsing
from gameai.games.scythe.rules.human.tokens import IDLE_ACTIONS, RESOURCES, WORDS, whole_word
from gameai.games.scythe.typed.roles import ALIKE, SEVERAL_FIT
from gameai.projections.scythe import State
from gameai.rules import words
from gameai.wording.language import ENGLISH
from gameai.wording.typed.grammar import Grammar
from gameai.wording.typed.lexicon import lexicon
from gameai.wording.typed.utterance import Utterance

# The notation skips these, or takes them for another word, though they may change the meaning.
_TELLING = {
    *("one", "two", "the", "to", "from", "on", "at", "with", "and", "then", "a", "my", "for"),
    *("move", *RESOURCES),
}
_ONE_MOVE = re.compile("[cmw]([ns]?[ew]|fac?|fo|la|mo|tu|vi|b)+")
_VAGUE = re.compile(
    r"(?<![0-9] )\b(workers|mechs)\b|\bwe [a-z]{5}|\bi [a-z]{3}|<|\+ [a-z]{3}"
    r"|\bproduce, \d workers?|\b(pas|tra[d ]|bol|upg)\w* \d"
)
_ONE_ORDER = re.compile(r"\w+|[a-z]{3,}( \w+){1,2}|[a-z]\d+ \w+|[cmw] \w+( \w+)?")
_CHAIN = re.compile(r"[->] ?\w+ ?[->]")  # of one unit's stops
_FIGURES = re.compile(r"[0-9+, ]+")
# A Produce action that gives no worker is still a turn.
_NO_WORKER_TO_GAIN = ("scythe.no_village", "scythe.too_few_workers_left")


class ScytheGrammar(Grammar[State]):
    """Imports inside methods stay off the path of a line that is plain notation."""

    alike = ALIKE

    def is_notation(self, request: Typed) -> bool:
        text = request.text.lower()
        if isinstance(request, Answer):
            return not re.search(r". a \w|^a .*card", text)  # "4 and a 3" would fire Artillery
        if isinstance(request, Fix | Overrule):
            return _TELLING.isdisjoint(words.split(text)) and not self._has_a_noun(request.text)
        if not self.state.position.mapped:  # it would take the verb after `enlist` for a recruit
            return not re.search(r"\ben\w* ?[,;]", text)
        match words.split(text):
            case [action, name] if action in IDLE_ACTIONS:  # it would walk to that faction's base
                if parsing.faction_named(self.state.position, name) in self.state.position.humans:
                    return False
        is_vague = _VAGUE.search(text) or _CHAIN.search(text) or self._has_a_noun(request.text)
        return not is_vague and not any(map(self._is_telling, words.split(text)))

    def _has_a_noun(self, text: str) -> bool:
        """Nobody gives a run of short forms a capital, as German does a noun: "Mech See"."""
        nouns = [word for word in text.split()[1:] if word.istitle() and word.isalpha()]
        return any(noun.lower() not in WORDS for noun in nouns)

    def _is_telling(self, word: str) -> bool:
        """The notation could spell many a word from its short forms, as "new" from `ne` and `w`."""
        position = self.state.position
        if word in _TELLING or not word.isalpha() or _ONE_MOVE.fullmatch(word):
            return word in _TELLING
        is_its_own = whole_word(word, board_of(position)) or parsing.faction_named(position, word)
        if is_its_own or word == CANNOT:
            return False
        english = lexicon(ENGLISH, self.game)
        return bool(english.roles(word, english.every_role))

    def is_final(self, request: Typed, refusal: Refusal) -> bool:
        if refusal.code in _NO_WORKER_TO_GAIN:
            return bool(re.search(r"\bp(ro\w*)? ?\d", request.text.lower()))
        if refusal.code in SEVERAL_FIT:  # the rules would offer only a part of the line
            return bool(_ONE_ORDER.fullmatch(request.text.lower()))
        topic = self.question.id if self.question and isinstance(request, Answer) else ""
        if topic in ("commit", "combat_cards") and _FIGURES.fullmatch(request.text):
            return True
        return super().is_final(request, refusal)

    def move(self, said: Utterance) -> str:
        from gameai.games.scythe.typed.turn.to_notation import notation

        return notation(said, self.state)

    def answer(self, said: Utterance, question: Asked) -> str:
        from gameai.games.scythe.typed.answers import answer

        return answer(said, self.state.position, question)

    def correction(self, said: Utterance) -> str:
        from gameai.games.scythe.typed.corrections.to_notation import notation

        return notation(said, self.state.position)

    def ruling(self, said: Utterance) -> str:
        from gameai.games.scythe.typed.rulings import ruling

        return ruling(said, self.state.position)

    def gist(self, move: str) -> object:
        if not self.state.position.mapped:
            return words.split(move)
        faction, rest = parsing.whose(self.state, move)
        return faction, parsing.read_so_far(self.state.position, faction, rest).orders

    def ends_the_game(self, move: str) -> bool:
        return bool(re.search(r"\b(end|s(tar)? ?6)\b", move.lower()))

    def next_words(self, request: Typed) -> Iterable[str]:
        from gameai.games.scythe.typed import offers

        if isinstance(request, Answer):
            return super().next_words(request)
        return offers.next_words(self.game, self.state, request)


GRAMMAR = ScytheGrammar
