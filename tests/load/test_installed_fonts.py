"""Each test has a computer of its own, with only the fonts that it makes."""

import os
import re
from pathlib import Path

import pikepdf
import pytest
from fontTools.ttLib import TTCollection

import karutaprint
from karutaprint.jobs.build import build
from karutaprint.jobs.fonts import list_fonts
from karutaprint.jobs.session import Session
from karutaprint.load.decks.deck import load_deck
from karutaprint.load.project import load_project
from karutaprint.messages.problems import Problems
from karutaprint.model.project import CardStyle
from karutaprint.model.request import DeckSource
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace
from tests.support.running import ROOT, errors, run, snapshot, start, write
from tests.support.samples import block_font

JAPANESE = "あア字うしいぬ1"
ONE_PAIR = ("--cards", "1-02")


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    (folder := tmp_path / "system").mkdir()
    monkeypatch.setenv("KARUTAPRINT_FONTS", str(folder))
    return folder


def face(family, style="Regular", weight=400, *, japanese=None, characters=JAPANESE, rights=0):
    font = block_font(characters, rights=rights)
    names = {1: family, 2: style, 4: f"{family} {style}", 5: "Version 2.5;build"}
    font["name"].names = []
    for id, name in {**names, 6: f"{family}-{style}".replace(" ", "")}.items():
        font["name"].setName(name, id, 3, 1, 0x409)
    if japanese:
        font["name"].setName(japanese, 1, 3, 1, 0x411)
    font["OS/2"].usWeightClass, font["OS/2"].fsSelection = weight, int("Italic" in style)
    return font


@pytest.fixture
def maru(system):
    collection = TTCollection()
    collection.fonts = [
        face("Test Maru", style, weight, japanese="試験丸ｺﾞｼｯｸ")
        for style, weight in (("Light", 300), ("Italic", 700), ("Regular", 400), ("Heavy", 800))
    ]
    (system / "和文").mkdir()
    collection.save(system / "和文" / "MARU.TTC")


def embedded(path="build/reprint/cards.pdf"):
    with pikepdf.open(path) as file:
        fonts = (o for o in file.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o)
        return {str(font.FontName).partition("+")[2] for font in fonts}


@pytest.mark.parametrize(
    "name, chosen",
    [
        ("Test Maru", "Heavy"),
        ("testmaru", "Heavy"),
        ("試験丸ゴシック", "Heavy"),
        ("Test Maru Light", "Light"),
        ("TestMaru-Italic", "Italic"),
    ],
)
def test_a_family_is_found_by_any_of_its_names(maru, name, chosen):
    run("build", *ONE_PAIR, "--font", name)
    assert {font for font in embedded() if "Maru" in font} == {f"TestMaru-{chosen}"}


def test_a_project_names_the_faces_of_its_cards(maru):
    session = Session(workspace := Workspace(Path()))
    deck = load_deck(workspace, DeckSource(), Problems())

    def faces(card, font=None):
        cards, style = [deck.cards[card]], CardStyle(font=font)
        library = Library(workspace)
        return load_project(library, deck, cards, style, session.pictures, Problems()).faces

    assert faces(36, Path("Test Maru")) == {
        "bold": "TestMaru-Heavy 2.5",
        "serif": "TestMaru-Regular 2.5",
    }
    assert faces(12)["round"].endswith(" wght=600")


def test_an_unknown_family_names_the_like_ones(maru):
    (problem,) = errors(cards="1-02", font="試験丸")
    assert "neither a file nor" in problem.message and "試験丸ｺﾞｼｯｸ" in problem.hint
    assert "brush" in errors(cards="1-02", font="brash")[0].hint


def test_the_list_has_only_the_usable_families(maru, system):
    face("Latin", characters="Aa").save(system / "latin.ttf")
    face("Locked", rights=2).save(system / "locked.ttf")
    face("Symbols", characters="★").save(system / "symbols.ttf")
    write(system / "junk.otf", "junk")
    write(system / "cut.ttf", (system / "latin.ttf").read_bytes()[:200])
    write(system / "empty.ttf", "")
    assert list_fonts(Session(Workspace(Path()))).families == (
        ("Test Maru", "試験丸ｺﾞｼｯｸ", True),
        ("Latin", "", False),
    )
    assert "Test Maru  試験丸ｺﾞｼｯｸ" in run("fonts")
    assert "forbids embedding" in errors(cards="1-02", font="Locked")[0].message


def test_the_school_style_takes_the_first_textbook_face_and_says_so(system):
    write("a.csv", "読み札\nいぬ\n")
    command = "build", "--deck", "a.csv", "--style", "school", "--no-manual"
    assert "no school font, such as Klee One, so Noto Sans CJK JP Bold" in run(*command)
    face("HGKyokashotai").save(system / "hg.ttf")
    face("Klee One", rights=2).save(system / "locked.ttf")
    face("UD Digi Kyokasho NP-B").save(system / "ud.ttf")
    assert "the school font is UD Digi Kyokasho NP-B Regular, from this" in run(*command)
    assert "UDDigiKyokashoNP-B-Regular" in embedded("build/cards.pdf")
    assert "NP-B Regular (installed)" in run("fonts")
    assert "school font" not in run(*command, "--font", "bold")
    assert not any("Kyokasho" in font for font in embedded("build/cards.pdf"))
    write("a.csv", "読み札\nいす\n")
    assert 'ud.ttf: this font lacks "す"' in run(*command)


def test_eto_takes_an_installed_face_only_when_asked(system, monkeypatch):
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda at=".": listed.append(str(at)) or scandir(at))
    run("build", *ONE_PAIR)
    before = snapshot("build")
    face("Yuji Syuku").save(system / "yuji.ttf")
    run("build", *ONE_PAIR)
    assert snapshot("build") == before and str(system) not in listed
    assert "the brush font is Yuji Syuku" in run("build", *ONE_PAIR, "--font", "brush")
    assert "YujiSyuku-Regular" in embedded() and str(system) in listed


def test_the_manuals_recipe_gives_one_group_brush_lettering(system):
    face("Yuji Syuku", characters="あア字丑").save(system / "yuji.ttf")
    recipe = re.search("```yml\n(.*?)```", (ROOT / "docs/fonts.md").read_text("utf-8"), re.DOTALL)
    write("layouts/cards/eto-4.yaml", recipe[1])
    assert "brush" not in run("build", *ONE_PAIR)
    assert "the brush font is Yuji Syuku" in run("build", "--cards", "4-02")
    assert "YujiSyuku-Regular" in embedded()


def test_fonts_yaml_may_name_installed_families(maru):
    write("fonts/fonts.yaml", "roles:\n  bold: [{installed: [Gone, Test Maru], weight: 300}]")
    run("build", *ONE_PAIR)
    assert "TestMaru-Light" in embedded()
    write("fonts/fonts.yaml", "roles:\n  bold: [{weight: 300}]")
    assert "fonts.yaml:2: a font needs either" in run("check", status=1)


def test_a_confined_job_reads_installed_fonts_by_name_alone(maru, system):
    session = Session(Workspace(Path(), confined=True))
    built = build(session, {"cards": "1-02", "font": "Test Maru"})
    assert "TestMaru-Heavy" in embedded(write("cards.pdf", built.bundle.files["cards.pdf"]))
    with pytest.raises(karutaprint.KarutaError, match="outside the project"):
        build(session, {"cards": "1-02", "font": system / "和文" / "MARU.TTC"})


def test_fonts_are_opened_again_only_when_one_changes(system):
    face("First").save(file := system / "font.ttf")
    then = file.stat()
    assert "First" in run("fonts")
    face("Other").save(file)  # Only by opening it could the next process tell.
    os.utime(file, ns=(then.st_atime_ns, then.st_mtime_ns))
    assert file.stat().st_size == then.st_size
    assert b"First" in start("fonts").communicate()[0]
    os.utime(file, (1, 1))
    assert "Other" in (said := run("fonts")) and "First" not in said
