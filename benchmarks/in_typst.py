"""`python -m benchmarks.in_typst FOLDER` sets the handbook.typ there as a tagged PDF."""

import sys
from pathlib import Path

import typst

folder = Path(sys.argv[1])
typst.compile(
    str(folder / "handbook.typ"),
    output=str(folder / "typst.pdf"),
    font_paths=[str(folder)],
    ignore_system_fonts=True,
)
