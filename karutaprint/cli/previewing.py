"""`preview`, once or on every save."""

from collections.abc import Mapping

import typer

from karutaprint.cli.console import report, say
from karutaprint.cli.summaries import replaced_pictures
from karutaprint.jobs.preview import Preview, preview
from karutaprint.jobs.watching import Watcher
from karutaprint.load.settings.choices import load_options
from karutaprint.messages.problems import KarutaError


def preview_once(card: str, given: Mapping[str, object], show: bool) -> Preview:
    result = preview(card, load_options("preview", given))
    report(result.warnings)
    say(*replaced_pictures(result.replaced), f"Wrote {result.path}")
    if show and typer.launch(str(result.path.resolve())):
        say("No viewer would open it; open the file yourself.")
    return result


def keep_previewing(card: str, given: Mapping[str, object], show: bool) -> None:
    watcher = Watcher(given)
    while True:
        watcher.look()
        try:
            result = preview_once(card, given, show)
        except KarutaError as failure:
            report(failure.problems)
            watcher.include(problem.file for problem in failure.problems if problem.file)
        else:
            show = False
            watcher.include(result.pictures, besides=result.path)
        say("Watching for changes. Press Ctrl+C to stop.")
        watcher.wait()
