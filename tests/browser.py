"""The system's Chromium under Playwright, for the tests that run JavaScript."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    *(
        f"{folder}/{name}.app/Contents/MacOS/{name}"
        for folder in ("/Applications", Path.home() / "Applications")
        for name in ("Chromium", "Google Chrome")
    ),
)
_QUIET = ("--disable-background-networking", "--disable-component-update", "--no-pings")
_users: list[Browser] = []
_open = ExitStack()


@cache
def chromium_path() -> Path:
    for found in filter(None, map(shutil.which, _NAMES)):
        return Path(found)
    raise RuntimeError("The tests need Chromium or Chrome. `make test` installs one.")


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless browser. Overlapping uses share it, since a thread can run only one Playwright."""
    if not _users:
        with ExitStack() as starting:
            playwright = starting.enter_context(sync_playwright())
            launched = playwright.chromium.launch(executable_path=chromium_path(), args=_QUIET)
            browser = starting.enter_context(launched)
            _open.push(starting.pop_all())
    else:
        browser = _users[0]
    _users.append(browser)
    try:
        yield browser
    finally:
        _users.pop()
        if not _users:
            _open.close()


@contextmanager
def blank_page(*scripts: str) -> Iterator[Page]:
    """An empty page in which `scripts` have run."""
    with chromium() as browser, browser.new_context() as context:
        page = context.new_page()
        for script in scripts:
            page.add_script_tag(content=script)
        yield page
