"""`init`: a small working deck to start from."""

from os.path import lexists
from pathlib import Path

from karutaprint.load.starter import starter_files
from karutaprint.messages.problems import Place, error
from karutaprint.workspace.bundle import write_files


def init(folder: Path) -> tuple[Path, ...]:
    files = starter_files()
    if taken := [name for name in files if lexists(folder / name)]:
        message = f"this folder already has {', '.join(taken[:3])}"
        raise error(message, "Give a new folder. Nothing was overwritten.", Place(folder))
    return write_files(folder, files)
