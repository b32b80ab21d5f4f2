"""`gameai serve` on the computers that people have. Only loopback is ever really listened on."""

import errno
import os
import socket
import stat
import sys
import webbrowser
from pathlib import Path
from queue import Queue
from types import SimpleNamespace
from unittest import mock
from urllib.parse import urlsplit
from urllib.request import url2pathname

import click
import ifaddr
import pytest
import segno

from gameai.cli.shell import web_browser
from gameai.cli.terminal import qr_code, screen
from gameai.web.live import network, secret, server
from tests.support import refused, run

ADDRESS = "http://192.168.100.200:8734/0123456789abcdef0123456789abcdef/"
MODULES = [list(row) for row in segno.make_qr(ADDRESS).matrix_iter(border=2)]
DISCONNECTED = "192.168.77.5"


@pytest.fixture
def listened(monkeypatch):
    """The addresses that `serve` listens on, with made-up sockets. It stops at once."""
    addresses = []

    class Socket(SimpleNamespace):
        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

    def create(where):
        if where[0] == DISCONNECTED:
            raise OSError(errno.EADDRNOTAVAIL, "not available")
        addresses.append(where[0])
        return Socket(getsockname=lambda: where)

    monkeypatch.setattr(socket, "create_server", create)
    monkeypatch.setattr(server, "create_server", lambda *_, **__: SimpleNamespace(run=int))
    return addresses


def pretend(monkeypatch, adapters):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, int(prefix or 24), name)])
        for name, (address, _, prefix) in ((n, a.partition("/")) for n, a in adapters.items())
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_it_listens_on_loopback_unless_asked(listened, monkeypatch):
    pretend(monkeypatch, {"eth0": "192.168.1.20"})
    run("serve --no-open")
    assert listened == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("adapter", "address"),
    [
        ("virbr0", "192.168.122.1"),
        ("docker0", "172.17.0.1/16"),
        ("br-3f2a", "192.168.16.1/20"),
        ("vboxnet0", "192.168.56.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("tun0", "192.168.200.6"),
        ("utun3", "10.8.0.6"),
        ("TAP-Windows Adapter V9", "192.168.200.6"),
        ("office", "192.168.9.2/32"),
        ("unheard-of", "192.168.64.1"),
        ("eth1", "203.0.113.9"),
        ("Ethernet", DISCONNECTED),
    ],
)
def test_lan_uses_only_the_home_network(listened, monkeypatch, adapter, address):
    pretend(monkeypatch, {"lo": "127.0.0.1/8", adapter: address, "wlan0": "10.0.0.23"})
    printed = run("serve --lan --no-open")
    assert listened == ["127.0.0.1", "10.0.0.23"]
    url = f"http://10.0.0.23:8734/{secret.kept()}/"
    assert printed.out.splitlines()[0].endswith(url)
    assert printed.out.endswith("\n".join(qr_code.draw(url)) + "\n")
    assert "not encrypted" in printed.text


def test_a_computer_that_is_the_hotspot_is_at_home(listened, monkeypatch):
    pretend(monkeypatch, {"wlan0": "10.42.0.1"})
    run("serve --lan --no-open")
    assert listened == ["127.0.0.1", "10.42.0.1"]


def test_with_only_a_vpn_the_player_can_name_the_address(listened, monkeypatch):
    pretend(monkeypatch, {"tun0": "10.8.0.6", "eth0": "203.0.113.9"})
    assert "--address" in run("serve --lan --no-open").text
    assert listened == ["127.0.0.1"]
    run("serve --address 10.8.0.6 --no-open")
    assert listened[-1] == "10.8.0.6"
    for address in ("203.0.113.9", "0.0.0.0", "x"):
        assert refused("serve --no-open --address", address).code == "not_an_own_address"


def inked(lines):
    return [[int(sign in ink) for sign in line] for line in lines for ink in ("▀█", "▄█")][:-1]


def test_in_colour_the_code_is_black_on_white(monkeypatch):
    monkeypatch.setattr(screen, "in_colour", lambda: True)
    lines = qr_code.draw(ADDRESS)
    assert all(line.startswith("\x1b[38;5;16m\x1b[48;5;231m") for line in lines)
    assert inked(map(click.unstyle, lines)) == MODULES


def test_without_colour_there_is_a_code_for_each_background(monkeypatch):
    monkeypatch.setattr(screen, "encodable", str)
    lines, size = qr_code.draw(ADDRESS), len(MODULES)
    assert len(lines[0]) <= 80
    assert inked(line[:size] for line in lines) == MODULES
    assert inked(line[-size:] for line in lines) == [[1 - dark for dark in row] for row in MODULES]


def test_a_terminal_without_blocks_gets_painted_spaces(monkeypatch):
    monkeypatch.setattr(
        screen, "encodable", lambda text: text.encode("latin-1", "replace").decode()
    )
    monkeypatch.setattr(screen, "at_terminal", lambda: True)
    cells = [line.split("\x1b[0m")[:-1] for line in qr_code.draw(ADDRESS)]
    assert [[int(cell == "\x1b[48;5;16m  ") for cell in row] for row in cells] == MODULES


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no other user sees the address")
def test_the_browsers_command_line_holds_no_secret(monkeypatch, tmp_path):
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setenv("HOME", str(tmp_path))
    with web_browser.opening(ADDRESS):
        target = opened.get(timeout=60)
        page = Path(url2pathname(urlsplit(target).path))
        assert "0123456789" not in target
        assert f"url={ADDRESS}" in page.read_text()
        assert stat.S_IMODE(page.stat().st_mode) == 0o600
    assert not page.exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_secret_lasts_on_a_drive_without_modes(monkeypatch):
    first = secret.kept()
    secret.path().chmod(0o777)
    monkeypatch.setattr(Path, "chmod", lambda *_: None)
    assert secret.kept() == first


def test_a_secret_that_can_not_be_stored_is_refused(listened):
    secret.path().mkdir(parents=True)
    assert refused("serve --no-open").code == "cannot_write"


def test_a_port_in_use_is_refused():
    with socket.create_server((network.LOOPBACK, 0)) as taken:
        assert refused("serve --no-open --port", taken.getsockname()[1]).code == "port_in_use"


def test_a_port_that_the_system_denies_is_refused(monkeypatch):
    monkeypatch.setattr(socket, "create_server", mock.Mock(side_effect=PermissionError))
    assert refused("serve --no-open").code == "port_refused"


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    monkeypatch.delitem(sys.modules, qr_code.__name__)
    monkeypatch.delattr("gameai.cli.terminal.qr_code")
    refusal = refused("serve --no-open")
    assert refusal.code == "no_web_extra"
    assert ".[web]" in refusal.text
