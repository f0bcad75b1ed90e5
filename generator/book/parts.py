"""Which chapters belong to a part, and which parts are for the GM only."""

from collections.abc import Iterator, Sequence

from generator.book.markup.class_names import FRONT_MATTER
from generator.book.markup.hiding import make_secret
from generator.book.markup.nodes import Node
from generator.common.problems import Problems


def settle_parts(headings: Sequence[Node], problems: Problems) -> None:
    """`headings` are those of all chapters. Each that is in no part gets the class "no-part"."""
    body = []
    for heading in headings:
        if any(name in heading.classes for name in FRONT_MATTER):
            kept = (name for name in heading.classes if name not in ("part", "run-on"))
            heading.classes = [*kept, "plain", "wide"]
        else:
            body.append(heading)
    parts = list(_parts(body))
    for part, chapters in parts:
        part.classes = [*(name for name in part.classes if name != "run-on"), "wide"]
        is_last = part is parts[-1][0]
        members = chapters[: _count_of_members(part, chapters, is_last)]
        for heading in chapters[len(members) :]:
            heading.classes = [*heading.classes, "no-part"]
        _share_secrecy(part, members, problems)


def _parts(headings: Sequence[Node]) -> Iterator[tuple[Node, Sequence[Node]]]:
    starts = [index for index, heading in enumerate(headings) if "part" in heading.classes]
    for start, end in zip(starts, [*starts[1:], len(headings)], strict=False):
        yield headings[start], headings[start + 1 : end]


def _count_of_members(part: Node, chapters: Sequence[Node], is_last: bool) -> int:
    """The appendices and the index that end a book are not of its last part, if that is public."""
    count = next((n for n, each in enumerate(chapters) if "no-part" in each.classes), len(chapters))
    if not is_last or _is_secret(part):
        return count
    numbered = [n for n in range(count) if not {"plain", "appendix"} & set(chapters[n].classes)]
    if numbered:
        return numbered[-1] + 1
    # Without this, the players' index would bring out the title of a part of secrets.
    return next((n for n in range(count) if not _is_secret(chapters[n])), count) or count


def _share_secrecy(part: Node, members: Sequence[Node], problems: Problems) -> None:
    if _is_secret(part):
        for heading in (each for each in members if not _is_secret(each)):
            cause = "This chapter is in a part for the GM only, so the players do not get it."
            fix = "End its heading with {.gm} if that is right, or else with {.no-part}."
            problems.notice(heading.place, cause, fix)
            make_secret(heading)
    elif members and all(map(_is_secret, members)):
        make_secret(part)


def _is_secret(heading: Node) -> bool:
    return "gm" in heading.classes
