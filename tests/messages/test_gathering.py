"""Many places with one fault make one warning."""

from pathlib import Path

import pytest

from karutaprint.messages.message import msg
from karutaprint.messages.problems import KarutaError, Place, Problems


def small(problems, size, card, note=Problems.warn):
    what = msg("set at {size:.0f} pt, under {least}", size=size, least=9)
    note(problems, "small", what, msg("Shorten it."), Place(Path("a.csv"), int(card), card))


def test_each_place_is_kept_with_the_figures_that_differ():
    problems = Problems()
    for size, card in ((7.2, "2"), (8, "3"), (8, "3"), (6, "4")):
        small(problems, size, card)
    problems.warn("other", msg("odd"), msg("Look."))
    gathered, other = problems.warnings
    assert str(gathered) == (
        "a.csv:2: card 2: set at 7 pt, under 9; the same in 2 more places: "
        "a.csv:3 (card 3, 8 pt), a.csv:4 (card 4, 6 pt)\n  hint: Shorten it."
    )
    assert [each.card for each in gathered.gathered] == ["2", "3", "4"]
    assert gathered.arguments == {"size": 7.2, "least": 9} and other.message == "odd"


def test_what_differs_in_a_hint_is_kept():
    problems = Problems()
    for card, word in (("a", "うみ"), ("b", "やま")):
        problems.warn("ruby", msg("odd"), msg("Write {word}.", word=word), Place(card=card))
    assert problems.warnings[0].message == "odd; the same in 1 more place: card b (やま)"


def test_errors_keep_a_line_each_and_warnings_are_gathered_only_once():
    inner, outer = Problems(), Problems()
    for card in "23":
        small(inner, 7, card)
        small(inner, 5, card, Problems.error)
    with outer.collecting():
        inner.stop_on_errors()
    small(outer, 7, "4")
    with pytest.raises(KarutaError) as failure:
        outer.stop_on_errors()
    assert [(p.warning, len(p.gathered)) for p in failure.value.problems] == [
        (False, 0),
        (False, 0),
        (True, 3),
    ]
