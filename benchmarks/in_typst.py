"""`python -m benchmarks.in_typst FOLDER` sets each .typ file there as a tagged PDF."""

import sys
from pathlib import Path

import typst

folder = Path(sys.argv[1])
for source in folder.glob("*.typ"):
    typst.compile(
        str(source),
        output=str(folder / "typst.pdf"),
        font_paths=[str(folder)],
        ignore_system_fonts=True,
    )
