"""From a line of Scythe to its phrases, whatever kind of line it is."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gameai.events.scythe import FACTIONS, Position
from gameai.games.scythe.typed.chunking import Chunker
from gameai.games.scythe.typed.phrases import Phrases
from gameai.games.scythe.typed.roles import ACTIONS, GROUNDS, WAYS
from gameai.games.scythe.typed.runs import Runs
from gameai.games.scythe.typed.senses import NOUNS, OTHERS, PREPOSITIONS, SLIGHT, factions_known
from gameai.rules.hexes import DIRECTIONS
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.roles import NO_WORD, Word, has
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance

NAMES = (*NOUNS, *GROUNDS, *DIRECTIONS, *ACTIONS, *OTHERS, "river", "stay", "end")


def phrases(
    said: Utterance, position: Position, nouns: Sequence[str] = (), *, is_whole: bool = True
) -> Phrases:
    """`nouns` are those that this kind of line has beyond a move's, and come before them."""
    names = [name for name in NAMES if name != "influence" or "fenris" in position.players]
    known = (*nouns, *names, *factions_known(position))
    words = words_in(said, known, position.hexes, Runs(said, position).read)
    while not is_whole and has(words[-1:], *PREPOSITIONS):  # it has yet to get its noun
        words = words[:-1]
    kept = ("hex_name", *GROUNDS, *WAYS, *(known if nouns else ()))  # their grammar reads these
    words = without_contrast(said, words, but=kept)
    return Chunker(said, position, nouns).gather(list(_telling(words, nouns)))


def _telling(words: Sequence[Word], nouns: Sequence[str]) -> Iterator[Word]:
    """Without the slight ones. Anna is two words: Polania's, and character."""
    for before, word in pairwise([NO_WORD, *words]):
        if faction := next((each for each in FACTIONS if word.has(f"{each}'s character")), ""):
            yield word.taken_as(faction, "owner")
            yield word.taken_as("character", *word.roles & {"instrumental"})
        elif word.roles - {*SLIGHT} or word.has(*nouns):
            is_an_object = before.has("object") and before.has("filler")  # by its article's case
            yield word.also("object") if is_an_object else word
