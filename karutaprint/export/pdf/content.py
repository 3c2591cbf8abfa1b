"""Frames into content streams. A frame or picture that is used twice is written once."""

from collections import Counter, defaultdict
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from karutaprint.export.pdf.colour import Rgb
from karutaprint.export.pdf.embedding import EmbeddedFont
from karutaprint.export.pdf.hairlines import THINNEST, thinnest_inside
from karutaprint.export.pdf.objects import PdfFile, Reference, numbers
from karutaprint.model.drawing.document import Document
from karutaprint.model.drawing.font import FontFace
from karutaprint.model.drawing.frame import (
    REGISTRATION,
    Frame,
    GlyphRun,
    Outline,
    Placed,
    Raster,
    Shape,
    Vector,
)
from karutaprint.model.geometry import POINTS_PER_MM, Matrix

if TYPE_CHECKING:
    from karutaprint.export.pdf.cmyk import Cmyk

Resources = defaultdict[str, dict[str, object]]
_Content = Frame | Vector | Raster

_ALL_PLATES = (
    "[/Separation /All /DeviceCMYK"
    " << /FunctionType 2 /Domain [0 1] /C0 [0 0 0 0] /C1 [1 1 1 1] /N 1 >>]"
)
_CURVE = "{:z.3f} " * 6 + "c"


class Painter:
    """Writes the contents of one document's pages."""

    def __init__(self, file: PdfFile, colours: "Rgb | Cmyk", document: Document) -> None:
        self._file, self._colours = file, colours
        self._thinnest = THINNEST if document.press else 0
        self._has_photos = False
        self._uses: Counter[Frame] = Counter()
        self._glyphs: defaultdict[FontFace, dict[int, list[str]]] = defaultdict(dict)
        frames = dict.fromkeys(page.frame for page in document.pages)
        for frame in frames:
            self._survey(frame)
        if self._has_photos:
            from karutaprint.export.pdf.resample import Photos

            self._photos = Photos(frames, document.dpi)
        self._fonts = {
            face: (f"F{number}", EmbeddedFont(file, face, glyphs))
            for number, (face, glyphs) in enumerate(self._glyphs.items())
        }
        self._objects: dict[tuple[_Content, float], tuple[str, Reference | None]] = {}
        self._boxes: dict[Raster, str] = {}
        self._pages: dict[Frame, dict[str, object]] = {}

    def page_entries(self, frame: Frame) -> dict[str, object]:
        """`Contents` and `Resources`, shared by all pages that show this frame."""
        if frame not in self._pages:
            scale, height = POINTS_PER_MM, frame.size.height * POINTS_PER_MM
            content, resources = self._stream(
                frame, self._thinnest, f"{scale:.7f} 0 0 {-scale:.7f} 0 {height:.4f} cm"
            )
            self._pages[frame] = {
                "Contents": self._file.add_stream(content),
                "Resources": self._file.add(resources),
            }
        return self._pages[frame]

    def _survey(self, frame: Frame) -> None:
        for item in frame.items:
            if isinstance(item, GlyphRun):
                known = self._glyphs[item.pen.face]
                for id, text, _, _ in item.glyphs:
                    if text not in (texts := known.setdefault(id, [])) and text:
                        texts.append(text)
            elif isinstance(item, Placed) and isinstance(item.content, Frame):
                self._uses[item.content] += 1
                if self._uses[item.content] == 1:
                    self._survey(item.content)
            elif isinstance(item, Placed) and isinstance(item.content, Raster):
                self._has_photos = True

    def _stream(
        self, frame: Frame, thinnest: float, start: str = ""
    ) -> tuple[bytes, dict[str, object]]:
        operators = [start]
        resources: Resources = defaultdict(dict)
        self._draw(frame, thinnest, operators, resources)
        return "\n".join(operators).encode(), dict(resources)

    def _draw(
        self, frame: Frame, thinnest: float, operators: list[str], resources: Resources
    ) -> None:
        """`thinnest` is the least width of a stroke, in the frame's own units."""
        for item in frame.items:
            if isinstance(item, GlyphRun):
                operators.append(self._text(item, resources))
            elif isinstance(item, Shape):
                operators.append(self._shape(item, thinnest, resources))
            else:
                operators.append(_entering(item.matrix, item.clip))
                inside = thinnest and thinnest_inside(thinnest, item.matrix)
                self._place(item.content, inside, operators, resources)
                operators.append("Q")

    def _place(
        self, content: _Content, thinnest: float, operators: list[str], resources: Resources
    ) -> None:
        if isinstance(content, Frame) and self._uses[content] == 1:
            self._draw(content, thinnest, operators, resources)
            return
        key = content, 0 if isinstance(content, Raster) else thinnest
        if key not in self._objects:
            reference = self._add_object(*key)
            self._objects[key] = f"X{len(self._objects)}", reference
        name, reference = self._objects[key]
        if reference is None:
            return
        resources["XObject"][name] = reference
        if isinstance(content, Raster):
            operators.append(self._boxes[content])
        operators.append(f"/{name} Do")

    def _add_image(self, photo: Raster) -> Reference | None:
        """`None` if nothing of it shows."""
        if not (part := self._photos.part(photo)):
            return None
        box = part.rect
        self._boxes[photo] = f"{box.width:g} 0 0 {-box.height:g} {box.x:g} {box.bottom:g} cm"
        data, encoding = self._colours.raster(part.pixels)
        width, height = map(int, part.pixels.size)
        image = {"Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
        return self._file.add_encoded(data, {**image, **encoding})

    def _add_object(self, content: _Content, thinnest: float) -> Reference | None:
        if isinstance(content, Raster):
            return self._add_image(content)
        width, height = content.size
        # A form is clipped to its box, so leave room for bleed and for the overlap of tiles.
        room = max(width, height) / 2 + (20 if isinstance(content, Frame) else 0)
        form = {"Subtype": "/Form", "BBox": numbers(-room, -room, width + room, height + room)}
        if isinstance(content, Vector):
            entries = {**form, "Resources": {}, "Filter": "/FlateDecode"}
            return self._file.add_encoded(self._colours.vector(content, thinnest), entries)
        stream, resources = self._stream(content, thinnest)
        return self._file.add_stream(stream, {**form, "Resources": resources})

    def _text(self, run: GlyphRun, resources: Resources) -> str:
        name, font = self._fonts[run.pen.face]
        vertical = run.pen.mode == "vertical"
        operators = [self._colours.paint(run.colour, text=True), "BT"]
        for edition, part in font.by_edition(run):
            resource = name + "V" * vertical + (f"E{edition}" if edition else "")
            resources["Font"][resource] = font.reference(vertical, edition)
            operators.append(f"/{resource} 1 Tf {font.show(part)}")
        return " ".join((*operators, "ET"))

    def _shape(self, shape: Shape, thinnest: float, resources: Resources) -> str:
        if REGISTRATION in (shape.fill, shape.stroke):
            resources["ColorSpace"]["ALL"] = _ALL_PLATES
        fill = self._colours.paint(shape.fill) if shape.fill else ""
        if not shape.stroke:
            return f"{fill} {_path(shape.outline)} {'f' if fill else 'n'}"
        ends = int(shape.round_ends)
        width = max(shape.width, ceil(thinnest * 1000) / 1000)
        pen = f"{width:.3f} w {ends} J {ends} j {numbers(*shape.dash)} 0 d"
        stroke = self._colours.paint(shape.stroke).upper()
        return f"q {fill} {stroke} {pen} {_path(shape.outline)} {'B' if fill else 'S'} Q"


@lru_cache(maxsize=8192)
def _entering(matrix: Matrix, clip: Outline) -> str:
    """Cards, tiles and orders repeat their places. -0.0 equals 0.0, so `z` writes them alike."""
    clipping = f"{_path(clip)} W n " if clip else ""
    return "q {}{:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm".format(clipping, *matrix)


@lru_cache(maxsize=4096)
def _path(outline: Outline) -> str:
    operators, starting = [], True
    for segment in outline:
        if len(segment) == 2:
            operators.append(f"{segment[0]:z.3f} {segment[1]:z.3f} {'m' if starting else 'l'}")
        else:
            operators.append(_CURVE.format(*segment) if segment else "h")
        starting = not segment
    return " ".join(operators)
