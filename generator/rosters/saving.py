"""A roster to its file: whole or not at all, and never over another unasked."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from generator.files import shown
from generator.problems import Place, failure


def require_free(path: Path, force: bool) -> None:
    place = Place(shown(path))
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise failure(place, "This is a folder.", "Name a file.")
    if os.path.lexists(path) and not force:
        raise failure(place, "This file already exists.", "Use another name, or add --force.")


def save(path: Path, data: bytes, force: bool) -> None:
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".rulepress-{secrets.token_hex(6)}.tmp")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        require_free(path, force)
        with suppress(FileNotFoundError):
            draft.chmod(real.stat().st_mode)
        draft.replace(real)
    except OSError as error:
        cause = f"This cannot be written: {error.strerror}."
        fix = "Check the folder's permissions and free space, and close the file if it is open."
        raise failure(Place(shown(path)), cause, fix) from None
    finally:
        with suppress(OSError):
            draft.unlink()
