"""Paper sizes, and the choices that a user makes for printing."""

from dataclasses import dataclass
from typing import Literal

POINTS_PER_MM = 72 / 25.4

PaperName = Literal["a4", "letter", "a5"]


@dataclass(frozen=True)
class Paper:
    """Upright, in millimetres."""

    width: float
    height: float


PAPERS: dict[PaperName, Paper] = {
    "a4": Paper(210, 297),
    "letter": Paper(215.9, 279.4),
    "a5": Paper(148, 210),
}


@dataclass(frozen=True)
class PrintOptions:
    paper: PaperName = "a4"
    ink_saver: bool = False
    booklet: bool = False

    @property
    def full_size_paper(self) -> Paper:
        """For what is never printed on A5: sheets, handouts, and a booklet's own sheets."""
        return PAPERS["a4" if self.paper == "a5" else self.paper]
