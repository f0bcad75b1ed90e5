"""The steps that turn one page of any tool into a chapter's Markdown.

Each step takes lines and gives lines, which remember their place in the source. A step finds what
it converts among the parsed blocks, so that code, comments and addresses are left alone.
"""

from collections.abc import Callable

from generator.pipelines.importer.brews.brew import Brew, is_brew
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.spelling.dialects import with_own_spellings
from generator.pipelines.importer.spelling.merged_cells import with_merged_cells
from generator.pipelines.importer.spelling.plugins import with_admonitions, without_plugins
from generator.pipelines.importer.spelling.tables import with_captions, with_pipe_tables
from generator.pipelines.importer.spelling.templates import (
    report_template_tags,
    with_template_comments,
    without_templates,
)
from generator.reading.markdown.blocks import Line, substituted
from generator.reading.markdown.comments import without_comments

Step = Callable[[list[Line]], list[Line]]


class Conversion:
    """Between its halves the caller converts the boxes, whose text may be indented like code."""

    def __init__(
        self, page: Page, source: Source, account: Account, is_fragment: bool = False
    ) -> None:
        """A fragment is a part of the page's front matter, or of one of its stat blocks."""
        self.is_fragment = is_fragment
        self._page, self._source, self._account = page, source, account
        self.brew = Brew(page, account) if not is_fragment and is_brew(page) else None

    def plain(self, lines: list[Line]) -> list[Line]:
        page, account = self._page, self._account
        lines = with_template_comments(with_admonitions(lines))
        lines = without_comments(lines, page.file, account.problems)
        lines = without_templates(lines, page, account)
        if self.brew:
            lines = self.brew.converted(lines)
        if self._source.is_wiki:
            lines = substituted(lines, {r"(?:^| )\^[A-Za-z0-9-]{3,} *$": ""})
        return lines

    def respelt(self, lines: list[Line], placed_entries: Step = list) -> list[Line]:
        """`placed_entries` takes the stat blocks out, where there is a game to take them."""
        page, source = self._page, self._source
        lines = without_plugins(placed_entries(lines), page, source.is_wiki, self._account)
        report_template_tags(lines, page, self._account)
        lines = with_pipe_tables(with_merged_cells(lines, bool(self.brew), source.is_vault))
        return with_captions(with_own_spellings(lines, page, source))
