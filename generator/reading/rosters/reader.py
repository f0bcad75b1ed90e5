"""A roster or a filled sheet, in any format, to characters."""

import re
from collections.abc import Iterator

from generator.common.files import SourceFile
from generator.common.problems import Place, Problems, failure
from generator.game.model.game import Game, Member
from generator.game.text.words import Words
from generator.reading.formats.decoder import decode
from generator.reading.formats.encoding_notice import encoding_notices
from generator.reading.formats.yaml import require_yaml_size
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import RawCharacter
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.files.archives import unpacked
from generator.reading.rosters.files.delimited import delimited_grid
from generator.reading.rosters.files.documents import document_records, json_tree, yaml_tree
from generator.reading.rosters.files.tables import grid_records
from generator.reading.rosters.members import read_members, report_namesakes

_OLE = b"\xd0\xcf\x11\xe0"
_YAML_START = re.compile(r"(?:\s*+#.*+\n)*+\s*+(?:---|- |[\[{]|(?:system|characters|name)\s*:)")


def read_roster(
    game: Game,
    source: SourceFile,
    problems: Problems,
    *,
    encoding: str | None = None,
    language: str | None = None,
    is_games_own: bool = False,
) -> list[Member]:
    """The sound characters. Every error and warning is recorded in `problems`.

    Breaches of the game's limits are worded in `language`, or else in the game's first.
    A roster that `is_games_own` is part of the game, such as its sample characters.
    """
    found = Problems()
    edition = game.editions.get(language or "") or next(iter(game.editions.values()))
    members = []
    with found.collecting(Place(source.name)):
        headers = Headers(Vocabulary(game), found, is_games_own)
        records = _records(unpacked(source), headers, encoding)
        members = read_members(records, headers, Words(game, edition, found, game.layout.formats))
    report_namesakes(members, found)
    if not members and not found.errors:
        found.warning(Place(source.name), "This roster has no characters.", "Fill it in.")
    problems.add(found)
    return members


def _records(source: SourceFile, headers: Headers, encoding: str | None) -> Iterator[RawCharacter]:
    """A file's first bytes say more of its format than its name does."""
    place, suffix = Place(source.name), source.path.suffix.lower()
    if not source.data.strip():
        raise failure(place, "This file is empty.", "`rulepress roster SYSTEM -o FILE` starts one.")
    # The readers of PDFs and workbooks are slow to import, and seldom needed.
    if source.data.startswith(b"%PDF-") or suffix == ".pdf":
        from generator.reading.rosters.files.filled_sheets import sheet_records

        return sheet_records(source, headers)
    if source.data.startswith(_OLE):
        cause = "This is an old XLS workbook, or one with a password."
        raise failure(place, cause, "Save it as XLSX, without a password.")
    if source.data.startswith(b"PK\x03\x04"):
        from generator.reading.rosters.workbooks.reader import workbook_records

        return workbook_records(source, headers)
    text = decode(source, encoding)
    if headers.is_games_own:
        headers.problems.add(encoding_notices(source))
    elif not encoding:
        fix = "name its encoding with --encoding, or save the file as UTF-8"
        headers.problems.add(encoding_notices(source, fix))
    if suffix == ".json":
        return document_records(json_tree(text, source.name), headers)
    if suffix in (".yaml", ".yml") or (suffix not in (".csv", ".tsv") and _YAML_START.match(text)):
        require_yaml_size(source)
        return document_records(yaml_tree(text, source.name, headers.problems), headers)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        cause = "This is a web page or XML, not a roster."
        raise failure(place, cause, "Download or save the table as CSV, XLSX or ODS.")
    return grid_records(delimited_grid(text, source.name, headers.vocabulary), headers)
