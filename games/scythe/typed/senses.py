"""Which one of its roles a word has where it stands."""

from collections.abc import Sequence

from gameai.events.scythe import FACTIONS, Position
from gameai.games.scythe.typed.phrases import Phrase, Phrases
from gameai.games.scythe.typed.roles import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    PLACES,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
)
from gameai.wording.typed.roles import BREAKS, HEDGES, NO_WORD, Word, has
from gameai.wording.typed.utterance import Utterance

PLURALS = {
    f"{one}s": one for one in (*UNITS[1:], "structure", "star", "encounter", "flag", "upgrade")
}
NOUNS = (
    *UNITS,
    "unit",
    *BUILDINGS,
    *TOKENS,
    "card",
    *GOODS,
    "star",
    "objective",
    "encounter",
    *PLURALS,
)
OTHERS = ("combat", "factory_card", "game", "cube", "my_turn", "done", "back", "it")
COUNTS = ("number", "nth", "twice", "times")
PREPOSITIONS = ("near", "without", "via", "at", "on", "to", "from", "with", "for", "of", "where")
_ARROWS = {"arrow_right": "to", "arrow_left": "from", "towards": "to"}
MARKS = ("a", "all", "both", "each", "other", "new", "last", "not", "none", "instead_of")
ADVERBS = (
    *("too", "further", "ongoing", "once", "bonus", "more", "less", "app", "table", "gone"),
    *("alone", "earlier"),
)
_ADJECTIVES = ("nth", "new", "other", "enemy", "combat", "ongoing", "once", "bonus", "recruit")
SLIGHT = (
    *("filler", "which", "only", "points", "instead", "value", "total", "equals", "yes", "object"),
    *("asks", "future"),
    *HEDGES,
)


def factions_known(position: Position) -> tuple[str, ...]:
    """A secret faction is known only where it plays."""
    return tuple(dict.fromkeys((*position.players, *FACTIONS)))


class Cursor:
    """A place in a line: the phrases behind it, the one that is open, and the words ahead."""

    def __init__(self, said: Utterance, position: Position, nouns: Sequence[str]) -> None:
        self.said, self.position, self.factions = said, position, factions_known(position)
        self.things = (*nouns, *NOUNS)
        self.by_rank = (
            *("me", *self.things, *PLACES, *ACTIONS, *VERBS, *OTHERS, *self.factions, "enemy"),
            *("my", "its", *COUNTS, *PREPOSITIONS, "from_there", "that_from", *_ARROWS),
            *(*MARKS, *ADVERBS, *BREAKS, *SLIGHT),
        )
        self.found = Phrases()
        self.open = Phrase()  # what has been said since the last one
        self.after = self.after_next = NO_WORD

    @property
    def last(self) -> Phrase:
        return self.found[-1] if self.found else Phrase("stop")

    @property
    def noun_is_next(self) -> bool:
        return self.after.has(*self.things, *PLACES)

    def follows(self, *heads: str) -> bool:
        return self.last.head in heads and not self.open.words


def role_of(word: Word, at: Cursor) -> str:
    """Nothing, if it has none here."""
    return _of_a_letter(word, at) or _of_a_joint(word, at) or _of_any_word(word, at)


def _of_a_letter(word: Word, at: Cursor) -> str:
    """One that stands for two things."""
    after = at.after
    if word.has("on") and word.has("e"):  # the Russian for "into" is also short for east
        leads_up = after.has("hex_name", "number", "nth", "my", "enemy", *at.factions, *MARKS)
        return "on" if leads_up or (at.noun_is_next and not after.has("short")) else "e"
    if word.has("filler") and word.has(*WAYS):  # the German "so" is also short for south-east
        is_led_to = at.open.link or at.last.head in (*UNITS, *PLACES, "go")
        ends_a_move = not after.typed or after.has(*BREAKS, *WAYS, "with", "short")
        is_a_way = ends_a_move and (is_led_to or not (at.found or after.has("comma")))
        return word.among(WAYS) if is_a_way else "filler"
    if word.typed == "w" and at.last.hex and after.has("number") and at.after_next.has(*GOODS):
        return "with"  # "to D6 w 2 metal"
    if word.has("w") and word.has("worker"):
        return "worker" if after.has(*PLACES, *PREPOSITIONS) and not at.follows(*UNITS) else "w"
    if word.has("base") and word.has("build"):
        return "base" if at.follows(*UNITS) or at.open.link else "build"
    return ""


def _of_a_joint(word: Word, at: Cursor) -> str:
    """A word or a sign that is no link here."""
    last, after = at.last, at.after
    if word.has("arrow_right") and last.head == "stop" and after.has("plus"):
        return "filler"
    if word.has("arrow_right") and at.follows(*ACTIONS) and not after.has(*PLACES):
        return "colon"
    if word.has("other") and word.has("filler"):  # "ещё" is also "also"
        return "other" if after.has("number", "nth", *UNITS, "workers", "star") else "filler"
    if word.has("for") and last.head in ("trade", "bolster") and not after.typed.isalnum():
        return "filler"  # "2 metal I trade for"
    if word.has("of") and last.head in WAYS and not at.noun_is_next:  # "westlich davon"
        return "filler"
    if word.has("where") and last.head == "comma":  # "to D3, where a combat follows"
        return "and" if has(at.said.beside(word), "combat", *ACTIONS) else ""
    if word.has("plus"):
        is_cargo = (at.after_next if after.has("number") else after).has(*GOODS)
        return "with" if at.open.has("further") or (at.follows(*UNITS) and is_cargo) else ""
    if word.has("there") and last.link == "where" and " " in word.typed:
        return "filler"  # "with a mill on it"
    return ""


def _of_any_word(word: Word, at: Cursor) -> str:
    last, after = at.last, at.after
    if word.has("hex_name"):
        return "number" if word.has("number") and after.has(*at.things) else "hex_name"
    if word.has("towards") and not after.has(*WAYS):  # it may not get that far
        return ""
    if word.has("earlier") and word.has("nth"):  # "first the mech", but "the first mech"
        is_next = not at.said.text[word.end : after.start].strip()
        is_ordinal = at.open.owner or (is_next and after.has(*at.things, "number 1"))
        return "nth" if is_ordinal else "earlier"
    if word.has("one_of") and not (at.noun_is_next or after.has(*_ADJECTIVES, *at.factions)):
        return "number"
    if word.has("north") and word.has("nordic"):
        begins_the_line = not at.found and not at.open.link and after.typed
        return "nordic" if last.head == "base" or begins_the_line else "north"
    if word.has("its"):  # "её" is "her" in both senses, and "sein" is a verb too
        is_owning = at.noun_is_next or after.has("number", "nth", *MARKS)
        return "its" if is_owning else "it" if word.has("it") else "filler"
    if word.has("via") and after.has("number", *UNITS) and not after.has("hex_name"):  # "по 2"
        return "each"
    if word.has("no") and not word.has("ne"):
        return "none"
    if word.has("pass") and after.has(*ACTIONS) and not after.has("short"):  # "skip building"
        return "not"
    if word.has("dash") and last.head == "colon":
        return "less"
    if word.has("dash"):
        return "to" if last.head in PLACES and after.has(*PLACES) else "comma"
    if word.has("combat") and (after.has("card", "cards") or last.head == "cards"):
        return "filler"
    role = word.among(at.by_rank)
    return _ARROWS.get(role, role)
