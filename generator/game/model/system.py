"""The shape of system.yaml: the rules, and what makes them a game folder."""

import re
from typing import Annotated

from pydantic import AfterValidator
from pydantic.json_schema import SkipJsonSchema

from rules.generators.schema import GeneratorSpec
from rules.schema import Name, RulesSpec


def language_code(code: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}", code):
        raise ValueError(f'"{code}" is not a language code. Write it like en, ru or pt-BR.')
    return code


class SystemSpec(RulesSpec):
    """A game's system.yaml."""

    format: int
    """The version of this file's format: 1."""
    extends: str | None = None
    """The game that this one changes: a shipped game's id, or a path from this folder."""
    languages: list[Annotated[str, AfterValidator(language_code)]] = ["en"]
    """The languages to print. Each has a folder of that name."""
    omit_chapters: list[str] = []
    """Inherited chapters to leave out, by file name."""
    generators: dict[Name, GeneratorSpec] = {}
    """For `character` or a kind, the steps by which its fields are rolled, in order."""
    written_in: SkipJsonSchema[list[str]] = []
    """Filled in on reading, if a parent has other languages: all of them, the oldest first."""
    gm_rows: SkipJsonSchema[dict[str, str]] = {}
    """Filled in on reading. By "lookup.key": "gm", "public", or "added" by a house rule."""
