"""The table's routes. All lie under the secret, so the page's relative addresses carry it."""

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

import msgspec
from flask import Flask, Response, abort, request
from markupsafe import Markup
from werkzeug.exceptions import Forbidden, InternalServerError

from gameai.web import board
from gameai.web.live import guards, markup
from gameai.web.live.host import Host
from gameai.web.live.layout import OFFLINE
from gameai.web.live.taps import Tap
from gameai.wording import language, say

_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_STATIC = Path(__file__).with_name("static")
_FILES = {file.name: file for file in (*_STATIC.iterdir(), board.SCRIPT)}


def make_site(secret: str, hosts: Collection[str], game: Path | None = None) -> Flask:
    app, host = Flask(__name__, static_folder=None), Host(game)
    guards.guard(app, secret, hosts)
    # The language is the whole process's, and the game as last read is shared.
    one_at_a_time = threading.Lock()

    @contextmanager
    def speaking() -> Iterator[None]:
        with one_at_a_time:
            wanted = (name.partition("-")[0].lower() for name in request.accept_languages.values())
            host.speak(next(filter(language.is_available, wanted), None))
            yield

    routes: list[tuple[str, str, Callable[..., Response]]] = [
        ("GET", "", _page),
        ("GET", "static/board.css", lambda: Response(board.style(), mimetype="text/css")),
        ("GET", "static/<name>", _file),
        ("GET", "stamp", lambda: _json({"stamp": host.stamp()})),
        ("POST", "tap", lambda: _json(host.answer(_tap()))),
    ]
    for method, path, view in routes:
        app.add_url_rule(
            f"/{secret}/{path}", f"{method} {path}", speaking()(view), methods=[method]
        )

    @app.errorhandler(Forbidden)
    def turn_away(error: Forbidden) -> Response:
        advice = say("Open the whole address that gameai printed, or scan its code again.")
        return Response(advice, error.code, mimetype="text/plain")

    @app.errorhandler(InternalServerError)
    @speaking()
    def own_up(error: InternalServerError) -> tuple[Response, int]:
        return _json(host.own_up()), HTTPStatus.INTERNAL_SERVER_ERROR

    return app


def _page() -> Response:
    shell = Markup(board.asset(_STATIC / "table.html"))
    words = {
        "offline": OFFLINE(),
        "no_scripts": say("The table needs JavaScript."),
        "too_old": say(
            "This browser is too old for the table. It needs Safari 16.2, "
            "Chrome 111 or Firefox 121."
        ),
    }
    return Response(shell.format(language=language.spoken(), **words))


def _tap() -> Tap:
    try:
        return msgspec.json.decode(request.get_data(), type=Tap)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        abort(HTTPStatus.BAD_REQUEST)


def _file(name: str) -> Response:
    kind = name.rpartition(".")[2]
    if name not in _FILES or kind not in _TYPES:
        abort(HTTPStatus.NOT_FOUND)
    return Response(board.asset(_FILES[name]), mimetype=_TYPES[kind])


def _json(value: object) -> Response:
    return Response(markup.as_json(value), mimetype="application/json")
