"""`rulepress roster`."""

import errno
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator.cli import main
from tests.generator.reading.rosters.support import FILES, WATCH


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("party.csv").write_text("name,might,hp,skills\nAda,3,40,Aim: seasoned\n", "utf-8")
    Path("strong.csv").write_text("name,might\nBo,9\n", "utf-8")


def roster(*arguments, game=WATCH):
    return CliRunner().invoke(main, ["roster", str(game), *arguments], catch_exceptions=False)


def new_files():
    return {path.name for path in Path().iterdir()} - {"party.csv", "strong.csv"}


def test_text():
    lines = [" ".join(line.split()) for line in roster("party.csv").stdout.splitlines()]
    assert lines[0] == "Ada"
    assert {"Hit points 40 (set by hand)", "Skills Aim, Seasoned, Hand (Bonus 2)"} <= set(lines)
    assert "задано вручную" in roster("party.csv", "--lang", "ru").stdout


def test_data_and_messages_go_apart():
    result = roster("party.csv", "strong.csv", "--format", "json")
    assert result.exit_code == 0 and "Bo: Might is 9" in result.stderr
    assert [each["derived"]["hp"] for each in json.loads(result.stdout)["characters"]] == [40, 24]


def test_strict_and_set():
    assert roster("strong.csv", "--strict", "-o", "out.yaml").exit_code == 1
    assert new_files() == set()
    assert roster("strong.csv", "--strict", "--set", "budget=9").exit_code == 0


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv", "XLSX"])
def test_converting(suffix):
    out = f"новая папка/out.{suffix}"
    assert roster("party.csv", "-o", out).stdout == ""
    assert roster(out, "--format", "json").stdout == roster("party.csv", "--format", "json").stdout


def test_overwriting_needs_force():
    before = Path("strong.csv").read_bytes()
    result = roster("party.csv", "-o", "strong.csv")
    assert result.exit_code == 1 and "--force" in result.stderr
    assert Path("strong.csv").read_bytes() == before
    assert roster("party.csv", "-o", "strong.csv", "--force").exit_code == 0
    assert b"Ada" in Path("strong.csv").read_bytes()


def test_errors_of_all_files_come_together_and_nothing_is_written():
    result = roster(str(FILES / "erls-broken.csv"), "absent.csv", "-o", "out.yaml", game="erls")
    assert (result.exit_code, result.stdout, new_files()) == (1, "", set())
    assert result.stderr.count("error:") == 4 and "48" in result.stderr


def test_a_full_disk_leaves_the_old_file(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", full)
    result = roster("party.csv", "-o", "strong.csv", "--force")
    assert result.exit_code == 1 and "No space left" in result.stderr
    assert new_files() == set() and b"Bo" in Path("strong.csv").read_bytes()


def test_a_character_in_two_files():
    roster("party.csv", "-o", "copy.yaml")
    assert '"Ada" is also in party.csv' in roster("party.csv", "copy.yaml").stderr


def test_encoding():
    Path("old.csv").write_bytes("name\nЁжик".encode("cp866"))
    assert "Ёжик" in roster("old.csv", "--encoding", "cp866").stdout
    for name in ("nonsense", "hex", "idna"):
        assert roster("old.csv", "--encoding", name).exit_code == 1


def test_blank_rosters():
    assert "Scout" not in roster().stdout and "scout, smith" in roster().stdout
    assert roster("--format", "csv").stdout.startswith("name,motto,calling,might,")
    assert roster("-o", "blank.xlsx").exit_code == 0 and new_files() == {"blank.xlsx"}
    assert roster("blank.xlsx", "-o", "out.yaml").exit_code == 1


@pytest.mark.parametrize("options", [["-o", "out.pdf"], ["-o", "out.csv", "--format", "json"]])
def test_wrong_usage(options):
    assert roster("party.csv", *options).exit_code == 2 and new_files() == set()
