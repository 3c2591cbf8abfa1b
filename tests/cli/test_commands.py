import json
import os
import re
import subprocess
import sys
from itertools import takewhile
from pathlib import Path
from threading import Timer

import pytest
import typer
from PIL import Image

import karutaprint
from tests.support import pdf
from tests.support.running import ROOT, manifest, run, start, write


def size_of(path):
    with Image.open(path) as image:
        return image.size


def test_version_and_the_public_names():
    assert run("--version") == f"karutaprint {karutaprint.__version__}\n"
    assert karutaprint.__all__ == [
        "KarutaError",
        "Problem",
        "__version__",
        "build",
        "manual",
        "preview",
    ]


def test_help_shows_the_options_in_families():
    assert re.findall(r"─ (\w+) ─", run("build", "--help")) == [
        "Options",
        "Selection",
        "Deck",
        "Printing",
        "Finishing",
        "Rulebook",
    ]


@pytest.mark.parametrize(
    "groups",
    [["1,4"], ["1、4"], ["１，４"], ["4, 1,4"], ["1 4"], ["グループ 1・4"], ["1", "--groups", "4"]],
)
def test_groups_however_they_are_typed(groups):
    cards = json.loads(run("list", "--json", "--groups", *groups))["cards"]
    assert [card["group"] for card in cards] == ["1"] * 12 + ["4"] * 12


@pytest.mark.parametrize("module", ["typing", "typer", "msgspec", "uharfbuzz"])
def test_ctrl_c_during_any_import_ends_quietly(module):
    write(
        "interrupt.py",
        "import sys\n"
        "class Finder:\n"
        "    def find_spec(name, *_):\n"
        f"        if name == {module!r}: raise KeyboardInterrupt\n"
        f"sys.modules.pop({module!r}, None)\n"
        "sys.meta_path.insert(0, Finder)\n"
        "from karutaprint.cli.main import main\n"
        "main()",
    )
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "interrupt.py", "build"], env=environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("value", ["abc", "9" * 30])
def test_a_source_date_that_is_no_time(value):
    with start("build", "--cards", "1-01", SOURCE_DATE_EPOCH=value) as process:
        said = process.communicate()[0]
    assert process.returncode == 1 and b"SOURCE_DATE_EPOCH" in said and b"Traceback" not in said


def test_an_argument_is_no_wildcard_even_on_windows():
    """Left to read the command line itself, Typer would expand it there."""
    write("札[1].csv", "yomifuda\nnamed")
    write("札1.csv", "yomifuda\nmatched")
    script = (
        "import os, types, typer.core\n"
        "typer.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'})\n"
        "from karutaprint.cli.main import main\n"
        "main()"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", script, "list", "--deck", "札[1].csv"],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
    )
    assert b"named" in said and b"matched" not in said


def test_list():
    assert "  4-03  寅 (とら)  /  佐々木コジロー\n" in run("list")


@pytest.mark.parametrize(
    "arguments, said",
    [
        (["--groups", "5"], "Choose from: all, 1, 2, 3, 4."),
        (["--cards", "4-13"], 'there is no card "4-13"'),
        (["--cards", "1-01", "--groups", "1"], "cannot be used together"),
        (["--paper", "a9"], "a4, a3, b4, b5, letter"),
        (["--card-size", "52"], "such as 52x73"),
        (["--out", "あ" * 300], "a path that this system can reach"),
        (["--copies", "0"], "from 1 to 500"),
        (["--bleed", "nan"], "a length"),
        (["--sheet", "konbini"], "Did you mean conbini?"),
        (["--deck", "gone.csv"], "gone.csv: there is no such file"),
        (["--art", "gone", "--cards", "1-01"], "no such folder"),
    ],
)
def test_bad_options(arguments, said):
    assert said in run("build", *arguments, status=1)
    assert not Path("build").exists()


def test_standing_choices_and_the_flags_that_override_them():
    write(
        "karutaprint.yaml",
        "format: 1\ngroups: [1]\npaper: B5\nback-offset: 1.5,-2\nbox: yes\nno-manual: true\n",
    )
    run("build")
    assert manifest()["files"] == ["cards.pdf", "box.pdf", "job.pdf"]
    assert pdf.sizes("build/cards.pdf") == [(182, 257)] * 6
    run("build", "--no-box", "--manual", "--sheet", "shop")
    assert manifest()["files"] == ["cards.pdf", "manual.pdf", "job.pdf"]
    write("karutaprint.yaml", "paper: a4\npapre: a3\ncopies: many\n")
    said = run("build", status=1)
    assert (
        "karutaprint.yaml:2: unknown option" in said and "karutaprint.yaml:3: copies cannot" in said
    )


def test_python_refuses_an_option_of_another_command():
    with pytest.raises(karutaprint.KarutaError, match="unknown option"):
        karutaprint.manual(copies=2)


@pytest.mark.parametrize(
    "query, name",
    [
        ("4-03", "4-03"),
        ("４ー０３", "4-03"),
        ("tiger", "2-03"),
        ("コジロー", "4-03"),
        ("3", "group-3"),
    ],
)
def test_preview_finds_what_is_meant(query, name):
    run("preview", query, "--dpi", 20)
    assert Path(f"build/preview/{name}.png").exists()


def test_preview_lists_the_candidates():
    assert re.findall(r"\d-\d\d", run("preview", "とら", status=1)) == [
        "1-03",
        "2-03",
        "4-03",
    ]
    assert "there is no card or group" in run("preview", "4-13", status=1)


def test_preview_sizes():
    assert size_of(karutaprint.preview("4-03", side="efuda")) == (614, 862)
    assert size_of(karutaprint.preview("all", dpi=10)) == (271, 256)
    assert "megapixels" in run("preview", "all", "--dpi", 2400, status=1)


def test_preview_guides():
    colours = pdf.pixels_of(
        karutaprint.preview("1-01", guides=True, lamination="sealed", seal=5)
    ).reshape(-1, 3)
    for colour in ((0, 0x77, 0xDD), (0xE6, 0, 0x7E), (0, 0x99, 0x44), (0xE0, 0x70, 0)):
        assert (colours == colour).all(axis=1).sum() > 2000


@pytest.mark.parametrize("opener", [(typer, "launch"), (os, "startfile")], ids=["unix", "windows"])
def test_preview_open(monkeypatch, opener):
    opened = []
    monkeypatch.delattr(os, "startfile", raising=False)
    monkeypatch.setattr(*opener, opened.append, raising=False)
    run("preview", "1-01", "--open", "--dpi", 20, "--out", "見本 1.png")
    assert opened == [str(Path("見本 1.png").resolve())]


def test_preview_open_on_a_windows_with_no_viewer(monkeypatch):
    def refuse(path):
        raise OSError

    monkeypatch.setattr(os, "startfile", refuse, raising=False)
    assert "No viewer would open it" in run("preview", "1-01", "--open", "--dpi", 20)


def test_watch_shows_an_error_and_recovers():
    write("deck.csv", "yomifuda\nあ\n")
    with start(
        "preview", "1-01", "--deck", "deck.csv", "--watch", "--dpi", 50, "--out", "a.png"
    ) as process:

        def said():
            return b"".join(takewhile(lambda line: b"Watching" not in line, process.stdout))

        guard = Timer(120, process.kill)
        guard.start()
        try:
            assert b"Wrote" in said()
            first = Path("a.png").read_bytes()
            write("deck.csv", "yomifuda\n｜犬《\n")
            assert b"deck.csv:2" in said()
            write("deck.csv", "yomifuda\nいぬ\n")
            assert b"Wrote" in said()
            assert Path("a.png").read_bytes() != first
        finally:
            guard.cancel()
            process.kill()


@pytest.mark.parametrize(
    "environment",
    [{"PYTHONIOENCODING": "cp932"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}],
    ids=["cp932", "ascii"],
)
def test_consoles_that_are_not_utf8(environment):
    write("deck.csv", "yomifuda\nりゅう🐉\n")
    said = start("check", "--deck", "deck.csv", **environment).communicate()[0]
    assert b"U+1F409" in said and b"Traceback" not in said
    assert b"Finishing" in start("build", "--help", **environment).communicate()[0]
    assert b"24 cards" in start("build", "--groups", "1", **environment).communicate()[0]
