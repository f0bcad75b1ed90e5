"""The values of a PDF's form fields."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import pikepdf

from generator.common.files import SourceFile
from generator.common.problems import Place, failure
from generator.game.character.field_names import JOINED_KEY, UNTICKED
from generator.reading.rosters.cells import limits

_DEPTH = 20
# Slips of bookkeeping that some viewers make in saving, and that lose nothing.
_HARMLESS = re.compile(
    "has offset 0|reported number of objects|xref stream itself|duplicated key|stream keyword"
    "|extraneous whitespace|accepting invalid xref|xref stream: .*expected endobj"
)
# PDFium leaves out the type of the cross-reference stream that it appends.
_UNTYPED_XREF = re.compile(rb"/ID ?\[[<>0-9A-Fa-f ]{10,200}\](?=/W\[0 4 1\]/Index)")


class FormField(NamedTuple):
    """A check box's text is "true" or "false"."""

    text: str
    is_joined: bool


def read_form(source: SourceFile) -> tuple[dict[str, str], dict[str, FormField]]:
    """The document information, and the fields by their full names."""
    place = Place(source.name)
    encrypted = failure(place, "This PDF is encrypted.", "Save it without a password.")
    damaged = failure(place, "This PDF is damaged.", "Save it again, or ask for another copy.")
    # Viewers append their changes, so a repaired or cut-off file may hold the old values.
    if not source.data.rstrip(b"\0\t\n\r ").endswith(b"%%EOF"):
        raise damaged
    # The type takes the place of the file's id, so that no offset moves.
    data = _UNTYPED_XREF.sub(lambda id_: b"/Type/XRef".ljust(len(id_[0])), source.data)
    try:
        with (
            _bounded(),
            pikepdf.open(
                io.BytesIO(data), attempt_recovery=False, inherit_page_attributes=False
            ) as pdf,
        ):
            if pdf.is_encrypted:
                raise encrypted
            info = {key: _text(value) for key, value in _entries(pdf.trailer.get("/Info")).items()}
            fields = _fields(pdf, place)
            # qpdf reads a broken object as an absent one, and only warns of it.
            if not all(_HARMLESS.search(str(warning)) for warning in pdf.get_warnings()):
                raise damaged
            return info, fields
    except pikepdf.PasswordError:
        raise encrypted from None
    except (pikepdf.PdfError, RuntimeError, TypeError, ValueError):
        raise damaged from None


@contextmanager
def _bounded() -> Iterator[None]:
    """The older pikepdf that Macs get cannot limit what a stream unpacks to."""
    set_limits: Any = getattr(pikepdf.settings, "set_qpdf_limits", lambda **_: {})
    most = limits.UNPACKED_BYTES
    before: dict[str, Any] = set_limits(
        flate_max_memory=most, png_max_memory=most, run_length_max_memory=most, tiff_max_memory=most
    )
    try:
        yield
    finally:
        set_limits(**before)


def _entries(value: object) -> dict[str, Any]:
    return dict(value.items()) if isinstance(value, pikepdf.Dictionary) else {}


def _fields(pdf: pikepdf.Pdf, place: Place) -> dict[str, FormField]:
    """What the pages show. Preview saves copies of the widgets, and lists the old ones."""
    seen: set[tuple[int, int]] = set()
    roots = _entries(pdf.Root.get("/AcroForm")).get("/Fields")
    listed = _by_name(_walk(roots, "", seen, 0), place)
    if all(widget.objgen in seen for widget in _widgets(pdf)):
        return listed

    def shown(widget: pikepdf.Object) -> tuple[str, FormField]:
        name, field = _shown(widget)
        old = listed.get(name, field)
        is_joined = field.is_joined or old.is_joined
        return name, old if widget.objgen in seen else field._replace(is_joined=is_joined)

    return listed | _by_name(map(shown, _widgets(pdf)), place)


def _widgets(pdf: pikepdf.Pdf) -> Iterator[pikepdf.Object]:
    seen: set[tuple[int, int]] = set()
    for page in pdf.pages:
        for each in _unseen(page.obj.get("/Annots"), seen):
            if each.get("/Subtype") == pikepdf.Name.Widget and ("/T" in each or "/Parent" in each):
                yield each


def _shown(widget: pikepdf.Object) -> tuple[str, FormField]:
    """A widget's full name, and its own value or else its nearest parent's."""
    lineage = [widget]
    while isinstance(parent := lineage[-1].get("/Parent"), pikepdf.Dictionary):
        if len(lineage) > _DEPTH:
            raise ValueError("The fields are nested too deeply.")
        lineage.append(parent)
    name = ".".join(filter(None, (_text(node.get("/T")) for node in reversed(lineage))))
    value = next((node.V for node in lineage if "/V" in node), None)
    # A check box is drawn by its state, whatever its value says.
    if any(node.get("/FT") == pikepdf.Name.Btn for node in lineage):
        value = widget.get("/AS", value)
    return name, FormField(_text(value), bool(widget.get(JOINED_KEY)))


def _by_name(named: Iterable[tuple[str, FormField]], place: Place) -> dict[str, FormField]:
    fields: dict[str, FormField] = {}
    length = 0
    for count, (name, field) in enumerate(named):
        length += len(name) + len(field.text)
        if count > limits.FORM_FIELDS or length > limits.TOTAL_TEXT:
            raise limits.too_large(
                place, f"{limits.FORM_FIELDS:,} fields, or too much text in them"
            )
        known = fields.get(name)
        if known and known.text and field.text and known.text != field.text:
            cause = "Two fields of this name hold different values."
            fix = "Read each player's own file, not sheets that were joined into one."
            raise failure(Place(place.file, detail=f"field {name}"), cause, fix)
        if not known or not known.text:
            fields[name] = field
    return fields


def _walk(
    nodes: object, parent: str, seen: set[tuple[int, int]], depth: int
) -> Iterator[tuple[str, FormField]]:
    if depth > _DEPTH:
        raise ValueError("The fields are nested too deeply.")
    for node in _unseen(nodes, seen):
        name = ".".join(filter(None, [parent, _text(node.get("/T"))]))
        value = node.get("/V")
        is_widget = "/T" not in node
        if value is not None or not (is_widget or "/Kids" in node):
            yield name, FormField(_text(value), bool(node.get(JOINED_KEY)))
        # A field's own value stands over any that its widgets repeat.
        if value is None:
            yield from _walk(node.get("/Kids"), name, seen, depth + 1)
        else:
            # They count as listed all the same, and are not taken for copies.
            list(_unseen(node.get("/Kids"), seen))


def _unseen(nodes: object, seen: set[tuple[int, int]]) -> Iterator[pikepdf.Object]:
    """The dictionaries in an array, but for those that have been met before."""
    if isinstance(nodes, pikepdf.Array) and _is_new(nodes, seen):
        yield from (n for n in nodes if isinstance(n, pikepdf.Dictionary) and _is_new(n, seen))


def _is_new(node: pikepdf.Object, seen: set[tuple[int, int]]) -> bool:
    if node.objgen in seen:
        return False
    if node.is_indirect:
        seen.add(node.objgen)
    return True


def _text(value: object) -> str:
    if isinstance(value, pikepdf.Array):
        return ", ".join(str(item) for item in value if isinstance(item, pikepdf.String))
    if isinstance(value, pikepdf.Name):
        return "false" if value == pikepdf.Name(UNTICKED) else "true"
    if isinstance(value, pikepdf.Stream):
        return str(pikepdf.String(value.read_bytes()))
    return "" if value is None or isinstance(value, pikepdf.Dictionary) else str(value)
