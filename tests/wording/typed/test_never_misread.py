"""A meaning, put in many ways and orders, is read as that meaning or refused. Never as another."""

import random
from collections import Counter

import pytest

from gameai.app.requests import Answer, Fix, Move
from gameai.games.scythe.rules.board import standard
from gameai.wording import language
from gameai.wording.typed import reader
from tests.games.scythe.support import automa, human
from tests.wording.typed import told

LINES = 120
BOARD = standard()
STANDS = {"character": ["F2"], "mech": ["D1", "G2"], "worker": ["D1", "D1", "E2", "E2", "G1"]}
SCYTHE = {
    "position": {
        "factions": {
            "polania": human(character="F2", mechs=STANDS["mech"], workers=STANDS["worker"]),
            "togawa": automa(workers=["G7"], mechs=["H6"]),
        }
    },
    "commands": [],
}
DICE = ("m1", "t2", "p3", "t4", "m5", "v6")
THEOCRATIA = {
    "commands": [
        "new theocratia --style zevron --deck practice --map practice --colour red --players blue "
        "--house violet --seed 1",
        "next",
        f"answer {' '.join(DICE)}",
        "answer none",
    ]
}
# Each part of a line, in English, German and Russian. A bar parts the ways to say it.
SAID = {
    "character": (
        "character|my hero|the leader",
        "Anführer|mein Anführer|der Held",
        "герой|мой герой|героем",
    ),
    "mech": ("mech|my mech|a mech", "Mech|der Mech|meinen Mech", "робот|мой робот|робота"),
    "worker": (
        "worker|one worker|my worker",
        "Arbeiter|einen Arbeiter|1 Arbeiter",
        "рабочий|один рабочий|рабочего",
    ),
    "go": ("|moves|I move|goes", "|zieht|ich bewege|geht", "|идёт|перемещаю|пошёл"),
    "from": ("from {}|out of {}", "von {}|aus {}", "с {}|из {}"),
    "to": ("to {}|onto {}|-> {}", "nach {}|auf {}|-> {}", "на {}|в {}|-> {}"),
    "riders": ("with {} workers|carrying {} workers", "mit {} Arbeitern", "с {} рабочими"),
    "cargo": ("||with 2 food", "||mit 2 Holz", "||с 2 деревом"),
    "not": ("instead of {}", "statt {}", "вместо {}"),
    "on": ("on {}|at {}", "auf {}", "на {}"),
    "deploy": ("deploy|I deployed", "einsetzen|eingesetzt", "выпускаю|выставил"),
    "build": ("build|I built|", "baue|gebaut|", "строю|построил|"),
    "mill": ("mill|a mill", "Mühle|die Mühle", "мельницу|мельница"),
    "produce": ("produce|produced", "produziere|produziert", "произвожу|произвёл"),
    "2 workers": ("2 workers|two workers", "2 Arbeiter|zwei Arbeiter", "2 рабочих|двух рабочих"),
    "price": ("||for 3 wood", "||für 3 Holz", "||за 3 дерева"),
    "untracked": (
        "trade for 2 oil|bolster 2 power|gain a coin",
        "2 Öl gehandelt|aufrüsten|1 Geld bekommen",
        "торгую на 2 нефти|усиление|получил монету",
    ),
    "and": (", |, then | and |; ", ", |, dann | und |. ", ", |, потом | и |; "),
    "sorry": (", no, |, sorry, | I mean ", ", nein, |, äh, ", ", нет, |, ой, |, то есть "),
    "togawa": ("Togawa|Togawa's", "Togawa|Togawas", "Тогава|у Тогавы"),
    "power": ("power", "Stärke", "сила"),
    "coins": ("coins|money", "Geld|Münzen", "монеты|монет"),
    "has": ("|has|is", "|hat|ist", "|есть"),
    "dial": ("dial {}|{} power|{} on the dial", "Rad {}|{} Stärke", "диск {}|{} силы"),
    "card": ("card {}|a {} card", "Karte {}|eine {}er Karte", "карта {}|карту {}"),
    "m": ("magenta", "Magenta", "пурпурная|пурпурную"),
    "t": ("turquoise", "Türkis|türkise", "бирюзовая|бирюзовую"),
    "v": ("violet", "Violett|violette", "фиолетовая|фиолетовую"),
    "p": ("pink", "Pink|rosa", "розовая|розовую"),
    "take": ("{}|I take the {}|took {}", "{}|ich nehme {}", "{}|беру {}"),
    "row": ("into the {} row", "in die Reihe {}", "в ряд {}"),
    "house": ("house|a house", "Haus|ein Haus", "дом"),
    "first": ("first player|end-of-round card", "Startspieler", "карта конца раунда"),
}


class Speaker:
    def __init__(self, code, seed):
        self.column, self.rng = ("en", "de", "ru").index(code), random.Random(seed)

    def say(self, part, *facts):
        return self.rng.choice(SAID[part][self.column].split("|")).format(*facts)

    def in_any_order(self, *parts, between=" "):
        return between.join(filter(None, self.rng.sample(parts, len(parts))))

    def route(self, unit):
        origin = self.rng.choice(STANDS[unit])
        land = [hex for hex in sorted(BOARD.touching(origin)) if BOARD.terrain[hex] != "lake"]
        return origin, self.rng.choice(land)

    def walk(self):
        unit = self.rng.choice(list(STANDS))
        origin, to = self.route(unit)
        riders = self.rng.choice((0, 2)) if (unit, origin) == ("mech", "D1") else 0
        other = self.rng.choice([each for each in STANDS if each != unit])
        slip = self.say("to", self.route(unit)[1]) + self.say("sorry")
        goal = self.rng.choice(("", "", slip)) + self.say("to", to)
        who = self.say(unit) + self.rng.choice(("", "", "", " " + self.say("not", self.say(other))))
        line = self.in_any_order(
            *(who, self.say("go"), self.say("from", origin), goal),
            self.say("riders", riders) if riders else self.say("cargo"),
        )
        return line, f"{unit} {origin} {to}" + " +2" * bool(riders)

    def action(self):
        site = self.rng.choice(("E2", "G1"))
        verb, thing, means = self.rng.choice(
            (
                ("deploy", "mech", f"deploy {site}"),
                ("build", "mill", f"build mill {site}"),
                ("produce", "2 workers", "produce 2 E2"),
            )
        )
        site = means.split()[-1]
        price = self.say("price") if verb == "build" else ""
        return self.in_any_order(
            self.say(verb), self.say(thing), self.say("on", site), price
        ), means

    def scythe_turn(self):
        first = self.rng.choice((self.walk, self.walk, lambda: (self.say("untracked"), "pass")))()
        parts = self.rng.choice(([first], [self.action()], [first, self.action()]))
        line = self.say("and").join(line for line, _ in parts)
        return Move(line), ", ".join(means for _, means in parts)

    def correction(self):
        if self.rng.random() < 0.5:
            unit = self.rng.choice(("mech", "worker"))
            origin, to = self.route(unit)
            wrong = self.say(self.rng.choice(("from", "not")), origin)
            line = self.in_any_order(self.say(unit), wrong, self.say("to", to))
            return Fix(line), f"{unit} {origin} {to}"
        stock, (right, wrong) = self.rng.choice(("power", "coins")), self.rng.sample(range(9), 2)
        line = self.in_any_order(self.say("togawa"), self.say("has"), self.say(stock), str(right))
        return Fix(
            line + self.rng.choice(("", ", " + self.say("not", wrong)))
        ), f"togawa {stock} {right}"

    def commitment(self):
        dial, card = self.rng.randint(0, 7), self.rng.randint(2, 5)
        parts = self.say("dial", dial), self.say("card", card)
        between = self.rng.choice((" ", " + ", self.say("and")))
        return Answer(self.in_any_order(*parts, between=between)), f"{dial}+{card}"

    def theocratia_turn(self):
        die, row = self.rng.choice(DICE), self.rng.choice(("", "", *"mtvp"))
        house, first = self.rng.choice(("", "B1", "C7")), self.rng.random() < 0.3
        line = self.in_any_order(
            self.say("take", self.in_any_order(self.say(die[0]), die[1])),
            row and self.say("row", self.say(row)),
            house
            and self.in_any_order(self.say("build"), self.say("house"), self.say("on", house)),
            self.say("first") * first,
            between=self.rng.choice((" ", self.say("and"))),
        )
        return Answer(line), f"{die}>{row or die[0]} {house and 'house'} {house}" + " first" * first


@pytest.mark.parametrize("code", ["en", "de", "ru"])
@pytest.mark.parametrize(
    ("situation", "kind"),
    [
        (SCYTHE, Speaker.scythe_turn),
        (SCYTHE, Speaker.correction),
        (SCYTHE | {"commands": ["fix togawa mechs F3", "move character F3"]}, Speaker.commitment),
        (THEOCRATIA, Speaker.theocratia_turn),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_line_is_read_as_it_was_meant_or_refused(situation, kind, code):
    saved, speaker = told.set_up(situation), Speaker(code, 18)
    language.speak(code)
    lines = [kind(speaker) for _ in range(LINES)]
    verdicts = {(line, means): told.verdict(saved, line, means) for line, means in lines}
    assert [line for line, verdict in verdicts.items() if verdict == "misread"] == []
    # Many of these orders are no sentence. Still, refusing them all would be no way to pass.
    assert Counter(verdicts.values())["understood"] > 0.6 * len(verdicts)


@pytest.mark.parametrize(
    ("code", "extras"),
    [
        ("en", ("perhaps", "or", "unless", "yesterday", "would", "later", "?")),
        ("de", ("vielleicht", "oder", "falls", "gestern", "würde", "später", "?")),
        ("ru", ("может быть", "или", "если", "вчера", "бы", "позже", "?")),
    ],
)
def test_no_word_that_could_change_the_meaning_is_dropped(code, extras):
    saved, speaker = told.set_up(SCYTHE), Speaker(code, 18)
    language.speak(code)
    for _ in range(LINES):
        request, _ = speaker.rng.choice((speaker.scythe_turn, speaker.correction))()
        words = request.text.split()
        words.insert(speaker.rng.randrange(len(words) + 1), speaker.rng.choice(extras))
        assert not reader.understand(saved, type(request)(" ".join(words))).meanings, words


@pytest.mark.parametrize("code", ["en", "de", "ru"])
def test_a_stray_number_is_refused_or_said_to_be_passed_over(code):
    saved, speaker = told.set_up(SCYTHE), Speaker(code, 18)
    language.speak(code)
    for _ in range(LINES):
        request, _ = speaker.rng.choice((speaker.scythe_turn, speaker.correction))()
        words = request.text.split()
        words.insert(speaker.rng.randrange(len(words) + 1), "13")
        line = " ".join(words)
        for meaning in reader.understand(saved, type(request)(line)).meanings:
            is_taken_back = any(
                word in line
                for word in (
                    "instead of",
                    "statt",
                    "вместо",
                    "mean",
                    "sorry",
                    "no,",
                    "nein",
                    "äh",
                    "нет",
                    "ой",
                    "то есть",
                )
            )
            assert is_taken_back or "13" in " ".join(
                (meaning.request.text, *meaning.passed_over)
            ), line
