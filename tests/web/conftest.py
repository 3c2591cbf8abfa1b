from pathlib import Path

import pytest

from tests.support.app import Running

PATIENCE = 60_000


@pytest.fixture
def app(browser):
    running = Running("shelf")
    yield running
    running.stop()


@pytest.fixture
def visit(app, tab):
    """Opens a page at 1280 x 720. One that asks anything of another address fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE)
    asked = []

    def open_page(project=None, screen="cards", context=None):
        page = context.new_page() if context else tab(viewport={"width": 1280, "height": 720})
        page.set_default_timeout(PATIENCE)
        page.on("request", lambda request: asked.append(request.url))
        page.goto(app.address + (f"#project={project}&screen={screen}" if project else ""))
        return page

    yield open_page
    own = (f"http://127.0.0.1:{app.port}/", "blob:", "data:")
    assert [address for address in asked if not address.startswith(own)] == []


@pytest.fixture
def deck():
    """The deck of the project "mine"."""
    path = Path("shelf/mine/deck.yaml")
    path.parent.mkdir(parents=True)
    (path.parent / "karutaprint.yaml").write_text("deck: deck.yaml\n")
    cards = "".join(
        f"  - yomifuda: {text}\n"
        for text in ("いぬも あるけば", "ろんより 証拠", "はなより だんご")
    )
    path.write_text(f"# わが家の かるた\ntitle: うちのかるた\ncards:\n{cards}", "utf-8")
    return path
