"""Where the table listens."""

import errno
import re
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from ipaddress import IPv4Interface, IPv4Network

import ifaddr

from gameai.events.refusal import Impossible, NextStep

LOOPBACK = "127.0.0.1"

_PRIVATE = [IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# The adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_NOT_AT_HOME = re.compile(
    r"^(br-|bridge\d|cni|cscotun|feth|flannel|gpd|ipsec|lx[cd]|ppp|tap|u?tun|veth|virbr|vnic|wg|zt)"
    r"|docker|podman|vbox|vmnet|virtual|vmware|hyper-v|vpn|tunnel|wireguard|tailscale|zerotier"
    r"|nordlynx|proton|mullvad|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
_LONGEST_PREFIX = 29  # a smaller network is a tunnel's two ends
_FREE_PORT = NextStep("serve", ("--port", "0"))


def private_addresses() -> dict[IPv4Interface, str]:
    """This computer's, each with its adapter's name. Finding them sends nothing."""
    own = {
        IPv4Interface((ip.ip, ip.network_prefix)): f"{adapter.nice_name} {ip.nice_name}"
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
    return {address: own[address] for net in _PRIVATE for address in own if address.ip in net}


def home_addresses() -> list[str]:
    """Those that a phone in the same room can reach, the likeliest first."""
    found = [
        address
        for address, adapter in private_addresses().items()
        if not _NOT_AT_HOME.search(adapter) and address.network.prefixlen <= _LONGEST_PREFIX
    ]
    # A network's first address is its router's, so there this computer is at best a hotspot.
    joined = [address for address in found if address.ip != address.network[1]]
    return list(dict.fromkeys(str(address.ip) for address in joined or found))


def own_address(typed: str) -> str:
    own = [str(address.ip) for address in private_addresses()]
    if typed not in own:
        raise Impossible(
            "not_an_own_address",
            "{typed} is no private address of this computer.",
            "It has these: {addresses}.",
            typed=typed,
            addresses=own,
        )
    return typed


def listen(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """A socket on each address that is in service, all with one port. Port 0 takes a free one."""
    sockets: list[socket.socket] = []
    with ExitStack() as opened:
        for address in addresses:
            try:
                sockets.append(opened.enter_context(socket.create_server((address, port))))
            except OSError as error:
                if sockets and error.errno == errno.EADDRNOTAVAIL:
                    continue  # Windows also lists the adapters that are disconnected
                raise _refusal(error, port) from error
            port = sockets[0].getsockname()[1]
        opened.pop_all()
    return sockets


def _refusal(error: OSError, port: int) -> Impossible:
    if error.errno == errno.EADDRINUSE:
        return Impossible(
            "port_in_use",
            "Port {port} is in use, perhaps by a table that is open already.",
            "{step} takes a free port.",
            step=_FREE_PORT,
            port=port,
        )
    return Impossible(
        "port_refused",
        "The system doesn't let gameai listen on port {port}.",
        "{step} takes a free port.",
        step=_FREE_PORT,
        port=port,
    )
