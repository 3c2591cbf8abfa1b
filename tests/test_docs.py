"""The manual's commands run, its links lead somewhere, and its options and labels are real."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from karutaprint.cli.commands import all_commands
from karutaprint.cli.commands.preview import preview_once
from karutaprint.load.settings.options import SPECS, dashed
from karutaprint.model.layout import Box, SheetLayout
from tests.support.classroom import hand_in
from tests.support.running import INPUTS, ROOT, run, snapshot, write
from tests.support.samples import block_font, cmyk_profile, encoded, quartered

PAGES = [
    *sorted(ROOT.glob("README*.md")),
    *sorted(ROOT.glob("docs/**/*.md")),
    ROOT / "fonts/README.md",
]
JAPANESE = [ROOT / "README.ja.md", *sorted(ROOT.glob("docs/ja/*.md"))]


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda p: p.relative_to(ROOT).as_posix())


def read(name):
    return (ROOT / name).read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", read(page), re.DOTALL)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line)[1:] for line in lines if line.startswith("karutaprint ")]


def inlines(page):
    """What is in the page's paragraphs, headings and cells, as Markdown reads it."""
    tokens = MarkdownIt().enable("table").parse(read(page))
    return [child for token in tokens for child in token.children or ()]


def links(page):
    """Each local link's file and heading."""
    targets = (token.attrs.get("href") or token.attrs.get("src") for token in inlines(page))
    parts = (unquote(t).partition("#") for t in targets if t and not t.startswith("http"))
    return [((page.parent / file).resolve() if file else page, at) for file, _, at in parts]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture
def examples(monkeypatch):
    """The files that the manual speaks of."""
    write("my-deck.csv", blocks("docs/tables.md", "csv")[0])
    write("orders.csv", blocks("docs/orders.md", "csv")[0])
    write("photos/art.yaml", blocks("docs/pictures.md", "yaml")[0])
    for name in ("photos/4-03.png", "photos/inu.jpg"):
        write(name, encoded(quartered(), "PNG"))
    write("JapanColor2001Coated.icc", cmyk_profile())
    shutil.copy(INPUTS / "decks/poems.csv", ".")
    block_font("あ").save("my-font.ttf")
    monkeypatch.setattr("karutaprint.cli.commands.preview.launch", lambda path: True)
    monkeypatch.setattr("karutaprint.cli.commands.preview.keep_previewing", preview_once)


@each([page for page in PAGES if commands(page)])
def test_the_documented_commands_run(examples, page):
    for command in commands(page):
        if command[0] == "scan":
            hand_in(command[1])
        assert run(*command, *(["--dpi", 20] if command[0] == "preview" else []))


def test_the_documented_files_and_python_work(examples):
    write("layouts/cards/verse.yaml", blocks("docs/layouts.md", "yaml")[0])
    write("postcard.yaml", blocks("docs/layouts.md", "yaml")[1])
    write("fonts/fonts.yaml", blocks("docs/fonts.md", "yaml")[0])
    shutil.copy("my-font.ttf", "fonts")
    for page in ("commands", "orders", "ja/printing", "ja/orders"):
        write("karutaprint.yaml", blocks(f"docs/{page}.md", "yaml")[0])
        assert "No errors" in run("check", "--deck", "my-deck.csv")
    assert "100 x 148" in run("check", "--deck", "my-deck.csv", "--sheet", "postcard.yaml")
    exec(blocks("docs/commands.md", "python")[0])
    assert Path("build/preview/4-03-efuda.png").exists()


def test_the_documented_options_are_the_real_ones():
    rows = re.findall(
        r"^\| `(--[\w-]+)` \|(.*?)\|.*\| (.*) \|$", read("docs/commands.md"), re.MULTILINE
    )
    real = {}
    for name, command in all_commands().items():
        assert f"| `{name}" in read("docs/commands.md")
        for option in command.options:
            real.setdefault(f"--{dashed(option)}", []).append(name)
    assert {option: names.split(", ") for option, _, names in rows} == real
    defaults = {option: default.strip(" `") for option, default, _ in rows}
    assert {
        f"--{dashed(n)}": spec.shown_default for n, spec in SPECS.items()
    }.items() <= defaults.items()


def test_every_layout_key_is_documented():
    keys = {*Box.__struct_encode_fields__, *SheetLayout.__struct_encode_fields__} - {"place"}
    assert [key for key in keys if f"`{key}`" not in read("docs/layouts.md")] == []


@each(PAGES)
def test_links_lead_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, at) for file, at in links(page) if at and at not in anchors(file)] == []


def test_each_readme_leads_to_every_page_in_its_language():
    for readme, folder in (("README.md", "docs"), ("README.ja.md", "docs/ja")):
        assert set((ROOT / folder).glob("*.md")) <= {file for file, _ in links(ROOT / readme)}


def test_every_picture_is_shown():
    assert set(ROOT.glob("docs/images/*")) <= {file for page in PAGES for file, _ in links(page)}


@each(JAPANESE)
def test_the_japanese_pages_name_real_controls_and_options(page):
    """A control's label is written 「**so**」."""
    worded = ["karutaprint/messages/ja.po", "data/looks.yaml", *ROOT.glob("layouts/**/*.yaml")]
    labels = {text for file in worded for text in re.split(r'["\n]|[:,] ', read(file))}
    assert set(re.findall(r"「\*\*(.+?)\*\*」", read(page))) <= labels
    code = " ".join(token.content for token in inlines(page) if token.type == "code_inline")
    options = {dashed(name) for command in all_commands().values() for name in command.options}
    assert set(re.findall(r"--([\w-]+)", code)) <= options


def test_ci_runs_the_readmes_test_command():
    assert blocks("README.md", "sh")[1] in read(".ci/run")


def test_the_wheel_works_away_from_the_checkout():
    build = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "-t",
        "wheel",
        "-d",
        Path("dist").resolve(),
    ]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
    bundled = Path("site/karutaprint/_bundled")
    for folder in ("layouts", "fonts", "data"):
        assert {p.relative_to(bundled) for p in (bundled / folder).rglob("*")} == {
            p.relative_to(ROOT) for p in (ROOT / folder).rglob("*")
        }
    done = subprocess.run(
        [sys.executable, "-m", "karutaprint", "list", "--json"],
        cwd="site",
        check=True,
        capture_output=True,
    )
    assert done.stdout.count(b"_bundled") == 48
    cards = "build", "--no-manual"
    environment = {**os.environ, "KARUTAPRINT_CACHE": str(Path("unused").resolve())}
    subprocess.run(
        [sys.executable, "-m", "karutaprint", *cards], cwd="site", env=environment, check=True
    )
    assert not Path("unused").exists(), "the wheel has every picture converted"
    run(*cards)
    assert snapshot("site/build") == snapshot("build")
