"""Every message is whole, and comes in Japanese."""

import ast
import re
import runpy
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from karutaprint.cli.commands import all_commands
from karutaprint.messages.message import OPTION
from tests.support.running import ROOT

TOOL = runpy.run_path(ROOT / ".ci/messages.py")
SAME_IN_BOTH = {"`--{option}`"}


def calls(*names):
    for path in sorted((ROOT / "karutaprint").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield f"{path.name}:{node.lineno}", node


def blanks(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.fixture(scope="module")
def catalogue():
    with TOOL["PO"].open("rb") as file:
        return {forms(m.id)[0]: (forms(m.id), *forms(m.string)) for m in read_po(file) if m.id}


def test_each_message_is_a_literal_with_its_blanks_filled_and_is_in_the_catalogue(catalogue):
    used = set()
    for place, call in calls("msg", "plural"):
        texts = call.args[:2] if call.func.id == "plural" else call.args
        assert all(isinstance(text, ast.Constant) for text in texts), place
        given = {"count", *(keyword.arg for keyword in call.keywords)}
        assert {name for text in texts for name, _ in blanks(text.value)} <= given, place
        used.add(texts[0].value)
    for path in TOOL["SCRIPTS"]:
        found = TOOL["messages_in"](path)
        assert len(found) == len(
            re.findall(r"(?<!function )\b(msg|plural)\(", path.read_text("utf-8"))
        ), path
        used |= {forms(id)[0] for id in found}
    assert used == catalogue.keys(), "run python .ci/messages.py"


def test_each_has_its_japanese_with_the_same_blanks_and_options(catalogue):
    for english, japanese in catalogue.values():
        assert re.search("[、-ヿ一-鿿（]", japanese) or japanese in SAME_IN_BOTH, english
        for form in english:
            assert blanks(japanese) == blanks(form), form
            assert {n for n, _ in OPTION.findall(japanese)} == {n for n, _ in OPTION.findall(form)}
        japanese.encode("cp932")  # A Windows console can show it.


def test_messages_name_only_real_options_and_mark_them(catalogue):
    real = {
        name.replace("_", "-") for command in all_commands().values() for name in command.options
    }
    for (english, *_), _ in catalogue.values():
        named = {name.removeprefix("no-") for name, _ in OPTION.findall(english)}
        assert named <= {*real, "{option}"}, english
        assert set(re.findall(r"(?<!`)--[a-z]+", english)) <= {"--help"}, english


def test_the_compiled_catalogue_is_fresh():
    assert TOOL["MO"].read_bytes() == TOOL["compiled"](TOOL["updated"]())
