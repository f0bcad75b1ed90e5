"""What lets a browser install a game's site, and keep it for when there is no network.

templates/site/offline/worker.js does the keeping.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from generator.common.files import digest
from generator.documents.site.facts import BuiltEdition, SharedTemplates, address, as_json, by_game
from generator.documents.site.search_index import INDEX_FILE
from generator.documents.site.theme import icon_png
from generator.typesetting.press import Output, Press

_ICON_SIDES = (192, 512)


def app_files(press: Press) -> Iterator[Output]:
    """An edition's web app manifest with its icons. Paths are from its folder."""
    icons = []
    for side in _ICON_SIDES:
        yield Output(path := f"assets/icon-{side}.png", icon_png(press.palette.accent, side))
        icons.append({"src": path, "sizes": f"{side}x{side}", "purpose": "any maskable"})
    manifest = {
        "name": press.words.title,
        "description": press.words.subtitle,
        "lang": press.language,
        "start_url": "index.html",
        # The game's other languages open within the app too.
        "scope": "../",
        "display": "standalone",
        "theme_color": press.palette.accent,
        "background_color": press.palette.theme.colours.page,
        "icons": icons,
    }
    yield Output("app.json", as_json(manifest).encode())


def offline_files(
    editions: Sequence[BuiltEdition], digests: Mapping[str, str], templates: SharedTemplates
) -> dict[str, str]:
    """The worker, and for each game the list of what to keep, by paths in the output folder."""
    files = {"site/offline.js": templates.text("site/offline/worker.js")}
    for_home = list(_home_needs(editions))
    for own in by_game(editions):
        abouts = [edition.about for edition in own]
        missing = templates.page("site/offline/missing.html", abouts[0], {"editions": abouts})
        wanted = {*for_home, *(path for edition in own for path in edition.files)}
        # The languages share fonts and pictures, which are then fetched once.
        paths = defaultdict(list)
        for path in sorted(wanted & digests.keys()):
            if path.startswith("site/") and not path.endswith(".pdf"):
                paths[digests[path]].append(address(path.removeprefix("site/")))
        version = digest(as_json(paths).encode())[:16]
        listed = {"version": version, "files": paths, "missing": missing}
        files[f"site/{abouts[0].game}/offline.json"] = as_json(listed)
    return files


def _home_needs(editions: Sequence[BuiltEdition]) -> Iterator[str]:
    """The home page borrows the first edition's assets, shows every cover, and searches all."""
    yield "site/index.html"
    borrowed = f"site/{editions[0].about.folder}/assets/"
    for path in editions[0].files:
        if path.startswith(borrowed) and not path.startswith(f"{borrowed}pictures/"):
            yield path
    for edition in editions:
        assert edition.site
        yield from (f"site/{edition.about.folder}/{p}" for p in (edition.site.cover, INDEX_FILE))
