"""A roster that came in a ZIP archive, as a web form's answers do."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from generator.common.files import SourceFile
from generator.common.limits import FILE_BYTES, MEGABYTE
from generator.common.problems import Place, failure
from generator.reading.rosters.cells import limits

UNPACKING_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_SUFFIXES = (".csv", ".tsv", ".yaml", ".yml", ".json", ".xlsx", ".ods", ".pdf")
_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype", "workbook.xml", "content.xml"}
_ENCRYPTED = 1


def part_name(name: str) -> str:
    """Some programs on Windows write a packed file's path with backslashes."""
    return name.replace("\\", "/").lstrip("/")


def is_plainly_packed(part: zipfile.ZipInfo) -> bool:
    """Other methods cannot be stopped at the size that the part declares."""
    return part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def unpacked(source: SourceFile) -> SourceFile:
    """The roster in an archive. Any other file, a workbook too, is returned as it is."""
    if not source.data.startswith(b"PK\x03\x04"):
        return source
    try:
        archive = zipfile.ZipFile(io.BytesIO(source.data))
    except UNPACKING_FAULTS:
        return source
    parts = {PurePosixPath(part_name(part.filename)): part for part in archive.infolist()}
    # macOS packs a hidden twin beside each file.
    paths = [p for p in parts if p.suffix.lower() in _SUFFIXES and not p.name.startswith(".")]
    if not paths or any(path.name in _WORKBOOK_PARTS for path in parts):
        return source
    place, part = Place(source.name), parts[paths[0]]
    if len(paths) > 1:
        cause = f"This ZIP archive holds {len(paths):,} files that may be rosters."
        raise failure(place, cause, "Unpack it, and name those to read.")
    if part.file_size > FILE_BYTES:
        raise limits.too_large(place, f"{FILE_BYTES // MEGABYTE} MB when unpacked")
    if part.flag_bits & _ENCRYPTED or not is_plainly_packed(part):
        cause = "This ZIP archive has a password, or is packed in an unusual way."
        raise failure(place, cause, "Unpack it, and name the roster itself.")
    try:
        with archive.open(part) as packed:
            return SourceFile(source.path / paths[0].name, packed.read(part.file_size))
    except UNPACKING_FAULTS:
        raise failure(place, "This ZIP archive is damaged.", "Download it again.") from None
