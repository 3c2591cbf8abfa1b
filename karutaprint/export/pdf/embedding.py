"""Fonts into the PDF: subset by HarfBuzz, embedded as CID fonts, and mapped back to Unicode."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from karutaprint.export.pdf.objects import PdfFile, Reference, numbers
from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.drawing.font import FontFace
from karutaprint.model.drawing.frame import GlyphRun

_VERTICAL_ORIGIN = 0.88
"""How far above its baseline PDF hangs a glyph in vertical writing, by default."""
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "STAT", "COLR", "CPAL", "SVG ")
# Without the identity charset, a CID-keyed font such as Noto draws the wrong glyphs.
_FLAGS = (
    hb.SubsetFlags.CFF_IDENTITY_CHARSET
    | hb.SubsetFlags.DOWNGRADE_CFF2
    | hb.SubsetFlags.DESUBROUTINIZE
    | hb.SubsetFlags.NO_HINTING
    | hb.SubsetFlags.NO_LAYOUT_CLOSURE
)


class _Subset(NamedTuple):
    program: bytes
    is_cff: bool
    codes: Mapping[int, int]
    """From the face's glyph ids to the subset's."""


@lru_cache(maxsize=32)
def _subset(face: FontFace, glyphs: frozenset[int]) -> _Subset:
    source = face.font.face
    request = hb.SubsetInput()
    request.flags = _FLAGS
    request.glyph_set.update(hb.Set(set(glyphs if face.may_subset else range(source.glyph_count))))
    # Only a CFF font's outlines are embedded, and its other tables are slow to subset.
    only_outlines = (
        set(source.table_tags) - {"CFF ", "head", "maxp"} if "CFF " in source.table_tags else ()
    )
    for table in (*_UNUSED_TABLES, *only_outlines):
        request.drop_table_tag_set.add(int.from_bytes(table.encode()))
    for axis, value in face.variations:
        request.pin_axis_location(source, axis, value)
    try:
        plan = hb.SubsetPlan(source, request)
        result = plan.execute()
    except (RuntimeError, MemoryError):
        message = msg("this font cannot be embedded")
        hint = msg("The file may be damaged. Use another font.")
        raise error("font-damaged", message, hint, Place(face.path)) from None
    is_cff = "CFF " in result.table_tags
    program = result.reference_table("CFF ").data if is_cff else result.blob.data
    return _Subset(program, is_cff, dict(plan.old_to_new_glyph_mapping.items()))


class EmbeddedFont:
    """The glyphs of one face that a document uses, each with the texts that it stands for.

    A PDF font gives a glyph one text. So a glyph's second text, such as 葛 with a selector beside
    plain 葛, is written in a second edition of the font, which shares the outlines.
    """

    def __init__(self, file: PdfFile, face: FontFace, glyphs: Mapping[int, Sequence[str]]) -> None:
        self._file, self._face, self._texts = file, face, glyphs
        subset = _subset(face, frozenset(glyphs))
        em = face.units_per_em
        self._widths = {id: round(face.font.get_glyph_h_advance(id) / em, 4) for id in glyphs}
        self._codes = {id: f"<{subset.codes[id]:04x}>" for id in glyphs}
        checksum = zlib.crc32(subset.program)
        tag = "".join(chr(65 + checksum // 26**place % 26) for place in range(6))
        self._name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', face.name) or 'Font'}"
        self._descendant = self._add_descendant(subset)
        self._has_editions = any(len(texts) > 1 for texts in glyphs.values())
        self._unicode: dict[int, Reference] = {}
        self._references: dict[tuple[bool, int], Reference] = {}

    def by_edition(self, run: GlyphRun) -> Iterator[tuple[int, GlyphRun]]:
        if not self._has_editions:
            yield 0, run
            return
        for edition, glyphs in groupby(
            run.glyphs, lambda glyph: self._texts[glyph[0]].index(glyph[1]) if glyph[1] else 0
        ):
            yield edition, GlyphRun(run.pen, run.colour, tuple(glyphs))

    def reference(self, vertical: bool, edition: int) -> Reference:
        """Columns are written with Identity-V, or their text would be copied out of order."""
        if edition not in self._unicode:
            texts = {self._codes[id]: t[edition] for id, t in self._texts.items() if t[edition:]}
            self._unicode[edition] = self._file.add_stream(_to_unicode(texts))
        if (vertical, edition) not in self._references:
            self._references[vertical, edition] = self._file.add(
                {
                    "Type": "/Font",
                    "Subtype": "/Type0",
                    "BaseFont": self._name,
                    "Encoding": "/Identity-V" if vertical else "/Identity-H",
                    "DescendantFonts": [self._descendant],
                    "ToUnicode": self._unicode[edition],
                }
            )
        return self._references[vertical, edition]

    def show(self, run: GlyphRun) -> str:
        """Operators that put each glyph exactly where the typesetter did, at font size 1."""
        _, size, mode, squeeze = run.pen
        widths, codes = self._widths, self._codes
        # Each glyph as (across the line, along it, its own advance, code).
        if mode == "horizontal":
            matrix, unit = f"{size * squeeze:.4f} 0 0 {-size:.4f}", size * squeeze
            glyphs = [(y, x, widths[id], codes[id]) for id, _, x, y in run.glyphs]
        elif mode == "sideways":
            matrix, unit = f"0 {size:.4f} {size:.4f} 0", size
            glyphs = [(x, y, widths[id], codes[id]) for id, _, x, y in run.glyphs]
        else:
            matrix, unit = f"{size:.4f} 0 0 {-size:.4f}", size
            glyphs = [
                (round(x + widths[id] * size / 2, 3), y - _VERTICAL_ORIGIN * size, 1, codes[id])
                for id, _, x, y in run.glyphs
            ]
        sign = 1 if mode == "vertical" else -1
        operators = []
        for across, group in groupby(glyphs, lambda glyph: glyph[0]):
            row = list(group)
            start = cursor = row[0][1]
            parts = []
            for _, along, advance, code in row:
                if shift := round((along - cursor) / unit * 1000):
                    parts.append(str(sign * shift))
                parts.append(code)
                cursor += (shift / 1000 + advance) * unit
            x, y = (start, across) if mode == "horizontal" else (across, start)
            shown = "".join(parts).replace("><", "")
            operators.append(f"{matrix} {x:.3f} {y:.3f} Tm[{shown}]TJ")
        return " ".join(operators)

    def _add_descendant(self, subset: _Subset) -> Reference:
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": self._name,
            "Flags": 4,
            "FontBBox": numbers(-1000, -1100, 3000, 1900),
            "ItalicAngle": 0,
            "Ascent": 880,
            "Descent": -120,
            "CapHeight": 733,
            "StemV": 80,
        }
        widths = sorted((subset.codes[id], width) for id, width in self._widths.items())
        font = {
            "Type": "/Font",
            "BaseFont": self._name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "DW": 1000,
            "W": "[" + " ".join(f"{c} [{w * 1000:g}]" for c, w in widths if w != 1) + "]",
        }
        program = subset.program
        if subset.is_cff:
            descriptor["FontFile3"] = self._file.add_stream(program, {"Subtype": "/CIDFontType0C"})
            font["Subtype"] = "/CIDFontType0"
        else:
            descriptor["FontFile2"] = self._file.add_stream(program, {"Length1": len(program)})
            font |= {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        return self._file.add({**font, "FontDescriptor": self._file.add(descriptor)})


def _to_unicode(texts: Mapping[str, str]) -> bytes:
    pairs = [f"{code} <{text.encode('utf-16-be').hex()}>" for code, text in texts.items()]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), 100):  # The format allows 100 to a section.
        section = pairs[start : start + 100]
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
