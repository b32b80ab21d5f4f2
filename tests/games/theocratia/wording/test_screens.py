"""Theocratia's wording, as snapshots. Read a change against the rules before accepting it."""

import re
from itertools import product

import pytest
from click import unstyle

from gameai.app.saved_game import SavedGame
from gameai.cli.terminal import screen
from gameai.cli.terminal.screen import Size
from gameai.events import Asked, store
from gameai.events.theocratia import BuildingPlaced
from gameai.games.theocratia.rules import map_file
from gameai.games.theocratia.terminal import drawing, map_drawing
from gameai.games.theocratia.wording import names, questions
from gameai.games.theocratia.wording.narrator import TheocratiaNarrator
from gameai.games.theocratia.wording.reasons import EXPLAINER
from gameai.wording import language
from gameai.wording.commands import line_to_type
from gameai.wording.typed import vocabulary
from tests.games.theocratia.support import only, play_on, ring, table, turn
from tests.support import attempt, of_type

NARRATOR = TheocratiaNarrator()
NEW = "new theocratia --style zevron --seed 1 --name friday"
ROLL = "m1 t2 v2 p3 t4 m5 v6"
HARD, SEVERAL, FEW = {"level": "hard"}, {"humans": 2}, {"questions": "few"}
LAND = {"grid": ring("red+th", "blue+mh", "plains", "plains+m")}
TURNS = {
    "first player": ({1: "left 5 first 2"}, {}, ["nobody"]),
    "power card": ({1: "left 3 first 0"}, HARD, ["player"]),
    "house": ("right 3 house 1", {}, ["no", "yes"]),
    "factory": ("left 3 factory 1", {}, ["yes"]),
    "pyramid": ("right 3 pyramid 3", HARD, ["no", "yes"]),
    "pyramid, several": ("left 3 pyramid 30", HARD | SEVERAL, ["barracks"]),
    "war": ("left 3 war 1", HARD | SEVERAL, [3, "no", "yes"]),
    "war by the ground": ("left 3 war 1", {"readings": {"T33": "ground"}}, [2, "monster"]),
    "no war": ("left 3 war 1", {}, [0, 4, "nobody"]),
    "festival": ("left 3 festival 0", HARD, ["5 6", "a1 g2 u1 p1"]),
    "house on a map": ("right 3 house 1", LAND, []),
    "pyramid on a map": ("right 3 pyramid 1", LAND | HARD, []),
    "war on a map": ("right 3 war 1", LAND, [2]),
    "few, house": ("right 3 house 1", FEW, []),
    "few, factory": ("left 3 factory 1", FEW, []),
    "few, pyramid": ("right 3 pyramid 3", FEW | HARD, []),
    "few, war": ("left 3 war 1", FEW, []),
    "few, war, several": ("right 3 war 1", FEW | HARD | SEVERAL, []),
    "few, war by the ground": ("left 3 war 1", FEW | {"readings": {"T33": "ground"}}, []),
    "few, festival": ("left 3 festival 0", FEW, [5]),
    "few, festival, hard": ("left 3 festival 0", FEW | HARD, [5]),
    "few, festival, several": ("left 3 festival 0", FEW | SEVERAL, [5]),
}


def transcript(*lines):
    shown = []
    for line in lines:
        outcome = attempt(line)
        shown += [f"$ gameai {line}", (outcome.out + outcome.err).rstrip()]
    return "\n".join(shown)


@pytest.mark.parametrize("name", TURNS)
def test_a_turn(name, snapshot):
    faces, options, answers = TURNS[name]
    before = table(faces, "t3 t3 m6", **options)
    played = turn(table(faces, "t3 t3 m6", **options), 3, *answers)
    state, explainer = played.state, EXPLAINER
    parts = {
        "asked": [str(NARRATOR.question(state, e)) for e in played.events if isinstance(e, Asked)],
        **{
            voice: [line.text for e in played.events for line in NARRATOR.tell(state, e, voice)]
            for voice in ("order", "report")
        },
        "why": [explainer.subject(state, reason, "order").text for reason in played.reasons],
        "undo": [line.text for line in NARRATOR.rearrange(state, before, played.events)],
    }
    assert "\n".join(f"{part}: {text}" for part in parts for text in parts[part]) == snapshot


def test_a_first_turn_and_its_mending(snapshot):
    answers = (ROLL, 7, "r2h1", 3, "l4fa2", "t5", "p3 magenta", 11, "l5w2", "red", "yes", 18)
    mending = ("check", "fix card 11 r5w2", "undo", "undo --answer", "undo")
    lines = (f"{NEW} --house violet", "next", *(f"answer {text}" for text in answers), *mending)
    assert transcript(*lines) == snapshot


def test_an_amendment_on_a_map(snapshot):
    attempt(f"{NEW} --deck practice --map practice --players blue --level hard")
    for line in (
        "next",
        f"answer {ROLL}",
        "answer none",
        "answer p3",
        "answer nobody",
        "answer 20",
    ):
        attempt(line)
    assert transcript("amend 1 --answer take m1 hb1", "check", "undo") == snapshot


@pytest.mark.parametrize("code", language.available())
def test_the_dice_are_shown_as_they_are_typed(code):
    language.speak(code)
    try:
        assert names.typed_dice(ROLL.split()) == line_to_type("theocratia", ROLL)
    finally:
        language.speak(language.ENGLISH)


@pytest.mark.parametrize(
    ("code", "columns", "shown"),
    [("en", 44, ["M barr.", "pla. = plains"]), ("ru", 80, ["П казарма", "равн. = равнина"])],
)
def test_a_word_with_no_room_is_shortened_and_explained(code, columns, shown):
    whole = map_file.parse(
        "colours: blue red\nblue red+mb plains plains plains\nmagenta turquoise violet pink"
    )
    language.speak(code)
    drawn = unstyle("".join(map_drawing.draw(whole, Size(columns, screen.ENDLESS))))
    assert all(words in drawn for words in shown)


def test_two_grounds_are_never_shortened_alike():
    whole = map_file.parse(
        "colours: bluish bluing\nbluish+th bluing+th"
        + " plains" * 7
        + "\nmagenta turquoise violet pink"
    )
    drawn = unstyle("".join(map_drawing.draw(whole, Size(80, 24))))
    assert len(set(re.findall(r"A[12] (\w+)", drawn))) == 2


def test_a_die_among_choices_and_a_crystal_are_shown_in_the_players_letters():
    language.speak("ru")
    assert vocabulary.to_type("t3", "theocratia") == names.typed_dice(["t3"]) != "t3"
    assert NARRATOR.echo("t6 m1") == "Б6 П1"  # since a small б looks like a 6
    assert vocabulary.to_type("factory") == vocabulary.to_type("factory", "theocratia")
    assert f"{vocabulary.short_form('player', 'theocratia')}1" in questions.how_to_give_crystals()


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("land", ["none", "practice"])
def test_the_board_fits_any_room_and_keeps_the_dice_and_the_changed_hex(code, land, monkeypatch):
    attempt(f"{NEW} --deck practice --map {land} --questions few")
    while not of_type(play_on(dice=ROLL)["events"], "building_placed") and land != "none":
        pass
    match = SavedGame(store.current()).read().match
    events = match.history.head.events
    language.speak(code)
    for columns, lines in product((24, 40, 80), (3, 7, 12, 22)):
        monkeypatch.setenv("COLUMNS", str(columns))
        drawn = [unstyle(line) for line in drawing.draw(match.state, events, Size(columns, lines))]
        assert len(drawn) <= lines
        assert max(map(len, drawn)) <= columns
        assert all(
            f"[{names.capital(d)}{d[1]}]" in "".join(drawn) for d in match.state.position.dice
        )
        if land != "none" and (columns, lines) == (80, 12):
            assert re.search(rf"\[ *{only(match.history.head, BuildingPlaced).hex}", "".join(drawn))
