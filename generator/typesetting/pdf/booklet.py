"""Pages imposed two-up, to be printed on both sides, folded and stapled."""

import io
from math import ceil

import pikepdf


def booklet_order(page_count: int) -> list[tuple[int | None, int | None]]:
    """The left and the right page of each side of each sheet, from 0. None is a blank."""
    padded = ceil(page_count / 4) * 4
    pages = [index if index < page_count else None for index in range(padded)]
    sides = [(pages[-1 - side], pages[side]) for side in range(padded // 2)]
    return [pair if side % 2 == 0 else (pair[1], pair[0]) for side, pair in enumerate(sides)]


def impose(pdf: bytes, sheet_width: float, sheet_height: float) -> bytes:
    """The sheet's size is in points, lying on its long side."""
    half = sheet_width / 2
    with pikepdf.open(io.BytesIO(pdf)) as source, pikepdf.new() as booklet:
        for side in booklet_order(len(source.pages)):
            sheet = booklet.add_blank_page(page_size=(sheet_width, sheet_height))
            drawing = b""
            for left, index in zip((0, half), side, strict=True):
                if index is not None:
                    form = booklet.copy_foreign(source.pages[index].as_form_xobject())
                    name = pikepdf.Name(f"/Page{index + 1}")
                    sheet.add_resource(form, pikepdf.Name.XObject, name)
                    area = pikepdf.Rectangle(left, 0, left + half, sheet_height)
                    drawing += sheet.calc_form_xobject_placement(form, name, area)
            sheet.contents_add(drawing)
        booklet.docinfo["/Title"] = str(source.docinfo.get("/Title", ""))
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(
            Duplex=pikepdf.Name.DuplexFlipShortEdge, PrintScaling=pikepdf.Name("/None")
        )
        result = io.BytesIO()
        booklet.save(result, deterministic_id=True)
    return result.getvalue()
