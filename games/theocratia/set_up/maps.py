"""The owner's map: a file, the practice map, or the one that is remembered."""

from contextlib import suppress
from pathlib import Path

from gameai.app import trash
from gameai.events import store
from gameai.events.logfile import holding, write_whole
from gameai.events.refusal import Impossible, NextStep, Refusal
from gameai.events.textfile import read_text
from gameai.events.theocratia import Map
from gameai.games.theocratia.rules import map_file
from gameai.rules.words import ToEnglish, as_typed

PRACTICE, REMEMBERED, NONE = "practice", "remembered", "none"


def path() -> Path:
    return store.home() / "theocratia-map.txt"


def read(source: str, english: ToEnglish = as_typed) -> Map:
    if source.lower() == PRACTICE:
        return map_file.load(map_file.PRACTICE)
    if source.lower() != REMEMBERED or Path(source).is_file():
        return map_file.load(Path(source), english)
    if whole := remembered(english):
        return whole
    raise Impossible(
        "theocratia.no_remembered_map",
        "No map is remembered yet.",
        "{step} guides you through yours.",
        step=NextStep("map", ("--enter",)),
    )


def remembered(english: ToEnglish = as_typed) -> Map | None:
    return map_file.load(path(), english) if path().exists() else None


def checked(whole: Map) -> Map:
    """If the file that it makes would be accepted."""
    if whole.practice:
        raise Impossible(
            "theocratia.practice_map_is_apart",
            "The practice map is unofficial, so it can't be remembered as yours.",
        )
    try:
        map_file.parse(map_file.to_text(whole))
    except Refusal as refusal:  # nobody has seen the text, so its lines mean nothing
        refusal.places = [place for place in refusal.places if place.kind != "line"]
        raise
    return whole


def remember(whole: Map) -> Path:
    """Save it as the file that `--map` reads."""
    text = map_file.to_text(checked(whole))
    with holding(path().with_suffix(".lock")):
        trash.replace(path(), text.encode(), "map")
        with suppress(OSError):
            _draft_path().unlink()
    return path()


def _draft_path() -> Path:
    return path().with_suffix(".draft")


def keep_draft(unfinished: Map) -> None:
    """So that a map that is half entered outlasts an interruption."""
    with holding(path().with_suffix(".lock")):
        write_whole(_draft_path(), map_file.to_text(unfinished).encode())


def draft() -> Map | None:
    return (
        map_file.parse(read_text(_draft_path()), finished=False) if _draft_path().exists() else None
    )
