"""The rules on one sheet that fits in the box."""

import pytest

import karutaprint
from tests.support import pdf
from tests.support.running import errors, manifest, run, write

LEAFLET = "build/leaflet.pdf"


def letters(path):
    """All but ruby, which is the only kana in the smallest size."""
    sized = [found for page in pdf.type_sizes(path) for found in page]
    smallest = min(size for _, size in sized)
    return [(c, size) for c, size in sized if size > smallest or not "ぁ" <= c <= "ん"]


@pytest.mark.parametrize(
    "lang, said",
    [
        (
            "ja",
            [
                "正しい絵札は、その読み札といっしょに捨て札",
                "干支読みのうし",
                "じゃんけん",
                "猪川ゴエモン",
            ],
        ),
        ("en", ["Discardthecorrectefuda", "eto-yominoushi", "rock,paper", "InokawaGoemon"]),
    ],
)
def test_it_has_all_the_rules_and_cards_at_7_pt_or_more(lang, said):
    karutaprint.manual(leaflet=True, lang=lang)
    assert pdf.sizes(LEAFLET) == [(297, 210)] * 2
    text = "".join(char for char, _ in letters(LEAFLET))
    assert [
        phrase for phrase in [*said, "ROOSTER", "いのしし", "SEAHORSE"] if phrase not in text
    ] == []
    assert min(size for _, size in letters(LEAFLET)) >= 7


def test_no_step_and_no_groups_list_is_divided_between_columns():
    karutaprint.manual(leaflet=True)
    columns = [pdf.text_in(LEAFLET, page, (x, 0, 99, 210)) for page in (1, 2) for x in (0, 99, 198)]
    for first, last in (
        ("ずつめくり", "読んでもかまいません"),
        ("MOUSE", "BOAR"),
        ("チュウジ", "ゴエモン"),
    ):
        assert any(first in column and last in column for column in columns)


def test_it_follows_each_orders_groups_and_language():
    run("orders", write("o.csv", "order,groups,lang,name\nA,2,en,Sam"), "--leaflet", "--no-manual")
    text = pdf.text("build/orders/A/leaflet.pdf")
    assert "ForSam" in text and "ROOSTER" in text and "Group1" not in text
    assert "leaflet" in pdf.text("build/orders/A/slip.pdf")


@pytest.mark.parametrize("options", [{}, {"card_size": "38x52"}, {"paper": "letter"}])
def test_folded_at_its_marks_it_lies_in_the_tray_which_makes_room(options):
    karutaprint.build(box=True, manual=False, **options)
    *_, without = manifest()["box_mm"]["tray"]
    karutaprint.build(box=True, leaflet=True, manual=False, **options)
    *base, depth = manifest()["box_mm"]["tray"]
    width, height = pdf.sizes(LEAFLET)[0]
    marks = [path.box for path in pdf.paths(LEAFLET, 1) if len(path.points) == 2]
    along = 1 + sum(y + h < 7 and w < 0.01 for _, y, w, h in marks)
    across = 1 + sum(x + w < 7 and h < 0.01 for x, _, w, h in marks)
    panel = sorted((width / along, height / across))
    assert all(side <= room - 2 for side, room in zip(panel, sorted(base), strict=True))
    assert depth - without >= along * across * 0.1
    assert "leaflet.pdf" in pdf.text("build/job.pdf")


@pytest.mark.parametrize("pairs, listed", [(46, True), (190, False), (300, False)])
def test_a_deck_too_long_leaves_out_the_list_and_says_so(pairs, listed):
    rows = "".join(f"{n}ばんめの うたを よみあげる,ふだ{n}\n" for n in range(pairs))
    deck = write("deck.csv", f"yomifuda,efuda\n{rows}")
    said = run("build", "--deck", deck, "--leaflet", "--no-manual")
    text = pdf.text(LEAFLET)
    assert "いちばん多い人の勝ち" in text and len(pdf.sizes(LEAFLET)) == 2
    assert ("ふだ45" in text, "入れていません" in text) == (listed, not listed)
    assert ("too long for the leaflet" in said) != listed


def test_rules_that_are_too_long_themselves():
    write("layouts/manual/eto.ja.md.j2", "{% for n in range(400) %}きまり\n\n{% endfor %}")
    assert errors(groups=1, leaflet=True)[0].code == "leaflet-too-long"
