"""One prompt for a whole game: a line becomes a request, and its outcome is drawn."""

from contextlib import nullcontext

import click

from gameai.app import playing, requests
from gameai.app.playing import Next, Outcome, Request
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.cli.commands import amend, score
from gameai.cli.play import lines
from gameai.cli.play.lines import Call
from gameai.cli.play.plain_view import PlainView
from gameai.cli.shell import (
    Status,
    amending,
    entering,
    first_word,
    give_notices,
    json_output,
    telling,
)
from gameai.cli.shell.current import PlayContext
from gameai.cli.shell.playing import Playing
from gameai.cli.terminal import prompts, screen, tables
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Misuse, Refusal
from gameai.wording import Message, commands, say
from gameai.wording import prompt as words
from gameai.wording.narrator import narrator_of
from gameai.wording.typed.vocabulary import to_type

RECOVERING = ("games", "new", "demo", "audit", "config")  # these work with a log that won't open
_ENTERED = (requests.Move, requests.Answer)  # these are typed without a command
_NOT_ENTERED = Message("Your move was not entered. Type it again, or press Enter to play on.")


class Prompt:
    """Each method that takes a line, or a part of one, tells whether it was accepted."""

    def __init__(self, saved: SavedGame, root: click.Group, view: PlainView) -> None:
        self.saved = saved
        self.root = root  # only to parse a command's arguments
        self.view = view
        self.seen = ""  # the hash of the log's last line, when it was shown
        self.refused = ""  # the line that led to the view's offer
        self.hold = ""  # said in place of the next Enter, since "line, Enter, Enter" is a habit

    def run(self) -> int:
        """Read lines until there are no more, and return the exit status."""
        self.start_afresh()
        while not screen.output_is_lost():
            try:
                line = self.view.read_line()
                if lines.leaves(line, self.saved):
                    break
                if self.take(line):
                    continue
            except KeyboardInterrupt:
                prompts.tell(say("Interrupted. Type q to leave."))
                continue
            except EOFError:
                break
            if not screen.at_terminal():  # the lines that were piped after it counted on it
                return Status.REFUSED
            self.view.hand_back(line)
        return Status.DONE

    def take(self, line: str) -> bool:
        hold, self.hold = self.hold, ""
        if not line.strip() and hold:
            prompts.tell(hold)
            return True
        if not line.strip() and self.saved.match.state.result and screen.at_terminal():
            if not self.view.enter_starts_another:
                self.view.repeat_what_is_due()
                return True
            line = "rematch"
        meant = None
        try:
            meant = lines.interpret(line, self.saved, offering=bool(self.view.offer))
            if meant == Next() and self.saved.match.question and screen.at_terminal():
                # Telling the turn again would have its things to do done twice.
                prompts.tell(say("This question needs an answer."))
                self.view.repeat_what_is_due()
                return True
            return self.call(*meant) if isinstance(meant, Call) else self.play(meant)
        except click.exceptions.Exit as exit:
            return exit.exit_code in (Status.DONE, Status.WAITING)
        except click.Abort:
            prompts.tell(say("Nothing was entered."))
            return screen.at_terminal() and not (meant and lines.as_typed(meant))  # that stays
        except click.ClickException as error:
            screen.warn(error.format_message())
            if isinstance(error, click.UsageError) and isinstance(meant, Call):
                how = f"`h {to_type(meant.name)}`"
                screen.warn(say("{help} shows how to type it, with examples.", help=how))
        except MovedOn:
            self.start_afresh(say("The game has moved on elsewhere, so your line was not entered."))
        except Refusal as refusal:
            complain(refusal)
        return False

    def play(self, request: Request, as_json: bool = False) -> bool:
        try:
            outcome = entering.play(self.saved, request, self.seen, asking=screen.at_terminal())
        except MovedOn:
            raise
        except Refusal as refusal:
            self.read_log()  # if that is what fails, say how to get out of this game
            self.view.offer = entering.refuse(self.saved, request, refusal)
            self.refused = request.text if isinstance(request, _ENTERED) else ""
            if isinstance(request, requests.Move):
                self.hold = _NOT_ENTERED()
            return False
        self.show(outcome, as_json)
        return True

    def show(self, outcome: Outcome, as_json: bool) -> None:
        saved = self.saved
        self.view.offer, self.refused = entering.offer_among(outcome.warnings), ""
        if as_json:
            screen.say_json(json_output.of_outcome(saved, outcome))
        else:
            told = [telling.news(saved, outcome)]
            if playing.hands_over(saved, outcome):
                told.append(telling.news(saved, playing.play(saved, Next(), saved.seen)))
            self.view.show(saved, told)
            give_notices(outcome.notices)
        self.seen = saved.seen
        if outcome.warnings and not outcome.question and screen.at_terminal():
            undo = commands.command("undo")
            self.hold = say("Mind the warning. Press Enter again to play on, or {undo}.", undo=undo)

    def call(self, name: str, arguments: list[str]) -> bool:
        has_no_page = not arguments or arguments[0] in (*first_word.KEYS, *words.OWN_WORDS)
        if name == "help" and has_no_page:
            notation = narrator_of(self.saved.name).notation(self.saved.match.state)
            listed = words.keys(in_a_window=screen.has_cursor())
            screen.say(*tables.glossary([*notation, ("", ""), *listed]))
        elif name == "help":
            return self.parse(arguments[0], [*arguments[1:], "--help"])
        elif name == "board":
            if not self.catch_up():
                self.view.show_in_full()
        elif name == "map" and not arguments:
            self.catch_up()
            self.view.show_map()
        else:
            return self.parse(name, arguments)
        return True

    def parse(self, name: str, arguments: list[str]) -> bool:
        """A command that plays only gives its request. Any other prints below the board."""
        in_play = PlayContext(self.saved.path)
        parent = click.Context(self.root, None, "gameai", in_play, **self.root.context_settings)
        command = self.root.get_command(parent, name)
        assert command
        with command.make_context(name, arguments, parent) as ctx:
            plays = isinstance(command, Playing) or command is amend.amend_command
            if command.name == "play" or (plays and ctx.params["which"]):
                raise Misuse(
                    "one_game_at_a_prompt",
                    "This prompt plays one game.",
                    "{step} changes which.",
                    step="games_switch",
                )
            if isinstance(command, Playing):
                return self.play(command.request(ctx), ctx.params["as_json"])
            if command is amend.amend_command:
                return not self.catch_up() and self.amend(ctx)
            scores = command is score.score_command and not ctx.params["which"]
            if scores and (request := score.recording(self.saved, **ctx.params)):
                return self.play(request, ctx.params["as_json"])
            self.look(ctx, in_play)
        return True

    def amend(self, ctx: click.Context) -> bool:
        offer, self.view.offer = self.view.offer, None
        if offer and ctx.params["turn"] is None:
            outcome = amending.take_up(self.saved, offer)
            self.view.hand_back(self.refused if outcome else "")
        else:
            outcome = amend.carry_out(self.saved, ctx)
        if outcome:
            self.show(outcome, ctx.params["as_json"])
        else:
            self.view.repeat_what_is_due()
        return True

    def look(self, ctx: click.Context, in_play: PlayContext) -> None:
        """Let a command print, and follow it if it leads to another game."""
        try:
            self.catch_up()
            in_play.saved = self.saved
        except Refusal:
            if ctx.command.name not in RECOVERING:
                raise
        try:
            with self.view.set_aside() if ctx.command.name == "serve" else nullcontext():
                ctx.command.invoke(ctx)
        finally:  # a command may end by giving its exit status
            if in_play.notice:
                self.saved = SavedGame(in_play.path).read()
                self.start_afresh(in_play.notice)
        if not in_play.notice and in_play.saved and self.saved.match.question:
            self.view.repeat_what_is_due()

    def catch_up(self) -> bool:
        """Show what was played elsewhere, and tell whether there was anything."""
        self.read_log()
        if moved := self.saved.moved_since(self.seen):
            self.start_afresh(say("The game has moved on elsewhere."))
        return moved

    def read_log(self) -> None:
        try:
            self.saved.read()
        except Refusal as refusal:
            raise Refusal(
                "cannot_be_played",
                "{name} can't be played. {cause}",
                "Type `games` to pick or rescue a game, or `new`.",
                name=self.saved.path.stem,
                cause=refusal,
            ) from refusal

    def start_afresh(self, notice: str = "") -> None:
        saved = self.saved
        self.seen, self.view.offer = saved.seen, None
        # After an undo the table is to be put back, and not to have the turn before done again.
        last = telling.news(saved, playing.last_outcome(saved))
        if not last.takes_back:
            last = telling.old_news(saved, saved.match.history.head)
        last.remarks = [notice] if notice else []
        self.view.come_back(saved, last)
