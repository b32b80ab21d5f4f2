"""Whatever is typed: no traceback, never stuck, undo restores, and the audit passes.

For a longer campaign: GAMEAI_WALKS=400 pytest tests/promises/test_random_walks.py
"""

import os

import pytest

from tests.promises.shell import fresh_shell
from tests.promises.walk import Walk

WALKS = int(os.environ.get("GAMEAI_WALKS", "12"))
STEPS = 90
ONE_STEP = ("next", "move", "fix", "overrule", "amend")


class CheckedWalk(Walk):
    """Checks each command as it goes."""

    def status(self):
        reply = self.shell.run(["status", "--json"]).json
        return reply.get("state"), reply.get("question")

    def send(self, words, typed=None):
        stored = self.shell.stored()
        before = self.status() if words[0] in ONE_STEP else None
        reply = self.shell.run(words, typed)
        assert reply.status in (0, 1, 2, 3), words
        changed = self.shell.stored() != stored
        if typed is None and (not reply.accepted or "--dry-run" in words):
            assert not changed, words
        if words[0] == "audit":
            assert reply.status != 1, reply.out
        if before and changed and self.rng.random() < 0.5:
            self.take_back(words, before)
        return reply

    def take_back(self, words, before):
        after = self.status()
        assert self.shell.run(["undo"]).accepted, words
        assert self.status() == before, words
        assert self.shell.run(["redo"]).accepted, words
        assert self.status() == after, words

    def weights(self):
        return super().weights() | {self.press_on: 8}

    def undo_to(self, turn):
        then = self.shell.run(["status", "--json", "--turn", str(turn)])
        if super().undo_to(turn).accepted:
            assert self.state == then.json["state"]

    def press_on(self):
        """There is always a way forward, and the game says which."""
        if self.question:
            words = ["answer", self.question["example"]]
        else:
            words = ["score" if self.state["over"] else "next"]
        reply = self.send([*words, "--json"])
        assert reply.accepted, (words, self.question)
        self.look(self.send(["status", "--json"]))


@pytest.mark.parametrize("seed", range(WALKS))
def test_a_random_walk(seed):
    with fresh_shell() as shell:
        CheckedWalk(shell, seed).go(STEPS)
