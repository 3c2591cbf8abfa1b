"""The first screen: the page's own words, the gallery of styles, and the earlier projects."""

from contextlib import suppress
from operator import attrgetter
from pathlib import Path

from flask import Blueprint, Response, request
from msgspec import Struct

from karutaprint.jobs.proofs import Side, proof
from karutaprint.load.decks.styles import load_style, style_names
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.load.furigana.drafting import has_dictionary
from karutaprint.load.settings.choices import SETTINGS
from karutaprint.load.settings.options import SPECS
from karutaprint.load.starter import starter_files, starter_names
from karutaprint.messages.message import Message, translations
from karutaprint.messages.problems import KarutaError, Problems, reporting
from karutaprint.model.text import plain
from karutaprint.web.controls import CONTROLS, FIELDS
from karutaprint.web.editing.layouts import load_looks
from karutaprint.web.editing.orders import ORDERS
from karutaprint.web.editing.rows import open_deck
from karutaprint.web.routes.common import UPLOAD_LIMIT, answer, body, data_url, language, shelf
from karutaprint.web.shelf import ETO
from karutaprint.workspace.bundled import is_bundled
from karutaprint.workspace.library import Library

routes = Blueprint("start", __name__)


@routes.get("/words")
def words() -> Response:
    lang = language()

    def text(value: Message | str) -> str:
        return value if isinstance(value, str) else value.text(lang)

    controls = {}
    for name, control in CONTROLS.items():
        spec = SPECS.get(name.replace("-", "_"))
        controls[name] = {
            "label": text(control.label),
            "about": text(control.about),
            "isSwitch": bool(spec and spec.is_switch),
            "usual": spec.shown_default if spec else "",
            "choices": [dict(zip(c._fields, map(text, c), strict=True)) for c in control.choices],
        }
    return answer(
        {
            "lang": lang,
            "messages": translations(lang),
            "controls": controls,
            "fields": {field: text(label) for field, label in FIELDS.items()},
            "uploadLimit": UPLOAD_LIMIT,
            "hasDictionary": has_dictionary(),
            "folder": str(shelf().root),
        }
    )


@routes.get("/shelf")
def contents() -> Response:
    workspace, lang = shelf().workspace(), language()
    library = Library(workspace)
    with reporting() as problems:
        names = load_looks(workspace).in_order(
            {*starter_names(workspace)} & {*style_names(library)}
        )
        styles = {name: load_style(name, library, problems) for name in names}
    return answer(
        {
            "folder": str(shelf().root),
            "styles": [
                {"name": name, "label": style.name[lang], "about": style.description[lang]}
                for name, style in styles.items()
            ],
            "projects": sorted(
                map(_summary, shelf().names()), key=attrgetter("modified"), reverse=True
            ),
        }
    )


class _Summary(Struct, rename="camel"):
    name: str
    title: str
    modified: float
    has_orders: bool = False
    pairs: int = 0
    is_eto: bool = False


def _summary(name: str) -> _Summary:
    folder, problems = shelf().folder(name), Problems()
    workspace = folder.workspace()
    summary = _Summary(name, folder.root.name, workspace.modified(SETTINGS))
    with suppress(KarutaError):  # It is listed all the same, and says what is wrong when opened.
        _, rows = open_deck(workspace, problems)
        summary.pairs, summary.is_eto = len(rows.cards), is_bundled(rows.path)
        if not summary.is_eto:
            summary.modified = max(summary.modified, workspace.modified(rows.path))
        summary.title = plain(parse_ruby(rows.about("title", language()))) or summary.title
        summary.has_orders = bool(workspace.listing(ORDERS))
    return summary


class _Starting(Struct):
    style: str


@routes.post("/projects")
def create() -> Response:
    return answer({"name": shelf().create(body(_Starting).style, language())})


@routes.get("/sample")
def sample() -> Response:
    """A pair from a starter, or from 干支かるた."""
    style = request.args["style"]
    with reporting() as problems:
        files = {} if style == ETO else starter_files(shelf().workspace(), style, problems)
    sides: list[Side] = [("yomifuda", False), ("efuda", False)]
    made = proof(shelf().unsaved(files), {}, request.args.get("card"), sides, 480)
    response = answer({"faces": list(map(data_url, made.faces)), "size": made.size})
    response.headers["Cache-Control"] = "private, max-age=3600"
    return response


@routes.post("/reveal")
def reveal() -> Response:
    """Show a folder in the file manager. Never a file, which would be run."""
    name = request.args.get("project")
    workspace = shelf().folder(name).workspace() if name else shelf().workspace()
    path = workspace.inside(Path(request.args.get("path", "")))
    if workspace.listing(path) is not None:
        shelf().reveal(workspace.absolute(path))
    return answer({})
