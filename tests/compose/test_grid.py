from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karutaprint.compose.sheets.grid import fit_grid
from karutaprint.compose.sheets.marks import edge_marks
from karutaprint.model.geometry import KARUTA, PAPERS, Size

LENGTHS = st.integers(200, 1500).map(lambda tenths: tenths / 10)


@pytest.mark.parametrize(
    "paper, bleed, count, first",
    [
        ("a4", 3, 9, (21, 33, 52, 73)),
        ("letter", 3, 9, (23.95, 24.2, 52, 73)),
        ("a3", 3, 21, (33, 10, 73, 52)),
        ("b4", 3, 18, (13, 11, 73, 52)),
        ("b5", 3, 8, (15, 15.5, 73, 52)),
        ("a4", 2, 10, (30, 10.5, 73, 52)),
    ],
)
def test_the_slots_that_people_make_jigs_for(paper, bleed, count, first):
    grid = fit_grid(PAPERS[paper].rect, 3, KARUTA, bleed)
    assert (grid.capacity, grid.trim(0)) == (count, pytest.approx(first))


@given(
    st.sampled_from(list(PAPERS.values())),
    st.builds(Size, LENGTHS, LENGTHS),
    st.integers(0, 8),
    st.integers(0, 6),
)
def test_any_grid_is_centred_full_and_clear_of_its_marks(paper, card, margin, bleed):
    grid = fit_grid(paper.rect, margin, card, bleed)
    room, pitch = paper.grown(-margin - 4), card.grown(bleed)
    upright, turned = (
        int((room.width + 1e-6) // w) * int((room.height + 1e-6) // h)
        for w, h in (pitch, pitch.turned)
    )
    assert (grid.capacity, grid.turned) == (max(upright, turned), turned > upright)
    if not grid.capacity:
        return
    assert room.holds(grid.bounds.size) and grid.bounds.centre == pytest.approx(paper.rect.centre)
    trims = [grid.trim(slot) for slot in range(grid.capacity)]
    for one, other in combinations(trims[:30], 2):
        assert min(one.grown(bleed).within(other.grown(bleed)).size) < 1e-6
    cards = grid.bounds.grown(0.999 - bleed)
    for x, y in (point for mark in edge_marks(grid) for point in mark.outline):
        assert margin - 1e-6 <= x <= paper.width - margin + 1e-6
        assert margin - 1e-6 <= y <= paper.height - margin + 1e-6
        assert not (cards.x < x < cards.right and cards.y < y < cards.bottom)
