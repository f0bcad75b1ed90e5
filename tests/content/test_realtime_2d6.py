"""Real-Time 2d6 against a brute force that knows only the rules as its designer states them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from generator.common.files import Reader
from generator.common.problems import Problems
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.reading.rosters.reader import read_roster
from rules.characters import Character
from rules.tables import compute_table, odds_grid

FOLDER = find_game("realtime-2d6")
GAME = load_game(FOLDER)
RULES = GAME.rules

MODIFIERS = range(-8, 9)
BONUSES = range(4)
BOTH = (False, True)
CLEAN = ("success", "critical")
AT_LEAST_PARTIAL = ("partial", *CLEAN)
RANKS = {"rookie": 0, "veteran": -1, "elite": -2}
DAMAGE = {
    False: {"fumble": 2, "failure": 1, "partial": 1},
    True: {"fumble": 3, "failure": 2, "partial": 1},
}
ROLLS = {
    "action": {},
    "helped_action": {"helped": True},
    "combat": {"combat": True},
    "helped_combat": {"combat": True, "helped": True},
}
LEGAL_HERO = {
    "name": "Ada",
    "attributes": [{"name": "Trade", "bonus": bonus} for bonus in (1, 3, 1, 2)],
    "advantages": ["Wings", "Magic"],
    "flaws": ["Proud"],
    "habits": ["Hums"],
}


def read_dice(kept, modifier, combat):
    total = sum(kept) + modifier
    if kept == [1, 1]:
        return "fumble"
    if kept == [1, 2] or total <= 6:
        return "failure"
    if total == 7 and combat:
        return "mutual_miss"
    if total <= 9:
        return "partial"
    return "success" if total <= 12 else "critical"


def brute(modifier, combat=False, helped=False):
    falls = list(product(range(1, 7), repeat=3 if helped else 2))
    odds = Counter()
    for fall in falls:
        odds[read_dice(sorted(fall)[-2:], modifier, combat)] += Fraction(1, len(falls))
    return odds


def chance(outcomes, modifier, **kind):
    odds = brute(modifier, **kind)
    return sum(odds[outcome] for outcome in outcomes)


def regrouped(odds, groups, otherwise):
    result = Counter()
    for outcome, share in odds.items():
        result[groups.get(outcome, otherwise)] += share
    return result


def brute_harm(modifier, special):
    return regrouped(brute(modifier, combat=True), DAMAGE[special], 0)


def brute_revival(modifier, alone):
    fates = {"fumble": "dead", "failure": "dead", "partial": "crippled"}
    return regrouped(brute(modifier - 4 if alone else modifier), fates, "wounded")


def cells(table):
    return dict(compute_table(RULES, table).cells)


def breaches(**changes):
    return [breach.limit for breach in Character(RULES, LEGAL_HERO | changes).breaches()]


@pytest.mark.parametrize("check", ROLLS)
def test_rolls_and_their_tables_equal_brute_force(check):
    outcomes = ["fumble", "failure", "mutual_miss", *AT_LEAST_PARTIAL]
    if "combat" not in check:
        outcomes.remove("mutual_miss")
    grid, printed = odds_grid(RULES, check, {}), cells(f"{check}_odds")
    assert [inputs for inputs, _ in grid] == [{"modifier": m} for m in MODIFIERS]
    for inputs, odds in grid:
        expected = brute(inputs["modifier"], **ROLLS[check])
        assert list(odds.items()) == [(outcome, expected[outcome]) for outcome in outcomes]
        assert {outcome: printed[inputs["modifier"], outcome] for outcome in outcomes} == odds


@pytest.mark.parametrize("check", ["action", "combat"])
def test_odds_alone_and_helped_side_by_side(check):
    for (outcome, modifier, column), value in cells(f"{check}_pairs").items():
        assert value == brute(modifier, check == "combat", column == "helped")[outcome]


def test_harm_and_its_table_equal_brute_force():
    printed = cells("damage_odds")
    for modifier, special in product(MODIFIERS, BOTH):
        expected = brute_harm(modifier, special)
        assert RULES.odds("harm", {"modifier": modifier, "special": special}) == dict(expected)
        for points, column in enumerate(("none", "one", "two", "three")):
            assert printed[modifier, special, column] == expected[points]
        mean = sum(points * share for points, share in expected.items())
        assert printed[modifier, special, "average"] == mean


def test_revival_and_its_table_equal_brute_force():
    for modifier, alone in product(MODIFIERS, BOTH):
        odds = RULES.odds("revive", {"modifier": modifier, "alone": alone})
        expected = brute_revival(modifier, alone)
        assert list(odds.items()) == [(f, expected[f]) for f in ("dead", "crippled", "wounded")]
    for (alone, modifier, fate), value in cells("revival").items():
        assert value == brute_revival(modifier, alone)[fate]


def test_inputs_keep_their_order_and_defaults():
    def defaults(check):
        return [(name, domain.default) for name, domain in RULES.check(check).inputs.items()]

    assert defaults("harm") == [("modifier", None), ("special", False)]
    assert defaults("revive") == [("modifier", 0), ("alone", False)]


def test_at_plus_four_the_only_seven_is_an_automatic_failure():
    odds = RULES.odds("combat", {"modifier": 4})
    assert (odds["mutual_miss"], odds["failure"]) == (0, Fraction(1, 18))


def test_double_six_is_nothing_special():
    assert RULES.value("action(0, roll=12)") == "success"
    assert RULES.value("action(-6, roll=12)") == "failure"


def test_help_can_hurt():
    printed = cells("help")
    assert round(float(printed[2, "alone"]), 3) == 0.833
    assert round(float(printed[2, "helper_0"]), 3) == 0.806
    for bonus, helper in product(BONUSES, BONUSES):
        alone, helped = printed[bonus, "alone"], printed[bonus, f"helper_{helper}"]
        assert alone == chance(AT_LEAST_PARTIAL, bonus)
        assert helped == chance(AT_LEAST_PARTIAL, min(bonus, helper), helped=True)
        # The handbook's rule of thumb.
        assert (helped > alone) == (bonus - helper <= 1)
    for (modifier, behind), gain in cells("help_gain").items():
        helped = chance(AT_LEAST_PARTIAL, modifier - behind, helped=True)
        assert gain == helped - chance(AT_LEAST_PARTIAL, modifier)


def test_tables_of_at_least_a_result():
    wanted = {"partial": AT_LEAST_PARTIAL, "combat_partial": AT_LEAST_PARTIAL, "success": CLEAN}
    for (modifier, helped, column), value in cells("at_least").items():
        combat = column == "combat_partial"
        assert value == chance(wanted[column], modifier, combat=combat, helped=helped)
    for (penalty, bonus, column), value in cells("task_odds").items():
        assert value == chance(wanted[column], bonus + penalty)
    wounds = {"healthy": 0, "wounded": -2, "crippled": -4}
    for (status, bonus, column), value in cells("status_odds").items():
        assert value == chance(wanted[column], bonus + wounds[status])


def test_rule_of_three():
    crowd = {1: 0, 2: -1, 3: -2}
    assert cells("rule_of_three") == {(r, n): RANKS[r] + crowd[n] for r in RANKS for n in crowd}
    assert RULES.value("opposition('elite', 3)") == RULES.value("opposition('elite', 9)") == -4
    for (rank, attackers, bonus, column), value in cells("opposition_odds").items():
        outcomes = CLEAN if column == "win" else ("fumble", "failure", "partial")
        assert value == chance(outcomes, bonus + RANKS[rank] + crowd[attackers], combat=True)


def test_modifiers_and_fire_modes():
    assert {key: value for (key, _), value in cells("modifiers").items()} == {
        "cover": 1,
        "enemy_cover": -1,
        "bare_hands": -1,
        "two_actions": -1,
    }
    assert list(cells("better_weapon").values()) == [1, -1]
    assert list(cells("fire_modes").values()) == [1, 0, 3, 1, 10, 2]
    bonuses = {"single": 0, "burst": 1, "full_auto": 2}
    for (mode, modifier), value in cells("fire_odds").items():
        assert value == chance(CLEAN, modifier + bonuses[mode], combat=True)


def test_only_our_own_tables_are_marked_as_suggested():
    plans = RULES.program.tables
    marked = {name for name, plan in plans.items() if RULES.suggestions_behind(plan.uses)}
    fights = {"foe_odds", "encounter_odds", "adventure_odds"}
    assert marked == {"better_weapon", "guns", "foes", *fights}


def test_each_point_of_damage_is_one_step():
    assert list(cells("damage").values()) == [2, 1, 1, 3, 2, 1]
    ladder = ["healthy", "wounded", "crippled", "unconscious"]
    for (step, status), damage in product(enumerate(ladder), range(4)):
        after = RULES.value(f"status_after('{status}', {damage})")
        assert after == ladder[min(step + damage, 3)]


def test_healing_and_vacuum():
    printed = cells("healing")
    each_point = {"time": 12, "rest": 6, "technology": 6, "technology_rest": 3, "mana": 1}
    for points, (column, cost) in product(range(1, 5), each_point.items()):
        assert printed[-points, column] == points * cost
    assert [printed[-points, "first_aid"] for points in (2, 3, 4)] == [-1, -2, -2]
    assert RULES.value("vacuum_seconds_left") == 3.5 * 60


@pytest.mark.parametrize(
    ("status", "penalty", "speed"),
    [(None, 0, 6), ("wounded", -2, 4), ("crippled", -4, 2), ("unconscious", None, 0)],
)
def test_status_gives_penalty_and_speed(status, penalty, speed):
    assert Character(RULES, {"status": status}).derived == {"penalty": penalty, "speed": speed}
    printed, row = cells("statuses"), status or "healthy"
    assert (printed[row, "penalty"], printed[row, "speed"]) == (penalty, speed)


def test_only_the_standard_bonuses_are_legal():
    for count in (0, 3, 4, 5):
        for bonuses in product(BONUSES, repeat=count):
            rows = [{"name": "Trade", "bonus": bonus} for bonus in bonuses]
            is_legal = sorted(bonuses) == [1, 1, 2, 3]
            assert breaches(attributes=rows) == ([] if is_legal else ["attribute_bonuses"])


@pytest.mark.parametrize(
    ("field", "legal"), [("advantages", {2}), ("flaws", {1, 2, 3}), ("habits", {1, 2, 3})]
)
def test_limits_on_lists(field, legal):
    for count in range(4):
        assert breaches(**{field: ["Something"] * count}) == ([] if count in legal else [field])


@pytest.mark.parametrize(("field", "legal"), [("mana", range(5)), ("ammunition", range(99))])
def test_limits_on_supplies(field, legal):
    for amount in range(-1, 7):
        assert breaches(**{field: amount}) == ([] if amount in legal else [field])


def test_an_attribute_needs_a_name():
    rows = [{"bonus": 1}, *LEGAL_HERO["attributes"][1:]]
    assert breaches(attributes=rows) == ["attribute_name"]


def test_the_sheet_gives_combat_odds_under_the_ranks_of_enemies():
    grids = {block.label: block.grid for block in GAME.layout.sheet.blocks if block.label}
    for label, is_combat in (("sheet_attributes", False), ("sheet_combat", True)):
        column = grids[label].columns[-1]
        assert (column.label == "sheet_odds") == is_combat
        for rank, penalty in RANKS.items():
            formula = column.value.replace("[rank]", f".{rank}").replace("[state]", ".wounded")
            printed = RULES.value(formula.replace("bonus", "3"))
            assert printed == chance(AT_LEAST_PARTIAL, 3 - 2 + penalty, combat=is_combat)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_bestiary_describes_each_foe_under_the_name_that_it_fights_by(language):
    edition = GAME.editions[language]
    entries = [member.character for member in edition.entries["bestiary"]]
    named = {key: label.name for key, label in edition.labels.lookups["foes"].items()}
    assert {entry.value("foe"): entry.name for entry in entries} == named
    assert named.keys() == GAME.spec.lookups["foes"].keys()


def test_sample_heroes_start_with_the_suggested_supplies():
    members = read_roster(GAME, Reader().read(FOLDER / "en/roster.yaml"), Problems())
    _, okoro, wren, pip = (member.character for member in members)
    assert okoro.value("ammunition") == cells("guns")["assault_rifle", "carried"]
    assert pip.value("ammunition") == cells("guns")["pistol", "carried"]
    assert wren.value("mana") == RULES.value("mana_pool")


def test_the_adventures_fights_are_fair_with_cover_and_risky_without():
    odds = {
        key: value.numerator / value.denominator for key, value in cells("adventure_odds").items()
    }
    for fight in ("mail_room", "wreckers"):
        assert odds[fight, "highest"] > 0.9
        assert 0.6 < odds[fight, "hobby"] < 0.8
    assert odds["dock_yard", "hobby"] > 0.9


@pytest.mark.parametrize("language", ["en", "ru"])
def test_sample_heroes_are_legal(language):
    problems = Problems()
    members = read_roster(GAME, Reader().read(FOLDER / language / "roster.yaml"), problems)
    assert list(problems) == []
    assert len(members) == 4
