"""Checking a stored game against the rules."""

from pathlib import Path

from gameai.app.game import game_named
from gameai.events import chain, log, logfile
from gameai.events.refusal import Refusal
from gameai.rules.audit import Report, audit


def check(path: Path) -> Report:
    try:
        read = chain.read(logfile.read_bytes(path))
        return audit(game_named(log.header(read).game).rules, read)
    except Refusal as refusal:
        return Report(damage=refusal)
