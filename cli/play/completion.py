"""What Tab offers inside `play`."""

import click
from click.shell_completion import ShellComplete

from gameai.app.saved_game import SavedGame
from gameai.cli.console import console_of
from gameai.cli.play import lines
from gameai.cli.shell import keys, registry
from gameai.wording.typed.vocabulary import short_form, to_type


def words_after(start: str, saved: SavedGame, root: click.Command) -> dict[str, str]:
    """Each word with its short form, in the player's language."""
    match = saved.match
    name, rest = keys.split(start, lines.commands(), match)
    if name in registry.names() and name not in (*keys.VERBATIM, "amend"):
        items = ShellComplete(root, {}, "gameai", "").get_completions([name, *rest.split()], "")
        return {item.value: "" for item in items if item.type == "plain"}
    if name in ("h", "help"):
        return {to_type(word): "" for word in registry.names()}
    if match.question and match.question.choices and name in (None, "answer"):
        english = list(match.question.choices)
    else:
        correcting = name in ("fix", "overrule")
        english = list(console_of(saved.name).completions(match.state, correcting=correcting))
    words = {to_type(word, saved.name): short_form(word, saved.name) for word in english}
    return words if start.strip() else {to_type(word): "" for word in lines.commands()} | words
