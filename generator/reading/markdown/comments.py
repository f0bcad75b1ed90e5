"""Obsidian's private comments."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from generator.common.problems import Place, Problems
from generator.game.text import gm_marks
from generator.reading.markdown.blocks import Line, in_prose, joined, line_of, replaced, spans

_SURE_SIGN = re.compile(gm_marks.COMMENT_SIGN)


def without_comments(lines: list[Line], file: str, problems: Problems) -> list[Line]:
    """Each `%% … %%` stays in the text, as a comment that is not printed."""
    fix = "Move the chapter's last --> to where it should end."
    return _with_comments_as(_comment, lines, file, problems, fix)


def with_comments_blanked(lines: list[Line], file: str, problems: Problems) -> list[Line]:
    """Nothing is left of a comment but its empty lines."""

    def blank(found: re.Match[str]) -> str:
        cause = "The text between %% and %% is a private comment, and is not printed."
        place = Place(file, line_of(found, lines).number)
        problems.notice(place, cause, "To print it, put it in `backticks`.")
        return "\n" * found[0].count("\n")

    return _with_comments_as(blank, lines, file, problems, "Close it with another %%.")


def _with_comments_as(
    written: Callable[[re.Match[str]], str],
    lines: list[Line],
    file: str,
    problems: Problems,
    fix: str,
) -> list[Line]:
    text = joined(lines)
    if "%%" not in text:
        return lines
    code = {index for span in spans(lines, "fence") for index in range(*span)}
    signs = list(in_prose(re.compile("%%"), text, range(len(lines)), code))
    if signs and not any(_SURE_SIGN.match(text, sign.start()) for sign in signs):
        place = Place(file, line_of(signs[0], lines).number)
        problems.notice(place, "This %% follows a number or a die, so it is printed as text.")
        return lines
    comments: list[re.Match[str]] = []
    for start, end in _comment_spans(signs, text):
        if end is None:
            cause = "A %% comment is left open, so nothing from here to the file's end is printed."
            place = Place(file, lines[text.count("\n", 0, start)].number)
            problems.warning(place, cause, fix)
        comments += re.compile(r"(?s).+").finditer(text, start, end or len(text))
    text, origins = replaced(text, list(range(len(lines))), iter(comments), written)
    return list(map(Line, (lines[origin].number for origin in origins), text.split("\n")))


def _comment_spans(signs: Sequence[re.Match[str]], text: str) -> Iterator[tuple[int, int | None]]:
    """If a sign is missing, any but a plain pair on one line may be the comment left open."""
    for opening, closing in zip_longest(signs[::2], signs[1::2]):
        is_sure = closing and _SURE_SIGN.match(text, opening.start())
        if len(signs) % 2 and not (is_sure and "\n" not in text[opening.end() : closing.start()]):
            yield opening.start(), None
            return
        yield opening.start(), closing.end()


def _comment(found: re.Match[str]) -> str:
    text, inside = found.string, found[0].replace("--", "–")
    if inside.count("%%") != 2 or not inside.endswith("%%"):
        return f"\n\n<!--\n{inside.strip()}\n-->"
    before = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
    is_followed = text[found.end() : found.end() + 200].partition("\n")[0].strip()
    # A line that starts with a comment is all taken for HTML.
    guard = "<wbr>" if is_followed and not re.search(r"[^\W\d]", before) else ""
    return f"{guard}<!-- {' '.join(inside.split())} -->"
