"""The site and the overview within a build: whole, partial and repeated."""

import shutil
import subprocess
import sys

import pypdfium2
import pytest
from playwright.sync_api import expect

from generator.pipelines.build.front_pages import Finisher
from generator.typesetting.orders import Order
from tests.generator.documents.site.games import picture, two_language_game
from tests.generator.documents.site.searching import found
from tests.site_support import (
    PHONE,
    axe_findings,
    build_pages,
    dead_links,
    on_disk,
    served,
    sideways_scroll,
    visiting,
)
from tests.support import ROOT, pdf_pages, rulepress, small_game, tree

SECRETS = {
    "en/chapters/2-town.md": """\
        # Town

        The gate is open.[^1]

        ::: gm
        The mayor is a [[Xyzzy]]. ![Xyzzy](map.png)

        [^1]: Xyzzy again.
        :::

        ## Xyzzy's cellar {.gm}

        Xyzzy sleeps here.
        """,
    "en/chapters/3-xyzzy.md": "# Xyzzy's plan {.gm}\n\nXyzzy wins.\n",
    "en/chapters/4-index.md": "# Index\n\n::index\n",
    "map.png": picture("navy"),
    "party.yaml": "characters:\n  - {name: Plugh, might: 3}\n",
}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A full build of a game with secrets, for a user's roster; and each part that was laid out."""
    folder, laid_out, fulfil = tmp_path_factory.mktemp("whole"), [], Order.fulfil
    game = small_game(folder / "game", SECRETS)

    def counted(order):
        laid_out.extend([order.part] * order.write)
        return fulfil(order)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Order, "fulfil", counted)
        options = ["--out", folder / "out", "--jobs", 1, "--roster", game / "party.yaml"]
        result = rulepress("build", game, *options)
    assert result.exit_code == 0, result.output
    return folder / "out", laid_out


def test_site_holds_no_secret_and_no_players_character(whole):
    out, _ = whole
    assert "Xyzzy" in "".join(pdf_pages(out / "game/en/handbook-gm.pdf"))
    assert (out / "game/en/characters/Plugh.pdf").is_file()
    for name, data in tree(out / "site").items():
        words = "".join(pdf_pages(data)).encode() if name.endswith(".pdf") else b""
        everything = (name.encode() + data + words).lower()
        assert b"xyzzy" not in everything, name
        assert b"plugh" not in everything, name
        assert data != SECRETS["map.png"]


def test_downloads_are_the_documents_themselves_laid_out_once(whole):
    out, laid_out = whole
    downloads = {path.name: path.read_bytes() for path in (out / "site").rglob("*.pdf")}
    names = ["handbook.pdf", "handouts.pdf", "sheet.pdf"]
    assert downloads == {name: (out / "game/en" / name).read_bytes() for name in names}
    assert len(laid_out) == len(set(laid_out)) > 3
    page = (out / "site/game/en/town.html").read_text()
    assert [name for name in names if f'href="{name}"' in page] == names
    assert dead_links(out / "site") == []


def test_a_download_is_found_by_the_search_and_saved_under_the_games_name(whole):
    out, _ = whole
    with served(out / "site") as root, visiting(root) as page:
        page.goto("game/en/index.html")
        expect(page.get_by_text("works offline")).to_be_visible()
        for part in (".site-menu", ".site-shelf"):
            with page.expect_download() as saving:
                page.locator(part).get_by_role("link", name="Handbook").click()
            assert saving.value.suggested_filename == "game-en-handbook.pdf"
        for start in ("game/en/town.html", "index.html"):
            page.goto(start)
            assert found(page, "character sheets")[0] == "Character Sheet"
            with page.expect_download() as saving:
                page.keyboard.press("Enter")
            assert saving.value.suggested_filename == "game-en-sheet.pdf"
            assert saving.value.path().read_bytes() == (out / "game/en/sheet.pdf").read_bytes()
        # This game has no cards, so there is no such file to find.
        assert found(page, "cards") == []


def test_overview_says_which_characters_are_only_samples(whole, tmp_path):
    game = small_game(tmp_path / "game", {"en/roster.yaml": SECRETS["party.yaml"]})
    rulepress("build", game, "--only", "sheets", "--out", tmp_path / "out", "--jobs", 1)
    with visiting(on_disk(tmp_path / "out"), PHONE) as page:
        page.goto("index.html")
        expect(page.get_by_role("heading", name="Sample characters")).to_be_visible()
        assert page.locator("li:has(.sample) b").all_inner_texts() == [
            *("Party, fillable", "Party, for printing", "Party at a glance"),
            "Plugh",
        ]
        assert (sideways_scroll(page), axe_findings(page)) == (0, [])
    assert "Sample" not in (whole[0] / "index.html").read_text().partition("<main>")[2]


def test_overview_shows_every_document(whole):
    out, _ = whole
    with visiting(on_disk(out), PHONE) as page:
        page.goto("index.html")
        links = page.eval_on_selector_all("a", "all => all.map(a => a.getAttribute('href'))")
        assert {name for name in tree(out) if name.startswith("game/")} <= set(links)
        for pdf in (out / "game").rglob("*.pdf"):
            card = page.locator(f'li:has(> a[href="{pdf.relative_to(out)}"])')
            assert f"{len(pdf_pages(pdf))} page" in card.inner_text()
            assert card.locator("img").evaluate("picture => picture.naturalWidth") > 150
        screen = page.locator("li", has_text="GM Screen").inner_text()
        assert "A4, landscape" in screen
        assert "Print on one side" in screen
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            assert (sideways_scroll(page), axe_findings(page)) == (0, [])


def test_overview_of_a_crowd_counts_pages_and_loads_no_characters_fields(tmp_path, monkeypatch):
    names = "".join(f"  - {{name: Hero {number}, might: 3}}\n" for number in range(30))
    game = small_game(tmp_path / "game", {"party.yaml": f"characters:\n{names}"})
    forms, load = [], pypdfium2.PdfDocument.init_forms

    def noted(document):
        if document.get_formtype():
            forms.append(document.get_metadata_value("Title"))
        load(document)

    monkeypatch.setattr(pypdfium2.PdfDocument, "init_forms", noted)
    roster, out = game / "party.yaml", tmp_path / "out"
    rulepress("build", game, "--only", "sheets", "--roster", roster, "--out", out, "--jobs", 1)
    assert [title.rpartition(": ")[2] for title in forms] == ["Character Sheet"]
    page = (out / "index.html").read_text(encoding="utf-8")
    counts = page.count("1 page · A4<"), page.count("30 pages · A4<"), page.count("<img")
    assert counts == (31, 2, 4)


def test_only_site_writes_the_site_alone(whole, tmp_path):
    out, _ = whole
    # The cache spares this test the layouts.
    shutil.copytree(out / ".rulepress/cache", tmp_path / ".rulepress/cache")
    rulepress("build", out.parent / "game", "--only", "site", "--out", tmp_path, "--jobs", 2)
    assert {name.partition("/")[0] for name in tree(tmp_path)} == {"site", "index.html"}
    assert tree(tmp_path / "site") == tree(out / "site")


def test_partial_builds_leave_no_dead_link_and_add_up_to_a_whole_one(tmp_path):
    game, other = two_language_game(tmp_path / "game"), small_game(tmp_path / "another")
    out = tmp_path / "out"
    site = build_pages(out, game, languages=["ru"])
    assert dead_links(out) == []
    assert '<html lang="ru">' in (site / "index.html").read_text()
    build_pages(out, other)
    build_pages(out, game, languages=["en"])
    assert 'href="../en/rolls.html"' in (site / "game/ru/rolls.html").read_text()
    (game / "en/chapters/1-rolls.md").rename(game / "en/chapters/1-dice.md")
    build_pages(out, game, languages=["en"])
    assert 'href="../en/dice.html"' in (site / "game/ru/rolls.html").read_text()
    assert dead_links(out) == []
    assert tree(out) == tree(build_pages(tmp_path / "clean", game, other).parent)


def test_a_language_that_is_dropped_or_deleted_is_not_linked_to(tmp_path):
    game, out = two_language_game(tmp_path / "game"), tmp_path / "out"
    whole = tree(build_pages(out, game))
    shutil.rmtree(out / "site/game/ru")
    build_pages(out, game, languages=["en"])
    assert dead_links(out) == []
    assert tree(build_pages(out, game)) == whole
    build_pages(out, small_game(game))
    assert not (out / "site/game/ru").exists()
    assert dead_links(out) == []


def test_a_page_that_the_user_changed_is_left_alone(tmp_path):
    game, out = two_language_game(tmp_path / "game"), tmp_path / "out"
    page = build_pages(out, game, languages=["ru"]) / "game/ru/rolls.html"
    page.write_text(mine := page.read_text() + "<!-- mine -->")
    build_pages(out, game, languages=["en"])
    assert page.read_text() == mine
    assert 'href="../en/index.html"' in (page.parent / "index.html").read_text()


def test_an_up_to_date_build_does_nothing_and_a_lost_page_comes_back(tmp_path, monkeypatch):
    game, out = small_game(tmp_path / "game"), tmp_path / "out"
    before = tree(build_pages(out, game).parent)
    with monkeypatch.context() as patch:
        patch.setattr(Finisher, "__init__", lambda *_: pytest.fail("The pages were made again."))
        build_pages(out, game)
    (out / "index.html").unlink()
    assert tree(build_pages(out, game).parent) == before


def test_pages_need_no_pdf_library(tmp_path):
    game = small_game(tmp_path / "game")
    script = (
        "import sys; from pathlib import Path\n"
        "from generator.pipelines.build.pipeline import Problems, Request, build\n"
        "game, out = map(Path, sys.argv[1:])\n"
        "build(Request([game], out, only=['site'], skip=['downloads']), Problems())\n"
        "assert not {'weasyprint', 'pypdfium2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, game, tmp_path / "out"], cwd=ROOT, check=True)
    assert (tmp_path / "out/site/game/en/rolls.html").is_file()


def test_an_svg_picture_is_never_a_file_of_the_site(tmp_path):
    """Opened by its own address, it would run its scripts as the site."""
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert("Xyzzy")</script></svg>'
    files = {
        "a.svg": drawing,
        "layout.yaml": "cover: {image: a.svg}\n",
        "custom.css": "h1 {background: url(a.svg)}\n",
        "en/chapters/2-map.md": "# Map\n\n![A map](a.svg)\n",
    }
    site = tree(build_pages(tmp_path / "out", small_game(tmp_path / "game", files)))
    assert [name for name, data in site.items() if b"Xyzzy" in data] == []
    for name in ("index.html", "game/en/index.html", "game/en/map.html"):
        assert b'src="data:image/svg+xml;base64,' in site[name]
