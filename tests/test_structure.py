"""The rules of docs/architecture.md that imports alone do not show."""

import ast
from typing import get_args, get_type_hints

import pytest

import karutaprint
from karutaprint.load.settings.options import JOB_OPTIONS
from tests.support.running import ROOT

PACKAGE = ROOT / "karutaprint"
DISK_METHODS = {
    *(
        "read_bytes",
        "read_text",
        "write_bytes",
        "write_text",
        "stat",
        "exists",
        "is_file",
        "is_dir",
    ),
    *("glob", "rglob", "iterdir", "mkdir", "unlink", "rename", "resolve", "absolute", "samefile"),
    *("cwd", "getcwd", "chdir", "from_file_path"),
}


def test_only_the_workspace_touches_the_disk():
    found = [
        f"{path.name}:{node.lineno}"
        for path in PACKAGE.rglob("*.py")
        if path.parent.name != "workspace"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and (
            getattr(node.func, "id", "") == "open"
            or (
                getattr(node.func, "attr", "") in DISK_METHODS
                and not ast.unparse(node.func.value).endswith("workspace")
            )
        )
    ]
    assert found == []


@pytest.mark.parametrize("job", ["build", "preview", "manual"])
def test_the_typed_keywords_are_the_jobs_options(job):
    (keywords,) = get_args(get_type_hints(getattr(karutaprint, job))["options"])
    assert set(get_type_hints(keywords)) == set(JOB_OPTIONS[job])
