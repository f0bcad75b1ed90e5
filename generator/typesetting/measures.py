"""Lengths, in points, that both the stylesheets and the code that measures ahead of them use.

A stylesheet reads LIST_INDENT as var(--list-indent).
"""

import re

from generator.typesetting.paper import POINTS_PER_MM

# Text and tables.
LIST_INDENT = 14
NUMBERED_LIST_INDENT = 17
QUOTE_INDENT = 10
QUOTE_RULE = 2
BOX_PADDING = 8
CELL_PADDING = 2.5

# The screen and the handouts.
PANEL_MARGIN = 10 * POINTS_PER_MM
BANNER_DEPTH = 35
RUNNING_SIZE = 7.5
STEP_INDENT = 21
STAGE_PADDING = 5
ARROW_WIDTH = 13
WRITE_PADDING = 4
TICK_SIZE = 10
TICK_GAP = 2.5
CARD_WIDTH = 63 * POINTS_PER_MM
CARD_HEIGHT = 88 * POINTS_PER_MM
CARD_MARGIN = 9
CARD_HEAD = 32
CARD_FOOT = 20
CARD_LEGEND = 9
CARD_NOTE_LINE = 17

# The character sheet.
PITCH = 17
SHEET_TEXT_SIZE = 9.5
SHEET_HEADING_SIZE = 8
TRACK_GAP = 7


def with_measures(css: str) -> str:
    """`css` after a rule that defines the lengths that it reads."""
    names = {name: name.upper().replace("-", "_") for name in re.findall(r"var\(--([a-z-]+)", css)}
    known = globals()
    lengths = "".join(f"--{name}:{known[key]}pt;" for name, key in names.items() if key in known)
    return f":root{{{lengths}}}\n{css}" if lengths else css
