"""Which line of which source file each element of a document came from."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.common.problems import Place


def origin_attribute(place: Place) -> Markup:
    """Put this in a tag, and the fit guard reports faults within it at `place`."""
    return Markup(' data-source="{}:{}"').format(place.file, place.line or "")


def origin_place(attribute: str, detail: str = "") -> Place:
    file, _, line = attribute.rpartition(":")
    return Place(file, int(line) if line.isdecimal() else None, detail)


class Origins:
    def __init__(self, root: Element) -> None:
        self.root = root
        self._parents = {child: parent for parent in root.iter() for child in parent}

    def lineage(self, element: Element | None) -> Iterator[Element]:
        while element is not None:
            yield element
            element = self._parents.get(element)

    def source(self, element: Element | None) -> str:
        """The nearest `data-source`, or "" if there is none."""
        return next(filter(None, (each.get("data-source") for each in self.lineage(element))), "")
