"""`build` and `check`."""

from pathlib import Path
from typing import NamedTuple

from karutaprint.jobs.sets import SetMaker
from karutaprint.jobs.studio import Studio
from karutaprint.load.decks.selection import select
from karutaprint.load.manifest import MANIFEST, read_manifest
from karutaprint.messages.problems import Problem, Problems
from karutaprint.model.deck import Card
from karutaprint.model.kit import Kit
from karutaprint.model.options import Options
from karutaprint.model.order import OrderedSet
from karutaprint.model.printing.plan import Plan
from karutaprint.workspace.bundle import write_files


class Built(NamedTuple):
    paths: tuple[Path, ...]
    plan: Plan
    kit: Kit
    replaced: tuple[Card, ...]
    """The cards whose pictures came from `--art`."""
    warnings: tuple[Problem, ...]


def build(options: Options, *, write: bool = True) -> Built:
    """Without `write` this is `check`: it makes everything, and keeps nothing."""
    problems, folder = Problems(), options.folder("reprint" if options.cards else "")
    with problems.reporting():
        studio = Studio(options, problems, lambda deck, _: select(deck, options).cards)
        selection = select(studio.kit.deck, options)
        ordered = OrderedSet(tuple(group.id for group in selection.groups), options.lang)
        files, plan = SetMaker(studio).make(selection, ordered)
        previous = read_manifest(folder / MANIFEST)
    paths = write_files(folder, files, previous.files) if write else ()
    return Built(paths, plan, studio.kit, studio.replaced, problems.warnings)
