"""Filled pages gathered into a PDF, with live fields or flat."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.game.character import field_names
from generator.typesetting.forms.backdrops import import_pages
from generator.typesetting.forms.field_font import FieldFont
from generator.typesetting.forms.widgets import Widget
from generator.typesetting.pdf.file import PdfFile, references, stream, text_string

CALCULATOR = "_calculator"


@dataclass
class FormPage:
    """`backdrop` is a page of the stationery, from 0, and `drawing` goes over it."""

    backdrop: int
    widgets: list[Widget] = field(default_factory=list)
    drawing: str = ""


class SharedObjects:
    """What all the files of a game and language start from, serialised once."""

    def __init__(
        self, stationery: bytes, fonts: Sequence[FieldFont], script: str, system: str, language: str
    ) -> None:
        self.file, self.language = PdfFile(), language
        self.backdrops = list(import_pages(self.file, stationery))
        named = "".join(f"/{font.name} {font.embed(self.file)} 0 R" for font in fonts)
        self.fonts = f"/Font {self.file.add(f'<<{named}>>')} 0 R"
        self.default_font = fonts[0].name
        self.script = stream(script.encode("ascii"))
        self.identity = (
            f"{field_names.SYSTEM_KEY}{text_string(system)}"
            f"{field_names.FORMAT_KEY}({field_names.FORMAT})"
            f"{field_names.LANGUAGE_KEY}{text_string(language)}"
        )


class FormFile:
    """If `flat`, the fields are drawn on the pages and cannot be edited, so it is packed."""

    def __init__(self, shared: SharedObjects, flat: bool = False, packed: bool = False) -> None:
        self._shared, self._flat, self._file = shared, flat, shared.file.copy(flat or packed)
        self._tree = self._file.reserve()
        self._pages: list[int] = []
        self._fields: list[int] = []
        self._calculators: list[int] = []
        self._bookmarks: list[tuple[str, int]] = []
        self._looks: dict[tuple[str, str], int] = {}

    def add(self, pages: Sequence[FormPage], bookmark: str = "", parent: str = "") -> None:
        """`parent` is the field to put these pages' fields under."""
        first = len(self._pages)
        owner = self._file.reserve() if parent else None
        fields = [number for page in pages for number in self._add_page(page, owner)]
        if owner:
            fields = [self._file.add(f"<</T({parent})/Kids{references(fields)}>>", owner)]
        self._fields += fields
        if bookmark:
            self._bookmarks.append((bookmark, self._pages[first]))

    def finish(self, title: str) -> bytes:
        shared, file = self._shared, self._file
        kids = references(self._pages)
        file.add(f"<</Type/Pages/Count {len(self._pages)}/Kids{kids}>>", self._tree)
        catalog = (
            f"/Type/Catalog/Pages {self._tree} 0 R/Lang{text_string(shared.language)}"
            "/ViewerPreferences<</DisplayDocTitle true>>"
        )
        if self._bookmarks:
            catalog += f"/Outlines {self._outlines()} 0 R/PageMode/UseOutlines"
        if not self._flat:
            script = f"<</S/JavaScript/JS {file.add(shared.script)} 0 R>>"
            catalog += (
                f"/Names<</JavaScript<</Names[(Rulepress){script}]>>>>"
                f"/AcroForm<</Fields{references(self._fields)}/CO{references(self._calculators)}"
                f"/DR<<{shared.fonts}>>/DA(/{shared.default_font} 10 Tf 0 g)>>"
            )
        information = f"/Title{text_string(title)}/Creator(Rulepress){shared.identity}"
        return file.finish(f"<<{catalog}>>", f"<<{information}>>")

    def _add_page(self, page: FormPage, owner: int | None) -> list[int]:
        file, backdrop = self._file, self._shared.backdrops[page.backdrop]
        number, content = file.reserve(), f"q/Backdrop Do Q\n{page.drawing}"
        fields = []
        if self._flat:
            content += "".join(
                f"q 1 0 0 1 {each.rect.x:.2f} {each.rect.y:.2f} cm\n{each.look}Q\n"
                for each in page.widgets
                if each.look and each.ticked is not False
            )
        else:
            links = f"/P {number} 0 R" + (f"/Parent {owner} 0 R" if owner else "")
            fields = [self._add_widget(widget, links) for widget in page.widgets]
        file.add(
            f"<</Type/Page/Parent {self._tree} 0 R/MediaBox[0 0 {backdrop.width} {backdrop.height}]"
            f"/Resources<<{self._shared.fonts}/XObject<</Backdrop {backdrop.number} 0 R>>>>"
            f"/Contents {file.add(stream(content.encode()))} 0 R"
            f"{f'/Tabs/S/Annots{references(fields)}' if fields else ''}>>",
            number,
        )
        self._pages.append(number)
        return fields

    def _add_widget(self, widget: Widget, links: str) -> int:
        rect = widget.rect
        size = f"{rect.width:.2f} {rect.height:.2f}"
        if widget.ticked is None:
            look = self._look(size, f"/Tx BMC q\n{widget.look}Q EMC")
        else:
            on, off = self._look(size, f"q\n{widget.look}Q"), self._look(size, "q Q")
            look = f"<<{field_names.TICKED}{on}{field_names.UNTICKED}{off}>>"
        number = self._file.add(
            f"<</Type/Annot/Subtype/Widget{widget.entries}{links}/AP<</N{look}>>"
            f"/Rect[{rect.x:.2f} {rect.y:.2f} {rect.right:.2f} {rect.top:.2f}]>>"
        )
        if widget.name == CALCULATOR:
            self._calculators.append(number)
        return number

    def _look(self, size: str, content: str) -> str:
        if (size, content) not in self._looks:
            entries = (
                f"/Type/XObject/Subtype/Form/BBox[0 0 {size}]/Resources<<{self._shared.fonts}>>"
            )
            self._looks[size, content] = self._file.add(stream(content.encode(), entries))
        return f" {self._looks[size, content]} 0 R"

    def _outlines(self) -> int:
        file = self._file
        root, numbers = file.reserve(), [file.reserve() for _ in self._bookmarks]
        for index, (title, page) in enumerate(self._bookmarks):
            before = f"/Prev {numbers[index - 1]} 0 R" if index else ""
            after = f"/Next {numbers[index + 1]} 0 R" if index + 1 < len(numbers) else ""
            entries = f"/Title{text_string(title)}/Parent {root} 0 R/Dest[{page} 0 R/Fit]"
            file.add(f"<<{entries}{before}{after}>>", numbers[index])
        ends = f"/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R"
        return file.add(f"<</Type/Outlines{ends}/Count {len(numbers)}>>", root)
