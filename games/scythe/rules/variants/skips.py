"""A level in between: any tracker, with Autometta's skipped turns (V22)."""

from gameai.games.scythe.rules.variants.variant import Variant


class Skips(Variant):
    def obeys_skips(self) -> bool:
        return True
