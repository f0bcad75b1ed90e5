"""A faulty game is refused at load, with every fault at its own place."""

import pytest
from pydantic import ValidationError

from tests.rules.games import SAMPLE, faults, game

ROLL = "dice: {roll: d6}"

# A game, the place of its only fault, and part of the message.
BROKEN = [
    ("constants: {a: {value: x, options: [y]}}", "constants.a", "not one of the options"),
    ("{constants: {a: 1}, formulas: {a: 2}}", "formulas.a", "already defined under constants"),
    ("formulas: {min: 2}", "formulas.min", "built-in"),
    ("formulas: {a: {}}", "formulas.a", "either `formula` or `outcomes`"),
    ("formulas: {a: {inputs: [x, x], formula: x}}", "formulas.a.inputs", "same name"),
    ("formulas: {a: {formula: 1, otherwise: x}}", "formulas.a", "has no use"),
    ("formulas: {a: a}", "formulas.a.formula", "a → a"),
    ("lookups: {a: {}}", "lookups.a", "no rows"),
    ("lookups: {a: [1, x]}", "lookups.a", "Use one kind"),
    ("lookups: {a: {x: {n: 1}, y: 2}}", "lookups.a.y", "{n: 2}"),
    ("checks: {a: {result: 1}}", "checks.a", "rolls no dice"),
    ("checks: {a: {like: a}}", "checks.a", "circle"),
    ("checks: {a: {like: b}}", "checks.a", 'no check "b"'),
    ("checks: {a: {ROLL, outcomes: {hit: roll > 3}}}", "checks.a", "otherwise"),
    ("checks: {a: {ROLL, result: rol}}", "checks.a.result", 'Did you mean "roll"?'),
    ("checks: {a: {ROLL, result: mean(a())}}", "checks.a.result", "circle"),
    ("checks: {a: {ROLL, inputs: {roll: 1}, result: 1}}", "checks.a", "both a roll and an input"),
    ("checks: {a: {dice: {roll: 2x6}, result: 1}}", "checks.a.dice.roll", "not a roll"),
    ("checks: {a: {dice: {roll: (n)d6}, result: 1}}", "checks.a.dice.roll", '"n" is unknown'),
    ("checks: {a: {ROLL, result: 1}, b: {ROLL, result: mean(a())}}", "checks.b.result", "a mean"),
    ("tables: {t: {axes: {x: 1}}}", "tables.t", "either `value` or `columns`"),
    ("tables: {t: {axes: {}, value: 1}}", "tables.t", "no axes"),
    ("tables: {t: {axes: {column: 1}, columns: {a: 1}}}", "tables.t", "Rename the axis"),
    ("tables: {t: {axes: {x: 1}, columns: {a: y}}}", "tables.t.columns.a", "unknown"),
    ("{constants: {x: true}, tables: {t: {axes: {x: 1}, value: 1}}}", "tables.t.axes.x", "true"),
    ("character: {derived: {a: b, b: a}}", "character.derived.b", "a → b → a"),
    ("character: {derived: {derived: 1}}", "character.derived.derived", "is kept"),
    ("character: {limits: {a: name}}", "character.limits.a", "not a condition"),
    ("character: {fields: {name: number}}", "character.fields.name", "name is text"),
    ("character: {fields: {name: {rows: {a: text}}}}", "character.fields.name", "name is text"),
    ("rulings: {r: [checks.a]}", "rulings.r", "not in this game"),
    ("suggestions: {s: {switch: a}}", "suggestions.s", "not in this game"),
]
BROKEN_FIELDS = [
    ("{}", "", "no type"),
    ("{of: size}", "", 'Did you mean "sizes"?'),
    ("{of: sizes, default: 9}", "", 'no row "9"'),
    ("{type: number, of: sizes}", "", "no `of`"),
    ("{type: number, default: x}", "", "not a whole number"),
    ("{type: list, default: x}", "", "no default"),
    ("{type: number, derived: {a: 1}}", "", "no rows"),
    ("{rows: {a: list}}", ".rows.a", "cannot hold a list"),
    ("{rows: {a: number}, derived: {a: 1}}", ".derived.a", "already a column"),
    ("{rows: {a: number}, derived: {b: 'sum(f, b)'}}", ".derived.b", "circle"),
]
BROKEN_AXES = [
    ("[]", "No values"),
    ("{from: 1}", "both ends"),
    ("[1, a]", "different kinds"),
    ("{from: 1, to: 2, values: [5]}", "two ways"),
    ("{values: [5], step: 2}", "Only a range"),
    ("{of: sizes, values: [9]}", "not a choice"),
    ("{from: 1, to: 2, default: a}", "not a whole number"),
    ("{outcomes: nothing}", "no check"),
]
SIZES = "lookups: {sizes: [1, 2]}\n"
CASES = [
    *((text.replace("ROLL", ROLL), place, message) for text, place, message in BROKEN),
    *(
        (f"{SIZES}character: {{fields: {{f: {field}}}}}", f"character.fields.f{place}", message)
        for field, place, message in BROKEN_FIELDS
    ),
    *(
        (f"{SIZES}tables: {{t: {{axes: {{x: {axis}}}, value: x}}}}", "tables.t.axes.x", message)
        for axis, message in BROKEN_AXES
    ),
]


@pytest.mark.parametrize(("text", "place", "message"), CASES)
def test_one_fault(text, place, message):
    [fault] = faults(text)
    assert fault.startswith(f"{place}: ") and message in fault


def test_all_faults_come_at_once_and_none_is_echoed():
    found = faults("""
        formulas: {broken: nothing, user: broken + 1}
        checks:
          a: {dice: {x: d0, y: d6}, outcomes: {p: x / 2, q: y =< 1}, otherwise: r}
          b: {like: a}
        tables: {t: {axes: {outcome: {outcomes: a}}, value: user}}
        """)
    assert [fault.split(":")[0] for fault in found] == [
        "formulas.broken.formula",
        "checks.a.dice.x",
        "checks.a.outcomes.p",
        "checks.a.outcomes.q",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("constant: {}", "Extra inputs"),
        ("constants: {a: 1.5}", "not a whole number"),
        ("constants: {a: [1]}", "not a single value"),
        ("constants: {__proto__: 1}", "cannot be an id"),
        ("constants: {if: 1}", "word of the formula language"),
        ("tables: {t: {axes: {x: {from: 1, to: 2, step: 0}}, value: 1}}", "greater than"),
    ],
)
def test_the_schema_refuses(text, message):
    with pytest.raises(ValidationError, match=message):
        game(text)


def test_a_suggestion_marks_whatever_depends_on_it():
    rules = game(SAMPLE, suggestions={"grit": ["constants.gritty"], "health": ["derived.hp"]})
    assert rules.suggestions_behind(rules.program.tables["odds"].uses) == ["grit"]
    assert rules.suggestions_behind(rules.program.character.derived["half"].uses) == ["health"]
