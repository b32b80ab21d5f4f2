"""A human's turn as it is told: the die, its row, changes to the map, and what the AI gained."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct

from gameai.events import theocratia as ev
from gameai.events.refusal import Unreadable
from gameai.events.theocratia import BUILDINGS, CIVILIZATIONS
from gameai.games.theocratia.rules import seats
from gameai.games.theocratia.rules.box_facts import USUAL_COLOURS
from gameai.games.theocratia.typed import values
from gameai.games.theocratia.typed.runs import Runs
from gameai.games.theocratia.typed.values import CLAIM
from gameai.projections.theocratia import State
from gameai.wording.typed import answers
from gameai.wording.typed.lexer import words_in
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import BREAKS, LINKS, NO_WORD, UNSURE, Utterance, Word

_BETWEEN = ("filler", "die", "value", "is", "with", "colour", "a", "of", "dash", "colon")
_GIFTS = ("worship", "power", "priest")
_REMOVING = ("defeat", "clear", "gone")
_CHANGING = (*BUILDINGS, *_REMOVING, "monster", "transform", "build", "upgrade", "hex_name")
_UNTRACKED = ("festival", "war", "crystals", "warriors", "garrison", "untracked")
_TALK = (
    "me", "my", "put", "use", "send", "die", "my_turn", "done", "too", "new", "to", "from", "via",
    "all", "other",
)  # fmt: skip


class _Change(Struct):
    words: list[Word]
    hex: str = ""
    ground: str = ""
    piece: str = ""
    owner: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, (self.ground, self.piece, self.owner, self.hex)))


def words_of(
    said: Utterance, state: State, more: Sequence[str] = (), *, only_dice: bool = False
) -> list[Word]:
    """In a turn, a letter and a number after a die may be a hex, as the Russian `б3` is."""
    runs = Runs(said, state)
    shorthand = runs.of(runs.die if only_dice else runs.turn)
    words = words_in(said, (*more, *values.names(state)), shorthand=shorthand)
    return [_in_its_place(said, words, index) for index in range(len(words))]


def _in_its_place(said: Utterance, words: Sequence[Word], index: int) -> Word:
    """What a single letter or a plus sign means depends on its neighbours."""
    word, before, after = words[index], [NO_WORD, *words][index], [*words, NO_WORD][index + 1]
    is_tight = after.start == word.start + len(word.typed)
    is_brief = is_tight or after.has("hex_name") or len(after.typed) == 1
    if word.typed == "+" and after.has("number") and (before.has("ai", *_GIFTS) or is_tight):
        return word.taken_as("more")
    if word.has("none", "blank") and after.has("hex") and not word.has("no"):  # "the empty hex"
        return word.taken_as("filler")
    if word.typed == "+" and is_brief and after.has(*BUILDINGS, "hex_name", *CIVILIZATIONS):
        is_spelt_out = len(after.typed) > 2 and not after.hex  # "+розовый дом" may only add one
        return word if is_spelt_out and said.either((True, False)) else word.taken_as("transform")
    if not word.has("short"):
        return word
    if word.has("a", "and", "me", *LINKS) and not (word.has(*BUILDINGS) and after.has("hex_name")):
        return word.taken_as(*word.roles - {"short", *values.NAMES})
    wanted: tuple[str, ...] = (
        (*BUILDINGS, "monster", "clear") if after.has("hex_name") else ("first", *CIVILIZATIONS)
    )
    if after.has("number") or before.has("arrow_right", *_GIFTS):
        wanted = CIVILIZATIONS
    found = [role for role in wanted if word.has(role)]
    return word.taken_as(said.either(found)) if found else word


def dice_in(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """Where each stands: "the pink 3", "pink die, value 3" or "the 3 in pink"."""
    taken = -1
    for start, word in enumerate(words):
        before = [
            NO_WORD,
            NO_WORD,
            *(each for each in words[:start] if not each.has("filler", "of", "from")),
        ]
        names_a_row = (
            word.has(*CIVILIZATIONS)
            and before[-1].has("row")
            and not before[-2].has(*CIVILIZATIONS)
        )
        if start <= taken or names_a_row or not word.has(*CIVILIZATIONS, "number"):
            continue
        skipped = (
            (*_BETWEEN, "at", "on", "from")
            if word.has("number")
            else (*_BETWEEN, "comma", "at", "on")
        )
        end = next((n for n in range(start + 1, len(words)) if not words[n].has(*skipped)), 0)
        pair = word, words[end]
        if (
            not end
            or sum(w.has("number") for w in pair) != 1
            or not any(w.has(*CIVILIZATIONS) for w in pair)
        ):
            continue
        opening = max(
            (n for n in range(start) if words[n].has(*BREAKS) and not words[n].has("colon")),
            default=-1,
        )
        is_gift = any(w.has(*_GIFTS, "ai") for w in words[max(opening, taken) + 1 : start])
        after = [*words, NO_WORD][end + 1]
        is_amount = after.has("points", "crystals", "warriors", "row") or (
            after.has("worship") and (taken >= 0 or word.has("number"))
        )
        if word.has("number") and after.has("number"):  # "one pink 3"
            continue
        if not is_gift and not is_amount:
            taken = end
            yield start, end


def turn(said: Utterance, state: State, *, asked: bool) -> str:
    line = _turn(said, state, asked=asked)
    said.check_heard(*UNSURE)
    return line


def _turn(said: Utterance, state: State, *, asked: bool) -> str:
    if not asked and not seats.to_move(state):  # "п1 б2" is a roll, though there is a hex Б2
        with suppress(Unreadable):
            words = words_of(said, state, only_dice=True)
            if (dice := list(dice_in(words)))[1:] and (line := _between_rounds(said, words, dice)):
                return line
    words = without_contrast(said, words_of(said, state))
    if words[1:] and words[0].has("nth") and words[1].has("me", "take", "filler"):  # "first I take"
        words = words[1:]
    for before, word in pairwise(words):  # "the pink one" may be the pink 4
        is_anothers = before.has("it") and word.has("take", "gain", "build")  # "he takes it"
        if is_anothers or (before.has("its") and word.has(*BUILDINGS)):
            raise said.left_over(before, word)
        is_pronoun = word.has("pronoun") and before.has(*CIVILIZATIONS) and seats.to_move(state)
        alike = {die for die in state.position.dice if die[0] == before.among(CIVILIZATIONS)[:1]}
        is_a_value = is_pronoun and values.die(said, before, word) in alike
        if is_pronoun and (
            not is_a_value
            or (alike - {values.die(said, before, word)} and said.either((False, True)))
        ):
            words = [each.taken_as("die") if each is word else each for each in words]
    if seats.to_move(state) and not any(dice_in(words)):
        words = _with_the_value(said, state, words)
    dice = list(dice_in(words))
    if (
        not asked
        and not seats.to_move(state)
        and (dice[1:] or not dice)
        and (line := _between_rounds(said, words, dice))
    ):
        return line
    if not dice:
        changes = TypedTurn(said, state, words).notation()
        return changes or ("none" if asked else said.text)  # which the rules refuse
    if dice[1:] and not seats.to_move(state):
        return values.roll(said, words)
    # Each further die begins another human's turn.
    starts = [0, *(_opening(words, start) for start, _ in dice[1:])]
    due = seats.to_come(state)
    turns = []
    for seat, first, last, (start, end) in zip(
        [*due, *[""] * len(dice)], starts, [*starts[1:], len(words)], dice, strict=False
    ):
        pair = sorted((words[start], words[end]), key=lambda word: word.has("number"))
        rest = [*words[first:start], NO_WORD.taken_as("the die"), *words[end + 1 : last]]
        rest = [word for word in rest if not word.has(seat)]
        turns.append(TypedTurn(said, state, rest, values.die(said, *pair)).notation())
    return " ".join(turns)


def _with_the_value(said: Utterance, state: State, words: list[Word]) -> list[Word]:
    """ "The pink die" and "the 3" are enough where the table has only one such."""
    numbers, colours = (
        [w for w in words if w.has(*roles)] for roles in (("number",), CIVILIZATIONS)
    )
    if len(numbers) == len(colours) == 1 and not any(
        w.has(*_CHANGING, *_GIFTS, *_UNTRACKED, "ai", "row", "to", "for") for w in words
    ):
        return [
            *colours,
            *numbers,
            *(w for w in words if w not in (*numbers, *colours)),
        ]  # "the 2, the pink one"
    for index, word in enumerate(words):
        is_taken = any(each.has("take", "die") for each in words[: index + 2])
        if (
            any(
                each.has(*_CHANGING, *_GIFTS, *_UNTRACKED, "ai", "row")
                for each in words[: index + 2]
            )
            or not is_taken
        ):
            continue
        colour, value = word.among(CIVILIZATIONS)[:1], word.number * word.has("number")
        lying = sorted(
            {die for die in state.position.dice if die[0] == colour or int(die[1]) == value}
        )
        if lying:
            die = said.either(lying)
            name = next(name for name in CIVILIZATIONS if name[0] == die[0])
            told = [word.taken_as(name), word.taken_as("number", number=int(die[1]))]
            return [*words[:index], *told, *words[index + 1 :]]
    return words


def _opening(words: Sequence[Word], index: int) -> int:
    """Where the part of the line with this die begins."""
    while index and words[index - 1].has("filler", "take", "a", "die", "colon", *ev.SEVERAL):
        index -= 1
    return index


def _between_rounds(said: Utterance, words: list[Word], dice: list[tuple[int, int]]) -> str:
    """Who has the blank development card, and the next roll."""
    before = words[: dice[0][0]] if dice else words
    if any(word.has(*_CHANGING, *_GIFTS, *CLAIM) for word in before):
        return ""
    names = (*CIVILIZATIONS, "none")
    if not any(word.has(*names, "blank", "nobody") for word in before):
        return values.roll(said, words) if dice else ""
    blank = development(said, before)
    return f"blank {blank} {values.roll(said, words[len(before) :])}".strip()


def development(said: Utterance, words: Sequence[Word]) -> str:
    told = [
        w.taken_as("blank" if w.has("blank") else "none") if w.has("blank", "nobody") else w
        for w in words
    ]
    about = ("blank", "card", "untracked", "gain", "to")
    return answers.choice(said, told, (*CIVILIZATIONS, "none"), about)


class TypedTurn:
    def __init__(self, said: Utterance, state: State, words: list[Word], die: str = "") -> None:
        self.said, self.state, self.words, self.die = said, state, words, die
        self.row = ""
        self.entries: list[str | _Change] = []
        self.grounds = (ev.PLAINS, ev.DESERT, "green", "yellow", *state.map_colours, *USUAL_COLOURS)

    def notation(self) -> str:
        for part in values.parts(self.words, openers=("without",)):
            if self._is_denied(part):
                self.said.pass_over(part if part[1:] else [])
                continue
            for piece in self._pieces(part):
                self._tell(piece)
            if any(word.has(*CLAIM) for word in part) and "first" not in self.entries:
                self.entries.append("first")
        for entry in self.entries:
            if isinstance(entry, _Change):
                self._check(entry)
        die = f"{self.die}>{self.row}" if self.row else self.die
        return " ".join(filter(None, [die, *map(str, self.entries)]))

    def _pieces(self, part: list[Word]) -> Iterator[list[Word]]:
        """Where no sign parts two things, a row, a claim or a second hex does."""
        if self.die and (row := self._row_in(part)):
            self.row = answers.only(
                self.said, filter(None, (self.row, row.among(CIVILIZATIONS))), CIVILIZATIONS
            )
            part = [word for word in part if word is not row and not word.has("row", "arrow_right")]
        piece: list[Word] = []
        for index, word in enumerate(part):
            hexes = [n for n, each in enumerate(piece) if each.has("hex_name")]
            is_gift = any(each.has(*_GIFTS, "ai") for each in piece)
            if word.has(*CLAIM):
                self._check_claim(word, part[:index] + part[index + 1 :], part[index + 1 :])
                continue
            is_after_a_defeat = (
                word.has(*BUILDINGS)
                and any(each.has("monster") for each in piece)
                and any(each.has(*_REMOVING) for each in piece)
            )
            if hexes and (
                is_after_a_defeat
                or (word.has(*_REMOVING) and any(each.has("build", "upgrade") for each in piece))
            ):
                cut = len(piece)
            elif word.has("hex_name") and hexes:
                is_hex_first = not any(each.has(*_CHANGING) for each in piece[: hexes[0]])
                is_upgraded = any(each.has("to") for each in piece[hexes[0] + 1 :][:1]) and piece[
                    -1
                ].has(*BUILDINGS)
                cut = len(piece) if is_hex_first or is_upgraded else hexes[0] + 1
            elif (word.has(*_GIFTS, "ai") and not is_gift and hexes) or (
                word.has(*_CHANGING) and is_gift
            ):
                cut = len(piece)
            else:
                cut = 0
            if cut:
                yield piece[:cut]
            piece = [*piece[cut:], word]
        claims = any(word.has(*CLAIM) for word in part)
        yield [
            word for word in piece if not (claims and word.has("card", "round", "gain", "player"))
        ]

    def _row_in(self, part: list[Word]) -> Word | None:
        """A civilization is the die's row unless it has a building or a gift to go with."""
        told = [
            word for word in part if not word.has("filler", "of", "it", "die", "colon", "equals")
        ]
        is_plain = not any(word.has(*_CHANGING, *_GIFTS, *_UNTRACKED, "ai") for word in part)
        for before, word, after in zip([NO_WORD, *told], told, [*told[1:], NO_WORD], strict=False):
            is_for = before.has("for") and told[: told.index(before)][-1:] == [
                NO_WORD.taken_as("the die")
            ]
            is_named = is_for or before.has("row", "arrow_right", "the die") or after.has("row")
            is_given = (
                before.has("to")
                and not after.has(*BUILDINGS, *_GIFTS)
                and not any(w.has(*_GIFTS) for w in part)
            )
            if word.has(*CIVILIZATIONS) and (is_named or is_given or is_plain):
                if before.has("from") and not any(
                    each.has("row") for each in told[: told.index(word)]
                ):
                    raise self.said.left_over(before, word)
                return word
            if (
                word.has(*CIVILIZATIONS)
                and before.has("from")
                and any(each.has("row") for each in told[: told.index(word)][-2:])
            ):
                return word  # "die Reihe von Türkis"
        return None

    def _check_claim(self, word: Word, others: list[Word], rest: list[Word]) -> None:
        """By itself, "first" may only say what came first."""
        later = [each for each in self.words if each.start > word.start and not each.has("comma")]
        is_ordinal = (
            word.has("nth", "first")
            and not word.has("short", "first_player")
            and (
                any(each.has("the die", "me", "take") for each in rest)
                or any(w.has("then") for w in later[:1])
                or any(each.has(*_CHANGING) for each in rest)
            )
        )
        if is_ordinal or any(each.has("ai") for each in others):
            raise self.said.left_over(word)

    def _tell(self, words: list[Word]) -> None:
        words = [word for word in words if not word.has("the die")]
        if any(word.has(*_GIFTS) for word in words):
            self._gift(words)
        elif any(word.has(*_CHANGING, *self.grounds) for word in words) and not self._is_untracked(
            words
        ):
            self._change(words)
        elif any(word.has(*_UNTRACKED) for word in words):
            self.said.pass_over(words)
        else:
            answers.check_all_read(self.said, words, *_TALK, "row", "gain", "hex")

    def _is_denied(self, part: list[Word]) -> bool:
        """ "No house" and "I don't claim it" tell of nothing. With a die or a hex it is unclear."""
        denials = [word for word in part if word.has("not", "none", "no", "without", "nobody")]
        is_bare = all(w in denials or w.is_slight for w in part) and part[0] is not self.words[0]
        if denials and (
            (is_bare and self.die and not any(w.has("none") for w in denials))
            or any(word.has("the die", "hex_name") for word in part)
        ):
            raise self.said.left_over(*denials)
        return bool(denials)

    def _is_untracked(self, words: list[Word]) -> bool:
        return any(word.has(*_UNTRACKED) for word in words) and not any(
            w.has(*_CHANGING) for w in words
        )

    def _gift(self, words: list[Word]) -> None:
        """Only what the AI gains is tracked."""
        talk = (
            "ai",
            "gain",
            "number",
            "points",
            "card",
            "plus",
            "more",
            "track",
            "its",
            "too",
            *_TALK,
        )
        answers.check_all_read(self.said, words, *_GIFTS, *CIVILIZATIONS, *talk)
        is_ais = any(word.has("ai") for word in words)
        if is_ais and any(word.has("from") for word in words) and any(w.has("take") for w in words):
            raise self.said.left_over(*words)
        is_own = not is_ais and any(word.has("me", "my") for word in words)
        is_unsaid = not is_ais and any(
            word.has("gain", "take", "me", "is", "a") for word in self.words
        )
        if is_own or (is_unsaid and self.said.either((True, False))):
            self.said.pass_over(words)
            return
        named = [word.among(CIVILIZATIONS) for word in words if word.has(*CIVILIZATIONS)]
        numbers = [word.number for word in words if word.has("number")]
        numbers = numbers or [1 for word in words if word.has("a")]
        is_power = any(word.has("power") for word in words)
        is_set = any(word.has("priest") for word in words) and not any(
            w.has("worship", "plus") for w in words
        )
        if (
            len({*named}) != 1
            or numbers[1:]
            or is_set
            or numbers not in (([], [1]) if is_power else [numbers or [0]])
        ):
            raise Unreadable(
                "theocratia.unclear_gift",
                "{typed} doesn't say what the AI gained, and with which civilization.",
                "For example: {example}",
                typed=self.said.quote(words),
                example="power t" if is_power else "worship t 2",
            )
        self.entries.append(f"power {named[0]}" if is_power else f"worship {named[0]} {numbers[0]}")

    def _change(self, words: list[Word]) -> None:
        said, state = self.said, self.state
        talk = (
            *_TALK,
            "hex",
            "colour",
            "arrow_right",
            "war",
            "gain",
            "its",
            "row",
            "more",
            "each",
            "structure",
        )
        ones = [word for word in words if word.has("number") and word.number == 1]
        answers.check_all_read(
            said,
            [w for w in words if w not in ones],
            *_CHANGING,
            *self.grounds,
            *CIVILIZATIONS,
            *talk,
        )
        if not state.hexes and any(word.has(*_CHANGING) and not word.hex for word in words):
            said.pass_over(words)
            return
        change = _Change(words, next((word.hex for word in words if word.hex), ""))
        leaves = any(word.has("from") and after.hex for word, after in pairwise(words))
        has = {role for word in words for role in word.roles}
        is_undone = {"defeat", "object"} <= has and any(
            w.has("me") and w.has("object") for w in words
        )
        if is_undone or {"monster", "send"} <= has or (leaves and has.isdisjoint(_REMOVING)):
            raise said.left_over(*words)  # nothing moves on this map
        change.piece = values.building(said, words)
        if has & {*_REMOVING} and not (change.piece and has & {"build", "upgrade"}):
            change.piece = "clear"
        elif "monster" in has and not change.piece:
            change.piece = "monster"
        owners = [word.among(CIVILIZATIONS) for word in words if word.has(*CIVILIZATIONS)]
        if owners and change.piece in BUILDINGS:
            change.owner = answers.only(said, owners, CIVILIZATIONS)
        elif (
            owners and change.hex and not change.piece and self._last_built
        ):  # "and a violet one on E3"
            change.piece, change.owner = self._last_built, answers.only(said, owners, CIVILIZATIONS)
        elif owners and (change.piece != "clear" or "monster" in has):
            raise said.left_over(*(word for word in words if word.has(*CIVILIZATIONS)))
        change.ground = (
            "transform"
            if "transform" in has
            or ("my" in has and (has & {"colour"} or not change.piece) and has & {"colour", "make"})
            else ""
        )
        if "my" in has and not (
            change.piece or change.ground or has & {*self.grounds} - {self._ground(change)}
        ):
            raise said.left_over(*words)
        self._add(change)

    @property
    def _last_built(self) -> str:
        last = self.entries[-1] if self.entries else None
        return last.piece if isinstance(last, _Change) and last.owner else ""

    def _ground(self, change: _Change) -> str:
        """As it was."""
        hex = self.state.hexes.get(change.hex)
        return hex.ground if hex else ""

    def _add(self, change: _Change) -> None:
        """Two parts may tell of one hex: "transform C4 and build a house there"."""
        last = self.entries[-1] if self.entries else None
        if not isinstance(last, _Change):
            self.entries.append(change)
        elif change.hex and last.hex and change.hex != last.hex:
            if not (last.piece or last.ground) and (
                change.words[0].hex or any(word.has("each") for word in change.words)
            ):
                last.ground, last.piece, last.owner = change.ground, change.piece, change.owner
            elif not change.piece and not any(
                word.has(*_CHANGING, *self.grounds) for word in change.words if not word.hex
            ):
                change = _Change(change.words, change.hex, last.ground, last.piece, last.owner)
            same = (
                e
                for e in self.entries
                if isinstance(e, _Change) and e.hex == change.hex and e.ground and not e.piece
            )
            if earlier := next(same, None):
                earlier.piece, earlier.owner = change.piece, change.owner
            else:
                self.entries.append(change)
        elif (
            change.piece
            and last.piece
            and (last.piece, change.piece) not in (("monster", "clear"), ("clear", "clear"))
        ):
            change.hex = change.hex or (last.hex if last.piece == "clear" else "")
            self.entries.append(change)
        elif (
            last.hex
            and change.hex
            and not (
                change.piece or change.ground or any(w.has(*self.grounds) for w in change.words)
            )
        ):
            raise self.said.left_over(*change.words)  # it may go with what follows
        else:
            last.words += change.words
            last.hex, last.piece = last.hex or change.hex, change.piece or last.piece
            last.ground, last.owner = last.ground or change.ground, last.owner or change.owner

    def _check(self, change: _Change) -> None:
        """A colour that the hex has already only describes it."""
        said = self.said
        if not change.hex:
            raise Unreadable(
                "theocratia.no_hex_follows",
                "{typed} is not followed by a hex.",
                "Type what happened, then where, as in {example}.",
                typed=said.quote(change.words),
                example="hc4",
            )
        was = self.state.hexes.get(change.hex)
        named = [word.among(self.grounds) for word in change.words if word.has(*self.grounds)]
        named = [{"green": ev.PLAINS, "yellow": ev.DESERT}.get(name, name) for name in named]
        if new := [name for name in named if not was or name != was.ground]:
            change.ground = answers.only(said, new, self.grounds)
        has = {role for word in change.words for role in word.roles}
        is_unsaid = change.piece == "monster" and was and was.piece == "monster"
        is_absent = (
            was
            and change.piece == "clear"
            and {"monster", *BUILDINGS} & has
            and was.piece not in has
        )
        if is_unsaid or is_absent or (has & {"build", "upgrade"} and change.piece not in BUILDINGS):
            raise Unreadable(
                "theocratia.what_happened",
                "What happened on {hex}?",
                "Type what happened, then where, as in {example}.",
                hex=change.hex,
                example=f"{'h' if 'build' in has else 'x'}{change.hex.lower()}",
            )
