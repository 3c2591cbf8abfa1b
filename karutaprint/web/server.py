"""The app, and the server that runs it on this computer alone."""

import logging
import mimetypes
import secrets
import socket
from collections.abc import Callable
from pathlib import Path

import msgspec
from flask import Flask, Response
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Problem
from karutaprint.web.guard import guard
from karutaprint.web.routes import cards, look, orders, pictures, printing, project, start, work
from karutaprint.web.routes.common import UPLOAD_LIMIT, answer, language
from karutaprint.web.shelf import Shelf
from karutaprint.web.wording import UNEXPECTED, shown
from karutaprint.workspace.workspace import MEGABYTE

USUAL_PORT = 8752
"""A browser keeps unsaved typing by the address, so the app comes back to the same one."""
_LOOPBACK = "127.0.0.1"


def create_app(shelf: Shelf, port: int, token: str) -> Flask:
    # Windows takes these from its registry, where other programs often leave them wrong.
    for kind, suffix in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, suffix)
    app = Flask(__package__)
    app.config["MAX_CONTENT_LENGTH"], app.extensions["shelf"] = UPLOAD_LIMIT, shelf
    guard(app, port, token)
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    for module in (start, project, cards, pictures, look, printing, orders, work):
        app.register_blueprint(module.routes, url_prefix="/api")
    app.register_error_handler(Exception, _failed)
    return app


def _failed(failure: Exception) -> Response | HTTPException:
    problems: tuple[Problem, ...]
    match failure:
        case KarutaError():
            status, problems = 422, failure.problems
        case RequestEntityTooLarge():
            message = msg(
                "the file is over the limit of {limit} MB", limit=UPLOAD_LIMIT // MEGABYTE
            )
            hint = msg("Check that it is the right file, or save it smaller.")
            status, problems = 413, (Problem("file-too-large", message, hint),)
        case HTTPException():
            return failure
        case msgspec.DecodeError():
            status, problems = 400, (UNEXPECTED,)
        case _:
            logging.getLogger(__name__).exception("A request failed.")
            status, problems = 500, (UNEXPECTED,)
    return answer({"problems": shown(problems, language())}, status)


class Server:
    """Making one raises `OSError` if `port` is taken. With none, any free one will do."""

    def __init__(self, root: Path, port: int | None, reveal: Callable[[Path], object]) -> None:
        try:
            listener = socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
        except OSError:
            if port is not None:
                raise
            listener = socket.create_server((_LOOPBACK, 0))
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        self.address = f"http://{_LOOPBACK}:{port}/?token={token}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # Waiting a turn is usual.
        self._server = create_server(
            create_app(Shelf(root, reveal), port, token),
            sockets=[listener],
            threads=6,
            max_request_body_size=UPLOAD_LIMIT + MEGABYTE,
        )

    def run(self) -> None:
        """Until Ctrl+C."""
        self._server.run()
