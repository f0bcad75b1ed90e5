"""A brew loses its furniture and keeps its content."""

import re

import pytest

from tests.generator.book.markup.tables import table_rows
from tests.generator.pipelines.importer.support import (
    headings,
    imported,
    labels,
    linked_titles,
    picture,
)
from tests.support import rulepress, write_files

TEXT = """
\\page
# The Marsh
It leads to [a place](#p4), [the pool](#p3) and [on](#p5).
## The Pool
{{position:absolute;top:20px
A signpost.
}}
{footer}
\\page
The path goes on.
\\page
# The Tower
"""
NEW = (
    "```css\n.page { x: y }\n```\n\n{{frontCover}}\n\n# Marsh Tales\n## Wet\n___\n{{banner NEW}}\n"
    "\\page\n{{toc,wide\n# Contents\n- ### [{{ The Marsh}}{{ 3}}](#p3)\n}}"
) + TEXT.replace(
    "{footer}", "{{pageNumber,auto}}\n{{footnote PART 1 | WET}}\n{{footnote\n  WET\n}}"
)
OLD = (
    "<style>\n.phb#p1{ text-align:center; }\n\n.phb#p1:after{ display:none; }\n</style>\n\n"
    "# Marsh Tales\n<div class='wide'></div>\n\n### Wet\n\\page\n"
    "<div class='toc'>\n##### Contents\n- [1 The Marsh](#p3)\n</div>"
) + TEXT.replace("{footer}", "<div class='pageNumber'>3</div>\n<div class=\"footnote\">WET</div>")


def brew(tmp_path, source, **files):
    result, said = imported(tmp_path, {"book.md": f"# T\n\n{source}\n\n\\page\n".encode(), **files})
    assert result.messages == []
    return result, said


@pytest.mark.parametrize("source", [NEW, OLD])
def test_the_furniture_goes_and_the_cover_names_the_book(tmp_path, source):
    result, said = imported(tmp_path, {"book.md": source.encode()})
    assert (labels(tmp_path).title, labels(tmp_path).subtitle) == ("Marsh Tales", "Wet")
    assert result.text == (
        "The Marsh It leads to a place, the pool and on. The Pool A signpost. The path goes on. "
        "The Tower"
    )
    assert linked_titles(result) == ["The Tower", "The Pool", "The Tower"]
    assert re.search(r"Left out: . page footers, 1 stylesheet, 1 table of contents", said)


def test_a_parts_cover_opens_a_part(tmp_path):
    result, _ = brew(tmp_path, "x\n\\page\n{{partCover}}\n# PART I\n## Fens\n\\page\n# Reeds")
    assert headings(result) == "T Fens Reeds"
    assert "part" in result.book.chapters[1].heading.classes


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            "[keeper]: Marta\n[dc]: 13\n\n$[keeper] $[dc], $[dc + 2]. $[toll](12), $[toll].",
            "Marta 13, 15. 12, 12.",
        ),
        ("$[n] $[n](1) $[n]($[n+1]) $[floor(n*2.7)] $[signed(n^2)] `$[n]`", "2 1 2 5 +4 $[n]"),
        ("[a]: *one*\n$[b]\n[b]: two\n\n$[a]", "one two"),
        ("[site]: https://example.org\n\n$[n](1) [site] [here][site]", "1 site here"),
    ],
)
def test_variables_get_their_values(tmp_path, source, text):
    assert brew(tmp_path, source)[0].text == f"T {text}"


def test_an_unknown_variable_is_printed_and_told_of(tmp_path):
    result, said = brew(tmp_path, "$[nobody] and $[1/0]")
    assert result.text == "T $[nobody] and $[1/0]"
    assert "Not converted: 2 variables." in said


def test_variables_that_multiply_without_end_are_refused(tmp_path):
    lines = ["[v0]: " + "word " * 200, *(f"[v{n + 1}]: " + f"$[v{n}] " * 30 for n in range(9))]
    source = write_files(tmp_path, {"book.md": "\n".join([*lines, "", "$[v9]", "\\page"])})
    run = rulepress("new", tmp_path / "game", "--from", source / "book.md")
    assert (run.exit_code, "more than 10 MB" in run.stderr) == (1, True)


def test_merged_cells_span(tmp_path):
    source = (
        "| Weapon | Melee || Thrown ||\n| ^| Hit | Harm | Hit | Harm |\n|:-:|:-:|:-50%-:|:-:|:-:|\n"
        "| Axe | +1 | d8 | big | d6 |\n| Pike | ^| d10 | far^| d4 |\n| None |||||"
    )
    assert table_rows(brew(tmp_path, source)[0].html) == [
        ["Weapon↓2", "Melee→2", "Thrown→2"],
        ["Hit", "Harm", "Hit", "Harm"],
        ["Axe", "+1↓2", "d8", "big far↓2", "d6"],
        ["Pike", "d10", "d4"],
        ["None→5"],
    ]


def test_blocks_and_pictures_map_to_ours(tmp_path):
    source = (
        "{{descriptive\n#### Inn\none\n}}\n{{classTable,wide\ntwo\n}}\n"
        "{{quote\nthree\n\n{{attribution Ann}}\n}}\n<div class='descriptive'>four</div>\n\n"
        "![](a.png) {width:120px,float:right}\n\n"
        "![](a.png){position:absolute,top:0,height:100%}\n\n"
        "<img src='a.png' style='position:absolute; bottom:0; width:816px'>\n\n"
        "{{float:left,width:3cm\n![](a.png)\n}}"
    )
    brew(tmp_path, source, **{"a.png": picture()})
    chapter = (tmp_path / "game/en/chapters/01-book.md").read_text("utf-8")
    boxes = ["read-aloud Inn", "wide", "quote Ann", "read-aloud"]
    assert re.findall(r"::: (.+)", chapter) == boxes
    placed = ["width=120px .right", ".plate", ".foot", "width=3cm .left"]
    assert re.findall(r"a\.png\)\{(.*)\}", chapter) == placed


@pytest.mark.parametrize(
    "source",
    [
        "```css\n.plot { display: none }\n```\n{{plot\nzz\n}}\n{{plot zz}}",
        "{{wide;gm\nzz\n}}",
        "{{descriptive\n#### zz (GM only)\nzz\n}}",
        "[unused]: zz\n\n$[n](1)",
        "\\page\n{{frontCover}}\n{{gm\n# zz\n}}",
        "\\page\n{{frontCover}}\n\n<div hidden>\n\n# zz\n\n</div>",
        "\\page\n{{frontCover}}\n\n<!--\n# zz\n-->\n\n%%\n# zz\n%%",
    ],
)
def test_what_a_brew_hides_stays_hidden(tmp_path, source):
    result, _ = imported(tmp_path, {"book.md": f"# T\n\nOpen.\n\n{source}\n\n\\page\n".encode()})
    assert "zz" not in result.html + labels(tmp_path).model_dump_json()
