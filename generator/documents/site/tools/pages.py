"""What the site takes from its tools. Every path is relative to site/<id>/<lang>/."""

from collections.abc import Iterator, Sequence

from generator.book.markup.book import Book
from generator.book.markup.writer import Writer
from generator.documents.site.tools.builder import builder
from generator.documents.site.tools.bundles import Tool
from generator.documents.site.tools.explorer import explorer
from generator.documents.site.tools.planner import planner
from generator.documents.site.tools.roll_tables import roll_tables
from generator.game.scripts import runtime_script
from generator.typesetting.press import Output, Press
from generator.typesetting.signs import with_legend

# A chapter page that holds a roll table (`data-roll`) loads this, and nothing else.
ROLL_SCRIPT = "tools/roll-tables.js"
_RUNTIME = "tools/rules.js"


def game_tools(press: Press, book: Book) -> list[Tool]:
    """The explorer for a game's checks, the builder for its characters, and a fight's planner."""
    program = press.game.rules.program
    has_character = len(program.fields) > 1 or program.character.derived
    odds = explorer(press) if program.checks else None
    building = builder(press, book) if has_character else None
    return [tool for tool in (odds, building, planner(press, building)) if tool]


def tool_page(press: Press, tool: Tool) -> dict[str, object]:
    """The values of site/tool.html. `body` has its own <h1>."""
    body = press.render(f"site/tools/{tool.slug}/page.html", title=tool.title, **tool.view)
    return {
        "body": with_legend(press.words, body),
        "scripts": [_RUNTIME, f"tools/{tool.slug}.js"],
        "styles": [f"tools/{tool.slug}.css"],
    }


def tool_files(writer: Writer, tools: Sequence[Tool]) -> Iterator[Output]:
    if tools:
        yield Output(_RUNTIME, runtime_script().encode())
    for tool in [*tools, roll_tables(writer)]:
        yield from tool.files(writer.press)
