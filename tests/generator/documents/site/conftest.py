import pytest

from tests.generator.documents.site.games import german_book
from tests.site_support import build_pages


@pytest.fixture(scope="session")
def german_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("german")
    return build_pages(folder / "out", german_book(folder / "Drachen #1", sections=60))
