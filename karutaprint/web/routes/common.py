"""What every route needs of its request."""

from base64 import b64encode
from pathlib import Path, PureWindowsPath
from typing import TypeVar

import msgspec
from flask import Response, current_app, request

from karutaprint.messages.language import LANGUAGES, user_language
from karutaprint.web.folder import Folder
from karutaprint.web.shelf import Shelf
from karutaprint.workspace.workspace import MEGABYTE

T = TypeVar("T")
UPLOAD_LIMIT = 200 * MEGABYTE
_BODY_LIMIT = 20 * MEGABYTE


def shelf() -> Shelf:
    found: Shelf = current_app.extensions["shelf"]
    return found


def folder() -> Folder:
    return shelf().folder(request.args["project"])


def language() -> str:
    return lang if (lang := request.args.get("lang")) in LANGUAGES else user_language()


def body(kind: type[T]) -> T:
    request.max_content_length = _BODY_LIMIT
    return msgspec.json.decode(request.get_data(), type=kind)


def upload() -> tuple[Path, bytes]:
    """The file's own name, without any folder that it claims to be in, and its bytes."""
    name = "".join(filter(str.isprintable, PureWindowsPath(request.args["name"]).name))
    return Path(name.strip(". ") or "file"), request.get_data()


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def answer(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
