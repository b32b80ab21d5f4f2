"""`deck enter` and `deck check`: the faces at a prompt, one card a line."""

import click

from gameai.cli.shell.command import command
from gameai.cli.terminal import prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Refusal
from gameai.events.theocratia import STYLES, Style
from gameai.games.theocratia.rules import cards
from gameai.games.theocratia.set_up import deck, memory
from gameai.games.theocratia.set_up.memory import Memory
from gameai.games.theocratia.terminal import drawing, mended_faces
from gameai.games.theocratia.terminal.new_options import WordChoice
from gameai.games.theocratia.wording import deck as wording
from gameai.games.theocratia.wording import names
from gameai.rules import words
from gameai.wording.text import Line, say
from gameai.wording.typed.vocabulary import to_english

which_style = click.argument("style", metavar="[STYLE]", type=WordChoice(STYLES), required=False)


@command("enter")
@which_style
def enter_command(style: Style | None) -> None:
    style = style or _ask_style()
    _show(memory.load(), style)
    prompts.tell(*wording.how_to_enter(style))
    known = _take_cards(style)
    count = len(known.of(style).deck)
    may_be_all = count >= deck.FEWEST and not known.is_whole(style)
    question = say(
        "Are these {count} all of {style}'s cards?", count=count, style=names.style(style)
    )
    if may_be_all and prompts.confirm(question):
        known = deck.set_size(style, str(count))
    prompts.tell(wording.progress_of(known, style))
    mended_faces.offer(asking=screen.at_terminal())


@command("check")
@which_style
def check_command(style: Style | None) -> None:
    style = style or _ask_style()
    if (known := memory.load()).of(style).deck:
        _show(known, style)
        prompts.tell(wording.how_to_check())
        known = deck.confirm(_take_cards(style).of(style).deck)
    prompts.tell(wording.progress_of(known, style))
    mended_faces.offer(asking=screen.at_terminal())


def _ask_style() -> Style:
    styles = {style: Line(names.style(style), "") for style in STYLES}
    return prompts.choose(say("Whose deck is it?"), styles, STYLES[0])


def _show(known: Memory, style: Style) -> None:
    faces = [known.faces[number] for number in sorted(known.of(style).deck)]
    screen.say(*drawing.cards(faces, screen.size().columns))


def _take_cards(style: Style) -> Memory:
    while line := prompts.read_line().strip():
        try:
            typed, rest = cards.split_number(words.tidy(line))
            number = cards.read_number(typed)
            face = cards.read_face(number, rest, to_english) if rest else None
            known = deck.set_card(number, face, [style], adding=True)
        except Refusal as refusal:
            complain(refusal)
        else:
            screen.say(*drawing.cards([known.faces[number]], screen.size().columns))
    return memory.load()
