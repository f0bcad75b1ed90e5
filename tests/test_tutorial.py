"""docs/guides/tutorial.md, followed block by block with the installed wheel."""

import re
import subprocess
from itertools import product

import pytest

from docs.pictures.guides import guide_steps
from docs.pictures.pages import DOCS, Fence, parts_of
from docs.pictures.steps import follow
from tests.support import pdf_pages

PAGE = DOCS / "guides" / "tutorial.md"
TUTORIAL = PAGE.read_text("utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory, installed_rulepress):
    def run(arguments, folder):
        command = [installed_rulepress, *arguments]
        result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, f"{arguments}\n{result.stderr}"
        return result.stdout

    folder = tmp_path_factory.mktemp("tutorial")
    list(follow(guide_steps(PAGE), folder, run))
    return folder


def test_every_block_is_a_step():
    fences = [part for part in parts_of(PAGE) if isinstance(part, Fence)]
    assert [each for each in fences if not each.file and each.language not in ("sh", "text")] == []


def test_the_game_comes_out_as_the_page_says(folder):
    promised = re.findall(r"`(build/[^`]+)`", TUTORIAL)
    assert len(promised) > 5
    assert [name for name in promised if not (folder / name).is_file()] == []

    out = folder / "build" / "night-post" / "en"
    book, gms = (" ".join(pdf_pages(out / f"{name}.pdf")) for name in ("handbook", "handbook-gm"))
    assert "Two dice get through 75% of the time" in " ".join(book.split())
    assert ("postmistress" in book, "postmistress" in gms) == (False, True)

    sheet = " ".join(pdf_pages(out / "party-print.pdf", "-layout")[0].split())
    rolls = [list(product(range(1, 7), repeat=dice)) for dice in (4, 3, 2)]
    shares = [sum(max(faces) >= 4 for faces in each) / len(each) for each in rolls]
    assert "Wren" in sheet
    assert "Legs 3 " + " ".join(str(int(100 * share + 0.5)) for share in shares) in sheet


def test_the_bestiary_the_cards_and_the_rolled_party(folder):
    out = folder / "build" / "night-post" / "en"
    book, cards, gm_cards = (
        " ".join(" ".join(pdf_pages(out / f"{name}.pdf")).split())
        for name in ("handbook", "cards", "cards-gm")
    )
    assert "Follows a scent for 10 streets." in book
    assert cards.index("Hush") < cards.index("Borrowed Face") < cards.index("False Dawn")
    assert ["Dead Letter" in text for text in (book, cards, gm_cards)] == [False, False, True]
    assert len(list((folder / "tonight/night-post/en/characters").glob("*.pdf"))) == 4
