"""Commands, flags, Python names, manifests and slots are as release 1.0.0 had them."""

import json
import re
from pathlib import Path

import pytest

import karutaprint
from tests.support import released
from tests.support.running import run, write

THEN = dict(map(json.loads, released.OUTCOMES.read_text("utf-8").splitlines()))


def changes(then, now, key=""):
    """Each value that has changed or gone. Keys may have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        parts = ((then[name], now.get(name, "(gone)"), name) for name in then)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        parts = zip(then, now, range(len(then)), strict=True)
    else:
        return [] if then == now else [f"{key}: {then} is now {now}"]
    return [found for was, is_, name in parts for found in changes(was, is_, f"{key}/{name}")]


@pytest.mark.parametrize("project, line", released.COMMAND_LINES)
def test_a_command_line_does_what_it_did(project, line):
    then = THEN[f"{project}: {line}"]
    released.lay_out(project)
    before = released.files()
    printed = run(*line.split(), status=then["status"])
    written = released.outcome_of_line(line, before)
    assert changes(then["files"], written) == []
    assert bool(written) == bool(then["files"])
    if "printed" in then:
        assert changes(then["printed"], json.loads(printed)) == []


@pytest.mark.parametrize("command", THEN["flags"])
def test_every_flag_is_among_those_command_lines(command):
    lines = (line.split() for _, line in released.COMMAND_LINES)
    used = {word for words in lines if words[0] == command for word in words}
    # These two wait for a person, and have tests of their own.
    waiting = {"--watch", "--open"} & set(re.findall(r"--\w+", run(command, "--help")))
    assert set(THEN["flags"][command]) - used - waiting == set()


@pytest.mark.parametrize("name", released.CALLS)
def test_a_call_from_python_does_what_it_did(name):
    released.lay_out("empty")
    assert changes(THEN[name], released.call(name)) == []


def test_the_public_names_are_there():
    assert set(THEN["names"]) <= set(karutaprint.__all__)
    assert all(getattr(karutaprint, name) for name in THEN["names"])
    assert run("--version").split() == ["karutaprint", karutaprint.__version__]


def test_an_error_has_its_problems_and_a_warning_is_a_user_warning():
    write("a.csv", "id,yomifuda,art\nx,いぬ,gone.png\n")
    with pytest.raises(karutaprint.KarutaError, match=r"a\.csv:2") as failure:
        karutaprint.build(deck="a.csv")
    (problem,) = failure.value.problems
    assert (problem.file, problem.line, problem.card) == (Path("a.csv"), 2, "x")
    assert "gone.png" in problem.message and isinstance(problem.hint, str) and not problem.warning
    write("a.csv", "yomifuda,efuda\nいぬ,あ\nいぬ,い\n")
    with pytest.warns(UserWarning, match="a.csv"):
        karutaprint.build(deck="a.csv", manual=False)
