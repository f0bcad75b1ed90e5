"""Where the installed command starts."""

import os
import sys

from generator.cli.root import main
from generator.common.memory import collect_seldom


def start() -> None:
    """In a locale that is not UTF-8, Python cannot name every file, so it starts again in UTF-8."""
    if sys.getfilesystemencoding() != "utf-8" and _are_utf8(*sys.argv, os.path.realpath(".")):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.argv])
    collect_seldom()
    main()


def _are_utf8(*paths: str) -> bool:
    """If not, the disk's names are in the locale's own encoding."""
    try:
        for path in paths:
            os.fsencode(path).decode()
    except UnicodeError:
        return False
    return True
