"""ERLS's derived values, starting limits, prices and sample characters."""

from functools import cache
from itertools import product

import pytest

from generator.common.files import Reader
from generator.common.problems import Problems
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.reading.rosters.reader import read_roster
from rules.characters import Character
from rules.compiler import Context
from rules.tables import compute_table
from rules.tree import Scope

LEVELS = ["novice", "basic", "advanced", "expert", "master", "grandmaster", "legendary"]
ADULT = {"fitness": 9, "agility": 8, "mind": 5, "will": 7}
ASPECTS = {
    "fitness": ("strength", "health"),
    "agility": ("mobility", "accuracy"),
    "mind": ("intellect", "memory"),
    "will": ("resolve", "intuition"),
}
# What each exchange does to the numbers of Master, Expert, Advanced and Basic skills.
EXCHANGES = [(0, 0, 1, -2), (0, 1, -2, 1), (1, -2, 0, 1)]
HUMBLINGS = [(-1, 1, 0, 0), (0, -1, 1, 0), (0, 0, -1, 1), (0, 0, 0, -1)]


@cache
def erls(hardcore="false"):
    return load_game(find_game("erls"), {"hardcore": hardcore})


def character(hardcore="false", **entries):
    return Character(erls(hardcore).rules, ADULT | entries)


def broken(**entries):
    return [breach.limit for breach in character(**entries).breaches()]


def skills(**counts):
    return [{"level": level} for level, count in counts.items() for _ in range(count)]


def column(table, name):
    cells = compute_table(erls().rules, table).cells
    return {key: value for (key, each), value in cells.items() if each == name}


def reachable(starts, moves):
    found, queue = set(starts), list(starts)
    for layout in queue:
        for move in moves:
            after = tuple(count + change for count, change in zip(layout, move, strict=True))
            if min(after) >= 0 and after not in found:
                found.add(after)
                queue.append(after)
    return found


def test_the_closed_form_equals_a_search_over_the_exchanges():
    exchanged = reachable([(1, 2, 4, 5)], EXCHANGES)
    legal = reachable(exchanged, HUMBLINGS)
    assert (len(exchanged), len(legal)) == (48, 751)
    rules = erls().rules
    types = dict.fromkeys("meab", rules.constant_type("adult_points"))
    formula = rules.program.compile("layout_is_legal(m, e, a, b)", Context(types))
    layouts = (each for each in product(range(15), repeat=4) if sum(each) <= 14)
    scopes = {each: Scope(rules, dict(zip("meab", each, strict=True))) for each in layouts}
    assert {each for each, scope in scopes.items() if formula.value(scope)} == legal


def test_derived_values():
    hero = character(fitness=8, agility=9, health_mod=-1, strength_mod=1, mobility_mod=1)
    expected = {"strength": 9, "health": 7, "hp": 14, "ap": 10, "ki": 17, "mana": 10}
    expected |= {"shapeshifter_pool": 12, "psychocrat_pool": 16}
    expected |= {"fitness_bonus": 4, "agility_bonus": 4, "mind_bonus": 2, "will_bonus": 3}
    expected |= {"light_max": 2, "medium_max": 5, "heavy_max": 8, "critical_max": 11}
    assert {name: hero.value(name) for name in expected} == expected


def test_wound_limits_follow_hp_set_by_hand():
    wolf = character(hp=40)
    limits = [wolf.value(f"{wound}_max") for wound in ("light", "medium", "heavy", "critical")]
    assert limits == [8, 16, 24, 32]


def test_the_chosen_stance_is_worked_out():
    table = compute_table(erls().rules, "stances")
    for (stance, modifier, level), value in table.cells.items():
        assert character(stance=stance, stance_level=level).value(f"stance_{modifier}") == value


@pytest.mark.parametrize("entries", [{}, {"stance": "reed"}, {"stance_level": "legendary"}])
def test_half_a_stance_is_blank(entries):
    derived = character(**entries).derived
    assert [value for name, value in derived.items() if name.startswith("stance_")] == [None] * 5


def test_each_skill_has_its_bonus():
    rows = character(skills=[*skills(**dict.fromkeys(LEVELS, 1)), {"name": "Knots"}]).rows("skills")
    assert [row["bonus"] for row in rows] == [0, 1, 2, 3, 5, 8, 13, None]


def test_prices():
    assert list(column("ladder", "step").values()) == [1, 1, 2, 3, 5, 8, 13]
    assert list(column("ladder", "total").values()) == [1, 2, 4, 7, 12, 20, None]
    assert list(column("ladder", "cap").values()) == [1, 3, 5, 7, 9, 12, None]
    assert list(column("exchanges", "xp_before").values()) == [4, 8, 14, 24]
    assert list(column("exchanges", "xp_after").values()) == [4, 9, 14, 27]
    assert sum(column("starting_layout", "price").values()) == column("budgets", "xp")[25] == 52
    for (score, goal), cost in compute_table(erls().rules, "parameter_costs").cells.items():
        assert cost == (sum(each + 1 for each in range(score, goal)) or None)
    for age, xp in column("budgets", "xp").items():
        assert xp == 2 + sum(2 if year <= 25 else 1 for year in range(1, age + 1))
        assert column("budgets", "points")[age] == min(4 + age, 29)


@pytest.mark.parametrize(
    ("entries", "limits"),
    [
        ({}, []),
        ({"will": 8}, ["parameter_budget"]),
        ({"will": 8, "age": 70}, ["parameter_budget"]),
        ({"age": 25}, []),
        ({"will": 1}, []),
        ({"will": 0, "creation": "veteran"}, ["least_parameter"]),
        ({"age": -1, "creation": "veteran"}, ["least_age"]),
        ({"stance": "reed", "stance_level": "expert", "skills": skills(master=1)}, []),
        ({"stance": "reed", "stance_level": "expert", "skills": skills(basic=1)}, ["stance_skill"]),
        ({"stance": "reed", "stance_level": "basic"}, ["stance_skill"]),
        ({"stance": "reed"}, ["whole_stance"]),
        ({"attacks": [{"weapon": "bow"}]}, []),
        ({"attacks": [{"weapon": "bow", "level": "basic"}], "skills": skills(basic=1)}, []),
        ({"attacks": [{"weapon": "bow", "level": "basic"}]}, ["weapon_skill"]),
        ({"age": 24}, ["parameter_budget"]),
        ({"will": None, "fitness": 40}, []),
        ({"skills": skills(master=1, expert=2, advanced=4, basic=5, novice=2)}, []),
        ({"skills": skills(master=1, expert=2, advanced=4, basic=5, novice=3)}, ["skill_layout"]),
        ({"skills": skills(master=1, expert=2, advanced=4, basic=4, novice=3)}, []),
        ({"skills": skills(basic=12, novice=3), "memory_mod": 1}, []),
        ({"skills": skills(basic=13)}, ["skill_layout"]),
        ({"skills": skills(grandmaster=1, expert=2, advanced=4, basic=5)}, ["gm_consent"]),
        ({"skills": skills(legendary=1, master=5)}, ["skill_layout", "gm_consent"]),
        ({"skills": skills(legendary=9), "will": 20, "creation": "veteran"}, []),
    ],
)
def test_starting_limits(entries, limits):
    assert sorted(broken(**entries)) == sorted(limits)


@pytest.mark.parametrize(
    ("age", "bought", "limits"),
    [
        (25, skills(basic=26), []),
        (25, skills(basic=26, novice=1), ["skill_budget"]),
        (26, skills(basic=26, novice=1), []),
        (25, skills(legendary=1, grandmaster=1, master=1), ["gm_consent"] * 2),
        (None, skills(master=9), []),
    ],
)
def test_point_buy(age, bought, limits):
    assert broken(creation="point_buy", age=age, skills=bought) == limits


@pytest.mark.parametrize("parameter", ASPECTS)
def test_aspects(parameter):
    first, second = ASPECTS[parameter]
    for one, other in product(range(-2, 4), repeat=2):
        modifiers = {f"{first}_mod": one, f"{second}_mod": other}
        expected = [f"{parameter}_aspects"] * bool({one, other} - {-1, 0, 1, 2})
        assert broken(**modifiers) == expected + [f"{parameter}_pair"] * (one + other > 1)
        values = [character(**modifiers).value(aspect) for aspect in (first, second)]
        assert values == [ADULT[parameter] + one, ADULT[parameter] + other]


@pytest.mark.parametrize(
    ("parameter", "best"),
    [("fitness", "master"), ("agility", "basic"), ("mind", "advanced"), ("will", "expert")],
)
def test_hardcore_caps_use_the_bare_parameter(parameter, best):
    entries = {"agility": 3, "mobility_mod": 2, "accuracy_mod": -1, "creation": "veteran"}
    for level in LEVELS:
        rows = [{"level": level, "parameter": parameter}]
        is_over = level != "legendary" and LEVELS.index(level) > LEVELS.index(best)
        assert broken(hardcore="true", skills=rows, **entries) == ["skill_cap"] * is_over
        assert broken(skills=rows, **entries) == []
    assert erls().rules.value("hardcore_limit(score)", score=(ADULT | entries)[parameter]) == best


@pytest.mark.parametrize("hardcore", ["false", "true"])
@pytest.mark.parametrize("roster", ["roster", "foes"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_samples_break_no_limit(language, roster, hardcore):
    problems = Problems()
    source = Reader().read(find_game("erls") / language / f"{roster}.yaml")
    assert len(read_roster(erls(hardcore), source, problems)) == 4
    assert (problems.errors, problems.warnings) == ([], [])
