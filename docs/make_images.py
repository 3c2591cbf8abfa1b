"""Draws the manual's pictures from real output: python docs/make_images.py"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import resvg_py
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import sync_playwright

import karutaprint
from tests.support.app import Running
from tests.support.browser import FLAGS
from tests.support.classroom import Sheet
from tests.support.reader import JAPANESE, Reader
from tests.support.running import write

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


def classroom() -> None:
    """The bundled pictures stand in for children's, and the photos are simulated."""
    drawn = {
        2: ("1-11", "いぬと さんぽ さくらの みち"),
        3: ("1-04", "うさぎが みあげる まるい つき"),
        11: ("1-09", "さるも だいすき あまい かき"),
    }
    rows = (f"1-{number:02},{sentence},みほん\n" for number, (_, sentence) in drawn.items())
    Path("class.csv").write_text("番号,読み札,名前\n" + "".join(rows), "utf-8")
    command("worksheets", "--deck", "class.csv", "--style", "school")
    typed = pages("build/worksheets.pdf", 1, height=700)
    command("worksheets", "--count", "11")
    save("worksheets", [*pages("build/worksheets.pdf", 1, height=700), *typed])
    Path("pile").mkdir()
    photos = []
    for number, (art, _) in drawn.items():
        sheet, svg = Sheet("build", number - 1), IMAGES.parents[1] / f"data/eto/art/{art}.svg"
        left, top, right, bottom = map(round, (*sheet.at(0, 0), *sheet.at(1, 1)))
        png = resvg_py.svg_to_bytes(svg_path=str(svg), dpi=96, width=1160, background="white")
        picture = Image.open(BytesIO(png)).convert("RGB").crop((60, 60, 1100, 1520))
        crayon = Image.new("RGB", sheet.image.size, "white")
        crayon.paste(picture.resize((right - left, bottom - top)), (left, top))
        sheet.image = ImageChops.multiply(sheet.image, crayon)
        photos.append(sheet.photographed(number, curl=5))
        photos[-1].save(f"pile/{number}.jpg", quality=90)
    command("scan", "pile")
    found = [Image.open(path) for path in sorted(Path("art").glob("*.jpg"))]
    tiles = (ImageOps.pad(image, (400, 400), color="#e9e5dc") for image in (*photos, *found))
    save("scanned", [*tiles], columns=3)
    options = {"deck": "class.csv", "style": "school", "art": "art", "dpi": 200}
    sides = [(f"1-{number:02}", side) for number in drawn for side in ("yomifuda", "efuda")]
    save("class-cards", [preview(id, side=side, **options).reduce(2) for id, side in sides])


def play() -> None:
    """Needs Chromium on PATH, as the browser tests do."""
    command("export", "pictures")
    names = "fan", "group-2", "size", "contents-boxed"
    square = (Image.open(f"build/export/pictures/{name}-square.jpg") for name in names)
    save("shop-pictures", [image.reduce(4) for image in square])
    command("export", "reader")
    screens = "", "ordinary next answer", "home table card-2 card-17 card-20", "home practice next"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 390, "height": 780}, reduced_motion="reduce")
        reader, shots = Reader(page, Path("build/export/reader.html").resolve(), [JAPANESE]), []
        for taps in screens:
            reader.tap(*taps.split())
            shots.append(Image.open(BytesIO(page.screenshot())))
    save("reader", shots)


def app() -> None:
    cards = {
        "1-11": "いぬと さんぽ さくらの道《みち》",
        "1-04": "うさぎが 見上《みあ》げる まるい月《つき》",
        "1-09": "さるも 大《だい》すき あまいかき",
        "1-03": "とらが のっそり 竹《たけ》やぶから",
        "1-01": "ねずみの 前歯《まえば》は よくのびる",
        "1-08": "ひつじの 毛糸《けいと》で あったかい",
    }
    deck = "title: どうぶつかるた\nstyle: school\ncards:\n"
    for art, sentence in cards.items():
        write(
            f"shelf/class/{art}.svg", (IMAGES.parents[1] / f"data/eto/art/{art}.svg").read_bytes()
        )
        deck += f"  - {{yomifuda: {sentence}, art: {art}.svg, fields: {{name: なまえ}}}}\n"
    write("shelf/class/deck.yaml", deck)
    write("shelf/class/karutaprint.yaml", "deck: deck.yaml\nfont: bold\nbooklet: true\n")
    running = Running("shelf")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(running.address)
        for lang in ("en", "ja"):
            page.evaluate(f"() => localStorage.setItem('lang', '{lang}')")
            for name, screen, sign in (
                ("app", "cards", ".mat img"),
                ("app-print", "print", ".needs dl"),
            ):
                page.goto("about:blank")
                page.goto(f"{running.address}#project=class&screen={screen}")
                page.locator(sign).first.wait_for()
                page.wait_for_load_state("networkidle")
                page.screenshot(path=IMAGES / f"{name}-{lang}.jpg", quality=88)
    running.stop()


def main() -> None:
    app()
    classroom()
    play()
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
    Path("orders.csv").write_text(
        "order,name,groups,cards,date,amount,address\n"
        "A-001,見本 花子,all,,2026-12-01,2400,000-0000 東京都見本区1-2-3\n"
        'A-002,,"1,4"\nR-001,,,4-03 絵札\n',
        "utf-8",
    )
    command("orders", "orders.csv")
    papers = pages("build/orders/A-001/slip.pdf", 1, height=800)
    papers += pages("build/orders/summary.pdf", 1, height=800)
    save("orders", [paper.crop((0, 0, paper.width, 440)) for paper in papers])


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["KARUTAPRINT_FONTS"] = "none"  # The same pictures on every computer.
        main()
