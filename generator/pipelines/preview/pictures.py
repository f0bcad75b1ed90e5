"""A PDF as the print view shows it: its pages as pictures, its chapters, and what has changed."""

import io
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from generator.common.files import digest
from generator.typesetting.pdf.printed import PageNotes

# PDFium may be used by only one thread at a time.
PDFIUM = threading.RLock()
_LONGEST_SIDE = 3600  # pixels
# A file with no notes, such as a party's sheets, is compared by small pictures of so many pages.
_MOST_COMPARED = 60


@dataclass(eq=False)
class ShownPdf:
    """`edited` are the sources that were saved since its `previous` version."""

    name: str
    data: bytes
    is_secret: bool
    is_book: bool
    notes: Sequence[PageNotes] = ()
    previous: "ShownPdf | None" = None
    edited: Collection[str] = ()
    id: str = field(init=False)

    def __post_init__(self) -> None:
        self.id = digest(self.data)[:20]

    @cached_property
    def description(self) -> dict[str, object]:
        """For the view's script. Pages count from 1, and sizes are in points."""
        with self._opened() as pdf:
            sizes = [pdf.get_page_size(index) for index in range(len(pdf))]
            chapters = [
                {"title": mark.get_title(), "page": place.get_index() + 1}
                for mark in _chapter_marks(pdf.get_toc())
                if (place := mark.get_dest())
            ]
        marks = [[asdict(mark) for mark in notes.marks] for notes in self.notes]
        marks += [[]] * len(sizes)
        return {
            "name": self.name,
            "id": self.id,
            "secret": self.is_secret,
            "book": self.is_book,
            "pages": [
                {"size": size, "marks": own} for size, own in zip(sizes, marks, strict=False)
            ],
            "chapters": chapters if self.is_book else [],
            "changed": self._changed_page(len(sizes)),
        }

    def picture(self, page: int, width: int) -> bytes | None:
        """As BMP, which takes no time to pack, and is not sent far."""
        with self._opened() as pdf:
            if not 1 <= page <= len(pdf):
                return None
            size = pdf.get_page_size(page - 1)
            scale = min(max(width, 50) / size[0], _LONGEST_SIDE / max(size))
            pdf[page - 1].render(scale=scale).to_pil().save(picture := io.BytesIO(), "BMP")
        return picture.getvalue()

    def _changed_page(self, count: int) -> int | None:
        """A new heading changes the contents too, so a page of the edited file comes first."""
        of_edit = [n for n, page in enumerate(self.notes, 1) if {*page.files} & {*self.edited}]
        if self.previous is None:
            return min(of_edit, default=None)
        old, new = self.previous._looks, self._looks[:count]
        changed = [number for number, look in enumerate(new, 1) if look not in old]
        moved = [n for n, pair in enumerate(zip(old, new, strict=False), 1) if len({*pair}) > 1]
        shortened = [count] if len(self._looks) < len(old) else []
        return next(
            iter([*(n for n in changed if n in of_edit), *changed, *moved, *shortened]), None
        )

    @cached_property
    def _looks(self) -> list[str]:
        if self.notes:
            return [page.look for page in self.notes]
        with self._opened() as pdf:
            pages = (pdf[index] for index in range(min(len(pdf), _MOST_COMPARED)))
            return [digest(page.render(scale=0.4).to_pil().tobytes()) for page in pages]

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        import pypdfium2  # It is slow to import, and the site's preview has no need of it.

        with PDFIUM, closing(pypdfium2.PdfDocument(self.data)) as pdf:
            pdf.init_forms()
            yield pdf


def _chapter_marks(bookmarks: Iterable[Any]) -> Iterator[Any]:
    """The top ones, and the chapters of a part, which is known by their being folded shut."""
    groups: list[list[Any]] = []
    for mark in bookmarks:
        if mark.level == 0:
            groups.append([mark])
        elif mark.level == 1:
            groups[-1].append(mark)
    for top, *under in groups:
        yield top
        yield from under if any(mark.get_count() < 0 for mark in under) else ()
