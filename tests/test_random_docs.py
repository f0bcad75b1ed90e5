"""The examples of docs/reference/random.md do what it says."""

import json
import shlex

import pytest

from tests.generator.book.rolling.support import results, table
from tests.generator.book.rolling.test_kinds import FILES
from tests.support import rulepress, write_files
from tests.test_docs import blocks, codes, rows

LAYOUT, SYSTEM, ONE_ROW, KIT = blocks("random")
CHAPTER = "# Tables\n\n" + "\n".join(blocks("random", "markdown"))


def game(folder, system=SYSTEM):
    files = {"system.yaml": system, "layout.yaml": LAYOUT, "en/chapters/1.md": CHAPTER}
    return write_files(folder, {name: text.encode() for name, text in files.items()})


def heroes(folder, system):
    run = rulepress(
        "generate", game(folder, system), "--count", 12, "--seed", 1, "--format", "json"
    )
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)["characters"]


def test_the_generator_and_its_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for hero in heroes(tmp_path / "my-game", SYSTEM):
        assert hero["might" if hero["calling"] == "fighter" else "grace"] == 3
        assert hero["climbing"] + hero["lying"] == 4 + hero["wits"]
        assert (hero["hp"] >= 3, len(set(hero["virtues"]))) == (True, 2)
    for line in blocks("random", "sh")[1].splitlines():
        assert rulepress(*shlex.split(line)[1:]).exit_code == 0
    assert len(list(tmp_path.glob("build/my-game/en/characters/*.pdf"))) == 4


def test_the_further_steps(tmp_path):
    kit = "  fields:\n    kit: {rows: {name: text, weight: number}}\n"
    start = SYSTEM.replace("  fields:\n", kit).partition("    name: {table")[0]
    for hero in heroes(tmp_path, start + ONE_ROW + KIT):
        assert 1 <= len(hero["kit"]) <= 3
        assert hero["gear"] in ("Finch", "Marsh", "Pike", "Stone")


@pytest.mark.parametrize("cell", [codes(row[0])[0] for row in rows("random", "in a cell")])
def test_each_kind_of_cell_is_rolled(tmp_path, cell):
    written = table("loot", "x", "x", cell) + table("gems", *"abcd")
    seen = " ".join(results(tmp_path, written, count=40, files=FILES))
    assert not {"Roll", "3d6", "×", "gem", "gems"} & set(seen.split())
    assert ("Gems" in seen) == cell.startswith("see")
