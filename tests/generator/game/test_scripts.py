"""JavaScript agrees with Python, in Chromium, with BigInt and without."""

import json
import re
from contextlib import suppress
from dataclasses import asdict
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import gcd
from random import Random

import pytest

from generator.common.bundle import product_templates, shipped_games
from generator.game.scripts import rules_script, runtime_script
from generator.game.text.languages import plural
from generator.game.text.numbers import Numbers
from generator.reading.games.game import load_system
from rules.characters import Character
from rules.compiler import Context
from rules.errors import RuleError
from rules.ids import SAMPLED
from rules.tree import Scope
from rules.values import NUMBER
from tests.generator.game.support import ask, assert_agree, assert_odds_agree, or_null
from tests.rules import random_rules
from tests.rules.games import SAMPLE, game, rolling


def assert_characters_agree(page, rules, random):
    program = rules.program
    columns = {
        name: [*field.rows, *field.derived] for name, field in program.fields.items() if field.rows
    }
    singles = [name for name, field in program.fields.items() if field.type not in ("rows", "list")]
    # Each limit's own value too, since breaches do not tell one that holds from a silent one.
    limits = {
        f"{p.rows}.{n}": (p.rows, f) for p in program.character_parts for n, f in p.limits.items()
    }

    def in_python(entries):
        character = Character(rules, entries)
        holds = {
            name: [
                or_null(character.compute, formula, row)
                for row in (character.rows(at) if at else [None])
            ]
            for name, (at, formula) in limits.items()
        }
        return [
            [character.value(name) for name in singles],
            {name: or_null(character.value, name) for name in program.character.derived},
            character.overrides,
            [
                [[or_null(row.get, name) for name in names] for row in character.rows(field)]
                for field, names in columns.items()
            ],
            list(holds.values()),
            [asdict(breach) for breach in character.breaches()],
        ]

    question = f"""(game, entries) => {{
        const it = game.character(entries);
        return [
            {json.dumps(singles)}.map(it.value), it.derived(), it.overrides(),
            Object.entries({json.dumps(columns)}).map(
                ([field, names]) => it.rows(field).map(row => names.map(row.value))),
            {json.dumps([(name, at) for name, (at, _) in limits.items()])}.map(
                ([name, at]) => (at ? it.rows(at) : [null]).map(row => it.compute(name, row))),
            it.breaches()];
    }}"""
    script = rules_script(rules, {name: formula for name, (_, formula) in limits.items()})
    cases = [random_rules.entries(random, rules, blanks) for blanks in [1, *[0, 0.05, 0.4] * 50]]
    answers = assert_agree(page, script, question, cases, in_python)
    assert any(breaches for *_, breaches in answers)


@pytest.fixture(params=["sample", *shipped_games()])
def rules(request):
    return loaded(request.param)


@cache
def loaded(name):
    folder = shipped_games().get(name)
    return load_system(folder).rules if folder else game(SAMPLE)


def some_values(random, domains):
    """Declared values, and now and then a number beyond them."""
    values = {name: random.choice(domain.values) for name, domain in domains.items()}
    return {
        name: random.randint(-30, 30) if type(value) is int and random.random() < 0.15 else value
        for name, value in values.items()
    }


def test_every_check(page, rules):
    random = Random(1)
    checks = [*rules.program.checks.values()] * 25
    cases = [(check.name, some_values(random, check.inputs)) for check in checks]
    answers = assert_odds_agree(page, rules, cases)
    answered = {name for (name, _), odds in zip(cases, answers, strict=True) if odds}
    assert answered == rules.program.checks.keys()

    def result(case):
        name, inputs, totals = case
        return rules.check(name).result.value(Scope(rules, inputs | totals))

    cases = [
        (*case, {r: random.randint(0, 18) for r in rules.check(case[0]).rolls}) for case in cases
    ]
    assert_agree(page, rules_script(rules), "(game, c) => game.result(...c)", cases, result)


def test_every_derived_value_and_limit(page, rules):
    assert_characters_agree(page, rules, Random(2))


def test_every_named_formula(page, rules):
    random, program = Random(3), rules.program
    names = [*rules.spec.formulas, *rules.spec.character.formulas]
    formulas = {name: program.callable(name, Context(character=True))[1] for name in names}
    # Inputs have no declared type, so numbers are tried along with keys and columns of lookups.
    pools = [range(-9, 10), range(-40, 90), range(7), [True, False]]
    pools += [
        list(part) for it in program.lookups.values() for part in (it.rows, it.columns) if part
    ]
    pools += [check.outcomes for check in program.checks.values() if check.outcomes]

    def in_python(case):
        name, entries, inputs = case
        return Character(rules, entries).compute(formulas[name], None, inputs)

    def pool_for(name):
        """An input called `level` most likely takes a row of `levels`."""
        namesake = program.lookups.get(f"{name}s")
        return list(namesake.rows) if namesake and random.random() < 0.5 else random.choice(pools)

    def cases_of(name):
        entries = random_rules.entries(random, rules, 0)
        sources = dict.fromkeys(formulas[name].inputs, pools[0])
        found = 0
        for _ in range(20_000):
            case = (name, entries, {n: random.choice(pool) for n, pool in sources.items()})
            if or_null(in_python, case) is None:
                sources = {n: pool_for(n) for n in sources}
                if random.random() < 0.01:
                    entries = random_rules.entries(random, rules, 0)
                    yield case
                continue
            yield case
            entries, found = random_rules.entries(random, rules, 0), found + 1
            if found == 25:
                return
        pytest.fail(f"No inputs were found for {name}.")

    cases = [case for name in names for case in cases_of(name)]
    question = "(game, [name, entries, it]) => game.character(entries).compute(name, null, it)"
    assert_agree(page, rules_script(rules, formulas), question, cases, in_python)


def test_every_tables_formulas(page, rules):
    random, formulas, cases = Random(4), {}, []
    # No script samples a fight for a table.
    exact = {name: plan for name, plan in rules.program.tables.items() if SAMPLED not in plan.uses}
    for name, plan in exact.items():
        for column, formula in plan.formulas.items():
            formulas[f"{name}.{column}"] = formula
            cases += [(f"{name}.{column}", some_values(random, plan.axes)) for _ in range(6)]

    def in_python(case):
        return formulas[case[0]].value(Scope(rules, case[1]))

    script = rules_script(rules, formulas)
    assert_agree(page, script, "(game, c) => game.compute(...c)", cases, in_python)


@pytest.mark.parametrize("grammar", ["ARITHMETIC", "LANGUAGE"])
def test_random_formulas(page, grammar):
    random, rules, formulas = Random(5), game(SAMPLE), {}
    context = Context({"x": NUMBER, "y": NUMBER}, character=True, rows="skills")
    forms = getattr(random_rules, grammar)
    while len(formulas) < 700:
        text = random_rules.formula(random, forms, random.choice(list(forms)), random.randint(1, 4))
        with suppress(RuleError):
            formulas[text] = rules.program.compile(text, context)

    def in_python(case):
        text, entries, names = case
        character = Character(rules, entries)
        return character.compute(formulas[text], next(iter(character.rows("skills")), None), names)

    cases = [
        (text, random_rules.entries(random, rules, 0.05), {n: random.randint(-9, 9) for n in "xy"})
        for text in [*formulas] * 2
    ]
    question = """(game, [text, entries, names]) => {
        const it = game.character(entries);
        return it.compute(text, it.rows("skills")[0], names);
    }"""
    answers = assert_agree(page, rules_script(rules, formulas), question, cases, in_python)
    assert 0 < answers.count(None) < len(answers) * 0.6


def test_random_and_large_dice(page):
    random = Random(6)
    notations = [random_rules.dice(random) for _ in range(120)]
    notations += ["10d10kh3", "100d6", "30d{0,0,1}", "6d10!3", "30d20kl5", "0d6+1"]
    checks = {f"c{n}": {"dice": {"r": each}, "result": "r"} for n, each in enumerate(notations)}
    assert all(assert_odds_agree(page, game(checks=checks), [(name, {}) for name in checks]))


def test_dice_of_any_size_and_the_same_refusals(page):
    rules = rolling("(n)d(sides)kh3", n="1..3", sides=[6])
    sizes = [(-1, 6), (0, 6), (2, 6), (100, 6), (1, 1000), (101, 2), (1, 0), (1, 1001), (99, 999)]
    answers = assert_odds_agree(page, rules, [("test", {"n": n, "sides": s}) for n, s in sizes])
    assert [bool(odds) for odds in answers] == [True] * 5 + [False] * 4


def test_whole_numbers_of_any_size(page):
    folder = product_templates() / "scripts" / "rules"
    source = (folder / "integers.js").read_text("ascii")
    random = Random(7)

    def whole():
        size = random.choice([10 ** random.randint(0, 60), 2**53, random.getrandbits(200)])
        return random.choice([1, -1]) * (size + random.randint(-1, 1))

    cases = [(str(whole()), str(whole() or 1)) for _ in range(1500)]
    question = """(z, pair) => {
        const [a, b] = pair.map(text => z.multiply(text[0] === "-" ? -1 : 1,
            [...text.replace("-", "")].reduce((n, digit) => z.add(z.multiply(n, 10), +digit), 0)));
        return [z.add, z.subtract, z.multiply, z.divide, z.gcd].map(f => z.text(f(a, b)));
    }"""

    def in_python(case):
        a, b = map(int, case)
        return [str(each) for each in (a + b, a - b, a * b, a // b, gcd(a, b))]

    script = f"(function (BigInt) {{ {source}; return integers; }})(window.ES5 ? null : BigInt)"
    assert_agree(page, script, question, cases, in_python)


def test_numbers_are_written_alike(page):
    random, rules = Random(8), rolling("d(n)", n=1)
    context = Context({"a": NUMBER, "b": NUMBER})
    script = rules_script(
        rules,
        {"it": rules.program.compile("a * chance(test(b) == 1) * chance(test(200) == 1)", context)},
    )
    words = ["plain", "signed", "times", "percent", "tenths", "decimal", "exact", "bare", "dash"]
    formats = [[], *combinations(words, 1), *combinations(words, 2)]
    cases = []
    for _ in range(4000):
        kind, b = (
            random.choice(["number", "chance", "gap", "mean"]),
            random.choice([1, 3, 10, 1000]),
        )
        a = random.choice([0, 200 * b, 100 * b]) + random.randint(-12, 12)
        a = random.randint(-30, 30) * 200 * b if kind == "number" else a
        cases.append((a, b, kind, random.choice(formats), random.choice(".,")))

    def in_python(case):
        a, b, kind, format_, mark = case
        return Numbers(mark).write(Fraction(a, 200 * b), kind, format_)

    question = """(game, [a, b, kind, format, mark]) =>
        game.numbers(mark).write(game.compute("it", {a, b}), kind, format)"""
    assert_agree(page, script, question, cases, in_python)


def test_plurals_are_alike(page):
    cases = [
        (count, list(forms), language, whole)
        for count in [*range(-2, 25), 100, 101, 102, 111, 120]
        for forms in ("ab", "abc", "abcd")
        for language in ("zh", "en", "ru", "pl", "cs", "lt", "ro", "fr", "sl", "pt-PT", "qqq")
        for whole in (True, False)
    ]
    question = "(game, c) => game.numbers().plural(...c)"
    assert_agree(page, "RulepressRules", question, cases, lambda case: plural(*case))


def test_a_roll_shows_its_faces(page):
    script = rules_script(rolling("3d6!2kh2+1", "roll >= needed", needed="1..9"))
    question = "(game, faces) => game.roll('test', {needed: 23}, () => (faces.shift() - 1) / 6)"
    dice = [
        {"faces": [6, 6, 6], "total": 18, "kept": True},
        {"faces": [2], "total": 2, "kept": False},
        {"faces": [4], "total": 4, "kept": True},
    ]
    [rolled] = ask(page, script, question, [[6, 6, 6, 2, 4]])
    [roll] = rolled["rolls"]
    assert (rolled["result"], roll["name"], roll["total"], roll["offset"]) == (True, "roll", 23, 1)
    assert [{key: die[key] for key in dice[0]} for die in roll["dice"]] == dice


@pytest.mark.parametrize("notation", ["3d{-1,2,2}kl2-1", "2dF!1", "0d3"])
def test_rolling_every_way_gives_the_odds(page, notation):
    rules = rolling(notation)
    question = """(game, way) => game.roll("test", {}, () => {
        const face = way % 3;
        way = (way - face) / 3;
        return (face + 0.5) / 3;
    }).result"""
    results = ask(page, rules_script(rules), question, range(81))
    assert {each: Fraction(results.count(each), 81) for each in results} == rules.odds("test", {})


@pytest.mark.parametrize(
    "question",
    [
        "game.odds('constructor', {})",
        "game.odds('action', {})",
        "game.odds('action', {bonus: 1, other: 1})",
        "game.odds('action', {bonus: 1.5})",
        "game.odds('action', {bonus: 1, difficulty: NaN})",
        "game.result('action', {bonus: 1}, {})",
        "game.roll('pool', {size: 1e9})",
        "game.compute('__proto__')",
        "game.character().value('hp')",
        "game.character({might: ''}).value('hp')",
        "game.character({might: '3'}).value('hp')",
        "game.character({might: [3]}).value('hp')",
        "game.character({might: 1, armour: 0}).value('guard')",
        "game.character({}).value('constructor')",
        "game.character({skills: [null]}).rows('skills')[0].value('bonus')",
    ],
)
def test_blanks_and_faults_are_null(page, question):
    assert ask(page, rules_script(game(SAMPLE)), f"game => {question}") == [None]


def test_endless_work_is_cut_short(page):
    rules = game(SAMPLE)
    nested = "sum(habits, sum(habits, sum(habits, sum(habits, 1))))"
    script = rules_script(rules, {"it": rules.program.compile(nested, Context(character=True))})
    question = "(game, n) => game.character({habits: Array(n).fill('a')}).compute('it')"
    assert ask(page, script, question, [20_000, 2]) == [None, 16]


def test_a_fraction_gives_a_number_for_bars(page):
    question = "game => game.odds('test')[0].chance.toNumber()"
    assert ask(page, rules_script(rolling("25d3")), question) == [pytest.approx(3**-25, rel=1e-9)]


def test_users_text_stays_text(page):
    texts = ["</script><!--", "\u2028\u2029", "__proto__", "\"'\\\n", "Ёж 😀", "${x}"]
    rules = game(
        constants={f"c{n}": text for n, text in enumerate(texts)},
        character={"fields": {"constructor": "number"}, "derived": {"toString": "constructor + 1"}},
    )
    formulas = {text: rules.program.compile(f"c{n}", Context()) for n, text in enumerate(texts)}
    script = rules_script(rules, formulas)
    assert script.isascii() and "</" not in script and "<!" not in script
    assert ask(page, script, "(game, name) => game.compute(name)", texts) == texts
    question = "(game, entries) => game.character(entries).derived()"
    derived = ask(page, script, question, [{}, {"constructor": 1}])
    assert derived == [{"toString": None}, {"toString": 2}]


def test_the_scripts_are_ascii_es5(rules):
    script = runtime_script() + rules_script(rules)
    code = re.sub(r'"(?:[^"\\]|\\.)*"', '""', script)
    newer = r"=>|`|\.\.\.|\*\*|\?\.|\?\?|\b(let|const|class|\d+n)\b|,\s*\)|\bfor \([^;]* of "
    library = r"\.(includes|find|findIndex|fill|repeat|padStart|startsWith|entries|values|assign)\("
    assert script.isascii() and "</" not in script
    assert not re.search(f"{newer}|{library}", code)
