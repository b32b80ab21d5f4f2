"""The words around starting a game. Each game has its own for its set-up."""

from gameai.wording import language
from gameai.wording.commands import command
from gameai.wording.narrator import narrator_of
from gameai.wording.settings import own_name
from gameai.wording.text import Line, Message, Text, joined, say

HINTS = {
    "several": Message("You can name several."),
    "file": Message("Or type the path of a file."),
}


def game(name: str) -> Line:
    narrator = narrator_of(name)
    return Line(narrator.title(), say("You play against {opponent}.", opponent=narrator.opponent()))


def language_is_kept() -> Text:
    return say("You can change that with {config}.", config=command("config", "language"))


def other_languages() -> Text:
    others = joined(own_name(code) for code in language.available() if code != language.spoken())
    config = command("config", "language")
    return say("For another language ({languages}): {config}", languages=others, config=config)


def after_a_demo(name: str, previous: str | None) -> str:
    saved = say(
        "An unofficial stand-in made up the human's moves and answers. The game is saved as "
        "{name}, and {replay} steps through it.",
        name=name,
        replay=command("replay"),
    )
    if previous is None:
        return saved
    back = say("{switch} goes back to your game.", switch=command("games_switch", previous))
    return f"{saved} {back}"
