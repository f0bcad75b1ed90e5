"""best(ROWS, …) picks the same row in Python and in JavaScript."""

from generator.game.scripts import rules_script
from rules.characters import Character
from tests.generator.game.support import assert_agree
from tests.rules.games import game

ARMED = """
character:
  fields:
    weapons: {rows: {name: text, bonus: number}}
  derived:
    highest_bonus: best(weapons, bonus)
    chosen: best(weapons, bonus, name)
"""


def test_the_first_of_the_highest_rows_is_best_and_a_blank_leaves_none(page):
    rules = game(ARMED)
    arms = [{"name": name, "bonus": bonus} for name, bonus in (("a", -1), ("b", 2), ("c", 2))]
    cases = [{"weapons": rows} for rows in (arms, arms[:1], [], [*arms, {"name": "d"}])]
    answers = assert_agree(
        page,
        rules_script(rules),
        "(game, entries) => game.character(entries).derived()",
        cases,
        lambda entries: Character(rules, entries).derived,
    )
    assert [tuple(each.values()) for each in answers] == [(2, "b"), (-1, "a"), *[(None, None)] * 2]
