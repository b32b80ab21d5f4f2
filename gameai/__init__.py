"""Plays the solo opponent of a real board game."""

import gc

__version__ = "0.2.0"


def main() -> None:
    # Starting and stopping are most of a command's time, and collecting garbage frees little in
    # so short a run. Frozen objects are spared the collection at the exit.
    gc.set_threshold(200_000)
    from gameai.cli.main import run

    try:
        run()
    finally:
        gc.freeze()
