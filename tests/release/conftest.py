import pytest

from tests.browser import chromium


@pytest.fixture(scope="module")
def one_browser():
    """Starting Chromium takes longer than most of these tests, so a module's tests share it."""
    with chromium():
        yield
