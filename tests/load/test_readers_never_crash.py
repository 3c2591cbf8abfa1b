"""Whatever a reader is given, it ends in a result or a `Problem`."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from karutaprint.load.decks.deck import load_deck
from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.messages.problems import KarutaError, Problems
from karutaprint.model.geometry import Size
from karutaprint.model.request import DeckSource
from karutaprint.model.text import plain, spoken
from karutaprint.workspace.workspace import Workspace
from tests.support.running import INPUTS, load_picture, write
from tests.support.samples import svg


def soup(*pieces, most=25):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def read_deck(path, columns=()):
    try:
        deck = load_deck(Workspace(Path()), DeckSource(path, columns), Problems())
    except KarutaError as failure:
        assert all(problem.message and problem.hint for problem in failure.problems)
    else:
        assert deck.cards and all(card.id and card.yomifuda for card in deck.cards)


@given(soup(*"｜|《》犬い a\n"))
def test_ruby_loses_nothing(source):
    with suppress(KarutaError):
        text = parse_ruby(source)
        assert [c for c in "".join(s.text + s.ruby for s in text) if c.isalnum()] == [
            c for c in source if c.isalnum()
        ]


@given(st.text("犬あa", min_size=1), st.text("いぬ", min_size=1), st.text("もが "))
def test_ruby_round_trips(base, ruby, rest):
    text = parse_ruby(f"{rest}｜{base}《{ruby}》{rest}")
    assert (plain(text), spoken(text)) == (rest + base + rest, rest + ruby + rest)


@settings(max_examples=300)
@given(
    soup("yomifuda", "id", "group", "art", "focus", "all", *',\t;"\n\r あ｜《》\0/'),
    st.sampled_from(["utf-8", "utf-16", "cp932"]),
    st.binary(max_size=2),
)
def test_tables(text, encoding, tail):
    read_deck(write("deck.csv", ("yomifuda," + text).encode(encoding) + tail))


COLUMNS = st.tuples(
    st.sampled_from(["yomifuda", "efuda", "id", "name", "x"]),
    soup("a", "#1", "#2", "#9", "+", "-", most=3),
)


@settings(max_examples=600)
@given(
    soup("a", "読み札", "名前", "#html:true\n", "#x column:1\n", "<b>", *',,\t\n\n# -1"'),
    st.lists(COLUMNS, max_size=3),
)
def test_tables_with_any_headers_and_columns(text, columns):
    read_deck(write("deck.txt", text), tuple(columns))


VALUE = st.sampled_from(["あ", "", "\0", 1, None, True, [], ["a"], [[]], {}])


@given(st.lists(st.dictionaries(st.sampled_from(["yomifuda", "id", "", "#"]), VALUE) | VALUE))
def test_json(items):
    read_deck(write("deck.json", json.dumps(items)))


@given(st.integers(0, 5200), st.binary(min_size=1, max_size=8))
def test_damaged_workbooks(position, junk):
    data = (INPUTS / "decks/iroha.xlsx").read_bytes()
    read_deck(write("deck.xlsx", data[:position] + junk + data[position + len(junk) :]))


@settings(max_examples=300)
@given(
    soup(
        "cards: ",
        "groups: ",
        "title: ",
        "yomifuda: ",
        "<<: ",
        "&a ",
        "*a",
        "- ",
        "  ",
        "---",
        *"\n\n[]{},あ'!?",
    )
)
def test_yaml(text):
    read_deck(write("deck.yaml", text))


VALUES = soup(
    *"MmLCcAaZzqth0159.-, e",
    "1e999",
    "url(#a)",
    "#a",
    "rotate(",
    "scale(",
    ")",
    "red",
    "none",
    "%",
    most=12,
)
NAMES = st.sampled_from(
    [
        "d",
        "points",
        "r",
        "width",
        "height",
        "transform",
        "fill",
        "stroke",
        "stroke-dasharray",
        "href",
        "clip-path",
        "style",
        "viewBox",
    ]
)
ATTRIBUTES = st.dictionaries(NAMES, VALUES, max_size=3).map(
    lambda found: " ".join(f'{k}="{v}"' for k, v in found.items())
)
TAGS = st.sampled_from(
    ["path", "rect", "circle", "polygon", "g", "use", "clipPath", "image", "svg"]
)
ELEMENTS = st.recursive(
    st.just(""),
    lambda inner: st.builds('<{0} id="a" {1}>{2}</{0}>{3}'.format, TAGS, ATTRIBUTES, inner, inner),
    max_leaves=5,
)


@settings(max_examples=300)
@given(ELEMENTS, st.just('viewBox="0 0 58 79"') | ATTRIBUTES)
def test_svg(fonts, body, root):
    with suppress(KarutaError):
        picture = load_picture(write("a.svg", svg(body, root)), Size(2, 3), fonts)
        assert min(picture.size) > 0
