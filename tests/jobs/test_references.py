"""Each bundled style still looks like its picture in `tests/inputs/references/`."""

import pytest

from tests.support import references

MOST = 40
"""Of 255. The references have 32 colours, and PDFium's releases smooth edges differently."""


@pytest.mark.parametrize("look", references.LOOKS)
def test_a_style_looks_like_its_reference(look):
    assert references.distance(references.draw(look), look) < MOST


@pytest.mark.parametrize("look", ["hyakunin-plain", "words"])
def test_cards_that_slip_by_half_a_millimetre_do_not(look):
    drawn = references.draw(look)
    assert references.distance(drawn.rotate(0, translate=(1, 0), fillcolor="white"), look) > MOST
