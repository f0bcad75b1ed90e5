"""Using the site's tools as a player does."""

import json
from functools import cache
from pathlib import Path

from generator.common.bundle import shipped_games
from generator.common.problems import Problems
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from tests.site_support import on_disk, visiting
from tests.support import ROOT, rulepress

ODD = Path(__file__).parent / "odd"


@cache
def words_of(game_id, language):
    game = load_game(shipped_games().get(game_id, ODD))
    return Words(game, game.editions[language], Problems(), game.layout.formats)


def chapter(site, language):
    """The odd game's page of roll tables."""
    folder = site / "odd" / language
    pages = (path for path in folder.glob("*.html") if b"data-roll=" in path.read_bytes())
    return next(pages).relative_to(site).as_posix()


def fix_dice(page, *faces, sides):
    """Make the next dice show these faces."""
    shares = [(face - 0.5) / sides for face in faces]
    page.evaluate("(shares) => { Math.random = () => shares.shift(); }", shares)


def seed_dice(page, seed):
    """Make the page's dice fall as the command's do with this seed."""
    script = (ROOT / "templates/scripts/rules/chance.js").read_text("ascii")
    page.evaluate(f"() => {{ {script}\nMath.random = seededRandom({seed}); }}")


def load(page, roster, name="party.json"):
    """Load data or bytes into the builder. Returns what the page says of it."""
    data = roster if isinstance(roster, bytes) else json.dumps(roster).encode()
    page.evaluate("document.getElementById('builder-notice').replaceChildren()")
    page.set_input_files("#builder-file", {"name": name, "mimeType": "text/plain", "buffer": data})
    return page.inner_text("#builder-notice p")


def save(page, folder, button="#builder-save"):
    with page.expect_download() as download:
        page.click(button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def read_back(game, path, *options):
    """The roster at `path` as `rulepress roster` gives it, and the command's messages."""
    run = rulepress("roster", game, path, "--format", "json", *options)
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout), run.stderr


def entry(page, label):
    return page.get_by_label(label, exact=True).and_(page.locator("[data-entry]")).first


def answer(page, button):
    page.get_by_role("button", name=button, exact=True).first.click()


def stat(page, name):
    return page.locator(f".stat:has(> .name:text-is('{name}')) .computed").inner_text()


def names(page):
    return page.locator("#builder-character option").all_text_contents()


def warnings(page):
    return page.locator("#builder-warnings li").all_text_contents()


def assert_rolled_alike(site, game, language, count, folder):
    """The builder's button and `rulepress generate` make the same characters of one seed."""
    with visiting(on_disk(site)) as page:
        page.goto(f"{game.name}/{language}/builder.html")
        seed_dice(page, 9)
        page.locator("#builder-generate").evaluate(
            "(button, count) => { while (count--) button.click(); }", count
        )
        assert (len(names(page)), warnings(page)) == (count, [])
        saved, messages = read_back(game, save(page, folder), "--lang", language)
    options = ("--seed", 9, "--count", count, "--lang", language, "--format", "json")
    assert (saved, messages) == (json.loads(rulepress("generate", game, *options).stdout), "")
