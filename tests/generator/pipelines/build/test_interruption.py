"""A build that is cut short leaves the last good output, and no process behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

from tests.support import COMMAND, SMALL_SYSTEM, rulepress, small_game, tree, write_files

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
OPTIONS = ["--only", "tables,handbook,sheets"]


@contextmanager
def started(game, out, jobs):
    with subprocess.Popen(
        [*COMMAND, "build", game, "--out", out, "--jobs", str(jobs), *OPTIONS],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would hand down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def members(process):
    """The command line of each live process of a build, by its id."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pgid=,pid=,stat=,args="], text=True)
    rows = (line.split(None, 3) for line in listing.splitlines())
    return {int(row[1]): row[3] for row in rows if int(row[0]) == process.pid and "Z" not in row[2]}


def kill_a_worker(process):
    others = {pid: line for pid, line in members(process).items() if pid != process.pid}
    workers = [pid for pid, line in others.items() if "resource_tracker" not in line]
    assert len(workers) == 2
    os.kill(workers[0], signal.SIGKILL)


CUTS = {
    "ctrl-c": (lambda process: os.killpg(process.pid, signal.SIGINT), "Aborted"),
    "killed worker": (kill_a_worker, "was killed"),
    "killed build": (lambda process: process.kill(), ""),
}


@pytest.mark.parametrize(("cut", "message"), CUTS.values(), ids=CUTS)
def test_cut_short(tmp_path, cut, message):
    game, out = small_game(tmp_path / "game"), tmp_path / "out"
    rulepress("build", game, "--out", out, "--only", "tables")
    before = tree(out)
    write_files(game, {"system.yaml": SMALL_SYSTEM.replace("target: 7", "target: 8")})
    with started(game, out, jobs=2) as process:
        assert process.stderr.readline().startswith("[1/")
        cut(process)
        said = process.stderr.read()
        assert process.wait() != 0
        assert message in said
        assert "Traceback" not in said
        assert any(not members(process) or time.sleep(0.1) for _ in range(300))
    assert tree(out) == before
    assert rulepress("build", game, "--out", out, "--jobs", "1", *OPTIONS).exit_code == 0
    assert tree(out)["game/tables/odds.csv"] != before["game/tables/odds.csv"]


def test_second_build_waits_for_the_first(tmp_path):
    game, out = small_game(tmp_path / "game"), tmp_path / "out"
    with started(game, out, jobs=1) as first:
        assert first.stderr.readline().startswith("[1/")
        first.send_signal(signal.SIGSTOP)
        with started(game, out, jobs=1) as second:
            assert "waiting for it" in second.stderr.readline()
            first.send_signal(signal.SIGCONT)
            assert (first.wait(), second.wait()) == (0, 0)
            assert "files made" not in second.stderr.read()
