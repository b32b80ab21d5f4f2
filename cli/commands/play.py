"""One prompt for a whole game. Each line becomes a command, run just as the shell would run it."""

import io
import shlex
from contextlib import redirect_stdout, suppress
from pathlib import Path

import click

from gameai.cli import options, screen, telling, wording
from gameai.cli.commands.new import walk_through
from gameai.cli.editing import line_editing
from gameai.cli.main import COMMANDS, REFUSED, gameai
from gameai.cli.report import WAITING
from gameai.cli.sitting import Seated, Sitting, complain
from gameai.events import store
from gameai.events.common import Asked
from gameai.events.refusal import Refusal

KEYS = {"u": "undo", "ua": "undo --answer", "r": "redo", "?": "why", ".": "board", "q": "quit"}
KEYS |= {"h": "help", "exit": "quit"}
OWN_WORDS = ("board", "map", "help", "quit")
HELP = (
    ("Enter", "play the opponent"),
    ("u, ua, r", "undo, undo only the last answer, redo"),
    ("?", "why the opponent did that"),
    (". or map", "show the whole turn again, or only the board, larger"),
    ("Tab, Up", "complete a word, or bring back an earlier line"),
    ("q", "leave; the game is saved"),
    ("fix, score, log", "or any other command; `help fix` explains one"),
)
TEXT_LINES = 13  # kept free below the board, so that it seldom has to change its size
# These change the board, so it is drawn again above what they say.
REDRAWING = ("next", "move", "answer", "undo", "redo", "fix", "overrule")
# These take arguments that a shell would have to quote.
VERBATIM = ("move", "answer", "fix", "overrule")


@click.command("play")
@options.which_game
@click.pass_context
def play_command(ctx: click.Context, which: str | None) -> None:
    """Play a whole game at one prompt.

    Enter plays the opponent, and a short line enters your turn or answers a question. Any other
    command works too, without `gameai`. With no game yet, it walks you through the set-up.

    \b
    Example:
      gameai play
    """
    try:
        path = store.find(which)
    except store.NoGame:
        if not screen.at_terminal():
            raise
        # Being seated makes `new` leave the board and the questions to us.
        ctx.find_root().obj = Seated(Path(), 0)
        with suppress(click.exceptions.Exit):
            walk_through()
        ctx.find_root().obj = None
        path = store.find(None)
    Prompt(path).run()


def interpret(line: str, question: Asked | None, over: bool = False) -> list[str]:
    """The command that a line stands for."""
    line = line.strip().removeprefix("gameai ").strip()
    if not line:
        return ["score" if over else "next"]
    word, _, rest = line.partition(" ")
    word = word.lower()
    # A letter that could begin the answer, as `r` does in `r 3 house 2`, is no key.
    answers = question and (rest or any(c.lower().startswith(word) for c in question.choices))
    if word in KEYS and not (answers and len(word) == 1):
        word, _, rest = f"{KEYS[word]} {rest}".strip().partition(" ")
    if word in VERBATIM:
        return [word, *rest.split()]
    if word in COMMANDS or word in OWN_WORDS:
        lexer = shlex.shlex(rest, posix=True)
        lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # Windows paths
        try:
            return [word, *lexer]
        except ValueError:
            return [word, *rest.split()]
    return ["answer" if question else "move", "--", line]


class Prompt:
    def __init__(self, path: Path) -> None:
        self.sitting = Sitting.read(str(path))
        self.move_refused = False

    def run(self) -> None:
        self.draw([*self.last_step(), "Type h for help."])
        with line_editing(self.completions):
            while True:
                try:
                    line = input("> ")
                except KeyboardInterrupt:
                    screen.say("", "Nothing was entered. Type q to leave.")
                    continue
                except (EOFError, OSError):
                    screen.say("")
                    break
                except UnicodeError:
                    screen.warn("That line is not in this terminal's encoding. Type it again.")
                    continue
                match = self.sitting.match
                arguments = interpret(line, match.question, match.state.over)
                if arguments == ["quit"]:
                    break
                with suppress(KeyboardInterrupt):
                    self.carry_out(arguments)
        screen.say("The game is saved. `gameai play` takes it up again.")

    def carry_out(self, arguments: list[str]) -> None:
        name, *rest = arguments
        if self.refresh():
            self.draw([*self.last_step(), *wording.title("Another terminal moved the game on.")])
            if name in REDRAWING:
                screen.say("So your line was not entered. Check the table, then type it again.")
                return
        refused, self.move_refused = self.move_refused, False
        if refused and arguments == ["next"]:  # "line, Enter, Enter" becomes a habit
            screen.say("Your move was not entered. Type it again, or press Enter to play on.")
        elif name == "board":
            self.draw(self.last_step())
        elif name == "map" and not rest:
            click.clear()
            screen.say(*self.board(screen.size(1)))
        elif name == "help" and not rest:
            screen.say(*self.help())
        elif name == "help":
            self.invoke([*rest, "--help"])
        elif name == "play":
            screen.say("You are playing already.")
        elif name in REDRAWING:
            self.play_and_draw(arguments)
        else:
            self.run_beside(arguments)

    def play_and_draw(self, arguments: list[str]) -> None:
        with redirect_stdout(io.StringIO()) as output:
            status = self.invoke(arguments)
            moved = self.refresh()
            if status == 0 and arguments[0] in ("move", "answer") and self.hands_over():
                self.invoke(["next"])
                self.refresh()
        said = output.getvalue().splitlines()
        if moved or (status in (0, WAITING) and "--help" not in arguments):
            self.draw(said)
        else:
            self.move_refused = arguments[0] == "move" and status != 0
            screen.say(*said)

    def hands_over(self) -> bool:
        match = self.sitting.match
        step = match.history.head
        return not step.is_turn and self.sitting.game.hands_over(match.state, step.events)

    def run_beside(self, arguments: list[str]) -> None:
        """Run a command that prints below the board, and follow it if it changes games."""
        current = store.current_name()
        self.invoke(arguments)
        if store.current_name() != current or not self.sitting.path.exists():
            self.sitting = Sitting.read(str(store.find(None)))
            self.draw(self.last_step())
            return
        self.refresh()
        if self.sitting.match.question and arguments[0] != "status":
            screen.say("", *self.waiting_for())

    def invoke(self, arguments: list[str]) -> int:
        seat = Seated(self.sitting.path, self.sitting.match.history.mark)
        try:
            status = gameai.main(
                arguments, "gameai", standalone_mode=False, obj=seat, color=screen.at_terminal()
            )
        except click.ClickException as error:
            screen.warn(error.format_message())
            return error.exit_code
        except click.Abort:
            return REFUSED
        return status or 0

    def refresh(self) -> bool:
        """Read the log again, and tell whether the game has moved."""
        mark = self.sitting.match.history.mark
        try:
            self.sitting = Sitting.read(str(self.sitting.path))
        except Refusal as refusal:
            complain(refusal)
        return self.sitting.match.history.mark != mark

    def last_step(self) -> list[str]:
        game, match = self.sitting.game, self.sitting.match
        step = match.history.head
        body = telling.step_lines(game, match.state, step, step.events)
        return telling.block(telling.heading(game, match.state, step), body)

    def waiting_for(self) -> list[str]:
        game, match = self.sitting.game, self.sitting.match
        if match.question:
            return telling.question_text(game, match.state, match.question)
        if match.state.result:
            return ["Type new for another game, replay to step through this one, or q."]
        if match.state.over:
            return ["The game is over. Press Enter for the score."]
        due = telling.due(game, match.state).replace("type `gameai next`", "press Enter")
        return wording.paragraph(due.replace(" with `gameai move`", "").replace("`gameai ", "`"))

    def board(self, size: screen.Size) -> list[str]:
        match = self.sitting.match
        return self.sitting.game.board(match.state, match.history.head.events, size)

    def draw(self, said: list[str]) -> None:
        below = [*said, *self.waiting_for()]
        click.clear()
        screen.say(*self.board(screen.size(max(len(below) + 2, TEXT_LINES))), "", *below)

    def help(self) -> list[str]:
        rows = [*HELP, ("", ""), *self.sitting.game.notation(self.sitting.match.state)]
        return wording.table([("Type", "To"), *rows], left=2)

    def completions(self, before: str) -> list[str]:
        game, match = self.sitting.game, self.sitting.match
        command = next(iter(before.lower().split()), None)
        choices = match.question.choices if match.question and command not in COMMANDS else ()
        words = choices or game.completions(match.state, command in ("fix", "overrule"))
        return [*words, *([] if command else [*COMMANDS, *OWN_WORDS])]
