"""`orders`, with a progress bar on a terminal."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from karutaprint.cli.console import counted, report, say
from karutaprint.cli.summaries import replaced_pictures
from karutaprint.jobs.orders import OrderRun, Outcome
from karutaprint.model.geometry import paper_name
from karutaprint.model.kit import Kit
from karutaprint.model.options import Options
from karutaprint.model.printing.plan import Totals


def make_orders(file: Path, only: str | None, options: Options) -> None:
    run = OrderRun(file, only, options)
    report(run.problems.warnings)
    say(*replaced_pictures(run.replaced))
    built = []
    try:
        for order, state, folder, totals in _with_progress(run.make(), len(run.orders)):
            say(f"{order.number}: {state}, {totals.cards} cards, {folder}")
            built += [totals] * (state != "unchanged")
    except KeyboardInterrupt:
        say("Stopped. Run the same command to carry on.")
        raise
    for skipped in run.batch.skipped if only is None else ():
        say(f"{skipped.number}: {'some items ' * skipped.in_part}not built ({skipped.status})")
    path, total = run.summarise()
    say(f"Built {counted(len(built), 'order')}; {len(run.orders) - len(built)} unchanged.")
    if built and Totals.of(built) != total:
        say(f"Built now: {_materials(Totals.of(built), run.kit)}.")
    say(f"Up to date in all: {_materials(total, run.kit)}. See {path}")


def _materials(totals: Totals, kit: Kit) -> str:
    sheets = counted(totals.sheets, f"{paper_name(kit.sheet.paper)} sheet")
    return f"{totals.cards} cards, {sheets}, {counted(totals.pouches, 'pouch', 'pouches')}"


def _with_progress(outcomes: Iterable[Outcome], count: int) -> Iterator[Outcome]:
    if not sys.stdout.isatty():
        yield from outcomes
        return
    from rich.progress import track

    yield from track(outcomes, "Building", count, transient=True)
