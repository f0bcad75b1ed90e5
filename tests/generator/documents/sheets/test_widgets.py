"""Every viewer draws the fields alike."""

import io
import subprocess
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from tests.generator.documents.sheets.support import HERO, blank_sheet, files, press_for, sheet_of

SCALE = 2
_COMMANDS = {
    "poppler": "pdftoppm -r 144 -png sheet.pdf page",
    "mupdf": "mutool draw -q -r 144 -o page-%d.png sheet.pdf",
    "ghostscript": "gs -q -r144 -sDEVICE=png16m -dTextAlphaBits=4 -o page-%d.png sheet.pdf",
}
CROWDED = {**HERO, "hp": 40, "skills": HERO["skills"] * 2, "gear": "Верёвка и фонарь. " * 40}


def _render(viewer: str, pdf: bytes, folder: Path) -> list[Image.Image]:
    if viewer == "pdfium":
        with pypdfium2.PdfDocument(pdf) as document:
            document.init_forms()
            if document.formenv:
                pypdfium2.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
            return [page.render(SCALE).to_pil().convert("L") for page in document]
    folder.mkdir()
    (folder / "sheet.pdf").write_bytes(pdf)
    done = subprocess.run(_COMMANDS[viewer].split(), cwd=folder, capture_output=True, check=True)
    # Debian's MuPDF says this of any file.
    said = (done.stdout + done.stderr).replace(b"warning: ICC support is not available", b"")
    assert not said.strip()
    return [Image.open(path).convert("L") for path in sorted(folder.glob("page-*.png"))]


def _ink(page: Image.Image, rect: pikepdf.Array) -> tuple[int, ...] | None:
    """The bounds of the dark pixels inside a field, clear of its frame."""
    left, bottom, right, top = (float(side) * SCALE for side in rect)
    inset = 6 if right - left < 30 else 2
    box = left + inset, page.height - top + inset, right - inset, page.height - bottom - inset - 1
    return page.crop(tuple(map(round, box))).point(lambda grey: 255 * (grey < 150)).getbbox()


@pytest.mark.parametrize("viewer", [*_COMMANDS, "pdfium"])
def test_filled_fields_are_inked_as_on_the_flat_copy_and_empty_ones_are_not(viewer, tmp_path):
    made = files(press_for(), CROWDED)
    pages = _render(viewer, made["party.pdf"], tmp_path / "live")
    flat = _render("pdfium", made["party-print.pdf"], tmp_path)
    inked = 0
    with pikepdf.open(io.BytesIO(made["party.pdf"])) as pdf:
        for page, picture, reference in zip(pdf.pages, pages, flat, strict=True):
            for widget in (each for each in page.Annots if each.F == 4):
                found, expected = _ink(picture, widget.Rect), _ink(reference, widget.Rect)
                assert bool(found) == (str(widget.V) not in ("", "/Off")), widget.T
                if found:
                    inked += 1
                    assert max(abs(a - b) for a, b in zip(found, expected, strict=True)) <= 3
    assert len(pages) == 2
    assert inked > 35


def test_fields_have_tooltips_choices_and_a_reading_order():
    with pikepdf.open(io.BytesIO(blank_sheet(press_for()).data)) as pdf:
        assert not pdf.check_pdf_syntax()
        assert "/NeedAppearances" not in pdf.Root.AcroForm
        assert "/Tabs" in pdf.pages[0]
        shown = {str(each.T): each for each in pdf.pages[0].Annots if each.F == 4}
        assert list(shown)[:5] == ["name", "calling", "might", "armour", "half"]
        assert all(str(each.TU) for each in shown.values())
        assert str(shown["hp"].TU) == "Hit points (6 + 2 × Might)"
        assert str(shown["skills_2_rank"].TU) == "Skill 2: Rank"
        options = [[str(part) for part in option] for option in shown["skills_2_rank"].Opt]
        assert options[1:] == [["green", "Green"], ["seasoned", "Бывалый"]]
        assert shown["hp"].Ff & 1
        assert not shown["might"].Ff & 1


def test_a_blank_english_sheet_embeds_the_letters_that_a_russian_player_types():
    with pikepdf.open(io.BytesIO(blank_sheet(press_for()).data)) as pdf:
        for font in pdf.Root.AcroForm.DR.Font.values():
            mapped = font.ToUnicode.read_bytes().decode()
            assert all(f"<{ord(letter):04x}>\n" in mapped for letter in "ЩъЁёїł«»№—−")


def test_the_ink_saver_leaves_out_the_fills(tmp_path):
    def ink(**options) -> int:
        [page] = _render("pdfium", sheet_of(HERO, press_for(**options)), tmp_path)
        return sum(grey * n for grey, n in enumerate(ImageChops.invert(page).histogram()))

    assert ink(ink_saver=True) < 0.7 * ink()
