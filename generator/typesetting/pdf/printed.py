"""What comes of laying out a document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.common.problems import Problem


@dataclass(frozen=True)
class Box:
    """Where an element with a `data-box` attribute lies, in points from its page's top left."""

    page: int
    x: float
    y: float
    width: float
    height: float
    font_size: float
    attributes: Mapping[str, str]


@dataclass(frozen=True)
class FaultMark:
    """A fault on a page. `area` is x, y, width and height as in a `Box`, or empty if unknown."""

    area: Sequence[float]
    cause: str
    severity: str


@dataclass(frozen=True)
class PageNotes:
    """For a preview. `look` changes with the page, but not with the page numbers on it."""

    look: str
    files: Sequence[str]
    marks: Sequence[FaultMark]


class PrintedPicture(NamedTuple):
    """`source` is a `data-source`, `pixels` its width, and `ppi` how many there are to an inch."""

    page: int
    source: str
    name: str
    pixels: int
    ppi: float


@dataclass(frozen=True)
class Printed:
    """Pages count from 1. `anchors` has the page of each element id."""

    pdf: bytes
    page_count: int
    anchors: Mapping[str, int]
    boxes: Sequence[Box]
    problems: Sequence[Problem]
    notes: Sequence[PageNotes] = ()
    pictures: Sequence[PrintedPicture] = ()
