"""A mend for WeasyPrint's line breaking.

When a run of text just fits its line but the space after it does not, as before a bold word or a
link, WeasyPrint ends the line after the run's first word.
"""

from typing import Any


def install(layout: Any) -> None:
    """`layout` is the package weasyprint.layout."""
    original = layout.inline.split_first_line

    def split_first_line(text: str, *arguments: Any, **options: Any) -> Any:
        line = original(text, *arguments, **options)
        pango_layout, _, resume_at, *_ = line
        words = text.rstrip(" ")
        if resume_at and words != text and " " not in pango_layout.text.strip(" "):
            bare = original(words, *arguments, **options)
            if bare[2] is None and len(bare[0].text) > len(pango_layout.text):
                return (*bare[:2], len(text.encode()), *bare[3:])
        return line

    layout.inline.split_first_line = split_first_line
