"""The remembered cards in words."""

from collections.abc import Iterator

from gameai.events.theocratia import STYLES, Card, CardNumber, Style
from gameai.games.theocratia.set_up import deck
from gameai.games.theocratia.set_up.memory import Memory
from gameai.games.theocratia.wording import names, rounds
from gameai.wording import Text, all_of, joined, say, say_as, say_counted


def table(known: Memory) -> list[tuple[object, ...]]:
    header = (
        say_as("column", "number"),
        say_as("part of a card", "arrow"),
        say_as("part of a card", "die"),
        say_as("part of a card", "action"),
        say_as("part of a card", "worship"),
        say_as("column", "styles"),
    )
    rows: list[tuple[object, ...]] = [header]
    for entry in deck.entries(known):
        face, styles = entry.face, joined(map(names.style, entry.styles))
        action = names.action(face.action)
        rows.append((face.number, names.side(face.arrow), face.die, action, face.worship, styles))
    return rows


def progress(known: Memory) -> Iterator[Text]:
    yield from (progress_of(known, style) for style in STYLES)
    if known.track:
        yield rounds.figure("track", known.track)
    if known.tokens:
        yield rounds.figure("tokens", known.tokens)


def progress_of(known: Memory, style: Style) -> Text:
    count, size = len(known.of(style).deck), known.facts(style).get("deck_size")
    name = names.style(style)
    if colour := known.of(style).colour:
        name = joined([name, joined(["(", names.colour(colour), ")"], "")], " ")
    if known.is_whole(style):
        return say(
            "{style}: all {count} are known, so gameai can draw them.", style=name, count=count
        )
    if size:
        return say("{style}: {count} of {size} cards known.", style=name, count=count, size=size)
    return say_counted(
        "{style}: {count} card known.", "{style}: {count} cards known.", count=count, style=name
    )


def card_set(known: Memory, number: CardNumber) -> Text:
    if styles := known.styles_with(number):
        where = say("It is in the deck of {styles}.", styles=all_of(map(names.style, styles)))
    else:
        where = say("It is in no style's deck so far.")
    return joined([names.face_shown(known.faces[number]), where], " ")


def forgotten() -> Text:
    return say("Forgotten.")


def _numbers(faces: list[Card]) -> Text:
    return names.cards(face.number for face in faces)


def whether_to_use(faces: list[Card]) -> Text:
    return say(
        "The current game began with other values for {cards}. Correct it too?",
        cards=_numbers(faces),
    )


def now_in_use(faces: list[Card]) -> Text:
    return say("The current game now has the new values for {cards}.", cards=_numbers(faces))
