"""The pictures of 干支かるた, under what the layout lays on top of them."""

from xml.etree import ElementTree

import pytest

import karutaprint
from tests.support import pdf
from tests.support.running import ART, write
from tests.support.samples import svg


def top_right(id, picture, initials):
    write(f"art/{id}.svg", picture)
    card = karutaprint.preview(id, art="art", side="efuda", initials=initials, dpi=127)
    return pdf.pixels_of(card)[:80, -80:]


@pytest.mark.parametrize("path", ART, ids=lambda path: path.stem)
def test_the_initial_hides_nothing_but_background(path):
    ground = '<rect width="580" height="790" fill="#f0f"/>'
    circle = (top_right(path.stem, svg(ground), True) != (255, 0, 255)).any(axis=2)
    assert circle.sum() > 2000

    picture = ElementTree.parse(path).getroot()
    background = picture.find("*[@id='background']")
    background[:] = [ElementTree.fromstring(svg(ground))[0]]
    figure = top_right(path.stem, ElementTree.tostring(picture, "unicode"), False)
    changed = pdf.difference(figure, top_right(path.stem, svg(ground), False)).max(axis=2) > 60
    assert not (changed & circle).any()
