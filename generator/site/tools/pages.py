"""What the site takes from its tools. Every path is relative to site/<id>/<lang>/."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from generator.scripts import runtime_script
from generator.typeset.press import Output, Press

roll_script = "tools/roll-tables.js"
"""A chapter page that holds a roll table (`data-roll`) loads this, deferred, and nothing else."""


@dataclass(frozen=True)
class ToolPage:
    """`body` goes in the shell's <main>, and has its own <h1>. Load `scripts` deferred, in order."""

    slug: str
    title: str
    body: Markup
    scripts: tuple[str, ...]
    styles: tuple[str, ...]


def tool_pages(press: Press) -> list[ToolPage]:
    return []


def tool_files(press: Press) -> Iterator[Output]:
    yield Output("tools/rules.js", runtime_script().encode())
