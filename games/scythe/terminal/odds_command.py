"""`gameai odds`."""

import click

from gameai.cli.shell import command, current, options
from gameai.cli.terminal import layout, screen, tables
from gameai.games.scythe.app.odds import Forecast, ask_odds
from gameai.games.scythe.rules import cards
from gameai.games.scythe.rules.board import Board, board_of
from gameai.games.scythe.wording import odds
from gameai.wording import say
from gameai.wording.typed.vocabulary import to_english


@command("odds")
@click.option(
    "--seen", metavar="VALUES", default="", help="Combat cards that it can't hold, as in 5,5,3."
)
@click.option(
    "--resources", "piles", multiple=True, metavar="HEX=N", help="The resources on a hex of yours."
)
@click.option(
    "--power",
    type=options.Whole(0, cards.MAX_POWER),
    metavar="N",
    help="Its power after your abilities.",
)
@options.which_game
@options.as_json
def odds_command(
    seen: str, piles: tuple[str, ...], power: int | None, which: str | None, as_json: bool
) -> None:
    outcome, forecasts = ask_odds(current.open_game(which), seen, piles, power, to_english)
    if as_json:
        screen.say_json({"events": outcome.records, "odds": forecasts})
        return
    board = board_of(outcome.state.position)
    for forecast in forecasts:
        screen.say(*_threats(board, forecast), *_combat(forecast), "")
    hint = say("Its combat cards could be any of the 42. To rule some out, add --seen 5,5,3.")
    screen.say(*layout.paragraph(hint))


def _threats(board: Board, forecast: Forecast) -> list[str]:
    if forecast.attacks is None:
        return []
    lines = [odds.attack(board, attack, forecast.deck) for attack in forecast.attacks]
    none = [] if lines else layout.paragraph(odds.no_threat(), "  ")
    return [*layout.block(odds.threats(forecast), lines), *none, ""]


def _combat(forecast: Forecast) -> list[str]:
    labels = 2 + max(layout.width(label()) for label in odds.ROWS.values())
    shown = layout.title(odds.combat(forecast))
    for rows in odds.strips(forecast, max(2, (screen.size().columns - labels) // 6)):
        shown += tables.table([(f"  {label}", *cells) for label, *cells in rows])
    return shown
