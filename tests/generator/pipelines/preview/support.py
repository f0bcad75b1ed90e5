"""`serve`, as a process."""

import os
import re
import subprocess
from contextlib import contextmanager

from tests.support import COMMAND

PATIENCE = {"timeout": 60_000}


@contextmanager
def served(game, scratch, *options):
    """The preview's port."""
    scratch.mkdir()
    command = [*COMMAND, "serve", game, "--port", "0", *options]
    environment = {"TMPDIR": str(scratch)}
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | environment
    ) as process:
        try:
            lines = (re.match(r"Open http://127.0.0.1:(\d+)/", line) for line in process.stderr)
            yield int(next(filter(None, lines))[1])
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()
    assert (process.returncode, list(scratch.iterdir())) == (0, [])
