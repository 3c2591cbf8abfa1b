"""Compares two folders of output: same_output.py ONE OTHER

Builds of zlib compress differently, so PDFs and PNGs that differ in their bytes are compared by
what they show.
"""

import difflib
import json
import sys
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageStat


def pictures(path: Path) -> list[Image.Image]:
    if path.suffix == ".png":
        return [Image.open(path).convert("RGB")]
    return [page.render().to_pil() for page in pdfium.PdfDocument(path.read_bytes())]


def look_alike(one: Path, other: Path) -> bool:
    first, second = pictures(one), pictures(other)
    return [page.size for page in first] == [page.size for page in second] and all(
        max(ImageStat.Stat(ImageChops.difference(a, b)).mean) < 0.1
        for a, b in zip(first, second, strict=True)
    )


def without_digests(path: Path) -> object:
    return json.loads(path.read_bytes()) | {"checksums": None, "fingerprint": None}


def verdict(one: Path, other: Path) -> str:
    if not (one.is_file() and other.is_file()):
        return "MISSING"
    if one.read_bytes() == other.read_bytes():
        return "same bytes"
    if one.suffix in (".pdf", ".png"):
        return "same look" if look_alike(one, other) else "DIFFERENT"
    if one.name == "order.json" and without_digests(one) == without_digests(other):
        return "same but for checksums"
    lines = (path.read_text("utf-8").splitlines(keepends=True) for path in (one, other))
    sys.stdout.writelines(difflib.unified_diff(*lines))
    return "DIFFERENT"


if __name__ == "__main__":
    folders = [Path(name) for name in sys.argv[1:]]
    names = sorted({p.relative_to(f) for f in folders for p in f.rglob("*") if p.is_file()})
    verdicts = {name: verdict(*(folder / name for folder in folders)) for name in names}
    for found in sorted(set(verdicts.values())):
        which = [str(name) for name in names if verdicts[name] == found]
        sys.stdout.write(f"{found}: {len(which)} files {which if found.isupper() else ''}\n")
    sys.exit(any(found.isupper() for found in verdicts.values()))
