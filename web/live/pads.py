"""The controls that all games share: choices, numbers, and rows to fill in."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from markupsafe import Markup

from gameai.rules.choice import Reason
from gameai.rules.questions import Choice, Entry, Fits, Hexes, Number, Numbers
from gameai.web.live import icons
from gameai.web.live.controls import Control, Field, Finished, Key, KeyRow, Spots, Then
from gameai.web.live.drafts import Draft
from gameai.wording import say, say_as
from gameai.wording.live import buttons

T = TypeVar("T")
Naming = Callable[[str], str]

_MOST_KEYS = 27  # more numbers than this get a keypad


def keys(
    values: Iterable[T],
    name: Callable[[T], str],
    then: Callable[[T], Then | None],
    now: T | None = None,
    *,
    id: str = "",
    icon: Callable[[T], Markup] | None = None,
) -> list[Key]:
    """One for each value, which ends its id. Any that holds `now` is pressed."""
    return [
        Key(f"{id}{v}", name(v), then(v), icon and icon(v), None if now is None else v == now)
        for v in values
    ]


def back(draft: Draft) -> list[Key]:
    return erase(draft.back()) if draft.parts or draft.held else []


def erase(then: Then) -> list[Key]:
    return [Key("back", say_as("button", "Take back the last tap"), then, icons.ERASE, bare=True)]


def cancel(control: Control) -> None:
    """Give it a way back to the start, which Escape then presses."""
    others = [key._replace(id="erase") if key.id == "back" else key for key in control.beside]
    control.beside = [Key("back", buttons.CANCEL(), Draft()), *others]


def done(line: str | None, label: str = "") -> Key:
    """The big button, which waits while there is no line."""
    return Key("main", label or say_as("button", "Done"), None if line is None else Finished(line))


def hold_back(control: Control, draft: Draft) -> None:
    """While a tool waits for its hex or kind, no button may end the line without it."""
    control.main = control.main and control.main._replace(then=None)
    control.beside = back(draft)


def answers(words: Iterable[str], name: Naming, prefix: str = "") -> list[Key]:
    """One tap each."""
    return keys(words, name, lambda word: Finished(f"{prefix} {word}".strip()))


def one_of(words: Iterable[str], name: Naming, prefix: str = "", now: str = "") -> Control:
    """The one that holds `now` is marked."""
    row = [key._replace(pressed=key.id == now or None) for key in answers(words, name, prefix)]
    digits = all(key.id.isdecimal() for key in row)
    return Control(rows=[KeyRow(row, style="numbers" if digits else "answers")])


def toggled(draft: Draft, part: str) -> Draft:
    others = tuple(other for other in draft.parts if other != part)
    return Draft(others if part in draft.parts else (*others, part), draft.held, draft.about)


def for_question(fits: Fits, draft: Draft, name: Naming) -> Control:
    match fits:
        case Choice(several=True):
            return several(fits.choices, draft, name, " ".join(draft.parts) or None)
        case Choice():
            return one_of(fits.choices, name)
        case Hexes():
            return hexes(fits, draft, name)
        case Number():
            return number(fits.low, fits.high, draft)
        case Numbers():
            found = number(fits.low, fits.high, draft, count=fits.count)
            found.rows = [*found.rows, KeyRow(answers(fits.others, name))]
            return found
    return typing(say("Your answer"), draft)


def as_draft(fits: Fits, answer: str) -> Draft:
    """What `for_question` opens with, to mend that answer. A single tap needs nothing."""
    match fits:
        case Choice() | Hexes():
            offered = fits.choices if isinstance(fits, Choice) else fits.hexes
            chosen = [word for word in offered if word.lower() in answer.lower().split()]
            return Draft(tuple(chosen if fits.several else ()))
        case Number():
            return Draft(held=(answer,) if fits.high - fits.low >= _MOST_KEYS else ())
        case Numbers() if answer not in fits.others:
            return Draft(tuple(answer.split()[: fits.count - 1]))
    return Draft(held=(answer,) if isinstance(fits, Entry) else ())


def typing(label: str, draft: Draft, button: str = "") -> Control:
    """A line to type, as at the prompt."""
    text = "".join(draft.held)
    box = Field("line", label, text, lambda typed: draft.holding(typed) if typed else Draft())
    return Control(rows=[KeyRow([box])], main=done(text.strip() or None, button))


def several(choices: Sequence[str], draft: Draft, name: Naming, line: str | None) -> Control:
    """The draft's parts are those that are switched on."""
    switches = [Key(c, name(c), toggled(draft, c), pressed=c in draft.parts) for c in choices]
    digits = all(choice.isdecimal() for choice in choices)
    return Control(rows=[KeyRow(switches, style="numbers" if digits else "wrap")], main=done(line))


def mending_several(
    choices: Sequence[str], now: Iterable[str], draft: Draft, name: Naming, prefix: str
) -> Control:
    """It opens with those that hold now, and is done only once they differ."""
    now = tuple(now)
    if not draft.held:  # what is held only marks that the editing has begun
        draft = Draft(now, ("begun",), draft.about)
    line = f"{prefix} {' '.join(draft.parts) or 'none'}"
    return several(choices, draft, name, None if set(draft.parts) == set(now) else line)


def hexes(fits: Hexes, draft: Draft, name: Naming) -> Control:
    def tapped(hex: str) -> Then:
        return toggled(draft, hex) if fits.several else Finished(hex)

    named = [
        Key(hex, hex, tapped(hex), pressed=hex in draft.parts if fits.several else None)
        for hex in fits.hexes
    ]
    return Control(
        rows=[KeyRow([*named, *answers(fits.others, name)])],
        main=done(" ".join(draft.parts) or None) if fits.several else None,
        spots=Spots(fits.hexes, tapped),
        chosen=draft.parts,
    )


def runners_up(why: Sequence[Reason], hexes: Iterable[str]) -> list[str]:
    """The hexes that only lost a tie-break, and so are the likeliest to be meant by a ruling."""
    close = {name for reason in why for test in reason.tests[-2:] for name in test.kept}
    return [hex for hex in hexes if hex in close]


def in_a_series(count: int, draft: Draft, prefix: str, word: str) -> Then:
    """The next of so many words. The last one finishes the line."""
    more = draft.plus(word)
    return more if len(more.parts) < count else Finished(" ".join((prefix, *more.parts)).strip())


def number(
    low: int, high: int, draft: Draft, prefix: str = "", now: int | None = None, *, count: int = 1
) -> Control:
    """Or `count` of them, one after the other."""
    then, later = partial(in_a_series, count, draft, prefix), ["…"] * (count - len(draft.parts) - 1)
    if high - low < _MOST_KEYS:
        offered = map(str, range(low, high + 1))
        row = [Key(n, n, then(n), pressed=n == str(now) or None) for n in offered]
        so_far = [*draft.parts, "…", *later] if count > 1 else []
        return Control(so_far=so_far, rows=[KeyRow(row, style="numbers")], beside=back(draft))
    digits = "".join(draft.held)
    fits = digits.isdecimal() and low <= int(digits) <= high
    label = buttons.CONTINUE() if later else say_as("button", "Done")
    return Control(
        so_far=[*draft.parts, ("" if now is None else f"{now} → ") + (digits or "…"), *later],
        rows=[_keypad(draft, high)],
        beside=back(draft),
        main=Key("main", label, then(digits) if fits else None),
    )


def _keypad(draft: Draft, high: int) -> KeyRow:
    def then(digit: str) -> Draft | None:
        value = int("".join(draft.held) + digit)
        return draft.holding(str(value)) if value <= high else None

    return KeyRow(keys("1234567890", str, then), style="keypad")


class KeyForm:
    """Rows that each take one value. The draft holds them by position, and "" where none is yet."""

    def __init__(self, draft: Draft, defaults: Sequence[str]) -> None:
        self.draft = draft
        self.values = list(draft.held if len(draft.held) == len(defaults) else defaults)

    def key(self, field: int, value: str, label: str) -> Key:
        values = [*self.values[:field], value, *self.values[field + 1 :]]
        pressed = self.values[field] == value
        return Key(f"{field}:{value}", label, self.draft.holding(*values), pressed=pressed)

    def switch(self, field: int, value: str, label: str) -> Key:
        """A second tap turns it off again."""
        key = self.key(field, value, label)
        return key._replace(then=self.key(field, "", label).then) if key.pressed else key

    def choices(self, field: int, label: str, values: Iterable[str], name: Naming) -> KeyRow:
        return KeyRow([self.key(field, value, name(value)) for value in values], label)

    def count(self, field: int, label: str, high: int, shown: int = 6) -> KeyRow:
        """From 0. Picking the last number that shows brings up the next."""
        last = min(high, max(shown - 1, int(self.values[field] or 0) + 1))
        numbers = map(str, range(max(0, last - shown + 1), last + 1))
        return self.choices(field, label, numbers, str)._replace(style="inline")
