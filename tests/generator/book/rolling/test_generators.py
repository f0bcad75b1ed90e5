"""Each kind of step, with its chances against brute force, and the faults of a generator."""

import json
import textwrap
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from tests.generator.book.rolling.guild import EVERY_STEP, guild
from tests.generator.book.rolling.support import assert_as_likely
from tests.support import rulepress, write_files

D4, D6 = range(1, 5), range(1, 7)


def generate(folder, steps, count=1, *options):
    game = guild(folder, steps)
    return rulepress("generate", game, "--count", count, "--seed", 1, "--format", "json", *options)


def rolled(folder, steps, *fields, count=500):
    run = generate(folder, steps, count)
    assert run.exit_code == 0, run.stderr
    characters = json.loads(run.stdout)["characters"]
    values = (tuple(each[name] for name in fields) for each in characters)
    return Counter(json.dumps(each) if "[" in repr(each) else each for each in values)


@pytest.mark.parametrize(
    ("steps", "ways"),
    [
        ("might: 3d4kh2", [sum(fall) - min(fall) for fall in product(D4, repeat=3)]),
        ("might: 10 × к4 + budget", [10 * n + 6 for n in D4]),
        ("might: max(d4, d6)", map(max, product(D4, D6))),
        ("n: d2\nmight: (n)d4", [*D4] * 4 + [a + b for a, b in product(D4, D4)]),
        ("trade: thief\nmight: {roll: 'trades[trade].die'}", [n + 1 for n in D4]),
        ("might: [3, 5, 5, 9]", [3, 5, 5, 9]),
        ("might: {choose: 1..4, where: value != 2, weight: value}", [1, 3, 3, 3, 4, 4, 4, 4]),
        ("might: {choose: 1..6, prefer: value % 3}", [2, 5]),
        ("might: {table: folk, column: 3}", [-1, -1, 2, 3]),
        ("might: d6\nenough: {require: might > 4}", [5, 6]),
        ("might: {value: 1, when: d4 == 4}", [None, None, None, 1]),
        ("might: d6\ngrace: 0\nwits: 2", [1, 2, 3, 4]),
    ],
)
def test_one_number(tmp_path, steps, ways):
    assert_as_likely(rolled(tmp_path, steps, "might"), [(each,) for each in ways])


def test_an_array_is_dealt_in_every_order(tmp_path):
    steps = "scores: {deal: array, among: [might, grace, wits]}"
    assert_as_likely(rolled(tmp_path, steps, "might", "grace", "wits"), permutations([3, 2, 1]))


def test_the_best_roll_goes_to_the_preferred_field(tmp_path):
    steps = "s: {deal: {value: d4, times: 2}, among: [might, grace], prefer: value == 'grace'}"
    ways = [tuple(sorted(fall)) for fall in product(D4, D4)]
    assert_as_likely(rolled(tmp_path, steps, "might", "grace"), ways)


def test_points_are_spent_one_at_a_time(tmp_path):
    def ends(scores, points, chance):
        prices = {n: 2 if score >= 2 else 1 for n, score in enumerate(scores) if score < 3}
        shares = {n: 2 if n == 0 else 1 for n, price in prices.items() if price <= points}
        if not shares:
            yield scores, chance
        for n, share in shares.items():
            raised = (*scores[:n], scores[n] + 1, *scores[n + 1 :])
            yield from ends(raised, points - prices[n], chance * share / sum(shares.values()))

    ways = Counter()
    for scores, chance in ends((1, 1, 1), 3, Fraction(1)):
        ways[scores] += chance
    steps = """\
    scores:
      spend: budget
      among: [might, grace, wits]
      least: 1
      most: 3
      cost: 2 if score > 2 else 1
      weight: 1 + (value == 'might')
    """
    assert_as_likely(rolled(tmp_path, textwrap.dedent(steps), "might", "grace", "wits"), ways)


def test_one_row_of_a_table_fills_several_fields(tmp_path):
    steps = """\
row: d4
trade: {table: folk, column: 2, at: row}
purse: {table: folk, column: 4, at: row}
motto: trade"""
    smith, thief = ("smith", "d6", "Smith"), ("thief", "2d4", "Cutpurse")
    ways = [smith, smith, thief, ("thief", None, "Cutpurse")]
    assert_as_likely(rolled(tmp_path, steps, "trade", "purse", "motto"), ways)


def test_items_and_rows_differ_unless_they_may_repeat(tmp_path):
    listed = rolled(tmp_path, "tags: {choose: [A, B, C], count: 2}", "tags")
    assert_as_likely(listed, [json.dumps([each]) for each in permutations("ABC", 2)])
    steps = "kit: {count: 2, repeats: true, rows: {name: [A, B], load: number}}"
    rows = ([{"name": a, "load": 1}, {"name": b, "load": 2}] for a, b in product("AB", "AB"))
    assert_as_likely(rolled(tmp_path, steps, "kit"), [json.dumps([each]) for each in rows])


def test_no_two_have_the_same_name(tmp_path):
    names = [name for (name,) in rolled(tmp_path, "name: [Ada, Bo]", "name", count=4)]
    assert sorted(names[:2]) == ["Ada", "Bo"]
    assert [name.split()[1] in "23" for name in names[2:]] == [True, True]
    assert list(rolled(tmp_path, "might: 1", "name", count=2)) == [
        ("Character 1",),
        ("Character 2",),
    ]


@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx", "json"])
def test_the_roster_is_read_back_as_it_was_rolled(tmp_path, suffix):
    game, out = guild(tmp_path / "game", EVERY_STEP), tmp_path / f"party.{suffix}"
    run = rulepress("generate", game, "--count", 12, "--seed", 1, "-o", out)
    assert run.stderr.endswith(f"party.{suffix}, with --seed 1.\n")
    read = rulepress("roster", game, out, "--format", "json", "--strict")
    assert read.stdout == generate(tmp_path / "game", EVERY_STEP, 12).stdout
    before = out.read_bytes()
    assert "already exists" in rulepress("generate", game, "-o", out).stderr
    assert out.read_bytes() == before


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("mihgt: d6", '"mihgt" is not a field, and no later step uses it. Did you mean "might"?'),
        ("hp: d6", "hp is worked out by its formula"),
        ("might: grace\ngrace: d6", "This needs grace, which is not rolled until later."),
        ("might: {roll: d6, choose: 1..3}", "This step has both `roll` and `choose`."),
        ("might: {value: d6, weight: 2}", "`weight` goes only with choose or deal or spend."),
        ("might: d6!", "Exploding dice need a depth."),
        ("might: (budget * 99)d6", "This asks for 594d6."),
        ("might: {table: folk, column: 1}", '"Ada" is not a whole number, which might is.'),
        ("might: {table: folk, column: 9}", "This table has no column 9."),
        ("motto: {table: flok}", 'There is no roll table "flok". Did you mean "folk"?'),
        ("motto: {table: folk, column: 1, at: 7}", "This table has no row for 7."),
        ("motto: {table: plots}", "nothing that is for the GM only can be used"),
        ("motto: Never again", "write them as a list: [WORDS]"),
        ("trade: [smith, theif]", '"theif" is not a choice for trade. Did you mean "thief"?'),
        ("purse: [lots]", '"lots" is not a roll of dice.'),
        ("motto: {choose: [A], count: 2}", '"motto" is not a list or a field with rows.'),
        ("tags: {choose: [A], count: 2}", "mostly because this step found nothing that it did not"),
        ("tags: {choose: [A], count: 201}", "a step makes at most 200"),
        ("kit: {rows: {nmae: [A]}}", 'Did you mean "name"?'),
        ("s: {deal: array}", "`deal` needs fields to share among."),
        ("s: {deal: array, among: [might, grace]}", "This deals 3 values among 2 fields."),
        ("s: {spend: 3, among: [might, motto]}", "Points cannot be spent on motto"),
        ("s: {spend: 1, among: [might], least: 2}", "the points did not pay for `least`"),
        ("s: {spend: 1, among: [might], cost: 0}", "takes over 200,000 formulas and rolls"),
        ("might: {choose: 1..20000}", "A step chooses among at most 10,000 values."),
        ("might: 9\ngrace: 9\nwits: 9", "200 tries, mostly because the limit fair was broken."),
    ],
)
def test_faults_name_their_line(tmp_path, steps, message):
    run = generate(tmp_path, steps)
    assert (run.exit_code, run.stdout) == (1, "")
    assert message in run.stderr
    last_line = (tmp_path / "system.yaml").read_text("utf-8").count("\n")
    first = last_line - steps.count("\n")
    assert any(f"system.yaml:{line}: error" in run.stderr for line in (first - 1, first))


def test_check_finds_a_fault_that_shows_only_in_rolling(tmp_path):
    run = rulepress("check", guild(tmp_path, "might: {choose: 1..3, where: value > budget}"))
    assert "had nothing left to choose" in run.stderr + run.stdout
    assert run.exit_code == 1


def test_a_game_without_a_generator_says_so(tmp_path):
    game = write_files(tmp_path, {"system.yaml": "format: 1\n"})
    assert "no generator" in rulepress("generate", game).stderr


def test_a_house_rule_changes_a_step_or_does_without_the_generator(tmp_path):
    guild(tmp_path / "guild", "name: {table: folk, column: 1}\nmight: d4\ngrace: 1")
    child = "format: 1\nextends: ../guild\n"
    changed = write_files(
        tmp_path / "a", {"system.yaml": child + "generators: {character: {might: [5]}}\n"}
    )
    [hero] = json.loads(rulepress("generate", changed, "--format", "json").stdout)["characters"]
    assert (hero["might"], hero["grace"]) == (5, 1)
    files = {"system.yaml": child, "en/chapters/1.md": "# No tables\n"}
    run = rulepress("check", write_files(tmp_path / "b", files))
    assert run.exit_code == 0
    assert "notice: The generator does not suit the changed rules" in run.stderr + run.stdout
