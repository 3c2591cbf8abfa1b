"""A reprint in other faces than its set's."""

import json
from pathlib import Path

from tests.support.running import manifest, run, write
from tests.support.samples import block_font

SET = "build", "--deck", "deck.csv", "--no-manual"
REPRINT = *SET, "--cards", "1-01"
WARNING = "the earlier ones were set in"


def first_set():
    write("deck.csv", "yomifuda,efuda\nあ,い\n")
    block_font("あい1").save("block.ttf")
    assert WARNING not in run(*SET)
    return manifest()["faces"]


def test_a_reprint_is_compared_with_its_set_and_not_with_the_last_reprint():
    faces = first_set()
    assert WARNING not in run(*REPRINT)
    for _ in range(2):
        said = " ".join(run(*REPRINT, "--font", "block.ttf").split())
        (other,) = set(manifest("build/reprint")["faces"].values())
        assert said.count(WARNING) == 1 and other in said
        assert faces and all(face in said for face in faces.values())
    assert WARNING not in run(*REPRINT)


def test_a_rebuild_warns_once():
    first_set()
    assert WARNING in run(*SET, "--font", "block.ttf")
    assert WARNING not in run(*SET, "--font", "block.ttf")


def test_a_manifest_with_no_faces_or_of_another_program_says_nothing():
    first_set()
    older = {key: value for key, value in manifest().items() if key != "faces"}
    for content in (older, {"name": "a web app"}):
        Path("build/manifest.json").write_text(json.dumps(content), "utf-8")
        assert WARNING not in run(*REPRINT, "--font", "block.ttf")
