"""Starting a game of Scythe."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from gameai.app.set_up import Lineup, SetUp, SetUpQuestion
from gameai.events.scythe import Options
from gameai.games.scythe.rules.readings import READINGS
from gameai.games.scythe.set_up.choices import Choices
from gameai.rules.translation import ToEnglish, as_typed


class ScytheSetUp(SetUp[Choices]):
    """A list of games needs only `lineup`, so the rest is imported when it is used."""

    choices = Choices
    readings = READINGS

    def interview(
        self,
        ask: Callable[[SetUpQuestion], str],
        last: Choices | None,
        english: ToEnglish = as_typed,
    ) -> Choices:
        from gameai.games.scythe.set_up.interview import Interview

        return Interview(ask, last, english).hold()

    def options(
        self,
        choices: Choices,
        readings: Mapping[str, str],
        seed: int,
        *,
        demo: bool,
        english: ToEnglish = as_typed,
    ) -> Options:
        from gameai.games.scythe.set_up.opening import opening

        position = opening(choices, readings, seed, demo=demo, english=english)
        return Options(position, choices.own_deck, picked_up=bool(choices.position))

    def options_again(self, options: dict[str, Any], seed: int) -> Options:
        return msgspec.convert(options, Options)

    def lineup(self, options: dict[str, Any]) -> Lineup:
        found = msgspec.convert(options, Options).position
        levels = sorted({player.level for player in found.players.values() if player.level})
        return Lineup("+".join(levels), "+".join(found.automas), "+".join(found.humans))
