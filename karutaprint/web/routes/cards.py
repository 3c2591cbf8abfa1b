"""The Cards screen: the preview, what is wrong, furigana, and tables to take cards from."""

from pathlib import Path
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from karutaprint.jobs.proofs import Side, proof, proofread
from karutaprint.load.furigana.drafting import Drafter
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Problems, reporting
from karutaprint.web.editing.changes import Change
from karutaprint.web.editing.layouts import Layouts
from karutaprint.web.editing.rows import Cells, open_deck, with_typing
from karutaprint.web.importing import sheets_in
from karutaprint.web.routes.common import answer, body, data_url, folder, language, upload
from karutaprint.web.routes.work import started
from karutaprint.web.tasks import Task
from karutaprint.web.wording import said, shown

routes = Blueprint("cards", __name__)


class _Wanted(Struct):
    sides: Annotated[list[Side], Meta(max_length=4)]
    pixels: Annotated[int, Meta(ge=16, le=2000)]
    card: str | None = None
    typed: Cells = {}
    """What has been typed for that card, and may not be saved yet."""
    trying: list[Change] = []
    """Changes to show, and not to save."""


@routes.post("/faces")
def faces() -> Response:
    opened, wanted, lang = folder(), body(_Wanted), language()
    overlay = opened.tried(wanted.trying, lang)
    if wanted.card and wanted.typed:
        _, rows = open_deck(opened.workspace(), Problems())
        if rows.is_editable:
            overlay[rows.path] = with_typing(rows, wanted.card, wanted.typed)
    made = proof(opened.session(overlay), opened.choices, wanted.card, wanted.sides, wanted.pixels)
    return answer(
        {
            "faces": list(map(data_url, made.faces)),
            "size": made.size,
            "window": made.window and made.window._asdict(),
            "problems": shown(made.problems, lang),
        }
    )


@routes.get("/problems")
def problems() -> Response:
    opened, lang = folder(), language()
    found, notes = proofread(opened.session(), opened.choices)
    return answer({"problems": shown(found, lang), "notes": [said(note, lang) for note in notes]})


class _Drafting(Struct):
    grade: Annotated[int, Meta(ge=0, le=6)]
    texts: list[str]


@routes.post("/furigana")
def furigana() -> Response:
    wanted = body(_Drafting)

    def work(task: Task) -> list[str]:
        drafter, drafts = Drafter(wanted.grade), []
        for done, text in enumerate(wanted.texts):
            task.advance(done, len(wanted.texts))
            drafts.append(drafter.draft(text, initial=True))
        return drafts

    return started(msg("Reading"), work)


@routes.post("/table")
def table() -> Response:
    """The file is read in memory, and is not kept."""
    opened, (name, data) = folder(), upload()
    path = Path(".upload") / name
    workspace = opened.workspace({path: data})
    with reporting():
        style = Layouts(*open_deck(workspace, Problems()), Problems()).style
        sheets = sheets_in(workspace, path, style.headers, is_pasted="pasted" in request.args)
    return answer([sheet.shown(language()) for sheet in sheets])
