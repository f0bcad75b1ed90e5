"""The builder's links, as chat and mail pass them on."""

import json
import textwrap
from urllib.parse import quote

import pytest

from tests.generator.reading.rosters.support import game, link_to, read
from tests.support import pdf_pages, rulepress

ADA, BO = {"name": "Ада", "fitness": 8, "notes": "One\nTwo"}, {"name": "Bo", "will": 3}
LINK = link_to("erls", ADA)


def read_links(text):
    return read(text, ".txt", game("erls"))


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"<{LINK}>",
        f"[12:01] Ada: here she is ({LINK}).",
        f"- {LINK}, thanks",
        f"[{LINK}]({LINK})",
        "\r\n> ".join(textwrap.wrap(LINK, 7)),
        "\u200b".join(LINK).replace("_", "\\_"),
        f"https://mail.invalid/?to={quote(LINK, safe='')}&from=bo",
        LINK.replace("#", "?seen=1#"),
        LINK[LINK.index("#") :],
    ],
    ids=range(10),
)
def test_a_mangled_link_gives_the_same_character(text):
    assert read_links(text).clean == [ADA]


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK[:-10], "is cut short. Copy all of it"),
        (LINK.partition("#")[0], "holds no character"),
        (f"{LINK[:-20]}.end", "is damaged"),
        (LINK[:70] + LINK[71:], "is damaged"),
        (link_to("heroic-3d6", ADA), 'for the game "heroic-3d6", not "erls". Name that game'),
        (link_to("erls", {"name": "Ada", "notes": "z" * 5_000_000}), "is too large"),
        (f"#character={'A' * 70_000}.end", "is too large"),
        (link_to("erls", {"name": "Ada", "will": "lots"}), '"lots" is not'),
    ],
    ids=range(8),
)
def test_a_faulty_link_is_named_by_its_line_and_the_others_are_read(link, message):
    reading = read_links(f"{link_to('erls', BO)}\n\n{link}\n{link_to('erls', {'name': 'Cy'})}\n")
    assert reading.error.startswith("party.txt:3: error: ")
    assert message in reading.error
    assert reading.names == ["Bo", "Cy"]


def test_a_file_of_links_has_a_limit():
    links = (link_to("erls", {"name": f"{n}", "notes": "z" * 490_000}) for n in range(30))
    assert "10 MB in its links" in read_links("\n".join(links)).error


def test_text_between_links_is_skipped_with_a_notice_but_a_table_stays_a_table():
    assert "party.txt:1: notice: This is read as a list" in read_links(f"Party\n{LINK}").notices[0]
    assert read(f"Name,Notes\nBo,{LINK}", of=game("erls")).clean == [{"name": "Bo", "notes": LINK}]


def test_links_stand_in_for_files_in_a_command(tmp_path):
    long = link_to("erls", {**BO, "notes": " ".join(map(str, range(900)))})
    run = rulepress("roster", "erls", f"<{LINK}>", long, "--format", "json")
    assert [each["name"] for each in json.loads(run.stdout)["characters"]] == ["Ада", "Bo"]
    assert "is cut short" in rulepress("roster", "erls", long[:-9]).stderr

    options = ("--only", "sheets", "--lang", "en", "--jobs", 1, "--out", tmp_path)
    assert rulepress("build", "erls", "--roster", long, *options).exit_code == 0
    assert "Bo" in pdf_pages(next(tmp_path.rglob("party-summary.pdf")))[0]
