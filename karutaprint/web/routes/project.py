"""A project as the page holds it, and changes to it."""

from typing import Any

from flask import Blueprint, Response

from karutaprint.load.settings.choices import read_settings
from karutaprint.messages.problems import Problems
from karutaprint.model.cards.deck import KINDS
from karutaprint.model.cards.fields import field_key
from karutaprint.model.cards.wording import COMPUTED
from karutaprint.model.layout import Wording
from karutaprint.web.editing.changes import Change, ConflictError
from karutaprint.web.editing.layouts import Layouts
from karutaprint.web.editing.rows import open_deck, pictures_by_name
from karutaprint.web.editing.settings import standing
from karutaprint.web.folder import Folder
from karutaprint.web.routes.common import answer, body, folder, language
from karutaprint.web.wording import shown
from karutaprint.workspace.bundled import is_bundled

routes = Blueprint("project", __name__)
_USUAL: dict[str, Wording] = {kind: {} for kind in KINDS}


@routes.get("/revision")
def revision() -> Response:
    return answer(folder().revision())


@routes.get("/project")
def project() -> Response:
    return answer(_state(folder()))


@routes.post("/changes")
def change() -> Response:
    opened, batch = folder(), body(list[Change])
    try:
        opened.change(batch, language())
    except ConflictError as conflict:
        found = {"index": batch.index(conflict.change), "theirs": conflict.theirs}
        return answer({"conflict": found, "project": _state(opened)}, 409)
    return answer(_state(opened))


@routes.post("/<any(undo, redo):way>")
def step(way: str) -> Response:
    folder().step_back(forward=way == "redo")
    return answer(_state(folder()))


def _state(opened: Folder) -> dict[str, Any]:
    """If a file cannot be read, as much as can be, with `problems`."""
    lang, problems, workspace = language(), Problems(), opened.workspace()
    with opened.lock:
        state: dict[str, Any] = {
            "revision": opened.revision(),
            "canUndo": bool(opened.done),
            "canRedo": bool(opened.undone),
            "about": {"title": opened.root.name, "maker": ""},
            "options": {},
            "cards": [],
            "deck": None,
        }
        with problems.collecting():
            state["options"] = standing(read_settings(workspace, problems))
            request, rows = open_deck(workspace, problems)
            layouts = Layouts(request, rows, problems)
            groups = rows.group_names(lang)
            state["about"] = {key: rows.about(key, lang) for key in ("title", "maker")}
            state["cards"] = [{"id": id, "cells": cells} for id, cells in rows.cards.items()]
            state["deck"] = {
                "file": rows.path.name,
                "isEditable": rows.is_editable,
                "isBundled": is_bundled(rows.path),
                "style": layouts.style_name,
                "fields": [field_key(field) for field in layouts.fields() if field not in COMPUTED],
                "columns": {
                    field_key(field): labels.get(lang, "")
                    for field, labels in (layouts.style.columns or _USUAL).items()
                },
                "groups": groups,
                "pictured": sorted(pictures_by_name(workspace, rows)),
            }
    errors = () if state["deck"] else (p for p in problems.every if not p.warning)
    return state | {"problems": shown(errors, lang)}
