"""Which language is spoken, and its catalogue."""

import os
import sys
import warnings
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("catalogues")

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in the order that gettext has
_spoken = ENGLISH


def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))]


def is_available(code: str) -> bool:
    return code == ENGLISH or (code.isalpha() and (CATALOGUES / f"{code}.mo").is_file())


def forced() -> str | None:
    return _offered(os.environ.get("GAMEAI_LANG"))


def of_the_system() -> str | None:
    """The system's language, if we speak it."""
    names = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if sys.platform == "win32" and not names:
        import locale

        with warnings.catch_warnings(action="ignore"):  # deprecated only until Python 3.15
            names = locale.getdefaultlocale()[0] or ""
    return next(filter(None, map(_offered, names.split(":"))), None)


def chosen(setting: str | None) -> str:
    return forced() or _offered(setting) or of_the_system() or ENGLISH


def _offered(name: str | None) -> str | None:
    """The code in a name such as `de_AT.UTF-8`."""
    code = (name or "").lower().replace("-", "_").replace(".", "_").partition("_")[0]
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
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
