"""How the window's own parts stand out. Reverse video needs no colour, and suits any terminal."""


def highlighted(text: str) -> str:
    """For the bar, a selection and the row at hand. NO_COLOR leaves it be."""
    return f"\x1b[7m{text}\x1b[0m" if text else ""


def key(text: str) -> str:
    """A key in the bar."""
    return f"\x1b[1m{highlighted(text)}"
