"""Where a match stands in its source."""

import re

from generator.reading.markdown.blocks import Line


def line_of(found: re.Match[str], lines: list[Line]) -> Line:
    """The one of `lines` in which a match in their text starts."""
    return lines[min(found.string.count("\n", 0, found.start()), len(lines) - 1)]
