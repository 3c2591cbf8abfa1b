"""Many jobs at once in one process, with no working folder and no saved files."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest

import karutaprint
from karutaprint.jobs.preview import preview
from karutaprint.jobs.session import Session
from karutaprint.workspace.workspace import Workspace
from tests.support import pdf
from tests.support.running import ROOT, manifest, snapshot, write
from tests.support.samples import RED, block_font, encoded, quartered

PREVIEWS = """
import sys, karutaprint
from concurrent.futures import ThreadPoolExecutor

def draw(job):
    number, id = job
    return id, karutaprint.preview(id, dpi=60, out=f"all/{number}.png").read_bytes()

ids = ["1-01", "2-02", "3-03", "4-04"]
alone = dict(map(draw, enumerate(ids)))
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(4) as pool:
    print(sum(png == alone[id] for id, png in pool.map(draw, enumerate(ids * 10))))
"""
OVERWRITTEN_FONT = """
import karutaprint, pathlib, shutil
font = pathlib.Path(shutil.copy("block.ttf", "mine.ttf"))
karutaprint.preview("1-02", dpi=20, font=font)
from karutaprint.load.fonts import FontLoader
from karutaprint.messages.problems import Problems
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace
loader = FontLoader(Library(Workspace(pathlib.Path())), Problems())
(face,) = loader.with_first({"sans": ()}, font)["sans"]
font.write_bytes(b"")
print(len(face.font.face.reference_table("glyf").data) > 0)
"""


def in_own_process(script):
    """Either of these faults would kill it."""
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{script}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout


def test_previews_in_threads_are_those_drawn_alone():
    assert int(in_own_process(PREVIEWS)) == 40


def test_a_font_may_be_overwritten_while_it_is_in_use():
    block_font("うし").save("block.ttf")
    assert in_own_process(OVERWRITTEN_FONT).strip() == b"True"


def test_two_projects_build_at_once_each_from_its_own_root():
    for name, paper in (("春", "b5"), ("秋", "a3")):
        write(f"{name}/karutaprint.yaml", f"deck: deck.csv\npaper: {paper}")
        write(f"{name}/deck.csv", f"yomifuda\n{name}のうた\n")
        write(
            f"{name}/layouts/manual/karuta.ja.md.j2", f"{name}：{{{{ groups[0].cards[0].efuda }}}}"
        )
        karutaprint.build(root=name, out="alone")
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda name: karutaprint.build(root=name), ["春", "秋"] * 4))
    assert made[1][0] == Path("秋/build/cards.pdf") and not Path("build").exists()
    assert [manifest(f"{name}/build")["options"]["paper"] for name in "春秋"] == ["JIS B5", "A3"]
    for name in "春秋":
        assert snapshot(f"{name}/build") == snapshot(f"{name}/alone")
        assert pdf.text(f"{name}/build/manual.pdf") == f"{name}："


def test_builds_into_one_folder_leave_one_of_them_whole():
    def build(group, out="build"):
        karutaprint.build(groups=group, manual=False, box=group == 1, out=out)
        return out

    alone = [snapshot(build(group, f"alone{group}")) for group in (1, 2)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(build, [1, 2] * 4))
    listed = ["manifest.json", *manifest()["files"]]
    assert {name: Path("build", name).read_bytes() for name in listed} in alone


def test_an_unsaved_deck_previews_without_a_file():
    unsaved = {
        Path("deck.yaml"): "art: 絵\ncards: [{yomifuda: あ}]".encode(),
        Path("絵/1-01.png"): encoded(quartered(), "PNG"),
    }
    choices = {"deck": "deck.yaml", "side": "efuda"}
    bundle, _ = preview(Session(Workspace(Path(), unsaved)), choices, "1-01")
    assert list(Path().iterdir()) == []
    assert pdf.pixels_of(BytesIO(bundle.files["1-01-efuda.png"]))[200, 100].tolist() == list(RED)


@pytest.mark.parametrize("picture", ["../secret.png", "{absolute}"])
def test_a_confined_workspace_reads_nothing_outside_its_root(picture):
    secret = write("secret.png", encoded(quartered(), "PNG")).resolve()
    write("mine/deck.csv", f"yomifuda,art\nあ,{picture.format(absolute=secret)}")
    assert preview(Session(Workspace(Path("mine"))), {"deck": "deck.csv"}, "1-01").bundle.files
    session = Session(Workspace(Path("mine"), confined=True))
    assert preview(session, {"dpi": 10}, "1-01").bundle.files
    for choices in ({"deck": "deck.csv"}, {"out": "../a.png"}):
        with pytest.raises(karutaprint.KarutaError) as failure:
            preview(session, choices, "1-01")
        assert "outside-project" in [problem.code for problem in failure.value.problems]


@pytest.mark.parametrize(
    "name, matters",
    [
        ("deck.csv", True),
        ("karutaprint.yaml", True),
        ("layouts/cards/verse.yaml", True),
        ("art/1-01.png", True),
        ("layouts/manual/karuta.ja.md.j2", False),
        ("notes.txt", False),
    ],
)
def test_a_workspace_knows_what_its_job_depended_on(name, matters):
    write("deck.csv", "yomifuda\nあ")
    Path("art").mkdir()
    workspace = Workspace(Path())
    preview(Session(workspace), {"deck": "deck.csv", "art": "art", "dpi": 10}, "1-01")
    assert not workspace.has_changed()
    write(name, "new")
    assert workspace.has_changed() == matters
