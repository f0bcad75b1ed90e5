"""Fonts for the web."""

import io

from fontTools.ttLib import TTFont

from generator.common.cache import Cache
from generator.typesetting.faces import Face
from generator.typesetting.fonts import shipped_face


def test_a_games_own_copy_of_a_shipped_font_keeps_every_letter():
    shipped, cache = shipped_face("tables", "regular"), Cache()
    own = Face("Own text", "regular", shipped.data)
    common, whole = (TTFont(io.BytesIO(f.for_web(cache))).getBestCmap() for f in (shipped, own))
    assert ord("λ") not in common
    assert ord("λ") in whole
