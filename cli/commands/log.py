"""A game told in plain sentences."""

import click

from gameai.app import looking_back
from gameai.cli.shell import command, current, options
from gameai.cli.terminal import layout, prompts, screen
from gameai.events.refusal import Problem, Unreadable
from gameai.rules.words import one_of
from gameai.wording import chapters, say
from gameai.wording.typed import vocabulary


@command("log")
@click.option("--turn", "turns", metavar="N[-M]", help="Only this turn, or these turns.")
@click.option(
    "--kind",
    "typed_kinds",
    multiple=True,
    metavar="KIND",
    help="Only one kind of event, such as `move`, `card` or `combat`.",
)
@click.option("--undone", is_flag=True, help="Also show what was undone, overruled or amended.")
@options.which_game
@options.as_json
def log_command(
    turns: str | None, typed_kinds: tuple[str, ...], undone: bool, which: str | None, as_json: bool
) -> None:
    saved = current.open_game(which)
    match = saved.match.copy()
    span = None if turns is None else _span(turns)
    kinds = [_kind(word, tuple(looking_back.kinds(saved))) for word in typed_kinds]
    found = list(looking_back.chapters(saved, turns=span, only=kinds, undone=undone))
    match.keep_states()
    told = [
        (chapter, section)
        for chapter in found
        for section in chapters.tell(match, chapter, with_answers="answer" in kinds)
    ]
    if as_json:
        steps = [
            {"turn": chapter.turn, "heading": str(heading), "undone": chapter.undone}
            | {"sentences": [line.text for line in lines], "seqs": seqs}
            for chapter, (heading, lines, seqs) in told
        ]
        records = [saved.records[seq - 1] for chapter in found for seq in chapter.events]
        screen.say_json({"steps": steps, "events": records})
    else:
        blocks = [layout.block(heading, lines) for _, (heading, lines, _) in told]
        text = [line for block in blocks for line in ("", *block)]
        prompts.page(text[1:] or layout.paragraph(say("Nothing in this game matches.")))


def _kind(typed: str, known: tuple[str, ...]) -> str:
    unknown = Problem("no_such_kind", "{typed} is not a kind of event.")
    return one_of(vocabulary.to_english(typed, known), known, unknown)


def _span(turns: str) -> range:
    ends = turns.replace("..", "-").split("-")
    if len(ends) > 2 or not all(end.isascii() and end.isdigit() and len(end) < 9 for end in ends):
        raise Unreadable(
            "not_a_span_of_turns",
            "{typed} is not a turn.",
            "Type one like 4, or several like 4-7.",
            typed=turns,
        )
    first, last = sorted((int(ends[0]), int(ends[-1])))
    return range(first, last + 1)
