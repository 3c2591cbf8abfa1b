"""The Vertical_Orientation property of Unicode 16 (UAX 50), which `unicodedata` and `regex` lack.

A test compares these ranges with Unicode's data, for every assigned character.
"""

from bisect import bisect_right
from enum import Enum


class Orientation(Enum):
    UPRIGHT = "U or Tu"
    TURNED = "Tr"
    """It has a form of its own for columns, and is rotated only in a font that lacks that."""
    ROTATED = "R"


def _edges(ranges: str) -> list[int]:
    """Where each range starts and stops, so that an odd number of them precede what is in one."""
    pairs = (each.split("-") for each in ranges.split())
    return [edge for pair in pairs for edge in (int(pair[0], 16), int(pair[-1], 16) + 1)]


_UPRIGHT = _edges("""
    A7 A9 AE B1 BC-BE D7 F7 2EA-2EB 1100-11FF 1401-167F 18B0-18F5 2016 2020-2021 2030-2031
    203B-203C 2042 2047-2049 2051 20DD-20E0 20E2-20E4 2100-2101 2103-2109 210F 2113-2114
    2116-2117 211E-2123 2125 2127 2129 212E 2135-213F 2145-214A 214C-214D 214F-2189 221E
    2234-2235 2300-2307 230C-231F 2324-2328 232B 237D-239A 23BE-23CD 23CF 23D1-23DB 23E2-2422
    2424-24FF 25A0-2619 2620-2767 2776-2793 2B12-2B2F 2B50-2B59 2B97 2BB8-2BD1 2BD3-2BEB
    2BF0-2BFF 2E50-2E51 2E80-3007 3012-3013 3020-302F 3031-309F 30A1-30FB 30FD-A4C6 A960-A97C
    AC00-D7FB E000-FAD9 FE10-FE19 FE30-FE48 FE50-FE57 FE5F-FE62 FE68-FE6B FF01-FF07 FF0A-FF0C
    FF0E-FF19 FF1F-FF3A FF3C FF3E FF40-FF5A FFE0-FFE2 FFE4-FFE6 FFFC-FFFD 10980-1099F
    11580-115DD 11A00-11ABF 13000-14646 16FE0-1B2FB 1CF00-1D1EA 1D2E0-1D378 1D800-1DAAF
    1F000-1F7F0 1F900-1FAF8 20000-3FFFD F0000-10FFFD
""")
_TURNED = _edges("""
    2329-232A 3008-3011 3014-301F 3030 30A0 30FC FE59-FE5E FF08-FF09 FF1A-FF1B FF3B FF3D FF3F
    FF5B-FF60 FFE3
""")


def orientation(char: str) -> Orientation:
    if bisect_right(_UPRIGHT, ord(char)) % 2:
        return Orientation.UPRIGHT
    return Orientation.TURNED if bisect_right(_TURNED, ord(char)) % 2 else Orientation.ROTATED
