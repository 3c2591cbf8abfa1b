"""The print shop's files."""

import re

import numpy as np
import pikepdf
import pytest

import karutaprint
from karutaprint.export.pdf.inks import separate
from tests.support import pdf
from tests.support.running import errors, run, write
from tests.support.samples import cmyk_profile, encoded, quartered, swapped_rgb_profile


@pytest.mark.parametrize("with_profile", [False, True])
def test_cards_and_rulebook_are_pdfx_within_the_ink_limit(with_profile):
    write(
        "art/4-01.png", encoded(quartered().point(lambda value: value // 6).convert("RGBA"), "PNG")
    )
    profile = ["--icc", write("press.icc", cmyk_profile())] if with_profile else []
    said = run("build", "--sheet", "shop", "--groups", 4, "--art", "art", *profile)
    assert ("approximate" in said) != with_profile
    for name in ("build/cards.pdf", "build/manual.pdf"):
        pdf.assert_fonts_embedded(name)
        with pikepdf.open(name) as file:
            (check_x4 if with_profile else check_x1a)(file)
            check_common(file)
            check_colours(file)
    assert len(pdf.sizes("build/cards.pdf")) == 48
    assert len(pdf.sizes("build/manual.pdf")) % 4 == 0


def check_x1a(file):
    assert file.pdf_version == "1.3"
    assert file.docinfo.GTS_PDFXVersion == "PDF/X-1:2001"
    assert file.docinfo.GTS_PDFXConformance == "PDF/X-1a:2001"
    assert file.Root.OutputIntents[0].OutputConditionIdentifier == "JC200103"
    assert file.Root.OutputIntents[0].RegistryName == "http://www.color.org"


def check_x4(file):
    assert file.pdf_version == "1.6"
    assert file.docinfo.GTS_PDFXVersion == "PDF/X-4"
    assert file.Root.OutputIntents[0].DestOutputProfile.read_bytes() == cmyk_profile()
    xmp = file.open_metadata()
    assert xmp["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"
    assert (xmp["dc:title"], xmp["pdf:Trapped"]) == (str(file.docinfo.Title), "False")
    assert all(
        xmp[key]
        for key in ("xmp:CreateDate", "xmp:ModifyDate", "xmpMM:DocumentID", "xmpMM:VersionID")
    )


def check_common(file):
    assert all(str(file.docinfo[key]) for key in ("/Title", "/CreationDate", "/ModDate"))
    assert file.docinfo.Trapped == "/False" and len(file.trailer.ID) == 2 and not file.is_encrypted
    assert [intent.S for intent in file.Root.OutputIntents] == ["/GTS_PDFX"]
    banned = {
        "/A",
        "/AA",
        "/OpenAction",
        "/JavaScript",
        "/Annots",
        "/SMask",
        "/ExtGState",
        "/Group",
    }
    for item in file.objects:
        if isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
            assert banned.isdisjoint(item.keys())
    for page in file.pages:
        media, bleed, trim = (
            np.array(list(page[box]), float) / pdf.MM
            for box in ("/MediaBox", "/BleedBox", "/TrimBox")
        )
        assert trim - bleed == pytest.approx([3, 3, -3, -3], abs=0.01)
        assert bleed - media == pytest.approx([12, 12, -12, -12], abs=0.01)
        assert tuple((trim[2:] - trim[:2]).round(2)) in ((52, 73), (148, 210))


def check_colours(file):
    streams = [item for item in file.objects if isinstance(item, pikepdf.Stream)]
    (image,) = (item for item in streams if item.get("/Subtype") == "/Image")
    assert image.ColorSpace == "/DeviceCMYK"
    assert np.frombuffer(image.read_bytes(), "uint8").reshape(-1, 4).sum(axis=1).max() <= 3 * 255
    drawn = [s for s in streams if s.get("/Subtype") == "/Form"] + [p.Contents for p in file.pages]
    content = b"\n".join(stream.read_bytes() for stream in drawn)
    assert not re.search(rb"\d (rg|RG|g|G)\s", content)
    inks = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) [kK]\s", content)
    assert len(inks) > 1000 and np.array(inks, float).sum(axis=1).max() <= 3
    text_inks = np.array(re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) k BT", content), float)
    assert [0, 0, 0, 1] in text_inks.tolist()
    assert not text_inks[text_inks[:, 3] > 0.8, :3].any()


def test_tombo():
    karutaprint.build(sheet="shop", cards="1-01")
    marks = pdf.marks("build/reprint/cards.pdf", 1)
    outward = [[(round(15 - x, 2), round(15 - y, 2)) for x, y in mark.points] for mark in marks]
    assert len(marks) == 16
    assert [(13, 3), (0, 3), (0, 13)] in outward and [(13, 0), (3, 0), (3, 13)] in outward
    assert [(-16, 6), (-36, 6)] in outward and [(-26, 4), (-26, 13)] in outward
    with pikepdf.open("build/reprint/cards.pdf") as file:
        assert b"/Separation /All" in b"".join(
            o.unparse(resolved=True) for o in file.objects if isinstance(o, pikepdf.Dictionary)
        ) + b"".join(o.stream_dict.unparse() for o in file.objects if isinstance(o, pikepdf.Stream))


@pytest.mark.parametrize("id", ["1-03", "2-04", "3-03", "4-08"])
def test_without_a_profile_the_colours_still_look_right(id):
    karutaprint.build(sheet="shop", cards=id, backs="none")
    printed = pdf.crop(pdf.render("build/reprint/cards.pdf", 2, 10), (15, 15, 52, 73), 10)
    on_screen = pdf.pixels_of(karutaprint.preview(id, side="efuda", dpi=254))
    assert pdf.difference(printed, on_screen, 4).mean() < 11


def test_paper_and_pure_inks():
    assert separate(1, 1, 1) == pytest.approx((0, 0, 0, 0))
    assert separate(236 / 255, 30 / 255, 138 / 255) == pytest.approx((0, 1, 0, 0), abs=0.03)


@pytest.mark.parametrize("data", [b"not a profile", swapped_rgb_profile()], ids=["junk", "rgb"])
def test_a_wrong_profile_is_refused(data):
    (problem,) = errors(sheet="shop", icc=write("press.icc", data), cards="1-01")
    assert problem.file.name == "press.icc"
