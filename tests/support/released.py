"""Uses of release 1.0.0 (commit 702e1b4), and a way to see what comes of each in any release.

`inputs/released/` has three projects. `starter` is what that release's `init` wrote. `copies` has
its bundled deck, layouts, templates, words and `fonts.yaml`, as someone would copy them to edit.
`edited` goes over `starter`, and uses the keys and names in that release's manual.

All but `edited` is written by that release itself. To add a use, run this in the checkout:

    git worktree add ../released 702e1b4
    PYTHONPATH=../released python -P tests/support/released.py
"""

import json
import runpy
import shutil
import subprocess
import sys
import warnings
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import karutaprint

# By path, because the released tree has a `tests` of its own.
_HERE = Path(__file__).resolve().parent
_PDF, _SAMPLES = (runpy.run_path(_HERE / name) for name in ("pdf.py", "samples.py"))
STORED = _HERE.parent / "inputs" / "released"
OUTCOMES = STORED / "outcomes.jsonl"

_OWN = "--deck poems.csv --column yomifuda=上 --column efuda=下"
_LOOK = f"{_OWN} --art photos --font my-font.ttf --card-size 60x80 --initials --bleed 2"
_FINISH = "--lamination pouch --seal 2 --pouch 70x100"
_MAKING = (
    f"{_LOOK} {_FINISH} --sheet home --paper b4 --backs separate --flip short --back-offset 1,-2"
    " --box --thickness 0.5 --manual --lang en --booklet --out made"
)
_LESS = f"{_OWN} --sheet shop --icc press.icc --no-initials --no-box --no-manual --no-booklet"
_SHEET = "build --deck poems.csv --column yomifuda=上 --no-manual"

COMMAND_LINES = [
    ("empty", line)
    for line in (
        "--version",
        "init new",
        "build --groups 1,4 --no-manual",
        "build --cards 1-03、４-１２ --cards 1-01 --copies 2",
        f"build {_MAKING} --groups all --copies 2",
        f"build {_LESS}",
        f"check {_MAKING} --groups all --copies 2",
        f"check {_LESS} --cards 1-01",
        f"orders orders.csv {_MAKING}",
        f"orders orders.csv {_LESS} --only A-1",
        f"manual {_LOOK} --groups all --lamination none --lang en --booklet --out made",
        f"manual {_OWN} --sheet shop --icc press.icc --no-booklet --no-initials",
        f"preview 1-01 {_LOOK} {_FINISH} --guides --dpi 50 --out one.png",
        "preview TIGER --side efuda --no-guides --no-initials --no-watch --no-open",
        "list --groups 2",
        f"list {_OWN} --no-json",
        "calibrate --sheet home --paper b5 --flip short --back-offset 1,-2 --lang en --out made",
        *(f"{_SHEET} --paper {paper}" for paper in ("a3", "b5", "letter", "100x148")),
        *(f"{_SHEET} --backs {backs}" for backs in ("fold", "none")),
        f"{_SHEET} --flip short",
        f"{_SHEET} --lamination sealed",
        f"{_SHEET} --card-size 90x55 --bleed 0",
        f"{_SHEET} --sheet conbini",
        "build --groups 5",
        "build --no-such-flag",
    )
] + [
    ("starter", "build"),
    ("starter", "list --json"),
    ("starter", "manual --lang en"),
    ("edited", "build"),
    ("edited", "orders orders.csv"),
    ("copies", "build --deck deck.yaml --box"),
    ("copies", "build --deck deck.yaml --groups 2,3 --lang en --sheet conbini"),
    ("copies", "build --groups 3"),
    ("copies", f"orders orders.csv {_OWN} --lamination sealed --box"),
]

_LOOK_KEYWORDS = {
    "deck": Path("poems.csv"),
    "column": ["yomifuda=上", "efuda=下"],
    "art": "photos",
    "font": "my-font.ttf",
    "card_size": (60, 80),
    "initials": True,
    "bleed": 2,
}
_FINISH_KEYWORDS = {"lamination": "pouch", "seal": 2.5, "pouch": "70x100"}
CALLS = {
    "a set": lambda: karutaprint.build(
        **_LOOK_KEYWORDS,
        **_FINISH_KEYWORDS,
        groups=[1],
        copies=2,
        out=Path("made"),
        sheet="home",
        paper="b4",
        backs="separate",
        flip="short",
        back_offset=(1, -2),
        box=True,
        thickness=0.5,
        manual=True,
        lang="en",
        booklet=True,
    ),
    "replacements": lambda: karutaprint.build(
        **_LOOK_KEYWORDS, cards=["1-03"], sheet="shop", icc="press.icc"
    ),
    "a preview": lambda: karutaprint.preview(
        1, **_LOOK_KEYWORDS, **_FINISH_KEYWORDS, side="both", guides=True, dpi=50, out="one.png"
    ),
    "a card": lambda: karutaprint.preview(card="4-03", side="efuda"),
    "a rulebook": lambda: karutaprint.manual(
        **_LOOK_KEYWORDS,
        groups="1",
        out="made",
        sheet="shop",
        icc="press.icc",
        lamination="none",
        lang="en",
        booklet=False,
    ),
}


def lay_out(project):
    """In the working folder, with the files that the uses name."""
    for name in {"empty": (), "edited": ("starter", "edited")}.get(project, (project,)):
        shutil.copytree(STORED / name, ".", dirs_exist_ok=True)
    poems = "".join(f"{kana}のうた,{kana}\n" for kana in "あいうえお")
    Path("poems.csv").write_text("上,下\n" + poems, "utf-8")
    Path("orders.csv").write_text(
        "注文番号,氏名,グループ,メッセージ\nA-1,見本,all,どうぞ\n", "utf-8"
    )
    Path("press.icc").write_bytes(_SAMPLES["cmyk_profile"]())
    for folder in ("photos", "fonts", "art"):
        Path(folder).mkdir(exist_ok=True)
    for name in ("my-font.ttf", "fonts/my-font.ttf"):
        _SAMPLES["block_font"]("あいうえおのたぐ").save(name)
    pictures = ["photos/1-01.svg"]
    if project == "copies":
        pictures += (f"art/{group}-{card:02}.svg" for group in "1234" for card in range(1, 13))
    for name in pictures:
        Path(name).write_text(_SAMPLES["svg"]('<circle cx="29" cy="40" r="20" fill="#c93"/>'))


def files():
    return {path.as_posix() for path in Path().rglob("*") if path.is_file()}


def outcome(names, *, is_own_deck=True):
    """Each file, with what was promised of it. The bundled deck's wording was not."""
    return {name: _promised(Path(name), is_own_deck) for name in sorted(names)}


def outcome_of_line(line, before):
    is_own_deck = "--deck" in line.split() or "karutaprint.yaml" in before
    return outcome(files() - before, is_own_deck=is_own_deck)


def _promised(path, is_own_deck):
    if path.name == "manifest.json":
        manifest = json.loads(path.read_bytes())
        cards, totals = manifest["cards"], manifest["totals"]
        columns = {key: [card[key] for card in cards] for key in cards[0]}
        if is_own_deck:
            columns["letters"] = _letters(cards, path.parent)
        totals["manual_sheets"] = totals["manual_sheets"] > 0  # The rulebook may be set anew.
        return manifest | {"karutaprint": bool(manifest["karutaprint"]), "cards": columns}
    if path.suffix == ".png":
        with Image.open(path) as image:
            return list(image.size)
    if path.suffix == ".pdf":
        return list(_PDF["sizes"](path)[0])
    return None


def _letters(cards, folder):
    """What the PDF really has in each slot, in no particular order."""
    pages = {(card["file"], card["page"]) for card in cards}
    drawn = {(file, page): _PDF["characters"](folder / file, page) for file, page in pages}

    def letters(card):
        left, top, width, height = card["trim_mm"]
        found = drawn[card["file"], card["page"]]
        return "".join(
            sorted(c for c, x, y in found if 0 < x - left < width and 0 < y - top < height)
        )

    return list(map(letters, cards))


def call(name):
    """Whether it returns a list, and the outcome of the path or paths."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        returned = CALLS[name]()
    paths = returned if isinstance(returned, list) else [returned]
    return {"list": paths is returned, "files": outcome(path.as_posix() for path in paths)}


def _run(*arguments):
    command = [sys.executable, "-P", "-m", "karutaprint", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def _record_files():
    tree = Path(karutaprint.__file__).parents[1]
    for name in ("starter", "copies"):
        shutil.rmtree(STORED / name, ignore_errors=True)
    shutil.copytree(tree / "layouts", STORED / "copies/layouts")
    (STORED / "copies/fonts").mkdir()
    shutil.copy(tree / "fonts/fonts.yaml", STORED / "copies/fonts")
    shutil.copy(tree / "data/eto/deck.yaml", STORED / "copies")
    _run("init", STORED / "starter").check_returncode()
    with TemporaryDirectory() as folder, chdir(folder):
        lay_out("starter")
        _run("build", "--box", "--backs", "separate").check_returncode()
        shutil.copy("build/manifest.json", STORED)


def _record_uses():
    from karutaprint.cli.app import app
    from typer.main import get_command

    flags = {
        name: [f for p in command.params for f in (*p.opts, *p.secondary_opts) if f[0] == "-"]
        for name, command in get_command(app).commands.items()
    }
    yield "names", karutaprint.__all__
    yield "flags", flags
    for project, line in COMMAND_LINES:
        with TemporaryDirectory() as folder, chdir(folder):
            lay_out(project)
            before, done = files(), _run(*line.split())
            print(done.returncode, project, line, done.stderr, file=sys.stderr)  # noqa: T201
            found = {"status": done.returncode, "files": outcome_of_line(line, before)}
            if "--json" in line.split():
                found["printed"] = json.loads(done.stdout)
            yield f"{project}: {line}", found
    for name in CALLS:
        with TemporaryDirectory() as folder, chdir(folder):
            lay_out("empty")
            yield name, call(name)


if __name__ == "__main__":
    assert karutaprint.__version__ == "1.0.0" and "Problem" not in karutaprint.__all__
    _record_files()
    lines = (json.dumps(use, ensure_ascii=False, separators=",:") for use in _record_uses())
    OUTCOMES.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
