"""Which chapters a part holds, and what the players learn of a secret one."""

import pytest

from tests.generator.book.markup.support import rendered, rendered_game
from tests.support import small_game, write_files


def outline(folder, headings, for_gm=False):
    """Each heading is a file. A chapter is shown after its number, and under its part."""
    files = {f"en/chapters/{n}.md": f"# {each}\n" for n, each in enumerate(headings.split("|"), 2)}
    result = rendered(folder, "", files, for_gm)
    chapters = (each for each in result.book.chapters if each.target.title != "T")
    shown = [
        f"{c.number}{c.target.title}{f'<{c.part.target.title}' if c.part else ''}" for c in chapters
    ]
    return " ".join(shown), [each.cause for each in result.problems]


@pytest.mark.parametrize(
    ("headings", "players"),
    [
        ("p {.part}|a|q {.part}|b", "Ip 2a<p IIq 3b<q"),
        ("p {.part}|a|x {.appendix}|i {.plain}", "Ip 2a<p Ax i"),
        ("p {.part .plain}|x {.appendix}|i {.plain}", "p Ax<p i<p"),
        ("p {.part}|a|b {.no-part}|c|q {.part}|d", "Ip 2a<p 3b 4c IIq 5d<q"),
        ("a|d {.dedication}|{.copyright}", "d Copyright 2a"),
        ("p {.part}|a {.gm}|b", "Ip 2b<p"),
        ("p {.part}|a {.gm}|b {.gm}|q {.part}|c", "Iq 2c<q"),
        ("p {.part}|a|q {.part}|b {.gm}|i {.plain}", "Ip 2a<p i"),
        ("q {.part}|b {.gm .appendix}|i {.plain}", "i"),
        ("q {.part .gm}|b {.gm}|i {.plain .no-part}", "i"),
    ],
)
def test_the_players_outline(tmp_path, headings, players):
    assert outline(tmp_path, headings) == (players, [])


def test_a_secret_part_hides_its_chapters_and_says_so(tmp_path):
    headings = "q {.part .gm}|b|x {.appendix}|p {.part}|a"
    shown, causes = outline(tmp_path, headings)
    assert shown == "Ip 2a<p"
    assert [("in a part for the GM only" in cause) for cause in causes] == [True, True]
    assert outline(tmp_path, headings, for_gm=True)[0] == "Iq 2b<q Ax<q IIp 3a<p"


@pytest.mark.parametrize(
    ("omitted", "left"), [("# Plot {.part .gm}", "# Vault"), ("# Vault {.gm}", "# Plot {.part}")]
)
def test_a_house_rule_cannot_let_out_half_of_a_secret_part(tmp_path, omitted, left):
    name = "4.md" if "part" in left else "2.md"
    small_game(tmp_path / "parent", {f"en/chapters/{name}": omitted, "en/chapters/3.md": left})
    system = f"format: 1\nextends: ../parent\nomit_chapters: [{name}]\n"
    result = rendered_game(write_files(tmp_path / "ours", {"system.yaml": system}))
    (error,) = (each for each in result.problems if each.severity == "error")
    assert error.place.file.endswith("3.md")
    assert "keeps this secret with its part" in error.cause
