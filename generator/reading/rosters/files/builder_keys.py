"""What the builder saves beside the fields. templates/site/tools/builder/roster.js writes it."""

import re

from generator.common.problems import Problems
from generator.reading.rosters.cells.records import RosterCell
from generator.reading.rosters.cells.spelling import quoted

DRAFTS_KEY = "_drafts"
UNFINISHED_KEY = "_unfinished"
_PENCIL_KEY = re.compile(r"_pencil\d+")


def report_drafts(drafts: RosterCell, problems: Problems) -> None:
    for draft in drafts.value if isinstance(drafts.value, list) else [drafts]:
        cause = "This draft has no name, and is skipped."
        problems.notice(draft.place, cause, "To use it, name it in the builder and save it again.")


def without_pencil(cell: RosterCell, problems: Problems) -> RosterCell:
    """A character or its rows, without what is written in the sheet's spaces for pencil."""
    if isinstance(cell.value, list):
        return cell._replace(value=[without_pencil(each, problems) for each in cell.value])
    if not isinstance(cell.value, dict):
        return cell
    kept = {}
    for key, inner in cell.value.items():
        if _PENCIL_KEY.fullmatch(key) and isinstance(inner.value, str):
            cause = f"The pencil note {quoted(inner.value)} is not carried over."
            problems.notice(inner.place, cause, "Move it to a field to keep it.")
        else:
            kept[key] = without_pencil(inner, problems)
    return cell._replace(value=kept)
