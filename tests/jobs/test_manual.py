"""The rulebook says what the set needs, and no more."""

from itertools import combinations

import pikepdf
import pytest
from kanji_lists import KYOIKU

import karutaprint
from karutaprint.model.text import is_kanji
from karutaprint.typeset import lines
from tests.support import pdf
from tests.support.running import run, write

SETS = ["".join(ids) for count in range(1, 5) for ids in combinations("1234", count)]
PHRASES = {
    "ja": {
        "always": [
            "取った札は点になりません",
            "手を切らないよう",
            "受注生産",
            "おすすめの決め方",
            "1回休みです",
            "さわった絵札を自分の山札に入れます。正しい絵札は、その読み札といっしょに捨て札にします",
            "4つのグループに分かれて",
            "Aさんは3まい、BさんとCさんは4まい",
        ],
        "clash": ["干支読みの○", "7組", "丑は「干支読みのうし」", "「干支読みのね」のように"],
        "several": ["グループがちがえばお手付き"],
        "all": ["ときだけは、いちばん多く", "人数にかかわらず", "48まい"],
        "1": ["Aさんは鼠、Bさんは龍、Cさんは羊", "「りゅう」"],
        "2": ["SEAHORSE", "おんどり", "ルースター"],
        "3": ["日本語で読んでも英語で"],
        "4": ["銭形平次", "もとになったと思われる"],
    },
    "en": {
        "always": [
            "scorenopoints",
            "cutyourhands",
            "madetoorder",
            "wesuggestthis",
            "Sitoutoneround",
            "youtouchedjoinsyourstock.Discardthecorrectefuda,withitsyomifuda",
            "Doidakke",
            "Anowhas3cards;BandChave4each",
        ],
        "clash": ["share7readings", "eto-yominoushi", "eto-yominone"],
        "several": ["fromthewronggroup"],
        "all": ["Ordinarykaruta", "whateverthenumber", "onlyinthisone"],
        "1": ["MouseforA,DragonforBandSheepforC.Thereadercallsりゅう"],
        "2": ["SEAHORSE", "ondori"],
        "3": ["inJapaneseorinEnglish"],
        "4": ["ZenigataHeiji"],
    },
}


def lowest_ink(path, page):
    """In millimetres from the top, above the page number."""
    return (pdf.render(path, page, 1)[:195].min(axis=(1, 2)) < 240).nonzero()[0].max()


@pytest.mark.parametrize("lang", PHRASES)
@pytest.mark.parametrize("groups", SETS)
def test_every_combination_of_groups(groups, lang):
    path = karutaprint.manual(groups=list(groups), lang=lang)
    prose, pages = pdf.prose(path), pdf.page_texts(path)
    holds = {
        "always": True,
        "clash": {"1", "4"} <= set(groups),
        "several": len(groups) > 1,
        "all": len(groups) == 4,
    }
    for condition, phrases in PHRASES[lang].items():
        expected = holds.get(condition, condition in groups)
        assert [phrase for phrase in phrases if (phrase in prose) != expected] == []
    (example,) = (page for page in pages if PHRASES[lang]["always"][-1] in page)
    assert example.startswith(("3人で遊んでみると", "Aroundwiththreeplayers"))
    assert [id for id in "1234" if f"{id}-07" in "".join(pages)] == list(groups)
    assert len(pages) == (8 if len(groups) == 1 else 12)
    assert pages[-1].startswith(("おわりに", "EtoKarutaOnelastword"))
    assert [n for n in range(1, len(pages) + 1) if lowest_ink(path, n) < 140] == []


def test_the_deal_table(full_set):
    one_group = pdf.prose(karutaprint.manual(groups=3, lang="en"))
    assert "Players12efuda26each34each43each52each2leftout62each" in one_group
    five = "5人2まいずつあまり2まい4まいずつあまり4まい7まいずつあまり1まい9まいずつあまり3まい6人"
    assert five in pdf.prose(full_set / "manual.pdf")


def test_pages_bookmarks_title_and_language(full_set):
    path = full_set / "manual.pdf"
    assert set(pdf.sizes(path)) == {(148, 210)}
    with pikepdf.open(path) as file, file.open_outline() as outline:
        assert (file.Root.Lang, file.docinfo.Title) == ("ja", "干支かるた あそびかた")
        marks = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}
    assert marks["はじめに"] == 1 and len(marks) == 14
    folios = [pdf.text_in(path, page, (0, 196, 148, 10)) for page in (1, marks["お手付き"] + 1, 12)]
    assert folios == ["", str(marks["お手付き"] + 1), ""]


@pytest.mark.parametrize("options", [{}, {"groups": "2,3"}, {"deck": "あ.csv"}], ids=str)
def test_kanji_past_the_third_year_have_ruby_that_a_child_can_read(monkeypatch, options):
    write("あ.csv", "読み札\nあ")
    taught = KYOIKU.REIWA2.GRADE1 | KYOIKU.REIWA2.GRADE2 | KYOIKU.REIWA2.GRADE3
    set_cells, seen = lines.cells, []
    monkeypatch.setattr(lines, "cells", lambda *given: seen.append(given[0]) or set_cells(*given))
    lines.set_lines.cache_clear()
    karutaprint.manual(**options, leaflet=True)
    # A sign stands beside its reading in the list, and so needs none.
    bare = {c for text in seen for s in text if not s.ruby for c in s.text if is_kanji(c)}
    assert len(bare) > 20 and bare - taught - set("子丑寅卯辰巳午未申酉戌亥") == set()
    assert min(size for page in pdf.type_sizes("build/leaflet.pdf") for _, size in page) >= 6


def test_the_rulebooks_own_type_is_6_pt_or_more():
    for name in ("eto-1", "eto-2", "eto-3", "eto-4"):  # The cards that it pictures are left blank.
        write(
            f"layouts/cards/{name}.yaml",
            "yomifuda: {a: {fill: '#fff'}}\nefuda: {a: {fill: '#fff'}}",
        )
    assert min(size for page in pdf.type_sizes(karutaprint.manual()) for _, size in page) >= 6


@pytest.mark.parametrize(
    "message, pages, where", [("おめでとう", 12, 0), ("長い文です。" * 30, 16, 1)]
)
def test_a_short_dedication_costs_no_paper(message, pages, where):
    run("orders", write("orders.csv", f"order,groups,name,message\nA,all,見本 花子,{message}"))
    texts = pdf.page_texts("build/orders/A/manual.pdf")
    assert len(texts) == pages and f"見本花子様{message}" in texts[where]


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("pairs", [3, 20, 46])
def test_any_decks_rulebook_is_whole_sheets(pairs, lang):
    deck = write("deck.csv", "yomifuda\n" + "".join(f"{n}ばん\n" for n in range(pairs)))
    pages = pdf.page_texts(karutaprint.manual(deck=deck, lang=lang))
    assert len(pages) % 4 == 0 and all(pages) and pages[-1].startswith("deck")


def test_a_booklet_on_letter_paper():
    said = run("build", "--groups", 1, "--paper", "letter", "--booklet", "--lang", "en")
    assert "on 2 Letter sheets" in said and "pouches of 229 x 292 mm" in said
    assert pdf.sizes("build/manual.pdf") == [(279.4, 215.9)] * 4
    assert "A4" not in pdf.text("build/job.pdf")
    cover = pdf.render("build/manual.pdf", 1)
    cover[16:-16, 16:-16] = 255
    assert cover.min() == 255


def test_the_booklets_page_order():
    write("layouts/manual/eto.en.md.j2", "{% for c in 'ABCDEF' %}{{ c }}\n\n---\n\n{% endfor %}")
    assert "short edge" in run("manual", "--groups", 1, "--lang", "en", "--booklet")
    assert pdf.sizes("build/manual.pdf") == [(297, 210)] * 4
    halves = [
        [pdf.text_in("build/manual.pdf", page, (x, 0, 148, 100)) for x in (0, 149)]
        for page in range(1, 5)
    ]
    assert halves == [["", "A"], ["B", ""], ["F", "C"], ["D", "E"]]
    with pikepdf.open("build/manual.pdf") as file:
        assert file.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_headings_are_not_stranded_and_tables_repeat_their_header():
    filler = (
        "{% for n in range(25) %}行<br>{% endfor %}おわり\n\n## 見出し\n\n| 頭 | 二 |\n|---|---|\n"
    )
    write(
        "layouts/manual/eto.ja.md.j2",
        filler + "{% for n in range(40) %}| 段 | {{ n }} |\n{% endfor %}",
    )
    pages = pdf.page_texts(karutaprint.manual(groups=1))
    assert pages[0].endswith("おわり") and pages[1].startswith("見出し頭二段0")
    assert pages[2].startswith("頭二段")


@pytest.mark.parametrize(
    "text",
    ["**a** | b", "# <Jerry> &amp; <br>", "{{ 7*7 }} {% x %}", "1. \\* [x](y)", "> [!WARNING]"],
)
def test_catalogue_text_stays_text(text):
    write("deck.yaml", f"title: '{text}'\ncards: [{{yomifuda: あ, efuda: '{text}'}}]")
    write(
        "layouts/manual/karuta.ja.md.j2",
        "{{ title }}\n\n> {{ title }}\n\n| a |\n|---|\n| {{ groups[0].cards[0].efuda }} |",
    )
    path = karutaprint.manual(deck="deck.yaml")
    assert pdf.text(path) == "{0}{0}a{0}".format(text.replace(" ", ""))
    assert len(pdf.paths(path, 1)) == 2  # The table's rules, and no warning's border.


def test_marks_typed_in_full_width():
    write("layouts/manual/eto.ja.md.j2", "＃　準備\n\n#遊び方\n\n１．　めくる\n2.　読む")
    assert pdf.text(karutaprint.manual(groups=1)) == "準備遊び方1めくる2読む"


def test_a_warning_keeps_its_breaks_and_nothing_prints_as_none():
    text = "> [!WARNING]\n> **a**<br>**b**{{ groups[0].cards[0].note }}"
    write("layouts/manual/eto.ja.md.j2", text)
    (_, _, top), (_, _, below) = pdf.characters(karutaprint.manual(groups=1), 1)
    assert below - top > 5


def test_bold_works_beside_japanese_brackets():
    write("layouts/manual/eto.ja.md.j2", "これは**「札」**です。\nつづき\\*\\*")
    path = karutaprint.manual(groups=1)
    assert pdf.text(path) == "これは「札」です。つづき**"
    assert b"Bold" in path.read_bytes()
