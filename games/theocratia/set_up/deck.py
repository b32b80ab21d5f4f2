"""What the owner can do with the remembered cards. No undo in any game takes these back."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from gameai.events.logfile import write_whole
from gameai.events.refusal import Impossible, NextStep, Refusal
from gameai.events.theocratia import MAX_CARD, STYLES, Card, CardNumber, Options, Style
from gameai.games.theocratia.rules import box_facts, cards, deck_file
from gameai.games.theocratia.rules.box_facts import NOT_A_COUNT
from gameai.games.theocratia.rules.deck_file import CardEntry
from gameai.games.theocratia.set_up import memory
from gameai.games.theocratia.set_up.memory import Memory, Topic
from gameai.rules import words
from gameai.rules.words import ToEnglish, as_typed

PRACTICE = "practice"
FEWEST = box_facts.smallest_deck(humans=2)


def read(source: str, english: ToEnglish = as_typed) -> list[CardEntry]:
    """A file's cards, or the practice deck."""
    path = deck_file.PRACTICE if source.lower() == PRACTICE else Path(source)
    return deck_file.load(path, english)


def entries(known: Memory) -> list[CardEntry]:
    return [
        CardEntry(face, known.styles_with(number)) for number, face in sorted(known.faces.items())
    ]


def as_data(known: Memory, *, unofficial: bool = False) -> dict[str, object]:
    faces = [msgspec.structs.asdict(e.face) | {"styles": e.styles} for e in entries(known)]
    styles = {
        style: {
            "colour": known.of(style).colour,
            "cards": sorted(known.of(style).deck),
            "size": known.facts(style).get("deck_size"),
            "complete": known.is_whole(style),
        }
        for style in STYLES
    }
    figures = {"track": known.track, "tokens": known.tokens, "unofficial": unofficial}
    return {"cards": faces, "styles": styles, **figures}


def of_file(source: str, english: ToEnglish = as_typed) -> Memory:
    """What would be known from that file alone."""
    _take_in(known := Memory(), read(source, english), whole=True)
    return known


def _settle(known: Memory, numbers: Iterable[CardNumber]) -> None:
    """The owner has had the last word on these cards."""
    settled = set(numbers)
    known.lessons = [lesson for lesson in known.lessons if lesson.topic.card not in settled]
    known.checked |= settled & known.faces.keys()


def _set_size(known: Memory, style: Style, size: int) -> None:
    known.of(style).size = size
    known.lessons = [one for one in known.lessons if one.topic != Topic("deck_size", style)]


def set_card(
    number: CardNumber, face: Card | None, styles: Sequence[Style] | None, *, adding: bool = False
) -> Memory:
    """What is None stays as it is. With `adding`, the card stays in its other decks too."""
    with memory.editing() as known:
        if not (face := face or known.faces.get(number)):
            raise Impossible(
                "theocratia.face_is_needed",
                "Card {card} is not known.",
                "Type the arrow, die value, action and worship points, as in {example}.",
                card=number,
                example=cards.FACE_EXAMPLE,
            )
        decks = [*(styles or ()), *(known.styles_with(number) if adding or styles is None else ())]
        known.forget_card(number)
        known.faces[number] = face
        for style in decks:
            known.of(style).deck.add(number)
        _settle(known, [number])
    return known


def forget(numbers: Sequence[CardNumber]) -> Memory:
    with memory.editing() as known:
        for number in dict.fromkeys(numbers):
            if number not in known.faces:
                raise Impossible(
                    "theocratia.card_is_unknown",
                    "Card {card} is not known.",
                    "{step} lists the cards.",
                    step="deck",
                    card=number,
                )
            known.forget_card(number)
        _settle(known, numbers)
    return known


def forget_everything() -> Memory:
    with memory.editing(afresh=True) as known:
        return known


def set_size(style: Style, typed: str) -> Memory:
    with memory.editing() as known:
        fewest = max(FEWEST, len(known.of(style).deck))
        _set_size(known, style, words.number(typed, fewest, MAX_CARD, NOT_A_COUNT))
    return known


def to_import(file: Path, english: ToEnglish = as_typed) -> list[CardEntry]:
    if str(file).lower() == PRACTICE and not file.exists():
        raise Impossible(
            "theocratia.practice_is_apart",
            "The practice deck is unofficial, so it is kept apart from your real cards.",
            "{step} plays with it.",
            step=NextStep("new", ("theocratia", "--style", STYLES[0], "--deck", PRACTICE)),
        )
    return deck_file.load(file, english)


def remember(found: list[CardEntry], *, whole: bool) -> Memory:
    with memory.editing() as known:
        _take_in(known, found, whole=whole)
    return known


def _take_in(known: Memory, found: list[CardEntry], *, whole: bool) -> None:
    """A file says which cards are in each style that it names. Other styles keep theirs."""
    known.faces |= {entry.face.number: entry.face for entry in found}
    _settle(known, (entry.face.number for entry in found))
    for style in STYLES:
        deck = set(deck_file.deck_of(found, style))
        # An export of a deck that is still being learnt must not come back as all of it.
        size, seen = known.of(style).size, known.of(style).deck
        if whole and len(deck) >= (size or FEWEST) and (size or not deck <= seen):
            known.of(style).deck = deck
            _set_size(known, style, len(deck))
        else:
            known.of(style).deck |= deck


def export(known: Memory, file: Path, *, force: bool) -> None:
    if file.is_dir() or (file.exists() and not force):
        raise Impossible(
            "theocratia.file_is_there",
            "{path} is there already.",
            "Name another file, or add --force.",
            path=file,
        )
    write_whole(file, deck_file.to_csv(entries(known)).encode())


def confirm(numbers: Iterable[CardNumber]) -> Memory:
    """The owner has compared these faces with the cards."""
    with memory.editing() as known:
        _settle(known, numbers)
    return known


def has_unchecked_faces(options: Options) -> bool:
    """Whether this game draws from a face that was only ever typed in the midst of play."""
    if options.source == "remembered":
        with suppress(Refusal):  # a stored game can be told without the memory
            known = memory.load()
            unchecked = known.of(options.style).deck - known.checked
            return any(known.faces[number] in options.cards for number in unchecked)
    return False
