"""The commands. Each imports its own pipeline, so that none waits for another's libraries."""

import json
from pathlib import Path
from typing import Annotated

import typer

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declare import command
from karutaprint.load.settings.choices import load_options
from karutaprint.model.version import FORMAT, VERSION

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"karutaprint {VERSION}")
        raise typer.Exit


@app.callback()
def _karutaprint(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Print-ready karuta. Lengths are in mm. Standing choices go in karutaprint.yaml."""


@command(app, "build")
def build(**given: object) -> None:
    """Write the cards, the rulebook and the job sheet."""
    from karutaprint.jobs.build import build

    result = build(load_options("build", given))
    report(result.warnings)
    say(*summaries.built(result))


@command(app, "check")
def check(**given: object) -> None:
    """Report every problem that build would meet, and write nothing."""
    from karutaprint.jobs.build import build

    result = build(load_options("check", given), write=False)
    report(result.warnings)
    say(
        *summaries.replaced_pictures(result.replaced), *summaries.materials(result.plan, result.kit)
    )
    say("No errors.")


@command(app, "preview")
def preview(
    card: Annotated[str, typer.Argument(metavar="CARD|GROUP|all", help="An id, or a card's text.")],
    watch: Annotated[
        bool, typer.Option(help="Draw it again on every save.", rich_help_panel="Preview")
    ] = False,
    open: Annotated[
        bool, typer.Option(help="Open it in your viewer.", rich_help_panel="Preview")
    ] = False,
    **given: object,
) -> None:
    """Draw a pair, a group or the whole deck as a PNG."""
    from karutaprint.cli.previewing import keep_previewing, preview_once

    (keep_previewing if watch else preview_once)(card, given, open)


@command(app, "manual")
def manual(**given: object) -> None:
    """Write the rulebook alone."""
    from karutaprint.jobs.manual import write_manual

    result = write_manual(load_options("manual", given))
    report(result.warnings)
    say(f"Wrote {result.path}", *summaries.manual(result.pages, result.kit, alone=True))


@command(app, "list")
def list_cards(
    as_json: Annotated[
        bool, typer.Option("--json/--no-json", help="As JSON, for programs.")
    ] = False,
    **given: object,
) -> None:
    """List the cards and their ids."""
    from karutaprint.jobs.listing import list_groups

    groups, warnings = list_groups(load_options("list", given))
    report(warnings)
    if as_json:
        say(json.dumps({"format": FORMAT, "cards": summaries.card_records(groups)}, indent=1))
    else:
        say(*summaries.card_list(groups))


@command(app, "orders")
def orders(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Your own table, or BOOTH's or BASE's export.")
    ],
    only: Annotated[
        str | None, typer.Option(metavar="ORDER", help="Make this order again.")
    ] = None,
    **given: object,
) -> None:
    """Make a folder for each order in a list."""
    from karutaprint.cli.ordering import make_orders

    make_orders(file, only, load_options("orders", given))


@command(app, "calibrate")
def calibrate(**given: object) -> None:
    """Write a two-sided page from which to read --back-offset."""
    from karutaprint.jobs.calibrate import calibrate

    options = load_options("calibrate", given)
    say(f"Wrote {calibrate(options)}")
    say(
        f"Print it at 100 %, two-sided, flipped on the {options.flip} edge.",
        "The back says how to read it.",
    )


@command(app, "init")
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Start a deck of your own, with layouts and a rulebook to edit."""
    from karutaprint.jobs.init import init

    say("Wrote:", *(f"  {path}" for path in init(folder)))
    say(
        "Edit deck.yaml, then:",
        f'  cd "{folder}"',
        "  karutaprint preview all --open",
        "  karutaprint build",
    )
