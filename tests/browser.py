"""The system's Chromium under Playwright, for the tests that run JavaScript."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

_QUIET = ("--disable-background-networking", "--disable-component-update", "--no-pings")
_users: list[Browser] = []
_open = ExitStack()


def find_browser(commands: Sequence[str], mac_apps: Mapping[str, str]) -> Path:
    """`mac_apps` has the name of the program within each application."""
    within_apps = (
        f"{folder}/{app}.app/Contents/MacOS/{program}"
        for folder in ("/Applications", Path.home() / "Applications")
        for app, program in mac_apps.items()
    )
    for found in filter(None, map(shutil.which, [*commands, *within_apps])):
        return Path(found)
    raise RuntimeError(f"The tests need {' or '.join(mac_apps)}. `make test` installs it.")


@cache
def chromium_path() -> Path:
    commands = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
    return find_browser(commands, {name: name for name in ("Chromium", "Google Chrome")})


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
