"""What every request must pass, and what every response carries."""

from collections.abc import Collection
from hmac import compare_digest
from http import HTTPStatus

from flask import Flask, Response, abort, request

MAX_BODY = 256 * 1024
MAX_HEADERS = 16 * 1024

_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self'",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
}
HEADERS = {
    "Content-Security-Policy": "; ".join(f"{name} {value}" for name, value in _POLICY.items()),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # the address holds the secret
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: Flask, secret: str, hosts: Collection[str]) -> None:
    """Let in only this page. `hosts` are the server's own names, each with its port."""
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY

    @app.before_request
    def admit() -> None:
        # Another site can point a name of its own at this address, but can't change the Host.
        host = request.headers.get("Host", "").lower()
        if host not in hosts:
            abort(HTTPStatus.FORBIDDEN)
        given = request.path.removeprefix("/").partition("/")[0]
        if not compare_digest(given.encode(errors="replace"), secret.encode()):
            abort(HTTPStatus.FORBIDDEN)
        reading = request.method in ("GET", "HEAD")
        own = f"http://{host}"
        # Browsers name the origin of whatever could change something.
        if request.headers.get("Origin", own if reading else None) != own:
            abort(HTTPStatus.FORBIDDEN)
        if not reading and not request.is_json:
            abort(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response
