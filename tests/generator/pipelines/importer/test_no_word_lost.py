"""Seeded random books, in every tool's manner at once: each builds, and keeps every word."""

import itertools
import random
import re

import pytest

from tests.generator.pipelines.importer.support import imported, labels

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
BLOCKS += [
    *["| @ | @ ||\n| ^| @ | @ |\n|-|-|-|\n| @ | % | @ |\n| @^| @ ||", "|@|<<|\n|-|-|\n|^^|%|"],
    "<table><tr><th colspan=2>@<tr><td rowspan=2><div>\n@\n\n%</div><td>@<tr><td>@</table>",
    "| d4 | @ |\n|-|-|\n| 1-4 | % |\n| d4 | @ |\n| 1-4 | @ |",
    *[
        "```ad-tip\ntitle: @\n%\n```",
        "`dice: 1d4|text(@)`",
        "```mermaid\n@\n```",
        "[@][1]\n\n[1]: #t",
    ],
    '```statblock\nname: @\nhp: 3\n@: @\nactions:\n- {name: @, desc: "*@* [[@]]"}\n```',
    *["```statblock\nmonster: @\n```", "```statblock\n@: [@\n```", "```\n@", "<!-- @"],
]
BREW_BLOCKS = [
    *["\\page", "\\column", "{{wide", "}}", "{{note\n##### @\n%\n}}", "{{descriptive,wide\n%\n}}"],
    *["{{quote\n%\n\n{{attribution @}}\n}}", "{{top:0;left:0\n%\n}}", "{{pen,color:red @}}"],
    *["<div class='wide'>%</div>", "$[v](@) $[v]", "[@](#p2)", "**@** :: @", "{{partCover}}\n# @"],
]
WRAPPERS = [
    ("", "> ", ""),
    ("> [!tip] @\n", "> ", ""),
    ("- @\n\n", "  ", ""),
    ('!!! note "@"\n', "    ", ""),
    ("::: warning @\n", "", "\n:::"),
]


def block(chance, depth=0, is_brew=False):
    if is_brew and chance.random() < 0.4:
        return chance.choice(BREW_BLOCKS).replace("%", chance.choice(PHRASES))
    if depth < 3 and chance.random() < 0.2:
        opening, indent, closing = chance.choice(WRAPPERS)
        lines = page(chance, 2, depth + 1).split("\n")
        return opening + "\n".join(indent + line for line in lines) + closing
    return re.sub("%", lambda _: " ".join(chance.sample(PHRASES, 2)), chance.choice(BLOCKS))


def page(chance, length, depth=0, is_brew=False):
    gaps = chance.choices(["\n\n", "\n"], [4, 1], k=length)
    return "".join(block(chance, depth, is_brew) + gap for gap in gaps).rstrip()


def loose_files(chance):
    return {
        name: f"@\n\n{page(chance, 12)}" for name in ["book.md", "other.md"][: chance.randint(1, 2)]
    }


def brew(chance):
    return {"book.md": f"@\n\n{page(chance, 14, is_brew=True)}\n\n\\page"}


def vault(chance):
    """Its notes share chapters, and those of one folder become entries."""
    notes = {f"lore/{name}.md": f"@\n\n{page(chance, 4)}" for name in ("a/b", "a/c", "d")}
    matter = "---\nlevel: 1\nschool: @\nuses: [@, '*@*']\n---\n"
    notes |= {f"spells/{name}.md": f"{matter}@\n\n{page(chance, 4)}" for name in "ef"}
    return notes | {f"spells/{name}.md": f"{matter}@" for name in "ghi"}


@pytest.mark.parametrize("seed", range(14))
@pytest.mark.parametrize("source", [loose_files, brew, vault])
def test_no_word_is_lost(tmp_path, source, seed):
    chance, numbers = random.Random(seed), itertools.count()
    texts = {
        name: re.sub("@", lambda _: f"w{next(numbers)}x", f"{text}\n")
        for name, text in source(chance).items()
    }
    result, _ = imported(tmp_path, {name: text.encode() for name, text in texts.items()})
    printed = set(re.findall(r"w\d+x", f"{labels(tmp_path).title} {result.text}".lower()))
    assert set(re.findall(r"w\d+x", " ".join(texts.values()))) - printed == set()
