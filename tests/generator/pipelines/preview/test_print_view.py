"""The print view of `serve`, seen through a browser."""

import io
import re
from contextlib import contextmanager

import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from tests.browser import chromium
from tests.generator.fights.support import skirmish
from tests.generator.pipelines.preview.support import PATIENCE, served
from tests.support import pdf_pages, rulepress, small_game, write_files

CHAPTERS = {f"en/chapters/{n}-part.md": f"# Part {n}\n\nWords of part {n}.\n" for n in range(2, 8)}
LATE = "en/chapters/6-part.md"
SECRET = {
    "en/chapters/2-plot.md": "# Plot\n\nOpen words.\n\n::: gm\nXyzzy is the ★ traitor.\n:::\n"
}


@contextmanager
def viewing(game, tmp_path, *options):
    with served(game, tmp_path / "scratch", *options) as port, chromium() as browser:
        page, errors = browser.new_page(viewport={"width": 1000, "height": 700}), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"http://127.0.0.1:{port}/.print/")
        yield page
        page.close()
        assert errors == []


def sheet(page, number):
    return page.locator(f'figure[data-page="{number}"]')


def shown_pdf(page):
    """The PDF that the pictures in the window are of."""
    address = page.locator("#pdf").evaluate("link => link.href")
    expect(page.locator(f'img[src*="{address.split("/")[-2]}"]').first).to_be_attached(**PATIENCE)
    return page.request.get(address).body()


def opened(page, document, name):
    page.get_by_role("button", name=document, exact=True).click()
    expect(page).to_have_title(name, **PATIENCE)
    return shown_pdf(page)


def picture(colour):
    Image.new("RGB", (200, 100), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def green_pixels(page):
    colours = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getcolors(1 << 24)
    return sum(count for count, (red, green, blue) in colours if green > 240 > 20 > max(red, blue))


def test_an_edit_brings_its_page_into_view_and_a_mistake_leaves_it_there(tmp_path):
    game = small_game(tmp_path / "game", CHAPTERS | {"lawn.png": picture("lime")})
    with viewing(game, tmp_path) as page:
        expect(sheet(page, 1).locator("img")).to_be_in_viewport(**PATIENCE)
        cover, left, right = (sheet(page, number).bounding_box() for number in (1, 2, 3))
        assert left["x"] < right["x"] == cover["x"] and cover["y"] < left["y"] == right["y"]
        expect(sheet(page, 8)).not_to_be_in_viewport()

        # The new heading changes the contents too, which is not where the author is writing.
        edited = CHAPTERS[LATE] + "\n## Lawn\n\n![A lawn](lawn.png)\n"
        write_files(game, {LATE: edited})
        expect(sheet(page, 8).locator("img")).to_be_in_viewport(ratio=0.5, **PATIENCE)
        assert green_pixels(page) > 1000
        assert "Lawn" in pdf_pages(pdf := shown_pdf(page))[7]
        assert (
            rulepress(
                "build", game, "--out", tmp_path / "out", "--only", "handbook", "--jobs", 1
            ).exit_code
            == 0
        )
        assert pdf == (tmp_path / "out/game/en/handbook.pdf").read_bytes()

        # The address takes the reader's place only once the scrolling has come to rest.
        expect(page).to_have_url(re.compile("page=8"), **PATIENCE)
        address = page.url
        top = page.locator("#pages").evaluate("desk => desk.scrollTop += 90")
        expect(page).not_to_have_url(address, **PATIENCE)
        write_files(game, {LATE: edited + "\n::table missing\n"})
        problems = page.locator("details.failed")
        expect(problems).to_contain_text(re.compile("as they last were.*6-part.md:9"), **PATIENCE)
        page.reload()
        expect(problems).to_be_visible(**PATIENCE)
        assert shown_pdf(page) == pdf
        assert abs(page.locator("#pages").evaluate("desk => desk.scrollTop") - top) <= 2

        write_files(game, {LATE: CHAPTERS[LATE] + "\n## Lawn\n\nMown.\n"})
        expect(problems).to_have_count(0, **PATIENCE)
        expect(sheet(page, 8)).to_have_class("changed")
        expect(
            sheet(page, 8).locator(f'img[src*="{page.get_attribute("#pdf", "href")[8:28]}"]')
        ).to_be_visible()
        assert abs(page.locator("#pages").evaluate("desk => desk.scrollTop") - top) <= 2
        assert green_pixels(page) == 0

        # A fault that would stop a build is marked where it is, on the new page.
        write_files(game, {"custom.css": "#lawn + p { margin-left: 187mm; white-space: nowrap }"})
        expect(sheet(page, 8).locator(".mark.error")).to_have_text(
            '"Mown." is cut off.', **PATIENCE
        )
        expect(problems).to_contain_text("A build would stop")
        text = pypdfium2.PdfDocument(shown_pdf(page))[7].get_textpage()
        mark, paper = (sheet(page, 8).locator(s).bounding_box() for s in (".mark", ".paper"))
        _, _, _, heading_top = text.get_charbox(text.get_text_range().index("Lawn"))
        below_heading = (mark["y"] - paper["y"]) / paper["height"] * 842 - (842 - heading_top)
        assert 5 < below_heading < 30


def test_players_pages_hold_no_secret_and_every_document_can_be_seen(tmp_path):
    game = small_game(tmp_path / "game", SECRET)
    roster = write_files(tmp_path, {"party.csv": "name,might\nBo,3\n"}) / "party.csv"
    with viewing(game, tmp_path, "--paper", "letter", "--roster", roster) as page:
        expect(page).to_have_title("handbook.pdf", **PATIENCE)
        pdf, warning = shown_pdf(page), page.get_by_role("alert")
        assert pypdfium2.PdfDocument(pdf).get_page_size(0) == (612, 792)
        assert "Open words" in (text := "".join(pdf_pages(pdf))) and "Xyzzy" not in text
        news = page.request.get(
            page.url.partition("#")[0] + "news?document=game/en/handbook&file=handbook-gm.pdf"
        )
        assert "handbook-gm" not in news.text()
        expect(warning).to_be_hidden()
        offered = set(page.locator("nav button").all_inner_texts())
        assert offered >= {"Handbook", "Screen", "Handouts", "Sheet", "Party", "Cards"}

        assert "rules in brief" in "".join(pdf_pages(opened(page, "Handouts", "handouts.pdf")))
        opened(page, "Screen", "GM only: screen.pdf")
        expect(warning).to_contain_text("GM only")
        opened(page, "Sheet", "sheet.pdf")
        expect(warning).to_be_hidden()
        opened(page, "Party", "party.pdf")
        roster.write_text("name,might\nCy,3\n")
        expect(page.locator("#file")).to_contain_text("characters/Cy.pdf", **PATIENCE)


def test_gm_edition_is_shown_under_a_warning(tmp_path):
    with viewing(small_game(tmp_path / "game", SECRET), tmp_path, "--gm") as page:
        expect(page).to_have_title("GM only: handbook-gm.pdf", **PATIENCE)
        expect(page.get_by_role("alert")).to_contain_text("Do not show them to the players")
        assert "Xyzzy" in "".join(pdf_pages(shown_pdf(page)))
        expect(page.locator(".mark")).to_have_count(1)
        page.select_option("#file", "handbook.pdf")
        expect(page.get_by_role("alert")).to_be_hidden(**PATIENCE)
        assert "Xyzzy" not in "".join(pdf_pages(shown_pdf(page)))
        expect(page.locator(".mark, details")).to_have_count(0)


def test_a_sessions_pack_follows_its_notes_its_pictures_and_its_foes(tmp_path):
    notes = "# Friday\n\n![A map](map.png)\n\n::character Troll\n"
    files = {
        "friday.md": notes,
        "map.png": picture("red"),
        "foes.csv": "name,hp,might,defence\nTroll,40,6,17\n",
    }
    own = write_files(tmp_path / "campaign", files)
    options = ["--session", own / "friday.md", "--foes", own / "foes.csv"]

    def text_after(edit):
        before = page.get_attribute("#pdf", "href")
        write_files(own, edit)
        expect(page.locator("#pdf")).not_to_have_attribute("href", before, **PATIENCE)
        return "".join(pdf_pages(shown_pdf(page)))

    with viewing(skirmish(tmp_path / "game"), tmp_path, *options) as page:
        expect(page).to_have_title("GM only: sessions/friday.pdf", **PATIENCE)
        expect(page.get_by_role("alert")).to_be_visible()
        expect(page.get_by_role("button", pressed=True)).to_have_text("Session: friday")
        assert "Fog lies" in text_after({"friday.md": notes + "\nFog lies on the river.\n"})
        assert "61" in text_after({"foes.csv": "name,hp,might,defence\nTroll,61,6,17\n"})
        assert green_pixels(page) == 0
        text_after({"map.png": picture("lime")})
        assert green_pixels(page) > 1000
