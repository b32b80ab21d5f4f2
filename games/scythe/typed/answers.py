"""Answers to Scythe's questions, as they are said."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gameai.events.common import Asked
from gameai.events.refusal import Unreadable
from gameai.events.scythe import BASE, BONUS_TILES, MODULAR_TILES, Position
from gameai.games.scythe.rules.cards import TRAP_COSTS
from gameai.games.scythe.rules.human.tokens import RECRUITS
from gameai.games.scythe.typed import walks
from gameai.games.scythe.typed.clauses import is_place
from gameai.games.scythe.typed.phrases import (
    GROUNDS,
    NAMES,
    UNITS,
    VERBS,
    factions_known,
    phrases,
)
from gameai.games.scythe.typed.places import Places
from gameai.projections.scythe import State
from gameai.wording.typed import answers
from gameai.wording.typed.utterance import BREAKS, NO_WORD, Utterance, Word

# The words that only repeat a question for a number.
_FIGURES = {
    "card": ("card", "cards", "enemy"),
    "popularity": ("popularity",),
    "coins": ("coins",),
    "stars": ("star", "stars", "put"),
    "power": ("power",),
    "influence": ("influence",),
    "pieces": ("unit",),
    "territories": ("hex",),
    "resources": ("resources",),
    "bonus": ("coins", "bonus", "gain"),
}
_CARDS = ("card", "cards")
_COMMITTING = (
    "put",
    "use",
    "pay",
    "gain",
    "go",
    "deploy",
    "attack",
    "combat",
    "points",
    "to",
    "from",
)


def answer(said: Utterance, state: State, asked: Asked) -> str:
    position = state.position
    if asked.id == "retreat":
        return _retreat(said, position, asked)
    if asked.id == "resources" and asked.choices:
        return _richest(said, position, asked)
    if asked.id == "bonus" and asked.choices:
        tiles = (*BONUS_TILES, *MODULAR_TILES)
        return answers.choice(said, said.words(tiles), tiles, ("near", "bonus", "structures"))
    names = (*NAMES, "artillery", "ability", "rearm", *factions_known(position))
    words = said.words(names, position.hexes)
    if asked.id in _FIGURES:
        return answers.number(said, words, _FIGURES[asked.id])
    match asked.id:
        case "commit":
            return _commitment(said, words, asked)
        case "combat_cards":
            about = (*position.automas, "enemy", "achieve")
            return " ".join(map(str, _cards(said, words, len(asked.example.split()), about)))
        case "trap":
            return _penalty(said, words, asked)
        case "ability":
            return answers.yes_or_no(said, words, ("ability", "ability_name"), ("locked",))
        case "mine":
            return answers.yes_or_no(said, words, ("tunnel", "mine", "hex_name"))
        case "recruit":
            named = [
                w.taken_as(RECRUITS[w.among(RECRUITS)])
                if w.has(*RECRUITS) and not w.has("recruit")
                else w
                for w in words
            ]
            return answers.choice(
                said, _singular(named), asked.choices, ("ongoing", "bonus", "recruit", "gain")
            )
        case "possible":
            return _possible(said, words, asked)
        case "winner" if len(position.humans) == 1:
            words = [word.taken_as(*position.humans) if word.has("me") else word for word in words]
    talk = {"winner": ("win",), "target": ("attack", "enemy"), "defender": ("attack", "enemy")}
    return answers.choice(said, words, asked.choices, talk.get(asked.id, ()))


def _singular(words: Sequence[Word]) -> list[Word]:
    return [word.taken_as("cards") if word.has("card") else word for word in words]


def _penalty(said: Utterance, words: Sequence[Word], asked: Asked) -> str:
    """An amount must be the one on the trap, lest another trap be meant."""
    about = ("number", "pay", "trap", "less", "points")
    penalty = answers.choice(said, _singular(words), asked.choices, about)
    for word in answers.without_contrast(words):
        if (
            word.has("number")
            and not word.has("number 1")
            and word.number != TRAP_COSTS[penalty][1]
        ):
            raise said.left_over(word)
    return penalty


def _possible(said: Utterance, words: Sequence[Word], asked: Asked) -> str:
    named = [choice for word in words if (choice := word.among(asked.choices))]
    extras = [choice for choice in named if choice not in ("yes", "no")]
    if not extras:
        return answers.yes_or_no(said, words, ("go", "possible"))
    about = ("yes", "to", "go", "gain", "begin", "enemy", "possible", *UNITS)
    answers.check_all_read(said, words, *extras, *about)
    return " ".join(dict.fromkeys(extras))


def _parts(words: Sequence[Word]) -> Iterator[list[Word]]:
    """What stands between commas, "and" and "with". Each has at most one label."""
    part: list[Word] = []
    labels = ("dial", "power", *_CARDS, "total")
    for word in words:
        is_relabelled = (
            word.has(*labels)
            and any(w.has(*labels) for w in part)
            and any(w.has("number") for w in part)
        )
        is_same = word.has("dial", "power") and not any(w.has(*_CARDS, "total") for w in part)
        is_same = is_same or (word.has("power") and any(w.has(*_CARDS, "total") for w in part))
        if (word.has(*BREAKS, "equals", "without") and not word.has("colon")) or (
            word.has("with")
            and any(w.has("number") for w in part)
            and not any(w.has(*_CARDS) for w in part)
        ):
            yield part
            part = (
                [word.taken_as("total")]
                if word.has("equals")
                else [word]
                if word.has("without")
                else []
            )
        elif is_relabelled and not is_same:
            # "4 power 3 card" gives the 3 to the card, and "power 4 card 3" does not.
            leads = next(w for w in part if w.has("number", *labels)).has("number")
            is_spare = leads or sum(w.has("number") for w in part) > 1
            moved = [part.pop()] if is_spare and part[-1].has("number") else []
            yield part
            part = [*moved, word]
        else:
            part.append(word)
    yield part


def _commitment(said: Utterance, words: Sequence[Word], asked: Asked) -> str:
    fired = [word for word in words if word.has("artillery") and not word.has("a")]
    fired = fired or [word for word in words[-1:] if word.has("artillery")]
    words = [word for word in words if word not in fired]
    words = [
        word.taken_as("number", number=1) if word.has("a") and after.has("power") else word
        for word, after in pairwise([*words, NO_WORD])
    ]
    changes = []
    if "abilities" in asked.about:  # as in `power-2`
        while len(words) > 2 and words[-3].has("power", *_CARDS) and words[-2].has("dash", "plus"):
            stock, sign, amount = words[-3:]
            changes.append(
                f"{'power' if stock.has('power') else 'cards'}{sign.typed}{amount.number}"
            )
            words = words[:-3]
    about = (
        "number",
        "dial",
        "power",
        *_CARDS,
        "none",
        "no",
        "not",
        "without",
        "plus",
        "me",
        "my",
        "but",
        "all",
        "more",
        "other",
    )
    answers.check_all_read(
        said, words, *about, *_COMMITTING, "each", "via", "times", "twice", "both"
    )
    dial: list[int] = []
    totals: list[int] = []
    cards: list[Word] = []
    for part in _parts(words):
        numbers = [word.number for word in part if word.has("number")]
        denial = next((w for w in part if w.has("none", "no", "not", "without")), None)
        if denial and (numbers or fired):
            raise said.left_over(denial)
        if denial:
            dial += [0] * any(word.has("dial", "power") for word in part)
        elif any(word.has(*_CARDS) for word in part):
            cards += [*part, part[0].taken_as("comma")]
        elif any(word.has("total") for word in part):
            totals += numbers
        elif any(word.has("dial") for word in part) or (
            numbers and not dial and (not cards or any(word.has("power") for word in part))
        ):
            if not numbers:
                raise _unclear(said)
            dial += numbers[:1]
            cards += [word for word in part if word.has("number")][1:]
        elif not numbers and any(word.has("power") for word in part):
            raise _unclear(said)
        elif numbers:
            cards += [*part, part[0].taken_as("comma")]
    values = _cards(said, cards, None, (*about, *_COMMITTING))
    figures = [*(dial or [0] * bool(values)), *values]
    if (
        dial[1:]
        or totals[1:]
        or (totals and figures and totals[0] != sum(figures))
        or not (figures or totals)
    ):
        raise _unclear(said)
    return " ".join(
        ["+".join(map(str, figures or totals)), *(["artillery"] if fired else []), *changes]
    )


def _cards(
    said: Utterance, words: Sequence[Word], due: int | None, about: Sequence[str]
) -> list[int]:
    """Their values. A number may also count them, as in "two cards, a 2 and a 3" or "two 3s"."""
    repeats = ("each", "via", "times", "twice", "both")
    answers.check_all_read(
        said, words, "number", "nth", "other", "plus", "power", "points", *_CARDS, *repeats, *about
    )
    telling = [
        word
        for word in words
        if word.has("number", "twice", "both", "times", *_CARDS, "comma", "and")
    ]
    count: int | None = None
    values: list[int] = []
    for index, word in enumerate(telling):
        after = telling[index + 1] if telling[index + 1 :] else word.taken_as()
        if word.has("twice", "both"):
            count = 2
        elif not word.has("number"):
            continue
        elif word.number == 1 and (after.has("number", *_CARDS) or not word.typed.isdigit()):
            count = (
                count
                if values or any(w.has("number") and w.number == 1 for w in telling[index + 1 :])
                else 1
            )
        elif (
            count is None
            and not values
            and (
                (after.has("cards") and not after.has("card"))
                or after.has("times")
                or (
                    after.has("number")
                    and not after.typed.isdigit()
                    and word.typed.isalpha() != after.typed.isdigit()
                )
            )
        ):
            count = word.number
        else:
            values.append(word.number)
    is_repeated = any(word.has(*repeats) for word in words) or not any(
        word.has(*_CARDS) for word in words
    )
    if count and len(values) == 1 and is_repeated:
        values *= count
    if count not in (None, 1, len(values)) or (
        not values and any(word.has(*_CARDS) for word in words)
    ):
        raise _unclear(said)
    if due is not None and len(values) != due:
        raise _unclear(said)
    return values


def _unclear(said: Utterance) -> Unreadable:
    return Unreadable(
        "scythe.unclear_figures",
        "The numbers in {typed} don't add up to one answer.",
        "Give each card's value, after any power on your dial: 4+3.",
        typed=said.text,
    )


def _richest(said: Utterance, position: Position, asked: Asked) -> str:
    hexes = asked.choices[:-1]
    told = phrases(said, position, ("equal", "most"))
    places = Places(position, asked.seat or position.to_move)
    for phrase in told:
        is_about = phrase.head in ("equal", "most", "resources", "is", "adverb", "", "it", *BREAKS)
        if phrase.has("not", "instead_of", "less") or not (is_about or is_place(phrase)):
            raise said.left_over(*phrase.words)
    named = []
    for each in walks.descriptions(told, places):
        if each[0].head != "hex" or each[1:]:
            if not (fitting := places.fitting(each) & {*hexes} or {each[0].hex} - {""}):
                raise walks.nothing_fits(said, each)
            named.append(said.either(places.board.in_order(fitting)))
    is_equal = any(phrase.head == "equal" or phrase.has("none") for phrase in told)
    if not named and not is_equal:
        raise answers.missing(said, asked.choices)
    return " ".join(named) or "equal"


def _retreat(said: Utterance, position: Position, asked: Asked) -> str:
    """Each unit goes to the next place named, with any workers that are said to go with it."""
    places = Places(position, asked.seat or position.to_move)
    told = [
        phrase
        for phrase in phrases(said, position)
        if phrase.head not in ("me", "back", *BREAKS, *VERBS)
    ]
    goals = {id(each[0]): each for each in walks.descriptions(told, places)}
    plan: list[list[str]] = []
    waiting: list[str] = []
    riders = ""
    for phrase in told:
        if phrase.has("not", "instead_of") or phrase.link == "from":
            raise said.left_over(*phrase.words)
        if id(phrase) in goals:
            fitting = places.fitting(goals[id(phrase)]) & {*asked.choices}
            if not fitting:
                raise answers.missing(said, asked.choices)
            to = said.either(places.board.in_order(fitting))
            if waiting != ["worker"] or to != BASE:  # whoever is not named goes there anyway
                plan += [[unit, to, riders * (unit in ("mech", ""))] for unit in waiting or [""]]
            waiting, riders = [], ""
        elif phrase.head in ("worker", "") and (
            phrase.link in ("with", "without") or "mech" in waiting
        ):
            is_all = phrase.amount is None and phrase.has("plural", "all")
            count = 0 if phrase.link == "without" or phrase.has("none") else phrase.amount or 1
            riders = "+" if is_all and count else f"+{count}"
            if plan and not waiting:
                plan[-1][2], riders = riders, ""
        elif phrase.head in UNITS:
            waiting += [phrase.head] * (phrase.amount or 1)
            if phrase.head == "mech" and phrase.has("plural") and phrase.amount is None:
                raise said.left_over(*phrase.words)
        elif not (phrase.head in (*GROUNDS, "hex_name", "unit", "it") or phrase.marks == {"all"}):
            raise said.left_over(*phrase.words)
    if waiting or not plan:
        raise walks.no_place()
    return ", ".join(" ".join(filter(None, each)) for each in plan)
