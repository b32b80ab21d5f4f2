"""What keys do in the window, beyond prompt_toolkit's own line editing."""

import time
from collections.abc import Collection
from typing import Protocol

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.filters import Condition, has_completions, has_selection
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.key_binding.bindings import emacs
from prompt_toolkit.key_binding.bindings.basic import load_basic_bindings
from prompt_toolkit.key_binding.bindings.cpr import load_cpr_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys

from gameai.cli.window import line
from gameai.rules.words import MAX_LINE

_NAMED = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "enter", "backspace")
_END_OF_A_PASTE = 0.05  # seconds with no more of it


class Pressed(str):
    """A key by its name or its character, as against a line that was typed."""


class Waiting(Protocol):
    line: Buffer
    wanted: Collection[str] | None  # the keys that end a line's reading. None if any key does.
    lines_left_out: bool  # of a paste
    typed_ahead: list[KeyPress]

    def finish(self, result: str | BaseException) -> None: ...


def bindings(window: Waiting) -> KeyBindings:
    """One flat list. Searching the library's nested ones, with all of vi, is slow for each key."""
    keys = KeyBindings()
    for usual in (
        load_basic_bindings(),
        emacs.load_emacs_bindings(),
        emacs.load_emacs_shift_selection_bindings(),
        load_mouse_bindings(),
        load_cpr_bindings(),
    ):
        keys.bindings.extend(usual.bindings)
    _editing(keys, window)
    _pasting(keys, window)
    _ending(keys, window)  # the last to be added win
    return keys


def _editing(keys: KeyBindings, window: Waiting) -> None:
    typed, typing = window.line, Condition(lambda: window.wanted is not None)

    @keys.add("tab", filter=typing & ~has_completions)
    def complete(event: KeyPressEvent) -> None:
        typed.exit_selection()
        found = list(typed.completer.get_completions(typed.document, CompleteEvent()))
        if len(found) == 1:
            typed.apply_completion(found[0])
        else:
            typed.start_completion(insert_common_part=True)

    @keys.add("backspace", filter=has_selection)
    def mend_the_end(event: KeyPressEvent) -> None:
        typed.exit_selection()
        typed.delete_before_cursor()

    keys.add("c-u", filter=has_selection)(lambda event: line.clear(typed))
    keys.add("c-z")(lambda event: event.app.suspend_to_background())

    @keys.add("escape")
    def escape(event: KeyPressEvent) -> None:
        if typed.complete_state:
            typed.cancel_completion()
        elif typed.text and typing() and "escape" not in (window.wanted or ()):
            line.clear(typed)
        else:
            _hand_over(window, event, Pressed("escape"))

    @keys.add("enter")
    def enter(event: KeyPressEvent) -> None:
        # Some terminals don't mark a paste, but nobody types on in the instant of their Enter.
        if any(not isinstance(press.key, Keys) for press in event.key_processor.input_queue):
            _drop_the_rest(event)
            window.lines_left_out = True
        elif typed.complete_state and typed.complete_state.current_completion:
            typed.apply_completion(typed.complete_state.current_completion)
        else:
            _hand_over(window, event, typed.text)


def _pasting(keys: KeyBindings, window: Waiting) -> None:
    too_long = Condition(lambda: len(window.line.text) > MAX_LINE)
    keys.add(Keys.Any, filter=too_long & ~has_selection)(_drop_the_rest)

    @keys.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        if window.wanted is not None:
            first, *rest = line.lines_of(event.data)
            window.line.cut_selection()
            window.line.insert_text(first)
            window.lines_left_out = bool(rest)


def _drop_the_rest(event: KeyPressEvent) -> None:
    event.key_processor.empty_queue()
    time.sleep(_END_OF_A_PASTE)
    while event.app.input.read_keys():
        time.sleep(_END_OF_A_PASTE / 10)


def _ending(keys: KeyBindings, window: Waiting) -> None:
    any_key = Condition(lambda: window.wanted is None)
    empty = Condition(lambda: not window.line.text)

    def hands_over(name: str) -> None:
        wanted = Condition(lambda: name in (window.wanted or ())) & ~has_completions
        when = any_key | (wanted if name.startswith("page") else wanted & empty)
        keys.add(name, filter=when)(lambda event: _hand_over(window, event, Pressed(name)))

    for name in _NAMED:
        hands_over(name)
    keys.add(Keys.Any, filter=any_key)(lambda event: _hand_over(window, event, Pressed(event.data)))
    keys.add("c-c")(lambda event: _hand_over(window, event, KeyboardInterrupt()))
    keys.add("c-d", filter=any_key | empty)(lambda event: _hand_over(window, event, EOFError()))


def _hand_over(window: Waiting, event: KeyPressEvent, result: str | BaseException) -> None:
    """Keys that came after an Enter were pressed before its outcome was seen, so they are lost."""
    following = event.key_processor.empty_queue()
    if isinstance(result, Pressed) and result != "enter":
        window.typed_ahead = following
    window.finish(result)
