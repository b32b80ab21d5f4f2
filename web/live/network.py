"""Where the table listens."""

import errno
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from gameai.events.refusal import Impossible, NextStep, Problem

LOOPBACK = "127.0.0.1"

# Routers at home mostly use the first, and containers and VPNs the others.
_HOME_NETWORKS = [IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def home_addresses() -> list[str]:
    """This computer's private addresses, the likeliest first. Finding them sends nothing."""
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    found = [str(ip) for network in _HOME_NETWORKS for ip in own if IPv4Address(ip) in network]
    return list(dict.fromkeys(found))


def listen(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """A socket on each address, all with one port. Port 0 takes a free one."""
    sockets = []
    with ExitStack() as opened:
        for address in addresses:
            try:
                sockets.append(opened.enter_context(socket.create_server((address, port))))
            except OSError as error:
                problem = (
                    Problem(
                        "port_in_use",
                        "Port {port} is in use, perhaps by a table that is open already.",
                        "{step} takes a free port.",
                    )
                    if error.errno == errno.EADDRINUSE
                    else Problem(
                        "port_refused",
                        "The system doesn't let gameai listen on port {port}.",
                        "{step} takes a free port.",
                    )
                )
                raise Impossible(
                    *problem, step=NextStep("serve", ("--port", "0")), port=port
                ) from error
            port = sockets[0].getsockname()[1]
        opened.pop_all()
    return sockets
