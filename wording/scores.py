"""The words around a score sheet."""

from typing import Any

from gameai.events.common import GameScored
from gameai.wording import story
from gameai.wording.commands import command
from gameai.wording.narrator import Narrator
from gameai.wording.text import Term, Text, say

TOTAL = Term("score sheet", "total")


def ending(narrator: Narrator[Any], result: GameScored, *, final: bool) -> Text:
    if not result.winners:
        return say(
            "Give the missing figures as options: {help} lists them.",
            help=command("score", "--help"),
        )
    verdict = story.verdict(narrator, result)
    return verdict if final else say("If the game ended here: {verdict}", verdict=verdict)
