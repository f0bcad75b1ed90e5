"""The pictures that an imported book shows, gathered for its art/ folder."""

import re
from pathlib import Path
from urllib.parse import unquote

from generator.common.files import GameFiles, Reader, SourceFile
from generator.common.problems import Failure, Place, failure
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.sources import Source
from generator.typesetting.images import embedded_image, image_url, is_remote


class Pictures:
    """`files` are by their paths in the new game."""

    def __init__(self, source: Source, account: Account) -> None:
        self.files: dict[str, bytes] = {}
        self._source, self._account = source, account
        self._copies: dict[Path, str] = {}

    def copy(self, address: str, page: Page, place: Place) -> str:
        """Its address from a chapter; or "", with a warning, if it cannot be shown."""
        if re.match(r"(https?:)?//", address, re.IGNORECASE):
            cause = f'The picture "{address[:80]}" is on the web, so its description is printed.'
            fix = "Save it into art/, and write its path in the chapter."
            self._account.missed("picture from the web", place, cause, fix, "notice")
            return address.replace(" ", "%20")
        try:
            if address.startswith("data:"):
                return embedded_image(GameFiles([], Reader()), address, place)
            found = self._find(re.sub(r"[?#][^/]*$| =\d*x\d*$", "", address.strip()), page)
            if found.path not in self._copies:
                image_url(found, place)
                self._copies[found.path] = self._free_name(found.path)
                self.files[self._copies[found.path]] = found.data
        except Failure as stopped:
            fix = "Its description is printed. Put the picture into art/, and show it again."
            self._account.missed("picture", place, stopped.problems[0].cause, fix)
            return ""
        return f"../../{self._copies[found.path]}"

    def _find(self, address: str, page: Page) -> SourceFile:
        if is_remote(address) or re.match(r"[A-Za-z]:", address):
            raise failure(Place(), f'"{address[:80]}" lies outside the book, so it is not copied.')
        if found := address and self._source.file(address, page):
            return found
        raise failure(Place(), f'There is no picture "{unquote(address)[:80]}".')

    def _free_name(self, path: Path) -> str:
        stem, suffix = (
            re.sub(r"[^\w.]+", "-", part.lower())[:60] for part in (path.stem, path.suffix)
        )
        endings = ["", *(f"-{number}" for number in range(2, len(self.files) + 2))]
        names = (f"art/{stem}{ending}{suffix}" for ending in endings)
        return next(name for name in names if name not in self.files)
