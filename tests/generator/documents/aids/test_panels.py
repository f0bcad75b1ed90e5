"""What reaches a panel or a handout, and what happens when it does not fit."""

import re

import pytest

from tests.generator.documents.aids.support import (
    build,
    built,
    letters,
    margins,
    pages_of,
    picture,
    size_of,
    text_of,
)
from tests.support import SMALL_SYSTEM, manual_page, pdf_pages, small_game

BOTH = "screen,handouts"
SAME_ON_BOTH = """
screen: {front: &blocks [{table: odds}, {stats: [target]}, {text: rule, boxed: true}]}
handouts: {pages: {front: *blocks}}
"""
RULE = "blocks: {front: Front, rule: {name: Rule, text: 'Reach {{ target }} or more.'}}"


def growing(folder, sizes):
    """A panel for each size, with a table of so many rows."""
    tables = "".join(
        f"  grown{n}: {{axes: {{row: 1..{n}}}, columns: {{code: {1000 * n} + row}}}}\n"
        for n in sizes
    )
    panels = "".join(f"  panel{n}: {{size: 9, blocks: [{{table: grown{n}}}]}}\n" for n in sizes)
    system = SMALL_SYSTEM.replace("tables:\n", f"tables:\n{tables}")
    return build(folder, "screen", system=system, layout=f"screen:\n{panels}")


def test_table_of_1_to_40_rows_fits_whole_or_is_refused_by_name(tmp_path):
    run, out = growing(tmp_path, range(1, 41))
    pattern = r'layout.yaml:(\d+).*"grown(\d+)" is too much for the panel .* \d+ mm too tall'
    refused = {int(rows): int(line) for line, rows in re.findall(pattern, run.output)}
    first = min(refused)
    assert (run.exit_code, (out / "screen.pdf").exists()) == (1, False)
    assert first > 30
    assert refused == {rows: rows + 1 for rows in range(first, 41)}

    run, out = growing(tmp_path, range(1, first))
    assert run.exit_code == 0, run.output
    pages = zip(pages_of(out / "screen.pdf"), pdf_pages(out / "screen.pdf"), strict=True)
    for rows, (page, text) in enumerate(pages, 1):
        codes = [int(code) for code in re.findall(r"\d{4,}", re.sub(r"(?<=\d),", "", text))]
        assert codes == [1000 * rows + row for row in range(1, rows + 1)]
        assert min(margins(page)) >= 9.7
        assert min(each.size for each in letters(page) if each.y > 22) >= 9
    assert rows == first - 1


def test_type_gives_way_before_a_panel_is_refused(tmp_path):
    system = SMALL_SYSTEM.replace("{bonus: 0..3, outcome", "{bonus: 1..27, outcome")
    layout = "screen: {front: {size: 14, blocks: [{table: odds}]}}"
    [page] = pages_of(built(tmp_path, "screen", system=system, layout=layout) / "screen.pdf")
    [size] = {each.size for each in letters(page) if each.y > 40}
    assert 11 <= size < 14
    assert 9.7 <= margins(page)[3] < 12


def test_house_rules_that_outgrow_an_inherited_page_get_more_pages(tmp_path):
    page = "handouts: {pages: {front: [{table: odds}]}}"
    small_game(tmp_path / "parent", {"layout.yaml": page})
    system = "format: 1\nextends: ../parent\ntables: {odds: {axes: {bonus: 101..160}}}"
    run, out = build(tmp_path, "handouts", system=system)
    assert run.exit_code == 0, run.output
    assert re.search(r'notice: The block "odds" is too much', run.output)
    rows = re.findall(r"(\d+) 100 –", text_of(out / "handouts.pdf"))
    assert rows == [str(bonus) for bonus in range(101, 161)]

    run, _ = build(tmp_path, "handouts", system=system, layout=page)
    assert re.search(r'error: The block "odds" is too much', run.output)


def test_on_a5_blocks_flow_whole_and_in_order_while_handouts_stay_a4(tmp_path):
    names = [f"part{n}" for n in range(6)]
    lines = {name: [f"{name}line{n}" for n in range(9)] for name in names}
    labels = "".join(f'  {n}: {{text: "{r"BREAK".join(lines[n])}"}}\n' for n in names)
    out = built(
        tmp_path,
        BOTH,
        "--paper=a5",
        labels="blocks:\n" + labels.replace("BREAK", r"\n\n"),
        layout=f"screen: {{front: {{columns: [{names[:2]}, {names[2:4]}, {names[4:]}]}}}}",
    )
    texts = pdf_pages(out / "screen.pdf")
    assert len(texts) == 2
    assert re.findall(r"part\dline\d", " ".join(texts)) == [x for n in names for x in lines[n]]
    assert all(sum(f"{name}line" in text for text in texts) == 1 for name in names)
    for page in pages_of(out / "screen.pdf"):
        assert size_of(page) == (210, 148)
        assert min(margins(page)) >= 9.7
    assert {size_of(page) for page in pages_of(out / "handouts.pdf")} == {(210, 297)}


def test_on_a5_type_grows_and_notes_take_what_is_left(tmp_path):
    counts = {"full": 21, "most": 17, "little": 2}
    texts = {name: r"\n\n".join(["xx"] * count) for name, count in counts.items()}
    labels = "blocks:\n" + "".join(f'  {n}: {{text: "{text}"}}\n' for n, text in texts.items())
    layout = "screen: {a: [full], b: [most], c: [little]}"
    pdf = built(tmp_path, "screen", "--paper=a5", labels=labels, layout=layout) / "screen.pdf"
    pages = pages_of(pdf)
    [full], [most], [little] = ({x.size for x in letters(p) if x.text == "x"} for p in pages)
    assert 9 <= full < most <= little == 12
    assert ["Notes" in text for text in pdf_pages(pdf)] == [False, False, True]
    for page in pages:
        assert 9.7 <= margins(page)[3] < 13


def test_screen_alone_cites_the_pages_of_the_handbook_on_its_paper(tmp_path):
    chapter = "# Rolls\n\n" + "Filler.\n\n" * 50 + "## Helping {#help}\n\n"
    chapter += "Filler.\n\n" * 50 + "::table odds\n"
    game = {
        "files": {"en/chapters/1-rolls.md": chapter},
        "layout": "screen: {front: [{text: rule, cite: help}, {table: odds}]}",
        "labels": "tables: {odds: Chances}\nblocks: {rule: {name: Aid, text: 'See [it](#help).'}}",
    }
    cited = []
    for paper in ("a4", "a5"):
        out = built(tmp_path / paper, "screen", "--paper", paper, **game)
        assert not (out / "handbook.pdf").exists()
        pages = [int(n) for n in re.findall(r"p\. (\d+)", text_of(out / "screen.pdf"))]
        built(tmp_path / paper, "handbook", "--paper", paper, **game)
        book = list(enumerate(pdf_pages(out / "handbook.pdf"), 1))
        helping, table = (max(n for n, t in book if w in t) for w in ("Helping", "Chances"))
        assert sorted(pages) == [helping, helping, table]
        cited.append(pages)
    assert cited[0] != cited[1]


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return built(tmp_path_factory.mktemp("usual"), BOTH, layout=SAME_ON_BOTH, labels=RULE)


def test_changed_constant_reaches_both_files(tmp_path, usual):
    changed = built(tmp_path, BOTH, "--set", "target=9", layout=SAME_ON_BOTH, labels=RULE)
    for out, target, odds in [(usual, 7, "0 58 42"), (changed, 9, "0 28 72")]:
        for name in ("screen.pdf", "handouts.pdf"):
            text = text_of(out / name)
            assert f"Reach {target} or more." in text
            assert f"{target} Target" in text
            assert odds in text


def test_ink_saver_keeps_the_words_and_drops_the_fills(tmp_path, usual):
    saving = built(tmp_path, BOTH, "--ink-saver", layout=SAME_ON_BOTH, labels=RULE)
    for name in ("screen.pdf", "handouts.pdf"):
        assert text_of(saving / name) == text_of(usual / name)
        greys = [picture(pages_of(out / name)[0]).histogram() for out in (usual, saving)]
        inked = [sum(counts[1:]) / sum(counts) for counts in greys]
        assert inked[1] < 0.04 < inked[0] / 2


def test_text_for_the_gm_is_in_neither_file(tmp_path):
    labels = r"""
lookups: {spells: {spark: {name: Spark, text: "Open card.\n\n::: gm\nSecret curse.\n:::"}}}
blocks:
  mixed: {name: Mixed, text: "Open rule.\n\n::: gm\nSecret rule.\n:::"}
  hidden: {name: Secret heading, text: "::: gm\nSecret plot.\n:::"}
"""
    layout = """
screen: {front: &blocks [mixed, hidden, {steps: [mixed]}]}
handouts: {pages: {front: *blocks}, cards: {deck: {each: {spell: spells}}}}
"""
    system = SMALL_SYSTEM + "lookups: {spells: [spark]}"
    out = built(tmp_path, BOTH, system=system, layout=layout, labels=labels)
    panel, handout = text_of(out / "screen.pdf"), text_of(out / "handouts.pdf")
    assert panel.count("Open rule.") == handout.count("Open rule.") == 2
    assert "Open card." in handout
    assert "Secret" not in panel + handout


def test_repeats_show_their_own_rows_under_one_heading(tmp_path):
    system = SMALL_SYSTEM.replace(
        "tables:\n",
        "lookups: {covers: {hedge: 100, wall: 200}}\ntables:\n"
        "  hiding: {axes: {cover: covers, row: 1..2, step: 1..2}, value: 'covers[cover] + row'}\n",
    )
    layout = """
tables: {hiding: {split: cover, rows: row, columns: step}}
screen: {front: [{table: hiding, each: {cover: covers}, across: 2}]}
"""
    text = text_of(built(tmp_path, "screen", system=system, layout=layout) / "screen.pdf")
    assert re.findall(r"Hedge|Wall|\d0\d", text) == [
        *("Hedge", "101", "101", "102", "102"),
        *("Wall", "201", "201", "202", "202"),
    ]


def test_empty_declarations_print_nothing(tmp_path):
    out = built(tmp_path, BOTH, layout="screen: {}\nhandouts: {pages: {}}")
    assert list(out.glob("*.pdf")) == []


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("{table: ods}", "odds"),
        ("{text: rul}", '"rul" under `blocks`. Did you mean'),
        ("{text: rule, table: odds}", "is both `table` and `text`"),
        ("{text: rule, lines: 3}", "`lines` goes only with write"),
        ("{text: rule, when: targt > 1}", "target"),
        ("{text: rule, option: targt}", "target"),
        ("{stats: [target + 1]}", "has no name"),
        ("{write: [{label: rule, ticks: 500}]}", "cannot have that many ticks"),
        ("{columns: [[rule], [rule]], widths: [1]}", "1 widths for 2 columns"),
        ("{columns: [[rule], [rule]], widths: [1, 100]}", "too narrow a column"),
    ],
)
def test_faulty_block_is_reported_at_its_line(tmp_path, block, message):
    layout = f"handouts:\n  pages:\n    front:\n      - rule\n      - {block}\n"
    run, out = build(tmp_path, "handouts", layout=layout, labels=RULE)
    assert run.exit_code == 1
    assert re.search(rf"layout.yaml:5\b.*{re.escape(message)}", run.output), run.output
    assert not (out / "handouts.pdf").exists()


def test_citation_of_nothing_is_refused(tmp_path):
    run, _ = build(tmp_path, "screen", layout="screen: {front: [{table: odds, cite: roll}]}")
    assert run.exit_code == 1
    assert re.search(r'layout.yaml:1\b.*no "roll" to cite. Did you mean .?rolls', run.output)


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", manual_page(page), re.DOTALL)


def test_example_of_the_docs_is_printed(tmp_path):
    own = [each for each in examples("system") if not each.startswith(("extends", "format"))]
    layout, labels, _ = examples("screen")
    system = "format: 1\n" + "".join(own)
    files = {
        "en/chapters/1-rolls.md": "# Rolls\n\nRoll.\n",
        "en/roster.yaml": "characters: [{name: Ada}]",
    }
    out = built(tmp_path, BOTH, system=system, layout=layout, labels=labels, files=files)
    [panel], (tracker, deck) = pdf_pages(out / "screen.pdf"), pdf_pages(out / "handouts.pdf")
    assert all(part in panel for part in ("2d6 + bonus against 7", "10\nHard target", "Fumbles"))
    assert all(part in tracker for part in ("Fight tracker", "9 10 11 12", "Hero Harm"))
    assert re.search(r"Green\s0\sBonus.*Seasoned\s\+2\sBonus", deck, re.DOTALL)
