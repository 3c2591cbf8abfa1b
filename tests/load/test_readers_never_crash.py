"""Whatever a reader is given, it ends in a sound result or in a `Problem` with a hint."""

import json

from hypothesis import given
from hypothesis import strategies as st

from karutaprint.load.formats.ruby import parse_ruby
from karutaprint.messages.problems import reporting
from karutaprint.model.geometry import Size
from karutaprint.model.text import plain, spoken
from tests.support.decks import pairs, read
from tests.support.fuzzing import reads_some_and_refuses_some
from tests.support.running import INPUTS, load_picture, write
from tests.support.samples import svg


def soup(*pieces, most=25):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def spoilt(sound, junk):
    """A sound file with some junk put in anywhere."""
    return st.builds(
        lambda at, text: sound[:at] + text + sound[at:], st.integers(0, len(sound)), junk
    )


def read_deck(path, *columns):
    """All that its yomifuda say."""
    deck, _ = read(path, *columns)
    assert deck.cards and all(card.id and card.yomifuda for card in deck.cards)
    assert len({card.id for card in deck.cards}) == len(deck.cards)
    return "".join(plain(card.yomifuda) for card in deck.cards)


@reads_some_and_refuses_some(soup(*"｜|《》犬い a\n"))
def test_ruby_loses_nothing(source):
    kept = "".join(span.text + span.ruby for span in parse_ruby(source))
    assert [c for c in kept if c.isalnum()] == [c for c in source if c.isalnum()]


@given(st.text("犬あa", min_size=1), st.text("いぬ", min_size=1), st.text("もが "))
def test_ruby_round_trips(base, ruby, rest):
    text = parse_ruby(f"{rest}｜{base}《{ruby}》{rest}")
    assert (plain(text), spoken(text)) == (rest + base + rest, rest + ruby + rest)


CELLS = "yomifuda", "id", "group", "art", "focus", "all", *',\t;"\n\r あ｜《》\0/'


@reads_some_and_refuses_some(
    soup(*CELLS).map("yomifuda,{}".format)
    | spoilt("yomifuda,id\n猫,a\n猿,b\n", soup(*CELLS, most=3)),
    st.sampled_from(["utf-8", "utf-16", "cp932"]),
    st.just(b"") | st.binary(max_size=2),
    examples=400,
)
def test_tables(text, encoding, tail):
    read_deck(write("deck.csv", text.encode(encoding) + tail))


COLUMNS = st.builds(
    "{}={}".format,
    st.sampled_from(["yomifuda", "efuda", "id", "name", "x"]),
    soup("a", "#1", "#2", "#9", "+", "-", most=3).filter(bool),
)
LINES = soup("a", "読み札", "名前", "#html:true\n", "#x column:1\n", "<b>", *',,\t\n\n# -1"')


@reads_some_and_refuses_some(
    LINES | spoilt("読み札,a\n猫,b\n", LINES),
    st.lists(COLUMNS, max_size=3) | st.sampled_from([["yomifuda=#1"], ["efuda=a"]]),
    examples=800,
)
def test_tables_with_any_headers_and_columns(text, columns):
    read_deck(write("deck.txt", text), *columns)


VALUE = st.sampled_from(["あ", "", "\0", 1, None, True, [], ["a"], [[]], {}])
ITEM = st.dictionaries(st.sampled_from(["yomifuda", "id", "", "#"]), VALUE) | VALUE
CARD = st.fixed_dictionaries({"yomifuda": st.text("あ犬a", min_size=1)}, optional={"id": VALUE})


@reads_some_and_refuses_some(
    st.lists(ITEM, max_size=4) | st.lists(CARD, max_size=4),
    st.sampled_from([[], [{"yomifuda": "猫"}]]),
)
def test_json(items, sound):
    said = read_deck(write("deck.json", json.dumps(items + sound)))
    assert ("猫" in said) == bool(sound)


WORKBOOK = INPUTS / "decks/iroha.xlsx"


# The zip's first header repeats its directory, so damage there can be harmless.
@reads_some_and_refuses_some(
    st.integers(0, 5200) | st.integers(4, 18), st.binary(min_size=1, max_size=8)
)
def test_a_damaged_workbook_is_read_whole_or_not_at_all(position, junk):
    data = WORKBOOK.read_bytes()
    damaged = write("deck.xlsx", data[:position] + junk + data[position + len(junk) :])
    assert pairs(damaged) == pairs(WORKBOOK)


YAML = "cards: ", "groups: ", "title: ", "yomifuda: ", "<<: ", "&a ", "*a", "- ", "  ", "---"
YAML += tuple("\n\n[]{},あ'!?")


@reads_some_and_refuses_some(
    soup(*YAML)
    | spoilt("title: 動物かるた\ncards:\n  - yomifuda: 猫が鳴く\n", soup(*YAML, most=2))
    | soup(*YAML, most=3).map("title: a\ncards:\n  - yomifuda: 猫{}".format),
    examples=600,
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


@reads_some_and_refuses_some(ELEMENTS, st.just('viewBox="0 0 58 79"') | ATTRIBUTES, examples=300)
def test_svg(body, root, fonts):
    with reporting() as problems:
        picture = load_picture(write("a.svg", svg(body, root)), Size(2, 3), fonts, problems)
    assert min(picture.size) > 0
