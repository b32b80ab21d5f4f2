"""Laying out a command's help, in the player's language."""

import re
from collections.abc import Iterator, Mapping

import click

from gameai.app.game import game_names, part
from gameai.cli.commands import SECTIONS, commands_of, figures_of
from gameai.cli.terminal import layout, prompts, screen, tables
from gameai.wording import one_of, say, say_as
from gameai.wording.commands import line_to_type
from gameai.wording.help import common
from gameai.wording.help.page import Page, TypedExample
from gameai.wording.help.pages import PAGES
from gameai.wording.narrator import narrator_of

_PLACEHOLDER = re.compile(r"[A-Z_]{3,}")
_WIDEST_OPTION = 26


def page(words: str) -> Page:
    tables = PAGES, *map(_pages_of, game_names())
    plain = Page("Start a game.", examples=[words])  # for `new` of a game with no help
    return next((table[words] for table in tables if words in table), plain)


def words_of(ctx: click.Context) -> str:
    """The command as it is typed after the program's name."""
    return f"{words_of(ctx.parent)} {ctx.command.name}".strip() if ctx.parent else ""


def show(ctx: click.Context) -> None:
    """Its start must not scroll away, and its options must stay in view while they are typed."""
    text = ctx.get_help().splitlines()
    if screen.at_terminal() and len(text) > screen.size(1).lines:
        if not ctx.parent:
            text = _overview(ctx)
        elif screen.has_cursor() and not screen.window_size:
            prompts.page(text)
    screen.say(*text)


def _overview(ctx: click.Context) -> list[str]:
    """The first commands with what they do, and the others by name."""
    summary, details, _ = _texts("")
    (heading, first), *others = _sections(ctx)
    more = say(
        "{command} explains one, with examples.", command=translated("`gameai COMMAND --help`")
    )
    return [
        *layout.paragraph(" ".join([summary, *details])),
        "",
        *layout.title(heading),
        *tables.glossary(((f"gameai {name}", _texts(name)[0]) for name in first), "  "),
        "",
        *tables.glossary((heading, ", ".join(names)) for heading, names in others),
        "",
        *layout.paragraph(more),
    ]


def write(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    words = words_of(ctx)
    summary, details, examples = _texts(words)
    write_usage(ctx, formatter)
    with formatter.indentation():
        for text in (summary, *details):
            formatter.write_paragraph()
            formatter.write_text(text)
    with formatter.section(say_as("help", "Example")):
        for example in examples:
            formatter.write_text(f"gameai {example}")
    with formatter.section(say_as("help", "Options")):
        formatter.write_dl(list(_options(ctx, words)), col_max=_WIDEST_OPTION)
    for heading, names in _sections(ctx):
        with formatter.section(heading):
            formatter.write_dl(
                [(f"{name:<10}", _texts(f"{words} {name}".strip())[0]) for name in names]
            )


def write_usage(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    pieces = translated(" ".join(ctx.command.collect_usage_pieces(ctx)))
    formatter.write_usage(ctx.command_path, pieces, prefix=f"{common.USAGE()}: ")


def line_missing(ctx: click.Context) -> str:
    """For a command that came without its words: examples say more than their placeholder."""
    _, _, examples = _texts(words_of(ctx))
    heading = say("This command needs more after it. For example:")
    return "\n".join([heading, *(f"  gameai {example}" for example in examples)])


def _texts(words: str) -> tuple[str, list[str], list[str]]:
    command, _, game = words.partition(" ")
    if command == "demo" and game:
        summary = say("Watch a whole game of {game}.", game=narrator_of(game).title())
        return summary, [], [f"{words} --seed 1"]
    found, titles = page(words), {name: narrator_of(name).title() for name in game_names()}
    summary, *rest = (text(games=one_of(titles.values())) for text in found.paragraphs)
    details, examples = list[str](rest), list(found.examples)
    for name, title in titles.items():
        if words in PAGES and (more := _pages_of(name).get(words)):
            details += [say("{game}: {help}", game=title, help=text()) for text in more.paragraphs]
            examples += more.examples
    return summary, details, list(map(_example, examples))


def _example(example: str | TypedExample) -> str:
    if isinstance(example, str):
        return example
    return f"{example.command} {line_to_type(example.game, example.line)}"


def _options(ctx: click.Context, words: str) -> Iterator[tuple[str, str]]:
    texts = {flag: text() for flag, text in common.OPTIONS.items()}
    for game in game_names() if words == "score" else ():
        for name, text in figures_of(game).items():
            texts[f"--{name}"] = say("{game}: {help}", game=narrator_of(game).title(), help=text())
    for param in ctx.command.get_params(ctx):
        if isinstance(param, click.Option) and (record := param.get_help_record(ctx)):
            own = say(param.help) if param.help else ""
            yield translated(record[0]), texts.get(max(param.opts, key=len), own)


def _sections(ctx: click.Context) -> Iterator[tuple[str, list[str]]]:
    if not ctx.parent:
        for section, commands in SECTIONS.items():
            yield common.SECTIONS[section](), list(commands)
        for game in game_names():
            if own := commands_of(game):
                yield say("{game} only", game=narrator_of(game).title()), list(own)
    elif isinstance(ctx.command, click.Group):
        yield say_as("help", "Commands"), ctx.command.list_commands(ctx)


def translated(syntax: str) -> str:
    def placeholder(word: re.Match[str]) -> str:
        return common.PLACEHOLDERS[word[0]]() if word[0] in common.PLACEHOLDERS else word[0]

    return _PLACEHOLDER.sub(placeholder, syntax)


def _pages_of(game: str) -> Mapping[str, Page]:
    found: Mapping[str, Page] = part(game, "terminal.help", "PAGES", {})
    return found
