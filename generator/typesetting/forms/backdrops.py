"""Printed pages, copied into a form's file to be drawn under its fields."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import pikepdf

from generator.typesetting.pdf.file import PdfFile, stream


@dataclass(frozen=True)
class Backdrop:
    """A printed page as a form XObject, to draw under any number of pages."""

    number: int
    width: float
    height: float


def import_pages(file: PdfFile, pdf: bytes) -> Iterator[Backdrop]:
    numbers: dict[tuple[int, int], int] = {}

    def written(value: object) -> str:
        if not isinstance(value, pikepdf.Object):
            return pikepdf.Array([value]).unparse().decode()[1:-1]
        if not value.is_indirect:
            return direct(value)
        if value.objgen not in numbers:
            number = numbers[value.objgen] = file.reserve()
            file.add(raw(value) if isinstance(value, pikepdf.Stream) else direct(value), number)
        return f"{numbers[value.objgen]} 0 R"

    def entries(value: pikepdf.Object, *skipped: str) -> str:
        pairs = sorted((key, each) for key, each in value.items() if key not in skipped)
        return "".join(f"{written(pikepdf.Name(key))} {written(each)}" for key, each in pairs)

    def direct(value: pikepdf.Object) -> str:
        if isinstance(value, pikepdf.Dictionary):
            return f"<<{entries(value)}>>"
        if isinstance(value, pikepdf.Array):
            return f"[{' '.join(map(written, value.as_list()))}]"
        if isinstance(value, pikepdf.String):
            return f"<{bytes(value).hex()}>"
        return value.unparse(resolved=True).decode()

    def raw(value: pikepdf.Object) -> bytes:
        data, head = value.read_raw_bytes(), entries(value, "/Length").encode()
        return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (head, len(data), data)

    with pikepdf.open(io.BytesIO(pdf)) as source:
        for page in source.pages:
            width, height = float(page.mediabox[2]), float(page.mediabox[3])
            form = f"/Subtype/Form/BBox[0 0 {width} {height}]/Resources {written(page.Resources)}"
            yield Backdrop(file.add(stream(page.Contents.read_bytes(), form)), width, height)
