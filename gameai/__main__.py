"""The entry point of `gameai` and `python -m gameai`."""

import gc


def main() -> None:
    # Start-up is most of a command's time, and collecting during imports frees nothing.
    gc.disable()
    from gameai.cli.main import run

    gc.freeze()
    gc.enable()
    run()


if __name__ == "__main__":
    main()
