import io
import re
import subprocess

import pytest
from PIL import Image

from generator.book.composition import compose_book
from generator.book.markup.nodes import plain_text, walk
from generator.common.problems import Problems
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from generator.typesetting.fonts import shipped_face
from generator.typesetting.press import Press
from tests.support import pdf_pages, rulepress, small_game, write_files

SECRETS = """\
constants: {target: 7, dragon_hp: 40}
lookups: {traps: {pit: {harm: 2}}}
checks:
  ambush: {dice: {roll: d6}, result: roll > target - 4}
tables:
  trap_harm: {axes: {trap: traps}, value: "traps[trap].harm"}
"""


def house_rules(folder, system, files=None, parent="../parent"):
    system = f"format: 1\nextends: {parent}\n{system}"
    return write_files(folder / "mine", {"system.yaml": system, **(files or {})})


def book_of(folder, language="en", for_gm=False):
    game, problems = load_game(folder), Problems()
    press = Press(game, language, problems=problems)
    book = compose_book(press, load_manuscript(game, language, problems), for_gm)
    assert [problem for problem in problems if problem.severity != "notice"] == []
    return book


def page_of(book):
    """Its paragraphs and table rows."""
    [page] = [chapter for chapter in book.chapters if chapter.path == "changes.md"]
    return [
        " | ".join(plain_text([cell]) for cell in (n.children if n.kind == "tr" else [n]))
        for n in walk(page.nodes)
        if n.kind in ("tr", "paragraph")
    ]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Untrained penalty | −5 | −3", "Stance: Crane | Attack AM", "New: Duels"]),
        ("ru", ["Штраф без навыка | −5 | −3", "Стойка: Журавль | Атака AM", "Добавлено: Дуэли"]),
    ],
)
def test_a_constant_a_stance_and_a_chapter_are_listed(tmp_path, language, expected):
    files = {
        "en/labels.yaml": "lookups: {stances: {crane: Crane}}",
        "ru/labels.yaml": "lookups: {stances: {crane: Журавль}}",
        "en/chapters/05a-duels.md": "# Duels",
        "ru/chapters/05a-duels.md": "# Дуэли",
    }
    system = "constants: {untrained_penalty: -3}\nlookups: {stances: {crane: {attack: AM}}}"
    page = page_of(book_of(house_rules(tmp_path, system, files, "erls"), language))
    assert set(expected) <= set(page)
    assert any(line.endswith("| 0% | 33% | +33") for line in page)


def test_the_page_stands_before_the_appendices_or_where_it_is_asked_for(tmp_path):
    small_game(tmp_path / "parent", {"en/chapters/2-odds.md": "# Odds {.appendix}"})
    mine = house_rules(tmp_path, "")
    assert [c.target.title for c in book_of(mine).chapters] == [
        "Rolls",
        "What Is Different",
        "Odds",
    ]
    assert page_of(book_of(mine)) == [
        "This game is based on Small Game. The rules in this book are the same."
    ]
    write_files(mine, {"en/chapters/0-ours.md": "# Our table\n\n::changes\n"})
    assert [c.target.title for c in book_of(mine).chapters] == ["Our table", "Rolls", "Odds"]


def test_replaced_and_omitted_chapters_and_moved_tables_are_listed(tmp_path):
    small_game(
        tmp_path / "parent", {"en/chapters/2-a.md": "# Magic", "en/chapters/3-b.md": "# Gear"}
    )
    system = "constants: {target: 8}\nomit_chapters: [2-a.md]"
    book = book_of(house_rules(tmp_path, system, {"en/chapters/3-b.md": "# Gear\n\nMore."}))
    assert page_of(book)[-3:] == ["Changed: Gear", "Left out: Magic", "Changed: Odds"]
    assert "Action | Bonus\u00a00 → Success | 58% | 42% | −17" in page_of(book)
    links = [node for node in walk(book.chapters[-1].nodes) if node.kind == "link"]
    assert [link.to.id for link in links] == ["gear", "table-odds"]


def test_nothing_for_the_gm_only_reaches_the_players_page(tmp_path):
    rolls = "# Rolls\n\nReach {{ target }}.\n\n::tables\n\n::: gm\n%s\n:::\n"
    lair = "# Lair {.gm}\n\n{{ dragon_hp }} {{ chance(ambush()) }}\n\n::table trap_harm\n"
    parent = {
        "system.yaml": f"format: 1\n{SECRETS}",
        "en/chapters/1-rolls.md": rolls % "Old plot",
        "en/chapters/2-lair.md": lair,
        "en/chapters/3-vault.md": "# Vault {.gm}",
        "en/roster.yaml": "characters: [{name: Ada}]",
    }
    small_game(tmp_path / "parent", parent)
    system = (
        "constants: {target: 8, dragon_hp: 55}\nomit_chapters: [3-vault.md]\n"
        "lookups: {traps: {pit: {harm: 3}, darts: {harm: 1}}}"
    )
    files = {"en/chapters/1-rolls.md": rolls % "New plot", "en/chapters/4-x.md": "# Traitor {.gm}"}
    mine = house_rules(tmp_path, system, files)
    assert page_of(book_of(mine))[1:] == ["What | Was | Now", "Target | 7 | 8"]
    for_gm = "\n".join(page_of(book_of(mine, for_gm=True)))
    for secret in ("55", "Pit", "Darts", "Ambush", "Trap harm", "Traitor", "Vault", "Rolls"):
        assert secret in for_gm


def test_title_colour_cover_font_and_styles_need_no_template(tmp_path):
    small_game(tmp_path / "parent", {"custom.css": "h1 { text-transform: lowercase }"})
    Image.new("RGB", (60, 40), "#00ff00").save(picture := io.BytesIO(), "PNG")
    files = {
        "en/labels.yaml": "title: Iron Marches",
        "layout.yaml": 'accent: "#7a3b8f"\ncover: {image: cover.png}\n'
        "fonts: {headings: {regular: Mine.ttf}}",
        "cover.png": picture.getvalue(),
        "Mine.ttf": shipped_face("text", "italic").data,
        "custom.css": "h2 { text-transform: uppercase }",
    }
    mine, out = house_rules(tmp_path, "constants: {target: 8}", files), tmp_path / "out"
    run = rulepress("build", mine, "--out", out, "--jobs", 1, "--only", "handbook,screen,sheets")
    assert run.exit_code == 0, run.stderr
    for name in ("handbook", "screen", "sheet"):
        pdf = out / f"mine/en/{name}.pdf"
        assert "iron marches" in " ".join(pdf_pages(pdf)[0].lower().split())
        assert (0x7A, 0x3B, 0x8F) in colours(pdf)
        assert b"Own-headings" in subprocess.check_output(["pdffonts", pdf])
    assert (0, 255, 0) in colours(out / "mine/en/handbook.pdf")
    assert re.search("what is different.*VALUES", pdf_pages(out / "mine/en/handbook.pdf")[-1], re.S)


def colours(pdf):
    """Of its first page."""
    page = subprocess.check_output(["pdftoppm", "-r", "60", "-singlefile", pdf])
    return {colour for _, colour in Image.open(io.BytesIO(page)).getcolors(10**6)}
