"""A line's words in phrases: a noun with all that leads up to it, as in "with my 2 workers"."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import Struct, field

from gameai.events.scythe import FACTIONS, STRUCTURES, Position
from gameai.games.scythe.rules.human.tokens import RESOURCES, TERRAINS
from gameai.games.scythe.typed.runs import Runs
from gameai.rules.hexes import DIRECTIONS
from gameai.wording import language
from gameai.wording.typed.utterance import BREAKS, NO_WORD, Utterance, Word

UNITS = ("character", "mech", "worker")
BUILDINGS = (*STRUCTURES, "structure")
TOKENS = ("trap", "flag", "influence")
STOCKS = ("power", "coins", "popularity", "cards")
GOODS = (*STOCKS, *RESOURCES, "resources", "ability", "ability_name")  # none of it is tracked
WAYS = (*DIRECTIONS, "north", "south")
GROUNDS = (*TERRAINS, "tunnel", "factory", "base")
PLACES = ("hex_name", *GROUNDS, *WAYS, "river", "hex", "there")
ACTIONS = (
    *("deploy", "produce", "build", "enlist", "recruit", "upgrade", "trade", "bolster"),
    *("pass", "rearm", "attack", "raid"),
)
# These only help: "put" alone says neither that a mech moves nor that it is deployed.
VERBS = (
    *("go", "carry", "bring", "load", "drop", "leave", "stay", "follow", "put", "gain", "take"),
    *("pay", "use", "achieve", "begin", "end", "is", "was", "win"),
)

_PLURALS = {"mechs": "mech", "workers": "worker", "structures": "structure", "stars": "star"}
_PLURALS |= {"encounters": "encounter", "flags": "flag", "upgrades": "upgrade"}
_NOUNS = (*UNITS, "unit", *BUILDINGS, *TOKENS, "card", *GOODS, "star", "objective", "encounter")
_OTHERS = ("combat", "factory_card", "game", "cube", "my_turn", "done", "back", "it")
_LINKS = ("near", "without", "via", "at", "on", "to", "from", "with", "for", "of", "where")
_MARKS = ("a", "all", "both", "each", "other", "new", "last", "not", "none", "instead_of")
_ADVERBS = ("too", "further", "ongoing", "once", "bonus", "more", "less", "app", "table", "gone")
_SLIGHT = ("filler", "which", "only", "points", "instead", "value", "total", "equals", "yes")
NAMES = (*_NOUNS, *_PLURALS, *GROUNDS, *DIRECTIONS, *ACTIONS, *_OTHERS, "river", "stay", "end")


class Phrase(Struct):
    head: str = ""  # a noun's or verb's role, or a break's. Empty in "with both".
    words: list[Word] = field(default_factory=list)
    link: str = ""
    count: int | None = None
    nth: int | None = None
    owner: str = ""  # a faction, "me", "its" or "enemy"
    marks: set[str] = field(default_factory=set)
    hex: str = ""

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def amount(self) -> int | None:
        """How many, if it says."""
        if self.count is not None:
            return self.count
        return 2 if self.has("both") else 1 if self.has("a") else None


def words_of(phrases: Iterable[Phrase]) -> list[Word]:
    return [word for phrase in phrases for word in phrase.words]


def factions_known(position: Position) -> tuple[str, ...]:
    """A secret faction is known only where it plays."""
    return tuple(dict.fromkeys((*position.players, *FACTIONS)))


def phrases(
    said: Utterance, position: Position, nouns: Sequence[str] = (), *, is_whole: bool = True
) -> list[Phrase]:
    """`nouns` are those that this kind of line has beyond a move's, and come before them."""
    factions = factions_known(position)
    names = [name for name in NAMES if name != "influence" or "fenris" in position.players]
    words = said.words((*nouns, *names, *factions), position.hexes, Runs(said, position).read)
    while not is_whole and words and words[-1].has(*_LINKS):  # it has yet to get its noun
        words = words[:-1]
    return _Chunker(said, position, nouns).phrases(words)


class _Chunker:
    def __init__(self, said: Utterance, position: Position, nouns: Sequence[str]) -> None:
        self.said, self.position, self.nouns = said, position, nouns
        self.factions = factions_known(position)
        self.found: list[Phrase] = []
        self.open = Phrase()

    @property
    def last(self) -> Phrase:
        return self.found[-1] if self.found else Phrase()

    def phrases(self, words: list[Word]) -> list[Phrase]:
        words = [part for word in words for part in self.by_name(word)]
        telling = [word for word in words if word.roles - {*_SLIGHT} or word.has(*self.nouns)]
        for index, word in enumerate(telling):
            following = [*telling[index + 1 : index + 3], NO_WORD, NO_WORD]
            self.add(word, self.role(word, following[0]), following)
        self.close()
        return self.found

    def by_name(self, word: Word) -> list[Word]:
        """Anna is Polania's character."""
        for faction in FACTIONS:
            if word.has(f"{faction}'s character"):
                forms = word.roles & {"instrumental"}
                return [word.taken_as(f"of {faction}"), word.taken_as("character", *forms)]
        return [word]

    def role(self, word: Word, after: Word) -> str:
        """The one that it has here."""
        begins_a_phrase = after.has("hex_name", "number", "my", "a", "enemy", *self.factions) or (
            self.is_noun(after) and not after.has("short")
        )
        follows_a_unit = self.last.head in UNITS and not self.open.words
        if word.has("hex_name"):
            return "number" if word.has("number") and after.has(*_NOUNS, *_PLURALS) else "hex_name"
        if word.has("on") and word.has("e"):  # the Russian for "into" is also short for east
            return "on" if begins_a_phrase or after.has(*_MARKS, "nth") else "e"
        if word.has("w") and word.has("worker"):
            return "worker" if after.has(*PLACES, *_LINKS) and not follows_a_unit else "w"
        if word.has("base") and word.has("build"):
            return "base" if follows_a_unit or self.open.link else "build"
        if word.has("north") and word.has("nordic"):
            is_named = not self.found and not self.open.link and after.typed
            return "nordic" if self.last.head == "base" or is_named else "north"
        if (
            word.has("its")
            and not word.has("it")
            and not self.is_noun(after)
            and not after.has("number", "nth", *_MARKS)
        ):
            return "filler"  # "sein" is a verb too
        if word.has("its") and word.has("it"):
            return "its" if self.is_noun(after) else "it"
        if word.has("via") and after.has("number") and not after.has("hex_name"):
            return "each"
        if word.has("no") and not word.has("ne"):
            return "none"
        if (
            word.has("pass") and after.has(*ACTIONS) and not after.has("short")
        ):  # "skip the upgrade"
            return "not"
        if word.has("dash"):
            return "to" if self.last.head in PLACES and after.has(*PLACES) else "comma"
        if word.has("combat") and (after.has("card", "cards") or self.last.head == "cards"):
            return "filler"
        return word.among(
            (
                *("me", *self.nouns, *_NOUNS, *_PLURALS, *PLACES, *ACTIONS, *VERBS, *_OTHERS),
                *(*self.factions, "enemy", "my", "its", "number", "nth", "twice", "times"),
                *(*_LINKS, "from_there", "arrow_right", "arrow_left", *_MARKS, *_ADVERBS, *BREAKS),
                *_SLIGHT,
            )
        )

    def is_noun(self, word: Word) -> bool:
        return word.has(*self.nouns, *_NOUNS, *_PLURALS, *PLACES)

    def add(self, word: Word, role: str, following: list[Word]) -> None:
        if owner := next((each for each in FACTIONS if word.has(f"of {each}")), ""):
            self.open.owner = owner
            return
        if word.has("run") and self.found:
            self.add_break(NO_WORD, "comma")
        if word.has("short") and self.open.has("a") and self.said.code != language.spoken():
            raise self.said.left_over(*self.open.words)  # there it is a short form too
        role = {"arrow_right": "to", "arrow_left": "from"}.get(role, role)
        if role == "plus":
            self.add_plus(word, following)
        elif role in BREAKS:
            self.add_break(word, role)
        elif role in _LINKS:
            self.add_link(word, role)
        elif role in (*self.factions, "enemy"):
            self.add_faction(word, role, following[0])
        elif role in (*ACTIONS, *VERBS, "upgrades"):
            self.add_verb(word, role)
        elif role in ("number", "nth", "twice", "times"):
            self.add_number(word, role, following[0])
        elif role in ("my", "its", *_MARKS, *_ADVERBS, *_SLIGHT):
            self.add_mark(word, role)
        elif role == "me":
            self.close()
            self.found.append(Phrase("me", [word]))
        elif role:
            self.add_noun(word, role)
        else:
            raise self.said.left_over(word)

    def close(self, head: str = "") -> None:
        """End the open phrase. With no noun, it must stand for one or belong to the one before."""
        phrase, self.open = self.open, Phrase()
        is_others = not head and phrase.link == "to" and phrase.has("other")  # "to the other two"
        phrase.head = head = "unit" if is_others else head
        is_counted = phrase.count is not None or phrase.nth or phrase.has("all", "both", "other")
        if (
            not head
            and phrase.count is not None
            and not phrase.link
            and self.last.head in GOODS
            and self.last.count is None
            and not phrase.marks
        ):
            self.last.count = phrase.count  # "wood 2"
            self.last.words += phrase.words
        elif head or is_counted or phrase.has("not", "none", "new") or phrase.marks == {"a"}:
            self.found.append(phrase)
        elif phrase.marks & {*_ADVERBS, "each"} and phrase.link in ("", "for", "with"):
            self.found.append(Phrase("adverb", phrase.words, marks=phrase.marks))
        elif phrase.link == "at" and self.found:  # "move on", "and so on"
            return
        elif phrase.link and not (phrase.link == self.last.link == "from"):  # "von D1 aus"
            raise self.said.left_over(*phrase.words)

    def add_break(self, word: Word, role: str) -> None:
        self.close()
        self.found.append(Phrase(role, [word]))

    def add_plus(self, word: Word, following: list[Word]) -> None:
        """It may stand for "and", or for passengers as in `+2`."""
        is_counted = following[0].has("number")
        if word.typed == "+" and self.is_for_passengers(
            word, following[is_counted], is_counted=is_counted
        ):
            self.close()
            marks = {"sign"} if is_counted else {"sign", "all"}
            self.found.append(Phrase("worker", [word], "with", marks=marks))
        else:
            self.add_break(word, "plus")

    def is_for_passengers(self, plus: Word, after: Word, *, is_counted: bool) -> bool:
        clause = takewhile(lambda phrase: phrase.head not in BREAKS, reversed(self.found))
        units = {phrase.head for phrase in clause if phrase.head in UNITS}
        if self.last.head not in (*PLACES, "mech"):
            return False
        if not after.typed or after.has("short", "run", *BREAKS):
            return True
        if is_counted:
            return not after.has("worker", "workers", "card", *GOODS)
        if units != {"mech"} or self.last.head == "mech" or after.has("worker", "workers", "a"):
            return False
        return self.said.text[plus.start - 1] != " " or self.said.either((False, True))

    def add_link(self, word: Word, role: str) -> None:
        for phrase in self.found[-2:] if role == "where" else ():
            if phrase.head == "there":  # "dorthin, wo mein Mech steht"
                phrase.head, phrase.link = "hex", phrase.link or "to"
        if role == "where" and self.open.link:  # "to where my mech is"
            self.close("hex")
        elif (
            self.open.count is not None
            or self.open.nth
            or self.open.has("all", "both", "other", "new", "none")
        ):
            self.close()
        if role == "at" and self.open.link:  # "from in the forest"
            role = self.open.link
        self.open.link = "from or with" if word.has("from") and word.has("with") else role
        self.open.words.append(word)

    def add_faction(self, word: Word, role: str, after: Word) -> None:
        """It owns the noun after it or the one before it, or else stands for itself."""
        if self.open.count is not None and not self.is_noun(after):
            self.close()
        last, phrase = self.last, self.open
        is_ownable = last.head in (*self.nouns, *_NOUNS, "base", "hex") and last.owner != "me"
        is_tool = last.link == "with" and phrase.link != "of"
        plays = role in self.position.players or role == "enemy" or last.head == "base"
        owns_next = after.has(*self.nouns, *_NOUNS, *_PLURALS, "base", "hex", "enemy", *_MARKS)
        if (owns_next and not after.has("instrumental")) or after.has(*self.factions):
            phrase.owner = role if phrase.owner in ("", "enemy") else phrase.owner
            phrase.words.append(word)
        elif is_ownable and plays and not is_tool and phrase.link in ("", "of", "from"):
            last.owner = phrase.owner if role == "enemy" and phrase.owner else role
            last.words += [*phrase.words, word]
            self.open = Phrase()
        else:
            phrase.owner = phrase.owner if role == "enemy" and phrase.owner else role
            phrase.words.append(word)
            self.close("faction" if plays or not self.found else "base")

    def add_verb(self, word: Word, role: str) -> None:
        phrase = self.open
        if phrase.link == "where" and role == "is":  # "где стоит моя шахта"
            phrase.words.append(word)
            return
        if (
            phrase.count is not None
            or phrase.has("both", "other", "new")
            or phrase.marks == {"all"}
        ) and role not in ("upgrades", "recruit"):
            self.close()
        self.open.words.append(word)
        self.open.marks |= {"not"} if self.open.link == "without" else set()
        self.open.marks |= {"plural"} if role in _PLURALS else set()
        self.close(_PLURALS.get(role, role))

    def add_number(self, word: Word, role: str, after: Word) -> None:
        last, phrase = self.last, self.open
        if role == "times":
            phrase.marks.add("times")
        elif last.has("sign") and last.count is None and not last.has("all"):
            last.count = word.number
            last.words.append(word)
            return
        elif role == "number" and word.number == 1 and (phrase.nth or phrase.has("other", "last")):
            pass  # "the other one"
        else:
            if phrase.count is not None or (phrase.nth and role == "nth"):
                self.close()
            if role == "nth":
                self.open.nth = word.number
            else:
                self.open.count = 2 if role == "twice" else word.number
            self.open.marks |= {"times"} if role == "twice" else set()
        self.open.words.append(word)
        phrase = self.open
        is_repeat = phrase.has("times") and phrase.count and not after.has("number")
        is_of_last = (
            last.count is None and last.head in (*_NOUNS, *WAYS) and not self.is_noun(after)
        )
        if is_repeat and is_of_last:  # "worker x2", "east twice"
            last.count, self.open = phrase.count, Phrase()
            last.words += phrase.words

    def add_mark(self, word: Word, role: str) -> None:
        if role in ("not", "instead_of") and (self.open.count is not None or self.open.has("a")):
            self.close()
        if role in ("my", "its"):
            self.open.owner = "me" if role == "my" else role
        elif role not in _SLIGHT:
            self.open.marks.add(role)
        self.open.words.append(word)

    def add_noun(self, word: Word, role: str) -> None:
        if role == "from_there":
            role, self.open.link = "there", "from"
        if (
            role in WAYS
            and not self.last.head
            and self.last.count
            and self.found[1:]
            and self.found[-2].head not in BREAKS
        ):
            self.last.head = "hex"  # "zwei nach Osten"
        is_steps = role == "hex" or (role in WAYS and self.last.head in (*UNITS, "go"))
        is_counted = self.open.count is not None or self.open.has("both", "all")
        if role in PLACES and is_counted and not is_steps:
            self.close()
        phrase, head = self.open, _PLURALS.get(role, role)
        if head == "card":
            head, phrase.marks = "cards", phrase.marks | {"singular"}
        phrase.words.append(word)
        phrase.hex = word.hex
        is_bought = any(each.head == "pay" for each in self.found[-3:]) and self.last.head in GOODS
        if (
            head in (*BUILDINGS, "mech")
            and phrase.link in ("at", "on")
            and (is_bought or phrase.has("a", "new"))
        ):
            phrase.link = "for"  # "spend 3 wood on a mill"
        phrase.marks |= word.roles & {"short"} | ({"plural"} if role in _PLURALS else set())
        if role in ("worker", "structure") and word.has(f"{role}s"):
            phrase.marks.add("singular or plural")
        self.settle_link(phrase, word, head)
        last = self.last
        if head in UNITS and self.names_where_it_stands(phrase):
            self.add_standing(phrase, head)
            return
        if head == "combat" and (phrase.link == "without" or phrase.has("none")):
            self.said.pass_over(phrase.words)
            self.open = Phrase()
            return
        if phrase.link == "without" and head not in (*UNITS, "it"):
            phrase.link, phrase.marks = "", phrase.marks | {"none"}
        if (
            not last.head
            and last.words
            and phrase.link in ("of", "from")
            and head in (*UNITS, "it")
        ):
            self.found.pop()  # "one of my workers"
            phrase.link, phrase.count, phrase.marks = last.link, last.count, last.marks
            phrase.words[:0] = last.words
        self.close(head)

    def names_where_it_stands(self, unit: Phrase) -> bool:
        """Whether the place before it belongs to it, as in "my D2 worker"."""
        place = self.last
        before = self.found[-2].head if self.found[1:] else "stop"
        is_built = any(
            place.head in player.structures.values() for player in self.position.players.values()
        )
        is_place = place.head in ("hex_name", *GROUNDS) or is_built
        begins = before in (*BREAKS, *VERBS, "attack", "raid", "me", "") and not place.link
        return (
            is_place
            and not unit.words[1:]
            and (begins or place.owner != "" or place.link == "with")
        )

    def add_standing(self, unit: Phrase, head: str) -> None:
        place = self.found.pop()
        lead = self.found.pop() if self.last.words and not self.last.head else place
        unit.link, unit.count, unit.owner = lead.link, lead.count, place.owner
        unit.marks |= lead.marks
        self.close(head)
        self.found.append(Phrase(place.head, [*lead.words, *place.words], "at", hex=place.hex))

    def settle_link(self, phrase: Phrase, word: Word, head: str) -> None:
        """Where a noun's case says more than the word before it."""
        if phrase.link == "from or with":
            is_place = head in (*PLACES, *BUILDINGS, "encounter") and not word.has("instrumental")
            phrase.link = "from" if is_place else "with"
        elif phrase.link == "on" and word.has("located"):
            phrase.link = "at"
        elif not phrase.link and word.has("instrumental"):
            phrase.link = "with"
        is_fixture = head in (*BUILDINGS, "encounter", "tunnel", *TERRAINS)
        if (
            phrase.link == "with"
            and self.last.head in PLACES
            and (
                is_fixture
                or (
                    self.last.head == "hex"
                    and self.last.count is None
                    and head in (*UNITS, *TOKENS)
                    and not self.is_described()
                )
            )
        ):
            phrase.link = "where"  # "the village with my mill"

    def is_described(self) -> bool:
        """Whether the last word only rounds off a place's name, as in "the forest hex"."""
        return len(self.found) > 1 and self.found[-2].head in PLACES and not self.last.link
