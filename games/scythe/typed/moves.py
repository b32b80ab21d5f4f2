"""A human's turn as it is told, clause by clause."""

from collections.abc import Sequence
from itertools import pairwise

from gameai.events.refusal import Impossible, Unreadable
from gameai.events.scythe import STRUCTURES, Faction
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.human import parsing, placings
from gameai.games.scythe.rules.human.orders import Placing, Recruit
from gameai.games.scythe.rules.human.so_far import TurnSoFar
from gameai.games.scythe.rules.human.tokens import RECRUITS, RESOURCES
from gameai.games.scythe.typed import walks
from gameai.games.scythe.typed.clauses import CARRYING, Clause, clauses, is_place
from gameai.games.scythe.typed.phrases import (
    ACTIONS,
    BUILDINGS,
    GOODS,
    PLACES,
    STOCKS,
    TOKENS,
    UNITS,
    VERBS,
    WAYS,
    Phrase,
    phrases,
    words_of,
)
from gameai.games.scythe.typed.places import Places
from gameai.projections.scythe import State
from gameai.wording.typed import vocabulary
from gameai.wording.typed.utterance import Utterance

# Why a star is placed: those that the notation keeps, and those that the map shows.
_REASONS = {name: name for name in ("objective", "popularity", "power", "cards", "resources")}
_REASONS |= {"upgrade": "upgrades"}
_SETS = {"mech": "mech", "deploy": "mech", "worker": "worker", "combat": "combat", "win": "combat"}
_SETS |= {"structure": "structure", "build": "structure", "recruit": "recruit", "enlist": "recruit"}
_FULL = {"power": 16, "popularity": 18, "upgrade": 6}
_TALK = (*VERBS, "me", "adverb", "my_turn", "done")  # what any clause may hold


def move(said: Utterance, state: State) -> str:
    verbs = ("attack", "raid", "star", "end", "enlist")
    if not state.position.mapped and (verb := vocabulary.to_english(said.text, verbs)) in verbs:
        return verb  # with so few, a first letter is enough
    told = phrases(said, state.position)
    faction, prefix = _whose(state, told)
    turn = (Turn if state.position.mapped else TurnWithoutMap)(said, state, faction)
    return prefix + turn.notation(told)


def _whose(state: State, told: list[Phrase]) -> tuple[Faction, str]:
    """A faction that begins the line, or that owns a unit in it, is the one that moves."""
    position = state.position
    first = next((phrase for phrase in told if phrase.head != "me"), Phrase())
    owners = [
        p.owner for p in told if p.head in UNITS and not p.link and p.owner in position.humans
    ]
    origins = [phrase.hex for phrase in told if phrase.link == "from"]
    name = first.hex if not first.link else ""
    name = name or next(iter(origins), "")
    if first.head == "faction" and first.link in ("", "for") and first.owner != "enemy":
        name = first.owner
        told[:] = [phrase for phrase in told if phrase is not first]
    elif (
        first.head in UNITS
        and not first.link
        and first.owner in position.automas
        and not any(phrase.head in ("attack", "raid") for phrase in told)
    ):
        name = first.owner
    elif owners:
        name = owners[0]
    faction, _ = parsing.whose(state, name)
    return faction, f"{faction} " if position.humans[1:] else ""


class Turn:
    def __init__(self, said: Utterance, state: State, faction: Faction) -> None:
        self.said, self.faction = said, faction
        self.before = state.position
        self.parts: list[str] = []  # of the notation
        self.clauses: list[Clause] = []
        self._played: dict[str, TurnSoFar] = {}

    @property
    def so_far(self) -> TurnSoFar:
        """The line so far, as the rules read it."""
        line = ", ".join(self.parts) if self.before.mapped else ""
        if line not in self._played:
            self._played[line] = parsing.read_so_far(self.before, self.faction, line)
        return self._played[line]

    @property
    def places(self) -> Places:
        """As they are after the clauses so far."""
        latest = self.so_far.orders[-1] if self.so_far.orders else None
        there = latest.hex if isinstance(latest, Placing) else getattr(latest, "to", None)
        return Places(self.so_far.position, self.faction, there or self._last_named())

    def _last_named(self) -> str | None:
        hexes = [phrase.hex for clause in self.clauses for phrase in clause.having("hex_name")]
        return hexes[-1] if hexes else None

    def notation(self, told: list[Phrase]) -> str:
        self.all = clauses(self.said, told, self.places)
        if not any(phrase.head not in ("me", "adverb") for c in self.all for phrase in c.phrases):
            raise Unreadable(
                "scythe.empty_line",
                "That line has no move in it.",
                "Type it like {example}.",
                example="mech ne",
            )
        for clause in self.all:
            self.tell(clause)
            self.clauses.append(clause)
        return ", ".join(self.parts) or "pass"

    def enter(self, *words: object) -> None:
        self.parts.append(" ".join(str(word) for word in words if word))

    def only(self, clause: Clause, *heads: str, sites: bool = False) -> None:
        """Refuse whatever else it holds. Goods are not tracked, wherever they stand."""
        for phrase in clause.phrases:
            if phrase.head in GOODS:
                self.said.pass_over(phrase.words)
            elif sites and is_place(phrase) and phrase.head in (*UNITS, *BUILDINGS, *TOKENS):
                if self.before.mapped and not self.places.fitting(
                    [phrase]
                ):  # then it may be news, and no place
                    raise walks.nothing_fits(self.said, [phrase])
            elif phrase.head not in (*heads, *_TALK) and not (sites and is_place(phrase)):
                raise self.said.left_over(*phrase.words)

    def pass_over(self, clause: Clause) -> None:
        self.said.pass_over(words_of(clause.phrases))

    def tell(self, clause: Clause) -> None:
        action = clause.action
        for phrase in clause.things(*BUILDINGS, *TOKENS, "star", *GOODS):
            if self.places.is_enemys(phrase) and phrase.head not in ("trap", "flag"):
                raise self.said.left_over(*phrase.words)
        losses = [
            p
            for p in clause.phrases
            if p.head not in GOODS and (p.has("gone") or (p.has("less") and not is_place(p)))
        ]
        losses += [] if clause.having(*GOODS) else clause.having("pay")
        is_gained = clause.things(*UNITS, *BUILDINGS, *TOKENS, "star") and not clause.having(
            "go", *CARRYING
        )
        if losses and is_gained and action not in ("attack", "raid") and not self.attacked():
            raise self.said.left_over(*words_of(losses))  # only `fix` takes a piece away
        if self.is_denied(clause):
            self.pass_over(clause)
        elif clause.things("star"):
            self.star(clause)
        elif action == "build" or (not action and clause.things(*BUILDINGS)):
            self.build(clause)
        elif action == "rearm" or (not action and clause.things(*TOKENS)):
            self.token(clause)
        elif action in ("deploy", "produce", "enlist"):
            getattr(self, action)(clause)
        elif action in ("attack", "raid"):
            self.attack(clause)
        elif action:
            self.only(clause, *ACTIONS, "cube", "", "it", sites=True)
            self.pass_over(clause)
            self.check_upgrade(clause)
        elif clause.is_move and not self.is_aside(clause):
            self.move(clause)
        else:
            self.aside(clause)

    def is_denied(self, clause: Clause) -> bool:
        """ "No workers" and "I don't build" tell of nothing. Any other denial is too unclear."""
        denials = [
            phrase
            for phrase in clause.phrases
            if phrase.has("not", "none", "instead_of") and not is_place(phrase)
        ]
        is_of_goods = all(phrase.head in (*GOODS, "adverb") for phrase in denials)
        is_of_workers = all(phrase.head == "worker" for phrase in denials) and (
            clause.action == "produce" or bool(clause.things("mech", "it"))
        )
        if clause.action == "produce" and clause.parts[1:]:  # "2 wood, but got no workers"
            for part in clause.parts[1:]:
                if not part.having(*GOODS) and part.has("not", "none"):
                    self.pass_over(part)
                    clause.phrases[:] = [
                        p for p in clause.phrases if not any(p is q for q in part.phrases)
                    ]
                    return self.is_denied(clause)
        if is_of_goods or is_of_workers:
            return False
        index = next(n for n, each in enumerate(self.all) if each is clause)
        goes_on = any(
            c.after == "and" and not c.having(*VERBS, *ACTIONS) for c in self.all[index + 1 :][:1]
        )
        told = clause.things(*UNITS, *BUILDINGS, *TOKENS, "star")
        is_sited = clause.having("hex_name", *WAYS) or clause.goes_somewhere
        if (is_sited and not clause.having("produce")) or told[1:] or goes_on:
            raise self.said.left_over(*denials[0].words)
        if (
            denials[1:]
            or (
                denials[0].has("instead_of")
                and (told or clause.action)
                and denials[0].head not in ACTIONS
            )
            or (clause.action and clause.having(*GOODS) and told)
        ):
            raise self.said.left_over(*denials[-1].words)
        return True

    def check_upgrade(self, clause: Clause) -> None:
        """ "Upgrade deploy" with no more words may be two actions."""
        names = [phrase for phrase in clause.phrases if phrase.has("name")]
        is_clear = clause.having("cube", "pay") or names[1:] or any(name.link for name in names)
        if names and names[0].head in RECRUITS and not is_clear and not names[0].owner:
            raise self.said.left_over(*names[0].words)

    def is_aside(self, clause: Clause) -> bool:
        """Whether it only looks like a move."""
        if clause.having("stay") or (
            clause.things("encounter", "factory_card") and not clause.goes_somewhere
        ):
            return True
        if any(self.places.is_enemys(phrase) for phrase in clause.subjects):
            return self.attacked() and all(
                phrase.head in ("base", "there") or phrase.link in ("from", "at")
                for phrase in clause.places
            )
        if clause.having("end") and not clause.places:
            return True
        units = clause.things(*UNITS, "unit", "it", "")
        if (
            self.clauses
            and self.clauses[-1].having(*GOODS)
            and not clause.having(*PLACES, *UNITS, *VERBS)
        ):
            return True  # "one of each"
        if clause.having("drop") and not [p for p in clause.places if p.head != "there"]:
            return bool(self.so_far.walks)
        is_heading = (
            not clause.places and not clause.having("follow", "back") and not clause.has("too")
        )
        if is_heading and all(phrase.link == "without" for phrase in units):
            return bool(self.so_far.walks) or (
                bool(clause.having(*GOODS)) and not clause.having("go")
            )
        return False

    def aside(self, clause: Clause) -> None:
        """What gameai doesn't track, or sees for itself."""
        if clause.having("end") and not clause.having("my_turn", "done"):
            return self.end(clause)
        stars = [each for each in self.all if each.things("star")]
        if clause.having("objective") and not stars:
            self.only(clause, "objective", "it")
            if not clause.having("achieve", "done", "gain") or clause.has("new"):
                raise self.said.left_over(*words_of(clause.phrases))  # a card is not its star
            return self.enter("star objective")
        if (
            any(place.link == "to" and place.hex for place in clause.places)
            and not clause.having("put", "gain")
            and not self.attacked()
        ):
            raise self.said.left_over(*words_of(clause.phrases))  # goods don't move by themselves
        allowed = ("objective", "encounter", "factory_card", "cube", "it")
        if clause.having("stay", "drop", "leave") or self.attacked() or not clause.having(*UNITS):
            allowed += (*UNITS, "unit", "")  # type: ignore[assignment]
        self.only(clause, *allowed, *(p.head for p in clause.phrases if p.has("name")), sites=True)
        has_gone = any(walk.unit == "character" for walk in self.so_far.walks)
        if clause.having("encounter", "factory_card") and self.before.mapped and not has_gone:
            raise walks.no_place()
        told = [phrase for phrase in clause.phrases if phrase.head not in _TALK]
        is_all = not self.all[1:] and not clause.having("done", "my_turn")
        if is_all and (not told or not words_of(clause.phrases)[1:]):  # a stray word is no turn
            raise self.said.left_over(*words_of(clause.phrases))
        if (told and not clause.having("objective")) or clause.having("done", "end"):
            self.pass_over(clause)
        return None

    def end(self, clause: Clause) -> None:
        """Alone it ends the game. After a sentence it is as likely to end only the turn."""
        self.only(clause, "end", "game", "it")
        is_said = clause.having("game") or self.said.quote(words_of(clause.phrases)).lower() in (
            "end",
            "game over",
        )
        is_terse = not any(
            p.link or p.head in VERBS for c in self.all if c is not clause for p in c.phrases
        )
        if any(part.startswith("star 6") for part in self.parts):
            return
        if (
            any(part.startswith("star") for part in self.parts)
            and self.so_far.human.stars == cards.MAX_STARS - 1
        ):
            return
        is_due = self.so_far.human.stars == cards.MAX_STARS - 1
        if is_said or is_terse or is_due or self.said.either((True, False)):
            self.enter("end")
        else:
            self.pass_over(clause)

    def site(self, clause: Clause, usual: Sequence[str]) -> str:
        """Where something is put, in the notation, or nothing if that is left to the rules."""
        places = self.places
        named = walks.descriptions(clause.phrases, places)
        named = [each for each in named if not each[0].has("not", "instead_of")] or named
        told = [phrase for each in named for phrase in each]
        for phrase in told:
            if (
                phrase.link in ("from", "via")
                or phrase.head in WAYS
                or phrase.has("not", "instead_of")
            ):
                raise self.said.left_over(*phrase.words)
        if not told:
            return ""
        if word := places.in_notation(told):
            return word
        fitting = places.fitting(told)
        if not fitting:
            raise walks.nothing_fits(self.said, told)
        return self.said.either(places.board.in_order(fitting & {*usual} or fitting))

    def check_is_one(self, things: Sequence[Phrase]) -> None:
        for index, phrase in enumerate(things):
            if index or phrase.amount not in (None, 1) or phrase.has("all"):
                raise self.said.left_over(*phrase.words)

    def build(self, clause: Clause) -> None:
        built = clause.things(*BUILDINGS)
        tools = [p.head for p in clause.things("worker") if p.link == "with" or clause.action]
        self.only(clause, "build", *BUILDINGS, "it", *tools, sites=True)
        kinds = [phrase for phrase in built if phrase.head in STRUCTURES]
        self.check_is_one(kinds or built)
        site = self.site(clause, placings.building_sites(self.so_far))
        self.enter("build", kinds and kinds[0].head, site)

    def deploy(self, clause: Clause) -> None:
        tools = [p.head for p in clause.things("worker") if p.link == "with"]
        self.only(clause, "deploy", "build", "mech", "it", *tools, "", sites=True)
        self.check_is_one(clause.things("mech") or clause.things(""))
        may_move = clause.things("mech") and not clause.has("a", "new", "other")
        is_apart = clause.phrases[-1].head == "deploy" and any(
            p.link == "to" and p.hex for p in clause.places
        )
        if may_move and is_apart and self.said.either((False, True)):
            self.walk(Clause(clause.after, clause.phrases[:-1]))  # "mech to E2 deploy"
            return self.enter("deploy")
        return self.enter("deploy", self.site(clause, placings.workplaces(self.so_far)))

    def produce(self, clause: Clause) -> None:
        """Only new workers are entered."""
        self.only(clause, "produce", "worker", "", "it", sites=True)
        made = _workers_made(clause)
        self.said.pass_over(words_of(p for p in clause.having("worker") if p.link == "without"))
        for phrase in made:
            if phrase.has("none", "not") or phrase.count == 0:
                self.said.pass_over(phrase.words)
                continue
            is_one = phrase.head and not phrase.has("plural", "singular or plural", "short")
            site = self.site(self.about(clause, phrase), [*placings.villages(self.so_far)])
            self.enter("produce", phrase.amount or (1 if is_one else None), site)
        sites = [] if made or self.said.passes_over("worker", "workers") else self.villages(clause)
        for site in sites:
            self.enter("produce", site)
        if not made and not sites:
            self.pass_over(clause)

    def villages(self, clause: Clause) -> list[str]:
        """With no word of workers: the villages named, or else the usual one if no goods are."""
        fertile = [hex for hex, count in placings.villages(self.so_far).items() if count]
        if not clause.places:
            return [""] if fertile and not clause.having(*RESOURCES, "resources") else []
        named = [
            self.places.fitting([phrase])
            for phrase in clause.places
            if phrase.hex or phrase.head == "village"
        ]
        hexes = [hex for hex in fertile if any(hex in each for each in named)]
        return hexes if clause.having("hex_name") else ["village"] * bool(hexes)

    def about(self, clause: Clause, made: Phrase) -> Clause:
        """The places of one thing in a list of things produced."""
        own = next(part for part in clause.parts if any(each is made for each in part.phrases))
        places = self.places
        villages = places.fitting([Phrase("village")])
        if not own.places or own.having(*GOODS):
            fitting = [
                e
                for e in walks.descriptions(clause.phrases, places)
                if places.fitting(e) & villages
            ]
            return Clause("", fitting[0] if len(fitting) == 1 else [])
        return own

    def enlist(self, clause: Clause) -> None:
        """The recruit is known by its ongoing bonus. With any doubt, that is left to be asked."""
        names = [phrase for phrase in clause.phrases if phrase.has("name")]
        self.only(clause, "enlist", "recruit", "it", "", *(name.head for name in names))
        bonuses = _ongoing_bonuses(clause)
        found = {RECRUITS.get(name.head) for name in names} | {bonus.head for bonus in bonuses}
        if len(found) == 1:
            self.said.count(words_of(bonuses))
        is_repeated = self.clauses and self.clauses[-1].action == "enlist"
        if is_repeated and self.parts[-1] == "enlist":  # "enlist: the power recruit"
            self.parts.pop()
        self.enter("enlist", found.pop() if len(found) == 1 else "")

    def token(self, clause: Clause) -> None:
        tokens = clause.things(*TOKENS)
        if any(map(self.places.is_enemys, tokens)) or clause.having("begin"):
            return self.pass_over(clause)  # gameai sees a trap being sprung
        self.only(clause, "rearm", *TOKENS, "it", "character", sites=True)
        self.check_is_one(tokens)
        if clause.having("go") and not clause.action:
            raise self.said.left_over(*words_of(tokens))
        verb = clause.action or tokens[0].head
        usual = self.so_far.disarmed_traps() if verb == "rearm" else [self.so_far.human.character]
        site = self.site(clause, usual)
        if site and verb != "rearm" and site not in self.so_far.board.terrain:
            sites = self.places.fitting(clause.places)
            site = self.said.either(self.so_far.board.in_order(sites & {*usual} or sites))
        return self.enter(verb, "" if verb in ("trap", "flag") and site in usual else site)

    def star(self, clause: Clause) -> None:
        stars = clause.things("star")
        self.only(clause, "star", "", "game", "it", *_REASONS, *_SETS, *STRUCTURES)
        self.check_is_one(stars)
        numbers = [p.count or p.nth for p in clause.having("") if p.count or p.nth]
        is_last = stars[0].has("last") or (
            clause.having("game") and clause.having("end", "achieve")
        )
        nth = stars[0].nth or next(iter(numbers), None) or (cards.MAX_STARS if is_last else None)
        told = clause.having(*_REASONS, *_SETS) or self.achievements()
        reasons = {_REASONS.get(phrase.head) or _SETS[phrase.head] for phrase in told}
        if len(reasons) > 1 or numbers[1:] or clause.has("not", "none", "instead_of"):
            raise self.said.left_over(*words_of(told or clause.phrases))
        reason = next(iter(reasons), "")
        self.said.count(words_of(told))
        shown = self.shown_by_the_map()
        if reason in shown or (
            not reason
            and shown
            and self.is_told()
            and (not self.all[2:] or self.said.either((True, False)))
        ):
            return self.pass_over(clause)
        if reason in _SETS.values() and self.is_placed_for_you(reason):
            raise Impossible(
                "scythe.star_is_automatic",
                "gameai places that star itself, once it has seen it earned.",
                "Enter what earned it. {step} corrects the count.",
                step="fix_stars",
            )
        return self.enter("star", nth, "" if reason in _SETS.values() else reason)

    def is_told(self) -> bool:
        """In words, and not in short forms."""
        return any(p.link or p.head in VERBS or p.has("a") for c in self.all for p in c.phrases)

    def is_placed_for_you(self, reason: str) -> bool:
        return reason != "recruit"

    def achievements(self) -> list[Phrase]:
        """What the rest of the line says was completed."""
        found = []
        for clause in self.all:
            for phrase in clause.having(*_REASONS) if not clause.things("star") else ():
                is_full = _FULL.get(phrase.head, -1) in (phrase.count, phrase.nth) or phrase.has(
                    "last", "all"
                )
                counts = [p.count or p.nth for p in clause.having("")]
                is_full = is_full or _FULL.get(phrase.head, -1) in counts
                if phrase.head == "objective" or is_full or clause.having("achieve"):
                    found.append(phrase)
        return found

    def shown_by_the_map(self) -> set[str]:
        """The stars that this line earns by itself."""
        human, orders = self.so_far.human, self.so_far.orders
        placed = {order.what for order in orders if isinstance(order, Placing)}
        earned = {
            "mech": "mech" in placed and len(human.mechs) == cards.PIECES["mech"],
            "worker": "worker" in placed and len(human.workers) == cards.PIECES["worker"],
            "structure": placed & {*BUILDINGS} and len(human.structures) == cards.MAX_STRUCTURES,
            "recruit": any(isinstance(o, Recruit) for o in orders)
            and not placings.recruits_left(human),
            "combat": self.attacked(),
        }
        return {reason for reason, is_earned in earned.items() if is_earned}

    def attacked(self) -> bool:
        return any(walk.to in self.places.held_by_enemies() for walk in self.so_far.walks)

    def attack(self, clause: Clause) -> None:
        """It may only say what the move before it does."""
        self.only(
            clause,
            "attack",
            "raid",
            "combat",
            "back",
            *UNITS,
            "unit",
            "it",
            "",
            "faction",
            sites=True,
        )
        places = self.places
        if clause.action == "raid":  # that is where the workers go
            clause.phrases[:] = [p for p in clause.phrases if p.head != "base" or p.link == "from"]
        walking = walks.Walking(self.said, places, clause, self.so_far.walks)
        targets = [phrase for each in walking.named for phrase in each if phrase.head != "base"]
        reached = (
            {walk.to for walk in self.so_far.walks}
            & places.held_by_enemies()
            & places.fitting(targets)
        )
        fighters = [phrase for phrase in walking.units if phrase.head in UNITS]
        if reached and all(places.of_unit(phrase.head) & reached for phrase in fighters):
            return
        self.walk(clause, walking)
        if self.so_far.walks[-1].to not in self.places.held_by_enemies():
            raise Impossible(
                "scythe.nobody_to_attack",
                "No enemy is on {place}.",
                "{step} lists the pieces.",
                step="check",
                place=self.so_far.walks[-1].to,
            )

    def move(self, clause: Clause) -> None:
        for phrase, after in pairwise([*clause.phrases, Phrase()]):
            if phrase.head == "end" and not is_place(after):  # as it is in "ends on E2"
                raise self.said.left_over(*phrase.words)
        units = clause.things(*UNITS, "")
        earlier = [walk.unit for walk in self.so_far.walks]
        kind = (units[0].head or next(reversed(earlier), "")) if len(units) == 1 else ""
        if kind in ("mech", "worker") and self.is_new(clause, units[0], kind):
            clause.phrases[:] = [phrase for phrase in clause.phrases if phrase.head != "go"]
            return self.deploy(clause) if kind == "mech" else self.produce(clause)
        self.only(clause, *UNITS, "unit", "it", "", "back", "encounter", "factory_card", sites=True)
        return self.walk(clause)

    def is_new(self, clause: Clause, unit: Phrase, kind: str) -> bool:
        """ "Put a mech on E2" may deploy one, or move one."""
        if clause.having(*CARRYING, *WAYS) or any(p.link == "from" for p in clause.places):
            return False
        if going := clause.having("go"):  # "ein neuer Mech kommt auf E2"
            is_out = any(
                isinstance(order, Placing) and order.what == kind for order in self.so_far.orders
            )
            is_put = going[0].words[-1].has("put")
            return unit.has("new") and not is_out and (is_put or self.said.either((False, True)))
        if unit.has("new") or (clause.having("gain") and not unit.owner):
            return True
        named = walks.descriptions(clause.phrases, self.places)
        is_beyond = (unit.nth or 0) > len(self.so_far.human.mechs) and kind == "mech"
        others = [each for each in self.all if each is not clause]
        # A turn has one top action, so after a trade nothing moves.
        cannot_move = any(each.action in ("trade", "bolster", "produce") for each in others)
        is_paid = any(each.having("metal") and each.having("pay") for each in self.all) or (
            clause.having("metal") and kind == "mech" and clause.having("metal")[0].link == "for"
        )
        is_sited = not any(phrase.link == "to" for phrase in clause.places)
        if named[1:] or not (
            clause.having("put")
            or is_beyond
            or is_paid
            or (cannot_move and is_sited and unit.has("a"))
        ):
            return False
        if is_beyond or is_paid or cannot_move or (kind == "mech" and unit.has("a", "other")):
            sites = self.places.fitting(clause.places)
            return kind != "mech" or bool(sites & {*placings.workplaces(self.so_far)})
        return not unit.owner and self.said.either((False, True))

    def walk(self, clause: Clause, walking: walks.Walking | None = None) -> None:
        walking = walking or walks.Walking(self.said, self.places, clause, self.so_far.walks)
        for part in list(walking.clauses()):
            self.enter(part)


def _workers_made(clause: Clause) -> list[Phrase]:
    """Not those who do the producing, who stand before the verb unless that comes last."""
    phrases = clause.phrases
    verb = next((n for n, phrase in enumerate(phrases) if phrase.head == "produce"), 0)
    comes_last = not any(phrase.head in (*GOODS, "worker", "") for phrase in phrases[verb:])
    made = []
    for index, (phrase, after) in enumerate(pairwise([*phrases, Phrase("stop")])):
        are_all = phrase.amount is None and phrase.has("plural")
        is_maker = index < verb and (not comes_last or are_all)
        is_label = phrase.head and phrase.count is None and not after.head  # "workers: 2"
        if phrase.head in ("worker", "") and not (phrase.link or is_maker or is_label):
            made.append(phrase)
    return made


def _ongoing_bonuses(clause: Clause) -> list[Phrase]:
    """As against a recruit's one-time bonus, which has a count or is simply taken."""
    said_so, likely = [], []
    kind = ""
    for index, part in enumerate(clause.parts):
        kind = next((mark for mark in ("ongoing", "once") if part.has(mark)), kind)
        stocks = [phrase for phrase in part.having(*STOCKS) if not phrase.has("not", "none")]
        is_taken = (
            index
            and part.having("gain", "take", "pay")
            and not (part.has("bonus") or part.having("recruit"))
        )
        if kind == "ongoing" and not part.has("once"):
            said_so += stocks
        elif not kind and not is_taken:
            likely += [stock for stock in stocks if stock.count is None and not stock.has("listed")]
        kind = "" if stocks else kind  # "ongoing: power"
    return said_so or likely


class TurnWithoutMap(Turn):
    """Only what concerns the Automa, the recruits and the stars is entered."""

    def notation(self, told: list[Phrase]) -> str:
        """Short forms are typed only to be entered, so the rules refuse those."""
        line = super().notation(told)
        is_for_a_map = any(c.is_move and not c.action for c in self.all) and not self.is_told()
        return self.said.text if is_for_a_map and line == "pass" else line

    def tell(self, clause: Clause) -> None:
        is_at_enemy = clause.is_move and any(map(self.places.is_enemys, clause.phrases))
        if clause.things("star") or clause.action == "enlist" or self.is_denied(clause):
            super().tell(clause)
        elif clause.action in ("attack", "raid") or is_at_enemy:
            self.attack(clause)
        elif clause.having("end", "objective") or not (
            clause.is_move or clause.action or clause.things(*BUILDINGS, *TOKENS)
        ):
            super().tell(clause)
        else:
            self.pass_over(clause)

    def attack(self, clause: Clause) -> None:
        theirs = [p for p in clause.having(*UNITS) if p.owner != "me" and p.link != "with"]
        theirs = [p for p in theirs if self.places.is_enemys(p)] or theirs
        if not clause.action and self.attacked():  # "and the worker goes home"
            return self.pass_over(clause)
        self.check_is_one([phrase for phrase in theirs if phrase.head == "worker"])
        on_workers = bool(theirs) and theirs[-1].head == "worker"
        verb = "raid" if on_workers or clause.action == "raid" else "attack"
        earlier = self.clauses[-1] if self.clauses else Clause()
        if (
            self.parts[-1:] == ["attack"]
            and verb == "raid"
            and not earlier.having("combat", "mech")
        ):
            self.parts[-1] = self.said.either(("raid", "attack, raid"))
        elif self.parts[-1:] != [verb] or (clause.action == earlier.action and verb == "raid"):
            self.enter(verb)
        return None

    def attacked(self) -> bool:
        return bool({"attack", "raid"} & {*self.parts})

    def shown_by_the_map(self) -> set[str]:
        return {"combat"} if "attack" in self.parts else set()

    def is_placed_for_you(self, reason: str) -> bool:
        return reason == "combat"
