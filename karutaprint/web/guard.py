"""Who may use the server: this computer's own user, through the app's own pages."""

import secrets

from flask import Flask, Response, request

from karutaprint.messages.message import Message, msg

_HOSTS = ("127.0.0.1", "localhost")
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


def guard(app: Flask, port: int, token: str) -> None:
    """The token comes once in the address, and then in a cookie that scripts cannot read."""
    cookie, hosts = f"karutaprint-{port}", [f"{host}:{port}" for host in _HOSTS]

    def is_token(given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), token.encode())

    @app.before_request
    def admit() -> Response | None:
        host = request.headers.get("Host")
        # Another site's name can be made to lead here, and its pages can send requests here.
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _refusal(msg("karutaprint answers only its own pages, on this computer."))
        if not (is_token(request.args.get("token")) or is_token(request.cookies.get(cookie))):
            return _refusal(
                msg("Start karutaprint again, or open the whole address that it shows.")
            )
        return None

    @app.after_request
    def secure(response: Response) -> Response:
        if response.status_code != 403 and is_token(request.args.get("token")):
            response.set_cookie(cookie, token, httponly=True, samesite="Strict")
        if response.mimetype != "application/pdf":  # A browser's own viewer would be held to it.
            response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _refusal(message: Message) -> Response:
    return Response(f"{message.text('ja')}\n{message.text('en')}\n", 403, mimetype="text/plain")
