"""A game that has ejected any one file of the release's builder still has a working builder."""

import json

import pytest

from tests.generator.documents.site.tools.planning import fen
from tests.generator.documents.site.tools.support import entry, load, names, save
from tests.release.support import GAMES
from tests.site_support import build_pages, on_disk, visiting

FOLDER = "templates/site/tools/builder"
PARTS = sorted(path for path in (GAMES / "ejected" / FOLDER).iterdir() if path.suffix != ".css")

pytestmark = pytest.mark.usefixtures("one_browser")


@pytest.mark.parametrize("part", PARTS, ids=lambda path: path.name)
def test_one_released_file_works_beside_the_rest(part, tmp_path):
    game = fen(tmp_path, files={f"{FOLDER}/{part.name}": part.read_text("utf-8")})
    with visiting(on_disk(build_pages(tmp_path / "out", game))) as page:
        page.goto("fen/en/builder.html")
        weapons = [{"name": "Pin", "bonus": 0}, {"name": "Axe", "bonus": 2}]
        load(page, [{"name": "Cy", "weapons": weapons}, {"name": "Di"}])
        entry(page, "Grit").fill("4")
        page.get_by_label("Remove: Weapons 1").click()
        page.reload()
        assert names(page) == ["Cy", "Di"]
        saved = json.loads(save(page, tmp_path).read_bytes())["characters"]
        assert saved == [{"name": "Cy", "grit": 4, "weapons": weapons[1:]}, {"name": "Di"}]
        page.goto("fen/en/planner.html")
        assert page.get_by_label("Cy", exact=True).is_checked()
