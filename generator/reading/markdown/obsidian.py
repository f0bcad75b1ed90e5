"""What Obsidian adds to a note that is otherwise in Rulepress's own Markdown."""

from generator.common.problems import Place, Problems
from generator.game.text.references import REFERENCE
from generator.reading.markdown.blocks import Line, numbered_lines, substituted
from generator.reading.markdown.boxes import with_callouts_as_boxes
from generator.reading.markdown.comments import with_comments_blanked

_HIGHLIGHT = r"(?<![\w=])==(?=[^\s=])(?P<words>(?:[^=\n]|=(?!=))++)(?<=\S)==(?![\w=])"
HIGHLIGHTS = {_HIGHLIGHT: r"<mark>\g<words></mark>"}


def own_markdown(text: str, start: Place, problems: Problems) -> list[Line]:
    lines = with_comments_blanked(numbered_lines(text, start.line or 1), start.file, problems)
    # In a formula, == compares.
    pattern = rf"{REFERENCE.pattern}|^[ >]*::.*|{_HIGHLIGHT}"
    marked = substituted(
        lines, {pattern: lambda f: f"<mark>{f['words']}</mark>" if f["words"] else f[0]}
    )
    return with_callouts_as_boxes(marked)
