"""What the print shops ask of a paperback. They give their figures in inches, as here."""

from dataclasses import dataclass

MM_PER_INCH = 25.4
BLEED = 3.175  # mm
LEAST_PPI = 300


@dataclass(frozen=True)
class Shop:
    """Its fields are in inches, and what it works out from them is in millimetres."""

    title: str
    pages: range
    text_from_trim: float
    inner_margins: tuple[tuple[int, float], ...]
    """Each from a count of pages."""
    spine_per_page: float
    spine_of_cover: float
    spine_text_from: int
    """The count of pages at which the spine is wide enough for words."""
    bleeds_at_binding: bool
    sizes: tuple[tuple[float, float], tuple[float, float]] | None = None
    """The smallest and the largest, if it trims to any size between them."""

    @property
    def safe(self) -> float:
        return self.text_from_trim * MM_PER_INCH

    def takes(self, width: float, height: float) -> bool:
        if not self.sizes:
            return True
        inches = (round(length / MM_PER_INCH, 2) for length in (width, height))
        return all(least <= n <= most for n, least, most in zip(inches, *self.sizes, strict=True))

    def inner_margin(self, page_count: int) -> float:
        inches = max(margin for least, margin in self.inner_margins if page_count >= least)
        return inches * MM_PER_INCH

    def spine(self, page_count: int) -> float:
        return (page_count * self.spine_per_page + self.spine_of_cover) * MM_PER_INCH


SHOPS = {
    "lulu": Shop(
        "Lulu",
        pages=range(32, 801),
        text_from_trim=0.5,
        inner_margins=((0, 0.5), (61, 0.625), (151, 1.0), (401, 1.125), (601, 1.25)),
        spine_per_page=1 / 444,
        spine_of_cover=0.06,
        spine_text_from=81,
        bleeds_at_binding=True,
    ),
    "kdp": Shop(
        "KDP",
        pages=range(24, 829),
        text_from_trim=0.375,
        inner_margins=((0, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)),
        spine_per_page=0.002252,
        spine_of_cover=0,
        spine_text_from=79,
        bleeds_at_binding=False,
        sizes=((4, 6), (8.5, 11.69)),
    ),
}
