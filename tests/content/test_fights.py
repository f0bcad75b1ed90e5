"""The shipped games' fights, against simulations written by hand and against exact figures."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import hypot
from random import Random
from statistics import fmean, stdev

import pytest

from benchmarks import fight_by_hand
from generator.common.bundle import shipped_games
from generator.common.problems import Problems
from generator.game.fights.referee import cast_of
from generator.game.fights.wording import FightWords
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from rules.fights.briefing import hit_chance, tracks
from rules.fights.fighters import fingerprint, line_up
from rules.fights.sampling import sample
from tests.content.fights_by_hand import erls_fight, realtime_fight

CREW = ["Maren", "Idris", "Suri", "Pip"]


@cache
def game(name):
    return load_game(shipped_games()[name])


def tally(name, foes, heroes=(), fights=2000, targets=None, **constants):
    encounter = cast_of(game(name)).encounter(foes, heroes, targets)
    return sample(game(name).rules.with_constants(constants), encounter, fights)


def assert_alike(ours, by_hand):
    """Within four standard errors, which two sound simulations miss once in 15,000 figures."""
    dice = Random(1)
    wins, rounds, falls = zip(*(by_hand(dice) for _ in range(ours.fights)), strict=True)
    pairs = [(ours.win_chance, wins), (ours.rounds, rounds)]
    pairs += [(ours.fall_chance(n), own) for n, own in enumerate(zip(*falls, strict=True))]
    for estimate, values in pairs:
        error = hypot(estimate.margin / 1.96, stdev(map(float, values)) / len(values) ** 0.5)
        assert float(estimate) == pytest.approx(fmean(values), abs=4 * error)


def assert_near(estimate, figure, rounding):
    assert float(estimate) == pytest.approx(figure, abs=rounding + 2 * estimate.margin)


@pytest.mark.parametrize(
    ("heroes", "foes", "targets", "win", "rounds"),
    [
        (["Tamsin"], ["Sorrel"], "spread", 0.14, 4.4),
        (["Tamsin"], ["6 cutthroats"], "spread", 0.88, 3.0),
        (fight_by_hand.PARTY, fight_by_hand.FIRST_FIGHT, "spread", 0.88, 7.2),
        (fight_by_hand.PARTY, [*fight_by_hand.FIRST_FIGHT, "Ogre"], "spread", 0.08, 8.8),
        (fight_by_hand.PARTY, ["9 cutthroats", "2 ironclads"], "focus", None, None),
    ],
)
def test_heroic_fights(heroes, foes, targets, win, rounds):
    ours = tally("heroic-3d6", foes, heroes, targets=targets)
    assert_alike(ours, lambda dice: fight_by_hand.fight(heroes, foes, dice, targets == "focus"))
    if win:
        assert_near(ours.win_chance, win, 0.005)
        assert_near(ours.rounds, rounds, 0.05)


@pytest.mark.parametrize(
    ("foes", "bonus", "constants"),
    [
        (["thug"] * 6, 3, {}),
        (["troll", "bomber", "thug"], 2, {"fighting_attribute": "minor", "fighting_modifier": 1}),
        (["war machine"], 3, {}),
    ],
)
def test_realtime_fights(foes, bonus, constants):
    ours = tally("realtime-2d6", foes, fights=4000, **constants)
    assert_alike(ours, lambda dice: realtime_fight([bonus] * 4, foes, dice))


@cache
def exact_chance_against_thugs(halves, harm=0):
    """A Markov chain for one hero at +3. Only a mutual miss leaves its state as it was."""
    if harm >= 3 or halves <= 0:
        return Fraction(harm < 3)
    attackers, steps = min(3, (halves + 1) // 2), Counter()
    for roll in map(sum, product(range(1, 7), repeat=2)):
        total = roll + 3 - 2 * harm - (attackers - 1)
        if roll <= 3 or total < 7:
            steps[halves, harm + 1 + (roll == 2)] += 1
        elif total > 9:
            steps[halves - (halves % 2 or 2), harm] += 1
        elif total > 7:
            steps[halves - 1, harm + 1] += 1
    return sum(n * exact_chance_against_thugs(*to) for to, n in steps.items()) / steps.total()


@pytest.mark.parametrize(("thugs", "percent"), [(1, 85), (2, 45), (3, 15)])
def test_one_hero_against_thugs_matches_an_exact_markov_chain(thugs, percent):
    exact = exact_chance_against_thugs(2 * thugs)
    assert abs(100 * exact - percent) < 1
    ours = tally("realtime-2d6", [f"{thugs} thugs"], ["Tess"], 20_000, "focus")
    assert_near(ours.win_chance, exact, 0)


@pytest.mark.parametrize(
    ("heroes", "foes", "hardcore", "scale"),
    [
        (CREW, ["guard", "guard", "thug"], False, "full"),
        (["Maren", "Idris"], ["old werewolf"], True, "reduced"),
        (["Suri"], ["guard"], True, "full"),
        (["Suri"], ["guard"], True, "none"),
        (["Idris"], ["Idris"], False, "full"),
    ],
)
def test_erls_fights(heroes, foes, hardcore, scale):
    ours = tally("erls", foes, heroes, hardcore=hardcore, wound_penalties=scale)
    assert_alike(ours, lambda dice: erls_fight(heroes, foes, dice, hardcore, scale))


@pytest.mark.parametrize("name", shipped_games())
def test_every_ready_made_fighter_is_the_same_in_both_languages(name):
    rules, prints = game(name).rules, []
    for cast in (cast_of(game(name), language) for language in ("en", "ru")):
        prints.append(fingerprint(rules, cast.encounter([foe.name for foe in cast.foes])))
    assert prints[0] == prints[1]


@pytest.mark.parametrize(
    ("name", "hero", "foe", "chances", "boxes", "lines"),
    [
        (
            *("heroic-3d6", "Tamsin", "4 watchmen"),
            (Fraction(196, 216), Fraction(135, 216)),
            [[("current_hp", 15), ("wounds", 3)], [("standing", 4)]],
            ["d6 + 2", "3d6 + 2", "d6 + 2", "3d6 + 1"],
        ),
        (
            *("realtime-2d6", "Tess", "troll"),
            (Fraction(26, 36), Fraction(17, 36)),
            [[("status", 3)], [("halves", 6)]],
            ["", "", "2 on a fumble, 1 on a failure, 1 on a partial", ""],
        ),
        (
            *("erls", "Maren", "guard"),
            (Fraction(4, 6), Fraction(4, 6)),
            [[("current_health", 16)], [("current_health", 16)]],
            ["Carbine: damage 4, 5\xa0AP", "9 + d6", "Carbine: damage 4, 5\xa0AP", "8 + d6"],
        ),
    ],
)
def test_what_a_gm_needs_to_run_a_fight_by_hand(name, hero, foe, chances, boxes, lines):
    rules = game(name).rules
    both = line_up(rules, cast_of(game(name)).encounter([foe], [hero]))
    assert (hit_chance(rules, both, *both), hit_chance(rules, both, *both[::-1])) == chances
    assert [[(t.name, t.boxes) for t in tracks(rules, each)] for each in both] == boxes
    problems = Problems()
    wording = FightWords(Words(game(name), game(name).editions["en"], problems))
    assert [text for each in both for text in (wording.damage(each), wording.order(each))] == lines
    assert list(problems) == []


def test_erls_weapons_take_skill_strength_and_a_stance_in_melee_only():
    maren, idris, *_ = (role.member.character for role in cast_of(game("erls")).party)
    rows = [(r["attack"], r["damage"], r["cost"]) for r in (*maren.rows("attacks"),)]
    assert rows == [(3, 4, 5), (5 + 2, 1 + 1 + 3, 6 - 1 + 1), (3, None, 7)]
    untrained = type(idris)(idris.rules, {**idris.entries, "attacks": [{"weapon": "axe"}]})
    [axe] = untrained.rows("attacks")
    assert (axe["attack"], axe["damage"], axe["cost"]) == (6 // 2 - 5, 7, 8)


def test_a_hero_who_is_out_from_the_start_falls_and_has_no_chance_to_hit():
    cast = cast_of(game("realtime-2d6"))
    encounter, rules = cast.encounter(["thug"], ["Tess", "Pip"]), game("realtime-2d6").rules
    tess, pip = encounter.heroes
    fainted = replace(pip, entries={**pip.entries, "status": "unconscious"})
    encounter = replace(encounter, heroes=[tess, fainted])
    assert sample(rules, encounter, 50).falls[1] == 50
    fighters = line_up(rules, encounter)
    assert hit_chance(rules, fighters, fighters[1], fighters[2]) is None
