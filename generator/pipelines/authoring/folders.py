"""Adding files to a folder: all of them or none, and never over another."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from generator.common.files import shown
from generator.common.problems import Place, failure


def require_vacant(folder: Path) -> None:
    """Hidden files, such as a repository's, may be there already."""
    try:
        is_taken = os.path.lexists(folder) and (
            not folder.is_dir() or any(not each.name.startswith(".") for each in folder.iterdir())
        )
    except OSError as error:
        cause = f"This cannot be read: {error.strerror}."
        raise failure(Place(shown(folder)), cause, "Choose another folder.") from None
    if is_taken:
        cause = "This already exists, and is not an empty folder."
        raise failure(Place(shown(folder)), cause, "Choose another name: nothing is overwritten.")


def add_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """`files` are by their paths within `folder`."""
    path = folder
    try:
        with ExitStack() as undo:
            for relative, data in files.items():
                path = folder / relative
                for parent in reversed(path.parents):
                    if not parent.is_dir():
                        parent.mkdir()
                        undo.callback(_remove, parent)
                with path.open("xb") as stream:
                    undo.callback(_remove, path)
                    stream.write(data)
            undo.pop_all()
    except OSError as error:
        cause = f"This cannot be written: {error.strerror}. Nothing was changed."
        raise failure(Place(shown(path)), cause, "Check the path and its rights.") from None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
