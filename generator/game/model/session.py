"""A GM's notes for one session, which are no part of any game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.game.model.game import Member

# The title of a link that was written as [[a wiki's]], and so may well lead to another note.
WIKI_LINK = "wiki"


@dataclass(frozen=True)
class Notes:
    """`text` is in a chapter's Markdown, and `origins` has the line in `file` of each of its lines.

    `name` is the pack's. `title` is that of the front matter, if any. `pictures` has a `data:` URL
    for each address in the text.
    """

    name: str
    file: str
    title: str
    text: str
    origins: Sequence[int]
    pictures: Mapping[str, str]


@dataclass(frozen=True)
class Session:
    """`foes` are from the GM's own file of them."""

    notes: Notes
    foes: Sequence[Member] = ()
