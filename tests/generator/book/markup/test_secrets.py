"""Text for the GM only leaves no trace in what the players get."""

import re

import pikepdf
import pytest

from tests.generator.book.markup.support import rendered
from tests.support import pdf_pages, rulepress, small_game, tree

OPEN = """\
# Rolls {#rolls}

A [[public term]] and a note.[^open]

@::: gm zzBoxTitle
@zzBox with a [[zzTerm]], a [[public term]] and a note.[^hidden]
@
@::caption zzCaption
@
@| d4 | zzHeader |
@|---|---|
@| 1–4 | zzCell |
@
@::glossary
@:::
@
@zzParagraph. {.gm}
@
@> zzQuote
@{: .gm}
@
@## zzSection {#zzid .gm}
@
@### zzSubsection
@
@zzText, see [the rolls](#rolls).[^late]
@
## After

::table odds

Another note.[^second]

[^open]: An open note.
[^second]: A second note.
@[^hidden]: zzNote.
@[^late]: zzLateNote.
"""
CHAPTERS = {
    "1-rolls.md": OPEN,
    "2-zzfile.md": "@# zzChapter {.gm}\n@\n@## zzInner\n",
    "3-zzmatter.md": "@---\n@title: zzTitle\n@gm: true\n@---\n@zzBody\n",
    "4-zzboxed.md": "@::: gm\n@zzUntitled\n@:::\n",
    "5-end.md": "# End\n\n::glossary\n\n::index\n",
}
LABELS = 'title: Game\nglossary:\n  rest: {name: Rest, note: "A pause."}\n'


def built(folder, secret_lines):
    """`secret_lines` is the pattern to take out: the mark @, or the whole of its line."""
    files = {
        f"en/chapters/{name}": written
        for name, text in CHAPTERS.items()
        if (written := re.sub(secret_lines, "", text, flags=re.MULTILINE))
    }
    game = small_game(folder / "game", files | {"en/labels.yaml": LABELS})
    run = rulepress("build", game, "--only=handbook", "--strict", "--jobs=1", "--out", folder / "o")
    assert run.exit_code == 0, run.output
    return tree(folder / "o" / "game" / "en")


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    return built(tmp_path_factory.mktemp("secrets"), "^@")


def test_the_players_book_is_the_one_that_never_had_secrets(books, tmp_path):
    plain = built(tmp_path, r"^@.*\n")
    assert sorted(plain) == ["handbook.html", "handbook.pdf"]
    assert books["handbook.html"] == plain["handbook.html"]
    assert pdf_pages(books["handbook.pdf"]) == pdf_pages(plain["handbook.pdf"])


def test_no_bookmark_anchor_or_tag_of_the_pdf_names_a_secret(books, tmp_path):
    def names(name):
        (tmp_path / name).write_bytes(books[name])
        with pikepdf.open(tmp_path / name) as pdf:
            objects = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
            return re.findall(r"zz[a-z]{2,}", " ".join(map(repr, objects)).lower())

    assert {"zzchapter", "zzsection", "zzid"} <= set(names("handbook-gm.pdf"))
    assert names("handbook.pdf") == []


def test_the_gms_book_has_every_secret(books):
    secrets = set(re.findall(r"zz[A-Z]\w+", "".join(CHAPTERS.values())))
    for text in ("".join(pdf_pages(books["handbook-gm.pdf"])), books["handbook-gm.html"].decode()):
        assert secrets <= set(re.findall(r"zz[A-Z][A-Za-z]+", text))


@pytest.mark.parametrize(
    "source",
    [
        "<div>\n::: gm\nzz\n:::\n</div>",
        "<!-- left open\n\n::: gm\nzz\n:::",
        "- item\n\n  ::: gm\n  zz\n  :::",
        "> ::: GM\n> zz\n> :::",
        "::: note\n::: gm\n::: example\nzz\n:::\nzz\n:::\n:::",
        "## zz\n{: .gm}\n\nzz",
        "{: .gm}\n| zz |\n|-|\n| zz |",
        "- zz {.gm}",
        "<div>zz</div>\n{: .gm}",
        "zz\n\n{: .gm}",
        "Open.[^a]\n\n::: gm\n[^a]: zz\n:::",
        "::: gm\n[^uncited]: zz\n:::",
        "## Plot {.gm}\n\n[^uncited]: zz",
    ],
)
def test_a_secret_is_kept_wherever_it_stands(tmp_path, source):
    assert "zz" not in rendered(tmp_path, source).html
    assert "zz" in rendered(tmp_path, source, for_gm=True).text


def test_an_open_link_to_a_secret_does_not_print_its_title(tmp_path):
    result = rendered(tmp_path, "See [{title}](#plot).\n\n## zz {#plot .gm}")
    assert "zz" not in result.html
    assert "GM-only" in result.problems[0].fix


def test_a_labels_secret_stays_out_of_the_glossary(tmp_path):
    labels = {"en/labels.yaml": 'glossary: {x: {name: X, text: "Open.\\n\\n::: gm\\nzz\\n:::"}}'}
    assert "zz" not in rendered(tmp_path, "::glossary", labels).html


@pytest.mark.parametrize("text", ["zz {.gm #plot}", "zz {.gm .note}", "> ::: gm\\n> zz\\n> :::"])
def test_a_one_line_labels_secret_is_kept_however_it_is_marked(tmp_path, text):
    labels = {"en/labels.yaml": f'glossary: {{x: {{name: X, note: "{text}"}}}}'}
    assert "zz" not in rendered(tmp_path, "::glossary", labels).html
    assert "zz" in rendered(tmp_path, "::glossary", labels, for_gm=True).text


@pytest.mark.parametrize("mark", ["{box}\n{{: .gm}}", "{{: .gm}}\n{box}"])
def test_a_mark_beside_a_box_hides_all_of_it_and_nothing_else(tmp_path, mark):
    box = "::: note zzTitle\nzzFirst\n\nzzSecond\n:::"
    source = f"Before.\n\n{mark.format(box=box)}\n\nAfter."
    assert rendered(tmp_path, source).text == "T Before. After."
    assert "zzTitle zzFirst zzSecond" in rendered(tmp_path, source, for_gm=True).text


@pytest.mark.parametrize(
    "source",
    [
        "::caption zz {.gm}\n\n| a |\n|-|\n| b |",
        "A *zz*{: .gm} word.",
        "| a |\n|-|\n| zz {: .gm} |",
    ],
)
def test_a_mark_that_can_hide_nothing_is_an_error(tmp_path, source):
    [problem] = rendered(tmp_path, source).problems
    assert (problem.severity, problem.cause) == ("error", ".gm hides nothing here.")
    assert rendered(tmp_path, f"::: gm\n{source}\n:::").problems == []
