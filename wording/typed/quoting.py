"""Finding again, in what a player typed, the words that a refusal quotes from its English."""

import re

from gameai.wording.typed.notation import notation_of

_WORD = re.compile(r"[^\W\d]+\d*|\d+")  # m3t3 is two


def as_typed(game: str, quote: str, english: str, typed: str) -> str:
    """The part of the typed line that became the quote, or else the whole line."""
    quoted, read = _WORD.findall(quote.lower()), _WORD.findall(english.lower())
    if not quoted or english == typed:
        return quote
    if quoted == read:
        return typed.strip()
    words = list(_WORD.finditer(typed))
    if len(read) == len(words):  # translated word for word
        for first in range(len(read)):
            if read[first : first + len(quoted)] == quoted:
                return typed[words[first].start() : words[first + len(quoted) - 1].end()]
    for part in (quote, notation_of(game).to_type(quote.lower())):
        if found := re.search(re.escape(part), typed, re.IGNORECASE):
            return found[0]
    return typed.strip()
