"""Starting a game of Scythe."""

from collections.abc import Mapping
from typing import Any

import msgspec

from gameai.app.set_up import SetUp
from gameai.events.refusal import Impossible
from gameai.events.scythe import TRIUMPH_TILES, Options
from gameai.games.scythe.rules.options import TILES_DRAWN
from gameai.games.scythe.rules.readings import READINGS
from gameai.games.scythe.set_up import typed_choices
from gameai.games.scythe.set_up.choices import Choices, choices_behind
from gameai.games.scythe.set_up.opening import opening
from gameai.rules.words import ToEnglish


class ScytheSetUp(SetUp[Choices]):
    readings = READINGS

    def is_under_way(self, choices: Choices) -> bool:
        return choices.on_the_table

    def options(
        self,
        choices: Choices,
        readings: Mapping[str, str],
        seed: int,
        *,
        demo: bool,
        english: ToEnglish,
    ) -> Options:
        assert not choices.on_the_table, "its position must be taken down first"
        # A position, like a rematch, may list only the tiles that mattered to an earlier gameai.
        if set(choices.triumph) & set(TRIUMPH_TILES) and not choices.position:
            check_tile_count(choices.triumph)
        position = opening(choices, readings, seed, english)
        return Options(position, choices.own_deck, picked_up=bool(choices.position))

    def rematch(self, options: dict[str, Any], seed: int) -> Options:
        """What was drawn for that game stays. One that was picked up starts from the beginning."""
        old = msgspec.convert(options, Options)
        choices = choices_behind(old.position, own_deck=old.own_deck)
        return Options(opening(choices, old.position.readings, seed), old.own_deck)

    def for_next_time(self, choices: Choices, options: dict[str, Any]) -> Choices:
        if not choices.position:
            return choices
        return choices_behind(msgspec.convert(options, Options).position, own_deck=choices.own_deck)

    def from_settings(self, stored: dict[str, Any], english: ToEnglish) -> Choices:
        if "seats" in stored:
            return msgspec.convert(stored, Choices)
        choices = typed_choices.read(stored, english)  # version 0.1 kept the options' words
        if choices.position:
            return choices_behind(opening(choices, english=english), own_deck=choices.own_deck)
        return choices


SET_UP = ScytheSetUp(Choices)


def check_tile_count(tiles: tuple[str, ...]) -> None:
    if len(tiles) != TILES_DRAWN:
        raise Impossible(
            "scythe.not_ten_tiles",
            "The triumph track holds {needed} tiles, and that makes {named}.",
            "Name them all, counting each one for combat.",
            needed=TILES_DRAWN,
            named=len(tiles),
        )
