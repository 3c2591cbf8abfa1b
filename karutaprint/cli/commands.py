"""The commands. Each imports its own job, so that none waits for another's libraries."""

import json
from collections.abc import Callable
from pathlib import Path

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import GENERAL, Argument, Command, Handler, switch
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import PREVIEW, Spec
from karutaprint.messages.message import Message, msg
from karutaprint.model.version import FORMAT

ABOUT = msg("Print-ready karuta. Lengths are in mm. Standing choices go in karutaprint.yaml.")
COMMANDS: dict[str, Command] = {}


def _command(
    name: str, summary: Message, *arguments: Argument, job: str = "", **options: Spec
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        COMMANDS[name] = Command(summary, handler, job or name, arguments, options)
        return handler

    return register


@_command("build", msg("Write the cards, the rulebook and the job sheet."))
def _build(session: Session, choices: Choices) -> None:
    from karutaprint.jobs.build import build

    built = build(session, choices)
    paths = session.workspace.commit(built.bundle)
    report(built.bundle.warnings)
    say(*summaries.replaced_pictures(built.replaced), *summaries.wrote(paths))
    say(*summaries.materials(built.plan, built.route), *summaries.printing(built.plan, built.route))


@_command(
    "check", msg("Report every problem that build would meet, and write nothing."), job="build"
)
def _check(session: Session, choices: Choices) -> None:
    from karutaprint.jobs.build import build

    built = build(session, choices)
    report(built.bundle.warnings)
    say(*summaries.replaced_pictures(built.replaced), *summaries.materials(built.plan, built.route))
    say(msg("No errors."))


@_command(
    "preview",
    msg("Draw a pair, a group or the whole deck as a PNG."),
    Argument("card", "CARD|GROUP|all", msg("An id, or a card's text.")),
    watch=switch(msg("Draw it again on every save."), PREVIEW.title),
    open=switch(msg("Open it in your viewer."), PREVIEW.title),
)
def _preview(session: Session, choices: Choices, card: str, watch: bool, open: bool) -> None:
    from karutaprint.cli.previewing import keep_previewing, preview_once

    (keep_previewing if watch else preview_once)(session, choices, card, open)


@_command("manual", msg("Write the rulebook alone."))
def _manual(session: Session, choices: Choices) -> None:
    from karutaprint.jobs.manual import manual

    bundle, pages, route = manual(session, choices)
    paths = [path for path in session.workspace.commit(bundle) if path.suffix == ".pdf"]
    report(bundle.warnings)
    say(*summaries.wrote(paths), summaries.binding(pages, route), *summaries.standard(route))
    if route.leaflet:
        say(summaries.two_sided("leaflet.pdf", "short"))


@_command("list", msg("List the cards and their ids."), json=switch(msg("As JSON, for programs.")))
def _list(session: Session, choices: Choices, **flags: bool) -> None:
    from karutaprint.jobs.listing import list_groups

    groups, warnings = list_groups(session, choices)
    report(warnings)
    if flags["json"]:
        say(json.dumps({"format": FORMAT, "cards": summaries.card_records(groups)}, indent=1))
    else:
        say(*summaries.card_list(groups))


@_command(
    "orders",
    msg("Make a folder for each order in a list."),
    Argument("file", "FILE", msg("Your own table, or BOOTH's or BASE's export.")),
    only=Spec(GENERAL, "ORDER", str, msg("Make this order again.")),
)
def _orders(session: Session, choices: Choices, file: str, only: str | None) -> None:
    from karutaprint.cli.ordering import make_orders

    make_orders(session, choices, Path(file), only)


@_command("calibrate", msg("Write a two-sided page from which to read `--back-offset`."))
def _calibrate(session: Session, choices: Choices) -> None:
    from karutaprint.jobs.calibrate import calibrate

    bundle, route = calibrate(session, choices)
    paths = session.workspace.commit(bundle)
    report(bundle.warnings)
    say(*summaries.wrote(paths), summaries.two_sided(paths[0].name, route.flip))
    say(msg("The back says how to read it."))


@_command(
    "init",
    msg("Start a deck of your own, with layouts and a rulebook to edit."),
    Argument("folder", "DIR", msg("A new or empty folder.")),
)
def _init(session: Session, _: Choices, folder: str) -> None:
    from karutaprint.jobs.init import init

    say(*summaries.wrote(session.workspace.commit(init(session, Path(folder)))))
    say(msg("Edit deck.yaml, then:"))
    say(f'  cd "{folder}"', "  karutaprint preview all --open", "  karutaprint build")
