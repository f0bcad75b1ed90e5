"""index.html of the output folder: all that was built and how to print it, in one file."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import PurePosixPath
from urllib.parse import quote

from markupsafe import Markup

from generator.common.cache import Cache
from generator.documents.registry import PDFS, Pdf
from generator.documents.site.facts import (
    About,
    BuiltEdition,
    Preview,
    Previews,
    SharedTemplates,
    address,
    by_game,
)
from generator.documents.site.theme import glowing, icon_url, theme_css
from generator.typesetting.images import data_url
from generator.typesetting.palette import Palette
from generator.typesetting.paper import POINTS_PER_MM, named_paper

_MOST_PICTURED_CHARACTERS = 24
_ACCENT = "#3d4a5c"
_LONG_SIDE = 300  # pixels


@dataclass(frozen=True)
class _Card:
    """`web` is the address of the same document as a web page."""

    href: str
    title: str
    advice: str = ""
    size: str = ""
    preview: Preview | None = None
    web: str = ""
    is_of_samples: bool = False


def overview_page(
    editions: Sequence[BuiltEdition], templates: SharedTemplates, previews: Previews
) -> str:
    games = [_game(own, previews) for own in by_game(editions)]
    values = {
        "games": games,
        "has_site": any(edition.site for edition in editions),
        "icon": icon_url(_ACCENT),
        "styles": Markup(theme_css(Palette(_ACCENT)) + templates.text("overview/overview.css")),
    }
    return templates.page("overview/index.html", editions[0].about, values)


def _game(editions: Sequence[BuiltEdition], previews: Previews) -> dict[str, object]:
    about = editions[0].about
    files = [PurePosixPath(path) for edition in editions for path in edition.files]
    tables = sorted(file for file in files if file.parent == PurePosixPath(about.game, "tables"))
    shelves = (_shelf(edition, previews) for edition in editions)
    return {
        "about": about,
        "glow": glowing(about.accent),
        "editions": [shelf for shelf in shelves if shelf["cards"] or shelf["site"]],
        "tables": [
            (name, [(file.suffix[1:].upper(), address(str(file))) for file in run])
            for name, run in groupby(tables, lambda file: file.stem)
        ],
    }


def _shelf(edition: BuiltEdition, previews: Previews) -> dict[str, object]:
    about = edition.about
    sheets, cards = (
        [path for path in edition.files if path.startswith(f"{about.folder}/{folder}/")]
        for folder in ("characters", "cards")
    )
    characters = []
    for path in [*sheets, *cards]:
        preview = previews(path, pictured=len(sheets or cards) <= _MOST_PICTURED_CHARACTERS)
        name = PurePosixPath(path).stem
        name = about.ui("overview_own_cards", name=name) if path in cards else name
        card = _Card(address(path), name, "", _size(about, preview), preview)
        characters.append(replace(card, is_of_samples=path in edition.samples))
    return {
        "about": about,
        "cards": list(_documents(edition, previews)),
        "characters": characters,
        "gm_chapters": list(_gm_chapters(edition)),
        "site": edition.site and address(f"site/{about.folder}/index.html"),
    }


def _gm_chapters(edition: BuiltEdition) -> Iterator[_Card]:
    ui, path = edition.about.ui, f"{edition.about.folder}/handbook-gm.pdf"
    for chapter in edition.gm_chapters if path in edition.files else ():
        title = ". ".join(filter(None, [chapter.kicker, chapter.title]))
        href, page = f"{address(path)}#page={chapter.page}", ui("overview_page", page=chapter.page)
        yield _Card(href, title or ui("overview_gm_chapter"), size=page)


def _documents(edition: BuiltEdition, previews: Previews) -> Iterator[_Card]:
    ui, folder = edition.about.ui, edition.about.folder
    for pdf in PDFS:
        path, web = f"{folder}/{pdf.name}.pdf", f"{folder}/{pdf.name}.html"
        page = address(web) if web in edition.files else ""
        if pdf.is_folder:
            yield from _named_by_the_gm(edition, pdf, previews)
        elif path in edition.files:
            # Its first page may show a secret rule.
            is_shown = not (pdf.is_secret and edition.about.has_secrets)
            twin = f"{folder}/{pdf.pictured_by}.pdf"
            preview = previews(twin if twin in edition.files else path, pictured=is_shown)
            preview = preview if is_shown or not preview else _covered(preview)
            size = _size(edition.about, preview)
            card = _Card(address(path), ui(pdf.title), ui(pdf.advice), size, preview, page)
            yield replace(card, is_of_samples=path in edition.samples)
        elif page:
            yield _Card(page, ui(pdf.title), ui("overview_web_page"))


def _named_by_the_gm(edition: BuiltEdition, pdf: Pdf, previews: Previews) -> Iterator[_Card]:
    """They are made from the GM's own notes, and so are never pictured."""
    about = edition.about
    for path in map(PurePosixPath, edition.files):
        if path.parent == PurePosixPath(about.folder, pdf.name):
            preview = previews(str(path), pictured=False)
            title, size = f"{about.ui(pdf.title)}: {path.stem}", _size(about, preview)
            cover = preview and _covered(preview)
            yield _Card(address(str(path)), title, about.ui(pdf.advice), size, cover)


def _covered(preview: Preview) -> Preview:
    """With a plain sheet of its shape for a picture."""
    size = f'width="{preview.width:.0f}" height="{preview.height:.0f}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{_ACCENT}"/></svg>'
    return replace(preview, picture=f"data:image/svg+xml,{quote(svg)}")


def _size(about: About, preview: Preview | None) -> str:
    """Such as "4 pages · A4, landscape"."""
    if preview is None:
        return ""
    width, height = preview.width / POINTS_PER_MM, preview.height / POINTS_PER_MM
    if named := named_paper(*sorted((width, height))):
        paper = about.ui("overview_landscape", paper=named.title) if width > height else named.title
    else:
        paper = about.ui("overview_size", width=round(width), height=round(height))
    pages = about.ui("site_pages" if preview.pages > 1 else "site_page", count=preview.pages)
    return f"{pages} · {paper}"


def pdf_preview(digest: str, read: Callable[[], bytes], cache: Cache, pictured: bool) -> Preview:
    """`read` gives the PDF that has `digest`, and is not called if its preview is in the cache."""
    found = cache.get(f"preview {digest} {pictured}", lambda: _examined(read(), pictured))
    return Preview(*json.loads(found))


def _examined(pdf: bytes, pictured: bool) -> bytes:
    import pypdfium2  # It is slow to import, and the result is cached.

    with pypdfium2.PdfDocument(pdf) as document:
        (width, height), url = document.get_page_size(0), ""
        if pictured:
            document.init_forms()
            image = document[0].render(scale=2 * _LONG_SIDE / max(width, height)).to_pil()
            image.reduce(2).save(picture := io.BytesIO(), "WEBP", quality=70)
            url = data_url(picture.getvalue(), "image/webp")
        return json.dumps([len(document), width, height, url]).encode()
