"""The table lets nobody else in. Every request here goes to a server of the test's own."""

import http.client
import json
import os
import stat
from urllib.parse import urlsplit

import pytest

from gameai.events import store
from gameai.web.live import guards, secret
from gameai.web.live.site import make_site
from tests.support import run
from tests.web.serving import serving

SECRET = "0123456789abcdef" * 2
HOST = "127.0.0.1:8734"
ROUTES = ["", "stamp", "static/table.js", "tap"]
NEXT = "main"


class Client:
    """Sends what the page would, unless told otherwise."""

    def __init__(self, game=None):
        self.site = make_site(SECRET, {HOST}, game).test_client()

    def request(self, route, *, key=SECRET, method=None, body=None, **changed):
        headers = {"Host": HOST, "Origin": f"http://{HOST}", "Content-Type": "application/json"}
        headers = {name: value for name, value in (headers | changed).items() if value}
        method = method or ("POST" if route == "tap" else "GET")
        return self.site.open(f"/{key}/{route}", method=method, headers=headers, data=body or "{}")

    def show(self, *screens):
        trail = [{"screen": screen} for screen in screens]
        return self.request("tap", body=json.dumps({"trail": trail})).json

    def tap(self, pressed, view=None, **changed):
        view = self.show()["id"] if view is None else view
        return self.request("tap", body=json.dumps({"pressed": pressed, "view": view}), **changed)


@pytest.fixture
def log():
    run("new scythe --me polania --automa togawa --seed 987654321 --name evening")
    return store.find(None)


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_needs_the_secret(route):
    client = Client()
    assert client.request(route).status_code == 200
    for key in ("x", SECRET[:-1], f"{SECRET}0", SECRET.upper(), "é" * 32, "static"):
        assert client.request(route, key=key).status_code == 403


@pytest.mark.parametrize("host", ["example.invalid:8734", "127.0.0.1", "127.0.0.1:1", f"{HOST}.x"])
def test_another_host_name_is_turned_away(host):
    response = Client().request("", Host=host, Origin=None)
    assert response.status_code == 403
    assert SECRET not in response.text


@pytest.mark.parametrize("origin", [None, "null", "http://example.invalid", "http://127.0.0.1:1"])
def test_only_the_page_itself_can_play(log, origin):
    before = log.read_bytes()
    assert Client().tap(NEXT, Origin=origin).status_code == 403
    assert log.read_bytes() == before


def test_another_origin_can_not_read_either():
    assert Client().request("stamp", Origin="http://example.invalid").status_code == 403
    assert Client().request("stamp", Origin=None).status_code == 200


def test_a_form_can_not_stand_in_for_a_tap(log):
    assert Client().tap(NEXT, **{"Content-Type": "text/plain"}).status_code == 415
    assert Client().request("tap", method="GET").status_code == 405


@pytest.mark.parametrize("key", [SECRET, "wrong"])
def test_every_response_carries_a_strict_policy(key):
    for route in [*ROUTES, "nowhere"]:
        headers = Client().request(route, key=key).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert {word for part in policy.split("; ") for word in part.split()[1:]} == {
            "'none'",
            "'self'",
        }
        assert "frame-ancestors 'none'" in policy
        assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "same-origin")
        assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize("body", ["[", "[]", '{"trail": [{"turn": -1}]}', b"\xff", "[" * 99_999])
def test_a_misshapen_tap_is_a_bad_request(body):
    assert Client().request("tap", body=body).status_code == 400


def test_a_request_has_a_limit_on_its_size():
    assert Client().request("tap", body=" " * (guards.MAX_BODY + 1)).status_code == 413


@pytest.mark.parametrize("route", ["static/../secret.py", "static/..%2fsecret.py"])
def test_only_the_listed_files_are_served(route):
    assert Client().request(route).status_code == 404


def test_only_a_stored_game_opens_and_never_a_path(log, tmp_path):
    outside = tmp_path / "outside.jsonl"
    outside.write_bytes(log.read_bytes())
    run("new theocratia --style nox --name other")
    client = Client()
    for name in (str(outside), str(log), "../games/evening", "../../outside"):
        assert (
            'class="alert"' in client.tap(f"game:{name}", client.show("games")["id"]).json["html"]
        )
        assert store.current_name() == "other"
    client.tap("game:evening", client.show("games")["id"])
    assert store.current_name() == "evening"


def test_a_set_up_reads_no_file_that_the_page_names(tmp_path):
    town = tmp_path / "town.txt"
    town.write_text(run("map practice --text").out)
    client = Client()
    form = client.tap("theocratia", client.show("new")["id"]).json
    assert 'class="alert"' in client.tap(f"map={town}", form["id"]).json["html"]
    client.tap("main", client.tap("theocratia", client.show("new")["id"]).json["id"])
    assert run("status --json").json["state"]["map"] is None


def test_no_screen_shows_the_seed_or_depends_on_an_unseen_card(log):
    def everything():
        client = Client()
        screens = ("play", "menu", "why", "fix", "check", "score", "turns", "settings")
        views = [client.show(screen) for screen in (*screens, "scythe:deck", "scythe:odds")]
        return [*views, client.tap("star").json]

    one = everything()
    assert "987654321" not in json.dumps([one, Client().show("games")])
    run("new scythe --me polania --automa togawa --seed 5")
    assert [view["html"] for view in everything()] == [view["html"] for view in one]


def test_a_stale_or_repeated_tap_plays_nothing(log):
    client = Client()
    seen = client.show()["id"]
    client.tap(NEXT, seen)
    once = log.read_bytes()
    for stale in (seen, "", "nonsense"):
        assert 'class="alert"' in client.tap(NEXT, stale).json["html"]
    assert log.read_bytes() == once
    assert once.count(b'"turn_requested"') == 1


def test_a_name_stays_text(log):
    log.rename(log.with_name("a&b'=c.jsonl"))
    html = Client().show("games")["html"]
    assert "a&amp;b&#39;=c" in html
    run("games switch", "a&b'=c")
    misplaced = {"trail": [{"screen": "new", "topic": "<img src=x>"}]}
    html = Client().request("tap", body=json.dumps(misplaced)).json["html"]
    assert "&lt;img" in html
    assert "<img" not in html


def test_the_secret_is_long_kept_and_private():
    first = secret.kept()
    assert len(bytes.fromhex(first)) == 16
    assert secret.kept() == first
    secret.path().write_text("short")
    assert secret.kept() not in (first, "short")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_secret_that_others_could_read_is_replaced():
    first = secret.kept()
    assert stat.S_IMODE(secret.path().stat().st_mode) == 0o600
    secret.path().chmod(0o644)
    assert secret.kept() != first
    assert stat.S_IMODE(secret.path().stat().st_mode) == 0o600


def test_the_real_server_keeps_the_limits_and_its_address():
    with serving() as address:
        url = urlsplit(address)
        assert (url.hostname, url.path) == ("127.0.0.1", f"/{secret.kept()}/")
        for headers, status in (
            ({}, 200),
            ({"Content-Length": str(guards.MAX_BODY + 1)}, 413),
            ({"Padding": "x" * guards.MAX_HEADERS}, 431),
        ):
            connection = http.client.HTTPConnection(url.hostname, url.port, timeout=20)
            connection.request("GET", url.path, headers=headers)
            assert connection.getresponse().status == status
            connection.close()
    with serving(port=url.port) as again:
        assert again == address
