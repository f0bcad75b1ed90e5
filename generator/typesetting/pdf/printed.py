"""What comes of laying out a document."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from generator.common.problems import Place, Problem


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
class Printed:
    """Pages count from 1. `anchors` has the page of each element id."""

    pdf: bytes
    page_count: int
    anchors: Mapping[str, int]
    boxes: Sequence[Box]
    problems: Sequence[Problem]

    def to_bytes(self) -> bytes:
        facts = [
            self.page_count,
            self.anchors,
            [asdict(box) for box in self.boxes],
            [asdict(problem) for problem in self.problems],
        ]
        return json.dumps(facts).encode() + b"\n" + self.pdf

    @classmethod
    def from_bytes(cls, data: bytes) -> "Printed":
        facts, _, pdf = data.partition(b"\n")
        page_count, anchors, boxes, problems = json.loads(facts)
        return cls(
            pdf,
            page_count,
            anchors,
            [Box(**box) for box in boxes],
            [Problem(**{**each, "place": Place(**each["place"])}) for each in problems],
        )
