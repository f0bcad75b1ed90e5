"""The examples of docs/reference/kinds.md do what it says."""

import pytest

from generator.reading.games.game import load_game
from tests.generator.kinds.support import book_of, entries
from tests.support import write_files
from tests.test_docs import blocks, codes, rows

KINDS, LABELS, LAYOUT, CHARACTER, HOUSE_RULE = blocks("kinds")
ENGLISH, RUSSIAN = blocks("kinds", "csv")


@pytest.fixture
def game(tmp_path):
    files = {
        "system.yaml": f"format: 1\nlanguages: [en, ru]\n{KINDS}{CHARACTER}",
        "layout.yaml": LAYOUT,
        "en/labels.yaml": LABELS,
        "en/monsters.csv": ENGLISH,
        "ru/monsters.csv": RUSSIAN,
        "en/monsters/wight.md": blocks("kinds", "markdown")[0],
        "en/gear.yaml": "Torch: {price: 0.05}",
    }
    return write_files(tmp_path / "game", files)


def test_each_line_prints_and_each_value_is_as_shown(game):
    lines = [codes(row[0])[0] for row in rows("kinds", "line | prints")]
    values = rows("kinds", "written | gives")
    text = "\n\n".join(["# T", *lines, *(codes(written)[0] for written, _ in values)])
    rendered = book_of(write_files(game, {"en/chapters/1.md": text}))
    assert rendered.messages == []
    assert "Wolf beast, pack HP Armour Damage 6 0 d6 Flees at 3 hit points." in rendered.text
    assert rendered.text.endswith(
        " ".join(["Wolf HP 6 · Damage d6", *(v.split(",")[0] for _, v in values)])
    )


def test_the_house_rule_reaches_the_translation(game):
    files = {"system.yaml": "format: 1\nextends: ../game", "en/monsters.yaml": HOUSE_RULE}
    russian = entries(load_game(write_files(game.with_name("house"), files)), language="ru")
    threats = {name: each.value("threat") for name, each in russian.items()}
    assert threats == {"Волк": 8, "Dire Wolf": 16, "Warg": 18}
