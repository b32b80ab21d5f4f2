"""Showing a line of the log's notation as a player would type it."""

import re
from functools import lru_cache

from gameai.app.game import part
from gameai.wording import language


def to_type(game: str, english: str) -> str:
    """In the language spoken. A game with short forms has its own way, in `typed/examples.py`."""
    spoken = language.spoken()
    return english if spoken == language.ENGLISH else _translated(game, english, spoken)


@lru_cache(maxsize=256)  # each screen has its example
def _translated(game: str, english: str, spoken: str) -> str:
    from gameai.wording.typed import vocabulary  # kept off an English turn's path

    def word_for_word(line: str) -> str:
        return re.sub(r"\w+", lambda word: vocabulary.to_type(word[0], game), line)

    shown: str = part(game, "typed.examples", "to_type", word_for_word)(english)
    return shown
