"""A small picture of a pair in each bundled style: both fronts, then both backs, with the bleed.

After a deliberate change of look, redraw them and look at them:

    python -m tests.support.references
"""

import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from tests.support import pdf
from tests.support.running import INPUTS, ROOT, manifest, run, write
from tests.support.samples import svg

FOLDER = INPUTS / "references"
STYLES = sorted(path.stem for path in (ROOT / "layouts/styles").glob("*.yaml"))
LOOKS = {
    **{style: (style.partition("-")[0], "--style", style) for style in STYLES},
    **{f"eto-{group}": ("eto", "--cards", f"{group}-05") for group in "1234"},
}
"""For each picture, the starter and the options."""

_PER_MM, _FINER, _BLEED = 2, 4, 3
_ART = svg('<path d="M0 0H58V79H0Z" fill="#cde"/><circle cx="29" cy="34" r="15" fill="#d84"/>')


def draw(look):
    """From the PDF that is built in the working folder, with one plain picture for all the art."""
    starter, *options = LOOKS[look]
    run("init", "deck", "--from", starter)
    for path in Path("deck/art").glob("*.svg"):
        write(path, _ART)
    run("build", "--deck", "deck/deck.yaml", "--no-manual", "--out", "build", *options)
    sides = manifest()["cards"]
    pair = [side for side in sides if side["id"] == sides[0]["id"]]
    pair.sort(key=lambda side: (side["side"] == "back", side["kind"] == "efuda"))
    fine = _PER_MM * _FINER  # Averaging a finer picture evens out how each PDFium smooths edges.
    pages = {n: pdf.render("build/cards.pdf", n, fine) for n in {side["page"] for side in pair}}
    cards = [pdf.crop(pages[side["page"]], side["trim_mm"], fine, _BLEED) for side in pair]
    return Image.fromarray(np.hstack(cards).astype("uint8")).reduce(_FINER)


def distance(image, look):
    """From its reference: the most by which a square millimetre's red, green or blue differs."""
    drawn, kept = np.asarray(image), pdf.pixels_of(FOLDER / f"{look}.png")
    return pdf.difference(drawn, kept, _PER_MM).max() if drawn.shape == kept.shape else 255


if __name__ == "__main__":
    os.environ["KARUTAPRINT_FONTS"] = ""
    FOLDER.mkdir(exist_ok=True)
    for look in LOOKS:
        with TemporaryDirectory() as folder, chdir(folder):
            small = draw(look).quantize(32, Image.Quantize.MAXCOVERAGE, kmeans=1)
            small.save(FOLDER / f"{look}.png", optimize=True)
