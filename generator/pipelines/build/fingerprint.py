"""Digests of Rulepress itself, so that no result of another version is reused."""

import re
import sys
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

import generator
import rules
from generator.common.bundle import product_templates
from generator.common.files import digest


@cache
def code_fingerprint() -> str:
    """Of the source, the interpreter, and the version of every library that it may use."""
    folders = [Path(package.__file__ or "").parent for package in (generator, rules)]
    source = _contents(path for folder in folders for path in sorted(folder.rglob("*.py")))
    return digest(repr([source, sys.version, _library_versions()]).encode())


def product_fingerprint() -> str:
    """Of the code and the shipped templates."""
    templates = (path for path in sorted(product_templates().rglob("*")) if path.is_file())
    return digest(f"{code_fingerprint()} {_contents(templates)}".encode())


def _contents(paths: Iterable[Path]) -> str:
    return digest(" ".join(f"{path.name}={digest(path.read_bytes())}" for path in paths).encode())


def _library_versions() -> list[str]:
    # The folders' names hold the versions, and are far quicker to list than metadata is to parse.
    homes = {
        Path(str(metadata.distribution(name).locate_file(""))) for name in ("click", "weasyprint")
    }
    names = (entry.name for home in homes for entry in home.iterdir())
    return sorted(name for name in names if re.search(r"\.(dist|egg)-info$", name))
