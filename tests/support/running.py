"""Running karutaprint as its users do."""

import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

import karutaprint
from karutaprint.cli import parsing
from karutaprint.load.pictures.loader import PictureLoader, picture_memo
from karutaprint.messages.problems import Problems
from karutaprint.workspace.workspace import Workspace

ROOT = Path(__file__).parents[2]
INPUTS = ROOT / "tests" / "inputs"
ART = sorted((ROOT / "data/eto/art").glob("*.svg"))


def run(*arguments, status=0):
    """In this process. Returns all that was printed; a traceback fails the test."""
    with redirect_stdout(output := StringIO()), redirect_stderr(output):
        ended = parsing.run(list(map(str, arguments)))
    assert ended == status, output.getvalue()
    return output.getvalue()


def start(*arguments, **environment):
    """In a process of its own."""
    return subprocess.Popen(
        [sys.executable, "-m", "karutaprint", *map(str, arguments)],
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def load_picture(path, cover, fonts, problems=None):
    workspace, problems = Workspace(Path()), problems or Problems()
    return PictureLoader(workspace, cover, fonts["sans"], picture_memo(), problems).load(path)


def errors(**options):
    """The errors of a build that must fail, and must write nothing."""
    with pytest.raises(karutaprint.KarutaError) as failure:
        karutaprint.build(**options)
    assert not Path("build").exists()
    found = [problem for problem in failure.value.problems if not problem.warning]
    assert all(problem.hint for problem in found)
    return found


def write(name, content, encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def manifest(folder="build"):
    return json.loads((Path(folder) / "manifest.json").read_bytes())


def snapshot(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
