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


MONSTER = "## Wolf\n*Small beast*\n___\n- **Speed** 40\n___\n### Actions\nBite."


@pytest.mark.parametrize("rules", ["___\n", "___\n___\n"])
def test_an_older_brew_has_its_monsters_in_boxes_and_its_title_under_its_pictures(tmp_path, rules):
    quoted = "\n".join(f"> {line}" for line in MONSTER.split("\n"))
    above = (
        "<img\n src='a.png'\n style='top:0' />\n\n<div style='margin-top:9px'>\n## Wolves\n</div>"
    )
    source = f"{above}\n\nThey howl.\n\n{rules}{quoted}\n\nAfter."
    result, _ = imported(tmp_path, {"book.md": source.encode(), "a.png": picture()})
    assert (labels(tmp_path).title, headings(result)) == ("Wolves", "Wolves >Wolf >>Actions")
    assert result.text == "Wolves They howl. Wolf Small beast Speed 40 Actions Bite. After."
    assert re.findall(r'class="box (\w+)|<(?:blockquote|hr)', result.html) == ["sidebar"]
    chapter = (tmp_path / "game/en/chapters/01-book.md").read_text()
    assert ("::: wide" in chapter) == (rules.count("\n") == 2)


def test_a_monster_opens_no_chapter(tmp_path):
    source = f"{{{{monster,frame\n{MONSTER}\n}}}}\n\n" * 2
    result, said = imported(tmp_path, {"book.md": source.encode()})
    assert headings(result) == "Book >Wolf >>Actions >Wolf >>Actions"
    assert "1 file, 1 chapter." in said


def test_gaps_go_and_a_title_of_two_headings_is_one(tmp_path):
    result, _ = brew(
        tmp_path, "# Chapter 2\n# Foes\n\n:::::\n\n{{note\n*Charm*\n**Range:** :: 9\n}}"
    )
    assert result.text == "T Chapter 2: Foes Note Charm Range: 9"
    assert "</em><br>" in result.html


@pytest.mark.parametrize("address", ["a.png", "missing.png", "https://a.invalid/a.png"])
@pytest.mark.parametrize("order", ["{0}\n\n{1}", "{1}\n{0}"])
def test_an_artist_is_the_credit_of_the_picture_beside_it(tmp_path, address, order):
    artist = '{{artist,top:9px\n##### "Dusk"\n[Ann](https://a.invalid)\n}}'
    source = order.format(f"![Hills]({address}) {{position:absolute,top:0}}", artist)
    files = {"book.md": f"# T\n\n{source}\n\\page".encode(), "a.png": picture()}
    result, _ = imported(tmp_path, files)
    assert result.text.endswith("“Dusk”, Ann")
    assert 'href="https://a.invalid"' in result.html
    assert ('class="credit"' in result.html) == (address == "a.png")


def test_carets_raise_and_lower(tmp_path):
    result, _ = brew(tmp_path, "3^rd^ H^^2^^O 2^3")
    assert "3<sup>rd</sup> H<sub>2</sub>O 2^3" in result.html
