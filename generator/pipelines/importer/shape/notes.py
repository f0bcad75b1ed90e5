"""A page once it is converted."""

from dataclasses import dataclass, field

from generator.pipelines.importer.origin.pages import Page


@dataclass(eq=False)
class ImportedNote:
    """`text` is a chapter's Markdown, and `name` what its file or a site's menu calls it.

    With `is_secret` all of it is for the GM only. `anchors` are other names for its headings,
    such as a brew's "p3". Each has the ids of those that it may mean, the likeliest first.
    """

    page: Page
    name: str
    title: str
    text: str
    is_secret: bool = False
    has_secret_title: bool = False
    has_stat_blocks: bool = False
    anchors: dict[str, list[str]] = field(default_factory=dict)

    @property
    def words(self) -> int:
        return len(self.page.body.split())
