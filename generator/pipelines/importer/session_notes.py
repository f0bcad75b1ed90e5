"""A session's notes, as any tool saves them, converted as an imported book is.

Unlike a book's, they were written with Rulepress in mind, so its own additions stay in force.
"""

import re
from pathlib import Path

from generator.common.files import GameFiles, shown
from generator.common.problems import Failure, Place, Problems, failure
from generator.game.model.session import WIKI_LINK, Notes
from generator.game.text.references import REFERENCE
from generator.pipelines.importer.conversion import Conversion
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.spelling.inline import Rewriter
from generator.pipelines.importer.spelling.links import Links
from generator.pipelines.importer.spelling.pictures import Pictures
from generator.reading.markdown.blocks import Line, numbered_lines, substituted
from generator.reading.markdown.boxes import with_own_boxes
from generator.typesetting.images import embedded_image, image_url, is_remote

_DIRECTIVE = r"(?<![^\n>\t ])::[A-Za-z].*"
_CONTAINER = r":::+ *(?:if|option|ruling|suggestion|formula|wide|read-aloud|quote|sidebar|box)\b.*"
_INLINE = rf"{REFERENCE.pattern}|\[\[[^\[\]\n|]*=[^\[\]\n]*\]\]|\{{(?:number|title|page)\}}"
# A picture's attributes, or a list of classes that does not open another tool's box.
_ATTRIBUTES = r"(?<=\))\{(?=\w+=)[^{}\n]*\}|(?<![:{])(?<!: )\{\.[^{}\n]*\}"
# No text has these, as they are the two characters that Unicode keeps for a program's own use.
_SET_ASIDE = re.compile("(?:::: note )?\ufdd0(\\d+)\ufdd1|\ufdd1(\\d+)\ufdd0")


def read_notes(path: Path, name: str, files: GameFiles, problems: Problems) -> Notes:
    """`files` are the game's, whose reader logs all that is read here."""
    source = Source(path, problems, files.reader, _vault(path))
    (page,) = source.pages.values()
    account = Account(problems)
    pictures, own = _NotePictures(source, files, account), _Additions()
    conversion = Conversion(page, source, account)
    lines = conversion.plain(numbered_lines(page.body))
    lines = conversion.respelt(with_own_boxes(own.set_aside(lines)))
    text = own.put_back(_NoteRewriter(page, pictures, problems).rewritten(lines))
    origins = [line.number for line in lines]
    return Notes(name, page.file, page.matter.get("title", ""), text, origins, pictures.urls)


def _vault(path: Path) -> Path:
    """An Obsidian vault keeps its pictures in any of its folders."""
    folder = path.absolute().parent.resolve()
    return next((f for f in (folder, *folder.parents) if (f / ".obsidian").is_dir()), folder)


class _Additions:
    """Rulepress's own Markdown waits here, where the conversion cannot turn it into text."""

    def __init__(self) -> None:
        self._texts: list[str] = []

    def set_aside(self, lines: list[Line]) -> list[Line]:
        return substituted(
            lines,
            {
                # A box stands in for the container, so that its closing line is still expected.
                _CONTAINER: lambda found: f"::: note \ufdd0{self._number(found)}\ufdd1",
                _DIRECTIVE: lambda found: f"\ufdd1{self._number(found)}\ufdd0",
                f"{_INLINE}|{_ATTRIBUTES}": lambda found: f"\ufdd1{self._number(found)}\ufdd0",
            },
        )

    def put_back(self, text: str) -> str:
        return _SET_ASIDE.sub(lambda found: self._texts[int(found[1] or found[2])], text)

    def _number(self, found: re.Match[str]) -> int:
        self._texts.append(self.put_back(found[0]))
        return len(self._texts) - 1


class _NotePictures(Pictures):
    """`urls` has each picture by the address that it is given in the text."""

    def __init__(self, source: Source, files: GameFiles, account: Account) -> None:
        super().__init__(source, account)
        self._problems = account.problems
        self.urls: dict[str, str] = {}
        self._game_files = files

    def copy(self, address: str, page: Page, place: Place) -> str:
        if re.match(r"(https?:)?//", address, re.IGNORECASE):
            cause = f'The picture "{address[:80]}" is not fetched, so its description is printed.'
            self._problems.warning(place, cause, "Save it beside the notes.")
            return ""
        with self._problems.collecting():
            url = self._url(address, page, place)
            self.urls[key := f"picture-{len(self.urls)}"] = url
            return key
        return ""

    def _url(self, address: str, page: Page, place: Place) -> str:
        """From beside the notes, or else from the game's folder."""
        try:
            found = None if address.startswith("data:") else self._find(address, page)
        except Failure:
            try:
                found = None if is_remote(address) else self._game_files.find(address, place)
            except Failure:
                found = None
            if not found:
                cause = f'There is no picture "{address[:80]}" in {shown(self._source.root)}.'
                fix = "Put it beside the notes or in a folder there, and check its name."
                raise failure(place, cause, fix) from None
        return (
            image_url(found, place) if found else embedded_image(self._game_files, address, place)
        )


class _NoteRewriter(Rewriter):
    def __init__(self, page: Page, pictures: Pictures, problems: Problems) -> None:
        super().__init__(page, Links(), pictures)
        self._problems = problems

    def _wiki(self, found: re.Match[str]) -> str:
        text = super()._wiki(found)
        if not (text.startswith("[") and text.endswith(")")):
            return text
        if found["embedded"]:
            cause = f'The note "{found["wiki"][:60]}" is not embedded, so only its name is printed.'
            self._problems.warning(self._place(found), cause, "Copy its text into these notes.")
        return f'{text[:-1]} "{WIKI_LINK}")'
