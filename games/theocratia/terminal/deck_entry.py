"""`deck enter` and `deck check`: the faces at a prompt, one card a line."""

import click

from gameai.cli.shell import command
from gameai.cli.terminal import prompts, screen
from gameai.events.theocratia import STYLES, Card, Style
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.set_up.memory import Memory
from gameai.games.theocratia.terminal import corrected_faces, drawing
from gameai.games.theocratia.terminal.new_options import WordChoice
from gameai.games.theocratia.wording import deck as wording
from gameai.games.theocratia.wording import names, questions
from gameai.rules import words
from gameai.wording import Line, say
from gameai.wording.commands import line_to_type
from gameai.wording.typed.vocabulary import to_english

which_style = click.argument("style", metavar="[STYLE]", type=WordChoice(STYLES), required=False)


@command("enter")
@which_style
def enter_command(style: Style | None) -> None:
    style = style or _ask_style()
    _show(memory.load(), style)
    asking = say(
        "Go through {style}'s cards, one a line: its number, then its arrow, die value, action "
        "and worship points, as in {example}. Each is saved at once.",
        style=names.style(style),
        example=line_to_type("theocratia", "4 left 3 house 2"),
    )
    again = say(
        "A card known from another style needs only its number. To correct a card, type it again. "
        "An empty line ends."
    )
    prompts.tell(asking, questions.how_to_give_a_face(), again)
    known = _take_cards(style)
    count = len(known.of(style).deck)
    may_be_all = count >= deck.FEWEST and not known.is_whole(style)
    question = say(
        "Are these {count} all of {style}'s cards?", count=count, style=names.style(style)
    )
    if may_be_all and prompts.confirm(question):
        known = deck.set_size(style, str(count))
    prompts.tell(wording.progress_of(known, style))
    corrected_faces.offer(asking=screen.at_terminal())


@command("check")
@which_style
def check_command(style: Style | None) -> None:
    style = style or _ask_style()
    if (known := memory.load()).of(style).deck:
        _show(known, style)
        comparing = say(
            "Compare these with your cards: the arrow, the [die] and the +worship. To correct one, "
            "type its number and its face, as in {example}. An empty line confirms them all.",
            example=line_to_type("theocratia", "4 left 3 house 2"),
        )
        prompts.tell(comparing)
        known = deck.confirm(_take_cards(style).of(style).deck)
    prompts.tell(wording.progress_of(known, style))
    corrected_faces.offer(asking=screen.at_terminal())


def _ask_style() -> Style:
    styles = {style: Line(names.style(style), "") for style in STYLES}
    return prompts.choose(say("Whose deck is it?"), styles, STYLES[0])


def _show(known: Memory, style: Style) -> None:
    faces = [known.faces[number] for number in sorted(known.of(style).deck)]
    screen.say(*drawing.cards(faces, screen.size().columns))


def _take_cards(style: Style) -> Memory:
    """Until an empty line."""
    while face := prompts.ask_until(lambda line: _take_card(style, line) if line else None):
        screen.say(*drawing.cards([face], screen.size().columns))
    return memory.load()


def _take_card(style: Style, line: str) -> Card:
    typed, rest = cards.split_number(words.tidy(line))
    number = cards.read_number(typed)
    face = cards.read_face(number, rest, to_english) if rest else None
    return deck.set_card(number, face, [style], adding=True).faces[number]
