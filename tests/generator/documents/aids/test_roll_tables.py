"""A chapter's roll table on the screen and the handouts."""

import pytest

from tests.generator.book.rolling.support import table
from tests.generator.documents.aids.support import build, built, text_of

CHAPTER = f"""# Finds

First[^a].

::: gm
{table("traps", "A scything blade", "Bait: [](#loot)")}:::

{table("loot", "3d6 gold[^b]", "Roll on [](#gems)", classes=" .chances")}
{table("gems", "A ruby")}
[^a]: Unrelated.
[^b]: Half is tin.
"""
FILES = {"en/chapters/1-rolls.md": CHAPTER.encode()}
LABELS = "blocks: {finds: Finds, hidden: Hidden}\n"


def test_the_screen_has_the_gms_tables_too_and_cites_pages(tmp_path):
    layout = "screen: {finds: {blocks: [{roll: loot}, {roll: traps}]}}"
    folder = built(tmp_path, "screen", layout=layout, labels=LABELS, files=FILES)
    text = text_of(folder / "screen.pdf")
    for words in ("3d6 gold1 50%", "Roll on Gems (p. ", "1Half is tin.", "A scything blade"):
        assert words in text
    assert ("Unrelated" in text, text.count("p. ")) == (False, 3)


def test_handouts_keep_the_gms_table_for_the_gm(tmp_path):
    pages = "{finds: {blocks: [{roll: loot}]}, hidden: {gm: true, blocks: [{roll: traps}]}}"
    layout = f"handouts: {{pages: {pages}}}"
    folder = built(tmp_path, "handouts", layout=layout, labels=LABELS, files=FILES)
    public = text_of(folder / "handouts.pdf")
    assert "Roll on Gems 50%" in public
    assert "blade" not in public
    assert "Bait: Loot" in text_of(folder / "handouts-gm.pdf")


@pytest.mark.parametrize(
    ("name", "more", "message"),
    [
        ("traps", "", 'layout.yaml:1: error: The players get this, but the table "traps" is for'),
        ("doors", table("doors", "[a trap](#traps)"), '"a trap" rolls on what is for the GM only'),
        ("lot", "", 'layout.yaml:1: error: There is no roll table "lot". Did you mean "loot"?'),
    ],
)
def test_what_a_players_handout_cannot_have(tmp_path, name, more, message):
    layout = f"handouts: {{pages: {{finds: {{blocks: [{{roll: {name}}}]}}}}}}"
    files = {"en/chapters/1-rolls.md": f"{CHAPTER}\n{more}".encode()}
    run, folder = build(tmp_path, "handouts", layout=layout, labels=LABELS, files=files)
    assert (run.exit_code, folder.exists()) == (1, False)
    assert message in run.stderr


def test_asking_for_it_as_a_table_is_answered_with_the_right_key(tmp_path):
    layout = "handouts: {pages: {finds: {blocks: [{table: loot}]}}}"
    run, _ = build(tmp_path, "handouts", layout=layout, labels=LABELS, files=FILES)
    assert "write `roll: loot`" in run.stderr
