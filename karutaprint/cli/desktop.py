"""Handing a file or folder to the program that the user opens such things with."""

import os
from pathlib import Path

import typer


def launch(path: Path) -> bool:
    """Whether any program took it."""
    if not hasattr(os, "startfile"):
        return not typer.launch(str(path))
    # On Windows, Typer runs `start` as a program, but it is only a command of cmd's.
    try:
        os.startfile(str(path))
    except OSError:
        return False
    return True
