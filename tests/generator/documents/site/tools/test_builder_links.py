"""Sending a character as a link."""

import random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.generator.documents.site.tools.support import (
    ODD,
    answer,
    entry,
    load,
    names,
    read_back,
    save,
)
from tests.generator.reading.rosters.support import link_to
from tests.site_support import served, visiting

ADA = {"name": "Ада", "might": 2, "mood": "calm", "spells": [{"name": "Hex", "cost": 1}]}
HASH = "#" + urlsplit(link_to("odd", ADA)).fragment


def open_hash(page, hash_):
    page.evaluate("(hash) => { location.hash = hash; }", hash_)


def test_a_link_is_read_by_rulepress_and_by_another_browser(builder, odd_site, tmp_path):
    load(builder, [ADA, {"name": "Bo"}])
    entry(builder, "Doodles").fill("A cat")
    builder.click("#builder-link")
    link = builder.input_value("#builder-link-text")
    assert "opened from a folder" in builder.inner_text("#builder-notice")
    file = save(builder, tmp_path, "#builder-save_one")
    assert read_back(ODD, link)[0] == read_back(ODD, file)[0]

    with served(odd_site) as root, visiting(root) as page:
        page.goto(f"odd/en/builder.html#{urlsplit(link).fragment}")
        expect(page.locator(".question")).to_contain_text("holds a character: Ада.")
        page.click("a[hreflang=ru]")
        answer(page, "Добавить")
        assert page.url == f"{root}odd/ru/builder.html"
        assert save(page, tmp_path / "gm", "#builder-save_one").read_bytes() == file.read_bytes()


def test_a_link_offers_to_replace_an_older_copy(builder):
    load(builder, [{**ADA, "might": 1}, {"name": "Bo"}])
    open_hash(builder, f"{HASH[:30]}%0A%3E%20{HASH[30:]}).")
    answer(builder, "Replace")
    assert (names(builder), entry(builder, "Might").input_value()) == (["Ада", "Bo"], "+2")
    builder.select_option("#builder-character", "Bo")
    open_hash(builder, HASH)
    expect(builder.locator("#builder-notice")).to_contain_text("Ада is already here")
    assert entry(builder, "Name").input_value() == "Ада"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (HASH[:-9], "cut short"),
        (HASH[:30] + HASH[34:], "damaged"),
        (link_to("other", ADA), "for the game “other”"),
        (link_to("odd", {"name": "Ada", "notes": "z" * 5_000_000}), "too large"),
    ],
    ids=["cut", "damaged", "another game's", "too large"],
)
def test_a_faulty_link_is_refused_with_its_cause(builder, link, cause):
    open_hash(builder, urlsplit(link).fragment)
    expect(builder.locator("#builder-notice")).to_contain_text(cause)
    assert (names(builder), builder.locator(".question").count()) == (["Unnamed"], 0)


def test_a_character_too_large_for_a_link_gets_none(builder):
    load(builder, [{"name": "Ada", "pet": random.Random(1).randbytes(50_000).hex()}])
    builder.click("#builder-link")
    expect(builder.locator("#builder-notice")).to_contain_text("Save it as a file")
