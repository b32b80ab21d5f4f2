"""What is known of the owner's copy of the game, kept from one game to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from gameai.app import trash
from gameai.events import store
from gameai.events.logfile import holding, write_whole
from gameai.events.refusal import NextStep, Unreadable
from gameai.events.textfile import read_text
from gameai.events.theocratia import STYLES, Card, CardNumber, Colour, Fact, Positive, Style

Remembered = Card | Colour | Positive | None


class Topic(Struct, frozen=True, omit_defaults=True):
    """One thing that can be known. Under "deck" it is whether a card is in a style's deck."""

    what: Literal["face", "deck", "colour", "deck_size", "track", "tokens"]
    style: Style | None = None
    card: CardNumber | None = None


class Lesson(Struct):
    """What a line typed in a game changed here, so that undoing that line can change it back."""

    line: str
    topic: Topic
    was: Remembered
    now: Remembered
    undone: bool = False


class StyleMemory(Struct, omit_defaults=True):
    colour: Colour | None = None
    deck: set[CardNumber] = set()
    size: CardNumber | None = None  # the deck is known in full once it has this many


class Memory(Struct, omit_defaults=True):
    faces: dict[CardNumber, Card] = {}
    styles: dict[Style, StyleMemory] = {}
    track: Positive | None = None
    tokens: Positive | None = None
    checked: set[CardNumber] = set()  # faces that the owner has seen listed, and not just typed
    lessons: list[Lesson] = []  # the earliest first

    def of(self, style: Style) -> StyleMemory:
        return self.styles.setdefault(style, StyleMemory())

    def styles_with(self, number: CardNumber) -> tuple[Style, ...]:
        return tuple(style for style in STYLES if number in self.of(style).deck)

    def facts(self, style: Style) -> dict[Fact, int]:
        known = self.of(style)
        size = known.size and max(known.size, len(known.deck))
        facts: dict[Fact, int | None] = {"track": self.track, "tokens": self.tokens}
        facts["deck_size"] = size
        return {fact: value for fact, value in facts.items() if value}

    def is_whole(self, style: Style) -> bool:
        return self.facts(style).get("deck_size") == len(self.of(style).deck)

    def knowledge(self) -> dict[Topic, Remembered]:
        """Everything that is known, by its topic."""
        values: dict[Topic, Remembered] = {Topic("track"): self.track, Topic("tokens"): self.tokens}
        values |= {Topic("face", card=number): face for number, face in self.faces.items()}
        for style, known in self.styles.items():
            values |= {Topic("colour", style): known.colour, Topic("deck_size", style): known.size}
            values |= {Topic("deck", style, number): number for number in known.deck}
        return {topic: value for topic, value in values.items() if value is not None}

    def get(self, topic: Topic) -> Remembered:
        return self.knowledge().get(topic)

    def put(self, topic: Topic, value: Remembered) -> None:
        match topic, value:
            case Topic("face", card=int(card)), Card() as face if face != self.faces.get(card):
                self.faces[card] = face
                self.checked.discard(card)
            case Topic("face", card=int(card)), None:
                self.forget_card(card)
            case Topic("deck", str(style), int(card)), None:
                self.of(style).deck.discard(card)
            case Topic("deck", str(style), int(card)), _ if card in self.faces:
                self.of(style).deck.add(card)
            case Topic("colour", str(style)), str() | None as colour:
                self.of(style).colour = colour
            case Topic("deck_size", str(style)), int() | None as size:
                self.of(style).size = size
            case Topic("track"), int() | None as length:
                self.track = length
            case Topic("tokens"), int() | None as count:
                self.tokens = count

    def forget_card(self, number: CardNumber) -> None:
        self.faces.pop(number, None)
        self.checked.discard(number)
        for known in self.styles.values():
            known.deck.discard(number)


def path() -> Path:
    return store.home() / "theocratia.json"


def load() -> Memory:
    if not path().exists():
        return Memory()
    try:
        memory = msgspec.json.decode(read_text(path()), type=Memory, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(
            "theocratia.memory_damaged",
            "{path} is damaged ({cause}).",
            "It holds the remembered cards, and no stored game needs it. Mend it, or start "
            "afresh with {step}.",
            step=NextStep("deck_forget", ("all",)),
            path=path(),
            cause=error,
        ) from error
    memory.faces = {face.number: face for face in memory.faces.values()}
    for known in memory.styles.values():
        known.deck &= memory.faces.keys()
    return memory


@contextmanager
def editing(*, afresh: bool = False) -> Iterator[Memory]:
    """A change that loses anything which was known leaves the old file in the trash."""
    with holding(path().with_suffix(".lock")):
        memory = Memory() if afresh else load()
        before = memory.knowledge()
        yield memory
        data = msgspec.json.format(msgspec.json.encode(memory)) + b"\n"
        if afresh or before.items() - memory.knowledge().items():
            trash.replace(path(), data, "cards")
        else:
            write_whole(path(), data)
