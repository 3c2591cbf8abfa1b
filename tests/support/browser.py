"""A pytest plugin: the ``browser`` and ``tab`` fixtures, which drive the Chromium on PATH."""

import os
import shutil

import pytest

NO_BROWSER = "there is no `chromium` on PATH"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser():
    path = shutil.which("chromium")
    if path is None:
        if os.environ.get("KARUTAPRINT_REQUIRE_BROWSER") == "1":
            pytest.fail(f"KARUTAPRINT_REQUIRE_BROWSER is set, but {NO_BROWSER}", pytrace=False)
        pytest.skip(NO_BROWSER)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def tab(browser):
    """Opens pages, each in a fresh profile: ``tab(locale="ja-JP")``. The keywords are those of
    Playwright's ``new_context``. An uncaught error in a page's script fails the test."""
    contexts, errors = [], []

    def open_tab(**options):
        context = browser.new_context(**options)
        contexts.append(context)
        context.on("weberror", lambda found: errors.append(found.error.stack))
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if count := sum(NO_BROWSER in str(report.longrepr) for report in skipped):
        terminalreporter.write_line(
            f"Browser tests skipped: {count}, as {NO_BROWSER}.", yellow=True
        )
