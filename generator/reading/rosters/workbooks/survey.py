"""A look through a packed workbook before its values are read.

The reader of values allocates the whole rectangle around them, and takes errors, uncalculated
formulas and merged cells for blanks. So sizes are measured and such cells are found here first.
"""

import io
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from xml.parsers import expat

from generator.common.files import SourceFile
from generator.common.limits import MEGABYTE
from generator.common.problems import Place
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import too_large
from generator.reading.rosters.workbooks.ods_scan import OdsScan
from generator.reading.rosters.workbooks.scan import (
    SheetSurvey,
    damaged_workbook,
)
from generator.reading.rosters.workbooks.xlsx_scan import XlsxScan


@dataclass(frozen=True)
class Survey:
    """`package` holds just the parts that were measured, unpacked."""

    package: bytes
    sheets: Mapping[str, SheetSurvey]


def survey_workbook(source: SourceFile) -> Survey:
    place, package = Place(source.name), io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as old, zipfile.ZipFile(package, "w") as new:
            names = [n for n in old.namelist() if n.endswith((".xml", ".rels", "mimetype"))]
            if len(names) > limits.WORKBOOK_PARTS:
                raise too_large(place, f"{limits.WORKBOOK_PARTS:,} parts")
            if sum(old.getinfo(name).file_size for name in names) > limits.UNPACKED_BYTES:
                raise too_large(place, f"{limits.UNPACKED_BYTES // MEGABYTE} MB when unpacked")
            scan = OdsScan(place) if "content.xml" in names else XlsxScan(place)
            for name in dict.fromkeys(filter(scan.needs, names)):
                if old.getinfo(name).compress_type not in (
                    zipfile.ZIP_STORED,
                    zipfile.ZIP_DEFLATED,
                ):
                    raise damaged_workbook(source.name)
                with old.open(name) as part:
                    data = part.read(old.getinfo(name).file_size)
                if name != "mimetype":
                    scan.read(name, data)
                new.writestr(name, data)
        return Survey(package.getvalue(), scan.finish())
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        ValueError,
    ):
        raise damaged_workbook(source.name) from None
