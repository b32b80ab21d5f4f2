"""The folder of games, and which of them is the current one."""

import os
from functools import cache
from pathlib import Path

from gameai.events.logfile import CANNOT_READ, refusing, write_whole
from gameai.events.refusal import Impossible, NextStep, Refusal

SUFFIX = ".jsonl"


class NoGame(Refusal):
    """No game has been started or chosen."""


def home() -> Path:
    if chosen := os.environ.get("GAMEAI_HOME"):
        return Path(chosen).expanduser()
    return _usual_home()


@cache
def _usual_home() -> Path:
    import platformdirs

    return platformdirs.user_data_path("gameai", appauthor=False)


def folder() -> Path:
    return home() / "games"


def stored() -> list[Path]:
    games = folder()
    return [games / file for file in _files()]


def _files() -> list[str]:
    with refusing(CANNOT_READ, folder()):
        try:
            files = os.listdir(folder())
        except FileNotFoundError:
            if os.path.islink(folder()):  # to a drive that is not there, say
                raise
            return []
    # Hidden files are not games: macOS and some editors put theirs beside a log.
    return sorted(f for f in files if os.path.normcase(f).endswith(SUFFIX) and f[0] != ".")


def stored_names() -> list[str]:
    return [file[: -len(SUFFIX)] for file in _files()]


def current_name() -> str | None:
    try:
        text = (home() / "current").read_text("utf-8", "surrogateescape")
    except OSError:
        return None
    return text.removeprefix("\ufeff").strip() or None


def current() -> Path | None:
    """As `stored` spells it."""
    return named(name) if (name := current_name()) else None


def choose(path: Path) -> None:
    if current_name() == path.stem:
        return
    try:
        write_whole(home() / "current", f"{path.stem}\n".encode(errors="surrogateescape"))
    except Refusal:
        if current_name() != path.stem:  # else only the last sync failed, and no game is at stake
            raise


def find(name_or_path: str | None) -> Path:
    """The log that `--game` means, or the current game's."""
    if name_or_path is None:
        # Nearly always the file is found at once, which spares listing the folder.
        name = current_name()
        likely = folder() / f"{name}{SUFFIX}"
        if likely.stem == name and os.path.isfile(likely):
            return likely
        if path := current():
            return path
        raise (
            NoGame(
                "no_current_game",
                "There is no current game.",
                "{step} lists the games to switch to.",
                step="games",
            )
            if _files()
            else NoGame("no_games", "There are no games yet.", "{step} starts one.", step="new")
        )
    if path := named(name_or_path):
        return path
    if os.path.isfile(name_or_path):
        return Path(name_or_path)
    raise Refusal(
        "no_such_game",
        "There is no game or file {typed}.",
        "{near} {step} lists the games.",
        step="games",
        typed=name_or_path,
        near={name_or_path: stored_names()},
    )


def find_stored(name_or_path: str) -> Path:
    """Like `find`, but as an entry of the folder. That may be a link to a log elsewhere."""
    path, games = find(name_or_path), stored()
    if path in games:
        return path
    same = [game for game in games if os.path.realpath(game) == os.path.realpath(path)]
    if not same:
        raise Impossible(
            "not_stored",
            "{typed} is not one of the stored games.",
            "{step} stores it.",
            step=NextStep("games_import", (name_or_path,)),
            typed=path.name,
        )
    return next((game for game in same if game.name == path.name), same[0])


def handle(path: Path) -> str:
    """What to give `--game` for this log."""
    return path.stem if path.parent == folder() else str(path)


def named(name: str) -> Path | None:
    """The game's file as the folder spells it, even where the system ignores letter case."""
    if os.path.basename(name) != name:
        return None
    from gameai.events.names import folded  # the current game is found without it

    wanted = folded(name)
    alike = [other for other in stored_names() if folded(other) == wanted]
    return folder() / f"{name if name in alike else alike[0]}{SUFFIX}" if alike else None
