"""The system's own Firefox, headless, under Mozilla's Marionette client.

A test reads like this:

    with firefox() as browser, served(folder) as root, browser.visiting(root):
        browser.open("game/en/odds.html")
        browser.click("#odds-roll")
        browser.shows(".outcome", "Success")
"""

import gc
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette, WebElement

from tests.browser import find_browser

_PATIENCE = 60  # seconds, for a busy machine
# Marionette itself turns off updates, telemetry, remote settings and the captive portal's probe.
_PREFERENCES = {
    # Whatever is left can reach no host, as loopback is addressed by its number.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # The log then has the pages' calls of the console, and not the browser's own.
    "devtools.console.stdout.content": True,
    "devtools.console.stdout.chrome": False,
    "browser.dom.window.dump.enabled": False,
    # A sheet that was typed into would ask before it is left.
    "dom.disable_beforeunload": True,
    "ui.prefersReducedMotion": 1,
}
# Takes the errors, and the scripts that failed to load, since it last ran, as [source, message].
_TAKE_ERRORS = """
    const errors = Services.console.getMessageArray().filter((each) =>
        each instanceof Ci.nsIScriptError
        && (!each.flags || each.category == "Script Loader"));
    Services.console.reset();
    return errors.map((each) => [each.sourceName, each.errorMessage]);
"""
# An element may not be ready yet, or be replaced while it is being used.
_PASSING = (
    errors.NoSuchElementException,
    errors.StaleElementException,
    errors.ElementNotInteractableException,
    errors.ElementClickInterceptedException,
)


class Firefox:
    """Elements go by CSS selectors, and each method waits for its own. `driver` does the rest."""

    def __init__(self, driver: Marionette, log: Path) -> None:
        self.driver, self._log, self._root = driver, log, ""

    @contextmanager
    def visiting(self, root: str) -> Iterator[None]:
        """Addresses are relative to `root`. On leaving, a console error fails the test."""
        self._root, start = root, len(self._logged())
        self._take_errors()
        yield
        # The log is written by another process, so this shows when it has caught up.
        end = f"end of visit {start}"
        self.run("console.log(arguments[0])", end)
        self.until(lambda: end in self._logged())
        called = re.findall(r"(?m)^console\.error.*", self._logged()[start:])
        faults = [*called, *self._take_errors()]
        assert not faults, faults

    def open(self, address: str) -> None:
        self.driver.navigate(self._root + address)

    def run(self, script: str, *arguments: object) -> Any:
        """A function's body, which sees the page's `window`. A returned promise is awaited."""
        return self.driver.execute_script(script, arguments, sandbox=None)

    def until(self, condition: Callable[[], Any], message: str = "") -> Any:
        wait = Wait(self.driver, _PATIENCE, interval=0.05, ignored_exceptions=_PASSING)
        return wait.until(lambda _: condition(), message=message)

    def find(self, selector: str) -> WebElement:
        """The first such element that is displayed."""

        def displayed() -> WebElement | None:
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed()), None)

        return self.until(displayed, f"Nothing is displayed for {selector}")

    def click(self, selector: str) -> None:
        self.until(lambda: self.find(selector).click() or True)

    def type(self, selector: str, keys: str) -> None:
        self.find(selector).send_keys(keys)

    def shows(self, selector: str, text: str) -> None:
        """Waits until a field's value is `text`, or another element's text has it."""

        def has_text() -> bool:
            found = self.find(selector)
            value = found.get_property("value")
            return value == text if isinstance(value, str) else text in found.text

        self.until(has_text, f"{selector} never showed {text!r}")

    def _take_errors(self) -> list[str]:
        """Those of pages and of the PDF viewer, without the browser's own."""
        with self.driver.using_context(self.driver.CONTEXT_CHROME):
            logged = self.driver.execute_script(_TAKE_ERRORS)
        sources = (self._root, "blob:", "resource://pdf.js/")
        return [f"{source}: {text}" for source, text in logged if source.startswith(sources)]

    def _logged(self) -> str:
        return self._log.read_text("utf-8", errors="replace")


@contextmanager
def firefox() -> Iterator[Firefox]:
    """With a new profile. It takes some seconds to start, so let a module's tests share it."""
    binary = find_browser(["firefox-esr", "firefox"], {"Firefox": "firefox"})
    # Without this, a released Firefox ignores the preference that turns remote settings off.
    environment = patch.dict(os.environ, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
    with tempfile.TemporaryDirectory(prefix="rulepress-firefox-") as folder:
        log = Path(folder, "console.log")
        with environment:
            driver = Marionette(
                app="fxdesktop",
                bin=str(binary),
                port=0,
                headless=True,
                workspace=folder,
                gecko_log=str(log),
                prefs=_PREFERENCES,
            )
        try:
            driver.start_session()
            driver.set_window_rect(width=1366, height=900)
            yield Firefox(driver, log)
        finally:
            driver.cleanup()
            # Its profile tidies up once more as it is collected, which fails while Python exits.
            driver.instance = None
            gc.collect()
