"""Running karutaprint as its users do."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import karutaprint
from karutaprint.cli.app import app

ROOT = Path(__file__).parents[2]
INPUTS = ROOT / "tests" / "inputs"


def run(*arguments, status=0):
    """In this process. Returns all that was printed; a traceback fails the test."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def start(*arguments, **environment):
    """In a process of its own."""
    return subprocess.Popen(
        [sys.executable, "-m", "karutaprint", *map(str, arguments)],
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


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
