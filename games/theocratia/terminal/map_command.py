"""`gameai map`."""

from collections import Counter

import click
from msgspec.structs import asdict, replace

from gameai.cli.shell import command, current, options, telling
from gameai.cli.shell.way_back import tell_the_way_back
from gameai.cli.terminal import prompts, screen
from gameai.cli.terminal.screen import Size
from gameai.events.refusal import Impossible, Misuse, NextStep
from gameai.events.theocratia import DESERT, FORTRESS, PLAINS, Map
from gameai.games.theocratia.rules import map_file
from gameai.games.theocratia.set_up import maps
from gameai.games.theocratia.terminal import map_drawing, map_entry
from gameai.games.theocratia.wording import names
from gameai.wording import Text, commands, joined, say
from gameai.wording.typed.vocabulary import to_english


@command("map")
@click.argument("source", metavar="[FILE|remembered|practice]", type=click.Path(), required=False)
@click.option("--text", is_flag=True, help="Print the grid as it is typed, to start your own.")
@click.option(
    "--enter", is_flag=True, help="Enter your map row by row, or change it. It is then remembered."
)
@click.option("--remember", is_flag=True, help="Keep this map for later games.")
@options.which_game
@options.as_json
def map_command(
    source: str | None, text: bool, enter: bool, remember: bool, which: str | None, as_json: bool
) -> None:
    tell_the_way_back()
    if enter and as_json:
        raise Misuse(
            "theocratia.enter_needs_prompts",
            "--enter asks at a prompt, so it doesn't go with --json.",
        )
    if not (source or text or enter or remember or as_json):
        game = current.open_game(which)
        if game.name != "theocratia":
            prompts.page(telling.whole_board(game))
            return
    if enter:
        whole = map_entry.guide(maps.read(source, to_english) if source else None)
    else:
        whole = maps.read(source, to_english) if source else _of_the_game(which, as_set_up=remember)
    saved = maps.remember(whole) if enter or remember else None
    if as_json:
        about = {"colours": whole.colours, "north": whole.north, "unofficial": whole.practice}
        screen.say_json(
            {**about, "hexes": {name: asdict(hex) for name, hex in whole.hexes.items()}}
        )
    elif text:
        screen.say(*map_file.to_text(whole).splitlines())
    else:
        screen.say(*map_drawing.draw(whole, Size(screen.size().columns, screen.ENDLESS)))
        prompts.tell(_hex_counts(whole))
        if saved:
            done = say(
                "The map is remembered, in {path}. {new} offers it, and so does --map remembered.",
                path=saved,
                new=commands.command("new"),
            )
            prompts.tell(done)


def _hex_counts(whole: Map) -> Text:
    counts = Counter(hex.ground for hex in whole.hexes.values() if hex.piece != FORTRESS)
    grounds = (f"{names.colour(name)} {counts[name]}" for name in (PLAINS, DESERT, *whole.colours))
    return say(
        "Hexes: {count}. Besides the 4 fortresses: {grounds}.",
        count=len(whole.hexes),
        grounds=joined(grounds),
    )


def _of_the_game(which: str | None, *, as_set_up: bool) -> Map:
    saved = current.open_game(which)
    state = saved.match.state
    if saved.name != "theocratia" or not state.options.map:
        raise Impossible(
            "theocratia.game_has_no_map",
            "This game has no Theocratia map.",
            "{step} draws a map file.",
            step=NextStep("map", ("FILE",)),
        )
    whole: Map = state.options.map
    return whole if as_set_up else replace(whole, hexes=state.hexes)
