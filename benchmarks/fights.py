"""Sampling fights, against a simulation written by hand, and against the number of blows."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import RULEPRESS, Row, measure
from generator.game.fights.referee import cast_of
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from rules.fights.chronicle import Deed, chronicle
from rules.fights.sampling import sample

_FIRST_FIGHT = ("heroic-3d6", "Captain Sorrel", "4 watchmen", "4 watchmen", "--format", "json")
# Each of these foes takes turns of its own, as a squad of one does.
_CROWDS = {"heroic-3d6": "{} x 1 rabble", "erls": "{} thugs"}
_FIGHTS, _TOLD = 2000, 100


def fights(_: Path) -> Iterator[Row]:
    ours = (*RULEPRESS, "fight", *_FIRST_FIGHT)
    by_hand = (sys.executable, "-m", "benchmarks.fight_by_hand", "10000")
    wins = json.loads(subprocess.check_output(ours))["win"], float(subprocess.check_output(by_hand))
    if abs(wins[0] - wins[1]) > 0.02:
        raise RuntimeError(f"The two simulations disagree: {wins}.")
    cost, other = (measure(*each, runs=5).seconds for each in (ours, by_hand))
    work, against = "10,000 of Heroic's first fight", "plain Python by hand"
    yield _row(work, cost, against, other, f"{cost / other:.1f}×", "≤ 4×", cost <= 4 * other)
    for game, foes in _CROWDS.items():
        (few, few_blows), (many, many_blows) = (_crowd(game, foes.format(n)) for n in (4, 40))
        growth, blows = many / few, many_blows / few_blows
        result = f"{growth:.1f}× time, {blows:.1f}× blows"
        work = f"2,000 fights of four against forty, {game}"
        yield _row(work, many, "four against four", few, result, "≤ blows", growth <= blows)


def _row(
    work: str, cost: float, against: str, other: float, result: str, target: str, is_met: bool
) -> Row:
    return Row(work, f"{cost:.2f} s", against, f"{other:.2f} s", result, target, is_met)


def _crowd(name: str, foes: str) -> tuple[float, int]:
    """The median processor time to sample it, and the turns taken in some of its fights."""
    game = load_game(find_game(name))
    encounter, times = cast_of(game).encounter([foes]), []
    for _ in range(3):
        start = time.process_time()
        sample(game.rules, encounter, _FIGHTS)
        times.append(time.process_time() - start)
    events = (e for seed in range(_TOLD) for e in chronicle(game.rules, encounter, seed).events)
    return sorted(times)[1], sum(isinstance(e, Deed) and e.target is not None for e in events)
