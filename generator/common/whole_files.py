"""Writing a file so that it appears whole or not at all."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as stream:
            stream.write(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
