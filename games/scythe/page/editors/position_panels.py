"""The controls under each tab of the position editor. An act about one faction ends in its name."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from gameai.events.scythe import (
    FACTIONS,
    LEVELS,
    MODS,
    STRUCTURES,
    TRIUMPH_TILES,
    TRIUMPH_TRACKS,
    Faction,
    Position,
)
from gameai.games.scythe.page import automa, pieces
from gameai.games.scythe.page.editors.board_editor import kept_boards
from gameai.games.scythe.page.editors.position_draft import UNITS, Draft
from gameai.games.scythe.rules import cards, options, stars
from gameai.games.scythe.rules.board import board_of
from gameai.games.scythe.wording import editors as words
from gameai.games.scythe.wording import names, option_names
from gameai.games.scythe.wording.controls import ENCOUNTERS_TAKEN
from gameai.web import board, svg
from gameai.web.editors import widgets
from gameai.wording import editors as common
from gameai.wording.text import say, say_as

_MAX_COINS = 999


def players(draft: Draft) -> Iterator[Markup]:
    position, boards = draft.position, kept_boards()
    others = draft.unseated
    if len(boards) > 1:
        yield widgets.group(
            widgets.choice(say_as("which one is played on", "Board"), "board", boards, draft.board)
        )
    for faction in position.players:
        yield widgets.group(*_seat(draft, faction, others))
    if draft.free_bases and others:
        human, other = (say("Add a human"), "add"), (say("Add an Automa"), "add", "automa")
        yield widgets.group(widgets.button(*human), widgets.button(*other))
    more = [widgets.toggle(say("I draw the Automa's cards"), "own_deck", draft.own_deck)]
    if position.humans[1:]:
        more.append(
            widgets.toggle(say("The humans play together"), "cooperative", position.cooperative)
        )
    more.append(widgets.toggle(say("I use The Rise of Fenris"), "fenris_box", draft.fenris_box))
    if draft.fenris_box:
        more += [_mods(position), *_triumph(position)]
    yield widgets.group(*more, widgets.afresh(), style="long")


def _triumph(position: Position) -> Iterator[Markup]:
    tiles = [tile for tile in position.triumph if tile in TRIUMPH_TILES]
    tracks = {track: option_names.triumph(track) for track in ("standard", *TRIUMPH_TRACKS)}
    chosen = "tiles" if tiles else "".join(position.triumph)
    yield widgets.choice(
        say("Triumph track"),
        "triumph",
        tracks | {"tiles": say_as("set-up choice", "tiles")},
        chosen,
    )
    if tiles:
        counts = {str(count): str(count) for count in range(options.COMBAT_TILES + 1)}
        yield widgets.choice(
            say_as("field", "Tiles for combats"), "combats", counts, str(tiles.count("combat"))
        )
        for tile in TRIUMPH_TILES[1:]:
            yield widgets.button(option_names.triumph(tile), "tile", tile, pressed=tile in tiles)


def _mods(position: Position) -> Markup:
    offered = {"": say_as("set-up choice", "none")} | {
        mods: option_names.mods(mods) for mods in MODS
    }
    return widgets.choice(say_as("field", "Mods"), "mods", offered, position.mods or "")


def _seat(draft: Draft, faction: Faction, others: list[Faction]) -> Iterator[Markup]:
    position = draft.position
    player, base = position.players[faction], position.base_of(faction)
    role = say_as("field", "Automa") if player.level else say_as("field", "Human")
    yield widgets.choice(role, f"faction {faction}", _named([faction, *others]), faction)
    if player.level:
        levels = {
            level: say(
                "{level} ({difficulty})",
                level=names.level(level),
                difficulty=names.difficulty(level),
            )
            for level in LEVELS
        }
        yield widgets.choice(names.thing("level"), f"level {faction}", levels, player.level)
    if base != faction:
        yield widgets.choice(
            say_as("field", "Base"), f"base {faction}", _named([base, *draft.free_bases]), base
        )
    for index, borrowed in enumerate(player.borrows):
        yield widgets.choice(
            say("Uses the entries of"), f"borrows{index} {faction}", _named(FACTIONS), borrowed
        )
    if (position.automas if player.level else position.humans)[1:]:
        yield widgets.button(
            say("Leave out {faction}", faction=names.faction(faction)), f"leave {faction}"
        )


def _named(factions: Iterable[str]) -> dict[str, str]:
    return {faction: names.faction(faction) for faction in factions}


def _whose(draft: Draft) -> Markup:
    return widgets.group(
        *(
            widgets.button(
                svg.join([board.icon(pieces.unit(faction, "worker")), names.faction(faction)]),
                "faction",
                faction,
                pressed=faction == draft.faction,
            )
            for faction in draft.position.players
        )
    )


def tools(draft: Draft) -> Iterator[Markup]:
    position, faction = draft.position, draft.faction
    shapes = {unit: pieces.unit(faction, unit) for unit in UNITS}
    if not position.players[faction].level:
        shapes |= dict.fromkeys(STRUCTURES, pieces.structure(faction))
    shapes["encounter"] = pieces.encounter()
    own = {
        "albion": {"flag": pieces.flag()},
        "togawa": {"trap": pieces.trap()},
        "fenris": {"influence": pieces.influence()},
    }
    shapes |= own.get(faction, {})
    yield _whose(draft)
    yield widgets.tools(
        widgets.tool(widgets.mover(), words.TILE_TOOLS["move"](), "move", draft.tool),
        widgets.tool(widgets.eraser(), common.REMOVE(), "remove", draft.tool),
        *(
            widgets.tool(shape, names.piece(tool), tool, draft.tool)
            for tool, shape in shapes.items()
        ),
    )


def limits(position: Position, faction: Faction) -> dict[str, int]:
    """The numbers that are kept for a faction, each with the highest that its box takes."""
    player = position.players[faction]
    found = {"stars": cards.MAX_STARS, "combat_stars": cards.MAX_STARS}
    if player.level:
        found = {
            "tracker": cards.tracker(player).stars[-1],
            **found,
            "power": cards.MAX_POWER,
            "coins": _MAX_COINS,
            "combat_cards": sum(cards.COMBAT_DECK.values()),
        }
    if "fenris" in position.players and faction != "fenris":
        found["influence"] = cards.INFLUENCE
    if stars.limit(position, faction, "encounters"):
        found["encounters"] = len(board_of(position).encounters)
    return found


def _label(field: str) -> str:
    return ENCOUNTERS_TAKEN() if field == "encounters" else names.thing(field)


def numbers(draft: Draft) -> Iterator[Markup]:
    position = draft.position
    for faction in (*position.automas, *position.humans):
        player = position.players[faction]
        controls = [board.frame(automa.tracker(faction, player))] if player.level else []
        controls += [
            widgets.number(_label(field), f"{field} {faction}", getattr(player, field), 0, most)
            for field, most in limits(position, faction).items()
        ]
        held = {"factory_card": player.factory_card}
        if player.level:
            held["power_star"] = player.power_star
            if "peace" in position.triumph:
                held["at_peace"] = player.at_peace
        controls += [
            widgets.toggle(names.thing(field), f"{field} {faction}", pressed)
            for field, pressed in held.items()
        ]
        if player.level and not draft.own_deck:
            controls.append(
                widgets.note(
                    say(
                        "The cards in its discard piles, if you want gameai to draw only "
                        "the others:"
                    )
                )
            )
            controls += [
                widgets.button(
                    str(card), f"discard {faction}", card, pressed=card in player.discards
                )
                for card in cards.DECK
            ]
        yield widgets.group(*controls, title=names.faction(faction), style="long")
    if position.automas[1:]:
        label, automas = names.thing("to_move"), _named(position.automas)
        yield widgets.group(widgets.choice(label, "to_move", automas, position.to_move))
