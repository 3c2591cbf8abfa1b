import pytest

from tests.support.reader import ENGLISH, JAPANESE, Reader


@pytest.fixture
def open_reader(tab):
    """Opens a page from `file://`, offline. It fails the test if it asks for anything else."""
    opened = []

    def open_page(path, voices=(JAPANESE, ENGLISH), **options):
        page = tab(offline=True, reduced_motion="reduce", **options)
        opened.append((path, reader := Reader(page, path, voices)))
        return reader

    yield open_page
    for path, reader in opened:
        assert {url for url in reader.requests if not url.startswith("data:")} == {path.as_uri()}
        assert reader.complaints == []
