"""site/index.html: the games that the site holds."""

from collections.abc import Sequence
from itertools import groupby

from generator.documents.site.addresses import address
from generator.documents.site.facts import BuiltEdition
from generator.documents.site.shared_templates import SharedTemplates
from generator.documents.site.theme import glowing, icon_url

_NEUTRAL = "#2b323b"


def home_page(editions: Sequence[BuiltEdition], templates: SharedTemplates) -> str:
    """It is in the language of the first edition, whose styles and scripts it borrows."""
    games = [list(run) for _, run in groupby(editions, lambda edition: edition.about.game)]
    first, is_alone = editions[0], len(games) == 1
    accent = first.about.accent if is_alone else _NEUTRAL
    values = {
        "games": games,
        "game_title": first.about.title if is_alone else first.about.ui("site_home"),
        "title": "",
        "subtitle": first.about.subtitle if is_alone else "",
        "credits": "",
        "accent": accent,
        "icon": icon_url(accent),
        "assets": address(f"{first.about.folder}/assets"),
        "indexes": [
            {"folder": address(f"{each.about.folder}/"), "name": each.about.title}
            for each in editions
        ],
        "has_custom_styles": is_alone and first.site and first.site.has_custom_styles,
        "scripts": (),
        "styles": (),
        "address": address,
        "glowing": glowing,
    }
    return templates.render("site/home.html", first.about, values)
