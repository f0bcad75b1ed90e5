"""`python -m benchmarks.by_hand CHECK`: a recipe of the cookbook, written straight in icepool."""

import sys
from typing import Any

import icepool
from icepool import Deck, Die, Vector, d, d6, d10, d12, d20, multiset_function


def action() -> Any:
    def read(best: tuple[int, int]) -> str:
        second, first = best
        if first == 6:
            return "critical" if second == 6 else "full"
        return "partial" if first >= 4 else "bad"

    return d6.pool(6).highest(2).expand().map(read, star=False)


def move() -> Any:
    def read(score: int, first: int, second: int) -> str:
        hits = (score > first) + (score > second)
        if first == second:
            return "strong_match" if hits else "miss_match"
        return ("miss", "weak_hit", "strong_hit")[hits]

    return icepool.map(read, (d6 + 6).clip(None, 10), d10, d10)


def trait() -> Any:
    def read(best: int) -> str:
        if best == 1:
            return "critical_failure"
        return "raise" if best >= 8 else "success" if best >= 4 else "failure"

    return icepool.highest(d12.explode(depth=3), d6.explode(depth=3)).map(read)


def pushed() -> Any:
    def read(sixes: int, ones: int) -> str:
        if sixes:
            return "costly" if ones else "clean"
        return "hurt" if ones else "failure"

    base = d6.reroll([2, 3, 4, 5], depth=1).map(lambda n: Vector([int(n == 6), int(n == 1)]))
    skill = d6.reroll([1, 2, 3, 4, 5], depth=1).map(lambda n: Vector([int(n == 6), 0]))
    return (6 @ base + 5 @ skill).map(read, star=True)


def hunt() -> Any:
    def read(hits: int, tens: int, hungry_tens: int, hungry_ones: int) -> str:
        if hits + tens // 2 * 2 < 4:
            return "bestial_failure" if hungry_ones else "failure"
        if tens >= 2:
            return "messy_critical" if hungry_tens else "critical"
        return "success"

    calm = d10.map(lambda n: Vector([int(n >= 6), int(n == 10), 0, 0]))
    hungry = d10.map(lambda n: Vector([int(n >= 6), int(n == 10), int(n == 10), int(n == 1)]))
    return (10 @ calm + 5 @ hungry).map(read, star=True)


def matching() -> Any:
    def read(width: int, height: int) -> str:
        if width < 2:
            return "miss"
        return "too_low" if height < 4 else "wide" if width >= 3 else "hit"

    return d10.pool(10).largest_count_and_outcome().map(read, star=True)


def roll_and_keep() -> Any:
    total = d10.explode(depth=3).highest(10, 5)
    return total.map(lambda kept: "success" if kept >= 30 else "failure")


def task() -> Any:
    def die(faces: str) -> Any:
        """Each face as its net successes, net advantages, triumphs and despairs."""
        counts = ([face.count(symbol) for symbol in "sfatTD"] for face in faces.split())
        return Die([Vector([s - f, a - t, up, down]) for s, f, a, t, up, down in counts])

    def read(successes: int, advantages: int, triumphs: int, despairs: int) -> str:
        if successes > 0:
            return "triumph" if triumphs else "yes_and" if advantages >= 0 else "yes_but"
        return "despair" if despairs else "no_but" if advantages > 0 else "failure"

    good = 2 @ die("- s s ss a a sa aa") + 2 @ die("- s s ss ss a sa sa sa aa aa sT")
    bad = 2 @ die("- f ff t t t tt ft") + 2 @ die("- f f ff ff t t tt tt ft ft fD")
    return (good + bad + die("- - s a sa aa") + die("- - f f t t")).map(read, star=True)


def duality() -> Any:
    def read(hope: int, fear: int) -> str:
        result = "success" if hope + fear + 2 >= 15 else "failure"
        return "critical" if hope == fear else f"{result}_with_{'hope' if hope > fear else 'fear'}"

    return icepool.map(read, d12, d12)


def attack() -> Any:
    return d20.map(lambda n: 4 @ d6 if n == 20 else 2 @ d6 if n > 1 and n + 5 >= 15 else 0)


def poker() -> Any:
    def read(sets: tuple[int, ...], run: int) -> str:
        names = {(4, 1): "four_alike", (3, 2): "full_house", (3, 1): "three_alike"}
        names |= {(2, 2): "two_pairs", (2, 1): "pair"}
        return "straight" if run == 5 else names.get((sets[0], sets[1]), "high_card")

    shape = multiset_function(lambda hand: (hand.all_counts(), hand.largest_straight()))
    return shape(Deck(range(2, 15), times=4).deal(5)).map(read, star=True)


def death_saves() -> Any:
    def step(state: tuple[int, int], roll: int) -> tuple[int, int]:
        saved, failed = state
        if max(state) >= 3:
            return state
        return (9, 0) if roll == 20 else (saved + (roll >= 10), failed + (roll < 10) + (roll == 1))

    ends = Die([(0, 0)]).map(step, d20, star=False, repeat=5)
    return ends.map(lambda saved, _: {9: "awake", 3: "stable"}.get(saved, "dead"), star=True)


def skill_challenge() -> Any:
    # Twelve successes come before three failures if the first fourteen rolls hold twelve.
    return (14 @ (d20 >= 10)).map(lambda passed: "won" if passed >= 12 else "lost")


def usage() -> Any:
    def step(sides: int) -> Any:
        if sides < 4:
            return sides
        return d(sides).map(lambda roll: sides if roll > 2 else min(12, sides - 2))

    return Die([20]).map(step, repeat="inf").map(lambda _: "gone")


if __name__ == "__main__":
    odds = globals()[sys.argv[1]]()
    for result in odds:
        print(result, odds.probability(result))
