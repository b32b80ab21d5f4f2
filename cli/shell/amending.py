"""The amending dialogue in the terminal."""

from collections.abc import Sequence

from msgspec.structs import replace

from gameai.app import amending
from gameai.app.amending import Decision, Dialogue, Preview, Progress, Unclear, Wanted
from gameai.app.playing import Outcome, Typed
from gameai.app.requests import Amend, Fix
from gameai.app.saved_game import MovedOn, SavedGame
from gameai.cli.shell import entering, past_turns, telling
from gameai.cli.terminal import layout, prompts, screen
from gameai.cli.terminal.complaints import complain, warning_line
from gameai.events.refusal import NextStep, Refusal
from gameai.rules.amending.plan import FIX, PASS
from gameai.rules.amending.report import Stop
from gameai.wording import Line, Text, amendments, say, say_as
from gameai.wording import amending as words
from gameai.wording.narrator import narrator_of
from gameai.wording.refusals import phrase
from gameai.wording.typed import reader, vocabulary


def propose(saved: SavedGame, offer: NextStep) -> Outcome | None:
    """Outside `play`, there is no prompt to come back to, so the offer is a question."""
    return take_up(saved, offer) if prompts.confirm(say("Amend that now?"), default=False) else None


def take_up(saved: SavedGame, offer: NextStep) -> Outcome | None:
    """The line that is offered is only a guess, so it stands at the prompt."""
    request = amending.request_of(offer)
    return see_through(saved, replace(request, lines=()), " ".join(request.lines))


def pick(saved: SavedGame, turn: int | None = None) -> Outcome | None:
    request = past_turns.pick(saved, turn)
    return see_through(saved, request) if request else None


def see_through(saved: SavedGame, request: Amend, guess: str = "") -> Outcome | None:
    """None if the player cancels."""
    now: Dialogue | Outcome | None = Dialogue(saved, Progress(request))
    while isinstance(now, Dialogue):
        screen.say("")
        match now.stage:
            case Wanted() as wanted:
                now, guess = _ask_for_a_line(now, wanted, guess or wanted.was), ""
            case Unclear() as unclear:
                meanings = words.meanings(narrator_of(saved.name), unclear)
                choices = meanings | {"cancel": _cancel()}
                picked = prompts.choose(amendments.left_out(unclear.entry), choices)
                now = now.reply(picked) if picked in meanings else None
            case Decision(ways):
                way = _decide(saved, ways)
                now = now.agree(way) if way else None
    screen.say("" if now else say("Nothing was amended."))
    return now


def preview(saved: SavedGame, way: Preview, *, one_of_two: bool = False) -> list[str]:
    told = words.tell(narrator_of(saved.name), way)
    # With no hints, since there is nothing to take back yet.
    warnings = [warning_line(phrase(warning).cause) for warning in way.outcome.warnings]
    lines = warnings + told.follows + told.turns + told.to_do
    return layout.block(words.heading(way, one_of_two=one_of_two), lines)


def _decide(saved: SavedGame, ways: Sequence[Preview]) -> Preview | None:
    told = [preview(saved, way, one_of_two=len(ways) > 1) for way in ways]
    if len(ways) == 1:
        screen.say(*told[0])
        return ways[0] if prompts.confirm(say("Amend the game?")) else None

    def picture(index: int, size: screen.Size) -> list[str]:
        """The list comes again once the amendment is made, so its end gives way to the board."""
        if index == len(ways):
            return []
        outcome, text = ways[index].outcome, told[index]
        room = screen.Size(size.columns, max(size.lines - len(text), size.lines // 2))
        shown = telling.draw_board(saved.name, outcome.state, outcome.change.gained, room) + text
        return shown if len(shown) <= size.lines else [*shown[: max(size.lines - 1, 0)], "  ..."]

    question = say("What about the opponent's turns that go differently?")
    rows = [*map(words.way, ways), _cancel()]
    if not screen.has_cursor():
        screen.say(*(line for text in told for line in text))
    picked = prompts.pick(question, rows, picture=picture)
    return None if picked is None or picked == len(ways) else ways[picked]


def _cancel() -> Line:
    return Line(say_as("amending", "cancel"), say("Amend nothing."))


def _ask_for_a_line(dialogue: Dialogue, wanted: Wanted, was: str) -> Dialogue | None:
    saved = dialogue.saved
    screen.say(*layout.title(words.why_wanted(wanted) or words.title(wanted.turn)))
    if wanted.so_far:
        screen.say(*layout.instructions(words.lead_up(narrator_of(saved.name), wanted.so_far)))
    if wanted.question:
        screen.say(*telling.question(saved, wanted.state, wanted.question, at_prompt=True))
    screen.say(*layout.paragraph(_how_to_type(dialogue.request, wanted), "  "))
    typed = narrator_of(saved.name).echo(was) if was else ""
    while typed := _read(saved, wanted, typed):
        try:
            return _reply(dialogue, wanted, typed)
        except MovedOn:
            raise
        except Refusal as refusal:
            complain(refusal)
            typed = "" if isinstance(wanted.because, Stop) else typed
    return None


def _how_to_type(request: Amend, wanted: Wanted) -> Text:
    none = vocabulary.to_type(PASS)
    if isinstance(wanted.because, Stop):
        return say("`q` cancels the amendment.")
    if wanted.because:
        return say(
            "Type what it should be, or `{none}` to leave it out. An empty line cancels.", none=none
        )
    if wanted.question:
        return say("Type the right answer. An empty line cancels.")
    if request.what == "add":
        return say("Type the entry that was forgotten. An empty line cancels.")
    return say("Type the right line, or `{none}` for none. An empty line cancels.", none=none)


def _read(saved: SavedGame, wanted: Wanted, text: str) -> str:
    """Nothing if the player cancels. A refusal may point to `check`, so that works here."""
    while vocabulary.spelt(typed := prompts.read_line(text=text).strip(), ("check",)):
        screen.say(*telling.holdings(saved, wanted.state))
    if vocabulary.spelt(typed, ("q", "quit")):
        return ""
    if not typed and isinstance(stop := wanted.because, Stop):
        return telling.usual_answer(saved, stop.state, stop.question) or _read(saved, wanted, "")
    return typed


def _reply(dialogue: Dialogue, wanted: Wanted, typed: str) -> Dialogue:
    """With the line as the log would have it."""
    saved = dialogue.saved
    if not wanted.because:
        request = replace(dialogue.request, lines=(typed,))
        return dialogue.reply(entering.amendment(saved, request, asking=True).lines[0])
    if not isinstance(wanted.because, Stop) and vocabulary.spelt(typed, (PASS,)):
        return dialogue.reply("")
    # Only the amendment's own trial has got as far as this line.
    line = reader.in_an_amendment(typed, is_answer=bool(wanted.question))

    def reply(meant: Typed) -> Dialogue:
        return dialogue.reply(FIX + meant.text if isinstance(meant, Fix) else meant.text)

    def result(meant: Typed) -> object:
        outcome = amending.preview(saved, reply(meant).request).outcome
        return outcome.state, outcome.question

    meanings = reader.meanings_at(saved.name, wanted.state, wanted.question, line, result)
    meant = entering.choose(saved.name, meanings, asking=True).request
    assert isinstance(meant, Typed)
    return reply(meant)
