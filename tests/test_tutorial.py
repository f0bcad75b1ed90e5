"""docs/guides/tutorial.md, followed block by block with the installed wheel."""

import re
import shlex
import subprocess
from itertools import product

import pytest

from tests.support import manual_page, pdf_pages

TUTORIAL = manual_page("tutorial")
# A file's block follows its name and a colon.
BLOCK = re.compile(
    r"(?:(Replace|end of|as)\s`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, installed_rulepress):
    folder, printed = tmp_path_factory.mktemp("tutorial"), ""
    for verb, name, kind, text in BLOCK.findall(TUTORIAL):
        if kind == "sh":
            for line in text.splitlines():
                command = [installed_rulepress, *shlex.split(line.removeprefix("rulepress "))]
                run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
                assert run.returncode == 0, f"{line}\n{run.stderr}"
                printed = run.stdout
        elif kind == "text":
            assert printed.split() == text.split()
        else:
            assert (folder / name).is_file() == (verb != "as"), f"{verb} {name}"
            with (folder / name).open("a" if verb == "end of" else "w", encoding="utf-8") as file:
                file.write(text)
    return folder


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
