"""What can be corrected, and whose it is."""

from gameai.events.refusal import Ambiguous, Impossible, Problem, Unreadable
from gameai.events.scythe import Faction, Position
from gameai.rules import words

PIECES = ("character", "mech", "mechs", "worker", "workers", "structure", "structures")
HUMANS = ("ability", "recruits")
AUTOMAS = ("power", "coins", "cards", "tracker", "power_star", "discards", "last_card", "level")
ANYONES = ("stars", "combat_stars", "factory_card")
SHARED = ("encounter", "encounters", "flag", "flags", "trap", "to_move", "tile")
MOST = 999  # each number's own limit is checked with the whole position
ALIASES = {
    "c": "character",
    "m": "mech",
    "w": "worker",
    "combat_cards": "cards",
    "star": "stars",
    "coin": "coins",
    "traps": "trap",
}
# The field that a thing changes, where its name differs.
FIELDS = {
    "mech": "mechs",
    "worker": "workers",
    "structure": "structures",
    "ability": "abilities",
    "cards": "combat_cards",
    "encounter": "encounters",
    "encounters_taken": "encounters",
    "peace": "at_peace",
    "flag": "flags",
    "trap": "traps",
    "tile": "bonus_tile",
}
EXAMPLES = {
    "character": "E4",
    "mech": "D1 E2",
    "mechs": "D1 E2 E2",
    "worker": "D1 E2",
    "workers": "D1 E2 E2",
    "structure": "D1 yes",
    "structures": "mine D1 E2",
    "ability": "yes",
    "recruits": "power coins",
    "power_star": "yes",
    "discards": "3 16 7",
    "level": "automa",
    "factory_card": "yes",
    "encounter": "C5 no",
    "encounters": "B3 C2",
    "flag": "B3 yes",
    "flags": "B3 C2",
    "trap": "G6 disarmed power",
    "to_move": "albion",
    "tile": "lakes",
    "influence": "D1 yes",
    "peace": "no",
    "marker": "albion",
}

WHOSE = Problem("scythe.whose", "Whose {thing}?", "Put {options} before it.")
NAME_THE_THING = Problem(
    "scythe.name_the_thing",
    "Name the thing, then what it really is, as in {example}.",
    "The thing is one of these: {options}.",
)


def things(position: Position) -> list[str]:
    """Those of a variant are known only where it is played."""
    found = [*PIECES, *HUMANS, *AUTOMAS, *ANYONES, *SHARED]
    if "fenris" in position.players:
        found.append("influence")
    if position.triumph:
        found.append("encounters_taken")
    if "peace" in position.triumph:
        found.append("peace")
    if position.readings.get("S61") == "marker":
        found.append("marker")
    return found


def read(position: Position, word: str) -> str:
    not_tracked = Problem("scythe.not_tracked", "{typed} is nothing that is tracked.")
    return words.one_of(ALIASES.get(word, word), things(position), not_tracked)


def owner(position: Position, thing: str, named: Faction | None) -> Faction:
    """The one that is named, or else the only one that it could be."""
    is_automas = thing in (*AUTOMAS, "peace")
    if is_automas and named in position.humans:
        raise Impossible("scythe.only_for_an_automa", "That is tracked only for an Automa.")
    if thing in (*HUMANS, "structure", "structures") and named in position.automas:
        raise Unreadable("scythe.only_for_a_human", "That is tracked only for a human.")
    if named:
        return named
    owners = position.automas if is_automas else position.humans
    is_anyones = thing in (*ANYONES, "influence", "encounters_taken")
    if is_anyones or (thing in PIECES and not position.mapped):
        owners = list(position.players)
    if len(owners) > 1:
        raise Ambiguous(*WHOSE, thing=FIELDS.get(thing, thing), options=tuple(owners))
    return owners[0]


def misshapen(thing: str, values: str = "") -> Unreadable:
    """`values` are those of the example to give, if not the usual ones."""
    return Unreadable(
        "scythe.misshapen_correction",
        "That is no way to correct it.",
        "Type it like {example}.",
        example=f"fix {thing} {values or EXAMPLES.get(thing, '3')}",
    )
