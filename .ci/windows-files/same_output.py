"""Compares two folders of output: same_output.py ONE OTHER

A zip records its system, and builds of zlib may compress differently. So a file whose bytes differ
is compared by what it holds: a PDF or picture by its look, an archive by its members, and text
without its digests.
"""

import base64
import difflib
import re
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageStat

PICTURES = (b"\x89PNG", b"\xff\xd8", b"RIFF")
EMBEDDED = re.compile(rb"data:image/\w+;base64,([\w+/=]+)")
DIGEST = re.compile(r"\b[0-9a-f]{32,}\b")


def look_alike(one: Image.Image, other: Image.Image) -> bool:
    """To within one level in 255, in every patch of 16 pixels square."""
    if one.size != other.size:
        return False
    difference = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
    return max(most for _, most in ImageStat.Stat(difference.reduce(16)).extrema) <= 1


def parts(data: bytes) -> list[str | bytes | Image.Image]:
    if data.startswith(PICTURES):
        return [Image.open(BytesIO(data))]
    if data.startswith(b"%PDF"):
        pages = list(pdfium.PdfDocument(data))
        texts = (page.get_textpage().get_text_bounded() for page in pages)
        return [*texts, *(page.render().to_pil() for page in pages)]
    if data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            names = archive.namelist()
            return [DIGEST.sub("", "\n".join(names)), *map(archive.read, names)]
    text = EMBEDDED.sub(b"", data).decode(errors="backslashreplace")
    return [DIGEST.sub("", text), *map(base64.b64decode, EMBEDDED.findall(data))]


def hold_the_same(one: object, other: object) -> bool:
    match one, other:
        case _ if one == other:
            return True
        case bytes(), bytes():
            first, second = parts(one), parts(other)
            return len(first) == len(second) and all(map(hold_the_same, first, second))
        case Image.Image(), Image.Image():
            return look_alike(one, other)
        case str(), str():
            lines = (text.splitlines(keepends=True) for text in (one, other))
            sys.stdout.writelines(difflib.unified_diff(*lines))
    return False


def verdict(one: Path, other: Path) -> str:
    if not (one.is_file() and other.is_file()):
        return "MISSING"
    first, second = one.read_bytes(), other.read_bytes()
    if first == second:
        return "same bytes"
    return "same content" if hold_the_same(first, second) else "DIFFERENT"


if __name__ == "__main__":
    folders = [Path(name) for name in sys.argv[1:]]
    names = sorted({p.relative_to(f) for f in folders for p in f.rglob("*") if p.is_file()})
    verdicts = {name: verdict(*(folder / name for folder in folders)) for name in names}
    for found in sorted(set(verdicts.values())):
        which = [str(name) for name in names if verdicts[name] == found]
        sys.stdout.write(f"{found}: {len(which)} files {which if found.isupper() else ''}\n")
    sys.exit(any(found.isupper() for found in verdicts.values()))
