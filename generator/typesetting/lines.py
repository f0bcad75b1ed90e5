"""Words gathered into lines, measured from the fonts before any layout."""

from collections.abc import Callable, Iterable


def wrapped(words: Iterable[str], width: float, width_of: Callable[[str], float]) -> list[str]:
    """A word that is wider than `width` gets a line of its own."""
    lines: list[str] = []
    for word in words:
        if lines and width_of(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
