"""Running the table's site on real sockets."""

import logging
from collections.abc import Sequence
from pathlib import Path

from waitress.server import create_server

from gameai.web.live import guards, network, secret
from gameai.web.live.site import make_site

_HTTP_PORT = 80


class Server:
    """It listens once it is made, and answers once it runs."""

    def __init__(self, port: int, others: Sequence[str] = (), game: Path | None = None) -> None:
        """`others` are addresses to listen on besides loopback. With no game, it is the current."""
        sockets = network.listen([network.LOOPBACK, *others], port)
        self.others: list[str] = [each.getsockname()[0] for each in sockets[1:]]
        self.port: int = sockets[0].getsockname()[1]
        self.secret = secret.kept()
        hosts = {self._host(name) for name in ("localhost", network.LOOPBACK, *self.others)}
        # A page asks for several files at once, which is no cause for a warning.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            make_site(self.secret, hosts, game),
            sockets=sockets,
            ident="gameai",
            max_request_body_size=guards.MAX_BODY,
            max_request_header_size=guards.MAX_HEADERS,
            channel_timeout=20,
            cleanup_interval=5,
        )

    def _host(self, name: str) -> str:
        return name if self.port == _HTTP_PORT else f"{name}:{self.port}"

    def url(self, address: str = network.LOOPBACK) -> str:
        return f"http://{self._host(address)}/{self.secret}/"

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()
