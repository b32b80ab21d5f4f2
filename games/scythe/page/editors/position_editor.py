"""Setting up a game that is already on the table, and starting it."""

from markupsafe import Markup

from gameai.app import starting
from gameai.events.scythe import FACTIONS, STRUCTURES, Faction
from gameai.games.scythe.page import mapped
from gameai.games.scythe.page.editors import position_panels as panels
from gameai.games.scythe.page.editors.position_draft import UNITS, Draft
from gameai.games.scythe.page.picture import ScythePicture
from gameai.games.scythe.rules import cards, position
from gameai.games.scythe.rules.board import Board, standard
from gameai.games.scythe.set_up import boards, picking_up
from gameai.games.scythe.set_up.choices import Choices
from gameai.games.scythe.wording import editors as words
from gameai.web import svg
from gameai.web.editors import widgets
from gameai.web.editors.editor import MOVE, STROKE, Editor, Gestures, Notice, Tap, View
from gameai.wording.text import say, say_as

_TRIUMPHS = {"standard": (), "war": ("war",), "peace": ("peace",), "tiles": ("combat", "combat")}


class PositionEditor(Editor[Draft]):
    draft = Draft
    makes = "position"
    title = words.POSITION_TITLE
    picture = ScythePicture()
    in_hand = ("tab", "faction", "tool")

    def first(self) -> Draft:
        levels = {"polania": None, "togawa": "automa"}
        players = {f: position.new_player(f, level, standard()) for f, level in levels.items()}
        last = starting.last_choices("scythe")
        fenris_box = isinstance(last, Choices) and last.secret_factions
        return Draft(position.seat(players), "polania", fenris_box=fenris_box)

    def apply(self, draft: Draft, tap: Tap) -> Notice | None:
        _read_numbers(draft, tap)
        act, _, faction = tap.act.partition(" ")
        if faction:
            _change_player(draft, faction, act, tap.value)
        elif act == STROKE:
            for name in tap.keys:
                draft.touch(name)
        elif act == MOVE:
            draft.move(*tap.keys)
        elif act == "start":
            return _start(draft)
        else:
            _change_game(draft, act, tap.value)
        _settle(draft)
        return None

    def view(self, draft: Draft) -> View:
        panel = {"players": panels.players, "pieces": panels.tools, "numbers": panels.numbers}
        gestures = Gestures(paint=True)
        if draft.tab != "pieces" or draft.tool == "move":
            gestures = Gestures(moves=dict.fromkeys(mapped.keys(draft.position), ()), free=True)
        return View(
            mapped.figure(draft.position),
            gestures,
            _hint(draft),
            widgets.tabs({tab: label() for tab, label in words.POSITION_TABS.items()}, draft.tab),
            svg.join(panel[draft.tab](draft)),
            _onward(draft.tab),
        )


def _onward(tab: str) -> Markup:
    if tab == "numbers":
        return widgets.button(say_as("button", "Start the game"), "start", style="primary")
    following = "pieces" if tab == "players" else "numbers"
    return widgets.button(words.ONWARD[following](), "tab", following, style="primary")


def _hint(draft: Draft) -> str:
    about = draft.tab if draft.tab != "pieces" else "unit" if draft.tool in UNITS else draft.tool
    return words.POSITION_HINTS.get(about, words.POSITION_HINTS["token"])()


def _read_numbers(draft: Draft, tap: Tap) -> None:
    for faction, player in draft.position.players.items():
        was = player.tracker
        for field, most in panels.limits(draft.position, faction).items():
            before = getattr(player, field)
            setattr(
                player, field, widgets.number_in(tap.fields, f"{field} {faction}", before, 0, most)
            )
        if player.tracker != was and f"stars {faction}" not in tap.fields:
            # The tracker's own stars follow its token, to save typing them too.
            passed = [
                sum(at >= s for s in cards.tracker(player).stars) for at in (was, player.tracker)
            ]
            player.stars = max(0, min(cards.MAX_STARS, player.stars + passed[1] - passed[0]))


def _change_game(draft: Draft, act: str, value: str) -> None:
    match act:
        case "add":
            draft.seat(draft.unseated[0], value or None)
        case "board":
            draft.lay_out(value, Board(boards.kept(value)))
        case "own_deck" | "fenris_box":
            setattr(draft, act, not getattr(draft, act))
        case "triumph":
            draft.play_for(_TRIUMPHS[value])
        case "combats":
            others = [tile for tile in draft.position.triumph if tile != "combat"]
            draft.play_for(["combat"] * int(value) + others)
        case "tile":
            others = [tile for tile in draft.position.triumph if tile != value]
            draft.play_for(others if value in draft.position.triumph else [*others, value])
        case "mods":
            draft.position.mods = value or None
        case "cooperative":
            draft.position.cooperative = not draft.position.cooperative
        case "to_move":
            draft.position.to_move = value


def _change_player(draft: Draft, faction: Faction, act: str, value: str) -> None:
    player = draft.position.players[faction]
    match act:
        case "faction" if value in draft.unseated:
            draft.seat(value, player.level, instead_of=faction)
        case "base":
            draft.rebase(faction, value)
        case "leave":
            draft.unseat(faction)
        case "level":
            player.level = value
            player.tracker = min(player.tracker, cards.tracker(player).stars[-1])
        case "borrows0":
            player.borrows = value, player.borrows[1]
        case "borrows1":
            player.borrows = player.borrows[0], value
        case "discard":
            player.discards = sorted(set(player.discards) ^ {int(value)})
        case "factory_card" | "power_star" | "at_peace":
            setattr(player, act, not getattr(player, act))


def _settle(draft: Draft) -> None:
    """What follows from the rest, so that nobody has to enter it."""
    found = draft.position
    players = found.players
    if "vesna" in found.automas and not players["vesna"].borrows:
        players["vesna"].borrows = FACTIONS[:2]
    if "fenris" in players:
        held = sum(player.influence for f, player in players.items() if f != "fenris")
        players["fenris"].influence = max(0, cards.INFLUENCE - held - len(found.influence))
    owner = {"flag": "albion", "trap": "togawa", "influence": "fenris"}.get(
        draft.tool, draft.faction
    )
    if owner != draft.faction or (draft.tool in STRUCTURES and players[draft.faction].level):
        draft.tool = "move"
    found.cooperative &= len(found.humans) > 1


def _start(draft: Draft) -> Notice:
    starting.start("scythe", picking_up.keep(draft.position, Choices(own_deck=draft.own_deck)))
    return Notice(say("The game has started."), "started")
