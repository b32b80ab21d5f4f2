"""The entry point of `gameai` and `python -m gameai`."""

import gc


def main() -> None:
    # Start-up is most of a command's time, and collecting frees nothing during it or at the exit.
    gc.set_threshold(200_000)
    from gameai.cli.main import run

    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
