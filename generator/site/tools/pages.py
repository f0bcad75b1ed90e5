"""What the site takes from its tools. Every path is relative to site/<id>/<lang>/."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from generator.scripts import runtime_script
from generator.site.tools.builder import builder
from generator.site.tools.bundling import Tool, bundle, stylesheet
from generator.site.tools.explorer import explorer
from generator.typeset.press import Output, Press

roll_script = "tools/roll-tables.js"
"""A chapter page that holds a roll table (`data-roll`) loads this, deferred, and nothing else."""

_RUNTIME = "tools/rules.js"


@dataclass(frozen=True)
class ToolPage:
    """`body` goes in the shell's <main>, and has its own <h1>. `scripts` are deferred, in order."""

    slug: str
    title: str
    body: Markup
    scripts: tuple[str, ...]
    styles: tuple[str, ...]


def tool_pages(press: Press) -> list[ToolPage]:
    return [
        ToolPage(
            tool.slug,
            tool.title,
            press.render(f"site/tools/{tool.slug}/page.html", title=tool.title, **tool.view),
            (_RUNTIME, f"tools/{tool.slug}.js"),
            (f"tools/{tool.slug}.css",),
        )
        for tool in _tools(press)
    ]


def tool_files(press: Press) -> Iterator[Output]:
    tools = _tools(press)
    if tools:
        yield Output(_RUNTIME, runtime_script().encode())
    for tool in tools:
        yield bundle(press, tool.slug, tool.modules, tool.values)
        yield stylesheet(press, tool.slug, ["common/controls", *tool.styles])
    yield bundle(press, "roll-tables", ["common/page", "roll-tables/main"], {})
    yield stylesheet(press, "roll-tables", ["common/controls", "roll-tables/style"])


@lru_cache(maxsize=1)
def _tools(press: Press) -> list[Tool]:
    program = press.game.rules.program
    has_character = len(program.fields) > 1 or program.derived[None]
    makers = [(explorer, program.checks), (builder, has_character)]
    return [make(press) for make, is_needed in makers if is_needed]
