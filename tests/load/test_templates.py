"""A user's rulebook template: its mistakes, its limits, and that it works as a bundled one."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import karutaprint
from karutaprint.load.templates import templates
from karutaprint.messages.problems import KarutaError
from karutaprint.model.drawing.blocks import Figure, Paragraph, Rich
from karutaprint.model.drawing.frame import Frame
from karutaprint.model.geometry import Size
from karutaprint.model.text import Span, literal
from karutaprint.workspace import worker
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace
from tests.support.running import ROOT, errors, write

OWN = "layouts/manual/eto.ja.md.j2"


def render(context):
    return templates.Templates(Library(Workspace(Path()), Path())).render("eto", "ja", context)


def with_line_five(text):
    write(OWN, f"# はじめに\n\n{{{{ title }}}}です。\n\n{text}\n\nおわり{{{{ pairs }}}}\n")
    (problem,) = errors(groups=1)
    assert problem.file.name == "eto.ja.md.j2"
    return problem


@pytest.mark.parametrize(
    "mistake, said",
    [
        ("{% if %}", "template mistake"),
        ("{{ titel }}", "titel"),
        ("{{ groups[0].cards[99].id }}", "99"),
        ("{{ pair('1-01') }}", "a card is needed"),
        ("{{ pair(crad) }}", "crad"),
        ("{{ pair() }}", "argument"),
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
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "recursion"),
        ("{{ cover('あ' * 99999) }}", "too large"),
        ("{{ gallery(groups[0].cards * 99999) }}", "too large"),
    ],
)
def test_a_template_mistake_names_its_file_and_line(mistake, said):
    problem = with_line_five(mistake)
    assert problem.line == 5 and said in problem.message


@pytest.mark.parametrize(
    "endless",
    [
        "{% set r = range(2000) %}{% for a in r %}{% for b in r %}{% for c in r %}"
        "{% endfor %}{% endfor %}{% endfor %}",
        "{{ 9 ** (9 ** 9) }}",
        "{% for a in range(99999999) %}{% set b = pair(groups[0].cards[0]) %}{% endfor %}",
    ],
)
def test_the_limit_on_time(endless, monkeypatch):
    monkeypatch.setattr(worker, "SECONDS", 2)
    problem = with_line_five(endless)
    assert (problem.code, problem.line) == ("over-limit", 5) and "2 seconds" in problem.message


@pytest.mark.parametrize(
    "greedy",
    [
        '{% set n = namespace(s="x") %}{% for i in range(31) %}{% set n.s = n.s ~ n.s %}'
        "{% endfor %}",
        "{{ 'あ' * 999999999 }}",
        "{{ 'a' | center(2000000000) }}",
    ],
)
def test_the_limit_on_memory(greedy, monkeypatch):
    monkeypatch.setattr(worker, "MEMORY", 200_000_000)
    problem = with_line_five(greedy)
    assert (problem.code, problem.line) == ("over-limit", 5) and "memory" in problem.message


@pytest.mark.parametrize(
    "long",
    [
        "{% for i in range(100000) %}\na\n\n---\n\n{% endfor %}",
        "{% for i in range(30000) %}\n- a\n{% endfor %}",
        "{{ 'あ' * 2000000 }}",
        "{% set f = fan(100) %}{% for i in range(2000) %}{{ f }}{% endfor %}",
    ],
)
def test_the_limit_on_pages(long):
    assert "limit of 500 pages" in with_line_five(long).message


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_a_copy_of_a_bundled_template_gives_the_same_rulebook(lang):
    bundled = karutaprint.manual(groups="1,4", lang=lang).read_bytes()
    for path in (ROOT / "layouts/manual").iterdir():
        write(f"layouts/manual/{path.name}", path.read_bytes())
    assert karutaprint.manual(groups="1,4", lang=lang).read_bytes() == bundled


def test_any_data_and_functions_reach_a_template_and_its_macros():
    figure, word = Figure((Frame(Size(9, 9), ()),)), (Span("札", "ふだ"),)
    given = []

    def draw(*things, **named):
        given.append((things, named))
        return figure

    write("layouts/manual/parts.md.j2", "{% macro say(w) %}{{ w }}{% endmacro %}")
    write(
        OWN,
        "{% from 'parts' import say %}{{ say(a.b[0]) }}\n\n"
        "{{ draw(draw(), a.b | reverse, name=a.b[0]) }}",
    )
    paragraph, drawn = render({"a": {"b": [Rich(word), 2]}, "draw": draw})
    assert paragraph == Paragraph(word) and drawn is figure
    things, named = given[1]
    assert things[0] is figure and things[1] == [2, "札"] and named["name"].text == word


def test_a_users_file_is_limited_even_when_a_bundled_one_imports_it(monkeypatch):
    monkeypatch.setattr(templates, "is_bundled", lambda path: path.name == "eto.ja.md.j2")
    monkeypatch.setattr(worker, "SECONDS", 2)
    write(OWN, "{% import 'parts' as parts %}{{ parts.slow() }}")
    write("layouts/manual/parts.md.j2", "{% macro slow() %}\n{{ 9 ** (9 ** 9) }}{% endmacro %}")
    with pytest.raises(KarutaError, match=r"parts\.md\.j2:2: this takes over"):
        render({})


def test_renders_in_threads_do_not_mix():
    write(OWN, "{{ twice(n) }}")
    with ThreadPoolExecutor(6) as pool:
        found = pool.map(lambda n: render({"n": n, "twice": lambda m: m + n}), range(40))
    assert list(found) == [[Paragraph(literal(str(2 * n)))] for n in range(40)]
