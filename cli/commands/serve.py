"""Opening the browser table."""

from contextlib import nullcontext

import click

from gameai.cli.shell import command, current, options, web_browser
from gameai.cli.terminal import prompts, screen
from gameai.events.refusal import Impossible
from gameai.wording import say

PORT = 8734  # always the same, so that a phone finds a restarted server
_EXTRA = ("flask", "waitress", "segno", "ifaddr")


@command("serve")
@click.option(
    "--port",
    type=options.Whole(0, 65_535),
    default=PORT,
    metavar="N",
    help="Listen on this port, not on 8734. 0 takes a free one.",
)
@click.option(
    "--lan", is_flag=True, help="Let in a phone on your home network. It is not encrypted."
)
@click.option("--address", metavar="IP", help="Like --lan, but on this address of the computer.")
@click.option("--no-open", is_flag=True, help="Don't start a browser.")
@options.which_game
def serve_command(
    port: int, lan: bool, address: str | None, no_open: bool, which: str | None
) -> None:
    try:
        from gameai.cli.terminal import qr_code
        from gameai.web.live import network
        from gameai.web.live.server import Server
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA:
            raise
        install, run = 'pip install ".[web]"', "python3 run.py serve"
        raise Impossible(
            "no_web_extra",
            "The browser table needs the extra 'web', and {package} is not installed.",
            "In gameai's folder, type `{install}`, or start it with `{run}`.",
            package=error.name,
            install=install,
            run=run,
        ) from error

    at_home = network.home_addresses() if lan else []
    others = [network.own_address(address)] if address else at_home
    server = Server(port, others, current.open_game(which).path if which else None)
    first, *more = [server.url(other) for other in server.others] or [server.url()]
    screen.say(say("The table is at {address}", address=first))
    screen.say(*(say("If the phone can't reach that, try {address}", address=url) for url in more))
    prompts.tell(_who_can_open(bool(server.others), asked=lan or bool(address)))
    screen.say(say("Ctrl-C stops the table. Every turn is saved as it is played."))
    if server.others and (code := qr_code.draw(first)):
        screen.say(say("Scan this with a phone on the same network."), *code)  # last, so in view
    with nullcontext() if no_open else web_browser.opening(server.url()):
        server.run()


def _who_can_open(others: bool, *, asked: bool) -> str:
    if others:
        return say(
            "The connection is not encrypted, and whoever has the address can play."
            " Use --lan only on a home network."
        )
    if asked:
        return say(
            "This computer seems to be on no home network, so only it can open the table."
            " If it is on one, give its address there with --address."
        )
    return say("For a phone or tablet, add --lan.")
