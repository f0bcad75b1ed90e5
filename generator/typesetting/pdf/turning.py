"""A plate as it is when its first page falls on the other side. `facing` has drawn both sides."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.typesetting.pdf.plate import OTHER_SIDE, Finding, PdfObject, Plate, Spot

_NUMBERS = r"\s*(\S+) (\S+) (\S+) (\S+?)"
_AREA = re.compile(rf"/BBox\[{_NUMBERS}\]")
_MATRIX_X = re.compile(rf"(/Matrix\s*\[{_NUMBERS} )(?P<x>\S+)")


def turned(plate: Plate) -> Plate:
    """Each page takes its twin's drawing, and whatever has a place on it moves with the text."""
    shifts = [side.shift for side in plate.other_sides]

    def moved(spot: Spot) -> Spot:
        return spot._replace(x=spot.x + shifts[spot.page])

    def marked(fault: Finding) -> Finding:
        if fault.page is None or not fault.area:
            return fault
        return fault._replace(area=[fault.area[0] + shifts[fault.page], *fault.area[1:]])

    return replace(
        plate,
        pages=[
            page._replace(entries=side.entries)
            for page, side in zip(plate.pages, plate.other_sides, strict=True)
        ],
        other_sides=(),
        next_side=OTHER_SIDE[plate.next_side],
        anchors={id_: moved(spot) for id_, spot in plate.anchors.items()},
        cited={id_: marked(fault) for id_, fault in plate.cited.items()},
        findings=[marked(fault) for fault in plate.findings],
        boxes=[replace(box, x=box.x + shifts[box.page - 1]) for box in plate.boxes],
        bookmarks=[each._replace(spot=moved(each.spot)) for each in plate.bookmarks],
        links=[
            link._replace(rectangle=_moved_corners(link.rectangle, shifts[link.page]))
            for link in plate.links
        ],
        tags=plate.tags._replace(bodies=_moved_figures(plate)),
        objects=plate.objects | _moved_patterns(plate),
    )


def _moved_corners(corners: Sequence[float], shift: float) -> list[float]:
    left, bottom, right, top = corners
    return [left + shift, bottom, right + shift, top]


def _moved_figures(plate: Plate) -> str:
    bodies = plate.tags.bodies.split("\n")
    for index, page in plate.tags.figures:
        area = _AREA.search(bodies[index])
        assert area
        corners = _moved_corners(list(map(float, area.groups())), plate.other_sides[page].shift)
        edges = " ".join(f"{edge:.2f}" for edge in corners)
        bodies[index] = bodies[index].replace(area[0], f"/BBox[{edges}]", 1)
    return "\n".join(bodies)


def _moved_patterns(plate: Plate) -> dict[str, PdfObject]:
    """A gradient or a tiled background is placed from the page's corner, whatever else moves."""
    moved = {}
    for side in plate.other_sides:
        for number in side.patterns:
            pattern = plate.objects[number]
            found = _MATRIX_X.search(pattern.body)
            assert found
            matrix = f"{found[1]}{float(found['x']) + side.shift:.6f}"
            moved[number] = pattern._replace(body=pattern.body.replace(found[0], matrix, 1))
    return moved
