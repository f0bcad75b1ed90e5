"""Sheets as other programs save them."""

import io
from functools import cache

import pikepdf
import pypdfium2
import pytest
from pikepdf import Array, Dictionary, Name

from tests.generator.documents.sheets.support import HERO, files, press_for
from tests.generator.reading.rosters.support import game, read
from tests.support import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:.*not reachable from /AcroForm")

RELEASED = ROOT / "tests/release/44b5cb7/sheets/typed.pdf"


@cache
def built():
    return files(press_for(), {**HERO, "name": "Ada"}, {"name": "Bo", "might": 1, "hp": 40})


def read_watch(data):
    return read(data, ".pdf", press_for().game)


def as_preview_saves(data, changes, fields_left=None, flat_names=False):
    """The pages get copies of their widgets, which the form does not list."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            copies = [pdf.make_indirect(Dictionary(each)) for each in page.get("/Annots", [])]
            for copy in copies:
                name = f"{copy.Parent.T}.{copy.T}" if "/Parent" in copy else str(copy.T)
                if name in changes:
                    copy["/AS" if isinstance(changes[name], Name) else "/V"] = changes[name]
                if flat_names and "/Parent" in copy:
                    copy.T = name
                    del copy.Parent
            page.Annots = Array(copies)
        pdf.Root.AcroForm.Fields = Array(list(pdf.Root.AcroForm.Fields)[:fields_left])
        del pdf.trailer.Info
        saved = io.BytesIO()
        pdf.save(saved)
    return saved.getvalue()


def as_pdfium_appends(data, name):
    """With `name` typed over the first field of the first page."""
    raw = pypdfium2.raw
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        widget = raw.FPDFPage_GetAnnot(page, 0)
        text = (raw.FPDF_WCHAR * (len(name) + 1))(*map(ord, name))
        assert raw.FPDFAnnot_SetStringValue(widget, b"V", text)
        raw.FPDFPage_CloseAnnot(widget)
        saved = io.BytesIO()
        pdf.save(saved, flags=raw.FPDF_INCREMENTAL)
    assert saved.getvalue().startswith(data)
    return saved.getvalue()


@pytest.mark.parametrize("fields_left", [None, 3, 0])
def test_what_the_page_shows_is_read(fields_left):
    changes = {"name": "Edited", "might": "2", "motto": "", "sworn": Name.Off}
    data = as_preview_saves(built()["characters/Ada.pdf"], changes, fields_left)
    [before] = read_watch(built()["characters/Ada.pdf"]).clean
    kept = {id_: entry for id_, entry in before.items() if id_ not in changes}
    assert read_watch(data).clean == [kept | {"name": "Edited", "might": 2}]


@pytest.mark.parametrize("flat_names", [False, True])
def test_a_party_with_copied_widgets(flat_names):
    data = as_preview_saves(built()["party.pdf"], {"c2.might": "2"}, flat_names=flat_names)
    assert read_watch(data).clean[1] == {"name": "Bo", "might": 2, "hp": 40}


def test_a_sheet_names_its_game_without_the_document_information():
    data = as_preview_saves(built()["characters/Bo.pdf"], {})
    assert 'for the game "watch"' in read(data, ".pdf", game("erls")).error


def test_a_released_sheet_with_copied_widgets():
    data = as_preview_saves(
        RELEASED.read_bytes(), {"name": "Edited In Preview", "fitness": "12"}, 3
    )
    [character] = read(data, ".pdf", game("erls")).characters
    assert (character.name, character.value("fitness")) == ("Edited In Preview", 12)


@pytest.mark.parametrize("path", ["characters/Ada.pdf", "party.pdf"])
def test_a_new_sheet_is_sound_after_pdfium_has_appended_to_it(path):
    data = as_pdfium_appends(as_pdfium_appends(built()[path], "First"), "Second")
    with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []
    assert read_watch(data).clean[0]["name"] == "Second"


def test_a_packed_sheet_is_read_after_pdfium_has_appended_to_it(monkeypatch):
    monkeypatch.setattr("generator.documents.sheets.files._MOST_UNPACKED", 0)
    data = as_pdfium_appends(files(press_for(), {"name": "Ada"})["party.pdf"], "Typed")
    assert b"/ObjStm" in data and read_watch(data).clean == [{"name": "Typed"}]
