"""The rulebook says what the set needs, and no more."""

from itertools import combinations

import pikepdf
import pytest

import karutaprint
from tests.support import pdf
from tests.support.running import errors, run, write

SETS = ["".join(ids) for count in range(1, 5) for ids in combinations("1234", count)]
PHRASES = {
    "ja": {
        "always": [
            "取った札は点になりません",
            "手を切らないよう",
            "受注生産",
            "提案です",
            "1回休みです",
            "さわった札を自分の山札に",
            "Aさん3枚、Bさん4枚、Cさん4枚",
        ],
        "clash": ["干支読みの○", "7組", "丑は「干支読みのうし」、子も「干支読みのね」"],
        "several": ["グループがちがえばお手付き"],
        "all": ["ふつうのかるた", "人数にかかわらず", "48枚"],
        "1": ["Aさんは鼠、Bさんは龍、Cさんは羊", "「りゅう」"],
        "2": ["SEAHORSE", "おんどり"],
        "3": ["日本語で読んでも英語で"],
    },
    "en": {
        "always": [
            "isnotapoint",
            "cutyourhands",
            "madetoorder",
            "Thesearesuggestions",
            "Sitoutoneround",
            "joinsyourstock",
            "A3,B4andC4",
        ],
        "clash": ["干支読みの○", "share7readings", "eto-yominoushi"],
        "several": ["fromthewronggroup"],
        "all": ["Ordinarykaruta", "whateverthenumber", "48"],
        "1": ["MouseforA,DragonforBandSheepforC.Thereadercallsりゅう"],
        "2": ["SEAHORSE", "ondori"],
        "3": ["inJapaneseorinEnglish"],
    },
}


@pytest.mark.parametrize("lang", PHRASES)
@pytest.mark.parametrize("groups", SETS)
def test_every_combination_of_groups(groups, lang):
    path = karutaprint.manual(groups=list(groups), lang=lang)
    prose, everything = pdf.prose(path), pdf.text(path)
    holds = {
        "always": True,
        "clash": {"1", "4"} <= set(groups),
        "several": len(groups) > 1,
        "all": len(groups) == 4,
    }
    for condition, phrases in PHRASES[lang].items():
        expected = holds.get(condition, condition in groups)
        assert [phrase for phrase in phrases if (phrase in prose) != expected] == []
    (example,) = (page for page in pdf.page_texts(path) if PHRASES[lang]["always"][-1] in page)
    assert example.startswith(("3人で遊んでみると", "Aroundwiththreeplayers"))
    assert [id for id in "1234" if f"{id}-07" in everything] == list(groups)
    if holds["clash"]:
        assert all(
            f"干支読みの{r}" in prose for r in ("とら", "うま", "ひつじ", "さる", "とり", "いぬ")
        )


def test_the_deal_table(full_set):
    one_group = pdf.prose(karutaprint.manual(groups=3, lang="en"))
    assert "Players12efuda26each34each43each52each2leftout62each" in one_group
    assert (
        "5人2枚ずつあまり2枚4枚ずつあまり4枚7枚ずつあまり1枚9枚ずつあまり3枚6人2枚ずつ4枚ずつ6枚ずつ8枚ずつ"
        in pdf.prose(full_set / "manual.pdf")
    )


def test_pages_bookmarks_title_and_language(full_set):
    path = full_set / "manual.pdf"
    assert set(pdf.sizes(path)) == {(148, 210)}
    with pikepdf.open(path) as file, file.open_outline() as outline:
        assert (file.Root.Lang, file.docinfo.Title) == ("ja", "干支かるた あそびかた")
        marks = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}
    assert marks["はじめに"] == 1 and len(marks) == 13
    assert pdf.text_in(path, marks["お手付き"] + 1, (0, 194, 148, 10)) == str(marks["お手付き"] + 1)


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
        "{% for n in range(26) %}行<br>{% endfor %}おわり\n\n## 見出し\n\n| 頭 | 二 |\n|---|---|\n"
    )
    write(
        "layouts/manual/eto.ja.md.j2",
        filler + "{% for n in range(40) %}| 段 | {{ n }} |\n{% endfor %}",
    )
    pages = pdf.page_texts(karutaprint.manual(groups=1))
    assert pages[0].endswith("おわり") and pages[1].startswith("見出し頭二段0")
    assert pages[2].startswith("頭二段")


@pytest.mark.parametrize(
    "mistake, said",
    [
        ("{% if %}", "template mistake"),
        ("{{ titel }}", "titel"),
        ("{{ groups[0].cards[99].id }}", "99"),
        ("{{ pair('1-01') }}", "a card is needed"),
        ("{{ 1 / 0 }}", "division"),
        ("｜山札《やまふだ", "ruby"),
        ("**とじわすれ", "not closed"),
        ("{{ title }}は**と{% if 1 %}じ{% endif %}", "not closed"),
        ("｛｛ title ｝｝", "full-width"),
        ("{{ groups[0] }}", "several things"),
        ("| 甲 | 乙 |\n|---|", "table"),
        ("りゅう🐉", "U+1F409"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{{ cover.__self__ }}", "unsafe"),
        ("{{ cover(title).rows }}", "unsafe"),
        ("{% include '../../karutaprint.yaml' %}", "outside"),
        ("{{ 'あ' * 999999999 }}", "too large"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "loops"),
    ],
)
def test_a_template_mistake_names_its_file_and_line(mistake, said):
    write("layouts/manual/eto.ja.md.j2", f"# はじめに\n\n{{{{ title }}}}です。\n\n{mistake}\n")
    (problem,) = errors(groups=1)
    assert (problem.file.name, problem.line) == ("eto.ja.md.j2", 5)
    assert said in problem.message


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
