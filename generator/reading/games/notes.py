"""An entry that is a Markdown note: the fields are in its front matter, and its body is text."""

import re
from collections.abc import Iterator, Sequence

from generator.common.files import SourceFile
from generator.common.problems import Place, Problems, failure
from generator.game.text.front_matter import hiding_settings
from generator.game.text.gm_marks import first_mark
from generator.reading.formats.decoder import decode
from generator.reading.formats.encoding_notice import encoding_notices
from generator.reading.formats.yaml import require_yaml_size
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import NAME, FieldTarget, RawCharacter, RosterCell
from generator.reading.rosters.files.documents import mapping_record, yaml_tree

_MATTER = re.compile(r"\s*^---[ \t]*$(.*?)^(?:---|\.\.\.)[ \t]*$", re.MULTILINE | re.DOTALL)
_TITLE = re.compile(r"\s*^# +(.+?)[ #]*$", re.MULTILINE)
# A heading, or else a comment, a piece of code or a box, which no heading ends.
_SECTION = re.compile(
    r"^(#{1,6}) +(.+?)[ #]*$|(?s:<!--.*?(?:-->|\Z)|^```.*?(?:^```|\Z))|^:::+ *(?P<box>\S?)", re.M
)
_WIKILINK = re.compile(r"!?\[\[([^\[\]|#]++)[^\[\]]*\]\]")
# What a vault or a site keeps for itself.
_HOUSEKEEPING = ("aliases", "alias", "cssclass", "cssclasses", "layout", "permalink", "publish")


def note_record(source: SourceFile, headers: Headers) -> RawCharacter:
    require_yaml_size(source)
    text, file = decode(source), source.name
    headers.problems.add(encoding_notices(source))

    if not text.strip():
        headers.problems.notice(Place(file), "This note is empty, so its entry has only a name.")
    matter, start = _front_matter(text, file, headers)
    is_hidden = bool(hiding_settings(text))
    text, origins = _in_own_markdown(text, start, file, headers.problems)

    def cell(value: str, offset: int) -> RosterCell:
        return RosterCell(value, Place(file, origins[text.count("\n", 0, offset)]))

    names = [] if "title" in headers.vocabulary.fields.ids else [matter.pop("title", None)]
    heading = _TITLE.match(text, start)
    title = heading[1].strip("*_") if heading else ""
    names += [heading and cell(title, heading.start(1)), cell(source.path.stem, 0)]
    cells, place, gm = mapping_record(RosterCell(matter, Place(file, 1)), headers)
    name = next(filter(None, [dict(cells).get(NAME), *names]))
    if heading and (mark := first_mark(heading[0])):
        fix = "Remove it, and write `gm: true` in the front matter."
        cause = f'"{mark.strip()}" would hide the text of this note, but not its name and numbers.'
        raise failure(cell("", heading.start(1)).place, cause, fix)
    if heading and title in (name.value, source.path.stem):
        start = heading.end()
    texts = [(id_, cell(body, at)) for id_, body, at in _long_texts(text, start, file, headers)]
    # Whatever would hide a chapter hides a note.
    gm = True if is_hidden or first_mark(f"# {source.path.stem}") else gm
    return RawCharacter([*cells, (NAME, name), *texts], place, gm)


def _in_own_markdown(
    text: str, start: int, file: str, problems: Problems
) -> tuple[str, Sequence[int]]:
    """With Obsidian's additions to the body converted, and the number that each line had."""
    if not re.search(r"%%|==|\[!", text[start:]):
        return text, range(1, text.count("\n") + 2)
    from generator.reading.markdown.obsidian import own_markdown  # Its parser is slow to import.

    above = text.count("\n", 0, start)
    lines = own_markdown(text[start:], Place(file, above + 1), problems)
    origins = [*range(1, above + 1), *(line.number for line in lines)]
    return text[:start] + "\n".join(line.text for line in lines), origins


def _front_matter(text: str, file: str, headers: Headers) -> tuple[dict[str, RosterCell], int]:
    """Its keys, and where the body starts."""
    found = _MATTER.match(text)
    if not found and re.match(r"\s*---[ \t]*\n[\w -]+:", text):
        raise failure(Place(file, 1), "The front matter is not closed.", "End it with a line ---.")
    if not found:
        return {}, 0
    lines_above = "\n" * text.count("\n", 0, found.start(1))
    tree = yaml_tree(lines_above + found[1], file, headers.problems)
    if not isinstance(tree.value, dict | None):
        raise failure(tree.place, "This is not front matter.", "Write `key: value` lines.")
    known = headers.vocabulary.targets
    pairs = (tree.value or {}).items()
    kept = {key: _unlinked(cell) for key, cell in pairs if key not in _HOUSEKEEPING or known(key)}
    return kept, found.end()


def _unlinked(cell: RosterCell) -> RosterCell:
    """A vault writes a value as a link to its note. Without quotes, YAML makes lists of that."""
    match cell.value:
        case [RosterCell([RosterCell(str() as inside, _)], _)]:
            return _unlinked(cell._replace(value=f"[[{inside}]]"))
        case list() as items:
            return cell._replace(value=[*map(_unlinked, items)])
        case str() as text if link := _WIKILINK.fullmatch(text):
            return cell._replace(value=link[1])
    return cell


def _long_texts(
    text: str, start: int, file: str, headers: Headers
) -> list[tuple[FieldTarget, str, int]]:
    """A section that is headed like a long text fills it. The rest goes to the main one."""
    vocabulary = headers.vocabulary
    long = [id_ for id_, field in vocabulary.program.fields.items() if field.type == "long_text"]
    if not text[start:].strip():
        return []
    if not long:
        fix = f"Add `text: long_text` to the fields of {vocabulary.program.kind} in system.yaml."
        line = text.count("\n", 0, len(text) - len(text[start:].lstrip())) + 1
        raise failure(Place(file, line), "No field can hold this note's text.", fix)
    main = "text" if "text" in long else long[0]
    parts: dict[str, list[str]] = {}
    starts: dict[str, int] = {}
    field, level = main, 0

    def keep(end: int) -> None:
        if text[start:end].strip():
            parts.setdefault(field, []).append(text[start:end])
            starts.setdefault(field, end - len(text[start:end].lstrip()))

    # A GM's passage may run over a heading, so a note that has one is not cut up.
    for heading in [] if first_mark(text[start:]) else _headings(text, start):
        named = [id_ for id_ in vocabulary.fields.find(heading[2]) if id_ in long]
        if named or len(heading[1]) <= level:
            keep(heading.start())
            field, level = (named[0], len(heading[1])) if named else (main, 0)
            start = heading.end() if named else heading.start()
    keep(len(text))
    return [(FieldTarget(id_), "".join(own), starts[id_]) for id_, own in parts.items()]


def _headings(text: str, start: int) -> Iterator[re.Match[str]]:
    depth = 0
    for found in _SECTION.finditer(text, start):
        if found["box"] is not None:
            depth += 1 if found["box"] else -1
        elif found[1] and not depth:
            yield found
