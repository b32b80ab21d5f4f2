"""The kinds of refusal and warning that always give the same advice."""

from gameai.events import refusal
from gameai.events.refusal import Impossible, Sentence


class PiecesDiffer(Impossible):
    """Either the line is a slip, or gameai has the pieces elsewhere than the table does."""

    def __init__(self, code: str, cause: Sentence, /, **facts: object) -> None:
        super().__init__(code, cause, "{step} lists the pieces.", step="check", **facts)


class NotOnATable(Impossible):
    """No real game can be like that."""

    def __init__(self, code: str, cause: Sentence, /, **facts: object) -> None:
        super().__init__(code, cause, "Check it against the table.", step=None, **facts)


class Slip(refusal.Slip):
    game = "scythe"  # scripts know these codes without it in front
