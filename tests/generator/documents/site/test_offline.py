"""A served site is installed, works with no network, and picks up a new build."""

import json
import threading
from contextlib import ExitStack

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.generator.documents.site.games import picture, two_language_game
from tests.generator.documents.site.searching import found
from tests.site_support import (
    PHONE,
    axe_findings,
    build_pages,
    on_disk,
    served,
    shipped_site,
    sideways_scroll,
    visiting,
)
from tests.support import small_game, write_files

pytestmark = pytest.mark.usefixtures("one_browser")
FOLDER = "%D0%B8%D0%B3%D1%80%D0%B0%20%231"
KEPT = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map((request) => request.url);
}"""


def wait_until_saved(page):
    expect(page.locator(".site-offline")).to_have_attribute("data-saved", "true")


@pytest.fixture
def game(tmp_path):
    files = {
        "en/chapters/2-old town.md": "# Town\n\nThe gate is shut.\n\n![A map](map.png)\n",
        "en/chapters/3-plot.md": "# Plot\n\nThe mayor did it.\n",
        "map.png": picture("teal"),
    }
    return two_language_game(tmp_path / "игра #1", files)


def test_after_one_visit_a_games_pages_search_and_tools_need_no_network():
    with ExitStack() as host:
        root = host.enter_context(served(shipped_site()))
        with visiting(root) as page:
            page.goto("realtime-2d6/en/start.html")
            expect(page.get_by_text("works offline")).to_be_visible()
            host.close()
            files = [path for path in shipped_site().glob("realtime-2d6/*/**/*") if path.is_file()]
            sizes = {f.relative_to(shipped_site()).as_posix(): f.stat().st_size for f in files}
            size = "async (path) => (await (await fetch(`../../${path}`)).blob()).size"
            assert {path: page.evaluate(size, path) for path in sizes} == sizes
            page.goto("realtime-2d6/ru/builder.html")
            expect(page.locator("main input").filter(visible=True).first).to_be_editable()
            wait_until_saved(page)
            assert "Что понадобится" in found(page, "2d6")
            page.goto("realtime-2d6/en/odds.html")
            expect(page.locator("main")).to_contain_text("%")
            page.goto("realtime-2d6/en/planner.html")
            page.locator("main select").first.select_option(index=1)
            expect(page.locator("main")).to_contain_text("±")
            page.goto("realtime-2d6/en/")
            page.get_by_role("link", name="Home").click()
            assert page.evaluate("[...document.images].every(each => each.naturalWidth)")
            # Another game has not been opened, so it has not been fetched.
            page.click('a[href="heroic-3d6/en/index.html"]')
            expect(page.get_by_text("has not been saved")).to_be_visible()
            page.set_viewport_size(PHONE)
            assert (sideways_scroll(page), axe_findings(page)) == (0, [])
            page.get_by_role("button", name="Go back").click()
            expect(page.locator("h1")).to_have_text("Game rules")


def test_a_new_build_is_seen_at_once_and_replaces_the_copy(game, tmp_path):
    site, asked = build_pages(tmp_path / "out", game), []
    with ExitStack() as host:
        root = host.enter_context(served(site, asked.append))
        with visiting(root) as page:
            # The home page of a single game is that game's.
            page.goto("index.html")
            wait_until_saved(page)
            (game / "en/chapters/3-plot.md").unlink()
            chapters = {
                "en/chapters/1-rolls.md": "# Rolls\n\nRoll twice.\n",
                "en/chapters/2-old town.md": "# Town\n\nThe gate is ajar.\n\n![A map](map.png)\n",
            }
            build_pages(tmp_path / "out", write_files(game, chapters))
            asked.clear()
            page.goto(f"{FOLDER}/en/rolls.html")
            expect(page.locator("main")).to_contain_text("Roll twice.")
            wait_until_saved(page)
            assert not [path for path in asked if "/pictures/" in path]
            host.close()
            assert found(page, "ajar") == ["Town"]
            page.keyboard.press("Enter")
            expect(page.locator("main")).to_contain_text("The gate is ajar.")
            page.wait_for_function("document.images[0].naturalWidth > 0")
            kept = page.evaluate(KEPT)
            assert len(kept) == len(set(kept))
            assert not [address for address in kept if "plot" in address]


def test_an_upload_that_is_cut_short_leaves_the_last_whole_copy(game, tmp_path):
    site = build_pages(tmp_path / "out", game)
    with ExitStack() as host:
        root = host.enter_context(served(site))
        with visiting(root) as page:
            page.goto(f"{FOLDER}/en/index.html")
            wait_until_saved(page)
            chapters = {"en/chapters/3-plot.md": "# Plot\n\nNobody.\n", "en/chapters/4-z.md": "# Z"}
            build_pages(tmp_path / "out", write_files(game, chapters))
            (site / game.name / "en/z.html").unlink()
            page.reload()
            expect(page.get_by_text("Not wholly saved")).to_be_visible()
            host.close()
            page.goto(f"{FOLDER}/en/plot.html")
            expect(page.locator("main")).to_contain_text("The mayor did it.")


def test_a_host_that_alters_pages_and_then_stalls_still_leaves_a_copy(game, tmp_path):
    site, is_working = build_pages(tmp_path / "out", game), threading.Event()
    plot = site / game.name / "en/plot.html"
    plot.write_text(plot.read_text() + "<!-- added by the host -->")
    is_working.set()
    with served(site, lambda _: is_working.wait(60)) as root, visiting(root) as page:
        page.goto(f"{FOLDER}/en/index.html")
        wait_until_saved(page)
        is_working.clear()
        page.goto(f"{FOLDER}/en/plot.html")
        expect(page.locator("html.scripted main")).to_contain_text("The mayor did it.")
        is_working.set()


def test_the_browser_can_install_each_edition(game, tmp_path):
    site = build_pages(tmp_path / "out", game)
    with served(site) as root, visiting(root) as page:
        page.goto(f"{FOLDER}/ru/rolls.html")
        wait_until_saved(page)
        browser = page.context.new_cdp_session(page)
        manifest = browser.send("Page.getAppManifest")
        faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's window is a private one, from which nothing is ever installed.
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Малая игра"
    assert manifest["manifest"]["startUrl"] == f"{root}{FOLDER}/ru/index.html"
    for icon in json.loads(manifest["data"])["icons"]:
        with Image.open(site / game.name / "ru" / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_nothing_is_kept_from_a_disk_or_from_the_home_page_of_several_games(tmp_path):
    games = [small_game(tmp_path / name) for name in ("one", "two")]
    site = build_pages(tmp_path / "out", *games)
    with served(site) as address:
        for root, path in ((on_disk(site), "one/en/index.html"), (address, "index.html")):
            with visiting(root) as page:
                page.goto(path)
                assert page.locator(".site-offline, link[rel=manifest]").count() == 0
