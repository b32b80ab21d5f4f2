"""The answers of a combat, as they are said: the dial and the cards, and where the beaten go."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gameai.events import Asked
from gameai.events.refusal import Unreadable
from gameai.events.scythe import BASE, Position
from gameai.games.scythe.typed.line import phrases
from gameai.games.scythe.typed.places import Places, no_place
from gameai.games.scythe.typed.roles import GROUNDS, ONE, UNITS, VERBS
from gameai.wording.typed import answers
from gameai.wording.typed.roles import BREAKS, NO_WORD, Word, has, having, lacking
from gameai.wording.typed.second_thoughts import without_contrast
from gameai.wording.typed.utterance import Utterance

_CARDS = ("card", "cards")
_LABELS = ("dial", "power", "total", *_CARDS)
_DENIALS = ("none", "no", "not", "without")
_REPEATS = ("each", "via", "times", "twice", "both")
_TALK = (
    "number", "nth", "other", "plus", "points", "me", "my", "but", "all", "to", "from", "including",
    "put", "use", "pay", "gain", "go", "deploy", "attack", "combat", "achieve", "done",
)  # fmt: skip


def _unclear(said: Utterance) -> Unreadable:
    return Unreadable(
        "scythe.unclear_figures",
        "The numbers in {typed} don't add up to one answer.",
        "Give each card's value, after any power on your dial: 4+3.",
        typed=said.text,
    )


def commitment(said: Utterance, words: Sequence[Word], asked: Asked) -> str:
    words, changes = _split_changes(said, without_contrast(said, words), asked)
    fired = [w for w in words if w.has("artillery") and (not w.has("a", "and") or w is words[-1])]
    told = [
        word.taken_as("number", number=1) if word.has("a") and after.has("power") else word
        for word, after in pairwise([*words, NO_WORD])
        if word not in fired
    ]
    answers.check_all_read(said, told, *_LABELS, *_DENIALS, *_REPEATS, *_TALK)
    for word, after in pairwise(told):  # a minus sign
        if word.has("dash") and after.start == word.start + 1:
            raise said.left_over(word, after)
    if fired and has(told, *_DENIALS):
        raise said.left_over(*fired)
    for word in told:  # "I spend 5, they spend 3"
        beside = said.beside(word)
        is_anothers = word.has("it", "its") and has(beside, "number") and has(told, "me")
        if is_anothers and not has(beside, "me", "is", *_CARDS, "dial"):
            raise said.left_over(word)
    dials, totals, cards = _sorted(said, told)
    values = _values(said, cards)
    if totals and values and not dials and totals[0] >= sum(values):
        dials = [totals[0] - sum(values)]
    if not (dials or totals or values) and has(told, "none"):
        dials = [0]
    said.hear(told)  # they add up
    figures = [*(dials or [0] * bool(values)), *values]
    is_wrong = totals and figures and totals != [sum(figures)]
    if dials[1:] or totals[1:] or is_wrong or not (figures or totals):
        raise _unclear(said)
    return " ".join(["+".join(map(str, figures or totals)), *["artillery"] * bool(fired), *changes])


def _split_changes(
    said: Utterance, words: list[Word], asked: Asked
) -> tuple[list[Word], list[str]]:
    """What an ability does to the Automa comes last, as in `power-2`."""
    rest, changes = words, []
    while has(rest[-3:-2], "power", *_CARDS) and rest[-2].has("dash", "plus"):
        changes.append(rest[-3:])
        rest = rest[:-3]
    is_notation = has(rest, "number") and not lacking(rest, "number", "plus", "artillery")
    if not is_notation and "abilities" not in asked.about:
        return words, []
    said.refuse(lacking((amount for *_, amount in changes), "number"))
    return rest, [
        f"{'power' if stock.has('power') else 'cards'}{sign.typed}{amount.number}"
        for stock, sign, amount in changes
    ]


def _sorted(said: Utterance, words: Sequence[Word]) -> tuple[list[int], list[int], list[Word]]:
    """What is said to be on the dial, what the total, and all the words about cards."""
    dials: list[int] = []
    totals: list[int] = []
    cards: list[Word] = []
    for part in _parts(words):
        numbers = having(part, "number")
        is_of_cards = has(part, *_CARDS) or (len(numbers) == 2 and _is_a_count(*numbers))
        is_the_dial = has(part, "dial", "power") and not is_of_cards and not has(part, "total")
        is_none = has(part, *_DENIALS) or (is_of_cards and [n.number for n in numbers] == [0])
        lacks_a_number = is_the_dial and not numbers and not is_none
        is_contrary = is_none and any(number.number for number in numbers)
        if lacks_a_number or is_contrary or (not is_of_cards and _may_be_no_figure(part, words)):
            raise _unclear(said)
        if has(part, "including") and not totals:
            dials, totals = [], dials
        is_first = not (dials or cards or is_of_cards or has(part, "including"))
        if is_none:
            dials += [0] * is_the_dial
        elif has(part, "total") and not is_of_cards:
            totals += [number.number for number in numbers]
        elif numbers and (is_the_dial or is_first):
            dials.append(numbers[0].number)
            cards += numbers[1:]
        elif numbers or is_of_cards:
            cards += [*part, NO_WORD.taken_as("comma")]
    return dials, totals, cards


def _may_be_no_figure(part: list[Word], line: Sequence[Word]) -> bool:
    """As in "3 of my 5 power", "3 twice" and "I have 7 power and use 3"."""
    spending = ("put", "use", "pay")
    is_a_share = len(having(part, "number")) > 1 and has(part, "of", "from", "for", "to")
    is_held = has(part, "is") and has(part, "power") and not has(part, "dial", *spending)
    is_repeated = has(part, "each", "times", "twice", "both")
    return is_a_share or is_repeated or (is_held and has(line, *spending))


def _is_a_count(number: Word, after: Word) -> bool:
    """As the first of "two 3s" is."""
    return after.has("number") and number.typed.isalpha() and not after.typed.isdigit()


def _parts(words: Sequence[Word]) -> Iterator[list[Word]]:
    """What stands between commas, "and" and "with". Each is about one thing."""
    part: list[Word] = []
    for word in words:
        is_numbered = has(part, "number")
        is_with = word.has("with") and is_numbered and not has(part, *_CARDS)
        is_relabelled = word.has(*_LABELS) and is_numbered and has(part, *_LABELS)
        opens = word.has("without", "including") or (is_numbered and word.has("none", "no"))
        is_sum = word.has("equals") and is_numbered
        if is_with or opens or is_sum or (word.has(*BREAKS) and not word.has("colon")):
            yield part
            part = [word.taken_as("total")] if is_sum else [word] * opens
        elif is_relabelled and _is_about_more(part, word):
            # The 3 of "4 power 3 card" goes with the card.
            numbers = having(part, "number")
            counts_first = having(part, "number", *_LABELS)[0].has("number")
            kept = [part.pop()] if part[-1] in numbers and (counts_first or numbers[1:]) else []
            yield part
            part = [*kept, word]
        else:
            part.append(word)
    yield part


def _is_about_more(part: list[Word], label: Word) -> bool:
    """A card has power too, and so has the dial."""
    if not has(part, *_CARDS, "total"):
        return not label.has("dial", "power")
    return not label.has("power") or len(having(part, "number")) > 1


def automas_cards(said: Utterance, words: Sequence[Word], asked: Asked) -> str:
    whose = ("enemy", asked.seat or "")
    answers.check_all_read(said, words, "power", *_CARDS, *_REPEATS, *_TALK, *whose)
    values = _values(said, words)
    if len(values) != len(asked.example.split()):
        raise _unclear(said)
    return " ".join(map(str, values))


def _values(said: Utterance, words: Sequence[Word]) -> list[int]:
    """Of cards. A number may also count them, as in "two cards, a 2 and a 3" or "two 3s"."""
    telling = having(words, "number", "times", "twice", "both", *_CARDS, "comma", "and", "from")
    count = 2 if has(words, "twice", "both") else None
    values: list[int] = []
    for word, after in pairwise([*telling, NO_WORD]):
        is_an_article = word.number == 1 and (word.typed.isalpha() or after.has("number", *_CARDS))
        if not word.has("number") or is_an_article:  # no card is a 1
            continue
        if _is_a_count(word, after) and not has(words, *_CARDS) and count is None:
            said.hear([word])
            values += [after.number] * (word.number - 1)
            continue
        is_plural = after.has("cards") and not after.has("card")
        counts_them = is_plural or _is_a_count(word, after) or after.has("times")
        if counts_them and count is None and not values:
            said.hear([word])
            count = word.number
        else:
            values.append(word.number)
    if count and len(values) == 1 and (has(words, *_REPEATS) or not has(words, *_CARDS)):
        values *= min(count, len(words) + 9)
    if count not in (None, len(values)) or (not values and has(words, *_CARDS)):
        raise _unclear(said)
    return values


def retreat(said: Utterance, position: Position, asked: Asked) -> str:
    """Each unit goes to the next place named, with any workers that are said to go with it."""
    places = Places(position, asked.seat or position.to_move)
    told = phrases(said, position).lacking("me", "back", *BREAKS, *VERBS)
    if told and told[0].is_place and told[1:] and told[1].head in UNITS:  # "to C3 the mech"
        told[:2] = told[1], told[0]
    goals = {each[0]: each for each in places.descriptions(told)}
    plan: list[list[str]] = []  # a unit, its place, and who rides
    waiting: list[str] = []
    riders = ""
    for phrase in told:
        is_uncounted = phrase.amount is None and phrase.has("plural", "all")
        if phrase.is_denied or phrase.link == "from" or (phrase.head == "mech" and is_uncounted):
            raise said.left_over(phrase)
        rides = phrase.link in ("with", "without") or "mech" in waiting
        if phrase in goals:
            if not (fitting := places.fitting(goals[phrase]) & {*asked.choices}):
                raise answers.missing(said, asked.choices)
            to = said.either(places.board.in_order(fitting))
            if {*waiting} != {"worker"} or to != BASE:  # whoever is not named goes there anyway
                plan += [[unit, to, riders * (unit in ("mech", ""))] for unit in waiting or [""]]
            waiting, riders = [], ""
        elif phrase.head in ("worker", ONE) and rides:
            are_none = phrase.link == "without" or phrase.has("none")
            riders = "+0" if are_none else "+" if is_uncounted else f"+{phrase.amount or 1}"
            if plan and not waiting:
                plan[-1][2], riders = riders, ""
        elif phrase.head in UNITS:
            waiting += [phrase.head] * min(phrase.amount or 1, 9)
        elif phrase.head not in (*GROUNDS, "hex_name", "unit", "it") and phrase.marks != {"all"}:
            raise said.left_over(phrase)
    if waiting or not plan:
        raise no_place()
    said.hear(told.having(*UNITS))
    return ", ".join(" ".join(filter(None, each)) for each in plan)
