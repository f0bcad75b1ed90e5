"""Where composed text is going: onto pages of a known width, or into a browser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.book.markup.book import Target
from generator.typesetting.tables.widths import SIZES


def _same_page(target: Target) -> str:
    return f"#{target.id}"


@dataclass(frozen=True)
class Medium:
    """Widths and sizes are in points. In a browser the widths serve only to draw charts."""

    paged: bool
    column: float
    full: float
    table_sizes: Sequence[float] = SIZES
    smallest: float = 7.5
    chart_size: float = 8.5
    # The digits kept for a page number until it is known.
    digits: int = 2
    href: Callable[[Target], str] = _same_page
    # The address of a picture, given its `data:` URL.
    picture: Callable[[str], str] = str


WEB = Medium(paged=False, column=290, full=290, chart_size=9.5)
