"""Seeing an amendment through with the player: the preview, the choice, and what was set aside."""

from typing import Any

from msgspec.structs import replace

from gameai.app import amending, playing
from gameai.app.playing import Outcome
from gameai.app.requests import Amend
from gameai.app.saved_game import SavedGame
from gameai.cli.shell import entering, past_turns, telling
from gameai.cli.terminal import layout, prompts, screen
from gameai.cli.terminal.complaints import complain
from gameai.events.refusal import Misuse, NextStep, Refusal
from gameai.rules.amending.report import Amendment, SetAside, Stop
from gameai.wording import amendments, story
from gameai.wording import mending as words
from gameai.wording.narrator import narrator_of
from gameai.wording.text import say
from gameai.wording.typed import lines, vocabulary


def request_for(turn: int, line: str, *, add: bool = False, answer: str | None = None) -> Amend:
    """`answer` is a question's id, perhaps with `:K` for the Kth time that it was asked."""
    given = (line,) if line else ()
    if answer is None:
        return Amend(turn, "add" if add else "entries", given)
    id, colon, occasion = answer.partition(":")
    if not id or (colon and not (occasion.isascii() and occasion.isdigit() and len(occasion) < 9)):
        raise Misuse(
            "not_a_question_id",
            "{typed} does not name a question.",
            "Type its id, as in card, or card:2 for the second time that it was asked.",
            typed=answer,
        )
    return Amend(turn, "answer", given, id.lower(), int(occasion or 1))


def propose(saved: SavedGame, offer: NextStep) -> Outcome | None:
    """Outside `play`, there is no prompt to come back to, so the offer is a question."""
    return take_up(saved, offer) if prompts.confirm(say("Amend that now?"), default=False) else None


def take_up(saved: SavedGame, offer: NextStep) -> Outcome | None:
    turn, *rest = offer.arguments
    answer = rest.pop(0) if offer.action == "amend_answer" else None
    add = offer.action == "amend_add"
    return edit(saved, request_for(int(turn), " ".join(rest), add=add, answer=answer))


def pick(saved: SavedGame) -> Outcome | None:
    draft = past_turns.pick(saved)
    return edit(saved, draft) if draft else None


def edit(saved: SavedGame, draft: Amend) -> Outcome | None:
    """Put the draft's line at the prompt, or else the one that it would replace."""
    lead, old = past_turns.about(saved, draft)
    line = lines.to_type(saved.name, draft.lines[0] if draft.lines else old)
    screen.say("", *lead, *layout.paragraph(words.how_to_edit(draft), "  "))
    while line := _edit_line(saved, past_turns.state_before(saved, draft), line):
        typed = replace(draft, lines=(line,))
        request = entering.meant(saved, typed, asking=True)
        try:
            trial = playing.try_out(saved, request)
        except Refusal as refusal:
            lines.requote(saved, typed, refusal)
            complain(refusal)
        else:
            return confirm(saved, request, trial)
    screen.say(words.CANCELLED())
    return None


def _edit_line(saved: SavedGame, state: Any, line: str) -> str:
    """A refusal may point to `check`, which here lists the pieces as they stood then."""
    while vocabulary.spelt(typed := prompts.edit_line(line), ("check",)):
        screen.say(*telling.holdings(saved, state))
    return typed


def confirm(saved: SavedGame, request: Amend, trial: Outcome) -> Outcome | None:
    """Nothing is stored until everything is settled, and nothing at all if the player cancels."""
    seen, chosen = saved.seen, request.keep
    _show(saved, trial)
    agreed = bool(amending.next_offer(_report(trial)))  # each offer can be cancelled
    while True:
        if not chosen and _report(trial).changed and _could_keep(saved, request):
            choice = prompts.choose(
                say("What about the opponent's turns that go differently?"), words.ways(), "replay"
            )
            if choice == "cancel":
                break
            request, chosen, agreed = replace(request, keep=choice == "keep"), True, True
            trial = playing.try_out(saved, request)
            if request.keep and _cannot_keep_all(request, _report(trial)):
                _show(saved, trial)  # this is not quite what was chosen
                agreed = False
        elif offer := amending.next_offer(_report(trial)):
            if not (settled := _settle(saved, request, offer)):
                break
            request, trial = settled
            _show(saved, trial)
        elif agreed or prompts.confirm(say("Amend the game?")):
            screen.say("")
            return playing.play(saved, request, seen)
        else:
            break
    screen.say(words.CANCELLED())
    return None


def _show(saved: SavedGame, trial: Outcome) -> None:
    """A lone line that no longer fits is not listed, since its offer says the same."""
    report = _report(trial)
    offered = isinstance(amending.next_offer(report), SetAside)
    if offered and len(amendments.consequences(report)) == 1 and not trial.warnings:
        screen.say("", *layout.title(words.preview_heading(report.turn)))
    else:
        screen.say("", *preview(saved, trial))


def preview(saved: SavedGame, trial: Outcome) -> list[str]:
    """What follows, with the first of the opponent's turns that would go differently."""
    report, match = _report(trial), trial.match
    heading = words.preview_heading(report.turn)
    text = layout.block(heading, amendments.consequences(report), telling.warned(trial.warnings))
    replayed = [turn for turn in report.changed if turn not in report.kept]
    for step in match.history.head.path():
        if step.is_turn and step.turn in replayed[:1]:
            told = story.lines(
                narrator_of(saved.name), match.state_after(step), step.events, "report"
            )
            text += (
                layout.block(say("Turn {turn} would now be:", turn=step.turn), told) if told else []
            )
    return text


def _could_keep(saved: SavedGame, request: Amend) -> bool:
    return bool(_report(playing.try_out(saved, replace(request, keep=True))).kept)


def _cannot_keep_all(request: Amend, report: Amendment) -> bool:
    """The turn whose own answer is amended is expected to change."""
    expected = {request.turn} if request.what == "answer" else set()
    return bool(set(report.changed) - set(report.kept) - expected)


def _report(trial: Outcome) -> Amendment:
    assert trial.amendment
    return trial.amendment


def _settle(
    saved: SavedGame, request: Amend, offer: SetAside | Stop
) -> tuple[Amend, Outcome] | None:
    """Ask until the player's word on it fits. None if they cancel."""
    if isinstance(offer, Stop):
        question = telling.question(saved, offer.state, offer.question, at_prompt=True)
        screen.say(
            *layout.paragraph(
                say(
                    "Turn {turn} now has a new question. `q` cancels the amendment.",
                    turn=offer.turn,
                )
            ),
            *question,
        )
    elif not offer.readings:
        screen.say(*layout.title(amendments.left_out(offer)))
        screen.say(*layout.paragraph(words.retype_or_drop(), "  "))
    while meanings := _word_on(saved, offer):
        refusals = []
        for text in meanings:
            settled = amending.settled(request, offer, text)
            try:
                return settled, playing.try_out(saved, settled)
            except Refusal as refusal:
                refusals.append(refusal)
        complain(refusals[0])
    return None


def _word_on(saved: SavedGame, offer: SetAside | Stop) -> list[str]:
    """What the player's next line may mean, the likeliest first. Nothing if it cancels."""
    if isinstance(offer, SetAside) and offer.readings:
        then, now = (lines.to_type(saved.name, reading) for reading in offer.readings)
        choice = prompts.choose(amendments.left_out(offer), words.readings(then, now))
        return [] if choice == "cancel" else [choice]
    retyped = lines.to_type(saved.name, offer.text) if isinstance(offer, SetAside) else ""
    typed = _edit_line(saved, offer.state, retyped)
    word = vocabulary.spelt(typed, ("q", "quit", "pass"))
    if word in ("q", "quit"):
        return []
    if isinstance(offer, Stop):
        typed = typed or telling.usual_answer(saved, offer.state, offer.question) or ""
        return lines.answers(saved.name, offer.state, offer.question, typed)
    if not typed:
        return []
    if word == "pass":
        return [""]
    return list(entering.meant(saved, Amend(offer.turn, "add", (typed,)), asking=True).lines)
