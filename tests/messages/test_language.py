import ctypes
import pickle
import re
import subprocess
from types import SimpleNamespace

import pytest

import karutaprint
from karutaprint.cli.commands import all_commands
from karutaprint.messages import language
from tests.support.running import INPUTS, errors, run, snapshot, write

VARIABLES = ("KARUTAPRINT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def system(monkeypatch):
    def pretend(platform, **variables):
        for name in VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(language, "sys", SimpleNamespace(platform=platform))
        return language.user_language()

    return pretend


@pytest.fixture
def japanese(monkeypatch):
    monkeypatch.setenv("KARUTAPRINT_LANG", "ja")


@pytest.mark.parametrize(
    "variables, lang",
    [
        ({}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "ja_JP.UTF-8", "KARUTAPRINT_LANG": "en"}, "en"),
        ({"LANG": "en_GB.UTF-8", "KARUTAPRINT_LANG": "JA"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "KARUTAPRINT_LANG": "klingon"}, "ja"),
    ],
)
def test_on_linux(system, variables, lang):
    assert system("linux", **variables) == lang


@pytest.mark.parametrize("identifier, lang", [(0x411, "ja"), (0x409, "en"), (0x412, "en")])
def test_on_windows(system, monkeypatch, identifier, lang):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system("win32", LANG="en_US.UTF-8") == lang


def test_on_macos_outside_a_terminal(system, monkeypatch):
    answer = SimpleNamespace(stdout='(\n    "ja-JP",\n    "en-JP"\n)\n')
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: answer)
    assert system("darwin") == "ja"


def english_in(text):
    """Two plain words in a row."""
    return re.findall(r"(?<![-\w])(?!karutaprint)[A-Za-z][a-z]+ [a-z]{2,}(?![-\w.|=])", text)


@pytest.mark.parametrize("command", [[], *([name] for name in all_commands())], ids=str)
def test_help(japanese, command):
    said = run(*command, "--help")
    assert "使い方" in said and "この説明を表示します" in said and english_in(said) == []


@pytest.mark.parametrize(
    "arguments, said",
    [
        (["biuld"], "build の間違いではありませんか"),
        (["build", "--papre", "a4"], "--paper の間違いではありませんか"),
        (["build", "--paper"], "--paper のあとに値が必要です"),
        (["build", "--box=1"], "--box に値は付けられません"),
        (["build", "my", "deck.csv"], "「my」、「deck.csv」は指定できません"),
        (["preview"], "CARD|GROUP|all が指定されていません"),
        ([], "使い方"),
    ],
)
def test_a_command_line_that_cannot_be_understood(japanese, arguments, said):
    assert said in (output := run(*arguments, status=2)) and english_in(output) == []


def test_a_build_says_the_same_in_each_language_and_makes_the_same_files(monkeypatch):
    assert "24 cards on 3 A4 sheets." in run("build", "--groups", 1, "--out", "en")
    monkeypatch.setenv("KARUTAPRINT_LANG", "ja")
    said = run("build", "--groups", 1, "--out", "ja")
    assert "札は24枚で、A4 用紙を3枚使います。" in said and english_in(said) == []
    assert snapshot("ja") == snapshot("en")


def test_errors_are_shown_in_japanese_and_stay_english_for_programs(japanese):
    deck = write("札.csv", (INPUTS / "decks/faulty.csv").read_bytes())
    said = run("build", "--deck", deck, status=1)
    assert "エラー: 札.csv:5: 札 " in said and "エラーが5件" in said and english_in(said) == []
    problem = errors(deck=deck)[0]
    assert isinstance(problem, karutaprint.Problem) and "どのフォントにもない" in str(problem)
    assert (problem.code, problem.arguments["characters"]) == ("no-glyph", ("🐉",))
    assert problem.message == "no font has a glyph for 🐉 U+1F409"
    assert pickle.loads(pickle.dumps(karutaprint.KarutaError(problem))).problems == (problem,)


def test_a_front_end_spells_options_in_its_own_way_but_not_in_users_text():
    (problem,) = errors(groups="`--box`{0}")
    assert '"`--box`{0}"' in problem.text("en", lambda name, value: "?")
    (problem,) = errors(cards="1-01", card_size="200x290")
    spelled = problem.advice.text("ja", lambda name, value: f"<{name}:{value}>")
    assert spelled == "<paper:a3> にするか、<card-size:190x275> にしてください。"
