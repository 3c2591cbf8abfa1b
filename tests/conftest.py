import os
from contextlib import chdir
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import karutaprint
from karutaprint.load.fonts import load_fonts
from karutaprint.messages.problems import Problems
from karutaprint.workspace.library import Library
from karutaprint.workspace.workspace import Workspace

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.browser"]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["KARUTAPRINT_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["KARUTAPRINT_LANG"] = "en"
    os.environ["KARUTAPRINT_FONTS"] = str(tmp_path_factory.mktemp("no-installed-fonts"))


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder with a Japanese name and a space."""
    folder = tmp_path / "かるた 作業"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="session")
def full_set(tmp_path_factory, private_cache):
    """The folder of a default build. Warnings are errors, so this also shows that it has none."""
    folder = tmp_path_factory.mktemp("full")
    with chdir(folder):
        karutaprint.build(groups="all")
    return folder / "build"


@pytest.fixture(scope="session")
def fonts(private_cache):
    return load_fonts(Library(Workspace(Path())), Problems())
