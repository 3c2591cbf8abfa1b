"""Line breaking and orientation, against Unicode's own data."""

import unicodedata
from functools import cache
from itertools import pairwise

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from karutaprint.model.text import literal
from karutaprint.typeset import characters
from karutaprint.typeset.breaking import balanced_lines, extent, fill_lines
from karutaprint.typeset.cells import Cell, cells
from karutaprint.typeset.joints import Joint
from karutaprint.typeset.orientation import Orientation, orientation
from karutaprint.typeset.shaping import face_for, shape
from karutaprint.typeset.style import Voice

ASSIGNED = "".join(
    char for char in map(chr, range(0x32000)) if unicodedata.category(char) not in ("Cn", "Cs")
)
NEVER_FIRST = ["CL", "CP", "EX", "IS", "SY", "NS", "CJ", "IN", "PO", "BA", "HY", "HH", "GL", "WJ"]
NEVER_LAST = ["OP", "PR", "BB", "GL", "WJ"]
OTHERS = "AI AK AL AP AS B2 CB CM EB EM H2 H3 HL ID JL JT JV NU QU RI SA VF VI XX ZW ZWJ"


@cache
def members(name):
    return [char for char in regex.findall(rf"\p{{lb={name}}}", ASSIGNED) if not char.isspace()]


def of_classes(names):
    return st.sampled_from([name for name in names if members(name)]).flatmap(
        lambda name: st.sampled_from(members(name))
    )


def test_the_everyday_characters_agree_with_unicode():
    everyday = set(characters.EVERYDAY.findall(ASSIGNED))

    def having(classes, quotes):
        properties = "".join(rf"\p{{lb={name}}}" for name in classes)
        return set(regex.findall(rf"[{properties}\p{{{quotes}}}]", "".join(everyday)))

    # JLReq adds the tilde and the number signs, and ※ belongs to the note that it starts.
    assert set(filter(characters.never_first, everyday)) == having(NEVER_FIRST, "Pf") | {"～"}
    assert set(filter(characters.never_last, everyday)) == having(NEVER_LAST, "Pi") | {"#", "※"}


def test_jlreq_classes():
    assert all(map(characters.never_first, "〙〟»‐〜゠–‼⁇⁈⁉・：ヽゞ々〻ーゕㇰㇿ°′″℃￠％‰㏋ℓ㌔㎡"))
    assert all(map(characters.never_last, "〘〝«｟¥￥＄£＃€№"))


@given(
    st.lists(of_classes([*NEVER_FIRST, *NEVER_LAST, *OTHERS.split()]), min_size=1, max_size=12),
    st.integers(4, 12),
)
def test_no_class_is_left_at_the_wrong_end_of_a_line(chars, measure):
    text = "".join(f"山{char}川" for char in chars)
    row = [Cell(char, 1) for char in text]
    for lines in fill_lines(row, measure), balanced_lines(row, measure, Joint.IN_WORD):
        assert "".join(cell.text for line in lines for cell in line) == text
        assert max(map(extent, lines)) <= measure
        for before, after in pairwise(lines):
            assert not any(after[0].text in members(name) for name in NEVER_FIRST)
            assert not any(before[-1].text in members(name) for name in NEVER_LAST)


def test_orientations_are_those_of_uax_50():
    data = pytest.importorskip("unicodedataplus")
    wrong = [
        c for c in ASSIGNED if data.vertical_orientation(c) not in orientation(c).value.split()
    ]
    assert wrong == []


@pytest.mark.parametrize("way", Orientation)
def test_every_printable_sign_stands_as_its_class_asks(fonts, way):
    family = fonts["bold"]
    signs = [
        char
        for char in ASSIGNED
        if orientation(char) is way and unicodedata.category(char)[0] in "PS" and char > "~"
    ]
    upright_with_digits = regex.compile(r"[\p{Sc}°′″；：“”]")
    signs = [c for c in signs if face_for(c, family) and not upright_with_digits.match(c)]
    assert len(signs) > 20
    for char in signs:
        (cell,) = cells(literal(char), Voice(family, vertical=True))
        glyph = cell.glyphs[0]
        assert "".join(glyph.text for glyph in cell.glyphs) == char
        if way is Orientation.UPRIGHT:
            assert glyph.pen.mode != "sideways", char
        else:
            assert glyph.pen.mode == "sideways" or glyph.id != shape(char, family).glyphs[0].id, (
                char
            )


@pytest.mark.parametrize(
    "role, weight", [("sans", 400), ("serif", 400), ("bold", 700), ("round", 700)]
)
def test_a_latin_word_has_one_face_of_its_roles_weight(fonts, role, weight):
    (face,) = {glyph.pen.face for glyph in shape("Wałęsaŋǯ₂", fonts[role]).glyphs}
    assert dict(face.variations)["wght"] == weight
