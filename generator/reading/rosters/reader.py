"""A roster or a filled sheet, in any format, to characters."""

import re
from collections.abc import Iterator

from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Place, Problems, failure
from generator.game.model.game import Edition, Game, Member
from generator.game.text.words import Words
from generator.reading.formats.decoder import decode
from generator.reading.formats.encoding_notice import encoding_notices
from generator.reading.formats.yaml import require_yaml_size
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import RawCharacter
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.drafts import (
    Draft,
    read_drafts,
    translated,
    with_likenesses,
    with_own_dice,
)
from generator.reading.rosters.files.archives import unpacked
from generator.reading.rosters.files.delimited import delimited_grid
from generator.reading.rosters.files.documents import document_records, json_tree, yaml_tree
from generator.reading.rosters.files.links import has_links, link_records
from generator.reading.rosters.files.tables import grid_records
from generator.reading.rosters.members import (
    is_sound,
    member_of,
    report_namesakes,
    without_taken_values,
)
from rules.errors import suggest
from rules.kinds import loosely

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
    words, members = Words(game, edition, found, game.layout.formats), []
    with found.collecting(Place(source.name)):
        headers = Headers(Vocabulary(game), found, is_games_own)
        for draft in _whole_drafts(source, headers, encoding, edition):
            member = member_of(without_taken_values(draft, game, found), words.system.rules)
            # The blanks of a faulty one would give false breaches.
            if not draft.is_faulty and is_sound(member, words):
                members.append(member)
    report_namesakes(members, found)
    if not members and not found.errors:
        found.warning(Place(source.name), "This roster has no characters.", "Fill it in.")
    problems.add(found)
    return members


def file_drafts(
    source: SourceFile, headers: Headers, encoding: str | None = None
) -> Iterator[Draft]:
    return read_drafts(_records(unpacked(source), headers, encoding), headers, source.path)


def _whole_drafts(
    source: SourceFile, headers: Headers, encoding: str | None, edition: Edition
) -> list[Draft]:
    program, problems = headers.vocabulary.program, headers.problems
    drafts, originals = list(file_drafts(source, headers, encoding)), dict[str, Draft]()
    theirs = Problems()
    if any(draft.translates for draft in drafts):
        found = _originals(source, headers.vocabulary, theirs)
        originals = {loosely(each.name): each for each in found}
    for number, draft in enumerate(drafts):
        if named := draft.translates:
            with problems.collecting():
                if (original := originals.get(loosely(named.name))) is None:
                    cause = f"There is no {quoted(named.name)} in another language to translate."
                    known = [each.name for each in originals.values()]
                    problems.warning(named.place, cause, suggest(named.name, known))
                    continue
                if original.is_faulty:
                    problems.add(e for e in theirs.errors if e.place.file == original.place.file)
                whole = translated(draft, original, program)
                drafts[number] = with_own_dice(whole, program, edition.interface["die"])
    numbers = {each.translates.name: n for n, each in enumerate(drafts) if each.translates}
    # Rosters that are older than `like` may have a column of that name, and must still open.
    return with_likenesses(drafts, problems, "warning", numbers)


def _originals(source: SourceFile, vocabulary: Vocabulary, problems: Problems) -> Iterator[Draft]:
    """The game's characters, the oldest first, as far as the layer that `source` lies in."""
    game = vocabulary.game
    if not vocabulary.is_of_characters:
        for each in next(iter(game.editions.values())).entries[vocabulary.program.kind]:
            yield Draft(each.character.entries, each.place, each.places, each.gm, each.picture)
        return
    for folder in reversed(game.files.folders):
        layer, is_its_layer = GameFiles([folder], game.files.reader), False
        for language in game.spec.written_in or game.spec.languages:
            for name in ("foes.yaml", "roster.yaml"):
                if other := layer.find(f"{language}/{name}"):
                    is_its_layer |= other.path == source.path.resolve()
                    headers = Headers(vocabulary, problems, is_games_own=True)
                    with headers.problems.collecting():
                        yield from (d for d in file_drafts(other, headers) if not d.translates)
        if is_its_layer:
            return


def _records(source: SourceFile, headers: Headers, encoding: str | None) -> Iterator[RawCharacter]:
    """A file's first bytes say more of its format than its name does."""
    place, suffix = Place(source.name), source.path.suffix.lower()
    if not source.data.strip():
        raise failure(place, "This file is empty.", "`rulepress roster SYSTEM -o FILE` starts one.")
    # The readers of PDFs and workbooks are slow to import, and seldom needed.
    if source.data.startswith(b"%PDF-") or suffix == ".pdf":
        from generator.reading.rosters.files.filled_sheets import sheet_records

        return sheet_records(source, headers)
    if suffix in (".md", ".markdown") and not headers.vocabulary.is_of_characters:
        cause = "A note is read with the rest of its folder, and not on its own."
        raise failure(place, cause, "`rulepress check SYSTEM` checks them all.")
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
    if suffix not in (".yaml", ".yml", ".csv", ".tsv") and has_links(text):
        return link_records(text, source.name, headers)
    if suffix in (".yaml", ".yml") or (suffix not in (".csv", ".tsv") and _YAML_START.match(text)):
        require_yaml_size(source)
        return document_records(yaml_tree(text, source.name, headers.problems), headers)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        cause = "This is a web page or XML, not a roster."
        raise failure(place, cause, "Download or save the table as CSV, XLSX or ODS.")
    return grid_records(delimited_grid(text, source.name, headers.vocabulary), headers)
