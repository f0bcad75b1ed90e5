"""Entries in a book: stat blocks, lines, tables, links, the index, and secrets."""

import io
import re

import pytest
import xlsxwriter

from tests.generator.kinds.support import (
    GAME,
    PLAIN_SYSTEM,
    book_of,
    chapter,
    copy_of_game,
    house_rules,
    plain_game,
)
from tests.support import pdf_pages, rulepress, tree

WOLF_LINE = "::entry monsters Wolf; line"
SECRETS = ("Hag", "kettle", "true name", "карга", "котле", "истинное имя")


def workbook(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        for name, row in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["name", "hp"])
            sheet.write_row(1, 0, row)
    return data.getvalue()


def names(rendered):
    return re.findall(r'profile-name"><b>(.*?)</b>', rendered.html)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", "Wolf, Dire Wolf, Giant Rat, Barrow Wight"),
        ("; sort name", "Barrow Wight, Dire Wolf, Giant Rat, Wolf"),
        ("; where threat > 5; sort -threat", "Barrow Wight, Dire Wolf, Wolf"),
        (" where 'Beast' in tags sort by damage", "Giant Rat, Wolf, Dire Wolf"),
        ("; where 'pack' not in tags and size != 'small'", "Barrow Wight"),
        ("; sort size, -hp", "Giant Rat, Barrow Wight, Wolf, Dire Wolf"),
        ("; where hp < most", "Wolf, Giant Rat"),
    ],
)
def test_entries_are_filtered_and_sorted(tmp_path, options, expected):
    rendered = chapter(tmp_path, f"::let most = 10\n\n::entries monsters{options}\n\n{WOLF_LINE}")
    assert (", ".join(names(rendered)), rendered.messages) == (expected, [])


def test_numbers_in_names_sort_as_numbers(tmp_path):
    files = {
        "en/monsters.yaml": "Rat 10: {hp: 1}\nRat 9: {hp: 1}",
        "en/chapters/1.md": "# T\n\n::entries monsters; sort name",
    }
    assert names(book_of(plain_game(tmp_path, files))) == ["Rat 9", "Rat 10"]


def test_groups_are_sections_or_subheadings_of_a_table(tmp_path):
    text = "::entries monsters; group tags; lines\n\n::entries monsters; group size; table hp"
    rendered = chapter(tmp_path, text)
    assert [each.title for each in rendered.book.chapters[0].sections] == [
        "Beast",
        "Pack",
        "Undead",
    ]
    table = "Name HP Small Giant Rat 2 Medium Wolf 6 Barrow Wight 18 Large Dire Wolf 14"
    assert rendered.text.endswith(table)


def test_a_line_a_block_and_a_table_of_prices(tmp_path):
    text = "::entry monsters wolf; line\n\n::entry spells Marsh Light\n\n::entries gear; table"
    assert chapter(tmp_path, text).text == (
        "Wolf beast, pack · HP 6 · Armour 0 · Damage d6 · Size Medium · Threat 6 "
        "Marsh Light Level Cost 1 2 Range. 30 paces "
        "A pale flame drifts where you point for 10 minutes. Mishap. It leads you astray instead. "
        "Name Price Weight Damage Rope 0.50 2.00 – Torch 0.05 0.25 – Boar spear 12.00 3.50 d8"
    )


def test_layout_arranges_a_stat_block(tmp_path):
    layout = "kinds: {monsters: {subtitle: size, blocks: [{stats: [threat]}], line: [hp]}}"
    text = "::entry monsters Wolf\n\n::entry monsters Giant Rat; line"
    rendered = chapter(tmp_path, text, files={"layout.yaml": layout})
    assert rendered.text == "Wolf Medium Threat 6 Giant Rat HP 2"


def test_references_read_entries_in_the_books_language(tmp_path):
    text = "{{ spells.marsh_light.range }}, {{ monsters['Волк'].name }}, {{ 3 * gear.torch.price }}"
    text = f"# T\n\n{text}\n\n::use monsters Лютоволк\n\n{{{{ damage }}}} {{{{ text }}}}"
    folder = copy_of_game(tmp_path, {"ru/chapters/01-lists.md": text})
    assert book_of(folder, "ru").text == "30 шагов, Волк, 0,15 2к6 –"


def test_links_and_the_index_lead_to_the_fullest_form(tmp_path):
    text = "[](#monsters-wolf), [it](#wolf), [](monsters/Wolf.md).\n\n::entries monsters; table"
    rendered = chapter(tmp_path, f"{text}\n\n::entry monsters Wolf")
    assert rendered.html.count('href="#monsters-wolf"') == 4
    assert re.search(r'id="monsters-wolf"><div class="profile-head">', rendered.html)
    assert [target.id for target in rendered.book.index["Wolf"]] == ["monsters-wolf"]
    assert ("Giant Rat" in rendered.book.index, rendered.messages) == (True, [])


def test_entries_may_place_each_other_and_keep_their_footnotes(tmp_path):
    files = {
        "en/monsters/Ant.md": "Fears[^a] it.\n\n::entry monsters Bee\n\n[^a]: Rightly.",
        "en/monsters/Bee.md": "---\nhp: 1\n---\n::entries monsters",
        "en/chapters/1.md": "# T\n\n::entry monsters Ant",
    }
    text = book_of(plain_game(tmp_path, files)).text
    assert text == "Ant Armour 0 Fears a it. Bee Hp 1 · Armour 0 · Threat 1 a Rightly."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("::entry monsters Wolff", 'There is no "Wolff" among the monsters.'),
        ("::entry monster Wolf", 'There is no kind "monster".'),
        ("::entries monsters; sort hq", 'The monsters have no field "hq".'),
        ("::entries monsters; tabel", '"tabel" is not an option of ::entries.'),
        ("::entries monsters; where size", "This is not a condition."),
        ("::entries gear; where price > 99", "None of the gear fits this, so nothing is printed."),
        ("{{ monsters.wolf.text }}", "A formula cannot read text, which is a list or a long text."),
    ],
)
def test_a_faulty_line_is_named(tmp_path, text, cause):
    assert chapter(tmp_path, text, for_gm=True).messages == [(3, cause)]


def test_a_fault_in_a_long_text_is_named_by_its_cell(tmp_path):
    files = {
        "en/monsters.csv": "name,hp,text\nAnt,1,It has {{ hq }}.\n",
        "en/chapters/1.md": "# T\n\n::entries monsters",
    }
    [problem] = book_of(plain_game(tmp_path, files)).problems
    assert (problem.place.detail, problem.unknown) == ("row 2, column C (text)", "hq")


def test_the_page_of_changes_lists_entries_but_no_secret_one(tmp_path):
    own = "Wolf: {hp: 7}\nGiant Rat: {text: Squeaks.}\nFen Hag: {hp: 30}\nEel: {hp: 1}"
    folder = house_rules(tmp_path, {"en/monsters.yaml": own})
    players, gms = (book_of(folder, for_gm=for_gm).text for for_gm in (False, True))
    expected = "Wolf · Hit points 6 7 Wolf · Threat 6 7 New: Eel Changed: Giant Rat"
    assert (expected in players, "Hag" in players) == (True, False)
    assert "Fen Hag · Hit points 22 30" in gms


def test_what_only_the_gms_text_picks_is_secret(tmp_path):
    text = "::entries monsters; where hp < 10\n\n::: gm\n::entries monsters; where hp >= 10\n:::"
    files = {
        "en/monsters.csv": "name,hp,text\nAnt,1,Small.\nWyrm,90,It sleeps under the mill.\n",
        "en/chapters/1.md": f"# T\n\n{text}",
    }
    run = rulepress("build", plain_game(tmp_path, files), "--only", "site", "--out", tmp_path / "o")
    assert 'Only GM-only text uses the row "Wyrm" of monsters' in run.stderr
    pages = b"".join(data for name, data in tree(tmp_path / "o").items() if ".pdf" not in name)
    assert (b">Ant<" in pages, b"Wyrm" in pages) == (True, False)


@pytest.mark.parametrize(
    "text", ["::entry monsters Fen Hag", "{{ monsters.fen_hag.hp }}", "::use monsters Fen Hag"]
)
def test_the_players_text_cannot_name_a_secret_entry(tmp_path, text):
    causes = [problem.cause for problem in chapter(tmp_path, text).problems]
    assert any('the row "Fen Hag" of monsters, which is for the GM only' in c for c in causes)


@pytest.mark.parametrize(
    "files",
    [
        {"en/monsters.csv": "name,hp,GM only\nAnt,1,\nWyrm,9,x\n"},
        {"en/monsters.csv": "name,hp,Secret?\nAnt,1,no\nWyrm,9,TRUE\n"},
        {"en/monsters.csv": "name,hp,gm\nAnt,1,\nWyrm,9,until act 3\n"},
        {"en/monsters.yaml": "Ant: {hp: 1}\nWyrm: {hp: 9, gm: true}\nWyrmling: {like: Wyrm}"},
        {"en/monsters/Ant.md": "Small.", "en/monsters/GM only/Wyrm.md": "Big."},
        {"en/monsters.xlsx": workbook(Common=["Ant", 1], Secret=["Wyrm", 9])},
        {"en/monsters/Ant.md": "Small.", "en/monsters/Wyrm.md": "---\npublish: false\n---\nBig."},
    ],
)
def test_each_way_to_mark_an_entry_hides_it(tmp_path, files):
    folder = plain_game(tmp_path, {**files, "en/chapters/1.md": "# T\n\n::entries monsters"})
    assert names(book_of(folder)) == ["Ant"]
    assert "Wyrm" in names(book_of(folder, for_gm=True))


def test_a_kind_called_foes_takes_over_that_file_and_its_directive(tmp_path):
    files = {
        "system.yaml": PLAIN_SYSTEM.replace("monsters", "foes"),
        "en/foes.yaml": "characters: [{name: Ant, hp: 1}]",
        "en/chapters/1.md": "# T\n\n::foes",
    }
    rendered = book_of(plain_game(tmp_path, files))
    assert (names(rendered), rendered.messages) == (["Ant"], [])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    run = rulepress("build", GAME, "--out", out, "--strict", "--jobs", 1)
    assert run.exit_code == 0, run.stderr
    return out


def test_no_secret_is_in_a_players_file(built):
    for name, data in tree(built).items():
        if "-gm" not in name and "screen" not in name and not name.endswith((".png", ".woff2")):
            text = " ".join(pdf_pages(data)) if name.endswith(".pdf") else ""
            text += data.decode(errors="replace")
            escaped = [each.encode("unicode_escape").decode() for each in SECRETS]
            found = [
                each for each in (*SECRETS, *escaped) if re.search(rf"{re.escape(each)}\b", text)
            ]
            assert found == [], name


def test_the_gms_books_have_every_secret_and_the_index_has_true_pages(built):
    books = [pdf_pages(built / "game" / code / "handbook-gm.pdf") for code in ("en", "ru")]
    text = " ".join(" ".join(books[0] + books[1]).split())
    assert [each for each in SECRETS if each not in text] == []
    page = int(re.search(r"Grasping Mire, (\d+)", books[0][-1])[1])
    assert "turns to mud" in books[0][page - 1]


def test_a_labels_text_words_a_value_unless_it_only_describes_the_field(tmp_path):
    labels = (
        'fields: {armour: {name: Armour, text: "d6+{{ value }}"}, hp: {name: HP, text: Its life}}'
    )
    files = {
        "en/labels.yaml": labels,
        "en/monsters.yaml": "Wolf: {hp: 7, armour: 2}",
        "en/chapters/01-lists.md": f"# T\n\n{WOLF_LINE}\n",
    }
    html = book_of(plain_game(tmp_path, files)).html
    assert re.search(r"HP\s7\s· Armour\sd6\+2", html)
