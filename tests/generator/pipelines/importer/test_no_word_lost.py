"""Seeded random books, in every tool's manner at once: each builds, and keeps every word."""

import itertools
import random
import re

import pytest

from generator.reading.games.game import load_game
from tests.generator.pipelines.importer.support import imported

# Each @ becomes a word of its own.
PHRASES = [
    *["@", "@ @", "**@**", "*@", "`@`", "`@", "~~@~~", "==@==", "@ -- @", "$@$", "@|@", "\\@"],
    *[
        "{{ @ }}",
        "{{ @",
        "@ }}",
        "{% @ %}",
        "{: @ @}",
        "{@}",
        "[[@]]",
        "[[@ = @]]",
        "::@",
        "@ :: @",
    ],
    *["[@](#nowhere)", "[@](other.md)", "[@](https://example.org)", "[@][none]", "[@]{.big}"],
    *["![@](missing.png)", "![@](https://example.invalid/x.png)", "![@](data:image/png,x)"],
    *["<b>@</b>", "<span class='x'>@", "<@>", "<a @>", "@ < @", "</div>@", "@<br>@", "@^[@ @]"],
    *["<td>@</td>", "<script> @", "<? @ ?>", "<!@ @>", "@[^1]", "@[^none]", "&amp;@"],
]
BLOCKS = [
    *["%", "%\n%", "# %", "## %", "##### %", "@\n===", "@\n---", "---", "    %", "```\n%\n```"],
    *["- %\n- %", "1. %\n   - %", "[^1]: @", "[^2]: %\n\n    %", "%\n{: .note}", "{: .note}"],
    *["| % | % |\n|-|-|\n| % |\n| % | % | % |", "| | |\n|-|-|\n| % | % |", "@ | @ | @\n--|--\n@"],
    *["|---|---|\n| @ | @ |", "| d6 | @ |\n|-|-|\n| 1-2 | % |\n| @ | @ |", "Table: %", "@\n: %"],
    *["+---+---+\n| @ | @ |\n+===+===+\n| % | @ |\n+---+---+", "@  @\n---  ---\n@  @ @"],
    *["::: @", "::: tip %", ":::", "::table @", "::caption @", "::: if @", "!!! @ @", "> [!@] %"],
    *["<div>\n%\n</div>", "<div>", "<details><summary>@</summary>", "<h1>@</h1>", "<pre>@", "<p @"],
    *["<table><tr><td>@<td>@", "<tr><th>@</th></tr>", "<ul>@<li>@</ul>", "<textarea>@</textarea>"],
]
WRAPPERS = [
    ("", "> ", ""),
    ("> [!tip] @\n", "> ", ""),
    ("- @\n\n", "  ", ""),
    ('!!! note "@"\n', "    ", ""),
    ("::: warning @\n", "", "\n:::"),
]


def block(chance, depth=0):
    if depth < 3 and chance.random() < 0.2:
        opening, indent, closing = chance.choice(WRAPPERS)
        lines = page(chance, 2, depth + 1).split("\n")
        return opening + "\n".join(indent + line for line in lines) + closing
    return re.sub("%", lambda _: " ".join(chance.sample(PHRASES, 2)), chance.choice(BLOCKS))


def page(chance, length, depth=0):
    gaps = chance.choices(["\n\n", "\n"], [4, 1], k=length)
    return "".join(block(chance, depth) + gap for gap in gaps).rstrip()


@pytest.mark.parametrize("seed", range(40))
def test_no_word_is_lost(tmp_path, seed):
    chance, numbers = random.Random(seed), itertools.count()
    texts = {
        name: re.sub("@", lambda _: f"w{next(numbers)}x", f"@\n\n{page(chance, 12)}\n")
        for name in ["book.md", "other.md"][: chance.randint(1, 2)]
    }
    result, _ = imported(tmp_path, {name: text.encode() for name, text in texts.items()})
    title = load_game(tmp_path / "game").editions["en"].labels.title
    printed = set(re.findall(r"w\d+x", f"{title} {result.text}".lower()))
    assert set(re.findall(r"w\d+x", " ".join(texts.values()))) - printed == set()
