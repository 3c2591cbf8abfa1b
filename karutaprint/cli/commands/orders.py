"""`orders`, with a progress bar on a terminal."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from karutaprint.cli import summaries
from karutaprint.cli.console import progress, report, say
from karutaprint.cli.declaring import GENERAL, Argument, Command
from karutaprint.jobs.orders import Checked, Made, Summed, orders
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import Spec, named
from karutaprint.messages.message import Message, msg, plural, some_of
from karutaprint.model import values
from karutaprint.model.geometry import paper_name
from karutaprint.model.printing.plan import Totals
from karutaprint.model.printing.route import Route

_STATES = {
    "new": msg("new"),
    "changed": msg("changed"),
    "remade": msg("remade"),
    "unchanged": msg("unchanged"),
    "kept": msg("left as it was"),
}


def run(
    session: Session,
    choices: Choices,
    files: list[str],
    only: str | None,
    done: Sequence[str] | None,
    undone: Sequence[str] | None,
) -> None:
    made: list[Made] = []
    paths, marks = [*map(Path, files)], (_numbers("done", done), _numbers("undone", undone))
    try:
        with ExitStack() as stack:
            for event in orders(session, choices, paths, only, done=marks[0], undone=marks[1]):
                if isinstance(event, Checked):
                    report(event.warnings)
                    say(*summaries.replaced_pictures(event.replaced))
                    advance = stack.enter_context(progress(msg("Building"), event.orders))
                elif isinstance(event, Made):
                    made.append(event)
                    say(_outcome(event))
                    advance()
                    gc.collect(0)  # `main` makes this rare, and each rulebook leaves its tree.
                else:
                    stack.close()
                    report(event.warnings)
                    say(*_summary(event, made, is_whole_batch=only is None))
    except KeyboardInterrupt:
        say(msg("Stopped. Run the same command to carry on."))
        raise


def _outcome(made: Made) -> Message:
    return plural(
        "{number}: {state}, {count} card, {folder}",
        "{number}: {state}, {count} cards, {folder}",
        made.totals.cards,
        number=made.label,
        state=_STATES[made.state],
        folder=made.folder,
    )


def _summary(summed: Summed, made: list[Made], is_whole_batch: bool) -> Iterator[Message | str]:
    standing = summed.standing
    for number, order in standing.skipped if is_whole_batch else ():
        status = order.status
        if order.in_part:
            yield msg("{number}: some items not built ({status})", number=number, status=status)
        else:
            yield msg("{number}: not built ({status})", number=number, status=status)
    if standing.done:
        yield msg("Marked as done: {numbers}.", numbers=some_of(standing.done))
    built = sum(one.state not in ("unchanged", "kept") for one in made)
    yield plural(
        "Built {count} order; {unchanged} unchanged.",
        "Built {count} orders; {unchanged} unchanged.",
        built,
        unchanged=len(made) - built,
    )
    if standing.stale:
        yield msg("Out of date, and not counted: {numbers}.", numbers=some_of(standing.stale))
    if not standing.to_print:
        yield msg("There is nothing to print.")
        return
    yield plural(
        "Still to print: {count} order, {materials}.",
        "Still to print: {count} orders, {materials}.",
        len(standing.to_print),
        materials=_materials(standing.totals, summed.route),
    )
    yield from (f"  {path}" for path in summed.files if path.suffix != ".json")


def _numbers(option: str, given: Sequence[str] | None) -> list[str]:
    lists = (values.parsed(named(option), text, values.names) for text in given or ())
    return [number for numbers in lists for number in numbers]


def _materials(totals: Totals, route: Route) -> tuple[Message, ...]:
    paper = paper_name(route.paper)
    cards = plural("{count} card", "{count} cards", totals.cards)
    sheets = plural("{count} {paper} sheet", "{count} {paper} sheets", totals.sheets, paper=paper)
    pouches = plural("{count} pouch", "{count} pouches", totals.pouches)
    return cards, *(need for need, n in ((sheets, totals.sheets), (pouches, totals.pouches)) if n)


COMMAND = Command(
    60,
    msg("Make a folder for each order in a list."),
    run,
    "orders",
    (Argument("files", "FILE|FOLDER…", msg("Shops' exports and your own lists."), "several"),),
    {
        "only": Spec(GENERAL, "ORDER", str, msg("Make this order again.")),
        "done": Spec(
            GENERAL, "ORDERS|all", str, msg("Mark these orders as printed."), repeatable=True
        ),
        "undone": Spec(GENERAL, "ORDERS|all", str, msg("Take that mark back."), repeatable=True),
    },
)
