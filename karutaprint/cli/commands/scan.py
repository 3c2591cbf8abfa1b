"""`scan`, with a progress bar on a terminal."""

from contextlib import ExitStack, closing
from pathlib import Path

from karutaprint.cli.console import progress, report, say
from karutaprint.cli.declaring import GENERAL, Argument, Command
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import SPECS, Spec, named
from karutaprint.messages.message import msg, plural
from karutaprint.messages.problems import NOWHERE
from karutaprint.model import values

_PATH = SPECS["out"].parse


def run(
    session: Session, choices: Choices, files: list[str], out: str | None, whiten: bool | None
) -> None:
    from karutaprint.jobs.scan import Scanned, scan

    folder = Path(str(values.parsed(named("out"), "art" if out is None else out, _PATH, NOWHERE)))
    events = scan(session, choices, [Path(file) for file in files], folder, whiten is not False)
    with closing(events), ExitStack() as stack:
        for event in events:
            if isinstance(event, Scanned):
                stack.close()
                report(event.warnings)
                say(
                    plural(
                        "Saved {count} picture in {folder}. Use it with `--art {folder}`.",
                        "Saved {count} pictures in {folder}. Use them with `--art {folder}`.",
                        len(event.saved),
                        folder=folder,
                    )
                )
            elif not event.done:
                say(plural("Reading {count} page.", "Reading {count} pages.", event.total))
                advance = stack.enter_context(progress(msg("Reading"), event.total))
            else:
                advance()


COMMAND = Command(
    73,
    msg("Turn scans or photos of worksheets into the cards' pictures."),
    run,
    "scan",
    (Argument("files", "FILE|FOLDER…", msg("A copier's PDF, or photos."), "several"),),
    {
        "out": Spec(GENERAL, "DIR", _PATH, msg("Where to save the pictures."), "art"),
        "whiten": Spec(GENERAL, "", values.switch, msg("Make the paper white."), "on"),
    },
)
