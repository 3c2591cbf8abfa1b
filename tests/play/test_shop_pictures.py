"""`export pictures`."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.support.running import run, snapshot, write
from tests.support.samples import encoded

SIZES = {"square": (1600, 1600), "wide": (1920, 1080)}
COLOURS = {"春": (255, 0, 255), "a/b": (0, 255, 0)}
"""Of each group's picture. Nothing else in a scene is near them."""


def export_pictures(*options, title="かるた"):
    groups = []
    for number, (id, colour) in enumerate(COLOURS.items()):
        art = write(f"{number}.png", encoded(Image.new("RGB", (700, 950), colour), "PNG"))
        card = {"id": f"c{number}", "yomifuda": "あい"[number], "art": art.name}
        groups.append({"id": id, "cards": [card]})
    write("deck.yaml", json.dumps({"format": 1, "title": title, "groups": groups}))
    output = run("export", "pictures", "--deck", "deck.yaml", *options)
    return snapshot("build/export/pictures"), output


def where(data, colour):
    """The box round all of that colour, if there is any."""
    image = Image.open(BytesIO(data)).reduce(4)
    bands = (
        band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 30))
        for band, wanted in zip(image.split(), colour, strict=True)
    )
    return Image.merge("RGB", list(bands)).convert("L").point(lambda v: v == 255).getbbox()


def groups_in(data):
    return [id for id, colour in COLOURS.items() if where(data, colour)]


def test_each_subject_comes_square_and_wide_and_shows_its_own_cards():
    files, _ = export_pictures(title="とても長い題名の、" * 6)
    [other] = (name.removesuffix("-wide.jpg") for name in files if "a_b" in name and "wide" in name)
    both = list(COLOURS)
    shown = {"fan": both, "group-春": ["春"], other: ["a/b"], "size": ["春"]}
    shown |= {"contents": both, "contents-boxed": both}
    for subject, groups in shown.items():
        for shape, size in SIZES.items():
            data = files.pop(f"{subject}-{shape}.jpg")
            assert Image.open(BytesIO(data)).size == size
            assert len(data) < 2_000_000
            assert groups_in(data) == groups, (subject, shape)
    assert files == {}


def test_the_close_up_has_the_cards_shape_and_older_pictures_go():
    stale = write("build/export/pictures/group-old-wide.jpg", "x")
    mine = write("build/export/pictures/my-photo.jpg", "x")
    files, _ = export_pictures("--groups", "春", "--card-size", "90x55", "--lang", "en")
    assert (stale.exists(), files.pop(mine.name)) == (False, b"x")
    assert [groups_in(data) for data in files.values()] == [["春"]] * 10
    left, top, right, bottom = where(files["size-square.jpg"], COLOURS["春"])
    assert right - left > 1.5 * (bottom - top) > 100


def test_cards_too_large_for_a_box_have_no_picture_of_one():
    files, _ = export_pictures("--card-size", "full", "--groups", "春")
    assert {name.rpartition("-")[0] for name in files} == {"fan", "group-春", "size", "contents"}


def test_only_the_first_twenty_groups_have_pictures():
    write("deck.csv", "group,yomifuda\n" + "".join(f"{n},w{n}\n" for n in range(1, 22)))
    assert "only the first 20 groups" in run("export", "pictures", "--deck", "deck.csv")
    made = Path("build/export/pictures").glob("group-*-wide.jpg")
    assert {path.name for path in made} == {f"group-{n}-wide.jpg" for n in range(1, 21)}


def test_an_error_in_the_deck_leaves_nothing_written():
    write("deck.csv", "yomifuda,art\nいぬ,missing.png\n")
    assert "missing.png" in run("export", "pictures", "--deck", "deck.csv", status=1)
    assert not Path("build").exists()
