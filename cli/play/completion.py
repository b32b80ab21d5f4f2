"""What Tab offers inside `play`: the words that fit there, each with its meaning."""

import click
from click.shell_completion import ShellComplete

from gameai.app.saved_game import SavedGame
from gameai.cli.commands import command_names
from gameai.cli.play import lines
from gameai.cli.shell import first_word
from gameai.wording.typed import reader
from gameai.wording.typed.vocabulary import to_type


def words_for(typed: str, saved: SavedGame, root: click.Command) -> list[tuple[str, str]]:
    """In place of the last word of what is typed."""
    start, _, begun = typed.lstrip().rpartition(" ")
    name, rest = first_word.split(start, lines.commands(), saved.match)
    if name in ("h", "help"):
        return _commands(begun)
    if name in command_names() and name not in first_word.TYPED:
        items = ShellComplete(root, {}, "gameai", "").get_completions([name, *rest.split()], begun)
        return [(item.value, item.help or "") for item in items if item.type == "plain"]
    text = f"{rest} {begun}" if rest else begun
    found = reader.completions(saved, lines.typed_request(name, text, saved))
    words = [(each.word, _meaning(each)) for each in found]
    return words if start or (words and not begun) else [*words, *_commands(begun)]


def _meaning(completion: reader.Completion) -> str:
    word, meaning, short = completion
    return f"({short}) {meaning}".strip() if 0 < len(short) < len(word) else meaning


def _commands(begun: str) -> list[tuple[str, str]]:
    names = {to_type(name): name for name in lines.commands()}
    return [(word, lines.summary(names[word])) for word in names if word.startswith(begun.lower())]
