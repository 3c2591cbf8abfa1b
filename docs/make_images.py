"""Draws the manual's pictures from real output: python docs/make_images.py"""

import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import karutaprint

IMAGES = Path(__file__).resolve().parent / "images"
GAP = 12


def pages(path: str, *numbers: int, height: int = 560) -> list[Image.Image]:
    with pdfium.PdfDocument(path) as pdf:
        chosen = [pdf[number - 1] for number in numbers]
        large = [page.render(scale=2 * height / page.get_height()).to_pil() for page in chosen]
        return [image.reduce(2) for image in large]


def preview(card: str, **options: object) -> Image.Image:
    with Image.open(karutaprint.preview(card, **options)) as image:
        return image.convert("RGB")


def save(name: str, images: list[Image.Image], columns: int = 0) -> None:
    rows = [images[n : n + (columns or len(images))] for n in range(0, len(images), columns or 99)]
    width = max(sum(image.width + GAP for image in row) for row in rows) + GAP
    height = max(image.height for image in images) + GAP
    sheet = Image.new("RGB", (width, height * len(rows) + GAP), "#e9e5dc")
    for index, row in enumerate(rows):
        x = GAP
        for image in row:
            sheet.paste(image, (x, GAP + index * height))
            x += image.width + GAP
    sheet.save(IMAGES / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


def command(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "karutaprint", *arguments], check=True)


def main() -> None:
    pairs = [
        (id, side) for id in ("1-11", "2-04", "3-03", "4-05") for side in ("yomifuda", "efuda")
    ]
    save("cards", [preview(id, side=side, dpi=200).reduce(2) for id, side in pairs])
    ids = [f"{group}-{number:02}" for group in range(1, 5) for number in range(1, 13)]
    save("set", [preview(id, side="efuda", dpi=140).reduce(2) for id in ids], columns=12)

    shown = []
    for style, id in (("verse", "a"), ("school", "i"), ("hyakunin", "17"), ("words", "horse")):
        command("init", style, "--from", style)
        back = "yomifuda" if style == "school" else "efuda"
        views = {"side": "yomifuda"}, {"side": "efuda"}, {"side": back, "back": True}
        shown += [preview(id, root=style, dpi=190, **view).reduce(2) for view in views]
    save("styles", shown, columns=6)

    karutaprint.build(box=True, leaflet=True, lamination="sealed", lang="en")
    command("calibrate", "--lang", "en")
    save("job", pages("build/job.pdf", 1, height=800))
    save("home", pages("build/cards.pdf", 11, 12))
    save("calibration", pages("build/calibration.pdf", 1, 2))
    guides = preview("2-05", guides=True, lamination="sealed", dpi=142)
    save("sealed", [*pages("build/lamination-guide.pdf", 1), guides])
    save("manual", pages("build/manual.pdf", 1, 3, 5, 11, height=480))
    save("leaflet", pages("build/leaflet.pdf", 1, 2, height=480))
    save("box", pages("build/box.pdf", 1, 2))
    karutaprint.build(backs="fold", lang="en", manual=False)
    save("fold", pages("build/cards.pdf", 13))
    karutaprint.build(gutter=0, lang="en", manual=False)
    shared = pages("build/cards.pdf", 9)
    karutaprint.build(sheet="silhouette", lang="en", manual=False)
    save("cutting", [*shared, *pages("build/cards.pdf", 11)])
    karutaprint.build(sheet="shop", groups=4, manual=False)
    save("shop", pages("build/cards.pdf", 29, 30, height=420))
    Path("orders.csv").write_text('order,name,groups\nA-001,見本 花子,all\nA-002,,"1,4"\n', "utf-8")
    command("orders", "orders.csv")
    papers = pages("build/orders/A-001/slip.pdf", 1, height=800)
    papers += pages("build/orders/summary.pdf", 1, height=800)
    save("orders", [paper.crop((0, 0, paper.width, 400)) for paper in papers])


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["KARUTAPRINT_FONTS"] = "none"  # The same pictures on every computer.
        main()
