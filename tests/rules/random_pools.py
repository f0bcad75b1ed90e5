"""Seeded checks that look inside their dice, each with a plain way to roll it and to read it."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from random import Random

LOOKUPS = {
    "runes": {1: {"hit": 1, "copies": 2}, 2: {"hit": 2, "ward": 1}, 4: {}, 5: {"ward": -1}},
    "cards": {1: {"copies": 2, "hit": 1}, 2: {"copies": 3}, 3: {"ward": 1}, 6: {"copies": 0}},
    "arms": {"knife": "d4", "flail": "d3 + d2 - 1", "fist": 2},
}


@dataclass(frozen=True)
class Die:
    value: int
    hit: int = 0
    ward: int = 0


def _rows(name):
    rows = LOOKUPS[name].items()
    return [
        Die(k, r.get("hit", 0), r.get("ward", 0))
        for k, r in rows
        for _ in range(r.get("copies", 1))
    ]


def _plain(*values):
    return [Die(value) for value in values]


def _rerolled(faces, fits, times):
    """One equally likely face for each run of rolls, whether all are needed or not."""
    runs = product(faces, repeat=times + 1)
    return [next((die for die in run[:-1] if not fits(die)), run[-1]) for run in runs]


def _rolls(faces, count, keep=slice(None)):
    return [sorted(each, key=lambda die: die.value)[keep] for each in product(faces, repeat=count)]


D2, D3, D4 = _plain(1, 2), _plain(1, 2, 3), _plain(1, 2, 3, 4)
# As it is written, every equally likely list of kept dice, and what is added to the total. n is 2.
PARTS = [
    ("2d4", _rolls(D4, 2), 0),
    ("(n)d3+2", _rolls(D3, 2), 2),
    ("(n - 3)d6", [[]], 0),
    ("3d3kh2", _rolls(D3, 3, slice(1, None)), 0),
    ("3d3dh1", _rolls(D3, 3, slice(None, 2)), 0),
    ("3d(n)dl2-1", _rolls(D2, 3, slice(2, None)), -1),
    ("2dF", _rolls(_plain(-1, 0, 1), 2), 0),
    ("d{0,0,5}", _rolls(_plain(0, 0, 5), 1), 0),
    ("2d2!1", _rolls(_plain(1, 1, 3, 4), 2), 0),
    ("arms.flail", [[*each] for each in product(D3, D2)], -1),
    ("arms.fist", [[]], 2),
    ({"roll": "d3", "reroll": "face < n"}, _rolls(_rerolled(D3, lambda d: d.value < 2, 1), 1), 0),
    (
        {"roll": "2d2kl1", "reroll": "face == 1", "times": 2},
        _rolls(_rerolled(D2, lambda die: die.value == 1, 2), 2, slice(None, 1)),
        0,
    ),
    ({"roll": "2d4", "reroll": "face % 2", "times": "always"}, _rolls(_plain(2, 4), 2), 0),
    ({"roll": "n", "faces": "runes"}, _rolls(_rows("runes"), 2), 0),
    (
        {"roll": 1, "faces": "runes", "reroll": "not face.hit"},
        _rolls(_rerolled(_rows("runes"), lambda die: not die.hit, 1), 1),
        0,
    ),
    ({"draw": 3, "deck": "cards"}, [list(each) for each in combinations(_rows("cards"), 3)], 0),
]


def _values(dice):
    return sorted(die.value for die in dice)


def _sets(dice):
    return Counter(_values(dice))


def _run(dice):
    faces = set(_values(dice))
    runs = (n for low in faces for n in range(1, 9) if faces >= set(range(low, low + n)))
    return max(runs, default=0)


def _best(dice):
    return max(_values(dice), default=0)


# Each is given the pool's dice, the other roll's, and the pool's total.
QUESTIONS = {
    "pool": lambda dice, other, total: total,
    "count(pool)": lambda dice, *_: len(dice),
    "count(pool, face >= n)": lambda dice, *_: sum(die.value >= 2 for die in dice),
    "sum(pool, face * face - 3)": lambda dice, *_: sum(die.value**2 - 3 for die in dice),
    "highest(pool)": lambda dice, *_: _best(dice),
    "lowest(pool)": lambda dice, *_: min(_values(dice), default=0),
    "highest(pool, n)": lambda dice, *_: sum(_values(dice)[-2:]),
    "lowest(pool, 3)": lambda dice, *_: sum(_values(dice)[:3]),
    "largest_set(pool)": lambda dice, *_: max(_sets(dice).values(), default=0),
    "set_face(pool)": lambda dice, *_: max(
        ((n, v) for v, n in _sets(dice).items()), default=(0, 0)
    )[1],
    "sets(pool, n)": lambda dice, *_: sum(n >= 2 for n in _sets(dice).values()),
    "longest_run(pool)": lambda dice, *_: _run(dice),
    "count(pool, face == highest(pool))": lambda dice, *_: _values(dice).count(_best(dice)),
    "count(pool, face > lowest(other))": lambda dice, other, _: sum(
        d.value > min(other) for d in dice
    ),
    "lowest(pool, other - 2)": lambda dice, other, _: sum(_values(dice)[: sum(other) - 2]),
    "count(other, face < count(pool, face < highest(other)))": lambda dice, other, _: sum(
        each < sum(die.value < max(other) for die in dice) for each in other
    ),
    "sum(pool, face.hit - face.ward)": lambda dice, *_: sum(die.hit - die.ward for die in dice),
}


def check(random: Random):
    """A check's data, and a function that gives its odds by brute force. Its input n is 2."""
    parts = random.sample(PARTS, random.choice([1, 1, 2]))
    has_columns = any(key in written for written, *_ in parts for key in ("faces", "deck"))
    asked = random.sample(list(QUESTIONS)[: None if has_columns else -1], random.randint(1, 3))
    written = [each for each, *_ in parts]
    data = {
        "dice": {"pool": written if len(parts) > 1 else written[0], "other": "2d2"},
        "inputs": {"n": "0..4"},
        "result": " + ".join(f"{text} * {1000**n}" for n, text in enumerate(asked)),
    }

    def odds():
        ways, offset = Counter(), sum(each for *_, each in parts)
        for *own, other in product(*(falls for _, falls, _ in parts), product((1, 2), repeat=2)):
            dice = [die for each in own for die in each]
            answers = (QUESTIONS[text](dice, other, sum(_values(dice)) + offset) for text in asked)
            ways[sum(answer * 1000**n for n, answer in enumerate(answers))] += 1
        return {result: Fraction(count, ways.total()) for result, count in ways.items()}

    return data, odds


def walk(random: Random):
    """A check that steps up and down from `start` until it passes an end, perhaps for ever."""
    steps = ",".join(str(random.randint(-2, 2)) for _ in range(3))
    return {
        "dice": {"step": f"(1 + at % 2)d{{{steps}}}"},
        "inputs": {"start": "0..4"},
        "state": {"at": "start", "fell": False},
        "next": {"at": "at + highest(step)", "fell": "fell or lowest(step) < 0"},
        "until": f"at < 0 or at > {random.randint(2, 7)}",
        "result": "at * 2 + fell",
    }
