"""What a line itself takes back: "to E1, sorry, to E2", and "the mech, not the character"."""

from collections.abc import Collection, Sequence
from itertools import dropwhile, pairwise, takewhile

from gameai.events.refusal import Unreadable
from gameai.wording.typed.roles import (
    BREAKS,
    LINKS,
    NO_WORD,
    NUMBERS,
    Word,
    has,
    having,
    up_to_a_break,
)
from gameai.wording.typed.utterance import Utterance

_SLIPS = ("retraction", "apology")
_DOUBTS = ("afterthought", "hesitation")
_PAUSES = ("comma", "stop", "dash", "colon")
_SAME_LINK = ({"to", "on"}, {"at", "on"}, *({link} for link in LINKS))
_DENIALS = ("not", "none", "no", "instead_of", "without")


def _kind(said: Utterance, word: Word) -> object:
    """Words of one kind can stand in each other's place."""
    kinds = (*said.alike, ("hex_name",), NUMBERS, ("yes", "no"), ("left", "right"))
    return next((kind for kind in kinds if word.has(*kind)), word.roles)


def _tells(word: Word) -> bool:
    return not word.is_slight and not word.has(*BREAKS, "dash", "arrow_right", "only")


def as_meant(said: Utterance, words: list[Word]) -> list[Word]:
    """Without what was corrected in mid-line. A question or a plan is refused."""
    _check_is_a_statement(said, words)
    meant: list[Word] = []
    rest = list(words)
    while rest:
        length = _markers(meant, rest) if any(map(_tells, meant)) else 0
        markers, after = rest[:length], rest[length:]
        start = _replaced_from(said, meant, after, markers) if markers else None
        if start is not None:
            meant, rest = meant[:start], after
        elif markers and not _may_be_idle(meant, markers, after):
            raise Unreadable(
                "taken_back",
                "It is not clear how much {typed} takes back.",
                "Type only what is so.",
                typed=said.quote(markers[:1]),
            )
        else:
            meant.append(_in_its_place(said, rest.pop(0), meant, rest))
    return meant


def _check_is_a_statement(said: Utterance, words: list[Word]) -> None:
    first, second, *_ = *words, NO_WORD, NO_WORD
    if first.has("asks") and (first.has("which") or second.has("filler", "my")):
        raise said.left_over(first.taken_as("unreal"))
    said.refuse(having(words, "unreal", "refused")[:1])


def check_corrects_no_earlier_line(said: Utterance) -> None:
    """ "Oops, to D1" after a move must not be entered as a second one."""
    opening = takewhile(lambda word: not _tells(word) or word.has("no"), said.read)
    slips = [
        word
        for word, after in pairwise([*opening, NO_WORD])
        if word.has(*_SLIPS, "wrong", "afterthought") or (word.has("no") and after.has(*_PAUSES))
    ]
    if not has(said.read, *_DENIALS):
        slips += having(said.read, "instead")
    if slips:
        raise Unreadable(
            "corrects_an_earlier_line",
            "With {typed}, this line may be meant to replace the last one.",
            "{step} takes that back. Then type what is so.",
            typed=said.quote(slips[:1]),
            step="undo",
        )


def _markers(before: list[Word], rest: list[Word]) -> int:
    """How many of the next words say that what came before was a slip, as "no, sorry," does."""
    for index, (word, after) in enumerate(pairwise([*rest, NO_WORD])):
        is_set_off = bool(index) or before[-1].has(*_PAUSES)
        is_no = word.has("no", "wrong") and after.has(*_PAUSES, *_SLIPS, *_DOUBTS)
        is_marker = word.has(*_SLIPS) or (is_set_off and (is_no or word.has(*_DOUBTS)))
        if not is_marker and not (index and word.has(*_PAUSES)):
            return index
    return len(rest)


def _may_be_idle(before: list[Word], markers: list[Word], after: list[Word]) -> bool:
    """As in "..., sorry" and "..., actually a star too"."""
    first, *others = markers
    if after:
        return not others and not first.has(*_SLIPS)
    is_an_afterthought = first.has("afterthought") and all(m.has(*_PAUSES) for m in others)
    repeats_a_denial = first.has("no") and has(before, *_DENIALS)
    return first.has("apology") or is_an_afterthought or repeats_a_denial


def _in_its_place(said: Utterance, word: Word, before: list[Word], rest: list[Word]) -> Word:
    """Some words are harmless as a line begins, and later on may undo what it has said."""
    if not word.has("again", "instead", "wish", "wrong"):
        return word
    told = list(dropwhile(lambda each: not _tells(each), before))
    is_late = has(told, *BREAKS)
    if word.has("again") and is_late and before[-1].has(*BREAKS) and not any(map(_tells, rest)):
        raise said.left_over(word)
    if word.has("instead") and is_late and not has(before, *_DENIALS):
        return word.taken_as("some", "filler")
    if word.has("wish") and not has(rest, "but") and (not is_late or has(before, "future")):
        return word.taken_as("filler", "future")  # it is only the tense
    if word.has("wrong") and not told and has(rest[:1], *BREAKS):
        return word.taken_as("filler", "afterthought")
    return word


def _replaced_from(
    said: Utterance, before: list[Word], after: list[Word], markers: list[Word]
) -> int | None:
    """Where those words begin that the next ones, being of the same kinds, are to replace."""
    new = [n for n, word in enumerate(up_to_a_break(after)) if _tells(word)]
    old = [n for n, word in enumerate(before) if _tells(word)]
    is_sure = has(markers, *_SLIPS, "no", "wrong")
    if not is_sure and has(before, "app", "was", *_DENIALS):
        return None  # "not on D1, actually on E2"
    for length in range(min(len(old), len(new)), 0, -1):
        pairs = zip(old[-length:], new, strict=False)
        if any(_kind(said, before[o]) != _kind(said, after[n]) for o, n in pairs):
            continue
        own = [o for o in old[-length - 1 : -length] if not has(before[o : old[-1]], *BREAKS)]
        beyond = {_kind(said, after[n]) for n in new[length : length + 1]}
        if beyond & {_kind(said, before[o]) for o in own}:
            return None  # "a house on A7, no, on A7 a factory"
        start = first = old[-length]
        while start and before[start - 1].is_slight and not before[start - 1].has(*BREAKS):
            start -= 1
        old_link, new_link = _link(before[start:first]), _link(after[: new[0]])
        if not new_link.typed:
            start = first
        elif old_link.typed and not any(old_link.has(*s) and new_link.has(*s) for s in _SAME_LINK):
            return None
        return start if is_sure or length == 1 or said.either((True, False)) else None
    return None


def _link(words: list[Word]) -> Word:
    return next((word for word in words if word.has(*LINKS)), NO_WORD)


def without_contrast(
    said: Utterance, words: Sequence[Word], *, but: Collection[str] = ()
) -> list[Word]:
    """In "7, not 5" and "not 5 but 7" the 7 alone is meant. Any other "not" stays, and so does a
    contrast with a word of the roles `but`."""
    kept, rest = list[Word](), list(words)
    while rest:
        word = rest.pop(0)
        length = _denied(said, kept, rest) if word.has("not", "instead_of") else 0
        denied, after = rest[:length], [*rest, NO_WORD][length]
        is_set_off = bool(kept) and kept[-1].has(*BREAKS, "dash", *NUMBERS, "hex_name")
        is_whole = after.has(*BREAKS) or (is_set_off and not any(map(_tells, rest[length:])))
        if not denied or has(denied, *but) or not (is_whole or word.has("instead_of")):
            kept.append(word)
            continue
        said.hear([word, *denied])
        del rest[:length]
        if not is_set_off:
            rest = [*dropwhile(lambda each: each.has(*BREAKS), rest)]
        elif kept[-1].has(*BREAKS) and has(rest[:1], *BREAKS):
            kept.pop()
    return kept


def _denied(said: Utterance, before: list[Word], after: list[Word]) -> int:
    """How many of the next words are each of a kind that the line names another of."""
    length, kinds = 0, list[object]()
    own_part = up_to_a_break(reversed(before))
    for index, word in enumerate(up_to_a_break(after)):
        if not _tells(word) or word.has("hex", "slot", "die", "row"):
            continue
        kind = _kind(said, word)
        is_beside = kinds and any(_kind(said, other) == kinds[0] for other in own_part)
        others = own_part if is_beside else [*before, *after[index + 1 :]]
        has_a_rival = any(_kind(said, other) == kind for other in others)
        if kind in kinds or kind is word.roles or not has_a_rival:
            break
        length, kinds = index + 1, [*kinds, kind]
    return length
