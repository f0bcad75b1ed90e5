"""Tables keep their meaning: merged cells, headers of several rows, and whatever is in a cell."""

import re

import pytest

from generator.book.rolling.finding import book_tables
from tests.generator.book.markup.support import rendered
from tests.generator.book.markup.tables import table_rows
from tests.support import pdf_pages, rulepress, small_game

ARMS = [
    ["Weapon↓2", "Melee→2"],
    ["Hit", "Harm"],
    ["Axe", "+1↓2", "d8"],
    ["Pike", "d10"],
    ["Note→3"],
]


def page(tmp_path, text, **options):
    result = rendered(tmp_path, text, **options)
    assert result.messages == []
    return result


@pytest.mark.parametrize(
    "source",
    [
        "|Weapon|Melee|<<|\n|-|-|-|\n|^^|Hit|Harm|\n|Axe|+1|d8|\n|Pike|^^|d10|\n|Note|<<|<<|",
        "<table><thead><tr><th rowspan=2>Weapon<th colspan=2>Melee<tr><th>Hit<th>Harm</thead>"
        "<tr><td>Axe<td rowspan=2>+1<td>d8<tr><td>Pike<td>d10<tr><td colspan=99>Note</table>",
        "<table><tr><td rowspan=2><b>Weapon</b><td colspan=2><p><b>Melee</b></p>"
        "<tr><td><b>Hit</b><td><b>Harm</b><tr><td>Axe<td rowspan=2>+1<td>d8"
        "<tr><td>Pike<td>d10<tr><td colspan=3>Note</table>",
    ],
)
def test_cells_span_their_rows_and_columns(tmp_path, source):
    html = page(tmp_path, source).html
    assert table_rows(html) == ARMS
    assert table_rows(html.partition("</thead>")[0]) == ARMS[:2]


def test_a_second_ruler_ends_the_header(tmp_path):
    html = page(tmp_path, "|A|<<|\n|---|---|\n|b|c|\n|---|---|\n|1|2|").html
    assert table_rows(html.partition("</thead>")[0]) == [["A→2"], ["b", "c"]]
    assert table_rows(html)[2:] == [["1", "2"]]


def test_a_sign_with_nothing_to_join_or_in_backticks_is_text(tmp_path):
    html = page(tmp_path, "|^^|B|\n|-|-|\n|<<|`<<`|\n|a||").html
    assert table_rows(html) == [["^^", "B"], ["<<", "<<"], ["a", ""]]


def test_a_result_that_spans_rows_is_rolled_for_each(tmp_path):
    source = (
        "|d4|Find|<<|\n|-|-|-|\n|^^|What|Where|\n|1-2|Gold|Pit|\n|3-4|^^|Well|\n|Or not.|<<|<<|"
    )
    (table,) = book_tables(page(tmp_path, source).book)
    assert table.roll.rows == [[1, 2], [3, 4], []]
    results = [row.children[1].children[0].text for row in table.figure.children[1:3]]
    assert results == ["Gold", "Gold"]


@pytest.mark.parametrize(
    ("lower", "tables"),
    [
        ("|d4|Sky|\n|1-2|c|\n|3-4|d|", [("d4", 2), ("d4", 2)]),
        ("| | |\n|**d6**|**Road**|\n|1-6|c|", [("d4", 2), ("d6", 1)]),
    ],
)
def test_a_header_of_dice_halfway_down_starts_another_table(tmp_path, lower, tables):
    result = page(tmp_path, f"|d4|Sky|\n|-|-|\n|1-2|a|\n|3-4|b|\n{lower}")
    assert [(t.roll.notation, len(t.roll.rows)) for t in book_tables(result.book)] == tables


def test_a_header_that_is_repeated_amid_the_totals_is_printed_once(tmp_path):
    result = page(tmp_path, "|d4|Sky|\n|-|-|\n|1-2|a|\n|d4|Sky|\n|3-4|b|")
    assert result.text == "T d4 Sky 1-2 a 3-4 b"


@pytest.mark.parametrize(
    "cell",
    [
        "<div>\n\none\n</div>\n<div>\n\ntwo\n</div>",
        "one\n\ntwo",
        "\n\n**one**\n\n- two\n\n",
        "one\n\n        <p>two</p>",
        "\n\n- one\n- two",
        "<table><tr><td>one</td></tr>\n\n<tr><td>two</td></tr></table>",
        'one <span class="gm">zz</span> two',
        "one\n\n::: gm\nzz\n:::\n\ntwo",
    ],
)
def test_nothing_in_a_cell_cuts_its_table_apart(tmp_path, cell):
    source = (
        f"<table>\n<tr><th>A<th>B\n<tr><td>{cell}</td><td>\n5</td></tr>\n<tr><td>x<td>9\n</table>"
    )
    result = page(tmp_path, source)
    assert result.html.count("<table") == 1
    assert result.text == "T A B one two 5 x 9"
    assert table_rows(result.html)[-1] == ["x", "9"]


def test_a_secret_cell_stays_secret_wherever_it_reaches(tmp_path):
    source = '|A|B|\n|-|-|\n|a|<span class="gm">zz</span>|\n|b|^^|'
    assert "zz" not in page(tmp_path / "a", source).html
    assert page(tmp_path / "b", source, for_gm=True).text.count("zz") == 1


def test_a_tall_cell_is_named_on_each_page_and_no_row_is_lost(tmp_path):
    rows = "".join(f"|{'^^' if n else 'Marsh'}|row{n}x|\n" for n in range(150))
    chapter = f"# T\n\n|Land|Find|\n|-|-|\n{rows}".encode()
    game, out = small_game(tmp_path, {"en/chapters/1-rolls.md": chapter}), tmp_path / "out"
    run = rulepress("build", game, "--only", "handbook", "--lang", "en", "--out", out, "--jobs", 1)
    assert run.exit_code == 0, run.output
    pages = [each for each in pdf_pages(next(out.rglob("handbook.pdf"))) if "row" in each]
    assert len(re.findall(r"row\d+x", " ".join(pages))) == 150
    assert len(pages) > 1
    assert all("Marsh" in each for each in pages)


def test_a_class_or_a_style_on_a_row_or_a_cell_gets_a_notice(tmp_path):
    head = '<tr class="odd"><th style="color:red">A</th><th align="right">B</th></tr>'
    result = rendered(tmp_path, f'# T\n\n<table>{head}<tr><td class="big">a<td>b</table>\n')
    assert [
        cause.removesuffix(" does nothing to a row or a cell.") for _, cause in result.messages
    ] == [
        "The class .odd",
        'The attribute "style"',
        "The class .big",
    ]
    assert re.search(r"<td[^>]*right[^>]*>b<", result.html)


def test_an_empty_header_may_be_shorter_than_its_rows(tmp_path):
    result = rendered(tmp_path, "|||\n|-|-|\n| a | b | c |\n")
    assert (result.text, result.messages) == ("T a b c", [])
