"""The site's files, without a browser."""

import re

import pytest

from generator.documents.site.facts import ChapterPage, SiteMap
from generator.documents.site.theme import theme_css
from generator.documents.site.twins import twin
from generator.typesetting.palette import Palette, contrast
from tests.generator.documents.site.games import picture
from tests.site_support import build_pages, dead_links, shipped_site
from tests.support import small_game, tree


def test_shipped_site_has_no_dead_link():
    assert dead_links(shipped_site()) == []


def test_every_shipped_page_has_a_search_box_and_a_twin():
    pages = list(shipped_site().glob("*/*/*.html"))
    assert len(pages) > 80
    for page in pages:
        text, other = page.read_text(), {"en": "ru", "ru": "en"}[page.parent.name]
        assert '<input type="search"' in text
        assert f'href="../{other}/{page.name}"' in text


def test_a_page_with_no_sections_lists_its_tables(tmp_path):
    site = build_pages(tmp_path / "out", small_game(tmp_path / "game"))
    contents = (site / "game/en/rolls.html").read_text().partition('class="site-contents"')[2]
    assert '<a href="#table-odds">Odds (%)</a>' in contents


def test_fonts_come_with_their_licences():
    fonts = shipped_site() / "erls/en/assets/fonts"
    licences = (fonts / "licences.txt").read_text()
    for font in fonts.glob("*.woff"):
        assert font.name.partition("-rp-")[0].replace("-", " ").upper() in licences
    assert licences.upper().count("SIL OPEN FONT LICENSE, VERSION 1.1") >= 3


def test_chapters_never_take_each_others_files(tmp_path):
    names = ["index", "odds", "book-odds", "con", "Бой", "д" * 100 + "1", "д" * 100 + "2"]
    chapters = {f"en/chapters/2{n}-{name}.md": f"# Title {n}\n" for n, name in enumerate(names)}
    site = build_pages(tmp_path / "out", small_game(tmp_path / "game", chapters))
    pages = {page.name: page.read_text() for page in (site / "game/en").glob("*.html")}
    for number in range(len(names)):
        assert sum(f">Title {number}</h1>" in text for text in pages.values()) == 1
    assert "бой.html" in pages
    assert "con.html" not in pages
    assert dead_links(site) == []


def test_a_book_with_no_mechanics_has_its_own_look(german_site):
    folder = german_site / "Drachen #1/de"
    assert sorted(page.name for page in folder.glob("*.html")) == ["die-welt.html", "index.html"]
    assert dead_links(german_site.parent) == []
    pictures = tree(folder / "assets/pictures").values()
    assert sorted(pictures) == sorted([picture("teal"), picture("maroon")])
    assert '<html lang="de">' in (german_site / "index.html").read_text()


def site_map(*chapters):
    pages = [ChapterPage(file=f"{name}.html", id=id_) for name, id_ in chapters]
    return SiteMap(
        chapters=pages, tools={}, cover="", has_cover_image=False, has_custom_styles=False
    )


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        ([("magic", "x"), ("fight", "y")], "fight.html"),
        ([("бой", "combat")], "бой.html"),
        ([("схватка", "x"), ("магия", "y")], "схватка.html"),
        ([("magic", "x"), ("чары", "y")], "index.html"),
        ([("всё", "x")], "index.html"),
    ],
)
def test_a_chapter_finds_its_translation(theirs, expected):
    ours = site_map(("fight", "combat"), ("magic", "spells"))
    assert twin("fight.html", ours, site_map(*theirs)) == expected


@pytest.mark.parametrize("chosen", ["#000000", "#ffffff", "#ffd400", "#0000ff", "#ff0000"])
def test_any_accent_is_legible_in_both_themes(chosen):
    light, dark, _ = (
        dict(re.findall(r"--([\w-]+):(#\w{6})", theme))
        for theme in theme_css(Palette(chosen)).splitlines()
    )
    for colours in (light, dark):
        pairs = [("link", ground) for ground in ("paper", "panel", "tint", "cream")]
        pairs += [("accent-ink", "accent"), ("ink", "s10"), ("muted", "tint")]
        assert [p for p in pairs if contrast(colours[p[0]], colours[p[1]]) < 4.5] == []
        assert contrast(colours["bar"], "#ffffff") >= 4.5
