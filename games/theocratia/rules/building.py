"""Building a house, factory, barracks or pyramid (T30 to T32)."""

from functools import partial

from msgspec import Struct

from gameai.events import theocratia as ev
from gameai.events.refusal import Impossible
from gameai.events.theocratia import AI, Building, HexName, Obstacle
from gameai.games.theocratia.rules import box_facts, cards, land
from gameai.games.theocratia.rules.attempt import ActionPlan, Attempt
from gameai.projections.theocratia import State
from gameai.rules import words
from gameai.rules.choice import Reason, choose, least, require

# What each building may replace, in the order that the AI prefers.
UPGRADES: dict[Building, tuple[Building, ...]] = {
    "house": (),
    "factory": ("house",),
    "barracks": ("house",),
    "pyramid": ("barracks", "factory", "house"),
}


class Site(Struct, frozen=True):
    hex: HexName | None = None
    replaces: Building | None = None
    transforms: bool = False


def plan(attempt: Attempt) -> ActionPlan:
    table, building = attempt.table, attempt.card.action
    if building == "pyramid" and cards.at_pyramid_limit(table.state):
        return "limit"
    if table.state.by_ladder:
        return "supply" if _built_every_pyramid(attempt) else partial(_order, attempt)
    box_facts.colour(table)
    site = _on_the_map(attempt) if table.state.hexes else _by_asking(attempt)
    return partial(_build, attempt, site) if isinstance(site, Site) else site


def built_earlier(state: State, civilization: str, building: str) -> Building | None:
    """What the AI has built that this building would upgrade, unless a human has razed it."""
    standing: list[Building] = []
    for placed in state.built:
        if placed.civilization == civilization:
            # Whatever it would rather have upgraded was gone by then.
            older = UPGRADES[placed.building]
            gone = older[: older.index(placed.replaces)] if placed.replaces in older else older
            standing = [each for each in standing if each not in gone]
            if placed.replaces in standing:
                standing.remove(placed.replaces)
            standing.append(placed.building)
    return next((kind for kind in UPGRADES.get(building, ()) if kind in standing), None)


def _built_every_pyramid(attempt: Attempt) -> bool:
    built = attempt.table.state.position.pyramids[attempt.civilization]
    return attempt.card.action == "pyramid" and built >= land.SUPPLY["pyramid"]


def _has_token(attempt: Attempt) -> bool:
    used = attempt.table.state.position.transformations
    return not used or used < box_facts.number(attempt.table, "tokens")


def _on_the_map(attempt: Attempt) -> Site | Obstacle:
    hexes, building = attempt.table.state.hexes, attempt.card.action
    if len(land.built(hexes, attempt.civilization, building)) >= land.SUPPLY[building]:
        return "supply"
    if not (name := _choose_hex(attempt)):
        return "site"
    if not attempt.search.is_own(name) and not _has_token(attempt):
        return "token"
    if ruling := attempt.ruling("hex"):
        name = _ruled_hex(attempt, ruling)
    return Site(name, hexes[name].piece, not attempt.search.is_own(name))


def _choose_hex(attempt: Attempt) -> HexName | None:
    table, search = attempt.table, attempt.search
    hexes, older = table.state.hexes, UPGRADES[attempt.card.action]
    if older:
        standing = [name for kind in older for name in land.built(hexes, search.civilization, kind)]
        by_kind = least("kind", lambda name: older.index(str(hexes[name].piece)))
        upgrade = choose(
            "upgrade",
            standing,
            require("own", search.is_own),
            *([by_kind] if len(older) > 1 else []),
            *search.nearest,
            **search.about,
        )
        if table.explain(upgrade).chosen:
            return upgrade.chosen
    near = [name for name in hexes if search.is_free(name) and search.touches_building(name)]
    site = choose("site", near, require("own", search.is_own), *search.nearest, **search.about)
    if table.explain(site).chosen:
        return site.chosen
    transformation = choose("transform", near, search.by_class, *search.nearest, **search.about)
    return table.explain(transformation).chosen


def _ruled_hex(attempt: Attempt, ruling: str) -> HexName:
    """A ruling may break any rule of choice, but the building has to fit on the hex."""
    hexes = attempt.table.state.hexes
    there = hexes[name := land.read_hex(ruling, hexes)]
    upgrades = there.civilization == attempt.civilization
    if there.piece and not (upgrades and there.piece in UPGRADES[attempt.card.action]):
        raise Impossible(
            "theocratia.hex_is_taken",
            "Nothing can be built on {hex}, because of the {piece}.",
            "Name a free hex, or one with a building to upgrade.",
            hex=name,
            piece=there,
        )
    return name


def _by_asking(attempt: Attempt) -> Site | Obstacle:
    """With no map. The first question also covers the supply, which is seldom empty."""
    table, building = attempt.table, attempt.card.action
    if _built_every_pyramid(attempt):
        return "supply"
    older = UPGRADES[building]
    choices = (*(older if len(older) > 1 else ["yes"]), "no", "out")
    id = "upgrade" if older else "site"
    answer = attempt.once(building, ask=lambda: table.ask_choice(id, choices, AI, **attempt.about))
    if answer == "out":
        return "supply"
    if not older:
        attempt.known[attempt.civilization, "site"] = answer
    elif answer != "no":
        table.explain(Reason("asked", about={"found": "upgrade"}))
        return Site(replaces=answer if answer in older else older[0])
    # Should this card fail, so will any that has no more to upgrade, whatever the supply holds.
    for other, upgrades in UPGRADES.items():
        if set(upgrades) <= set(older):
            attempt.known.setdefault((attempt.civilization, other), "no")
    if attempt.ask_yes("site"):
        table.explain(Reason("asked", about={"found": "site"}))
        return Site()
    if not _has_token(attempt):
        return "token"
    if not attempt.ask_yes("transform"):
        return "site"
    table.explain(Reason("asked", about={"found": "transform"}))
    return Site(transforms=True)


def _order(attempt: Attempt) -> None:
    card = attempt.card
    attempt.table.explain(Reason("ladder"))
    attempt.table.record(ev.BuildingOrdered(attempt.civilization, card.arrow, None, card.action))
    if card.action == "pyramid":
        _follow_a_pyramid(attempt, None)


def _build(attempt: Attempt, site: Site) -> None:
    table, card, civilization = attempt.table, attempt.card, attempt.civilization
    where = (civilization, card.arrow, site.hex)
    if site.transforms:
        was = table.state.hexes[site.hex].ground if site.hex else None
        table.record(ev.HexTransformed(*where, was))
    table.record(ev.BuildingPlaced(*where, card.action, site.replaces, site.transforms))
    if card.action == "pyramid":
        _follow_a_pyramid(attempt, site.hex)


def _follow_a_pyramid(attempt: Attempt, pyramid: HexName | None) -> None:
    table, card, civilization = attempt.table, attempt.card, attempt.civilization
    if table.state.position.pyramid_tokens[civilization]:
        side = cards.read_side(attempt.ruling("token") or card.arrow)
        table.record(ev.PyramidTokenDiscarded(civilization, side))
    if table.state.hard and pyramid:
        for name in _to_demolish(attempt, pyramid):
            was_there = table.state.hexes[name]
            table.record(ev.BuildingDemolished(civilization, card.arrow, name, was_there))
    elif table.state.hard:
        table.record(ev.BuildingDemolished(civilization, card.arrow, None))


def _to_demolish(attempt: Attempt, pyramid: HexName) -> tuple[HexName, ...]:
    state, search = attempt.table.state, attempt.search

    def removable(name: HexName) -> bool:
        return state.hexes[name].piece in UPGRADES["pyramid"]

    reason = choose(
        "demolition",
        search.grid.neighbours(pyramid),
        require("player", lambda name: search.class_of(name) == "player"),
        require("removable", removable),
        *search.nearest if state.solo else (),
        **search.about,
    )
    attempt.table.explain(reason)
    if not (ruling := attempt.ruling("demolition")):
        return reason.kept
    named = [land.read_hex(word, state.hexes) for word in words.split(ruling) if word != "none"]
    for name in named:
        if not removable(name):
            raise Impossible(
                "theocratia.nothing_to_demolish",
                "{hex} has no house, factory or barracks.",
                "Name hexes that have one.",
                hex=name,
            )
    return tuple(dict.fromkeys(named))
