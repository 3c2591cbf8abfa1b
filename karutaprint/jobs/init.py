"""`init`: a small working deck to start from."""

from pathlib import Path

from karutaprint.jobs.session import Session
from karutaprint.load.decks.styles import DEFAULT_STYLE
from karutaprint.load.starter import starter_files
from karutaprint.messages.message import msg, some_of
from karutaprint.messages.problems import Place, error, reporting
from karutaprint.workspace.bundle import Bundle


def init(session: Session, folder: Path, starter: str = DEFAULT_STYLE) -> Bundle:
    with reporting() as problems:
        files = starter_files(session.workspace, starter, problems)
    if taken := [name for name in files if session.workspace.exists(folder / name)]:
        message = msg("this folder already has {names}", names=some_of(taken, 3))
        hint = msg("Give a new folder. Nothing was overwritten.")
        raise error("folder-in-use", message, hint, Place(folder))
    return Bundle(folder, files)
