"""The Print screen: what a build would come to, and every job that makes files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from flask import Blueprint, Response
from msgspec import Struct

from karutaprint.compose.papers.office.cost_tables import estimate_rows, yen
from karutaprint.compose.papers.office.instructions import making_steps, materials, print_settings
from karutaprint.export.png import page_sizes
from karutaprint.jobs.build import Built, build
from karutaprint.jobs.calibrate import calibrate
from karutaprint.jobs.export import export
from karutaprint.jobs.manual import manual
from karutaprint.jobs.session import Session
from karutaprint.jobs.worksheets import worksheets
from karutaprint.load.settings.choices import Choices
from karutaprint.load.words import load_words
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Problems
from karutaprint.model.geometry import paper_name
from karutaprint.model.printing.manifest import MANIFEST
from karutaprint.model.words import Words
from karutaprint.web.controls import file_label
from karutaprint.web.routes.common import body, folder, language
from karutaprint.web.routes.work import started
from karutaprint.web.tasks import Task
from karutaprint.web.wording import said, shown
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.library import Library

routes = Blueprint("printing", __name__)


class _Run(Struct):
    choices: dict[str, str] = {}
    """For this run only. The standing ones are in the folder."""
    count: int | None = None
    kind: str = ""


_OTHER_JOBS: dict[str, Callable[[Session, Choices, _Run], Bundle]] = {
    "calibrate": lambda session, choices, _: calibrate(session, choices)[0],
    "manual": lambda session, choices, _: manual(session, choices).bundle,
    "worksheets": lambda session, choices, run: worksheets(session, choices, run.count),
    "export": lambda session, choices, run: export(session, choices, run.kind),
}


@routes.post("/check")
def check() -> Response:
    """The files stay in memory, where the page can look at them."""
    opened, lang = folder(), language()

    def work(task: Task) -> object:
        session = task.on(opened.session())
        built = build(session, opened.choices)
        plan, route, words = built.plan, built.route, page_words(session, lang)
        task.files = {n: data for n, data in built.bundle.files.items() if n.endswith(".pdf")}
        return {
            "id": task.id,
            "files": [
                {"name": name, "label": file_label(name, lang), "pages": page_sizes(data)}
                for name, data in task.files.items()
            ],
            "cards": plan.totals.cards,
            "sheets": plan.totals.sheets,
            "paper": paper_name(route.paper),
            "cost": yen(plan.estimate.materials, words),
            "materials": [*materials(route, plan, words), *estimate_rows(plan.estimate, words)],
            "problems": shown(built.bundle.warnings, lang, each_card=False),
            "notes": [said(note, lang) for note in built.notes],
        }

    return started(msg("Laying out the sheets"), work)


@routes.post("/make/build")
def make_set() -> Response:
    opened, lang, run = folder(), language(), body(_Run)

    def work(task: Task) -> object:
        session = task.on(opened.session())
        built = build(session, {**opened.choices, **run.choices})
        made = _commit(session, built.bundle, lang)
        return made | _instructions(built, made["files"], page_words(session, lang))

    return started(msg("Laying out the sheets"), work)


@routes.post("/make/<any(calibrate, manual, worksheets, export):job>")
def make(job: str) -> Response:
    opened, lang, run = folder(), language(), body(_Run)
    has_deck = job != "calibrate" and run.count is None

    def work(task: Task) -> object:
        session = task.on(opened.session())
        choices = {**(opened.choices if has_deck else {}), **run.choices}
        return _commit(session, _OTHER_JOBS[job](session, choices, run), lang)

    return started(msg("Making the files"), work)


def listed_files(paths: Iterable[Path], lang: str) -> list[dict[str, str]]:
    """Those that are for a person."""
    return [
        {"name": path.name, "path": path.as_posix(), "label": file_label(path.name, lang)}
        for path in paths
        if path.name not in (MANIFEST, "summary.json", "worksheets.json")
    ]


def _commit(session: Session, bundle: Bundle, lang: str) -> dict[str, Any]:
    return {
        "files": listed_files(session.workspace.commit(bundle), lang),
        "folder": bundle.folder.as_posix(),
        "problems": shown(bundle.warnings, lang, each_card=False),
    }


def _instructions(built: Built, files: Sequence[Mapping[str, str]], words: Words) -> dict[str, Any]:
    """A row of the settings that is about files goes beside them."""
    rows, names = print_settings(built.route, built.plan, words), {file["name"] for file in files}
    how = {name: text for label, text in rows for name in label.split(", ")}
    return {
        "files": [{**file, "how": how.get(file["name"], "")} for file in files],
        "notes": [text for label, text in rows if names.isdisjoint(label.split(", "))],
        "steps": making_steps(built.route, built.plan, words),
    }


def page_words(session: Session, lang: str) -> Words:
    """In the page's language, which need not be the one on paper."""
    return load_words(lang, Library(session.workspace), Problems())
