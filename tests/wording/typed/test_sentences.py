"""Lines in a player's own words: what each is entered as, passed over, or refused for."""

import pytest

from gameai.app.requests import Answer, Fix, Move, Overrule
from gameai.app.saved_game import SavedGame
from gameai.wording import language
from gameai.wording.commands import line_to_type
from gameai.wording.typed import reader
from tests.games.scythe.support import automa, facing, human, pick_up, pieces, stars, turn
from tests.support import data, refused, run
from tests.terminal import Terminal
from tests.wording.typed import told

SCYTHE = "new scythe --me polania --automa togawa --seed 1"
THEOCRATIA = (
    "new theocratia --style zevron --deck practice --map practice --colour red --players blue "
    "--house violet --seed 1"
)


def saved():
    return SavedGame.find(None).read()


def is_read_as(request, means, code="en"):
    game = saved()
    language.speak(code)
    return told.verdict(game, request, means) == "understood"


@pytest.fixture
def midgame():
    polania = human(character="F2", mechs=["D1"], workers=["D1", "D1", "E1", "E2"])
    pick_up(polania=polania, togawa=automa(mechs=["F3"], workers=["F1"], coins=5), encounters=[])
    run("fix structures mine E1")


@pytest.mark.usefixtures("midgame")
@pytest.mark.parametrize(
    ("code", "line", "means"),
    [
        ("en", "worker to D1 from E1", "worker E1 D1"),
        ("de", "Arbeiter nach D1 von E1", "worker E1 D1"),
        ("ru", "рабочий на Д1 с Е1", "worker E1 D1"),
        ("ru", "рабочий c E1 на D1", "worker E1 D1"),  # with a Latin c
        ("en", "D1 <- E1", "worker E1 D1"),
        ("en", "worker to the village from the farm", "worker E1 E2"),
        ("en", "worker from E1 not to D1 but to E2", "worker E1 E2"),
        ("de", "Der Arbeiter, der auf E1 steht, geht nach E2", "worker E1 E2"),
        ("ru", "герой в шахту Е1", "character E1"),
        ("ru", "герой туда, где стоит моя шахта", "character E1"),
        ("en", "the workers from D1 to E2", "2 worker D1 E2"),
        ("en", "one worker from D1 to E1, the other to E2", "worker D1 E1, worker D1 E2"),
        ("en", "2 workers to E2 from D1 and E1", "worker D1 E2, worker E1 E2"),
        ("en", "character F2 > E2 > D1", "character ne nw"),
        ("de", "Mech nimmt beide Arbeiter mit nach D2", "mech D2 +2"),
        ("en", "mech to D2 with 2 workers, drop one and go on to D3", "mech D2 +2, mech D3 +1"),
        ("en", "character to E2 and back", "character E2, character F2"),
        ("en", "mech to D2 without the workers", "mech D2"),
        ("en", "attack Togawa's mech with my character", "character F3"),
        ("de", "Anführer vertreibt den Arbeiter", "character F1"),
        ("de", "Ich setze einen Mech auf E2 ein", "deploy E2"),
        ("en", "spend 3 wood on a mill at D1", "build mill D1"),
        ("en", "pay 1 power and produce", "produce"),
        ("en", "produce 1 wood 1 worker E2", "produce 1"),
        ("en", "enlist, one-time bonus 2 coins, ongoing power", "enlist power"),
        ("de", "Geld-Rekrut anwerben", "enlist coins"),
        ("de", "Stern Auftrag", "star objective"),
        ("en", "bolster to 16 power and place a star", "star power"),
        ("de", "Zug Ende", "pass"),
        ("ru", "конец хода", "pass"),
        ("de", "ich baue keine Mühle", "pass"),
    ],
)
def test_a_turn_is_entered_as_its_words_say(code, line, means):
    assert is_read_as(Move(line), means, code)


@pytest.mark.usefixtures("midgame")
@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("produce 1 wood, 1 food", ("produce 1 wood, 1 food",)),
        ("handeln 1 Holz und 1 Öl", ("handeln 1 Holz und 1 Öl",)),
        ("worker E1 to E2 with 2 food", ("with 2 food",)),
        (
            "bolster for 2 power, then a mill on D1 for 3 wood",
            ("bolster for 2 power", "for 3 wood"),
        ),
    ],
)
def test_what_is_not_tracked_is_passed_over_and_said_back(line, rest):
    assert reader.understand(saved(), Move(line)).meanings[0].passed_over == rest
    assert f"Not tracked, so passed over: {'; '.join(rest)}" in run("move", line).text


@pytest.mark.usefixtures("midgame")
@pytest.mark.parametrize(
    ("command", "line", "code", "word"),
    [
        ("move", "worker from E1", "scythe.move_without_place", None),
        ("move", "move the worker on E1", "scythe.move_without_place", None),
        ("move", "герой на север", "scythe.no_such_direction", None),
        ("move", "Anführer Nord", "scythe.no_such_direction", None),
        ("move", "worker E1 to E2 or D1", "not_a_fact", "or"),
        ("move", "don't move the worker from E1 to E2", "word_left_over", "don't move"),
        ("move", "their worker from E1 to E2", "word_left_over", "their worker"),
        ("move", "next turn I build a mill on D1", "not_a_fact", "next turn"),
        ("move", "can I move the mech to E2", "not_a_fact", "can"),
        ("move", "mech to Atlantis", "unknown_word", "Atlantis"),
        ("move", "move my character to", "line_is_unfinished", "to"),
        ("move", "a mill on D1, sorry, a monument", "taken_back", "sorry"),
        ("move", "enlist 2", "word_left_over", "2"),
        ("move", "remove a star", "word_left_over", "remove a star"),
        ("move", "character to the mill", "scythe.no_place_fits", "to the mill"),
        ("move", "my character attacks E2", "scythe.nobody_to_attack", None),
        ("move", "workers from D1 and E1 to E2", "scythe.how_many", "workers"),
        ("move", "a star for my mechs", "scythe.star_is_automatic", None),
        ("move", "ставлю робота на E2", "several_meanings", None),
        ("fix", "mein Geld 9", "scythe.only_for_an_automa", None),
        ("fix", "мои монеты 9", "scythe.only_for_an_automa", None),
        ("fix", "Togawa doesn't have 7 power", "word_left_over", "doesn't have"),
        ("fix", "my workers are on D1 and E2", "scythe.misshapen_correction", None),
    ],
)
def test_a_refusal_names_its_cause(command, line, code, word):
    refusal = refused(command, line)
    assert (refusal.code, refusal.facts.get("typed")) == (code, word)


@pytest.mark.usefixtures("midgame")
def test_a_line_with_too_many_meanings_is_refused_and_not_listed():
    run("fix workers D1 D2 D3 F4 G1 G2")
    assert refused("move", "a worker to a hex next to a lake").code == "too_many_meanings"


@pytest.mark.usefixtures("midgame")
@pytest.mark.parametrize(
    ("line", "means"),
    [
        ("worker to D1 from E1", "worker E1 D1"),
        ("my mech is on D2, not D1", "mech D1 D2"),
        ("the worker you have on E1 is really on E2", "worker E1 E2"),
        ("sein Mech steht bei mir auf G4", "togawa mech F3 G4"),
        ("Togawa has 7 power, not 5", "togawa power 7"),
        ("у Тогавы на 2 монеты больше", "togawa coins 7"),
        ("I've got 4 stars", "polania stars 4"),
        ("there is a mill on D1", "structures mine E1 mill D1"),
        ("remove the worker from E1", "worker E1 mat"),
        ("Rekruten Stärke Karten", "recruits power cards"),
    ],
)
def test_corrections(line, means):
    assert is_read_as(Fix(line), means)


@pytest.mark.usefixtures("midgame")
def test_a_ruling_follows_its_prepositions():
    turn(13)
    assert is_read_as(Overrule("not the worker: its mech goes to G4 from F3"), "mech F3 G4")


@pytest.mark.usefixtures("midgame")
def test_an_amendment_is_read_against_the_board_of_its_turn():
    run("move worker E1 E2")
    run("amend 1", "the worker goes to the forest from the farm", "--keep")
    assert pieces("polania")["workers"].count("E2") == 1


@pytest.mark.usefixtures("midgame")
def test_a_line_that_already_means_the_same_is_stored_as_typed():
    assert data("move", "my worker from E1 to E2")["events"][0]["text"] == "my worker from E1 to E2"
    assert data("move", "worker to E1 from D1")["events"][0]["text"] == "worker D1 E1"


def test_a_star_that_the_line_earns_by_itself_counts_once():
    pick_up(polania=human(mechs=["D1"] * 3, workers=["D1"]), togawa=automa())
    events = data("move", "I deploy my last mech and place a star")["events"]
    assert stars(events) == [("polania", "mechs")]


def test_produce_with_no_worker_left_to_gain_is_an_ordinary_turn():
    pick_up(polania=human(workers=["E2"] * 8), togawa=automa())
    assert data("move produce")["events"][0]["text"] == "pass"


def test_a_german_worker_goes_to_the_base_and_builds_nothing():
    pick_up(polania=human(workers=["E2"]), togawa=automa())
    assert is_read_as(Move("a b"), "worker base", "de")


def test_a_faction_after_a_unit_is_its_owner_or_else_a_base():
    run("new scythe --me saxony --me nordic --automa togawa")
    assert is_read_as(Move("c saxony ne"), "saxony c ne")
    run("new scythe --me crimea --automa togawa")
    assert reader.understand(saved(), Move("c saxony ne")).refusal.code == "scythe.no_such_unit"


@pytest.mark.parametrize(
    ("line", "means"),
    [
        ("enlist, upgrade", "enlist"),
        ("I move my mech and build a mill", "pass"),
        ("attack a worker", "raid"),
        ("star for my fourth mech", "star"),
    ],
)
def test_with_no_map(line, means):
    run(SCYTHE, "--no-map")
    assert is_read_as(Move(line), means)


@pytest.mark.parametrize(
    ("line", "means"),
    [
        ("a 3 card and 4 on the dial", "4+3"),
        ("eine Stärke und eine 3er Karte", "1+3"),
        ("5, без карт", "5"),
    ],
)
def test_what_is_committed(line, means):
    facing()
    run("move character E5")
    assert is_read_as(Answer(line), means)


def test_an_answer_is_echoed_as_it_was_understood():
    facing()
    run("move character E5")
    assert refused("answer", "4 power and 2 cards").code == "scythe.unclear_figures"
    assert "Your answer: 4 on the dial and 3 in cards, 7 in all" in run("answer 4+3").text


def test_an_amount_at_a_trap_must_be_that_traps():
    pick_up(polania=human(character="F4"), togawa=automa(), traps={"G4": "armed"})
    run("move character G4")
    assert refused("answer", "3 Münzen").code == "word_left_over"
    assert refused("answer", "Geld und Stärke").code == "several_answers"
    assert is_read_as(Answer("4 Münzen"), "coins")


@pytest.mark.parametrize(
    ("line", "means"),
    [
        ("in the magenta row I put the pink 3", "p3>m"),
        ("not the pink 3 but the magenta 3", "m3"),
        ("I take the violet die", "v6"),
        ("розовая тройка, строю дом на B1 и беру карту конца раунда", "p3 house B1 first"),
        ("pink 3, and I gain 2 worship", "p3"),
        ("Pink 3, die KI bekommt 2 Verehrung bei Türkis", "p3 worship t 2"),
    ],
)
def test_a_turn_of_theocratia(line, means):
    for command in (THEOCRATIA, "next", "answer m1 t2 m3 p3 t4 m5 v6", "answer none"):
        run(command)
    assert refused("answer", "pink 3, the AI gets worship").code == "theocratia.unclear_gift"
    assert is_read_as(Answer(line), means)


def test_the_russian_for_and_is_no_crystal():
    run("new theocratia --style zevron --colour red --house violet --seed 1")
    run("next")
    for answer in ("m1 t2 v3 p4 m5 t6 v6", "1 l3fe", "2 l3fe", "m1", "3 l3fe", "4 2"):
        run("answer", answer)
    assert is_read_as(Answer("2 зелёных и 2 чёрных"), "g2 k2", "ru")
    assert is_read_as(Answer("и 1 з 2"), "a1 g2", "ru")
    assert is_read_as(Answer("a green and 2 black"), "g1 k2")


def test_a_number_is_one_number():
    pick_up(polania=human(stars=5), togawa=automa())
    run("move end")
    run("score")
    assert refused("answer", "seven and eight").code == "not_one_number"
    assert refused("answer", "I have -7").code == "word_left_over"
    assert is_read_as(Answer("I have seven popularity"), "7")


def test_at_a_terminal_ending_the_game_is_confirmed():
    run(SCYTHE)
    with Terminal("play") as terminal:
        terminal.enter("Zug Ende")
        terminal.enter("end")
        terminal.expect("That ends the game")
        terminal.enter("")
        assert not saved().match.state.over
        terminal.press("\x15")
        terminal.enter("end")
        terminal.enter("yes")
        assert saved().match.state.over


@pytest.mark.usefixtures("midgame")
@pytest.mark.parametrize(
    ("request_", "offered"),
    [
        (Move("me"), {"mech"}),
        (Move("character to F"), {"F1", "F3", "farm", "forest"}),
        (Move("build "), {"mill", "monument", "armory", "D1", "E2"}),
        (Fix("level automas"), {"automaszyna"}),
    ],
)
def test_completion_offers_what_fits_there(request_, offered):
    assert {each.word for each in reader.completions(saved(), request_)} == offered


@pytest.mark.parametrize(
    "line", ["character to E1, and mech with the worker to the farm", "ce1 mfa+1"]
)
def test_each_meaning_on_offer_is_the_whole_line(line):
    pick_up(polania=human(character="D1", mechs=["E2"], workers=["E2"]), togawa=automa())
    meanings, _ = reader.understand(saved(), Move(line))
    assert [meaning.request.text for meaning in meanings] == [
        "character E1, mech E2 E1 +1",
        "character E1, mech E2 F3 +1",
    ]


def test_a_line_that_begins_as_a_second_thought_points_to_undo():
    run(SCYTHE)
    run("move character E1")
    refusal = refused("move", "oops, I meant character to D1")
    assert (refusal.code, refusal.step.action) == ("corrects_an_earlier_line", "undo")


def test_a_die_is_no_answer_to_another_question():
    for command in (THEOCRATIA, "next", "answer m1 t2 m3 p3 t4 m5 v6"):
        run(command)
    assert refused("answer", "t2").code == "theocratia.question_comes_first"
    assert "passed over" not in run("answer nichts").text


def test_taking_a_number_is_not_stating_it():
    pick_up(polania=human(stars=5), togawa=automa())
    run("move end")
    run("score")
    assert refused("answer", "ich nehme die 5").code == "word_left_over"


@pytest.mark.usefixtures("midgame")
def test_what_the_automa_has_is_changed_only_by_a_correction():
    refusal = refused("move", "у автомы 8 силы")
    assert (refusal.code, refusal.step.action) == ("scythe.only_a_correction", "fix")


@pytest.mark.usefixtures("midgame")
def test_an_amendment_may_say_instead():
    run("move mech D2")
    run("amend 1", "the mech went to E2 instead", "--keep")
    assert pieces("polania")["mechs"] == ["E2"]


@pytest.mark.parametrize("code", ["en", "de", "ru"])
@pytest.mark.parametrize(
    "start", [THEOCRATIA, "new theocratia --style zevron --house violet --seed 1"]
)
@pytest.mark.parametrize("roll", ["m1 t2 v3 p3 m5 t6 v6", "m1t2v3p3m5t6v6"])
def test_a_roll_is_taken_as_the_screen_shows_it_with_no_question_open(roll, start, code):
    run(start)
    language.speak(code)
    assert is_read_as(Move(line_to_type("theocratia", roll)), roll, code)
