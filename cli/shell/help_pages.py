"""Laying out a command's help, in the player's language."""

import re
from collections.abc import Iterator, Mapping

import click

from gameai.app.parts import game_names, part
from gameai.cli.shell import registry
from gameai.cli.shell.registry import console_of
from gameai.cli.terminal import layout, prompts, screen
from gameai.wording.help import common, library, looking_back, mending, playing, serve, settings
from gameai.wording.help.page import GameHelp, Page, TypedExample
from gameai.wording.narrator import narrator_of
from gameai.wording.text import Message, one_of, say, say_as
from gameai.wording.typed import lines

_SHARED = (playing, mending, looking_back, library, serve, settings)
_PLACEHOLDER = re.compile(r"[A-Z_]{3,}")
_WIDEST_OPTION = 26


def page(words: str) -> Page:
    tables: list[Mapping[str, Page]] = [module.PAGES for module in _SHARED]
    tables += [_help_of(game).pages for game in game_names()]
    plain = Page(Message("Start a game."), examples=(words,))  # for `new` of a game with no help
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
        *layout.glossary(((f"gameai {name}", _texts(name)[0]) for name in first), "  "),
        "",
        *layout.glossary((heading, ", ".join(names)) for heading, names in others),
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
        return (
            say("Watch a whole game of {game}.", game=narrator_of(game).title()),
            [],
            [f"{words} --seed 1"],
        )
    found = page(words)
    examples = [_example(example) for example in found.examples]
    details: list[str] = [detail() for detail in found.details]
    titles = {name: narrator_of(name).title() for name in game_names()}
    for name, title in titles.items():
        if more := _help_of(name).more.get(words):
            examples += map(_example, more.examples)
            if more.detail:
                details.append(say("{game}: {help}", game=title, help=more.detail()))
    return found.summary(games=one_of(titles.values())), details, examples


def _example(example: str | TypedExample) -> str:
    if isinstance(example, str):
        return example
    return f"{example.command} {lines.to_type(example.game, example.line)}"


def _options(ctx: click.Context, words: str) -> Iterator[tuple[str, str]]:
    own = page(words.replace("demo ", "new ")).options
    texts: dict[str, str] = {flag: text() for flag, text in (common.OPTIONS | dict(own)).items()}
    for game in game_names() if words == "score" else ():
        for flag, text in _help_of(game).figures.items():
            texts[flag] = say("{game}: {help}", game=narrator_of(game).title(), help=text())
    for param in ctx.command.get_params(ctx):
        if isinstance(param, click.Option) and (record := param.get_help_record(ctx)):
            yield translated(record[0]), texts[max(param.opts, key=len)]


def _sections(ctx: click.Context) -> Iterator[tuple[str, list[str]]]:
    if not ctx.parent:
        for section, commands in registry.SECTIONS.items():
            yield common.SECTIONS[section](), list(commands)
        for game in game_names():
            yield (
                say("{game} only", game=narrator_of(game).title()),
                list(console_of(game).commands),
            )
    elif isinstance(ctx.command, click.Group):
        yield say_as("help", "Commands"), ctx.command.list_commands(ctx)


def translated(syntax: str) -> str:
    def placeholder(word: re.Match[str]) -> str:
        return common.PLACEHOLDERS[word[0]]() if word[0] in common.PLACEHOLDERS else word[0]

    return _PLACEHOLDER.sub(placeholder, syntax)


def _help_of(game: str) -> GameHelp:
    found: GameHelp = part(game, "terminal.help", "HELP", GameHelp({}, {}))
    return found
