"""Damaged input is refused with a message or works. FUZZ_ROUNDS=100 makes a long run of this."""

import os
from contextlib import suppress
from random import Random

import pytest
from pydantic import ValidationError
from ruamel.yaml import YAML

from rules.characters import Character
from rules.compiler import Context
from rules.engine import Rules
from rules.errors import InvalidRules, RuleError
from rules.javascript import translate_game
from rules.schema import RulesSpec
from rules.tables import compute_table, odds_grid
from rules.values import NUMBER
from tests.rules import random_rules
from tests.rules.games import SAMPLE, game, rolling

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "1"))))


def test_damaged_formulas(seed):
    random, rules, refused = Random(seed), game(SAMPLE), 0
    context = Context({"x": NUMBER, "y": NUMBER}, character=True, rows="skills")
    for _ in range(1500):
        sound = random_rules.formula(random, random_rules.LANGUAGE, random.choice("nbif"), 2)
        character = Character(rules, random_rules.entries(random, rules, 0.1))
        try:
            formula = rules.program.compile(random_rules.damaged_text(random, sound), context)
            assert translate_game(rules, {"it": formula}).isascii()
            character.compute(formula, next(iter(character.rows("skills")), None), {"x": 1, "y": 2})
        except RuleError as error:
            assert error.cause.encode() and error.fix.encode()
            refused += 1
    assert 0 < refused < 1500


def test_damaged_dice(seed):
    random, rolled = Random(seed), 0
    for _ in range(500):
        notation = random_rules.damaged_text(random, random_rules.dice(random))
        with suppress(RuleError, InvalidRules):
            assert sum(rolling(notation, x=[0]).odds("test", {"x": 3}).values()) == 1
            rolled += 1
    assert 0 < rolled < 500


def test_damaged_games(seed):
    random, sample, loaded = Random(seed), YAML(typ="safe").load(SAMPLE), 0
    sample["rulings"] = {"fumbles": {"affects": ["checks.action"], "switch": "gritty"}}
    for _ in range(400):
        try:
            rules = Rules(RulesSpec.model_validate(random_rules.damaged_data(random, sample)))
        except ValidationError:
            continue
        except InvalidRules as invalid:
            assert invalid.errors and all(error.path and error.fix for error in invalid.errors)
            continue
        loaded += 1
        assert translate_game(rules, {}).isascii()
        for name in rules.program.tables:
            with suppress(RuleError):
                compute_table(rules, name)
        for name in rules.program.checks:
            with suppress(RuleError):
                assert all(sum(odds.values()) == 1 for _, odds in odds_grid(rules, name, {}))
        with suppress(RuleError):
            character = Character(rules, random_rules.entries(random, rules, 0.1))
            assert character.derived.keys() == rules.spec.character.derived.keys()
            character.breaches()
    assert 0 < loaded < 400
