"""What other tools' Markdown becomes."""

import re

import pytest

from tests.generator.book.markup.support import rendered_game
from tests.generator.book.markup.tables import table_rows
from tests.generator.pipelines.importer.support import imported

BREW = "\\page\n"


def page(tmp_path, source):
    result, said = imported(tmp_path, {"book.md": f"# T\n\n{source}\n".encode()})
    assert (result.messages, "warning" in said) == ([], False)
    return result


@pytest.mark.parametrize(
    "source",
    [
        "{{ target }} {{unclosed {% if x %} {: a b}",
        "::table odds\n::let x = 1\nhp:: 12\n:::",
        "[[1d6 + 2]] and [[/r d20]]",
        "!!! Never split the party.",
        "50%% of a == b == c, x^2 ^3",
        "\\pagebreak {{Name}}",
    ],
)
def test_what_only_looks_like_markup_stays_text(tmp_path, source):
    assert page(tmp_path, source).text == " ".join(["T", *source.split()])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("> [!WARNING]- Hot\n> one\n> > [!note]\n> > two", "Note Warning: Hot one Note two"),
        (
            '!!! example "A"\n    *b*\n\n    ??? tip\n        c',
            "Example A b Note Tip c",
        ),
        ('=== "Tab"\n\n    **one**', "Note Tab one"),
        (":::tip[Hot]\none\n:::", "Note Tip: Hot one"),
        ('{% hint style="info" %}\none\n{% endhint %}', "Note Info one"),
        ("::::: columns\n::: {.column}\none\n:::\n:::::", "one"),
        ("::: warning\nnever closed", "Note Warning never closed"),
        ("[[#T|Up]] ==one== %%private%% two ^abc123", "Up one two"),
        ("one^[A\nnote.] `^[code]`", "one 1 ^[code] A note."),
        ("[one]{.smallcaps} [two](#t){ .button } 1--3 a --- b", "one two 1–3 a — b"),
        ("[TOC]\n\n\\newpage\n\nTerm\n:   one\n\n    **two**", "Term one two"),
        ("<div align=center>\n**one**\n</div>", "one"),
        ("[the {page} of {title}](#t)", "the { page } of { title }"),
        (BREW + "{{note\n##### Hot\n**AC** :: 15\n}}\n:\n{{pageNumber,auto}}", "Note Hot AC 15"),
        (BREW + "a {{pen,color:red b {{big c}}}} {{ d }}\n```\n```\n##e", "a b c {{ d }} e"),
    ],
)
def test_what_is_printed(tmp_path, source, text):
    assert page(tmp_path, source).text == f"T {text}"


@pytest.mark.parametrize(
    "source",
    [
        "A | B\n--|--|--\none two | 3",
        "| A | B |\n|---|\n| one two | 3 |",
        "|---|---|\n| A | B |\n| one two | 3 |",
        "| A | |\n| ^| B |\n|--|--|\n| one two | 3 |\n\n" + BREW,
        "A         B\n-------   ---\none two   3",
        "-----------\nA      B\n-----  ----\none    3\ntwo\n\n-----------",
        "+-----+---+\n| A   | B |\n+=====+===+\n| one | 3 |\n| two |   |\n+-----+---+",
    ],
)
def test_a_table_keeps_its_cells(tmp_path, source):
    cells = re.findall(r"<t[dh]\b[^>]*>([^<]+)</t", page(tmp_path, source).html)
    assert cells == ["A", "B", "one two", "3"]


def test_a_block_in_an_html_cell_stays_in_it(tmp_path):
    source = (
        "<table>\n<tr><th>Gifts</th><th>Pay</th></tr>\n<tr><td><div>\nNight sight,\n</div>\n"
        "<div>\nsoft tread\n</div></td><td>5 gp</td></tr>\n</table>"
    )
    rows = [["Gifts", "Pay"], ["Night sight, soft tread", "5 gp"]]
    assert table_rows(page(tmp_path, source).html) == rows


def test_a_deep_list_hides_nothing_that_follows_it(tmp_path):
    deep = "".join(f"{'  ' * depth}- x\n" for depth in range(12))
    assert page(tmp_path, f"{deep}\n> [!gm]\n> zz").text == "T" + " x" * 12


def test_a_caption_under_a_table_is_numbered(tmp_path):
    assert page(tmp_path, "| A |\n|---|\n| b |\n\nTable: Loot").text == "T Table 1.1 Loot A b"


@pytest.mark.parametrize(
    "source",
    ["> [!GM]\n> zz\nzz", "!!! gm\n    zz", "::: {.box .gm}\nzz^[zz]\n:::", "## zz {.gm}\n\nzz"],
)
def test_a_secret_stays_one(tmp_path, source):
    assert "zz" not in page(tmp_path, f"Open.\n\n{source}").html
    assert "zz" in rendered_game(tmp_path / "game", for_gm=True).text


def test_a_template_tag_that_stays_is_counted_and_an_error_page_is_left_out(tmp_path):
    files = {
        "a.md": "{% include map.html %} {% raw %}{{ x }}{% endraw %} `{% code %}`",
        "404.md": "---\npermalink: /404.html\n---\nNot found.",
    }
    result, said = imported(tmp_path, files)
    assert result.text == "A {% include map.html %} {{ x }} {% code %}"
    assert "Left out: 1 error page.\nNot converted: 1 template tag." in said
