"""Building the release's starter game into a folder that the release wrote."""

import json
import tarfile

import pytest

from tests.release.support import GAMES, RELEASE, build, document_losses, released, text_of
from tests.support import tree, write_files


@pytest.fixture
def out(tmp_path):
    """It was built with `--set target=11`, and with a roster of Greedy and Kept."""
    with tarfile.open(RELEASE / "output.tar.xz") as archive:
        files = {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}
    return write_files(tmp_path / "out", files)


def test_the_releases_files_are_replaced_and_the_users_are_kept(out):
    own = {"notes.txt": b"Mine", "starter/tables/difficulties.csv": b"Changed by hand"}
    own["starter/en/characters/Kept.pdf"] = b"Filled in, and saved in place"
    write_files(out, own)

    messages = build("starter", out, "--lang", "en", "--roster", GAMES / "starter/en/roster.yaml")

    after = tree(out)
    assert {name: after.get(name) for name in own} == own
    assert "starter/en/characters/Greedy.pdf" not in after
    [complaint] = [line for line in messages.splitlines() if "warning" in line]
    assert "difficulties.csv" in complaint
    assert document_losses(released("starter"), out) == []
    assert "against 8" in text_of(out / "starter/en/screen.pdf")


def test_a_partial_build_keeps_and_lists_the_rest(out):
    before = tree(out)

    build("starter", out, "--strict", "--lang", "en", "--only", "tables,sheets")

    after = tree(out)
    assert before.keys() - after.keys() == set()
    for name in ("screen.pdf", "party.pdf", "characters/Greedy.pdf"):
        assert after[f"starter/en/{name}"] == before[f"starter/en/{name}"]
        assert f"starter/en/{name}" in after["index.html"].decode()
    assert "starter/en/index.html" in after["site/index.html"].decode()
    table = "starter/tables/action_odds.json"
    assert json.loads(after[table]) != json.loads(before[table])
