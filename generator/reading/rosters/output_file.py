"""A roster to its file: whole or not at all, and never over another unasked."""

import os
from pathlib import Path

from generator.common.files import shown, write_whole
from generator.common.problems import Place, failure


def require_free(path: Path, force: bool) -> None:
    place = Place(shown(path))
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise failure(place, "This is a folder.", "Name a file.")
    if os.path.lexists(path) and not force:
        raise failure(place, "This file already exists.", "Use another name, or add --force.")


def save(path: Path, data: bytes, force: bool) -> None:
    require_free(path, force)
    real = Path(os.path.realpath(path))
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        write_whole(real, data)
    except OSError as error:
        cause = f"This cannot be written: {error.strerror}."
        fix = "Check the folder's permissions and free space, and close the file if it is open."
        raise failure(Place(shown(path)), cause, fix) from None
