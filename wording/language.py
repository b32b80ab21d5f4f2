"""Which language is spoken, and its catalogue."""

import os
import sys
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("catalogues")

_LOCALES = ("LC_ALL", "LC_MESSAGES", "LANG")  # in the order that gettext has
_spoken = ENGLISH


def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo") if path.stem.isalpha())]


def is_available(code: str) -> bool:
    return code == ENGLISH or (code.isalpha() and (CATALOGUES / f"{code}.mo").is_file())


def forced() -> str | None:
    return offered(os.environ.get("GAMEAI_LANG"))


def of_the_system() -> str | None:
    """The system's language, if we speak it."""
    locale = next(filter(None, map(os.environ.get, _LOCALES)), "")
    if locale in ("C", "POSIX"):  # how a script asks for English, whatever else is set
        return None
    names = os.environ.get("LANGUAGE") or locale or _of_windows()
    return next(filter(None, map(offered, names.split(":"))), None)


def _of_windows() -> str:
    """Its display language, which is not the regional format that Python's `locale` gives."""
    name = ""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        name = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return name


def chosen(setting: str | None) -> str:
    return forced() or offered(setting) or of_the_system() or ENGLISH


def offered(name: str | None) -> str | None:
    """The code in a name such as `de_AT.UTF-8`."""
    code = (name or "").strip().lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return code if is_available(code) else None


def speak(code: str) -> None:
    global _spoken
    _spoken = code


def spoken() -> str:
    return _spoken


def catalogue() -> NullTranslations:
    return load(_spoken)


@cache
def load(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    turns = _compiled(f"{code}-turns")
    turns.add_fallback(_TheRest(code))
    return turns


def _compiled(name: str) -> GNUTranslations:
    with (CATALOGUES / f"{name}.mo").open("rb") as file:
        return GNUTranslations(file)


class _TheRest(NullTranslations):
    """The two thirds of a catalogue that an ordinary turn never needs, read once they are."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self._code = code

    @cached_property
    def _messages(self) -> GNUTranslations:
        return _compiled(self._code)

    def gettext(self, message: str) -> str:
        return self._messages.gettext(message)

    def pgettext(self, context: str, message: str) -> str:
        return self._messages.pgettext(context, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._messages.ngettext(msgid1, msgid2, n)
