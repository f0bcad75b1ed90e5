"""A file whose encoding had to be guessed is named, by whichever command reads it."""

import pytest
from click.testing import CliRunner

from generator.cli import main

FILES = {
    "system.yaml": "format: 1\n# Paweł\n",
    "layout.yaml": "{}\n# Paweł\n",
    "en/labels.yaml": "title: Watch\ncredits: Paweł\n",
    "en/roster.yaml": "characters:\n- name: Paweł\n",
    "en/chapters/1.md": "# Rules\nPaweł rolls.\n",
}
NOTICE = ':2: notice: This file is not UTF-8, and is read as Windows-1252, which gives "Pawe³".'


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.output.replace("\\", "/")


@pytest.fixture
def game(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "watch" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode("cp1250"))
    return tmp_path / "watch"


def test_check_names_each_file_once_and_passes(game):
    output = run("check", game, "--strict")
    assert [output.count(name + NOTICE) for name in FILES] == [1] * len(FILES)
    assert "save the file as UTF-8" in output and "--encoding" not in output


def test_a_build_names_the_files_that_it_reads(game, tmp_path):
    output = run("build", game, "--only", "tables", "--strict", "--out", tmp_path / "out")
    assert output.count(f"en/labels.yaml{NOTICE}") == 1


def test_an_import_names_the_page(game, tmp_path):
    assert f"1.md{NOTICE}" in run("new", tmp_path / "book", "--from", game / "en/chapters/1.md")
