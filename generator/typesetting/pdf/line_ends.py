"""A mend for WeasyPrint's line breaking.

When Pango finds that a run of text fits its line, but it is wider by a hair or by its last space,
as before a bold word or a link, WeasyPrint ends the line at the run's first word, or before it.
Such a run is measured again against a slightly shorter line.
"""

from typing import Any

# In ems.
_SUSPECT_GAP = 2
_SHORTENINGS = (0.02, 0.12, 0.5)


def install(library: Any) -> None:
    layout = library.layout
    original = layout.inline.split_first_line

    def split_first_line(
        text: str, style: Any, context: Any, width: float | None, *more: Any, **options: Any
    ) -> Any:
        line = original(text, style, context, width, *more, **options)
        first, _, resume_at, used, *_ = line
        em, words = style["font_size"], text.rstrip(" ")
        if not width or width < _SUSPECT_GAP * em or " " not in words:
            return line
        overruns = used > width
        if overruns or (resume_at and width - used > _SUSPECT_GAP * em):
            for shortening in _SHORTENINGS:
                retry = original(words, style, context, width - shortening * em, *more, **options)
                if retry[3] <= width and (overruns or len(retry[0].text) > len(first.text)):
                    return (*retry[:2], retry[2] or len(text.encode()), *retry[3:])
        return line

    layout.inline.split_first_line = split_first_line
