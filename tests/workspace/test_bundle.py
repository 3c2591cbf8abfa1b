"""A failed build leaves the last good output whole; a good one clears only its own leavings."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import karutaprint
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.workspace import Workspace
from tests.support.running import ROOT, manifest, run, snapshot, write

SMALL = ("build", "--groups", 1, "--no-manual")


def failing(monkeypatch, method, name, failure):
    """Make a method of `Path` fail once, for the file called `name`."""
    real, left = getattr(Path, method), [failure]

    def stand_in(self, *arguments, **keywords):
        if self.name == name and left and arguments[:1] != ("rb",) and keywords.get("mode") != "rb":
            raise left.pop()
        return real(self, *arguments, **keywords)

    monkeypatch.setattr(Path, method, stand_in)


@pytest.mark.parametrize(
    "method, failure, said",
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space"), "disk is full"),
        ("open", PermissionError(errno.EACCES, "Denied"), "Close the PDF viewer"),
        ("replace", PermissionError(errno.EACCES, "Denied"), "Close the PDF viewer"),
    ],
)
def test_a_refusing_disk_changes_nothing(monkeypatch, method, failure, said):
    run(*SMALL, "--backs", "separate")
    before = snapshot("build")
    failing(monkeypatch, method, "job.pdf", failure)
    output = run(*SMALL, "--box", status=1)
    assert said in output and "job.pdf" in output
    assert snapshot("build") == before


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
def test_an_interruption_changes_nothing(monkeypatch, method):
    commit = Workspace(Path()).commit
    commit(Bundle(Path("out"), {"a": b"old", "stale": b"old", "z": b"old"}))
    before = snapshot("out")
    failing(monkeypatch, method, "z", KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        commit(Bundle(Path("out"), {"a": b"new", "b": b"new", "z": b"new"}, ("stale",)))
    assert snapshot("out") == before


KILLED = """
import os, pathlib, sys
from karutaprint.workspace.bundle import Bundle
from karutaprint.workspace.workspace import Workspace

real, left = pathlib.Path.replace, int(sys.argv[1])

def replace(source, target):
    global left
    if (left := left - 1) < 0:
        os._exit(9)
    return real(source, target)

pathlib.Path.replace = replace
files = dict.fromkeys(["cards.pdf", "sub/backs.pdf", "job.pdf", "manifest.json"], b"new")
Workspace(pathlib.Path()).commit(Bundle(pathlib.Path("build"), files, ("box.pdf",)))
"""


@pytest.mark.parametrize("moves", range(8))
def test_a_kill_at_any_move_is_undone_and_no_manifest_vouches_meanwhile(moves):
    for name in ("cards.pdf", "box.pdf", "job.pdf"):
        write(f"build/{name}", "old")
    write("build/manifest.json", '{"format": 1, "files": ["cards.pdf", "box.pdf", "job.pdf"]}')
    before, environment = snapshot("build"), {**os.environ, "PYTHONPATH": str(ROOT)}
    assert (
        subprocess.run([sys.executable, "-c", KILLED, str(moves)], env=environment).returncode == 9
    )
    assert Path("build/manifest.json").exists() == (moves == 0)
    run("check", "--groups", 1, "--no-manual")
    assert snapshot("build") == before and not Path("build/sub").exists()


def test_stale_files_go_and_nothing_else():
    run(*SMALL, "--backs", "separate", "--box")
    run("manual", "--groups", 1)
    outside, mine = write("precious.txt", "!"), write("build/notes.pdf", "!")
    listed = [*manifest()["files"], "../precious.txt", str(outside.resolve()), ".", "\0"]
    write("build/manifest.json", json.dumps({**manifest(), "files": listed}))
    run(*SMALL)
    assert sorted(snapshot("build")) == ["cards.pdf", "job.pdf", "manifest.json", mine.name]
    assert outside.exists()


def test_a_damaged_manifest_is_replaced_but_a_strangers_is_not():
    write("build/manifest.json", '{"format": 1, "fil')
    run(*SMALL)
    write("site/manifest.json", '{"name": "my web app"}')
    assert "not written by karutaprint" in run(*SMALL, "--out", "site", status=1)
    assert list(snapshot("site")) == ["manifest.json"]


def test_an_output_folder_that_is_a_file():
    with pytest.raises(karutaprint.KarutaError, match="it is a file"):
        karutaprint.build(cards="1-01", out=write("taken", "!"))
