"""The time and the memory of a command, and a comparison of two."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

RULEPRESS = (sys.executable, "-c", "from generator.cli.starting import start; start()")


@dataclass(frozen=True)
class Cost:
    """Seconds by the clock, and the peak memory of the largest process."""

    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.{2 if self.seconds < 10 else 1}f} s, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Row:
    work: str
    cost: Cost | str
    against: str
    other: Cost | str
    result: str
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        cells = [self.work, self.cost, self.against, self.other, self.result, self.target]
        verdict = self.target and ("yes" if self.is_met else "**no**")
        return f"| {' | '.join(map(str, cells))} | {verdict} |"


def share(work: str, cost: Cost, against: str, other: Cost, most: float) -> Row:
    part = cost.seconds / other.seconds
    return Row(work, cost, against, other, f"{part:.1%}", f"≤ {most:.0%}", part <= most)


def gain(work: str, cost: Cost, against: str, other: Cost, least: float) -> Row:
    times = other.seconds / cost.seconds
    return Row(work, cost, against, other, f"{times:.2f}× faster", f"≥ {least}×", times >= least)


def growth(work: str, cost: Cost, against: str, other: Cost) -> Row:
    """For ten times the work."""
    seconds, memory = cost.seconds / other.seconds, cost.megabytes / other.megabytes
    result = f"{seconds:.1f}× time, {memory:.1f}× memory"
    return Row(work, cost, against, other, result, "≤ 11×", max(seconds, memory) <= 11)


def measure(*command: str | Path, runs: int = 1) -> Cost:
    """The middle one of so many runs."""
    return median([_run(command) for _ in range(runs)])


def median(costs: list[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.seconds)[len(costs) // 2]


def peak_megabytes(process: subprocess.Popen[bytes]) -> float:
    """Wait for a process to end."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def _run(command: tuple[str | Path, ...]) -> Cost:
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=said, stderr=said)
        megabytes = peak_megabytes(process)
        seconds = time.perf_counter() - start
        if process.returncode:
            said.seek(0)
            raise RuntimeError(f"{command} failed:\n{said.read().decode()}")
    return Cost(seconds, megabytes)
