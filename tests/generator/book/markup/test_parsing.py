"""Markdown, Rulepress's additions to it, and their faults."""

import re

import pytest

from tests.generator.book.markup.support import rendered


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            r"\{{ target }} and `{{ target }}` but {{ target }}",
            "{{ target }} and {{ target }} but 7",
        ),
        ("```\n::table odds\n::: gm\n```", "::table odds ::: gm"),
        (
            "AC :: 15\n:: not a directive\n\\::table odds",
            "AC :: 15 :: not a directive ::table odds",
        ),
        ("A smile {: -) } and the set {#1}", "A smile {: -) } and the set {#1}"),
        ("Half is {.5}", "Half is {.5}"),
        ("Mind it.\n{: .note}", "Note Mind it."),
        ("{: .note}\n> Mind it.", "Note Mind it."),
        ("::: if target > 7\nhard\n:::\n::: if target == 7\nplain\n:::", "plain"),
        ("::let twice = target * 2\nIt is {{ twice }}.", "It is 14."),
        ("One[^b] two[^a].\n\n[^a]: Ay.\n[^b]: Bee.\n[^c]: Sea.", "One 1 two 2 . Bee. Ay. Sea."),
        ('"{{ target }}"', "“7”"),
        ('"Quoted" it\'s', "“Quoted” it’s"),
    ],
)
def test_what_is_printed(tmp_path, source, text):
    result = rendered(tmp_path, source)
    assert (result.text, result.messages) == (f"T {text}", [])


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("one\ntwo {{ targte }}", 4, "targte"),
        ("::tabel odds", 3, '"::tabel" is unknown'),
        ("::: boxx\ntext\n:::", 3, '"::: boxx" is unknown'),
        ("text\n\n::: note\nopen", 5, "never closed"),
        ("text\n\n:::", 5, "closes nothing"),
        ("::caption Lost\n\ntext", 3, "no Markdown table or picture"),
        ("![map](missing.png)", 3, 'no file "missing.png"'),
        ("![map](../../../outside.png)", 3, "outside the game's folder"),
        pytest.param(
            "a\n\n" + "|h" * 9 + "|\n" + "|-" * 9 + "|\n" + "|c\n" * 28_000,
            5,
            "250,000 cells",
            id="cells",
        ),
        (">" * 200 + " deep", 3, "nested too deeply"),
    ],
)
def test_a_fault_is_an_error_at_its_line(tmp_path, source, line, cause):
    (problem,) = rendered(tmp_path, source).problems
    assert (problem.severity, problem.place.line) == ("error", line)
    assert cause in problem.cause


def test_skipped_levels_close_up_and_repeated_headings_get_their_own_ids(tmp_path):
    result = rendered(tmp_path, "#### Rest\n\n###### Rest\n\n## Rest\n\n[a](#rest-2) [b](#Rest)")
    assert re.findall(r'<h(\d) id="(rest.*?)"', result.html) == [
        ("2", "rest"),
        ("3", "rest-1"),
        ("2", "rest-2"),
    ]
    assert re.findall(r'href="(.*?)"', result.html) == ["#rest-2", "#rest"]


def test_a_link_finds_the_heading_of_the_file_that_it_names(tmp_path):
    other = {"en/chapters/2-more.md": "# More\n\n## Rest\n"}
    result = rendered(tmp_path, "## Rest\n\n[there](2-more.md#rest) [top](2-more.md)", other)
    assert re.findall(r'href="(.*?)"', result.html) == ["#rest-1", "#more"]


def test_a_dead_link_is_a_warning_and_keeps_its_words(tmp_path):
    result = rendered(tmp_path, "## Helping\n\nSee [*the* rule](#helpign).")
    (problem,) = result.problems
    assert (problem.severity, problem.place.line) == ("warning", 5)
    assert "helping" in problem.fix
    assert result.text.endswith("See the rule.")
    assert "href" not in result.html


def test_a_ragged_table_keeps_every_cell(tmp_path):
    result = rendered(tmp_path, "| x | y |\n|-|-|\n| a | b | c \\| d |\n| e |")
    assert result.text == "T x y a b c | d e"
    assert result.messages == [(5, "This row has 3 cells and the header 2; all are kept.")]


@pytest.mark.parametrize("opening", ["[[", "[^", "![a "])
def test_brackets_left_open_are_text_and_spoil_no_link_after_them(tmp_path, opening):
    result = rendered(tmp_path, f"{opening * 500} [up](#t) a[^1]\n\n[^1]: Note.")
    assert result.text == " ".join(f"T {opening * 500} up a 1 Note.".split())
    assert 'href="#t"' in result.html


def test_an_empty_file_is_named(tmp_path):
    [notice] = rendered(tmp_path, "Words.", {"en/chapters/2.md": ""}).problems
    assert (notice.severity, notice.place.file[-4:]) == ("notice", "2.md")
