"""How large a roster may be. Each limit is far above real use."""

from generator.common.limits import MEGABYTE
from generator.common.problems import Failure, Place, failure

CHARACTERS = 50_000
COLUMNS = 16_384
HEADERS = 50_000
# Counted over the rectangle around a worksheet's values, which its reader holds in memory.
CELLS = 3_000_000
LIST_ITEMS = 2_000
TEXT_LENGTH = 1_000_000
ITEM_LENGTH = 2_000
DIGITS = 15
DECIMAL_DIGITS = 9
TITLE_ROWS = 100
ERRORS = 1_000

WORKBOOK_PARTS = 2_000
UNPACKED_BYTES = 100 * MEGABYTE
WORKBOOK_ELEMENTS = 5_000_000
# Counted with shared and repeated texts written out.
TOTAL_TEXT = 50_000_000

FORM_FIELDS = 2_000_000

LINKS = 2_000
UNPACKED_LINKS_BYTES = 10 * MEGABYTE


def too_large(place: Place, what: str) -> Failure:
    return failure(place, f"This roster has more than {what}.", "Split it into several files.")


def require_few_characters(count: int, place: Place) -> None:
    if count > CHARACTERS:
        raise too_large(place, f"{CHARACTERS:,} characters")


def require_few_items(count: int, place: Place) -> None:
    if count > LIST_ITEMS:
        raise failure(place, f"This list has more than {LIST_ITEMS:,} items.", "Shorten it.")


def require_few_errors(count: int, place: Place) -> None:
    if count > ERRORS:
        cause = f"Reading stopped here, after {count:,} errors."
        raise failure(place, cause, "Mend those, and try again.")
