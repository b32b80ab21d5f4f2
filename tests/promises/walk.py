"""A seeded random walk over the commands of the last release, in both games and all their modes."""

import json
import random
import shlex

from gameai.events import store
from tests import logs
from tests.promises import lines
from tests.promises.shell import FIXTURES

# Named here, so that a walk stays the same when a game is added to the fixtures.
RECORDED = {
    "scythe": ("against-albion", "as-togawa", "no-map", "own-deck-undos", "three-automas"),
    "theocratia": ("hard-map", "standard-learnt-deck", "three-humans"),
}
MOVES = ("worker", "non_attack", "attack_combat_unit", "attack_worker", "encounter_factory")
WRONG_USAGE = (
    *("undo 0", "undo x", "status --turn -1", "nxt", "move", "answer", "next --game nowhere"),
    *("fork --same-cards --seed 1", "log --kind nothing", "log --turn 5-2", "games switch nowhere"),
    *("new scythe --me polania --automa polania", "new scythe --me narnia --automa togawa"),
    *("new theocratia --style zevron --humans 4", "new chess", "new scythe --position nowhere"),
    *("games import nowhere", "games rename nowhere else", "odds --power 17", "undo 2 --answer"),
    *("new scythe --me polania --automa togawa --extras", "audit --all --game g1", "map nowhere"),
    *("new scythe --me polania --automa togawa --seed 9007199254740992", "completion tcsh"),
    *(
        "deck size zevron 0",
        "deck set 0",
        "deck forget x",
        "solve nowhere worker",
        "score --coins x",
    ),
)
READINGS = {
    "scythe": ("O2=next", "S61=marker"),
    "theocratia": ("T33=ground", "T35=printed", "T40=last"),
}
SCYTHE_VARIANTS = (
    *("--skips", "--triumph war", "--triumph peace", "--mods both", "--mods mech"),
    *("--automa vesna", "--automa fenris", "--me vesna", "--me fenris", "--automa random:hard"),
    *("--board $FIXTURES/scythe/made-up-board.txt", "--triumph random", "--mat random"),
    *("--tile random", "--me random"),
)


class Walk:
    """`shell` runs the commands. Each step is chosen from what the ones before it printed."""

    def __init__(self, shell, seed):
        self.shell = shell
        self.rng = random.Random(seed)
        self.game = ("scythe", "theocratia")[seed % 2]
        self.names = []
        self.state = self.question = None
        self.turns = 0
        self.asked = []  # each question so far, with its turn

    def do(self, command, line=None, typed=None):
        """Mostly with `--json`. A line is passed as one word or as many."""
        words = shlex.split(command)
        if line is not None:
            line = lines.spoilt(self.rng, line) if self.rng.random() < 0.1 else line
            words += self.rng.choice((line.split(), [line]))
        if typed is None and self.rng.random() < 0.93:
            words.append("--json")
        reply = self.send(words, typed)
        if reply.accepted and words[0] not in ("why", "log", "replay", "audit", "stats", "check"):
            fresh = "state" in reply.json and "--turn" not in words and "--game" not in words
            self.look(reply if fresh else self.send(["status", "--json"]))
        return reply

    def send(self, words, typed=None):
        return self.shell.run(words, typed)

    def look(self, reply):
        if reply.accepted:
            self.state, self.question = reply.json["state"], reply.json["question"]
            self.turns = logs.records(store.find(None))[-1]["end"]["turn"]
            if self.question:
                self.asked.append((self.turns, self.question))

    def go(self, steps):
        while self.state is None:
            self.start()
        for _ in range(steps):
            kinds, weights = zip(*self.weights().items(), strict=True)
            self.rng.choices(kinds, weights)[0]()
        for command in ("log --undone", "audit --all", "games", "stats"):
            self.do(command)

    def weights(self):
        over = self.state["over"] and not self.question
        return {
            self.play: 10 if over else 70,
            self.mend: 10,
            self.amend: 6,
            self.go_back: 2,
            self.settings: 1,
            self.read: 9,
            self.score: 15 if over else 1,
            self.own_commands: 4,
            self.keep: 1.5,
            self.prompt: 1.5,
            self.misuse: 1,
            self.start: 5 if over else 0.3,
        }

    def turn(self):
        return self.rng.randint(0, self.turns + 1)

    def fresh_name(self):
        self.names.append(f"g{len(self.names) + 1}")
        return self.names[-1]

    def start(self):
        rng, name = self.rng, f"--name {self.fresh_name()}"
        options = f"{self.game} {self.set_up()} --seed {rng.randrange(1000)} {name}"
        if self.state and rng.random() < 0.3:
            self.do(f"rematch --seed {rng.randrange(1000)} {name}")
            return
        match rng.choices(("new", "demo", "import"), (6, 1, 2))[0]:
            case "new":
                self.do(f"new {options}")
                return
            case "demo":
                self.do(f"demo {options}")
            case "import":
                log = f"{self.game}-{rng.choice(RECORDED[self.game])}"
                self.do(f"games import $FIXTURES/games/{log}.jsonl {name}")
        turn = rng.randint(3, 15)
        self.do(rng.choice((f"undo {turn}", f"fork --same-cards --turn {turn}")))

    def set_up(self):
        rng = self.rng
        if self.game == "theocratia":
            humans = rng.choice((1, 1, 1, 2, 3))
            players = ",".join(("blue", "orange", "white")[:humans])
            options = {
                f"--style {rng.choice(lines.STYLES)} --humans {humans}": 1,
                "--level hard": 0.4,
                "--deck practice": 0.5,
                rng.choice(("--map practice", f"--map practice --players {players}")): 0.4,
                "--colour red": 0.5,
                f"--house {rng.choice(lines.CIVILIZATIONS)}": 0.5,
                "--own-deck": 0.15,
            }
        else:
            factions, humans = rng.sample(lines.FACTIONS, 5), rng.choice((1, 1, 1, 2))
            seats = [f"--me {faction}" for faction in factions[:humans]]
            seats += [
                f"--automa {faction}{rng.choice(('', f':{rng.choice(lines.LEVELS)}'))}"
                for faction in factions[humans : humans + rng.choice((1, 1, 1, 2, 3))]
            ]
            options = {
                " ".join(seats): 1,
                rng.choice(("--level hard", "--level ultimaszyna --extras")): 0.3,
                "--no-map": 0.15,
                "--cooperative": 0.1,
                "--own-deck": 0.25,
            }
            if rng.random() < 0.2:
                options = {f"--position {self.position()[0]}": 1, "--own-deck": 0.25}
            else:
                options |= dict.fromkeys(rng.sample(SCYTHE_VARIANTS, 2), 0.4)
        options[f"--reading {rng.choice(READINGS[self.game])}"] = 0.3
        return " ".join(option for option, chance in options.items() if rng.random() < chance)

    def position(self):
        """Write a position file. Returns its name, and a move to ask for."""
        cases = (FIXTURES / "scythe/cases.jsonl").read_text("utf-8").splitlines()
        case = json.loads(self.rng.choice(cases[:80]))
        if self.state and self.state["game"] == "scythe" and self.rng.random() < 0.5:
            case = {"position": self.state["position"], "action": self.rng.choice(MOVES)}
        self.shell.write("position.json", json.dumps(case["position"]))
        return "position.json", case["action"]

    def due(self):
        """The command that a player would most likely give now, and its line."""
        if self.question:
            return "answer", lines.answer(self.rng, self.question, self.state)
        if self.rng.random() < 0.4:
            return "next", None
        return "move", lines.entry(self.rng, self.state)

    def play(self):
        command, line = self.due()
        if self.rng.random() < 0.04:
            command = self.rng.choice(("move", "answer")) if line else command
        self.do(command, line)

    def mend(self):
        rng = self.rng
        match rng.choice(("undo", "undo", "redo", "fix", "fix", "overrule")):
            case "undo":
                self.do(rng.choice(("undo", "undo", "undo 2", "undo --answer", "undo 40")))
                if rng.random() < 0.4:
                    self.do("redo")
            case "redo":
                self.do(rng.choice(("redo", "redo 2")))
            case "fix":
                self.do("fix", lines.correction(rng, self.state))
            case "overrule":
                self.do("overrule", lines.ruling(rng, self.state))

    def amend(self):
        rng, turn = self.rng, self.turn()
        command = f"amend {rng.choice(('', '', '--keep', '--dry-run'))}"
        if self.asked and rng.random() < 0.5:
            turn, question = rng.choice(self.asked[-8:])
            line = lines.answer(rng, question, self.state)
            self.do(f"{command} {turn} --answer {question['id']}", line)
        else:
            fix = f"fix {lines.correction(rng, self.state)}"
            line = rng.choice(("pass", fix, *[lines.entry(rng, self.state)] * 2))
            self.do(f"{command} {turn} {rng.choice(('', '--add'))}", line)

    def go_back(self):
        if self.rng.random() < 0.4:
            self.do("undo --action")
        else:
            self.undo_to(max(0, self.turns - self.rng.randint(0, 3)))

    def undo_to(self, turn):
        return self.do(f"undo --to {turn}")

    def settings(self):
        commands = ("config", "config reminders off", "config language", "config x y", "readings")
        self.do(self.rng.choice(commands))

    def read(self):
        turn, kind = self.turn(), self.rng.choice(("move", "card", "combat", "die", "build"))
        views = (
            *("status", f"status --turn {turn}", "why", "why", f"why --turn {turn}", "audit"),
            *(f"log --turn {turn}", f"log --turn {turn}-{turn + 2} --undone", f"log --kind {kind}"),
            *(f"replay --turn {max(turn, self.turns - 1)}", f"score --turn {turn}", "games"),
            f"status --game {self.rng.choice(self.names).upper()}",
        )
        self.do(self.rng.choice(views))

    def score(self):
        self.do(f"score {self.rng.choice(('', lines.figures(self.rng, self.state)))}")

    def own_commands(self):
        rng, number = self.rng, self.rng.randint(1, 19)
        if (self.game == "scythe") == (rng.random() < 0.95):
            commands = (
                *("check", "check --all", "odds", f"odds --seen 5,5,3 --power {number}"),
                f"odds --resources {rng.choice(lines.HEXES)}=4",
                *("boards", "boards export standard", "boards check standard", "deck"),
                *("boards edit mine 'swap C2 G5'", "boards export mine", "boards forget mine"),
                "solve {} {}".format(*self.position()),
            )
        else:
            style = rng.choice(lines.STYLES)
            commands = (
                *("deck", "deck list", "deck list practice", "deck export", "map", "map practice"),
                *(f"deck set {number} {lines.face(rng)}", f"deck set {number} --styles {style}"),
                *(f"deck size {style} {number + 5}", f"deck forget {rng.choice((number, 'all'))}"),
                *("deck export cards.csv", "deck export cards.csv --force", "map practice --text"),
                *("deck import cards.csv", "deck import cards.csv --partial"),
            )
        self.do(rng.choice(commands))

    def keep(self):
        rng, old = self.rng, self.rng.choice(self.names)
        name = rng.choice((self.fresh_name(), self.fresh_name(), old.upper(), "../up"))
        commands = (
            *(f"fork --seed 5 --turn {self.turn()} --name {name}", "fork --same-cards"),
            *(f"games switch {old}", f"games rename {old} {name}", f"games rescue {old}"),
            *(f"games import home/games/{old}.jsonl --name {name}", "replay --html game.html"),
        )
        self.do(rng.choice(commands))

    def prompt(self):
        """A few lines piped into `play`."""
        first = self.due()[1] or ""
        more = self.rng.choices(("", "redo", "why", "status", "next", "undo", "?", "q"), k=2)
        if not self.do("play", typed="".join(f"{line}\n" for line in (first, *more))).accepted:
            self.look(self.send(["status", "--json"]))

    def misuse(self):
        self.do(self.rng.choice(WRONG_USAGE))
