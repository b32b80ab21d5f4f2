"""What one human's turn enters beside its die: a row, a claim, changes to the map, and gifts."""

from collections.abc import Iterator
from itertools import pairwise

from gameai.events.refusal import Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS
from gameai.games.theocratia.typed import hex_changes
from gameai.games.theocratia.typed.hex_changes import HexChange
from gameai.games.theocratia.typed.roles import (
    CHANGING,
    CLAIM,
    GIFTS,
    REMOVING,
    TALK,
    UNTRACKED,
    parts,
)
from gameai.projections.theocratia import State
from gameai.wording.typed import answers
from gameai.wording.typed.roles import NO_WORD, Word, has, having, lacking, named, with_neighbours
from gameai.wording.typed.utterance import Utterance

THE_DIE = NO_WORD.taken_as("the die")  # stands where its words stood
_OF_A_GIFT = ("ai", "number", "points", "card", "plus", "more", "track", "its")


class TurnEntry:
    def __init__(self, said: Utterance, state: State, words: list[Word], die: str = "") -> None:
        self.said, self.state, self.words, self.die = said, state, words, die
        self.row = ""
        self.entries: list[str | HexChange] = []

    def notation(self) -> str:
        for before, part in pairwise([[], *parts(self.words, openers=("without",))]):
            if self._is_denied(part):
                self.said.pass_over(part if part[1:] else [])
                continue
            self._check_lists_no_more(before, part)
            for piece in self._pieces(self._without_the_row(part)):
                self._tell(lacking(piece, "the die"))
            if has(part, *CLAIM) and "first" not in self.entries:
                self.entries.append("first")
        told = [f"{self.die}>{self.row}" if self.row else self.die]
        for entry in self.entries:
            told.append(entry if isinstance(entry, str) else entry.notation(self.said, self.state))
        return " ".join(filter(None, told))

    def _is_denied(self, part: list[Word]) -> bool:
        """ "No house" and "I don't claim it" tell of nothing. With a die or a hex it is unclear."""
        denials = having(part, "not", "none", "no", "without", "nobody")
        is_bare = all(w in denials or w.is_slight for w in part) and part[0] is not self.words[0]
        may_take_back = (self.die and not has(part, "none")) or (self.entries and has(part, "no"))
        if (is_bare and may_take_back) or has(part, "the die", "hex_name"):
            self.said.refuse(denials)
        return bool(denials)

    def _check_lists_no_more(self, before: list[Word], part: list[Word]) -> None:
        """In "a power card with pink and violet", the violet is no row."""
        is_bare = all(word.is_slight for word in lacking(part, *CIVILIZATIONS))
        if is_bare and has(before, *CIVILIZATIONS) and has(before, *CHANGING, *GIFTS, *UNTRACKED):
            self.said.refuse(having(part, *CIVILIZATIONS))

    def _without_the_row(self, part: list[Word]) -> list[Word]:
        if not self.die or not (row := self._row_in(part)):
            return part
        rows = filter(None, (self.row, row.among(CIVILIZATIONS)))
        self.row = answers.only(self.said, rows, CIVILIZATIONS)
        return [word for word in lacking(part, "row", "arrow_right") if word is not row]

    def _row_in(self, part: list[Word]) -> Word | None:
        """A civilization is the die's row unless it has a building or a gift to go with."""
        told = lacking(part, "filler", "of", "it", "die", "colon", "equals")
        is_plain = not has(part, *CHANGING, *GIFTS, *UNTRACKED, "ai")
        for index, (before, word, after) in enumerate(with_neighbours(told)):
            if not word.has(*CIVILIZATIONS):
                continue
            earlier = told[:index]
            is_for = before.has("for") and earlier[-2:-1] == [THE_DIE]
            is_named = is_for or before.has("row", "arrow_right", "the die") or after.has("row")
            is_given = before.has("to") and not after.has(*BUILDINGS) and not has(part, *GIFTS)
            is_its_name = before.has("from") and has(earlier[-2:], "row")  # "die Reihe von Türkis"
            if is_named or is_given or is_plain or is_its_name:
                if before.has("from") and not has(earlier, "row"):
                    raise self.said.left_over(before, word)
                return word
        return None

    def _pieces(self, part: list[Word]) -> Iterator[list[Word]]:
        """Where no sign parts two things, their words do. A claim is none of them."""
        piece: list[Word] = []
        for index, word in enumerate(part):
            if word.has(*CLAIM):
                self._check_claim(part[:index], word, part[index + 1 :])
                continue
            if end := _end_before(word, piece):
                yield piece[:end]
            piece = [*piece[end:], word]
        yield lacking(piece, "card", "round", "gain", "player") if has(part, *CLAIM) else piece

    def _check_claim(self, before: list[Word], word: Word, rest: list[Word]) -> None:
        """By itself, "first" may only say what came first."""
        later = [each for each in lacking(self.words, "comma") if each.start > word.start]
        may_be_ordinal = word.has("nth", "first") and not word.has("short", "first_player")
        leads_on = has(rest, "the die", "me", "take", *CHANGING) or has(later[:1], "then")
        if (may_be_ordinal and leads_on) or has(before + rest, "ai"):
            raise self.said.left_over(word)

    def _tell(self, words: list[Word]) -> None:
        if has(words, *GIFTS):
            self._gift(words)
        elif has(words, *UNTRACKED) and not has(words, *CHANGING):
            self.said.pass_over(words)
        elif has(words, *CHANGING, *hex_changes.grounds(self.state)):
            hex_changes.add(self.said, self.state, words, self.entries)
        else:
            answers.check_all_read(self.said, words, *TALK, "row", "hex")

    def _gift(self, words: list[Word]) -> None:
        """Only what the AI gains is tracked."""
        answers.check_all_read(self.said, words, *GIFTS, *CIVILIZATIONS, *_OF_A_GIFT, *TALK)
        if not has(words, "ai"):
            may_be_own = has(self.words, "gain", "take", "me", "is", "a")
            if has(words, "me", "my") or (may_be_own and self.said.either((True, False))):
                self.said.pass_over(words)
                return
        elif has(words, "from") and has(words, "take"):
            raise self.said.left_over(*words)
        givers = named(words, CIVILIZATIONS)
        numbers = [word.number for word in having(words, "number")] or [1] * len(having(words, "a"))
        is_power = has(words, "power")
        is_counted = numbers in ([], [1]) if is_power else len(numbers) == 1
        is_set = has(words, "priest") and not has(words, "worship", "plus")
        if len({*givers}) != 1 or is_set or not is_counted:
            raise Unreadable(
                "theocratia.unclear_gift",
                "{typed} doesn't say what the AI gained, and with which civilization.",
                "For example: {example}",
                typed=self.said.quote(words),
                example="power t" if is_power else "worship t 2",
            )
        giver = givers[0]
        self.entries.append(f"power {giver}" if is_power else f"worship {giver} {numbers[0]}")


def _end_before(word: Word, piece: list[Word]) -> int:
    """How many words of the piece make a whole thing, if this word is about another."""
    hex = next((n for n, each in enumerate(piece) if each.has("hex_name")), None)
    is_gift = has(piece, *GIFTS, "ai")
    if hex is None:
        return len(piece) if is_gift and word.has(*CHANGING) else 0
    if word.has("hex_name"):
        is_upgraded = has(piece[hex + 1 : hex + 2], "to") and piece[-1].has(*BUILDINGS)
        return len(piece) if is_upgraded or not has(piece[:hex], *CHANGING) else hex + 1
    follows_a_defeat = word.has(*BUILDINGS) and has(piece, "monster") and has(piece, *REMOVING)
    follows_building = word.has(*REMOVING) and has(piece, "build", "upgrade")
    is_another_kind = word.has(*CHANGING) if is_gift else word.has(*GIFTS, "ai")
    return len(piece) if follows_a_defeat or follows_building or is_another_kind else 0
