"""Rulepress installed from a wheel and from git, and run away from the checkout."""

import os
import subprocess

from tests.conftest import new_environment
from tests.support import pdf_pages, small_game, tree


def build_handbook(command, folder):
    arguments = ["build", "realtime-2d6", "--only", "handbook", "--lang", "en", "--strict"]
    subprocess.run([command, *arguments], cwd=folder, check=True, capture_output=True)
    return pdf_pages(folder / "build/realtime-2d6/en/handbook.pdf", "-layout")


def test_wheel_builds_a_handbook_and_writes_nothing_into_its_install(
    installed_rulepress, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    environment = installed_rulepress.parent.parent
    before = tree(environment / "lib")
    assert "REAL-TIME 2D6" in build_handbook(installed_rulepress, tmp_path)[0]
    assert tree(environment / "lib") == before
    code = "import generator.common.bundle as b; print(b.bundle())"
    python = installed_rulepress.with_name("python")
    bundle = subprocess.run([python, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert bundle.stdout.startswith(str(environment.resolve()))


def test_git_url_builds_a_handbook(clean_checkout, tmp_path):
    command = new_environment(tmp_path / "environment", f"git+{clean_checkout.as_uri()}")
    (tmp_path / "empty").mkdir()
    assert "REAL-TIME 2D6" in build_handbook(command, tmp_path / "empty")[0]


def test_cyrillic_paths_with_spaces_work_in_an_ascii_locale(installed_rulepress, tmp_path):
    files = {"en/roster.yaml": "characters: [{name: Ярослава Ёлкина}]"}
    small_game(tmp_path / "мои игры" / "моя игра", files)
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    run = subprocess.run(
        [installed_rulepress, "build", "моя игра", "--out", "куда собрать", "--jobs", "2"],
        cwd=tmp_path / "мои игры",
        env=os.environ | locale,
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    assert "куда собрать" in run.stderr
    built = tree(tmp_path / "мои игры" / "куда собрать")
    assert {
        "моя игра/en/characters/Ярослава Ёлкина.pdf",
        "site/моя игра/en/index.html",
    } <= built.keys()
