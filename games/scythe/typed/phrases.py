"""A phrase: a noun with all that leads up to it, as in "with my 2 workers", or a verb."""

from collections.abc import Iterable

from msgspec import Struct, field

from gameai.events.scythe import STRUCTURES
from gameai.games.scythe.rules.human.tokens import RESOURCES, TERRAINS
from gameai.rules.hexes import DIRECTIONS
from gameai.wording.typed.utterance import Utterance, Word

# The heads that a phrase may have.
ONE = ""  # a count with no noun: "one", "both", "the other"
UNITS = ("character", "mech", "worker")
BUILDINGS = (*STRUCTURES, "structure")
TOKENS = ("trap", "flag", "influence")
STOCKS = ("power", "coins", "popularity", "cards")
GOODS = (
    *STOCKS,
    *RESOURCES,
    "resources",
    "ability",
    "ability_name",
    "movement_ability",
)  # none of it is tracked
WAYS = (*DIRECTIONS, "north", "south")
GROUNDS = (*TERRAINS, "tunnel", "factory", "base")
PLACES = ("hex_name", *GROUNDS, *WAYS, "river", "hex", "there")
STANDING = (*UNITS, "unit", *BUILDINGS, *TOKENS, "encounter", "faction")  # these can name a place
ACTIONS = (
    *("deploy", "produce", "build", "recruit", "enlist", "upgrade", "trade", "bolster"),
    *("pass", "rearm", "attack", "raid"),
)
# These only help: "put" alone says neither that a mech moves nor that it is deployed.
VERBS = (
    *("go", "carry", "bring", "load", "drop", "leave", "stay", "follow", "put", "gain", "take"),
    *("pay", "use", "make", "achieve", "begin", "end", "is", "was", "win"),
)
SEVERAL_FIT = ("scythe.several_moves", "scythe.several_sites")  # refusals that offer lines
# Words that can stand in each other's place, where a line corrects itself.
ALIKE = (
    (*UNITS, "mechs", "workers"),
    STRUCTURES,
    (*STOCKS, "card", "objective", *RESOURCES),
    ("hex_name", *GROUNDS, *WAYS),
    ("deploy", "produce", "build", "enlist", "upgrade", "trade", "bolster"),
    TOKENS,
)


class Phrase(Struct, eq=False):
    head: str = ONE  # a noun's or a verb's role, or a break's
    words: list[Word] = field(default_factory=list)
    link: str = ""  # its preposition's role
    count: int | None = None
    nth: int | None = None
    owner: str = ""  # a faction, "me", "its" or "enemy"
    marks: set[str] = field(default_factory=set)  # the roles of its other words, such as "new"
    hex: str = ""
    after: str | None = None  # the break before it, where it was joined to a clause across one

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def amount(self) -> int | None:
        """How many, if it says."""
        if self.count is not None:
            return self.count
        return 2 if self.has("both") else 1 if self.has("a") else None

    @property
    def is_denied(self) -> bool:
        return self.has("not", "instead_of")

    @property
    def is_place(self) -> bool:
        if self.head in (*STANDING, "it"):
            return self.link in ("to", "from", "at", "on", "via", "near", "where")
        return self.head in PLACES


def words_of(phrases: Iterable[Phrase]) -> list[Word]:
    return [word for phrase in phrases for word in phrase.words]


def refuse(said: Utterance, phrases: Iterable[Phrase]) -> None:
    """If there are any."""
    if words := words_of(phrases):
        raise said.left_over(*words)
