"""`orders`, with a progress bar on a terminal."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from karutaprint.cli import summaries
from karutaprint.cli.console import progress, report, say
from karutaprint.cli.declaring import GENERAL, Argument, Command
from karutaprint.jobs.orders import Checked, Made, Summed, orders
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import Spec
from karutaprint.messages.message import Message, msg, plural
from karutaprint.model.geometry import paper_name
from karutaprint.model.printing.plan import Totals
from karutaprint.model.printing.route import Route

_STATES = {
    "new": msg("new"),
    "changed": msg("changed"),
    "remade": msg("remade"),
    "unchanged": msg("unchanged"),
}


def run(session: Session, choices: Choices, file: str, only: str | None) -> None:
    made: list[Made] = []
    try:
        with ExitStack() as stack:
            for event in orders(session, choices, Path(file), only):
                if isinstance(event, Checked):
                    report(event.warnings)
                    say(*summaries.replaced_pictures(event.replaced))
                    advance = stack.enter_context(progress(msg("Building"), event.orders))
                elif isinstance(event, Made):
                    made.append(event)
                    say(_outcome(event))
                    advance()
                else:
                    stack.close()
                    say(*_summary(event, made))
    except KeyboardInterrupt:
        say(msg("Stopped. Run the same command to carry on."))
        raise


def _outcome(made: Made) -> Message:
    return msg(
        "{number}: {state}, {cards} cards, {folder}",
        number=made.order.number,
        state=_STATES[made.state],
        cards=made.totals.cards,
        folder=made.folder,
    )


def _summary(summed: Summed, made: list[Made]) -> Iterator[Message]:
    for order in summed.skipped:
        number, status = order.number, order.status
        if order.in_part:
            yield msg("{number}: some items not built ({status})", number=number, status=status)
        else:
            yield msg("{number}: not built ({status})", number=number, status=status)
    built = [one.totals for one in made if one.state != "unchanged"]
    yield plural(
        "Built {count} order; {unchanged} unchanged.",
        "Built {count} orders; {unchanged} unchanged.",
        len(built),
        unchanged=len(made) - len(built),
    )
    if built and Totals.of(built) != summed.totals:
        yield msg("Built now: {materials}.", materials=_materials(Totals.of(built), summed.route))
    yield msg(
        "Up to date in all: {materials}. See {path}",
        materials=_materials(summed.totals, summed.route),
        path=summed.path,
    )


def _materials(totals: Totals, route: Route) -> tuple[Message, ...]:
    paper = paper_name(route.paper)
    return (
        msg("{count} cards", count=totals.cards),
        plural("{count} {paper} sheet", "{count} {paper} sheets", totals.sheets, paper=paper),
        plural("{count} pouch", "{count} pouches", totals.pouches),
    )


COMMAND = Command(
    60,
    msg("Make a folder for each order in a list."),
    run,
    "orders",
    (Argument("file", "FILE", msg("Your own table, or BOOTH's or BASE's export.")),),
    {"only": Spec(GENERAL, "ORDER", str, msg("Make this order again."))},
)
