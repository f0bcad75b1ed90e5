import pytest

from tests.generator.documents.site.tools.support import ODD
from tests.site_support import build_pages, on_disk, visiting


@pytest.fixture(scope="module", autouse=True)
def _always_one_browser(one_browser):
    """Nearly every test here opens a page."""


@pytest.fixture(scope="session")
def odd_site(tmp_path_factory):
    return build_pages(tmp_path_factory.mktemp("odd"), ODD)


@pytest.fixture(scope="module")
def _tab(odd_site):
    with visiting(on_disk(odd_site), reduced_motion="reduce") as page:
        yield page


@pytest.fixture
def page(_tab):
    """For the odd game's site, on disk. A new tab for each test would double the time."""
    yield _tab
    for other in _tab.context.pages[1:]:
        other.close()
    _tab.evaluate("localStorage.clear(); sessionStorage.clear()")
    _tab.goto("odd/en/assets/fonts/licences.txt")


@pytest.fixture
def builder(page):
    page.goto("odd/en/builder.html")
    return page
