"""The rulebook: for `manual`, and as part of a set."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from karutaprint.compose.papers.rulebook import rulebook
from karutaprint.compose.papers.template_context import rulebook_facts
from karutaprint.export.manifest import to_json
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.studio import Studio
from karutaprint.load.decks.selection import select
from karutaprint.load.manifest import MANIFEST, read_manifest
from karutaprint.messages.problems import KarutaError, Place, Problem, Problems, error
from karutaprint.model.deck import Group
from karutaprint.model.kit import Kit
from karutaprint.model.options import Options
from karutaprint.model.order import OrderedSet
from karutaprint.workspace.bundle import write_files
from karutaprint.workspace.files import MEGABYTE, read_text

MANUAL = "manual.pdf"


class Manual(NamedTuple):
    path: Path
    pages: int
    kit: Kit
    warnings: tuple[Problem, ...]


def write_manual(options: Options) -> Manual:
    problems, folder = Problems(), options.folder()
    with problems.reporting():
        studio = Studio(options, problems, lambda deck, _: select(deck, options).cards)
        groups = select(studio.kit.deck, options).groups
        ids = tuple(group.id for group in groups)
        pdf, pages = make_manual(studio, groups, OrderedSet(ids, options.lang))
        files = {MANUAL: pdf}
        built = read_manifest(folder / MANIFEST)
        if built.files and MANUAL not in built.files:  # So that a later build clears it away.
            manifest = json.loads(read_text(folder / MANIFEST, 1000 * MEGABYTE))
            files[MANIFEST] = to_json({**manifest, "files": [*built.files, MANUAL]})
        if built.groups and tuple(built.groups) != ids:
            problems.warn(
                f"the cards in this folder are of other groups ({', '.join(built.groups)})",
                f"For their rulebook, use --groups {','.join(built.groups)}.",
                Place(folder),
            )
    write_files(folder, files)
    return Manual(folder / MANUAL, pages, studio.kit, problems.warnings)


def make_manual(studio: Studio, groups: Sequence[Group], ordered: OrderedSet) -> tuple[bytes, int]:
    """The PDF, and its number of pages."""
    kit = studio.kit
    if not studio.drawable:
        raise KarutaError
    facts = rulebook_facts(kit, studio.figures, groups, ordered)
    blocks = studio.templates.render(kit.deck.rules, ordered.lang, facts)
    if studio.problems.has_errors:  # Setting faulty cards in its list would only repeat them.
        raise KarutaError
    try:
        document = rulebook(kit, blocks, studio.words(ordered.lang))
    except KarutaError as failure:
        raise KarutaError(*(_located(problem, studio) for problem in failure.problems)) from None
    pdf = to_pdf(document)
    if kit.sheet.max_megabytes and len(pdf) >= kit.sheet.max_megabytes * MEGABYTE:
        raise error(
            f"the rulebook comes to {len(pdf) / MEGABYTE:.1f} MB, "
            f"over the limit of {kit.sheet.max_megabytes:g} MB",
            "Use --no-manual, and make it with karutaprint manual to print from a memory stick.",
        )
    return pdf, len(document.pages)


def _located(problem: Problem, studio: Studio) -> Problem:
    """A character with no glyph came from a template, or else from the deck."""
    if code := re.search(r"U\+([0-9A-F]+)", problem.message):
        return problem.at(studio.templates.find(chr(int(code[1], 16)), studio.kit.deck.path))
    return problem
