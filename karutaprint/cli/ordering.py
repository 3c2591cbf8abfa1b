"""`orders`, with a progress bar on a terminal."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from karutaprint.cli.console import counted, report, say
from karutaprint.cli.summaries import replaced_pictures
from karutaprint.model.geometry import paper_name
from karutaprint.model.options import Options
from karutaprint.pipeline.orders import OrderRun, Outcome


def make_orders(file: Path, only: str | None, options: Options) -> None:
    run = OrderRun(file, only, options)
    report(run.problems.warnings)
    say(*replaced_pictures(run.replaced))
    states: Counter[str] = Counter()
    for outcome in _with_progress(run.make(), len(run.orders)):
        states[outcome.state] += 1
        order, state, folder, totals = outcome
        say(f"{order.number}: {state}, {totals.cards} cards, {folder}")
    for skipped in run.batch.skipped if only is None else ():
        say(f"{skipped.number}: {'some items ' * skipped.in_part}not built ({skipped.status})")
    path, total = run.summarise()
    unchanged = states["unchanged"]
    say(f"Built {counted(states.total() - unchanged, 'order')}; {unchanged} unchanged.")
    sheets = counted(total.sheets, f"{paper_name(run.kit.sheet.paper)} sheet")
    pouches = counted(total.pouches, "pouch", "pouches")
    say(f"The batch is {total.cards} cards: {sheets}, {pouches}. See {path}")


def _with_progress(outcomes: Iterable[Outcome], count: int) -> Iterator[Outcome]:
    if not sys.stdout.isatty():
        yield from outcomes
        return
    from rich.progress import track

    yield from track(outcomes, "Building", count, transient=True)
