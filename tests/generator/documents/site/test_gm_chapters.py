import re

from tests.support import pdf_pages, rulepress, small_game, tree


def test_the_overview_points_to_the_gms_chapters_and_tells_only_public_titles(tmp_path):
    chapters = {
        "en/chapters/1-rolls.md": "# Rolls\n\nThe GM’s book has an adventure, *The Old Mill*.\n",
        "en/chapters/2-mill.md": "# For one evening: The Old Mill {.gm}\n\nFlour everywhere.\n",
        "en/chapters/3-truth.md": "# The miller did it {.gm}\n\nWith a sack.\n",
    }
    game, out = small_game(tmp_path / "game", chapters), tmp_path / "out"
    run = rulepress("build", game, "--only", "handbook,site", "--out", out, "--jobs", 1)
    assert run.exit_code == 0, run.stderr
    overview = (out / "index.html").read_text("utf-8")
    links = re.findall(r'href="game/en/handbook-gm.pdf#page=(\d+)">([^<]*)', overview)
    assert [title for _, title in links] == ["Chapter 2. The Old Mill", "Chapter 3"]
    pages = pdf_pages(out / "game/en/handbook-gm.pdf")
    assert "Flour everywhere." in pages[int(links[0][0]) - 1]
    assert "With a sack." in pages[int(links[1][0]) - 1]
    assert "miller" not in overview
    assert not [name for name, data in tree(out / "site").items() if b"handbook-gm" in data]
