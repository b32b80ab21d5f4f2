"""Opening the browser table."""

import threading
import webbrowser

import click

from gameai.cli.shell import current, options
from gameai.cli.shell.command import command
from gameai.cli.terminal import layout, screen
from gameai.events.refusal import Impossible
from gameai.wording.text import say

PORT = 8734  # always the same, so that a phone finds a restarted server
_EXTRA = ("flask", "waitress", "segno", "ifaddr")


@command("serve")
@click.option("--port", type=options.Whole(0, 65_535), default=PORT, metavar="N")
@click.option("--lan", is_flag=True)
@click.option("--no-open", is_flag=True)
@options.which_game
def serve_command(port: int, lan: bool, no_open: bool, which: str | None) -> None:
    try:
        import segno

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

    others = network.home_addresses() if lan else []
    server = Server(port, others, current.open_game(which).path if which else None)
    first, *more = [server.url(address) for address in others] or [server.url()]
    screen.say(say("The table is at {address}", address=first))
    if others:
        screen.say(say("Scan this with a phone on the same network."))
        segno.make(first, micro=False).terminal(compact=True, border=2)
        screen.say(
            *(say("If the phone can't reach that, try {address}", address=url) for url in more),
            *layout.paragraph(
                say(
                    "The connection is not encrypted, and whoever has the address can play."
                    " Use --lan only on a home network."
                )
            ),
        )
    else:
        screen.say(
            say("This computer is on no home network, so only it can open the table.")
            if lan
            else say("For a phone or tablet, add --lan.")
        )
    screen.say(say("Ctrl-C stops the table. Every turn is saved as it is played."))
    if not no_open:
        # A browser that runs in the terminal holds its caller until it is closed.
        threading.Thread(target=webbrowser.open, args=[server.url()], daemon=True).start()
    server.run()
