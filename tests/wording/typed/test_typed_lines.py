"""Whole lines in every language, and what is asked where one could mean two things."""

import shutil

import pytest

from gameai.app import playing
from gameai.app.requests import Amend, Answer, Fix, Move, Overrule
from gameai.app.saved_game import SavedGame
from gameai.events import RECALLED, Answered, CorrectionEntered, MoveEntered
from gameai.rules.match import Match
from gameai.wording import language
from gameai.wording.commands import line_to_type
from gameai.wording.typed import dictionary, reader
from tests.games.scythe.support import automa, human, pick_up, turn
from tests.support import FIXTURES, data, of_type, refused, run

KINDS = {MoveEntered: Move, Answered: Answer, CorrectionEntered: Fix}
ROLL = "m1 t2 m3 p3 t4 m5 v6"


def saved():
    return SavedGame.find(None).read()


def consequences(game, request):
    command = playing.try_out(game, request).match.history.commands[
        len(game.match.history.commands)
    ]
    return command.consequences


def meant(game, request):
    meanings, refusal = reader.understand(game, request)
    if refusal:
        raise refusal
    return [meaning.request for meaning in meanings]


def assert_means(request, *english):
    game = saved()
    expected = [consequences(game, type(request)(text)) for text in english]
    found = meant(game, request)
    assert [consequences(game, each) for each in found] == expected, found
    assert all(each.text.isascii() for each in found)


@pytest.fixture
def scythe():
    polania = human(character="D3", mechs=["D1"], workers=["D1", "D1", "E2", "G5"])
    pick_up(rusviet=automa(workers=["H5"], character="E6"), polania=polania)


@pytest.fixture
def theocratia():
    run("new theocratia --style zevron --deck practice --map practice --colour red --players blue "
        "--house violet --seed 1")  # fmt: skip
    run("next")


@pytest.mark.usefixtures("scythe")
@pytest.mark.parametrize("spoken", ["en", "de", "ru"])
@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("Anführer zur Fabrik", "c fac"),
        ("anfuehrer Südost", "c se"),
        ("Polania: Mech von D1 nach E2 mit 2 Arbeitern, produzieren", "m e2+2, p"),
        ("Mech Süd-Ost mit allen Arbeitern", "m se+"),
        ("der Anführer zieht auf das Feld E4.", "c e4"),
        ("Mech mit zwei Arbeitern aufs Dorf", "m e2+2"),
        ("Anführer Süd-Osten, Handel Öl", "c se"),
        ("rekrutieren Bauen", "enlist popularity"),
        ("робот с двумя рабочими идёт в деревню", "m e2+2"),
        ("вербовка стройка", "enlist popularity"),
        ("anf se", "c se"),
        ("2ad1e1 cso", "2w d1 e1, c se"),
        ("Mühle bauen E2", "mill e2"),
        ("Mine auf D1 bauen, 2 Arbeiter produzieren", "mine d1, p2"),
        ("Mech auf D1 einsetzen", "d d1"),
        ("Mine D1, Handel", "mine d1"),
        ("rekrutieren Ansehen", "enlist popularity"),
        ("герой на Фабрику", "c fac"),
        ("робот с D1 в деревню с 2 рабочими", "m e2+2"),
        ("робот на юго-восток с рабочими, затем звезда", "m se+, s"),
        ("м в", "m e"),
        ("мюв+1 гфа рго", "mse+1 cfac wmo"),
        ("2рд1е1 де2 п1 зв", "2wd1e1 de2 p1 s"),
        ("построить шахту на Д1", "mine d1"),
        ("ьыу+1 сафс", "mse+1 cfac"),  # the Russian layout
        ("с Е4", "c e4"),  # letters that look Latin
        ("mеch Е1", "mech e1"),
    ],
)
def test_scythe_moves(spoken, typed, english):
    language.speak(spoken)
    assert_means(Move(typed), english)


@pytest.mark.usefixtures("scythe")
@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("Stärke 7", ["power 7"]),
        ("Rusviets Stärke 7", ["power 7"]),
        ("сила Руссвета 7", ["power 7"]),
        ("у Руссвета сила 7", ["power 7"]),
        ("Rusviet letzte Karte 7", ["last_card 7"]),
        ("Arbeiter D1 nach E1", ["worker d1 e1"]),
        ("Arbeiter D1 E1", ["worker d1 e1", "workers d1 e1"]),
        ("alle Arbeiter D1 E1", ["workers d1 e1"]),
        ("Begegnung C5 nein", ["encounter c5 no"]),
        ("Полания звёзды 2", ["polania stars 2"]),
        ("рабочие Д1 Е1 база", ["workers d1 e1 base"]),
        ("мд1е1+2", ["mech d1 e1 +2"]),
        ("уровень Ультимашина", ["level ultimaszyna"]),
    ],
)
def test_scythe_corrections(typed, english):
    assert_means(Fix(typed), *english)


@pytest.mark.usefixtures("scythe")
def test_scythe_rulings_and_amendments():
    turn(13)
    assert_means(Overrule("герой на Е5"), "character e5")
    (found,) = meant(saved(), Amend(1, "add", ("Mech Osten", "исправить сила 3")))
    assert found.lines == ("mech e", "fix power 3")


@pytest.mark.parametrize(
    ("line", "of_a_player", "of_a_script"),
    [
        ("mo", ["mech e"], ["mo"]),  # in English, a unit to the mountain
        ("c see", ["character lake"], ["c see", "character lake"]),  # or else south-east, east
        ("cfab", ["character factory"], ["character factory"]),  # in English it is illegal
        ("mse", ["mse"], ["mse"]),
    ],
)
def test_german_short_forms_win_at_a_terminal_and_english_notation_in_a_script(
    line, of_a_player, of_a_script
):
    pick_up(rusviet=automa(), polania=human(character="D1", mechs=["B3"]))
    language.speak("de")
    for by_script, expected in ((False, of_a_player), (True, of_a_script)):
        meanings, _ = reader.understand(saved(), Move(line), by_script=by_script)
        assert [meaning.request.text for meaning in meanings] == expected


def test_german_short_forms_that_are_illegal_are_not_taken_for_english():
    pick_up(rusviet=automa(), polania=human(character="D1"))
    assert_means(Move("mo"), "character d2")
    language.speak("de")
    assert reader.understand(saved(), Move("mo")).refusal.code == "scythe.no_unit_out"


def test_a_slip_is_not_taken_for_another_language():
    run("new scythe --me crimea --automa nordic")
    assert refused("move c se e").code == "scythe.leads_nowhere"
    run("new scythe --me crimea --automa nordic --no-map")
    assert refused("move é").code == "unknown_word"


def test_meanings_that_part_ways_only_after_a_question_are_still_two():
    pick_up(togawa=automa(), polania=human(character="D1", mechs=["G5"]), traps={"G6": "armed"})
    language.speak("de")
    assert len(reader.understand(saved(), Move("m e, c see"), by_script=True).meanings) == 2


@pytest.mark.usefixtures("scythe")
def test_a_foreign_short_form_never_stands_in_for_an_english_line_that_is_refused():
    run("fix workers none")
    run("fix character H6")
    run("fix mechs H3")
    assert refused("move mo").code == "scythe.several_moves"
    language.speak("de")
    assert meant(saved(), Move("mo")) == [Move("mech e")]


@pytest.mark.usefixtures("scythe")
@pytest.mark.parametrize("code", ["en", "de", "ru"])
@pytest.mark.parametrize(
    "line", [Move("c e1 se +0"), Move("produce d1"), Fix("structures 3"), Fix("c d1 e2 +5")]
)
def test_illegal_notation_gets_no_other_meaning(line, code):
    language.speak(code)
    assert not reader.understand(saved(), line).meanings


@pytest.mark.usefixtures("scythe")
@pytest.mark.parametrize(
    ("typed", "code", "word"),
    [
        ("герой лсе", "unknown_word", "лсе"),
        ("Anführer nach Atlantis", "unknown_word", "Atlantis"),
        ("робот Е1 Е2", "scythe.no_such_unit", None),
        ("рабочий", "scythe.move_without_place", None),
        ("Arbeiter", "scythe.move_without_place", None),
        ("рабочий е9", "scythe.no_hex_but_near", "е9"),
        ("foo", "word_left_over", "foo"),  # not a German trap and two steps east
    ],
)
def test_the_refusal_is_that_of_the_likeliest_reading(typed, code, word):
    refusal = refused("move", typed)
    assert (refusal.code, refusal.facts.get("typed")) == (code, word)


@pytest.mark.usefixtures("theocratia")
@pytest.mark.parametrize(
    "typed",
    [
        "п1 б2 п3 р3 б4 п5 ф6",
        "п1б2п3р3б4п5ф6",
        "ь1 е2 ь3 з3 е4 ь5 м6",
        "m1 Türkis 2 m3 rosa3 t4 m5 v6",
    ],
)
def test_a_roll(typed):
    assert_means(Answer(typed), ROLL)


@pytest.mark.usefixtures("theocratia")
@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("р3", ["p3"]),
        ("п3", ["m3"]),
        ("p3", ["p3", "m3"]),
        ("бирюзовая 2, дом на B1, первый", ["t2 house b1 first"]),
        ("б2дб1пе", ["t2 hb1 first"]),
        ("б2 +пкб1", ["t2 +mbb1"]),
        ("р3>п дб1", ["p3>m hb1"]),
        ("р3 пурпурная дом б1", ["p3>m hb1"]),
        ("б2 поклонение ф 2", ["t2 worship v 2"]),
        ("Türkis 2 Kaserne B1 Startspieler", ["t2 barracks b1 first"]),
        ("t2kb1", ["t2 bb1"]),
        ("бирюзовый кубик 2", ["t2"]),
        ("б2 в пурпурный ряд", ["t2>m"]),
        ("б2 и жетон первого игрока", ["t2 first"]),
        ("der türkise Würfel 2", ["t2"]),
        ("the turquoise die 2 to the magenta row", ["t2>m"]),
    ],
)
def test_a_turn_of_theocratia_in_russian(typed, english):
    run("answer", ROLL)
    run("answer keine")
    language.speak("ru")
    assert_means(Answer(typed), *english)


@pytest.mark.usefixtures("theocratia")
@pytest.mark.parametrize(
    ("typed", "english"),
    [
        ("жрец фиолетовый 6", ["priest violet 6"]),
        ("карта 4 слева 3 построить дом 2", ["card 4 left 3 house 2"]),
        ("карта 4 стрелка слева, кубик 3, дом, 2 очка поклонения", ["card 4 l3h2"]),
        ("карта 4 п2пи1", ["card 4 r2p1"]),
        ("Karte 4 r2kr1", ["card 4 r2w1"]),
        ("Karte 4 rechts 2 k 1", ["card 4 r2b1", "card 4 r2w1"]),
        ("первый игрок ИР", ["first_player ai"]),
        ("гекс синий бд б1", ["hex blue th b1"]),
        ("Würfelreihe türkis 3 5", ["dice_row t 3 5"]),
    ],
)
def test_theocratia_corrections(typed, english):
    language.speak("de")
    assert_means(Fix(typed), *english)


@pytest.mark.parametrize(("typed", "stored"), [("синий", "blue"), ("rot", "red"), ("grün", "grün")])
def test_a_colour_that_we_know_is_stored_in_english(typed, stored):
    run("new theocratia --style zevron --house violet --seed 1")
    assert of_type(data("fix colour", typed)["events"], "colour_learnt")[0]["colour"] == stored


@pytest.mark.parametrize(
    ("game", "english", "german", "russian"),
    [
        ("scythe", "mech ne, mne", "Mech no, mno", "робот св, мсв"),
        ("scythe", "2wvi mbe7+2 cw", "2ado mbe7+2 cw", "2рде мбе7+2 гз"),
        ("scythe", "w tundra, d E2", "a Tundra, d E2", "р тундра, д E2"),
        ("theocratia", "t3 +hc4 xd5 f", "t3 +hc4 xd5 s", "б3 +дс4 хд5 пе"),
        ("theocratia", "l3h2", "l3h2", "л3д2"),
        ("theocratia", "a1 g2 p1", "a1 g2 s1", "и1 з2 г1"),
    ],
)
def test_examples_are_shown_in_the_language_spoken(game, english, german, russian):
    for code, shown in {"en": english, "de": german, "ru": russian}.items():
        language.speak(code)
        assert line_to_type(game, english) == shown


@pytest.mark.parametrize("code", dictionary.other_languages())
@pytest.mark.parametrize("path", sorted(FIXTURES.glob("games/*.jsonl")), ids=lambda path: path.stem)
def test_a_recorded_game_retyped_gives_the_same_events(path, code, tmp_path):
    game = SavedGame(shutil.copy(path, tmp_path / "game.jsonl")).read()
    commands = game.match.history.commands
    game.match = Match(game.game.rules, commands[:1])
    language.speak(code)
    english, retyped, asked = [], [], []
    for command in commands[1:]:
        text = getattr(command.input, "text", "")
        if (kind := KINDS.get(type(command.input))) and not text.startswith(RECALLED):
            if game.match.question and game.match.question.id == "players":
                text = " ".join(command.consequences[0].colours)  # an initial is only English
            english.append(text)
            retyped.append(line_to_type(game.name, text))
            found = reader.understand(game, kind(retyped[-1])).meanings
            effects = [consequences(game, each.request) for each in found if each.outcome]
            assert consequences(game, kind(text)) in effects, (text, retyped[-1], found)
            asked += retyped[-1:] if found[1:] else []
        game.match.add(command)
    assert retyped != english
    assert len("".join(retyped)) <= 1.25 * len("".join(english))
    assert len(asked) <= len(retyped) / 20, asked


def test_the_russian_for_no_is_not_also_the_key_of_yes():
    run("new theocratia --style zevron --colour red --seed 1")
    run("next")
    for text in (ROLL, "7", "r2h1", "3", "l4fa2", "p3", "11", "l5w2"):
        run("answer", text)
    language.speak("ru")
    assert_means(Answer("н"), "no")


def test_a_refusal_is_for_what_the_line_says_in_the_language_spoken(theocratia):
    run("answer", ROLL)
    run("answer none")
    language.speak("ru")
    refusal = reader.understand(saved(), Answer("ф9")).refusal
    assert (refusal.code, refusal.facts["typed"]) == ("theocratia.not_a_die", "ф9")


@pytest.mark.parametrize("line", ["Mech zum See", "Mech auf den See", "Mech an den See"])
def test_in_a_german_sentence_see_is_the_lake_also_for_a_script(line):
    pick_up(rusviet=automa(), polania=human(mechs=["E2"]))
    assert_means(Move(line), "m e3")
    entered, _, moved = data("move", line)["events"]
    assert (entered["text"], moved["to"]) == ("mech lake", "E3")


@pytest.mark.usefixtures("scythe")
def test_words_that_say_nothing_are_neither_stored_nor_echoed():
    assert data("fix Anführer auf die Fabrik")["events"][0]["text"] == "character E4"
    language.speak("ru")
    assert line_to_type("scythe", "my worker from the forest to e2") == "рабочий лес E2"
    assert line_to_type("scythe", "worker d1 to e2") == "рабочий D1 на E2"
