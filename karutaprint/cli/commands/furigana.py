"""`furigana`."""

from pathlib import Path

from karutaprint.cli import summaries
from karutaprint.cli.console import report, say
from karutaprint.cli.declaring import GENERAL, Command
from karutaprint.jobs.furigana import LAST_GRADE, OPTIONS, furigana
from karutaprint.jobs.session import Session
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.options import SPECS, Spec, named
from karutaprint.messages.message import msg, plural
from karutaprint.messages.problems import error
from karutaprint.model.values import count_between, parsed

_GRADE = count_between(0, LAST_GRADE)


def run(session: Session, choices: Choices, out: str | None, grade: str | None) -> None:
    if out is None:
        hint = msg("Give a name such as `--out {name}`.", name="ruby.xlsx")
        raise error("usage", msg("{name} is missing", name=named("out")), hint)
    path = Path(str(parsed(named("out"), out, SPECS["out"].parse)))
    bundle, count = furigana(session, choices, path, parsed(named("grade"), grade or "0", _GRADE))
    paths = session.workspace.commit(bundle)
    report(bundle.warnings)
    say(*summaries.wrote(paths))
    say(plural("Added ruby to {count} text.", "Added ruby to {count} texts.", count))
    if count:
        say(msg("Some of the readings will be wrong. Proofread them before you print."))


COMMAND = Command(
    85,
    msg("Write a copy of a deck with furigana drafted, to proofread."),
    run,
    OPTIONS,
    own_options={
        "out": Spec(GENERAL, "FILE", str, msg("The new deck: xlsx, CSV or YAML.")),
        "grade": Spec(
            GENERAL, "0-6", _GRADE, msg("Leave bare the kanji taught up to this school year."), "0"
        ),
    },
)
