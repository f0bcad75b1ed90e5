"""The examples of the reference pages do what the pages say, and links lead somewhere."""

import re
import shutil
from pathlib import Path

import fontpkg_pt_serif
import pytest

from docs.pictures.pages import DOCS, PAGES
from generator.book.markup.book import slug
from generator.reading.games.game import load_game
from generator.typesetting.paper import A4, PrintOptions
from generator.typesetting.press import Press
from rules.dice import parse_dice
from tests.generator.book.markup.support import rendered_game
from tests.pictures import picture
from tests.support import ROOT, handbook_of, manual_page, write_files

ROSTER = "characters:\n  - {name: Mira, calling: scout, might: 2}\n"


def blocks(page, kind="yaml"):
    return re.findall(rf"^```{kind}\n(.*?)^```$", manual_page(page), re.DOTALL | re.MULTILINE)


def rows(page, header):
    """The cells of the table whose header starts so."""
    table = re.search(
        rf"^\| {re.escape(header)}.*\n.*\n((?:\|.*\n)+)", manual_page(page), re.MULTILINE
    )
    return [line.strip("| ").split(" | ") for line in table[1].splitlines()]


def codes(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.fixture
def game(tmp_path):
    """The game that system.md, labels.md and layout.md describe together."""
    files = {
        "system.yaml": "format: 1\n" + "".join(blocks("system")),
        "layout.yaml": "".join(blocks("layout")),
        "en/labels.yaml": blocks("labels")[0],
        "en/roster.yaml": ROSTER,
        "en/foes.yaml": ROSTER.replace("Mira", "Wolf"),
    }
    folder = write_files(tmp_path / "watch", files)
    (folder / "fonts").mkdir()
    font = min(Path(fontpkg_pt_serif.__file__).parent.rglob("*.ttf"))
    shutil.copy(font, folder / "fonts" / "Mine.ttf")
    return folder


def printed(game, text, for_gm=False):
    write_files(game, {"en/chapters/1.md": f"# T {{#top}}\n\n{text}\n"})
    result = rendered_game(game, for_gm)
    assert result.messages == []
    return result.text.removeprefix("T").strip()


def test_the_example_game_prints_with_every_directive_and_container(game):
    examples = "\n".join(blocks("markdown", "markdown"))
    lines = [
        *["::table help bonus=1,2 wide #few", "::table skilled_odds", "::chart action_bars"],
        *["::ruling fumbles", "::suggestion hit_points", "::character Mira", "::characters"],
        *["::foes", "::tables", "::rulings", "::suggestions", "::glossary", "::index"],
        *["::entries ranks", "::page", "::column"],
        *(f"::: {kind}\nText.\n:::" for kind in ("read-aloud", "quote", "sidebar", "box spell")),
        "::let twice = 2 * target\n::use Mira\nIt is {{ twice + hp }}.",
        *(f"::: {kind}\nText.\n:::" for kind in ("example", "note", "formula", "wide", "gm")),
        *(f"::: {kind}\nText.\n:::" for kind in ("option gritty", "if not gritty")),
        *(f"::: {kind}\nText.\n:::" for kind in ("ruling fumbles", "suggestion hit_points")),
    ]
    chapter = examples + "\n" + "\n\n".join(lines)
    listed = " ".join(r[0] for h in ("line", "opening") for r in rows("markdown", h))
    assert {n for n in re.findall(r":::? ?\w+", listed) if n not in chapter} == {
        "::changes",
        "::encounter",
        "::entry",
    }
    text = printed(game, chapter)
    for expected in ("It is 24.", "5–9 Cloud 67%", "What help is worth", "Bonus +1"):
        assert expected in text
    loaded = load_game(game)
    press = Press(loaded, "en", PrintOptions())
    page = handbook_of(press).print_html(A4)
    assert ("#18628c" in page, list(press.problems)) == (True, [])


def test_the_examples_of_art_and_design(game):
    art = {f"art/{name}": picture(60, 20) for name in ("hills.jpg", "wight.png")}
    write_files(game, art | {"custom.css": "".join(blocks("art", "css") + blocks("boxes", "css"))})
    openings = [example.partition("\n")[0] for example in blocks("boxes", "markdown")]
    places = [name for row in rows("art", "place") for name in codes(row[0])]
    attributes = [codes(row[0])[0] for row in rows("art", "attribute")]
    examples = [
        *(f"![](art/wight.png){{{each}}}" for each in places + attributes),
        *(f"{opening}\n[Salt]{{.charm}}\n:::" for opening in openings),
        *blocks("art", "markdown"),
    ]
    text = printed(game, "\n\n".join(examples))
    assert "Salt Old Marta" in text
    assert not set(text) & set("{}")


def test_inline_references_print_what_is_shown(game):
    shown = [row for row in rows("markdown", "written | prints |") if ":" not in row[0][:14]]
    assert len(shown) >= 8
    for written, result in shown:
        assert printed(game, codes(written)[0]) == re.split(r"[,;] ", result)[0]


def test_index_terms_print_and_list_what_is_shown(game):
    for written, result, entry in rows("markdown", "written | prints | index"):
        assert printed(game, codes(written)[0]) == result.replace("nothing", "")
        assert list(rendered_game(game).book.index) == [entry]


def test_each_way_to_write_a_roll_table_is_read(game):
    dice, totals = (codes(row[1]) for row in rows("markdown", "part | written"))
    pairs = [(each, "2") for each in dice] + [("d100", each) for each in totals]
    tables = "\n\n".join(f"| {head} | x |\n|-|-|\n| {total} | x |" for head, total in pairs)
    write_files(game, {"en/chapters/1.md": f"# T\n\n{tables}\n"})
    assert rendered_game(game).html.count("data-roll=") == len(pairs)


def test_formulas_give_what_is_shown(game):
    for formula, result in rows("formulas", "formula | gives"):
        assert printed(game, f"{{{{ {codes(formula)[0]} }}}}") == result


def test_every_notation_of_dice_is_understood():
    notations = [code for row in rows("dice", "dice |") for code in codes(row[0])]
    assert len({repr(parse_dice(each)) for each in notations}) >= len(notations) - 1 > 8


@pytest.mark.parametrize(
    ("reference", "text"),
    [
        ("2; signed", "+2"),
        ("5; times", "×5"),
        ("20; percent", "20%"),
        ("2; tenths", "0.2"),
        ("chance(action(2) == 'success'); decimal", "83.3%"),
        ("chance(action(2) == 'success'); exact", "5/6"),
        ("chance(action(2) == 'success'); bare", "83"),
        ("0; dash", "–"),
        ("'seasoned'; short lower", "seas."),
    ],
)
def test_formats(game, reference, text):
    listed = {code for row in rows("layout", "word |") for code in codes(row[0])}
    assert set(reference.partition("; ")[2].split()) <= listed
    assert printed(game, f"{{{{ {reference} }}}}") == text


def test_interface_labels_are_taken_from_the_game(game):
    write_files(game, {"en/labels.yaml": blocks("labels")[1]})
    text = printed(game, '"{{ mean(damage(1)) }}"\n\n::table help')
    assert text.startswith("„3,5“ Tabelle 1.1")


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_links_between_pages(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for path, fragment in re.findall(r"\]\((?!https:)([^)#]*)(?:#([^)]+))?\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if fragment:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert fragment in map(slug, headings), f"{path}#{fragment}"


def test_the_contents_list_every_page():
    contents = (DOCS / "README.md").read_text("utf-8")
    pages = [page.relative_to(DOCS).as_posix() for page in DOCS.glob("*/*.md")]
    assert [page for page in pages if f"]({page})" not in contents] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_cell_holds_at_most_one_sentence_of_twenty_words(page):
    """More belongs in a paragraph or a list. A piece of code counts as one word."""
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1$", "", page.read_text("utf-8"))
    lines = [line for line in prose.splitlines() if line.startswith("|")]
    cells = [cell for line in lines for cell in re.sub(r"`[^`]*`", "…", line).split("|")]
    second_sentence = re.compile(r"(?<!\bp)[.?!] +\S")
    assert [cell for cell in cells if len(cell.split()) > 20 or second_sentence.search(cell)] == []
