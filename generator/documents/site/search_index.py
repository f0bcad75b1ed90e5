"""The file that a browser searches: the passages, and the forms of their words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.documents.registry import DOWNLOADS
from generator.documents.site.facts import About, as_json
from generator.game.text.word_forms import word_forms
from generator.game.text.words import Words

INDEX_FILE = "assets/search-index.js"
_VARIABLE = "document.currentScript.searchIndex"


@dataclass(frozen=True)
class SearchedTable:
    """templates/site/scripts/search-tables.js reads it.

    Each of `rows` is its name and then its cells, one for each of `columns`. Before those, the page
    has `stubs` columns of row headers. A chart has no `id`, and `labels` has its rows as drawn.
    """

    columns: list[str]
    rows: list[list[str]]
    id: str = ""
    stubs: int = 0
    labels: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [*self.columns, *(row[0] for row in self.rows)]


@dataclass
class Passage:
    """`trail` has the titles of the chapter and the section that it stands in."""

    href: str
    title: str
    trail: list[str]
    lines: list[str] = field(default_factory=list)
    table: SearchedTable | None = None

    @cached_property
    def text(self) -> str:
        """Cells of bare numbers are left out, and lines with no stop are parted by dots."""
        kept = (" ".join(line.split()) for line in self.lines if re.search(r"[^\W\d]", line))
        stopped = (line if line[-1] in ".:;!?…" else f"{line} ·" for line in kept)
        return " ".join(stopped).removesuffix(" ·")


def search_index(words: Words, passages: Sequence[Passage]) -> str:
    """A script, as a page opened from a disk may load nothing else."""
    rows = [
        [each.href, each.title, " › ".join(each.trail), each.text]
        + ([{"table": vars(each.table)}] if each.table else [])
        for each in passages
    ]
    texts = [words.ui("site_downloads"), "PDF", *(words.ui(pdf.title) for pdf in DOWNLOADS)]
    for each in passages:
        texts += [each.title, each.text, *(each.table.names if each.table else ())]
    forms = word_forms(" ".join(texts), words.language)
    return f"{_VARIABLE} = {as_json({'language': words.language, 'passages': rows, **forms})};\n"


def with_downloads(index: str, about: About, names: Iterable[str]) -> str:
    """They go on a second line, as only the end of a build knows which there are."""
    text = f"{about.ui('site_downloads')} · PDF"
    rows = [
        [f"{name}.pdf", about.ui(name), "", text, {"download": about.download_name(name)}]
        for name in names
    ]
    own = index.partition("\n")[0]
    return f"{own}\n{_VARIABLE}.passages.push(...{as_json(rows)});\n"
