"""The editors as the table's server sees them: a page, its files, and an answer to each tap."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

import msgspec
from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from gameai.app.parts import game_names
from gameai.events.refusal import Refusal
from gameai.web import board
from gameai.web.editors.editor import AFRESH, D, Editor, Gestures, Notice, Tap, editors_of
from gameai.wording import drawings, language
from gameai.wording.refusals import phrase
from gameai.wording.text import say, say_as

EDITORS = {name: editor for some in map(editors_of, game_names()) for name, editor in some.items()}
ASSETS: dict[str, Callable[[], str]] = {
    "editor.css": lambda: board.style() + board.asset("editors/editor.css"),
    "editor.js": lambda: board.script() + board.asset("editors/editor.js"),
}

# Not one of ours, or one that another version of gameai made.
_MISFITS = (msgspec.MsgspecError, LookupError, TypeError, ValueError, RecursionError)


class _Request(Struct):
    draft: dict[str, Any] | None = None
    tap: Tap = Tap()


class _Reply(Struct):
    draft: Struct
    parts: dict[str, str]  # markup, by the id of its element
    gestures: Gestures
    message: str
    kind: str  # of message: "hint", "refusal", or a notice's
    wrong: list[str] = []  # the keys of what a refusal names
    changed: bool = False  # in more than the tool in hand, so that it is a step of undo


def menu() -> list[tuple[str, str]]:
    return [(name, editor.title()) for name, editor in EDITORS.items()]


def page(name: str) -> str:
    editor = EDITORS[name]
    return Markup(board.asset("editors/editor.html")).format(
        language=language.spoken(),
        title=editor.title(),
        symbols=board.symbols(editor.picture),
        back=say("Back to the table"),
        undo=say_as("button", "Undo"),
        turn=drawings.TURN(),
        offline=say("Not connected, so that tap was not taken. Your draft is kept."),
    )


def answer(name: str, body: bytes) -> bytes:
    return msgspec.json.encode(_answer(EDITORS[name], body), enc_hook=_plain)


def _plain(text: object) -> str:
    return "".join(str(text))  # msgspec leaves subclasses of str to this


def _answer(editor: Editor[D], body: bytes) -> _Reply:
    try:
        request = msgspec.json.decode(body, type=_Request)
        if request.draft is None:
            return _first(editor)
        draft = msgspec.convert(request.draft, editor.draft)
        editor.view(draft)
    except _MISFITS:
        return replace(
            _first(editor),
            message=say(
                "The draft that this browser kept could not be read, so this is a new one."
            ),
            kind="warning",
        )
    if request.tap.act == AFRESH:
        return replace(_first(editor), changed=True)
    return _next(editor, draft, request.tap)


def _first(editor: Editor[D]) -> _Reply:
    return replace(_next(editor, editor.first(), editor.opening), changed=False)


def _next(editor: Editor[D], before: D, tap: Tap) -> _Reply:
    draft = deepcopy(before)
    try:
        if tap.act in editor.in_hand:
            setattr(draft, tap.act, tap.value)
        notice = editor.apply(draft, tap)
        # A tap's value comes from outside, so the draft's own types have the last word.
        reply = _reply(editor, msgspec.convert(msgspec.to_builtins(draft), editor.draft), notice)
    except Refusal as refusal:
        return _refusing(editor, before, refusal)
    except _MISFITS:
        return _reply(
            editor,
            before,
            Notice(say("That does not fit this draft, so nothing has changed."), "warning"),
        )
    work = (name for name in draft.__struct_fields__ if name not in editor.in_hand)
    return replace(reply, changed=any(getattr(draft, n) != getattr(before, n) for n in work))


def _reply(editor: Editor[D], draft: D, notice: Notice | None = None) -> _Reply:
    view = editor.view(draft)
    parts = {"board": board.frame(view.figure), "tabs": view.tabs}
    parts |= {"panel": view.panel, "finish": view.finish}
    message, kind = notice or (view.hint, "hint")
    return _Reply(draft, dict(parts), view.gestures, message, kind)


def _refusing(editor: Editor[D], draft: D, refusal: Refusal) -> _Reply:
    # The page has hexes, and neither lines nor a file.
    refusal.places = [place for place in refusal.places if place.kind == "hex"]
    wrong = [*(place.name for place in refusal.places), *_named(refusal)]
    return replace(
        _reply(editor, draft), message=phrase(refusal).cause, kind="refusal", wrong=wrong
    )


def _named(refusal: Refusal) -> Iterator[str]:
    """Its facts that could be keys. The board lights those that are."""
    for fact in refusal.facts.values():
        for one in fact if isinstance(fact, list | tuple) else [fact]:
            if isinstance(one, str):
                yield one
