"""Which pages are printed, and which of them their place in the source keeps from the players."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.book.markup.book import unnumbered
from generator.common.problems import Place
from generator.game.text.gm_marks import first_mark, gm_flag, names_secret
from generator.pipelines.importer.entries.like_notes import own_properties
from generator.pipelines.importer.origin.account import Account
from generator.pipelines.importer.origin.order import MenuItem, is_contents
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.secret_names import (
    hiding_flag,
    is_secret_name,
    is_secret_title,
)
from generator.pipelines.importer.origin.site import SiteSettings
from generator.pipelines.importer.origin.sources import Source
from generator.pipelines.importer.shape.outline import site_parents

_WORD = re.compile(r"[^\W\d_]+")
_CONTENTS_HEADING = {"summary", "table", "of", "contents", "содержание", "оглавление"}
_TEMPLATE_SETTINGS = (".obsidian/templates.json", ".obsidian/plugins/templater-obsidian/data.json")


def printed_pages(order: Mapping[Page, str], source: Source, account: Account) -> dict[Page, str]:
    """The handbook makes its own table of contents, so one is kept only for words of its own."""
    settings = " ".join(map(source.text, _TEMPLATE_SETTINGS)) if source.is_folder else ""
    folders = re.findall(r'"(?:templates_)?folder": *"/?([^"]*[^"/])/?"', settings)
    others = {page: title for page, title in order.items() if not is_contents(page)}
    known = _words(" ".join(page.body for page in others)) if len(others) < len(order) else set()
    known |= _words(" ".join(title for page, title in others.items() if "# " not in page.body))
    printed = {}
    for page, title in order.items():
        own = _words(re.sub(r"\]\([^()]*\)", "", page.body)) if page not in others else set()
        # Its lines that are no links head groups of pages, and so are printed as their titles.
        own -= _words(" ".join(re.findall(r"(?m)^(?:#+|\s*[-*+]) [^\[]*$", page.body)))
        if page.path.startswith(tuple(f"{folder}/" for folder in folders)):
            account.dropped("template", Place(page.file))
        elif page.stem == "404" and page.matter.get("permalink", "").startswith("/404"):
            account.dropped("error page", Place(page.file), page.body)
        elif "excalidraw-plugin" in page.matter:
            cause = "An Excalidraw drawing is not converted."
            account.missed("drawing", Place(page.file), cause, "Export it as a picture.")
        elif page not in others and others and not own - known - _CONTENTS_HEADING:
            account.dropped("table of contents", Place(page.file))
        elif page.body.strip() or page.matter.get("title") or own_properties(page):
            printed[page] = title
    return printed or dict(order)


def hidden_pages(
    pages: Collection[Page], menu: Sequence[MenuItem], site: SiteSettings, source: Source
) -> dict[Page, str]:
    """Each with what hides it, in words that can follow "by"."""
    hidden = dict(_under_secret_titles(menu, ""))
    parents = site_parents(list(pages), source)
    # Digital Garden publishes only what asks for it.
    is_garden = any(gm_flag(page.matter.get("dg-publish")) for page in pages)
    for page in pages:
        folders = page.path.split("/")[:-1] if source.is_folder else []
        above = [page]
        while above[-1] in parents and parents[above[-1]] not in above:
            above.append(parents[above[-1]])
        titles = (each.matter.get(key, "") for each in above for key in ("parent", "grand_parent"))
        if name := next(filter(is_secret_name, folders), None):
            hidden[page] = f'the name of its folder, "{name}"'
        elif name := next(filter(is_secret_name, filter(None, titles)), None):
            hidden[page] = f'the title "{name}" above it'
        elif first_mark(f"# {page.stem}") or (source.is_folder and _is_named_secret(page, source)):
            hidden[page] = "its name"
        elif setting := _hiding_property(page):
            hidden[page] = f'"{setting}"'
        elif tag := source.is_wiki and _secret_tag(page):
            hidden[page] = f'its tag "#{tag}"'
        elif pattern := source.is_folder and site.leaves_out(page):
            hidden[page] = f'the site\'s settings, which leave out "{pattern}"'
        elif is_garden and "dg-publish" not in page.matter:
            hidden[page] = 'its lack of "dg-publish: true"'
    # The page that opens a secret folder or group may lie beside it.
    heads = set(parents.values())
    hiding = {page.path.rpartition("/")[0] for page in hidden}
    for page in pages:
        is_head = page in heads and is_secret_name(page.matter.get("title", ""))
        if is_head or (page.path.rpartition(".")[0] in hiding and is_secret_name(page.stem)):
            hidden.setdefault(page, "its name")
    return hidden


def _is_named_secret(page: Page, source: Source) -> bool:
    names = (re.sub(r"(?<=\w)[-_]", " ", unnumbered(page.stem)), page.matter.get("title", ""))
    return any(is_secret_title(name, source.is_wiki) for name in names)


def _hiding_property(page: Page) -> str:
    pairs = page.properties.items() if page.matter else ()
    return next((f"{key}: {value}" for key, value in pairs if hiding_flag(key, value)), "")


def _secret_tag(page: Page) -> str:
    """A line of tags speaks of the whole note, as those in its front matter do."""
    lines = re.findall(r"(?m)^(?:[Tt]ags::? *)?((?:#[\w/-]++[ ,]*+)++)$", page.body)
    return next(filter(names_secret, re.findall(r"[\w-]+", " ".join(lines))), "")


def _under_secret_titles(items: Sequence[MenuItem], secret: str) -> Iterator[tuple[Page, str]]:
    for item in items:
        is_marked = is_secret_name(item.title) if item.children else first_mark(f"# {item.title}")
        title = secret or (item.title if is_marked else "")
        if title and item.page:
            yield item.page, f'the title "{title}" above it'
        yield from _under_secret_titles(item.children, title)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
