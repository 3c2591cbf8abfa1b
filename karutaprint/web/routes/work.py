"""Long work: starting it, following it, cancelling it, and what it has made."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from flask import Blueprint, Response, abort, request, send_file

from karutaprint.export.png import page_png
from karutaprint.messages.message import Message
from karutaprint.web.routes.common import answer, folder, language, shelf
from karutaprint.web.tasks import Task
from karutaprint.web.wording import said, shown
from karutaprint.workspace.workspace import MEGABYTE

routes = Blueprint("work", __name__)
_MOMENT = 0.3
_FILE_LIMIT = 2000 * MEGABYTE


def started(label: Message, work: Callable[[Task], object]) -> Response:
    """`work` runs in a thread of its own, where there is no request to ask."""
    return answer({"id": shelf().tasks.start(label, work).id})


@routes.get("/tasks/<id>")
def follow(id: str) -> Response:
    task, lang = _task(id), language()
    is_finished = task.finished.wait(_MOMENT)
    return answer(
        {
            "label": said(task.label, lang),
            "progress": task.progress,
            "isFinished": is_finished,
            "result": task.result,
            "problems": shown(task.problems, lang, each_card=False),
        }
    )


@routes.post("/tasks/<id>/cancel")
def cancel(id: str) -> Response:
    _task(id).cancelled.set()
    return answer({})


@routes.get("/tasks/<id>/page/<int:index>/<int(min=10, max=200):dpi>")
def page(id: str, index: int, dpi: int) -> Response:
    try:
        drawn = page_png(_task(id).files[request.args["file"]], index, dpi)
    except LookupError:
        abort(404)
    return Response(drawn, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"})


@routes.get("/file/<name>")
def file(name: str) -> Response:
    """A PDF opens in the browser. Anything else is only ever saved, so that it cannot run here."""
    workspace = folder().workspace()
    data = workspace.read_bytes(workspace.inside(Path(request.args["path"])), _FILE_LIMIT)
    is_pdf = data.startswith(b"%PDF-")
    kind = "application/pdf" if is_pdf else "application/octet-stream"
    return send_file(BytesIO(data), kind, "save" in request.args or not is_pdf, name)


def _task(id: str) -> Task:
    return shelf().tasks.get(id) or abort(404)
